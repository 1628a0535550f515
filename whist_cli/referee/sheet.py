"""A referee's sheet: the lines in force, and the way in for the next."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from whist_cli.referee.answers import between_hands
from whist_cli.referee.evening_lines import check_hand_number
from whist_cli.referee.ledger import Ledger
from whist_cli.referee.line import Entered
from whist_cli.referee.lines import LINES
from whist_cli.referee.plain_words import plain_answer
from whist_cli.referee.play_lines import enter_cards
from whist_cli.referee.roster import Roster
from whist_cli.referee.rows import Numbers, Rows
from whist_cli.referee.shorthand import in_full
from whist_cli.referee.splitting import HEADER, HEADER_LINE, SheetLine, not_understood, split_line
from whist_cli.referee.standing import score_now
from whist_cli.rules.errors import UnreadableCardError, WhistError, takes_nothing
from whist_cli.rules.notation import names_cards
from whist_cli.words.blocks import Block
from whist_cli.words.sentence import Sentence, say

LARGEST_SHEET = 4 * 1024 * 1024


class Step(NamedTuple):
    line: str  # in full
    before: Ledger


class Sheet:
    def __init__(self, first_lines: Iterable[str] = ()) -> None:
        self.ledger = Ledger()
        self.steps: list[Step] = []  # those in force
        self.roster, self.rows = Roster(), Rows()
        self.help: Callable[[str], Iterable[Block]] = lambda word: ()  # only a table has commands to list
        for text in first_lines:
            self.replay(text)

    def split(self, text: str) -> SheetLine:
        return in_full(split_line(text, self.ledger.names), self.ledger)

    def enter(self, line: SheetLine) -> Entered:
        """A refused line changes nothing."""
        before = self.ledger
        if line.hand is not None:
            check_hand_number(before, line.hand)
        entered = self._command(line) if line.word in LINES else self._cards(line)
        if line.word == "undo":
            return self._undo()
        if not entered.ledger.same_as(before):
            self.steps.append(Step(entered.line, before))
            self.ledger = entered.ledger
            if before.latest and not before.mid_game:  # during a game, its names can still be changed
                self.roster.seat(before.latest.setting.names)
            if line.word != "fix" and self.ledger.with_deferred.names != before.with_deferred.names:
                return entered._replace(answer=chain(entered.answer, self._name_queries(before)))
        return entered

    def _name_queries(self, before: Ledger) -> Iterator[Sentence]:
        for name, other in self.roster.newcomers_like(self.ledger.with_deferred.names):
            if name not in before.with_deferred.names:
                yield say("{0} is new. Did you mean {1}? If so, `fix name {0} to {1}`.", name, other)

    def _command(self, line: SheetLine) -> Entered:
        try:
            if line.word == "trick" and line.rest:
                return self.rows.headed(self.ledger, line.rest)
            return LINES[line.word].enter(self.ledger, line.rest)
        except WhistError:
            spoken = line.text.endswith("out of turn")  # and only happens to begin with the command's word
            if spoken and (answer := plain_answer(self.ledger, line.text)):
                return Entered(self.ledger, "", answer)
            raise

    def _cards(self, line: SheetLine) -> Entered:
        try:
            return enter_cards(self.ledger, self.rows.in_order(line, self.ledger))
        except UnreadableCardError:
            if answer := plain_answer(self.ledger, line.text):
                return Entered(self.ledger, "", answer)
            if re.match(r"1[\s,;|]", line.text):
                raise WhistError(
                    "If this row begins with its trick's number, write `Trick 1:` for cards in order of play; "
                    "or, for a column for each player, put the header `Trick,{}` above it.",
                    ",".join(self.ledger.names),
                ) from None
            if line.word and not names_cards(line.word):
                raise not_understood(line, (*LINES, "help"), self.ledger.names) from None
            raise

    def _undo(self) -> Entered:
        if not self.steps:
            raise WhistError("There is nothing to undo.")
        undone, self.ledger = self.steps.pop()
        news = say("Taken back: `{}`.", undone) + score_now(self.ledger)
        return Entered(self.ledger, "undo", between_hands(self.ledger, news))

    def replay(self, text: str) -> Entered | None:
        """Enter one line of a file. None stands for `quit`, after which nothing is read."""
        line = self.split(text)
        if line.word == "quit" and line.rest:
            raise takes_nothing(line.word, line.rest)
        if line.word in ("export", "save-deal"):
            raise WhistError("A sheet cannot write files. Take out this `{}` line.", line.word)
        if line is HEADER_LINE:
            self.rows.numbers = Numbers.SEATS
        if line.blank:
            return Entered(self.ledger, "")
        if line.word == "review":
            return Entered(self.ledger, "", [say("For the review, give this sheet to `whist review`.")])
        if line.word == "help":
            return Entered(self.ledger, "", self.help(line.rest))
        return None if line.word == "quit" else self.enter(line)

    @property
    def lines(self) -> list[str]:
        return [step.line for step in self.steps]


def sheet_text(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in (HEADER, *lines))
