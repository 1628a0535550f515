"""Who gets the credit for each hand."""

import pytest

from tests.helpers import NAMES, typed_in
from whist_cli.formats.sheet import parse_sheet
from whist_cli.referee.ledger.chain import Chain


def test_standings_run_by_games_won_and_then_points(ranked):
    lines = NAMES, "tricks 12-1", "players ANN, Bob, Ed, Cat", "score 0-1", "tricks 5-8", "7h", "ks253"
    assert ranked(*lines) == [
        ("Cat", 2, 20, 9, 1),
        ("Ann", 2, 17, 6, 1),
        ("Bob", 2, 9, 3, 0),
        ("Dan", 1, 1, 0, 0),
        ("Ed", 1, 5, 0, 0),
    ]


@pytest.mark.parametrize(
    "change",
    [
        ["tricks 5-8", "substitute Fred for Bob"],
        ["7h", "substitute Fred for bob", "tricks Bob 8"],
        ["tricks 7-6", "substitute Fred for 2", "tricks 5-8 anyway", "misdeal"],
        ["7h", "substitute Frd for Bob", "fix name frd to Fred", "tricks Bob 8"],
        ["tricks 5-8", "substitute Frd for Bob", "players Ann, Fred, Cat, Dan"],
    ],
)
def test_a_substitute_leaves_the_earlier_hands_where_they_were(ranked, change):
    people = ranked(NAMES, *change, "tricks Fred 9")
    assert people[:3] == [("Dan", 2, 17, 5, 1), ("Fred", 1, 9, 3, 1), ("Bob", 1, 8, 2, 0)]


def test_the_sheet_shows_where_a_substitute_came_in(table):
    sheet = table("tricks 5-8", "substitute Fred for Bob", "tricks 4-9", "sheet")
    assert "Ann & Cat against Bob & Dan. Won by Fred & Dan." in sheet
    assert "0-5 Fred for Bob" in sheet


def test_a_substitute_cannot_be_at_the_table_already(table):
    assert "Name the newcomer first" in table("substitute cat for Bob")
    assert "Two players are called" in table("7h", "substitute Fred for Bob", "players Fred, Bob, Cat, Dan")


def test_new_names_during_a_game_say_what_they_take(table, ranked):
    renamed = "players Ann, Fred, Cat, Dan"
    assert "gives Bob's earlier hands to Fred" in table("tricks 5-8", renamed)
    assert "`substitute NEW for OLD`" in table("tricks 5-8", "7h", renamed)
    assert "earlier" not in table("tricks 0-13", renamed) + table("7h", renamed)
    assert ranked(NAMES, "tricks 5-8", "tricks 6-7", renamed)[0] == ("Fred", 2, 15, 3, 0)


def test_new_names_do_not_go_back_over_the_lines_since_the_last_hand():
    made = []
    ledger = parse_sheet(["tricks 7-6"], "sheet").ledger
    ledger = ledger._replace(changes=Chain(lambda setting: made.append(setting) or setting, None))
    assert ledger.with_names(("A", "B", "C", "D")).hand.setting.names == ("A", "B", "C", "D")
    assert made == []


def test_any_name_stays_a_name_in_the_stored_lines():
    sheet = typed_in(
        ["8-5", 'substitute "Up to Al" for 1', "substitute Al for All for 2", 'fix name "Up to Al" to "#, x"']
    )
    assert sheet.ledger.names[:2] == typed_in(sheet.lines).ledger.names[:2] == ("#, x", "Al for All")
