"""Going on with the right sheet."""

import json

from tests.helpers import NAMES, options, said, write
from whist_cli.modes.mode import Sitting
from whist_cli.modes.referee.start import open_table
from whist_cli.storage.home import Home

FIRST, SECOND = "Ann,Bob,Cat,Dan", "Ed,Flo,Gus,Hal"


def stored(whist, *options):
    hands = json.loads(whist("referee", "--resume", "--json", *options).stdout)["hands"]
    return [(hand["players"][0], hand["tricks"]) for hand in hands]


def test_players_pick_the_latest_sheet_that_has_them_and_rename_nobody(whist):
    whist("referee", "--players", FIRST, lines=["8-5"])
    whist("referee", "--players", SECOND, lines=["6-7"])
    whist("referee", "--resume", "--players", "bob,ann,dan,cat", lines=["Ann 7"])
    assert stored(whist, "--players", FIRST) == [("Ann", [8, 5]), ("Ann", [7, 6])]
    assert stored(whist, "--players", SECOND) == [("Ed", [6, 7])]
    assert "No stored sheet has the players" in whist("referee", "--resume", "--players", "A,B,C,D", status=2).stderr


def test_players_may_still_name_a_last_sheet_that_has_no_names(whist):
    whist("referee", lines=["8-5"])
    whist("referee", "--resume", "--players", FIRST)
    assert stored(whist) == [("Ann", [8, 5])]


def test_resuming_a_file_again_finds_the_lines_typed_after_it(whist, home):
    path = write("night.txt", f"{NAMES}\n8-5\n")
    first = whist("referee", path, "--resume", lines=["6-7"]).flat
    (kept,) = (home / "tables").iterdir()
    whist("referee", lines=["13-0"])
    again = whist("referee", path.resolve(), "--resume", lines=["7-6"]).flat
    assert f"saved in {kept}. `whist referee night.txt --resume`" in first
    assert f"kept in {kept}" in again
    assert [tricks for _, tricks in stored(whist, "--players", FIRST)] == [[8, 5], [6, 7], [7, 6]]
    assert len(json.loads(whist("referee", path, "--resume", "--json").stdout)["hands"]) == 3
    assert path.read_text() == f"{NAMES}\n8-5\n"


def test_a_file_that_has_changed_says_where_the_earlier_lines_are(whist, home):
    path = write("night.txt", "8-5\n")
    whist("referee", path, "--resume", lines=["6-7"])
    (kept,) = (home / "tables").iterdir()
    write(path, "9-4\n")
    assert f"They are kept in {kept}" in whist("referee", path, "--resume").flat
    assert "Team 1 2, Team 2 1" in whist("referee", kept, "--resume").flat


def test_a_file_that_was_exported_over_has_lost_nothing(whist):
    path = write("night.txt", "8-5\n")
    whist("referee", path, "--resume", lines=["6-7", "export night.txt anyway"])
    assert "has changed" not in whist("referee", path, "--resume").flat


def test_a_sheet_with_no_play_does_not_hide_the_one_before(whist):
    whist("referee", lines=[NAMES, "8-5"])
    whist("referee", lines=["players E, F, G, H"])
    assert json.loads(whist("referee", "--resume", "--json").stdout)["hands"][0]["players"][0] == "Ann"


def test_a_person_is_offered_the_game_that_was_left_unfinished(tmp_path):
    sitting = Sitting(Home(tmp_path), True, None)
    list(open_table(sitting, options([NAMES])).handle("8-5"))
    table = open_table(sitting)
    assert "game 1, hand 2, with Ann, Bob, Cat and Dan" in said(next(table.start()))
    table.handle("resume")
    assert table.successor.sheet.ledger.coming.score == (2, 0)


def test_the_help_fits_a_screen_and_the_reviews_caveat_is_said_once(whist):
    assert len(whist("referee", lines=["help"]).output.split("> help")[1].splitlines()) <= 22
    output = whist("referee", lines=[NAMES, "7h", "ks253", "claim Bob", "review all", "review Ann"]).flat
    assert output.count("A verdict is given only if") == 1
