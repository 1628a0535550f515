"""Reading a person's file. Every word is used, or is a comment, a note or a title; any other is a fault."""

import re
from collections.abc import Sequence
from contextlib import suppress
from difflib import get_close_matches

from whist_cli.referee.drive.drive import PlaysAs
from whist_cli.referee.importer import blocks, own_lines
from whist_cli.referee.importer.called_totals import check_they_are_totals
from whist_cli.referee.importer.columns import NOTE, cells_under
from whist_cli.referee.importer.grid import Grid
from whist_cli.referee.importer.headings import head
from whist_cli.referee.importer.jotting import Jotting, NotUnderstoodError, jotting
from whist_cli.referee.importer.layouts import lay_out
from whist_cli.referee.importer.reading import Reading
from whist_cli.referee.importer.receipt import columns_read
from whist_cli.referee.importer.sides import facing
from whist_cli.referee.importer.titles import could_be_title, heads, names_someone
from whist_cli.referee.importer.tokens import LOOSE_CARD, PLACES, Token, tokens_in
from whist_cli.referee.language.commands import LINES
from whist_cli.referee.language.parsing import CARDS_IN_FULL
from whist_cli.referee.language.splitting import is_header, without_comment
from whist_cli.referee.report.by_player import header_advice
from whist_cli.referee.report.standings import standings
from whist_cli.rules.cards import Card
from whist_cli.rules.errors import WhistError, quoted
from whist_cli.rules.seats import DEFAULT_NAMES, Team, side_name
from whist_cli.storage.text import straightened
from whist_cli.words.errors import NewerFormatError
from whist_cli.words.sentence import say

_RULE = re.compile(r'[-\s=+_|:,;.*"\u2010-\u2015\u2500-\u257f]*')
_A_NOTE = re.compile(rf"(?i)\W*(?:{NOTE})\**(?::|[,;\t]+[^,;\t]+[,;\t]*$)")
# Comments, and lines of our own whose words could pass for headings.
_NO_HEADER = re.compile(r"(?i)\s*(?:$|##|//|(?:turn|dealer|trumps?) \S+$|cards in |\"?players\W+(?:\w+\W*){4}$)")
_OPENS_A_HAND = re.compile(r"turn \w\w\w?|trump [a-z]+|dealer [1-4]")
_WHOLE = "|_V_|_X_|_#_#|_W(?:X|##)?|[WF]_X?|(?:NC){4}"  # shapes that need no columns
_SUMS_UP = "|[WLF]_|_[WL]"
_PLAYS_AS = {kind.plural: kind for kind in PlaysAs}
_REMARK = "Put `# ` before a remark."
_FORMS = "Write a hand as `8-5` or `Ann & Cat 8, Bob & Dan 5`, and a trick as `KS 2S 5S 3H`."


