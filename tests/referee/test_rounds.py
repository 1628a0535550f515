"""A drive, from the door to the prizes."""

import json
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from tests.helpers import NAMES, typed_in, write
from whist_cli.formats.sheet import parse_sheet
from whist_cli.referee.drive import seating
from whist_cli.referee.report.standings import standings
from whist_cli.referee.sheet import Sheet, sheet_text
from whist_cli.rules.errors import WhistError

NINE = "entrants Ann, Bob, Cat, Dan, Ed, Flo, Gus, Hal, Ivy"
EIGHT = NINE.removesuffix(", Ivy")


def answer(whist, *lines):
    return whist("referee", lines=lines).flat.rsplit(f"> {lines[-1]}", 1)[1]


def test_a_round_says_who_is_still_to_report_and_queries_a_second_result(whist):
    assert "Still to report in round 1: table 1." in answer(whist, NINE, "round", "table 2 8-5")
    assert "has reported in this round" in answer(whist, NINE, "round", "table 2 8-5", "table 2 7-6")
    assert "Say which table" in answer(whist, NINE, "round", "table 2 8-5", "7-6")
    assert "every result comes first" in answer(whist, NINE, "movement winners", "round", "table 2 8-5", "round")
    assert [hand.won for hand in typed_in([NINE, "round", "table 2 8-5", "table 2 7-6 anyway"]).ledger.hands] == [
        (7, 6)
    ]


def test_hands_have_their_round_table_and_trumps_and_unequal_hands_rank_by_the_average(whist):
    lines = [NINE, "round", "table 2 8-5", "table 1 3-10", "round", "table 1 7-6", "table 2 6-7"]
    found = json.loads(whist("referee", "-", "--json", lines=lines).stdout)
    places = [(hand["round"], hand["table"], hand["trump"]) for hand in found["hands"]]
    assert places == [(1, 2, "H"), (1, 1, "H"), (2, 1, "C"), (2, 2, "C")]
    averages = [person["tricks"] / person["hands"] for person in found["standings"]]
    assert averages == sorted(averages, reverse=True)


def test_the_seats_are_stored_by_name_and_one_undo_takes_back_a_round(monkeypatch):
    sheet = typed_in(
        [
            NINE,
            "round",
            "swap Ann and Bob",
            "table 1 8-5",
            "entrants Jo",
            "fix name Ed to Ted",
            "fix name Ted to Ed",
            "round",
        ]
    )
    monkeypatch.setattr(seating, "fixed", None)
    stored = parse_sheet(sheet_text(sheet.lines).splitlines(), "stored")
    assert (stored.ledger.hands, stored.ledger.drive) == (sheet.ledger.hands, sheet.ledger.drive)
    assert "Jo" not in stored.ledger.drive.byes
    stored.enter("undo")
    assert stored.ledger.coming.round == 1


CARDS = ["card A 8 3", "card B 8 10", "card C 5 3", "card D 5 10"]


def test_score_cards_are_ranked_and_give_the_prizes_with_ties(whist):
    assert [each.tricks for each in standings([typed_in(CARDS).ledger])] == [18, 15, 11, 8]
    prizes = answer(whist, *CARDS, "prizes")
    assert "Third A, with 11 tricks Booby C, with 8 tricks First half A and B (tied), with 8 tricks" in prizes
    assert "does not add up" not in prizes


def test_the_card_that_does_not_add_up_is_found(whist):
    assert "Round 2 does not add up: D should have 10, not 9." in answer(whist, *CARDS[:3], "card D 5 9", "prizes")
    assert "adds up to 15, but its total says 16" in answer(whist, "card D 5 10 = 16")
    one, two, three, four = typed_in([EIGHT, "round"]).ledger.drive.seats[1]
    cards = [f"card {one} 8", f"card {two} 5", f"card {three} 8", f"card {four} 8"]
    assert f"{four}'s card says 8, but the others at that table make it 5" in answer(
        whist, EIGHT, "round", *cards, "score"
    )


