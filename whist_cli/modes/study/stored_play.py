"""Looking at a stored game or sheet, which may be damaged, without changing it."""

from pathlib import Path

from whist_cli.formats.played_hands import read_record
from whist_cli.formats.saved_game import Game, read_stored_game
from whist_cli.modes.referee.stored import read_stored_sheet
from whist_cli.referee.sheet import Sheet
from whist_cli.storage.home import Home
from whist_cli.words.errors import FileError
from whist_cli.words.sentence import Sentence


def usable_record(home: Home, path: Path) -> tuple[Game | Sheet | None, list[Sentence]]:
    """With a warning of anything left out. A file of the user's own is theirs to mend, so a bad line is an error."""
    stored = home.holds(path)
    try:
        return read_record(path, stored), []
    except FileError:
        if not stored or path.suffix not in (home.games.suffix, home.sheets.suffix):
            raise
    record, contents = read_stored_game(path) if path.suffix == home.games.suffix else read_stored_sheet(path)
    return record, contents.warnings
