"""The lines of the referee's own language, where a person's file has them."""

import re
from collections.abc import Sequence
from itertools import pairwise

from whist_cli.referee.importer import blocks, tricks
from whist_cli.referee.importer.headings import go_to_place, under_headings
from whist_cli.referee.importer.jotting import Jotting
from whist_cli.referee.importer.reading import Reading
from whist_cli.referee.importer.sides import name_seats
from whist_cli.referee.language.commands import LINES
from whist_cli.referee.language.line_ups import names_given, seat_pairs
from whist_cli.referee.language.parsing import are_cards, read_line
from whist_cli.referee.language.play_lines import spoken_claim
from whist_cli.referee.language.splitting import SheetLine
from whist_cli.referee.ledger.names import names_in
from whist_cli.referee.report.status import line_up
from whist_cli.rules.errors import WhistError
from whist_cli.rules.seats import SEATS, Seat, Team

_NUMBERED = re.compile(r"\W*([0-9]{1,2}) ?:")
_BEGIN_HEADINGS = ("hand", "deal", "round", "table", "trick", "tricks", "score")
_WRITE_FILES = ("export", "save-deal", "cards")


class OwnLines:
    def __init__(self, reading: Reading, lines: Sequence[str]) -> None:
        self.reading, self.last_line, self.has_quit = reading, len(lines), False
        self.names_gentlemen = any(re.match(r"(?i)\W*gent(?:s|lemen)\W+\w", line) for line in lines)
        # No seat comes after 4, and tricks only count up, or begin again at 1.
        steps = list(pairwise(int(row[1]) for row in map(_NUMBERED.match, lines) if row))
        self.numbers_are_tricks = (4, 5) in steps
        self.numbers_are_seats = not steps or any(1 < later != earlier + 1 for earlier, later in steps)

    def comes_first(self, line: SheetLine, said: Jotting) -> bool:
        """Whether it is one of ours, although a layout might fit it too."""
        ledger = self.reading.sheet.ledger
        match line.word:
            case "round" | "table":
                return bool(ledger.drive.entrants) and not said.of("P") and "suit" not in said.notes
            case "players":
                return not said.of("PD")
            case "tricks":
                return self.reading.first is Team.ONE and len(said.sides) < 2 and bool(said.numbers)
            case "ladies" | "gentlemen":  # these may also begin a title, or name a side
                enough = len(names_in(line.rest)) > (2 if ":" in line.whole else 0)
                listed = line.whole[0].islower() or (enough and (self.names_gentlemen or bool(ledger.drive.entrants)))
                return listed and bool(line.rest) and not said.of("#XV")
            case "total":
                return bool(re.search(r"(?i)\d (?:in \d+|anyway)", line.rest))
            case "score":
                return max(said.numbers, default=0) < 5 and not said.sides
        if spoken_claim(ledger, line.whole):
            return True
        in_a_trick = ledger.playing and ledger.playing.record.trick.cards and not said.of("C")
        bare_ranks = said.of("C") and re.search(r"(?i)\b(?:[akqjt]|x+|ace|king|queen|jack|ten)\b(?! of)", line.text)
        may_be_cards = in_a_trick or bare_ranks or line.number is not None or (said.shape == "C" and not said.notes)
        return bool(may_be_cards) and are_cards(ledger, line.text, hurried=True)

    def comes_last(self, line: SheetLine, said: Jotting) -> bool:
        """Whether a line that fits no layout seems to be meant as one of ours."""
        ledger = self.reading.sheet.ledger
        if line.word in _BEGIN_HEADINGS and not line.whole.lower().endswith(" anyway"):
            brief = len(re.findall(r"\w+", line.rest)) <= 3 and not said.of("X")
            return brief or bool(said.of("C")) or (line.word == "deal" and line.rest.count(".") > 8)
        if line.word in (*LINES, *_WRITE_FILES, "quit") or line.whole.lower().endswith(" anyway"):
            return line.word not in ("total", "ladies", "gentlemen") and (
                line.word not in ("card", "rounds") or bool(said.numbers)
            )
        mistyped = said.of("C") and len(said.core) < 5 and are_cards(ledger, line.text.partition(" ")[0])
        expected = bool(ledger.playing or self.reading.deal or ledger.coming.rotation or ledger.coming.known)
        if said.shape == "#" and "suit" in said.notes:
            return False  # `Hearts 8` is as likely to be a hand's tricks
        return bool(mistyped) or are_cards(ledger, line.text, hurried=expected)

    def enter(self, line: SheetLine, at: int) -> None:
        reading, sheet, anyway = self.reading, self.reading.sheet, line.whole.lower().endswith(" anyway")
        if line.word in _WRITE_FILES:
            raise WhistError("A sheet cannot write files. Take out this `{}` line.", line.word)
        blocks.settle(reading)
        if line.word == "players":
            self._seat(names_given(sheet.ledger, line.rest), at + 1)
            return
        of_cards = line.word not in (*LINES, "quit") and not anyway
        leader = self._open_hand(at + 1, of_cards)
        if line.word == "quit" and not line.rest:
            self.has_quit = True
        elif line.word == "undo" and not line.rest:
            reading.keep(sheet.undo())
        else:
            draft = sheet.draft(same=reading.same.get(at + 1))
            draft.strict = not anyway and line.word != "table"
            read_line(draft, self._number_settled(line._replace(seat=line.seat or leader)))
            reading.keep(sheet.take(draft))
            reading.dealt = sheet.ledger.coming.serial if line.word in ("dealer", "deal") else reading.dealt

    def _seat(self, names: tuple[str, ...], line: int) -> None:
        with self.reading.entering(line) as draft:
            go_to_place(self.reading, draft, self.reading.place)
            if draft.ledger.coming.round or draft.ledger.coming.table:
                seat_pairs(draft, names[::2], names[1::2])
            name_seats(draft, dict(zip(SEATS, names, strict=True)))
            draft.say([line_up()])
            self.reading.first = Team.ONE

    def _open_hand(self, line: int, of_cards: bool) -> Seat | None:
        """With what the headings above have said. Returns any leader that they name."""
        reading, leader = self.reading, None
        if reading.deal or reading.place.keys() - {"plays as"}:
            with reading.entering(line) as draft:
                notes = under_headings(reading, Jotting(line, {})).notes
                leader = tricks.begin(reading, draft, notes, notes.get("leader") if of_cards else None)
                reading.deal = {"leader": notes["leader"]} if "leader" in notes and not of_cards else {}
            reading.place = {} if reading.sheet.ledger.drive.entrants else reading.place
        return leader

    def finish(self) -> None:
        """A file may end with the trumps of a hand to come, but not with those of the hand above."""
        reading = self.reading
        blocks.settle(reading)
        if reading.tricks_won:
            reading.fault(
                reading.tricks_won[-1].line,
                WhistError("A side for each trick needs all 13. Add the rest, or name players."),
            )
        suit = reading.deal.get("suit")
        if suit and reading.given and any(hand.trump is None for hand in reading.sheet.ledger.hands[:1]):
            reading.fault(suit.line, WhistError("No hand follows these trumps. Put them above its tricks, or beside."))
        else:
            self._open_hand(self.last_line, of_cards=bool(reading.deal.keys() & {"suit", "turn-up"}))

    def _number_settled(self, line: SheetLine) -> SheetLine:
        """`2:` may be a seat or a trick."""
        hand = self.reading.sheet.ledger.playing
        its_own = hand and line.seat and line.number == hand.record.trick_number
        if its_own and self.numbers_are_tricks:
            return line._replace(seat=None)
        if hand and its_own and not self.numbers_are_seats and line.seat is not hand.record.to_play:
            template = "These look like trick numbers, but `{0}:` is also a seat. Write `Trick {0}:`, or `Player {0}:`."
            raise WhistError(template, line.number)
        return line._replace(number=None) if line.seat else line
