"""The one read loop."""

import signal
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial

from whist_cli.modes.mode import Mode, Output
from whist_cli.rules.errors import WhistError
from whist_cli.shell.keyboard import Keyboard
from whist_cli.shell.screen import Screen
from whist_cli.storage.text import check_length
from whist_cli.words.errors import message
from whist_cli.words.render import Renderer


@contextmanager
def _ctrl_c_deferred() -> Iterator[Callable[[], bool]]:
    """Work stops only where a mode says that it may, so that nothing is left half done."""
    pressed: list[int] = []
    before = signal.signal(signal.SIGINT, lambda number, _: pressed.append(number))
    try:
        yield lambda: bool(pressed)
    finally:
        signal.signal(signal.SIGINT, before)


class Loop:
    def __init__(self, mode: Mode, screen: Screen) -> None:
        self.mode, self.screen = mode, screen

    def run(self) -> None:
        keyboard = Keyboard(self.screen, self.mode.sitting.home.history, lambda word: self.mode.completions(word))
        self._answer(self._start)
        while not self.mode.done:
            if successor := self.mode.successor:
                self.mode.successor, self.mode = None, successor
                self._answer(self._start)
                continue
            prompt = Renderer(self.screen.style._replace(colour=False), self.mode.voice).line(self.mode.prompt())
            line = keyboard.read(f"{prompt}> ")
            if line is None:
                break
            self._answer(partial(self._handle, line))
        self._answer(self._leave)

    def _start(self) -> Iterator[Output]:
        notices, self.mode.notices = self.mode.notices, []
        yield from notices
        yield from self.mode.start()

    def _handle(self, line: str) -> Iterator[Output]:
        for journal in self.mode.sitting.journals:
            yield from journal.catch_up()
        check_length(line)
        yield from self.mode.handle(line)

    def _leave(self) -> Iterator[Output]:
        for journal in self.mode.sitting.journals:
            yield from journal.last_try()
        yield from self.mode.farewell()

    def _answer(self, work: Callable[[], Iterable[Output]]) -> None:
        mode = self.mode
        with _ctrl_c_deferred() as pressed:
            try:
                if not self.screen.show(work(), lambda: mode.voice, pressed):
                    self.screen.show(mode.stopped(), lambda: mode.voice)
            except WhistError as error:
                self.screen.show([message(error)], lambda: mode.voice)
            mode.done |= pressed() and not mode.sitting.interactive
