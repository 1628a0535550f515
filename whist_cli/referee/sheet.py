"""A referee's sheet: the lines in force, and the way in for the next."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import NamedTuple

from whist_cli.referee.importer import dispatch as reader
from whist_cli.referee.importer.reading import Numbers, Reading
from whist_cli.referee.importer.result_forms import finish
from whist_cli.referee.importer.trick_forms import TrickNumbersError
from whist_cli.referee.language.line import ALSO, Entered
from whist_cli.referee.language.splitting import HEADER, HEADER_LINE, SheetLine
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.ledger.roster import Roster
from whist_cli.referee.report.answers import between_hands
from whist_cli.referee.report.status import score_now
from whist_cli.rules.errors import WhistError, takes_nothing
from whist_cli.rules.notation import folded
from whist_cli.rules.seats import SEATS
from whist_cli.words.blocks import Block
from whist_cli.words.sentence import Sentence, say

LARGEST_SHEET = 4 * 1024 * 1024


class EnteredLine(NamedTuple):
    """What one `undo` takes back."""

    lines: tuple[str, ...]  # in full
    before: Ledger


class Sheet:
    def __init__(self, first_lines: Iterable[str] = ()) -> None:
        self.reading = Reading(Ledger(Roster()))
        self.steps: list[EnteredLine] = []  # those in force
        self.help: Callable[[str], Iterable[Block]] = lambda word: ()  # only a table has commands to list
        for text in first_lines:
            self.replay(text)

    @property
    def ledger(self) -> Ledger:
        return self.reading.ledger

    def go_live(self) -> None:
        """What is typed at a table is under no header or heading of what came before."""
        hand = self.ledger.hand
        said_by = frozenset(SEATS if hand and hand.totals else ())
        self.reading = Reading(
            self.ledger, dealer_given=True, in_rounds=bool(self.ledger.coming.round), said_by=said_by
        )

    def split(self, text: str) -> SheetLine:
        return reader.split(self.reading, text)

    def enter(self, text: str) -> Entered:
        """A refused line changes nothing."""
        line = self.split(text)
        if line.word == "undo" and not line.rest:
            return self._undo()
        goes_on = self.reading.stored and text.startswith(ALSO) and bool(self.steps)
        return self._step(partial(reader.read, text=text.removeprefix(ALSO) if goes_on else text), goes_on)

    def command(self, word: str, rest: str) -> Entered:
        """For a line that we make, so that no name in it can be taken for anything else."""
        return self._step(lambda reading: reading.enter(word, rest))

    def finish(self) -> Entered:
        """At the end of a file, when no more rows can follow."""
        return self._step(finish)

    def _step(self, read: Callable[[Reading], None], goes_on: bool = False) -> Entered:
        before, reading = self.ledger, replace(self.reading, made=(), asides=())
        try:
            read(reading)
        except TrickNumbersError:
            self.reading.numbers = Numbers.DOUBTED
            raise
        self.reading = reading
        made = [line for entered in reading.made for line in entered.line.split("\n") if line]
        lines = [ALSO + line.removeprefix(ALSO) if place or goes_on else line for place, line in enumerate(made)]
        if lines:
            earlier = self.steps.pop() if goes_on else EnteredLine((), before)
            self.steps.append(EnteredLine((*earlier.lines, *lines), earlier.before))
        answer = chain.from_iterable(entered.answer for entered in reading.made)
        named = any(line.startswith(("players", "substitute", "table")) for line in made)
        return Entered(self.ledger, "\n".join(lines), chain(answer, self._name_queries(before) if named else ()))

    def _name_queries(self, before: Ledger) -> Iterator[Sentence]:
        """A new name that is like an old one may be a slip."""
        last, names = Roster(), self.ledger.with_deferred.names
        if before.hand and not before.mid_game:  # during a game, its names can still be changed
            last.add(before.hand)
        rosters, here = (self.ledger.roster, last), set(map(folded, names))
        seen = (*before.with_deferred.names, *before.drive.entrants)
        for name in names:
            if name not in seen and not any(folded(name) in roster.people for roster in rosters):
                like = (roster.people[key].name for roster in rosters for key in roster.like(name) if key not in here)
                if other := next(like, None):
                    yield say("{0} is new. Did you mean {1}? If so, `fix name {0} to {1}`.", name, other)

    def _undo(self) -> Entered:
        if not self.steps:
            raise WhistError("There is nothing to undo.")
        undone, self.reading.ledger = self.steps.pop()
        self.reading.forget_the_hand()
        shown = (
            undone[0].removesuffix(" as seated")
            if len(undone) > 3
            else ", ".join(line.removeprefix(ALSO) for line in undone)
        )
        news = say("Taken back: `{}`.", shown) + score_now(self.ledger)
        return Entered(self.ledger, "undo", between_hands(self.ledger, news))

    def replay(self, text: str) -> Entered | None:
        """Enter one line of a file. None stands for `quit`, after which nothing is read."""
        line = self.split(text)
        self.reading.asides = ()
        if line.word == "quit" and line.rest:
            raise takes_nothing(line.word, line.rest)
        if line.word in ("export", "save-deal") or (
            line.word == "cards" and "." in line.rest[:-1] and " " not in line.rest
        ):
            raise WhistError("A sheet cannot write files. Take out this `{}` line.", line.word)
        if line is HEADER_LINE:
            self.reading.numbers, self.reading.stored = Numbers.SEATS, True
        if line.word == "review":
            return Entered(self.ledger, "", [say("For the review, give this sheet to `whist review`.")])
        if line.word == "help":
            return Entered(self.ledger, "", self.help(line.rest))
        return None if line.word == "quit" else self.enter(text)

    @property
    def lines(self) -> list[str]:
        return [line for step in self.steps for line in step.lines]


def sheet_text(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in (HEADER, *lines))
