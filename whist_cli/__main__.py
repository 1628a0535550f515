"""The entry point. It imports next to nothing until it is ready for Ctrl-C."""

import os
import signal
import sys


def _stop(number: int, frame: object) -> None:
    """Leave at once: raised in the middle of an import, KeyboardInterrupt can come out as any error, or as none."""
    try:
        os.write(2, b"Stopped.\n")
    finally:
        os._exit(130)


def main() -> None:
    signal.signal(signal.SIGINT, _stop)
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # closed, as by `>&-`
            setattr(sys, name, open(os.devnull, "w"))  # noqa: SIM115 - open until the program ends
    from whist_cli import cli

    cli.main(prog_name="whist")


if __name__ == "__main__":
    main()
