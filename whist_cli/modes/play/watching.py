"""Tricks shown one at a time and then erased, as at a real table."""

from collections.abc import Iterable

from whist_cli.modes.mode import Command, Erase, Lines, Mark, Mode, Output
from whist_cli.rules.errors import WhistError
from whist_cli.rules.view import View
from whist_cli.words.play import past_trick, trumps_shown
from whist_cli.words.render import Voice
from whist_cli.words.sentence import Sentence, say


class Watching(Mode):
    def __init__(self, quiz: Mode, view: View) -> None:
        super().__init__(quiz.sitting)
        self.quiz, self.record = quiz, view.record
        self.voice = Voice(view.seat)
        self.shown = 0

    def start(self) -> Lines:
        yield trumps_shown(self.record).indented()
        yield Mark()
        yield from self._next_trick()

    def prompt(self) -> Sentence:
        return say("{} of {}, Enter", self.shown, len(self.record.finished))

    def status(self) -> list[Sentence]:
        return [say("Enter turns this trick over")]

    def _next_trick(self) -> Lines:
        self.shown += 1
        yield past_trick(self.record, self.shown).indented()

    def enter(self) -> Lines:
        yield Erase()
        yield from self._next_trick() if self.shown < len(self.record.finished) else self.go_to(self.quiz)

    def own_commands(self) -> list[Command]:
        return [Command("next", "Turn this trick over, as Enter does", lambda _: self.enter())]

    def other(self, text: str) -> Iterable[Output]:
        raise WhistError("Enter turns this trick over. The questions come after the last one.")

    def farewell(self) -> Iterable[Output]:
        return self.quiz.farewell()