@pytest.mark.parametrize(("last", "status"), [("Total,26,26", 0), ("Total,26,25", 2), ("Ed,#REF!,7", 2)])
def test_a_row_under_score_cards_is_checked(whist, last, status):
    text = f"Name,R1,R2\nAnn,8,3\nBob,8,10\nCat,5,3\nDan,5,10\n{last}"
    assert bool(whist("referee", write("cards.csv", text), "--json", status=status).stdout) == (not status)


def test_blank_cards_have_the_seats_to_come_and_a_table_of_them_reads_back(whist):
    whist("referee", lines=[NINE, "cards cards.txt", "cards cards.csv"])
    first = Path("cards.txt").read_text("utf-8").split("Score card: ")[1]
    assert Counter(row.split()[3] for row in first.splitlines()[2:11]) == Counter(
        ["sits", *NINE.replace(",", "").split()[2:]]
    )
    head, *rows = Path("cards.csv").read_text("utf-8-sig").splitlines()
    filled = [row.replace(",", f",{tricks}", 1) for row, tricks in zip(rows, [8, 8, 5, 5, 7, 7, 6, 6], strict=False)]
    found = json.loads(whist("referee", write("filled.csv", "\n".join([head, *filled])), "--json").stdout)
    assert [person["tricks"] for person in found["standings"]] == [8, 8, 7, 7, 6, 6, 5, 5]


def test_two_tables_in_a_round_make_a_drive_and_it_exports_with_its_rounds(whist):
    lines = ["round 1", "Table 1: A & B 11, C & D 2", "Table 2: E & F 6, G & H 7", "export night.csv"]
    whist("referee", lines=lines)
    hands = json.loads(whist("referee", "night.csv", "--json").stdout)["hands"]
    assert [(hand["round"], hand["table"], hand["score"]) for hand in hands] == [(1, 1, [11, 2]), (1, 2, [6, 7])]


def test_a_hand_is_deleted_or_given_other_players_and_two_may_swap_seats(hands):
    assert hands("8-5", "7-6", "4-9", "delete hand 2", "7-6", key="score") == [[2, 0], [2, 3], [3, 3]]
    assert hands("8-5", "7-6", "delete hand 2", "7-6", key="dealer") == [1, 2]
    assert [
        names[1] for names in hands("8-5", "7-6", "7-6", "fix hand 2 players Ann, Ed, Cat, Dan", key="players")
    ] == ["Bob", "Ed", "Bob"]
    assert [names[1] for names in hands("8-5", "swap Bob and Cat", "7-6", key="players")] == ["Bob", "Cat"]


def test_earlier_hands_keep_their_people_through_a_swap_and_respellings():
    lines = [
        NAMES,
        "8-5",
        "swap Bob and Cat",
        "7-6",
        "fix name Ann to X",
        "fix name Bob to Ann",
        "6-7",
        "fix hand 1 tricks 7-6",
    ]
    tricks = {person.name: person.tricks for person in standings([typed_in(lines).ledger])}
    assert tricks == {"X": 20, "Ann": 19, "Cat": 20, "Dan": 19}


drive_lines = st.sampled_from(
    [
        *(NINE, "entrants Jo", "movement winners", "round", "round 1", "table 1", "table 1 8-5", "table 2 6-7 anyway"),
        *("table 2 Ann, Ed, Bob, Flo", "Ann & Ed 8, Bob & Cat 5", "Ann 8", "11-2", "7h", "misdeal", "drive", NAMES),
        *("undo", "delete hand 1", "fix hand 1 players Ed, Bob, Cat, Dan", "swap Ann and Bob", "fix name Ann to Zed"),
    ]
)


@example(["11-2", "Ann & Ed 8, Bob & Cat 5", "drive", "delete hand 1", "Ann 8", "delete hand 2"])
@given(st.lists(drive_lines, min_size=10, max_size=30))
def test_what_a_drive_stores_reads_back_the_same(typed):
    sheet, stored = Sheet(), []
    for line in typed:
        with suppress(WhistError):
            stored += sheet.enter(line).lines
    again = parse_sheet(sheet_text(stored).splitlines(), "stored").ledger
    assert (again.hands, again.drive, again.coming) == (sheet.ledger.hands, sheet.ledger.drive, sheet.ledger.coming)
