"""The one read loop."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from whist_cli.modes.mode import Mode, Output
from whist_cli.rules.errors import WhistError
from whist_cli.shell.ctrl_c import CtrlC
from whist_cli.shell.keyboard import Keyboard
from whist_cli.shell.screen import Screen
from whist_cli.storage.text import check_length
from whist_cli.words.errors import message
from whist_cli.words.render import Renderer
from whist_cli.words.sentence import Sentence, say


class Loop:
    def __init__(self, mode: Mode, screen: Screen) -> None:
        self.mode, self.screen = mode, screen
        self.ctrl_c = CtrlC()

    def run(self) -> None:
        keyboard = Keyboard(self.screen, self.mode.sitting.home.history, lambda word: self.mode.completions(word))
        with self.ctrl_c.deferred():
            try:
                self._converse(keyboard)
            finally:
                # Said only afterwards, so that every file is tried even if the screen has gone.
                notices = [notice for journal in self.mode.sitting.journals for notice in journal.last_try()]
                self.screen.show(notices)
            self._answer(self.mode.farewell)

    def _converse(self, keyboard: Keyboard) -> None:
        self._answer(self._start)
        while not self.mode.done:
            if self.ctrl_c.pressed or keyboard.ctrl_c_is_waiting():
                self.ctrl_c.pressed = False
                if not self.mode.sitting.interactive:
                    break
                if keyboard.drop_waiting_lines():
                    self.screen.show([say("The pasted lines that were still waiting are dropped.")])
            if successor := self.mode.successor:
                self.mode.successor, self.mode = None, successor
                self._answer(self._start)
                continue
            line = keyboard.read(f"{self._unpainted(self.mode.prompt())}> ", self._status)
            if line is None:
                break
            self._answer(partial(self._handle, line))

    def _unpainted(self, sentence: Sentence) -> str:
        return Renderer(self.screen.style._replace(colour=False), self.mode.voice).line(sentence)

    def _status(self) -> list[str]:
        return [self._unpainted(part) for part in self.mode.status()]

    def _start(self) -> Iterator[Output]:
        notices, self.mode.notices = self.mode.notices, []
        yield from notices
        yield from self.mode.start()

    def _handle(self, line: str) -> Iterator[Output]:
        for journal in self.mode.sitting.journals:
            yield from journal.catch_up()
        check_length(line)
        yield from self.mode.take(line)

    def _answer(self, work: Callable[[], Iterable[Output]]) -> None:
        mode = self.mode
        try:
            if not self.screen.show(work(), lambda: mode.voice, lambda: self.ctrl_c.pressed):
                self.screen.show(mode.stopped(), lambda: mode.voice)
        except WhistError as error:
            self.screen.show([message(error)], lambda: mode.voice)
