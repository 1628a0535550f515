"""What Ctrl-C does. Outside these two, `__main__` has it end the program at once."""

import signal
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from types import FrameType


@contextmanager
def _handled_by(handler: Callable[[int, FrameType | None], object]) -> Iterator[None]:
    before = signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def interruptible() -> AbstractContextManager[None]:
    """Ctrl-C raises KeyboardInterrupt."""
    return _handled_by(signal.default_int_handler)


class CtrlC:
    def __init__(self) -> None:
        self.pressed = False

    def deferred(self) -> AbstractContextManager[None]:
        """Ctrl-C is only noted, so that work stops where a mode says that it may, and nothing is left half done."""
        return _handled_by(self._note)

    def _note(self, number: int, frame: FrameType | None) -> None:
        self.pressed = True
