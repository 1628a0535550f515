"""Reading a record of play, whatever holds it, without changing it."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from whist_cli.formats.bundled import SCENARIOS
from whist_cli.formats.pbn.boards import played_hand, whole_deal
from whist_cli.formats.pbn.reading import Board, Choice, is_pbn, peek, read_boards
from whist_cli.formats.saved_game import Game, parse_game
from whist_cli.formats.sheet import parse_sheet
from whist_cli.game.played_hand import PlayedHand
from whist_cli.referee.sheet import LARGEST_SHEET, Sheet
from whist_cli.rules.seats import Seat
from whist_cli.storage.contents import whole_lines
from whist_cli.storage.text import read_bytes, text_lines
from whist_cli.words.errors import FileError, message
from whist_cli.words.sentence import Sentence


class Played(NamedTuple):
    hands: Sequence[PlayedHand]
    learner: Seat = Seat.NORTH
    warnings: Sequence[Sentence] = ()


def read_record(path: Path, stored: bool) -> Game | Sheet:
    data = read_bytes(path, str(path), LARGEST_SHEET)
    if stored:
        data = whole_lines(data)
    lines = text_lines(data, str(path))
    is_game = next((line for line in lines if line.strip()), "").lstrip().startswith("{")
    return parse_game(lines, str(path)) if is_game else parse_sheet(lines, str(path))


def boards_played(lines: Sequence[str], name: str, choice: Choice) -> Played:
    boards = read_boards(lines, name, choice)
    return Played(
        [played_hand(board, whole_deal(board)) for board in boards if isinstance(board, Board)],
        warnings=[message(fault) for fault in boards if isinstance(fault, FileError)],
    )


def is_scenario(name: str) -> bool:
    """Where a record of play might be meant too."""
    if not os.path.exists(name):
        return name in SCENARIOS.paths
    lines = peek(Path(name))
    has_its_keys = all(
        any(re.match(rf"(?i)\s*({key})\s*:", line) for line in lines) for key in ("hands", "trump|turn.?up")
    )
    return not is_pbn(name, lines) and (name.lower().endswith((".yaml", ".yml")) or has_its_keys)
