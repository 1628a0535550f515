"""One question before something starts."""

from collections.abc import Callable, Iterable, Mapping

from whist_cli.modes.mode import Lines, Mode, Output, Sitting
from whist_cli.rules.choices import find_choice
from whist_cli.rules.errors import WhistError
from whist_cli.words.blocks import Columns
from whist_cli.words.sentence import BLANK, Sentence, say


class Choosing(Mode):
    def __init__(
        self, sitting: Sitting, question: str, choices: Mapping[str, str], then: Callable[[str], Mode]
    ) -> None:
        """`choices` has the words for each name."""
        super().__init__(sitting)
        self.question, self.choices, self.then = question, choices, then

    def start(self) -> Lines:
        yield say(self.question)
        yield Columns([(str(number), say(words)) for number, words in enumerate(self.choices.values(), start=1)])

    def prompt(self) -> Sentence:
        return say("choice")

    def status(self) -> list[Sentence]:
        return [say("Type a number, 1 to {}", len(self.choices))]

    def other(self, text: str) -> Iterable[Output]:
        place = find_choice(text, [f"{name} {words}" for name, words in self.choices.items()])
        if place is None:
            raise WhistError("Type a number from 1 to {}, or `quit`.", len(self.choices))
        return [BLANK, *self.go_to(self.then(list(self.choices)[place]))]

    def other_words(self) -> Iterable[str]:
        return self.choices
