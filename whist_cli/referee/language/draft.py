"""One line on its way to the sheet. Its events count together or not at all."""

from collections.abc import Iterable
from typing import NamedTuple

from whist_cli.referee.ledger.entering import EnteredTwiceError
from whist_cli.referee.ledger.events.event import Event
from whist_cli.referee.ledger.events.play import CardsPlayed
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.report.answers import answer
from whist_cli.rules.errors import WhistError
from whist_cli.rules.seats import Seat
from whist_cli.words.blocks import Block
from whist_cli.words.sentence import Sentence


class SameOrAnotherError(WhistError):
    """A line may repeat what the sheet has already, or add to it. Only a person can say which."""

    def __init__(self, question: Sentence, mend: Sentence) -> None:
        super().__init__("{}", question + mend)
        self.question = question


class PlayedTwiceError(WhistError):
    """With the line that was refused, so that it need not be typed again."""

    def __init__(self, twice: EnteredTwiceError, earlier: list[Event], refused: CardsPlayed) -> None:
        super().__init__(twice.template, *twice.values)
        self.twice, self.earlier, self.refused = twice, earlier, refused


class Told(NamedTuple):
    """What the lines so far have said that the ledger does not keep."""

    hand: int = 0  # the serial of the last whose tricks were given
    seats: frozenset[Seat] = frozenset()  # whose tricks they were given as
    table: int | None = None  # that was named, and has not given its result since


class Draft:
    def __init__(self, ledger: Ledger, told: Told, stored: bool = False, same: bool | None = None) -> None:
        self.ledger, self.told = ledger, told
        self.stored = stored  # we wrote the line, so it means just what it says
        self.strict = stored  # only commands and cards will do
        self.same = same  # the answer to `SameOrAnotherError`, once it has been given
        self.events: list[Event] = []
        self.answers: list[Iterable[Block]] = []

    def enter(self, event: Event, quiet: bool = False) -> None:
        before = self.ledger
        try:
            after = event.applied(before)
        except EnteredTwiceError as twice:
            if isinstance(event, CardsPlayed):
                raise PlayedTwiceError(twice, self.events, event) from None
            raise
        if not after.same_as(before):
            self.events.append(event)
            self.ledger = after
        if not quiet:
            self.say(answer(event, before, after))

    def say(self, blocks: Iterable[Block]) -> None:
        self.answers.append(blocks)

    def is_the_same(self, question: Sentence, mend: Sentence) -> bool:
        if self.same is None:
            raise SameOrAnotherError(question, mend)
        return self.same
