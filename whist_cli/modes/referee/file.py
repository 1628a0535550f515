"""A sheet read from a file: the same rulings as at the table, or a table that goes on from it."""

from collections.abc import Sequence

from whist_cli.modes.mode import Lines, Sitting
from whist_cli.modes.referee.live import Referee
from whist_cli.referee.scoresheet import scoresheet
from whist_cli.referee.sheet import Sheet
from whist_cli.referee.splitting import HEADER
from whist_cli.storage.journal import Journal
from whist_cli.words.sentence import BLANK


def rulings(sitting: Sitting, lines: Sequence[str], name: str, sheet: Sheet) -> Lines:
    sheet.help = Referee(sitting, sheet, Journal(sitting.home.tables.new(), HEADER)).help
    yield from sheet.read(lines, name, answering=True)
    yield BLANK
    yield from scoresheet(sheet.ledger)


def go_on_from(sitting: Sitting, sheet: Sheet) -> Referee:
    """A live table that goes on from the end of a file, in a stored sheet of its own."""
    journal = Journal(sitting.home.tables.new(), HEADER)
    referee = Referee(sitting, sheet, journal)
    referee.notices = journal.append(*sheet.lines)
    return referee
