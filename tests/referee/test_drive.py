"""A drive: no games, and partners who change."""

import json

import pytest

from tests.helpers import NAMES, refereed, write

ROOM = [
    "drive",
    NAMES,
    "tricks Ann 8",
    "players Ed, Flo, Gus, Hal",
    "tricks 4-9",
    "players ann, Ed, Flo, Bob",
    "tricks 11-2",
]


def test_each_player_scores_the_sides_tricks(ranked, whist):
    assert ranked(*ROOM)[:3] == [("Flo", 2, 20, 20, 0), ("Ann", 2, 19, 19, 0), ("Hal", 1, 9, 9, 0)]
    assert [(hand["players"][0], hand["score"], hand["winner"]) for hand in refereed(whist, ROOM)] == [
        ("Ann", [8, 5], None),
        ("Ed", [4, 9], None),
        ("ann", [11, 2], None),
    ]


def test_the_sheet_shows_ties(table):
    assert table("drive", "tricks 8-5", "sheet").endswith("1= Ann 8 1 1= Cat 8 1 3= Bob 5 1 3= Dan 5 1")


@pytest.mark.parametrize(
    ("penalty", "score"), [("add", [2, 14]), ("deduct", [0, 11]), ("take", [0, 13]), ("none", [2, 11])]
)
def test_a_penalty_is_paid_in_tricks(hands, penalty, score):
    assert hands("drive", "tricks 2-11", "revoke Ann", f"penalty {penalty}", key="score") == [score]


def test_an_earlier_hand_is_mended_by_the_names_of_its_own_players(ranked):
    assert ranked(*ROOM, "fix hand 2 tricks Gus 13")[:3] == [
        ("Gus", 1, 13, 13, 0),
        ("Ann", 2, 19, 19, 0),
        ("Cat", 1, 8, 8, 0),
    ]


@pytest.mark.parametrize(
    "lines",
    [
        ["honors on", "drive"],
        *(["drive", line] for line in ("score 1-0", "honors on", "abandon")),
    ],
)
def test_a_drive_and_games_do_not_mix(whist, lines):
    assert "drive" in whist("referee", "-", lines=lines, status=2).stderr


@pytest.mark.parametrize("slip", ["Flow", "Fl", "Fro", "Fol"])
def test_a_name_a_letter_away_is_queried_and_can_be_mended(table, ranked, slip):
    lines = *ROOM, f"players Ann, {slip}, Gus, Hal"
    assert f"{slip} is new. Did you mean Flo?" in table(*lines)
    assert f"Is {slip} the same person as Flo?" in table(*lines, "tricks 6-7", "sheet")
    assert ranked(*lines, "tricks 6-7", "tricks 6-7", f"fix name {slip} to Flo")[0] == ("Flo", 4, 34, 34, 0)


def test_two_at_one_table_or_a_number_apart_are_two_people(table):
    assert "?" not in table(
        *ROOM, "players Ann, Anne, P1, Hal", "tricks 6-7", "players Ann, Ed, P2, Hal", "tricks 6-7", "sheet"
    )
    assert "?" not in table(*ROOM, "players Ann, Anne, Gus, Hal")
    assert "Two players would be called" in table(*ROOM, "fix name Bob to Ann")
    assert "Nobody on this sheet" in table(*ROOM, "fix name Zed to Ann")


def test_a_sheet_from_each_table_makes_one_ranking(whist):
    tables = [write(f"table{n}", "\n".join(["drive", *ROOM[2 * n - 1 : 2 * n + 1]])) for n in (1, 2, 3)]
    together = json.loads(whist("referee", *tables, "--json").stdout)
    assert together["standings"] == json.loads(whist("referee", "-", "--json", lines=ROOM).stdout)["standings"]
    assert [hand["sheet"] for hand in together["hands"]] == ["table1", "table2", "table3"]
    output = whist("referee", *tables).flat
    assert output.count("Place Player") == 1
    assert "1 Flo - 9 11 20 2 10.00 2 Ann 8 - 11 19 2 9.50" in output


def test_names_are_queried_across_sheets(whist):
    one, two = write("one", f"{NAMES}\n8-5"), write("two", "players Anne, Flo, Gus, Hal\n8-5")
    assert "Is Anne the same person as Ann?" in whist("referee", one, two).flat
    assert "Is Anne the same person as Ann?" in whist("referee", one, two, "--json").stderr


def test_sheets_that_cannot_be_ranked_together_are_refused(whist):
    drive, games, bad = write("drive", "drive\n8-5"), write("games", "8-5"), write("bad", "drive\n8-6")
    assert "games is not" in whist("referee", drive, games, status=2).stderr
    assert "given twice" in whist("referee", drive, "./drive", status=2).stderr
    assert "one sheet" in whist("referee", drive, games, "--resume", status=2).stderr
    assert whist("referee", drive, bad, "--json", status=2).stderr.startswith("bad:2:")
