"""The evening as CSV."""

import csv
import io
import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from tests.helpers import NAMES, SAMPLES, typed_in, write
from whist_cli.formats.hand_table.writing import table_text
from whist_cli.formats.sheet import parse_sheet
from whist_cli.referee.ledger.names import written_names
from whist_cli.referee.report.standings import games, standings
from whist_cli.referee.sheet import sheet_text
from whist_cli.rules.errors import WhistError
from whist_cli.storage.text import text_lines

EVENING = [
    *("players Zoë, Bob, Cat, Dan", "score 1-0", "7h", "ks253h", "as694", "claim Bob 6", "penalty take"),
    *("substitute Fred for Bob", "honors on", "no trumps", "6-7", "8-5", "honors 3-1"),
    *('players Zoë, Cat, "Ed, Jr", Dan', "misdeal", "7-6", "abandon", "honors off", "4-9"),
]


def results(ledger):
    hands = [hand for game in games(ledger) for hand in game if hand.ended]
    return [(hand.setting.names, hand.setting.dealer, hand.trump, hand.won, hand.result) for hand in hands]


def read_back(text):
    return parse_sheet(text_lines(text.encode(), "table"), "table").ledger


def test_format_1_is_what_export_writes_and_reads_back_to_the_same_scores(whist):
    whist("referee", lines=[*EVENING, "export night.CSV"])
    assert Path("night.CSV").read_text("utf-8") == (SAMPLES / "hands-1.csv").read_text("utf-8")
    table = json.loads(whist("referee", SAMPLES / "hands-1.csv", "--json").stdout)
    assert [hand["score"] for hand in table["hands"]] == [[1, 3], [1, 4], [5, 4], [1, 0], [0, 3]]
    assert table["standings"] == json.loads(whist("referee", "--resume", "--json").stdout)["standings"]


lines = st.sampled_from(
    [
        *(
            "8-5",
            "3-10",
            "6-7",
            "hearts",
            "no trumps",
            "ah",
            "kh qh jh 2",
            "claim 1 4",
            "misdeal",
            "abandon",
            "score 3-4",
        ),
        *("honors on", "honors off", "honors 1-3", "revoke 1", "revoke 2", "penalty add", "penalty take", "dealer 3"),
        *(NAMES, "players Bob, Ann, Ed, Cat", "substitute Flo for 1", "substitute Ann for 2", "substitute Bob for 1"),
        *("rotate clubs, none", "fix hand 1 9-4"),
    ]
)


@example(False, ["8-5", "abandon", "revoke 1"])
@given(st.booleans(), st.lists(lines, min_size=15, max_size=40))
def test_any_evening_reads_back_to_the_same_results(drive, typed):
    sheet = typed_in(["drive"] if drive else [])
    for line in [*typed, "7-6"]:
        with suppress(WhistError):
            sheet.enter(line)
    back = read_back(table_text(sheet.ledger))
    assert results(back) == results(sheet.ledger)
    assert standings([back]) == standings([sheet.ledger])


@pytest.mark.parametrize(
    "name", ["=1+1", "+Al", "-Al", "@Al", "'=1", "Al;=1", "Al; +1", "'Al", '=A("b")', "undo", "# 1"]
)
def test_no_name_can_act_as_a_formula_and_each_reads_back(name):
    ledger = typed_in([f"players {written_names([name, 'B', 'C', 'D'])}", "13-0"]).ledger
    text = table_text(ledger)
    for delimiter in ",;":
        cells = [cell for row in csv.reader(text.splitlines(), delimiter=delimiter) for cell in row]
        assert not [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))]
    assert read_back(text).names[0] == name


def test_a_table_may_be_saved_another_way_or_have_only_players_and_tricks():
    text = (SAMPLES / "hands-1.csv").read_text("utf-8-sig")
    saved = io.StringIO()
    csv.writer(saved, delimiter=";", quoting=csv.QUOTE_ALL).writerows(
        row[::-1] for row in csv.reader(text.splitlines())
    )
    assert results(read_back(f"Club night\n;;\n{saved.getvalue()}")) == results(read_back(text))
    least = "Player 1,Player 2,Player 3,Player 4,Team 1 tricks,Team 2 tricks\nA,B,C,D,8,5"
    assert read_back(least).coming.score == (2, 0)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Player 3", "South", ":1: The header needs one column called `Player 3`"),
        (",7,6,", ",7,7,", "must add up to 13"),
        ("\n1,2,", "\n1,1,", ":3: Hand 1 has two rows"),
        ("Player 1 take", "Zoë", ":2: Write each revoke"),
        (",1\n", ",3\n", "newer release"),
        ("Game,", "score 3-2\nGame,", ":1: Only a title"),
    ],
)
def test_a_table_that_cannot_be_read_names_the_row_and_the_cause(whist, old, new, cause):
    text = (SAMPLES / "hands-1.csv").read_text("utf-8-sig").replace(old, new, 1)
    assert cause in whist("referee", write("night.csv", text), status=2).stderr


def test_no_name_makes_a_sheet_into_a_table():
    assert read_back("players A, Team 1 tricks, C, D\n8-5").coming.score == (2, 0)
    assert read_back(sheet_text(['players "a;b;c;d;Team 1 tricks;e", B, C, D', "8-5"])).coming.score == (2, 0)
