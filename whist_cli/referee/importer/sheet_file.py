"""A whole file of the sheet's lines. Unlike a table, it can look ahead."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice, pairwise
from typing import NamedTuple

from whist_cli.referee.importer.reading import Numbers
from whist_cli.referee.report.by_player import header_advice
from whist_cli.referee.sheet import Sheet
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import parse_played
from whist_cli.words.blocks import Block
from whist_cli.words.errors import FileError, blaming, located, message
from whist_cli.words.sentence import BLANK, Sentence

_NUMBERED = re.compile(r"\W*([0-9]{1,2}) ?:")
_CELL_BREAK = re.compile(r"[,;\t|]")


class Aside(NamedTuple):
    """What was skipped or assumed in reading a file."""

    sentence: Sentence


Said = Block | Aside


def _numbers_in(lines: Iterable[str]) -> Numbers:
    """As far as a whole file shows: no seat comes after 4, and tricks only count up, or begin again at 1."""
    steps = list(pairwise(int(row[1]) for row in map(_NUMBERED.match, lines) if row))
    if (4, 5) in steps:
        return Numbers.TRICKS
    return Numbers.SEATS if any(1 < later <= earlier for earlier, later in steps) else Numbers.UNSURE


def read_lines(sheet: Sheet, lines: Sequence[str], name: str, answering: bool) -> Iterator[Said]:
    """Reading stops at the first bad line, since every later card would go to the wrong seat."""
    sheet.reading.numbers, sheet.reading.in_file = _numbers_in(lines), True
    steps, in_cells, last_row, skipped = len(sheet.steps), 0, 0, None
    for number, text in enumerate([*lines, ""], start=1):
        with blaming(name, last_row if number > len(lines) else number):
            try:
                entered = sheet.replay(text) if number <= len(lines) else sheet.finish()
            except WhistError as error:
                if advice := advice_on(sheet, islice(lines, number - 1, None)):
                    raise WhistError("{} Otherwise: {}", advice, message(error)) from error
                raise
            if entered is None:
                entered = sheet.finish()
                yield from entered.answer if answering else ()
                break
            yield from (Aside(located(name, number, aside)) for aside in sheet.reading.asides)
            if answering:
                yield from entered.answer
        skipped = skipped or (number if sheet.reading.asides else None)
        last_row = number if text.strip() else last_row
        if entered.line[:2].isupper():  # cards, with no leader named
            in_cells = number if _CELL_BREAK.search(text.partition("#")[0]) else 0
    if skipped and len(sheet.steps) == steps:
        raise FileError(
            name, skipped, "No line here is a result or a card. Write a hand as `8-5`, or a trick as `KS 2S 5S 3H`."
        )
    # Real revokes can look like this by chance, so only a spreadsheet's rows are refused for it.
    if in_cells and (advice := advice_on(sheet)):
        raise FileError(name, in_cells, "{} If the revokes are real, add a `penalty` line for each.", advice)


def advice_on(sheet: Sheet, unread: Iterable[str] = ()) -> Sentence:
    """If the last hand, with any rows of it still unread, seems to be written by player."""
    if sheet.reading.grid:
        return BLANK
    more = []
    with suppress(WhistError):
        for line in map(sheet.split, unread if sheet.ledger.playing else ()):
            if line.blank:
                continue
            if line.seat or len(cards := parse_played(line.text)) != 4:
                break
            more.append(cards)
    return header_advice(sheet.ledger.hand, more[:13])
