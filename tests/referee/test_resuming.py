"""Going on with the right sheet."""

import json

from tests.helpers import NAMES, write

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
