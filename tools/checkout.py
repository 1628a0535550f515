"""What run.py does: install the checkout into .venv, and run whist or its tests from there."""

import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PYTEST = ("pytest", "--numprocesses=auto", "--maxprocesses=4")


def _run(*arguments: str) -> None:
    subprocess.run([PYTHON, "-m", *arguments], cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr, check=True)


def prepare() -> None:
    """Have an environment with pip. One that is already there may be the user's, so it is only ever added to."""
    if not PYTHON.exists():
        if os.path.lexists(VENV) and (not VENV.is_dir() or any(VENV.iterdir())):
            sys.exit(f"{VENV} has no Python that can be run. Move it or delete it, and try again.")
        import venv  # here, so that a Python without it gets a message

        venv.create(VENV)
    if subprocess.run([PYTHON, "-m", "pip", "--version"], capture_output=True).returncode:
        import ensurepip  # noqa: F401  (Debian ships `venv` without it)

        _run("ensurepip")


def install(extras: str) -> None:
    """Only when this checkout, with these extras, is not installed already."""
    stamp, wanted = VENV / f"installed{extras}", f"{ROOT}\n{(ROOT / 'pyproject.toml').read_text('utf-8')}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text("utf-8") == wanted:
        return
    print(f"Installing into {VENV} ...", file=sys.stderr)
    try:
        prepare()
        _run("pip", "install", "--quiet", "--disable-pip-version-check", "--editable", f".{extras}")
        stamp.write_text(wanted, "utf-8")
    except ImportError:
        sys.exit("This Python lacks its venv module. On Debian or Ubuntu, run `sudo apt install python3-venv`.")
    except (OSError, subprocess.CalledProcessError):
        sys.exit("The install failed. It needs the network, and room to write in this folder.")


def main(arguments: list[str]) -> int:
    testing = arguments[:1] == ["test"]
    try:
        install("[test]" if testing else "")
    except KeyboardInterrupt:
        print("Stopped. The next run finishes the install.", file=sys.stderr)
        return 130
    module = [*PYTEST, *arguments[1:]] if testing else ["whist_cli", *arguments]
    with subprocess.Popen([str(PYTHON), "-m", *module], cwd=ROOT if testing else None) as child:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the program
        return child.wait()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
