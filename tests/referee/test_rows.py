"""Tricks as the rows of a table."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import NAMES, random_deal, refereed, sheet_of
from whist_cli.formats.sheet import parse_sheet
from whist_cli.rules.seats import SEATS

DEAL = random_deal(4)
START, TRICKS = [NAMES, *sheet_of(DEAL)[:2]], sheet_of(DEAL)[2:]


def by_player(deal, seats=SEATS):
    return [",".join(dict(trick.plays())[seat].code for seat in seats) for trick in deal.record.tricks]


def numbered(rows, mark):
    return [f"{number}{mark}{row}" for number, row in enumerate(rows, start=1)]


def refusal(whist, lines):
    return whist("referee", "-", "--json", lines=lines, status=2).stderr


@given(st.integers(0, 10**6), st.permutations(SEATS), st.sampled_from([",", ";", "\t", ": "]))
def test_rows_under_a_header_are_the_same_tricks_in_any_order_of_columns(seed, seats, mark):
    deal = random_deal(seed)
    header = "Trick," + ",".join(["ann", "Bob", "Cat", "Dan"][seat - 1] for seat in seats)
    lines = [NAMES, header, *sheet_of(deal)[:2], *numbered(by_player(deal, seats), mark)]
    assert parse_sheet(lines, "sheet").ledger.hands == parse_sheet([NAMES, *sheet_of(deal)], "sheet").ledger.hands


def test_a_header_names_the_players_and_a_bare_rank_is_of_the_leaders_suit(whist):
    (hand,) = refereed(whist, ["Trick,Ann,Bob,Cat,Dan", "7h", "1,A,K of spades,x,♠5", "2,2c,3,4,2h"])
    assert (hand["players"], hand["winners"]) == (["Ann", "Bob", "Cat", "Dan"], [1, 4])


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["Trick,Ann,Bob,Cat,Don", "7h", "1,3S,KS,2S,5S"], "must name each of Ann, Bob, Cat and Dan"),
        (["Trick,Ann,Bob,Cat,Dan,Winner", "7h", "1,3S,KS,2S,5S,Cat"], "give trick 1 to Bob"),
        (["Trick,Ann,Bob,Cat,Dan", "7h", "2,3S,KS,2S,5S"], "trick 1 is next"),
        (["Trick,Ann,Bob,Cat,Dan", "7h", "3S,KS,2S,5S"], "under `Trick`"),
        (["Trick,Ann,Bob,Cat,Dan", "7h", "1,,KS,2S,5S"], "a card for each of the four"),
        (["Trick,Ann,Bob,Cat,Dan", "7h", "1,3D,KS,2C,5S"], "depends on who led"),
    ],
)
def test_a_row_that_does_not_fit_its_header_is_refused(whist, lines, cause):
    assert cause in refusal(whist, [NAMES, *lines])


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("after", [[], ["turn 2S"]])
def test_columns_by_player_with_no_header_are_refused_with_the_header_to_add(whist, seed, after):
    deal = random_deal(seed)
    assert "`Trick,Ann,Bob,Cat,Dan`" in refusal(whist, [NAMES, *sheet_of(deal)[:2], *by_player(deal), *after])


def test_typed_by_player_the_table_is_told_when_the_hand_ends(table):
    assert "`Trick,Ann,Bob,Cat,Dan`" in table("dealer 1", f"trump {DEAL.record.trump.word}", *by_player(DEAL))


def test_rows_that_count_past_four_are_numbered_by_trick(whist):
    assert refereed(whist, START + numbered(TRICKS, ": ")) == refereed(whist, START + TRICKS)


def test_a_few_rows_that_may_be_numbered_by_trick_are_refused(whist):
    assert "look like trick numbers" in refusal(whist, [*START, *numbered(TRICKS[:3], ": "), "claim Ann"])


def test_once_the_numbers_are_in_doubt_no_more_rows_are_taken_as_leads_out_of_turn(whist):
    whist("referee", lines=["7h", "1: ks 2 5 3", "2: as 4 6 7", "3: qs 8 9 t", "4: kd 2 3 4"])
    assert json.loads(whist("referee", "--resume", "--json").stdout)["hands"][0]["winners"] == [1]


def test_a_number_is_a_seat_alone_or_out_of_step_or_under_the_stored_header(whist):
    rows = ["7h", "1: 2s a 3 4", "2: 2c 3 a 4"]
    assert refereed(whist, rows[:2])[0]["winners"] == [2]
    assert refereed(whist, [*rows, "4: 2d 3 a 4", "2: kd 5 6 7"])[0]["winners"] == [2, 4, 2, 2]
    assert refereed(whist, ["# whist sheet format 1", *rows])[0]["winners"] == [2, 4]
