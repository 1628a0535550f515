"""What comes after a lesson, a scenario or the day's training: one word away."""

from collections.abc import Callable, Generator
from typing import NamedTuple

from whist_cli.modes.mode import Lines, Mode, Output, Sitting
from whist_cli.words.sentence import BLANK, Sentence, say


class Offer(NamedTuple):
    text: Sentence
    open: Callable[[], Generator[Output, None, Mode]]
    preface: Sentence = BLANK

    def line(self, sitting: Sitting) -> Sentence:
        return self.preface + say("{} starts {}.", say(sitting.next_keys), self.text)

    def take(self, mode: Mode) -> Lines:
        yield BLANK
        yield from mode.go_to((yield from self.open()))


Sequel = Callable[[], Offer]  # called at the end, since it depends on how things went
