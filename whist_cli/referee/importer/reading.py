"""What the reader remembers from line to line, and the entries that the present line has made."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from whist_cli.referee.importer.grid import Grid
from whist_cli.referee.importer.parts import Side
from whist_cli.referee.language.commands import LINES
from whist_cli.referee.language.line import Entered
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.ledger.names import written_names
from whist_cli.rules.notation import find_seat, folded
from whist_cli.rules.seats import DEFAULT_NAMES, SEATS, Seat, Team
from whist_cli.words.blocks import Block
from whist_cli.words.sentence import Sentence


class Numbers(Enum):
    """What `2:` means at the start of a row."""

    UNSURE = auto()
    DOUBTED = auto()  # rows have been refused for looking like tricks
    SEATS = auto()
    TRICKS = auto()


class Row(NamedTuple):
    """Someone's tricks, waiting for the rows that will say whose hand it was."""

    side: Side
    tricks: tuple[int | None, ...]


@dataclass
class Reading:
    """It is copied for each line, so that a refused one changes nothing. So no value here is changed in place."""

    ledger: Ledger
    made: tuple[Entered, ...] = ()
    asides: tuple[Sentence, ...] = ()  # on this line: what was skipped or assumed
    text: str = ""

    # Of the whole sheet
    in_file: bool = False  # where titles and remarks are skipped, and a result may take several lines
    stored: bool = False  # it began with our header, so a line in full means just what it says
    numbers: Numbers = Numbers.UNSURE
    grid: Grid | None = None
    sides: Mapping[str, Team] = field(default_factory=dict)  # by such names as `Oldies`
    first: Team = Team.ONE  # whose tricks come first in `8-5`
    dealer_given: bool = False
    dealer_to_find: str = ""  # who was named before the seats were
    in_rounds: bool = False  # a `round` line has come
    in_halves: bool | None = None  # whether each hand has a line for each side, once that is seen
    alone: tuple[tuple[Team, int], ...] = ()  # the first results that gave only one side's number

    # Of the hand that is being written
    labels: Mapping[str, int] = field(default_factory=dict)
    fresh: bool = False  # a label has come since the last result, so the next is a new hand
    named: bool = False  # the four have been named since the last result
    trumps: str = ""  # the line that will start it
    rows: tuple[Row, ...] = ()
    said_by: frozenset[Seat] = frozenset()  # who has been named with the last result
    numbered: tuple[int, int] | None = None  # the last hand and trick whose row began with that trick's number

    def enter(self, word: str, rest: str = "", quiet: bool = False) -> None:
        self.take(LINES[word].enter(self.ledger, rest), quiet)
        self.dealer_given |= word == "dealer"
        self.named |= word == "players"

    def take(self, entered: Entered, quiet: bool = False) -> None:
        line = "" if entered.ledger.same_as(self.ledger) else entered.line
        self.made += (Entered(entered.ledger, line, () if quiet else entered.answer),)
        self.ledger = entered.ledger if line else self.ledger

    def answer(self, blocks: Iterable[Block]) -> None:
        self.made += (Entered(self.ledger, "", blocks),)

    def adopt(self, trial: "Reading") -> None:
        vars(self).update(vars(trial))

    def played(self, said_by: frozenset[Seat]) -> None:
        """After some of a hand's cards, or its result."""
        self.said_by, self.fresh, self.named = said_by, False, False
        self.trumps = self.trumps if self.ledger.coming.round else ""

    def forget_the_hand(self) -> None:
        self.labels, self.rows, self.trumps = {}, (), ""
        self.said_by, self.fresh = frozenset(SEATS), False

    @property
    def names(self) -> tuple[str, ...]:
        """That a line may use, besides those of the seats."""
        return tuple(name for name in self.ledger.drive.entrants or self.ledger.names if name not in DEFAULT_NAMES)

    def start_hand(self) -> None:
        """With the trumps that a heading gave. Those of a round serve each of its tables."""
        if self.trumps and not self.ledger.playing:
            self.enter_trumps(quiet=True)

    def enter_trumps(self, quiet: bool) -> None:
        word, _, rest = self.trumps.partition(" ")
        self.enter(word, rest, quiet)
        self.trumps = self.trumps if self.ledger.coming.round else ""

    def seat_of(self, name: str) -> Seat | None:
        return find_seat(self.spelt(name), self.ledger.names)

    def unnamed(self, *seats: Seat) -> bool:
        return all(self.ledger.names[seat - 1] == DEFAULT_NAMES[seat - 1] for seat in seats)

    def name_seats(self, names: Mapping[Seat, str], quiet: bool = True) -> None:
        everyone = [self.spelt(names.get(Seat(place), name)) for place, name in enumerate(self.ledger.names, start=1)]
        self.enter("players", written_names(everyone), quiet)

    def spelt(self, name: str) -> str:
        """A full stop makes no other person."""
        ledger, bare = self.ledger, name.rstrip(".!") or name
        seated = set(map(folded, (*ledger.names, *(ledger.hand.setting.names if ledger.hand else ()))))
        known = (
            each for each in (name, bare, f"{bare}.") if folded(each) in seated or folded(each) in ledger.roster.people
        )
        return next(known, name)
