"""What has been read of a file so far, and what is wrong with it."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from whist_cli.referee.importer.jotting import Jotting, Notes, NotUnderstoodError
from whist_cli.referee.language.draft import Draft, SameOrAnotherError
from whist_cli.referee.language.line_ups import BECOMES_A_DRIVE
from whist_cli.referee.sheet import Entered, Sheet
from whist_cli.rules.errors import WhistError
from whist_cli.rules.seats import DEFAULT_NAMES, Team
from whist_cli.words.blocks import Block
from whist_cli.words.errors import FileError, message
from whist_cli.words.render import Renderer, Voice
from whist_cli.words.sentence import Sentence


class Fault(NamedTuple):
    line: int
    error: WhistError
    cause: Sentence  # with the mend


class Reading:
    def __init__(self, sheet: Sheet, same: Mapping[int, bool]) -> None:
        self.sheet = sheet
        self.same = same  # by the line, where a person has said whether it repeats another
        self.faults: dict[int, Fault] = {}  # the first of each line
        self.astray = False  # a line that may matter is left out, so those after it cannot be checked against it
        self.receipt: list[tuple[int, Sentence]] = []
        self.checked: list[int] = []  # the lines of totals
        self.unplayed: list[int] = []  # the lines of rows and boards that have no result
        self.rulings: list[tuple[tuple[str, ...], Iterable[Block]]] = []  # each with the names at the table

        self.sides: dict[object, Team] = {}  # by such names as `Oldies`
        self.first = Team.ONE  # whose tricks come first in `8-5`
        self.place: Notes = {}  # from the headings above
        self.deal: Notes = {}  # the dealer, leader and trumps, until a hand takes them
        self.labels: Notes = {}  # the game and number of the last hand
        self.dealt = 0  # the serial of the last hand whose dealer was given
        self.waiting: list[Jotting] = []  # until it is seen how they make hands
        self.totals: list[Jotting] = []  # that players have called out
        self.tricks_won: list[Jotting] = []  # by a side, until there are 13
        self.given: dict[object, object] = {}  # each result, by its place and players

    @property
    def names(self) -> tuple[str, ...]:
        ledger = self.sheet.ledger
        return tuple(name for name in ledger.drive.entrants or ledger.names if name not in DEFAULT_NAMES)

    def fault(self, line: int, error: WhistError, matters: bool = True) -> None:
        if isinstance(error, FileError):  # it is in a heading, though a later line has shown it
            line, error = error.line or line, WhistError("{}", error.cause)
        if not self.astray or isinstance(error, NotUnderstoodError | SameOrAnotherError):
            cause = Renderer(voice=Voice(names=self.sheet.ledger.names)).with_names(message(error))
            self.faults.setdefault(line, Fault(line, error, cause))
        self.astray |= matters and not isinstance(error, SameOrAnotherError)

    def keep(self, entered: Entered) -> None:
        self.rulings.append((tuple(self.sheet.ledger.names), entered.answer))

    @contextmanager
    def entering(self, line: int) -> Iterator[Draft]:
        """A line's events count together. If it is refused, the reading goes on, to find the other faults."""
        draft = self.sheet.draft(same=self.same.get(line))
        try:
            yield draft
        except WhistError as error:
            self.fault(line, error)
            return
        if [BECOMES_A_DRIVE] in draft.answers:
            draft.answers.remove([BECOMES_A_DRIVE])
            self.receipt.append((line, BECOMES_A_DRIVE))
        self.keep(self.sheet.take(draft))
