"""Reading a record of play, which may be a saved game or a referee's sheet, without changing it."""

from pathlib import Path

from whist_cli.formats.saved_game import Game, parse_game
from whist_cli.formats.sheet import parse_sheet
from whist_cli.referee.sheet import LARGEST_SHEET, Sheet
from whist_cli.storage.text import read_bytes, text_lines


def read_record(path: Path, stored: bool) -> Game | Sheet:
    data = read_bytes(path, str(path), LARGEST_SHEET)
    if stored:
        data = data[: data.rfind(b"\n") + 1]  # a last line with no end was never acknowledged
    lines = text_lines(data, str(path))
    is_game = next((line for line in lines if line.strip()), "").lstrip().startswith("{")
    return parse_game(lines, str(path)) if is_game else parse_sheet(lines, str(path))
