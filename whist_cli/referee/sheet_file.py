"""The one reader of a whole file of the sheet's lines. Unlike a table, it can look ahead."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from whist_cli.referee.by_player import header_advice
from whist_cli.referee.rows import CELL_BREAK, numbers_in
from whist_cli.referee.sheet import Sheet
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import parse_played
from whist_cli.words.blocks import Block
from whist_cli.words.errors import FileError, blaming, message
from whist_cli.words.sentence import BLANK, Sentence


def read_lines(sheet: Sheet, lines: Sequence[str], name: str, answering: bool) -> Iterator[Block]:
    """Reading stops at the first bad line, since every later card would go to the wrong seat."""
    sheet.rows.numbers, in_cells = numbers_in(lines), 0
    for number, text in enumerate(lines, start=1):
        with blaming(name, number):
            try:
                entered = sheet.replay(text)
            except WhistError as error:
                if advice := advice_on(sheet, islice(lines, number - 1, None)):
                    raise WhistError("{} Otherwise: {}", advice, message(error)) from error
                raise
            if entered is None:
                break
            if answering:
                yield from entered.answer
        if entered.line[:2].isupper():  # cards, with no leader named
            in_cells = number if CELL_BREAK.search(text.partition("#")[0]) else 0
    # Real revokes can look like this by chance, so only a spreadsheet's rows are refused for it.
    if in_cells and (advice := advice_on(sheet)):
        raise FileError(name, in_cells, "{} If the revokes are real, add a `penalty` line for each.", advice)


def advice_on(sheet: Sheet, unread: Iterable[str] = ()) -> Sentence:
    """If the last hand, with any rows of it still unread, seems to be written by player."""
    if sheet.rows.columns:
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