class SheetReader:
    def __init__(self, reading: Reading, lines: Sequence[str]) -> None:
        self.reading, self.lines = reading, [straightened(line) for line in lines]
        self.own_lines = own_lines.OwnLines(reading, self.lines)
        self.grid: Grid | None = None
        self.titles: list[int] = []
        self.begun = self.stored = False

    def read(self) -> None:
        at = serial = hand_began = 0
        while at < len(self.lines):
            text, taken = without_comment(self.lines[at]).strip(), 1
            try:
                taken = self._read_line(at, text)
            except NewerFormatError as error:
                self.reading.fault(at + 1, error)
                return
            except WhistError as error:
                self._refuse(at, text, error)
            if (hand := self.reading.sheet.ledger.hand) and hand.setting.serial != serial:
                serial, hand_began = hand.setting.serial, at
            at += taken
        self.own_lines.finish()
        check_they_are_totals(self.reading)
        self._check_the_order(hand_began)
        if self.titles:
            self._check_titles()

    def _read_line(self, at: int, text: str) -> int:
        """Returns how many lines it takes."""
        reading, raw = self.reading, self.lines[at]
        self.stored |= is_header(raw)
        if self.stored and not (reading.waiting or reading.deal):
            with suppress(WhistError):  # a person may have added to it
                reading.keep(reading.sheet.replay(raw))
                self.begun = True
                return 1
        if _RULE.fullmatch(text):
            return (self._take_header(at) or self._read_markdown_heading(at)) if "#" in raw else 1
        if self.own_lines.has_quit:
            raise NotUnderstoodError(text, "It comes after `quit`. Take one of them out.")
        in_full = CARDS_IN_FULL.fullmatch(text) and not self.grid
        if in_full or (_OPENS_A_HAND.fullmatch(text) and not (reading.place or reading.waiting)):
            self.own_lines.enter(reading.sheet.split(text), at)
        elif taken := self._read_row(at, text):
            return taken
        elif _A_NOTE.match(text):
            reading.receipt.append((at + 1, say("Left as a note: {}.", quoted(text))))
            return 1
        else:
            self._read_text(at, text)
        self.begun = True
        return 1

    def _refuse(self, at: int, text: str, error: WhistError) -> None:
        if not self.begun and could_be_title(text):
            self.titles.append(at + 1)
        elif isinstance(error, NotUnderstoodError) and not re.search(r"\d|[♠♥♦♣]", text) and could_be_title(text):
            self.reading.fault(at + 1, error, matters=False)
        else:
            blocks.settle(self.reading)  # so that their faults are found first
            self.reading.fault(at + 1, error)

    def _jotting(self, text: str, at: int) -> Jotting:
        reading, hand = self.reading, self.reading.sheet.ledger.playing
        in_a_trick = "trick" in reading.deal or (hand and hand.record.trick.cards) or re.search(r"(?i)trick \d", text)
        text = LOOSE_CARD.sub(r"\1 of ", text) if in_a_trick or len(LOOSE_CARD.findall(text)) > 2 else text
        return jotting(tokens_in(text, at + 1, reading.names), at + 1)

    def _read_text(self, at: int, text: str) -> None:
        """The referee's own lines keep their meaning. Any other must fit a layout."""
        line, said = self.reading.sheet.split(text), self._jotting(text, at)
        if line.word in _PLAYS_AS and not line.rest:
            head(self.reading, {"plays as": Token("?", _PLAYS_AS[line.word], text, at + 1)})
        elif self.own_lines.comes_first(line, said):
            self.own_lines.enter(line, at)
        elif not self.begun and said.fits(_SUMS_UP) and not said.notes.keys() - {"total", "standing"}:
            raise NotUnderstoodError(text, _FORMS)  # there is nothing to sum up, so it may be a title
        elif not lay_out(self.reading, said, text):
            if not self.own_lines.comes_last(line, said):
                raise _not_understood(said, text, line.word)
            self.own_lines.enter(line, at)

    def _read_markdown_heading(self, at: int) -> int:
        """`## Round 2` is a comment, but may still say which round comes, or who plays."""
        raw = self.lines[at]
        if raw.startswith("##") and not self.stored:
            said = self._jotting(raw.lstrip("#"), at)
            if said.shape == "PVP" or (not said.core and not said.notes.keys() & {"total", "standing"}):
                lay_out(self.reading, said, raw)
        return 1

    def _read_row(self, at: int, text: str) -> int:
        """A row of the grid, or a new header. Returns how many lines it takes; none, if it is neither."""
        reading, grid = self.reading, self.grid
        cells, taken = cells_under(grid.header, grid.columns, self.lines, at, grid.delimiter) if grid else ([], 0)
        if not grid or not cells:
            return self._take_header(at)
        try:
            jottings = grid.jottings(cells, at + 1, reading.names)
        except WhistError:
            said, word = self._jotting(text, at), reading.sheet.split(text).word
            a_remark = not said.of("#XC") and not any(cell for _, cell in cells[2:])
            if self._take_header(at):
                return 1
            if a_remark or said.fits(_WHOLE) or "total" in said.notes or word in LINES:
                return 0
            raise
        has_values = bool(grid.hands) or any(said.of("#XC") or said.figures for said in jottings)
        if grid.in_use and not has_values and self._take_header(at):
            return 1
        grid.in_use |= has_values
        if not jottings and not any(cell for _, cell in cells[1:]) and not cells[0][1].isdecimal():
            return 0  # a heading, such as `Game 2`
        if not jottings and not grid.hands:
            reading.unplayed.append(at + 1)
        if not all(lay_out(reading, said, "") for said in jottings):
            raise WhistError("This row does not fit its header. It needs the tricks of each side, or four cards.")
        return taken

    def _take_header(self, at: int) -> int:
        """Returns how many lines it takes."""
        reading, text = self.reading, self.lines[at]
        if re.match(r"# \S", text) and re.search(r"(?i)\b(them|they|e\W?w|east)\b", text):
            text = text.replace("#", " ", 1)  # as a comment, it would leave the sides the wrong way round
        if _NO_HEADER.match(text) or not (grid := Grid.headed(text, at + 1, reading.names)):
            return 0
        below = [each for each in range(at + 1, min(at + 8, len(self.lines))) if not _RULE.fullmatch(self.lines[each])]
        sample = grid.sample(self.lines, below, reading.names)
        begins_as_one = grid.columns[0].role in PLACES and grid.delimiter != " " and not grid.hands
        if not sample and not (begins_as_one and len(grid.columns) > (2 if grid.columns[1].side else 1)):
            return 0
        sample = sample or Jotting(at + 1, {})
        if not self.grid or [each[:2] for each in self.grid.columns] != [each[:2] for each in grid.columns]:
            reading.receipt.append((at + 1, columns_read(grid, sample)))
        self.grid, self.begun = grid, True
        named = [column.side for column in grid.columns if column.side and column.role == "tricks"]
        if len(named) == 2 and sample.sides == named:
            with blocks.entering(reading, at + 1) as draft:
                reading.first = facing(reading, draft, *named)
        return 1

    def _check_the_order(self, start: int) -> None:
        """Rows of cards with no header are in order of play. If that goes wrong, they may be by player."""
        reading, hand = self.reading, self.reading.sheet.ledger.hand
        if self.grid or self.stored or not hand or not (reading.faults or len(hand.revokes) > 1):
            return
        lines = (
            self._jotting(without_comment(text), at) for at, text in enumerate(self.lines[start : start + 40], start)
        )
        rows = [said for said in lines if said.fits("#?CCCC")][:13]
        cards = [tuple(Card(*card.value) for card in row.of("C")) for row in rows]
        if len(rows) >= len(hand.tricks) and (advice := header_advice(hand._replace(tricks=()), cards)):
            reading.faults = {line: fault for line, fault in reading.faults.items() if line < rows[0].line}
            reading.astray = False
            reading.fault(
                rows[0].line, WhistError("{} If they are not, put the leader's name before this one.", advice)
            )

    def _check_titles(self) -> None:
        reading, ledger = self.reading, self.reading.sheet.ledger
        names = [*(each.name for each in standings([ledger])), *(side_name(ledger.names, team) for team in Team)]
        for line in self.titles:
            text = without_comment(self.lines[line - 1]).strip(" \t,;")
            below = next((each for each in self.lines[line : line + 5] if not _RULE.fullmatch(each)), "")
            a_lone_pair = ledger.names == DEFAULT_NAMES and self._jotting(text, line).fits("V?PV?")
            if a_lone_pair or names_someone(text, names) or heads(text, below):
                reading.fault(line, NotUnderstoodError(text, f"It names a player or heads the rows below. {_REMARK}"))
            elif not self.begun and not reading.faults:
                reading.fault(line, NotUnderstoodError(text, f"No line here is a result or a card. {_FORMS}"))
            else:
                reading.receipt.append((line, say("Left as a title: {}.", quoted(text))))


def _not_understood(said: Jotting, text: str, word: str) -> WhistError:
    """Where a line begins with a result or a trick, only what follows is quoted."""
    known = next((place for place, kind in enumerate(said.shape) if kind not in "PSD#XC"), 0)
    start = said._replace(core=said.core[:known])
    if sum(start.numbers[-2:]) == 13 or len(start.of("C")) == 4:
        after = text.find(said.core[known].text, max(text.find(start.core[-1].text), 0) + len(start.core[-1].text))
        return NotUnderstoodError(text[max(after, 0) :].rstrip(")] "), _REMARK, said.core)
    close = get_close_matches(word, LINES, 1, 0.8) if len(text.split()) < 4 and word not in LINES else []
    mend = f"{_FORMS} {_REMARK}" if said.of("XC") or len(said.numbers) > 1 else _REMARK
    return NotUnderstoodError(text, f"Did you mean `{close[0]}`? {mend}" if close else mend, said.core)
