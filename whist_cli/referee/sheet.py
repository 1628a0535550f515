"""A referee's sheet: the events in force, and the way in for the next."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from whist_cli.referee.drive.events import AtRound, AtTable
from whist_cli.referee.language.draft import Draft, Told
from whist_cli.referee.language.parsing import read_line, split
from whist_cli.referee.language.splitting import HEADER, SheetLine, is_header
from whist_cli.referee.ledger.events.event import Event
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.ledger.roster import Roster
from whist_cli.referee.report.answers import name_queries
from whist_cli.referee.report.status import score_now, status
from whist_cli.rules.errors import WhistError
from whist_cli.words.blocks import Block
from whist_cli.words.sentence import say

LARGEST_SHEET = 4 * 1024 * 1024
ALSO = "and "  # begins a stored line that came from the same typed line as the one before, and is undone with it


class Entry(NamedTuple):
    """What one `undo` takes back."""

    events: Sequence[Event]
    before: Ledger


class Entered(NamedTuple):
    events: Sequence[Event]  # none for a question
    answer: Iterable[Block]
    undone: bool = False

    @property
    def lines(self) -> list[str]:
        """To be stored."""
        return ["undo"] if self.undone else _lines(self.events)


def _lines(events: Sequence[Event]) -> list[str]:
    return [ALSO + event.line if place else event.line for place, event in enumerate(events)]


class Sheet:
    def __init__(self, first: Iterable[Event] = ()) -> None:
        self.ledger, self.told = Ledger(Roster()), Told()
        self.entries: list[Entry] = []
        for event in first:
            self.record([event])

    def draft(self, stored: bool = False, same: bool | None = None) -> Draft:
        return Draft(self.ledger, self.told, stored, same)

    def take(self, draft: Draft, with_the_last: bool = False) -> Entered:
        if draft.events:
            last = self.entries.pop() if with_the_last and self.entries else Entry((), self.ledger)
            self.entries.append(Entry((*last.events, *draft.events), last.before))
        if draft.ledger.names is not self.ledger.names or draft.ledger.deferred:
            draft.say(name_queries(self.ledger, draft.ledger))
        self.ledger, self.told = draft.ledger, draft.told
        return Entered(draft.events, chain.from_iterable(draft.answers))

    def record(self, events: Iterable[Event]) -> Entered:
        """All of them or none."""
        draft = self.draft()
        for event in events:
            draft.enter(event)
        return self.take(draft)

    def split(self, text: str, stored: bool = False) -> SheetLine:
        return split(self.ledger, text, stored)

    def enter(self, text: str, same: bool | None = None) -> Entered:
        """A line that a person has typed. One that is refused changes nothing."""
        is_header(text)  # which refuses a newer format
        return self._read(self.draft(same=same), text)

    def replay(self, text: str) -> Entered:
        """A line that we stored."""
        is_header(text)
        return self._read(self.draft(stored=True), text.removeprefix(ALSO), with_the_last=text.startswith(ALSO))

    def _read(self, draft: Draft, text: str, with_the_last: bool = False) -> Entered:
        line = self.split(text, draft.stored)
        if line.word == "undo" and not line.rest:
            return self.undo()
        read_line(draft, line)
        return self.take(draft, with_the_last)

    def undo(self) -> Entered:
        if not self.entries:
            raise WhistError("There is nothing to undo.")
        (events, self.ledger), self.told = self.entries.pop(), Told()
        lines = [event.line for event in events if not isinstance(event, AtRound | AtTable)]
        lines = lines or [event.line.removesuffix(" as seated") for event in events[:1]]
        shown = lines[0] if len(lines) > 3 else ", ".join(lines)
        news = say("Taken back: `{}`.", shown) + score_now(self.ledger)
        return Entered((), chain([news], status(self.ledger)), undone=True)

    @property
    def lines(self) -> list[str]:
        return [line for entry in self.entries for line in _lines(entry.events)]


def sheet_text(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in (HEADER, *lines))
