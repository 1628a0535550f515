"""Run whist, or its tests, from a checkout, installing what they need into .venv the first time.

python run.py            the greeting
python run.py play       any whist command
python run.py test       the tests; further arguments go to pytest
"""

import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extras: str) -> None:
    """Only when this checkout, with these extras, is not installed already."""
    stamp, wanted = VENV / f"installed{extras}", f"{ROOT}\n{(ROOT / 'pyproject.toml').read_text('utf-8')}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text("utf-8") == wanted:
        return
    print(f"Installing into {VENV} ...", file=sys.stderr)
    try:
        if not PYTHON.exists() or subprocess.run([PYTHON, "-m", "pip", "--version"], capture_output=True).returncode:
            venv.create(VENV, with_pip=True, clear=True)
        pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        subprocess.run(
            [*pip, "--editable", f".{extras}"], cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr, check=True
        )
    except (OSError, subprocess.CalledProcessError):
        sys.exit("The install failed. It needs the network, and Python's venv module (python3-venv on Debian).")
    stamp.write_text(wanted, "utf-8")


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this runs before anything has checked the version
        sys.exit("whist needs Python 3.11 or later.")
    testing = arguments[:1] == ["test"]
    install("[test]" if testing else "")
    module = ["pytest", *arguments[1:]] if testing else ["whist_cli", *arguments]
    with subprocess.Popen([str(PYTHON), "-m", *module], cwd=ROOT if testing else None) as child:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the program
        return child.wait()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
