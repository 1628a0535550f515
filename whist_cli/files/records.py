"""Reading a record of play, which may be a saved game or a referee's sheet, without changing it."""

from pathlib import Path

from whist_cli.files.door import read_bytes, text_lines
from whist_cli.files.saves import Game, parse_game
from whist_cli.files.sheets import LARGEST_SHEET, Sheet, parse_sheet


def read_record(path: Path, stored: bool) -> Game | Sheet:
    data = read_bytes(path, str(path), LARGEST_SHEET)
    if stored:
        data = data[: data.rfind(b"\n") + 1]  # a last line with no end was never acknowledged
    lines = text_lines(data, str(path))
    is_game = next((line for line in lines if line.strip()), "").lstrip().startswith("{")
    return parse_game(lines, str(path)) if is_game else parse_sheet(lines, str(path))
