"""A drive of a set length, at which the players call out their totals."""

import pytest

from tests.helpers import said, typed_in
from whist_cli.formats.sheet import parse_sheet
from whist_cli.referee.report.standings import standings
from whist_cli.rules.errors import WhistError
from whist_cli.words.errors import message

FOUR = ["total A 30", "total B 28", "total C 24", "total D 22"]
FIVE = "entrants A, B, C, D, E"


def marks(*lines):
    return {each.name: (each.tricks, each.hands) for each in standings([typed_in(lines).ledger])}


@pytest.mark.parametrize("length", [["rounds 4"], []])
def test_a_total_stands_for_all_the_rounds(length):
    assert marks(*length, *FOUR) == {"A": (30, 4), "B": (28, 4), "C": (24, 4), "D": (22, 4)}


def test_a_total_leaves_out_the_rounds_that_its_player_sat_out():
    lines = FIVE, "rounds 2", "round", "round"  # A sits out, and then B
    found = marks(*lines, "total A 9", "total C 15")
    assert (found["A"], found["C"]) == ((9, 1), (15, 2))
    assert marks("rounds 24", "total A 140 in 21 hands") == {"A": (140, 21)}


def test_a_total_fills_in_for_the_rounds_that_no_table_reported():
    assert marks("entrants A, B, C, D", "rounds 3", "round", "A 8", "total A 20")["A"] == (20, 3)


@pytest.mark.parametrize("known", [["card A 8 7"], ["drive", "A & B 8, C & D 5", "A & C 7, B & D 6"]])
def test_a_total_is_checked_against_the_hands_and_counts_once(known):
    assert marks(*known, "total A 15")["A"] == (15, 2)
    with pytest.raises(WhistError):
        marks(*known, "total A 16")


@pytest.mark.parametrize(
    "lines",
    [
        ["rounds 2", "total A 27"],
        ["total A 27", "total A 28"],
        ["8-5", "total A 8"],
        ["rounds 1", "card A 8 7"],
        ["card A 8 7", "rounds 1"],
        [FIVE, "rounds 1", "round", "round"],
    ],
)
def test_what_cannot_be_is_refused(lines):
    typed_in(lines[:-1])
    with pytest.raises(WhistError):
        typed_in(lines)


def test_the_last_total_shows_whether_they_add_up(whist):
    lines = ["entrants A, B, C, D", "rounds 4", *FOUR]
    assert "They add up" in whist("referee", lines=lines).flat
    assert "they make 107, which is 3 too many" in whist("referee", lines=[*lines, "total D 25 anyway"]).flat


def test_byes_that_nobody_recorded_do_not_spoil_the_sum(whist):
    said = whist("referee", lines=[FIVE, "rounds 5", *FOUR, "total E 26"]).flat
    assert "1 sat out each round" in said
    assert "do not add up" not in said


def test_the_length_sets_the_halves(whist):
    cards = ["card A 8 3 9", "card B 8 10 4", "card C 5 3 4", "card D 5 10 9"]
    assert "Second half A and D (tied), with 9" in whist("referee", lines=[*cards, "prizes"]).flat
    said = whist("referee", lines=["rounds 6", *cards, "prizes"]).flat.split("> prizes")[1]
    assert "First half D, with 24 tricks" in said
    assert "Second half" not in said


@pytest.mark.parametrize(
    "text",
    [
        "Name,Total\nAnn,30\nBob,28\nCat,24\nDan,22\nTotal,104",
        "Harvest drive\nPlace;Player;Tricks\n1;Ann;30\n2;Bob;28\n3;Cat;24\n4;Dan;22",
        "Name,Total,Hands\nAnn,30,4\nBob,28,4\nCat,24,4\nDan,22,4",
        "1. Ann - 30\n2. Bob - 28\n3. Cat - 24\n4. Dan - 22",
        "LADIES\nAnn 30\nCat 24\n\nGents:\nBob 28\nDan 22",
        "ladies Ann, Cat\ngentlemen Bob, Dan\nrounds 4\ntotal Ann 30\ntotal Bob 28\ntotal Cat 24\ntotal Dan 22",
    ],
)
def test_a_list_of_totals_is_a_drive(text):
    found = standings([parse_sheet(text.splitlines(), "").ledger])
    assert [(each.name, each.tricks, each.hands) for each in found] == [
        ("Ann", 30, 4),
        ("Bob", 28, 4),
        ("Cat", 24, 4),
        ("Dan", 22, 4),
    ]


@pytest.mark.parametrize(
    "text",
    ["Ann 30\nBob 22", "Ann 30\nBob 28\nCat 24\nDan 21", "Ladies\n8-5", "Name,Total\nAnn,30\nAnn,28\nB,24\nC,22"],
)
def test_numbers_that_may_be_anything_are_not_taken_for_totals(text):
    with pytest.raises(WhistError):
        parse_sheet(text.splitlines(), "")


@pytest.mark.parametrize(
    "top", ["Ladies Night, Village Hall", "Ladies: Ann, Cat\nGents: Bob, Dan", "Ladies v Gentlemen"]
)
def test_ladies_may_still_be_a_title_or_a_side(top):
    ledger = parse_sheet([*top.splitlines(), "8-5"], "").ledger
    assert (ledger.coming.drive, [hand.won for hand in ledger.hands]) == (False, [(8, 5)])


def test_a_name_and_a_large_number_is_pointed_to_total():
    with pytest.raises(WhistError) as refusal:
        marks("entrants Ann, Bob, Cat, Dan, Eve", "Eve 75")
    assert "`total Eve 75`" in said(message(refusal.value))
