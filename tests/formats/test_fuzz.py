"""Whatever a reader is given, it returns a value or raises our own error, which can be shown."""

import re
from contextlib import suppress
from unittest.mock import Mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import SAMPLES, said, sitting
from whist_cli.formats.lesson import parse_lesson
from whist_cli.formats.progress_file import ProgressFile
from whist_cli.formats.saved_game import parse_game
from whist_cli.formats.scenario import parse_scenario
from whist_cli.formats.sheet import parse_sheet
from whist_cli.formats.yaml_text import parse_yaml
from whist_cli.modes.referee.live import Referee
from whist_cli.referee.language.commands import LINES
from whist_cli.referee.sheet import Sheet, sheet_text
from whist_cli.rules.cards import PACK
from whist_cli.rules.errors import WhistError
from whist_cli.storage.home import Home
from whist_cli.storage.text import text_lines
from whist_cli.words.blocks import lines as laid_out
from whist_cli.words.errors import FileError, message
from whist_cli.words.render import Renderer

READERS = {
    "scenario-1.yaml": lambda data: parse_scenario(parse_yaml(data, "file")),
    "lesson-1.yaml": lambda data: parse_lesson(parse_yaml(data, "file"), "file"),
    "sheet-1.txt": lambda data: parse_sheet(text_lines(data, "file"), "file"),
    "hands-1.csv": lambda data: parse_sheet(text_lines(data, "file"), "file"),
    "game-1.jsonl": lambda data: parse_game(text_lines(data, "file"), "file"),
}
SCRAPS = [
    "",
    "[]",
    "{}",
    "[[1]]",
    "{a: b}",
    "-",
    "~",
    "null",
    "*a",
    "&a",
    '"',
    "#",
    ":",
    "\n",
    "0",
    "-1",
    "99",
    "1e9",
    "9" * 5000,
]
SCRAPS += [
    "KS",
    "2",
    "true",
    "\x1b",
    "\x00",
    "\u00b2",
    '"\\U99999999"',
    '"\\ud800"',
    "? x",
    "---",
    "%YAML 9.9",
    "ruff",
    "winner",
]


@st.composite
def damaged(draw, sample):
    pieces = re.split(r"(\W)", (SAMPLES / sample).read_text("utf-8"))
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(pieces) - 1))
        scrap = draw(st.sampled_from(SCRAPS) | st.sampled_from(pieces) | st.text(max_size=3))
        pieces[start : start + draw(st.sampled_from([0, 1, 1, 5, 30]))] = [scrap]
    return "".join(pieces).encode()


@pytest.mark.parametrize("sample", READERS)
@given(data=st.data())
def test_a_damaged_file_gives_a_value_or_a_line_and_a_cause(sample, data):
    try:
        outcome = READERS[sample](data.draw(damaged(sample) | st.binary(max_size=60)))
    except FileError as error:
        outcome = re.fullmatch(r"(file:\d+: [^\x1b\n]+(\n|$))+", said(message(error)))
    assert outcome


@given(damaged("progress-1.jsonl") | damaged("progress-2.jsonl"))
def test_damaged_progress_opens_and_no_byte_of_it_is_lost(tmp_path_factory, data):
    path = tmp_path_factory.mktemp("home") / "progress.jsonl"
    path.write_bytes(data)
    ProgressFile(path)
    kept = b"".join(each.read_bytes() for each in sorted(path.parent.iterdir()))
    assert data in kept


cards = st.lists(st.sampled_from([card.code for card in PACK] + ["2", "K", "x", "x"]), min_size=1, max_size=4).map(
    " ".join
)
arguments = st.sampled_from(
    [
        *("", "1", "2", "4", "7H", "hearts", "8-5", "13-0", "2-11 anyway", "3 9", "on", "off", "3-1", "4-4"),
        *("add", "take", "none", "turn 2S", "dealer 3", "A, B, C, D", '"a,b", c #1, undo, d:', "\x1b[2J"),
        *(
            "hearts, none",
            "none",
            "2 5",
            "2 9D 4C",
            "hand 1 tricks 5-8",
            "E for 2",
            '"x, #" for 1',
            "name A to x",
            "A,B,C,D",
        ),
    ]
)
sheet_lines = st.one_of(
    cards,
    st.tuples(st.sampled_from(list(LINES)), arguments).map(" ".join),
    st.tuples(
        st.sampled_from(["2:", "fix 1", "fix 2", "fix 1 3:", "Trick 2:", "insert 1", "insert 2", "was", "1,", "b"]),
        cards,
    ).map(" ".join),
    st.sampled_from(["turn 7H", "missed 2", "claim 1", "revoke 2", "penalty add", "tricks 9-4", "undo"]),
    st.sampled_from(["8-5", "A 8", "hearts", "no trumps", "ks253", "as6x5", "was 9", "whose lead", "Hand 2: 7h"]),
    st.text(max_size=8),
)


@given(st.lists(sheet_lines, min_size=10, max_size=40))
def test_any_lines_at_the_table_leave_a_sheet_that_replays_to_the_same_result(typed):
    referee = Referee(sitting(Home.find().root), Sheet(), Mock(append=lambda *lines: [], trouble=""))
    for line in typed:
        before = referee.sheet.ledger
        with suppress(WhistError):
            shown = [text for block in referee.handle(line) for text in laid_out(block, Renderer(voice=referee.voice))]
            assert "\x1b" not in "".join(shown)
            continue
        assert referee.sheet.ledger is before
    replayed = parse_sheet(sheet_text(referee.sheet.lines).split("\n"), "sheet").ledger
    assert (replayed.hands, replayed.coming) == (referee.sheet.ledger.hands, referee.sheet.ledger.coming)
