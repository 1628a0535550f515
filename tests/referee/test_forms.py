"""Sheets as scorers write them."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import NAMES, SAMPLES, random_deal, sheet_of, write
from whist_cli.formats.sheet import parse_sheet
from whist_cli.referee.sheet import sheet_text
from whist_cli.rules.errors import WhistError

SIDES = "Ann & Cat v Bob & Dan"
FOUR = ("Ann", "Bob", "Cat", "Dan")
WHOLE = sheet_of(random_deal(4))
WON = random_deal(4).record.won.dashed()


def read(text):
    sheet = parse_sheet(text.split("\n"), "sheet")
    stored = parse_sheet(sheet_text(sheet.lines).split("\n"), "stored").ledger
    assert (stored.hands, stored.drive) == (sheet.ledger.hands, sheet.ledger.drive)
    return sheet.ledger


def tricks(text):
    return [hand.won for hand in read(text).hands]


@pytest.mark.parametrize(
    "text",
    [
        f"Whist, 3 March 2026\n{SIDES}\n1. 8-5\n2. 6-7\n# Ann's turn to host",
        f"{SIDES}\nHearts 8 5\n6/7\nTotal 14 12",
        f"{SIDES}\n#1 Hearts 8:5\n#2 Clubs 6:7 // close",
        f"{SIDES}\n- Us 8 Them 5\n- them 7, us 6",
        f"{SIDES}\nGame 1\nAnn & Cat won 8-5\n7-6 to Bob & Dan",
        f"{NAMES}\nBob & Dan v Ann & Cat\n5-8, 7-6",
        "Ann & Cat 8, Bob & Dan 5\nBob and Dan 7 - 6 Ann and Cat",
        "Ann & Cat 8\nBob & Dan 5\nAnn & Cat 6\nBob & Dan 7",
        f"{NAMES}\nHand 1\nAnn 8\nBob 5\nCat 8\nDan 5\nHand 2\nAnn 6\nBob 7",
        "North: Ann\nEast: Bob\nSouth: Cat\nWest: Dan\nNS 8 EW 5\nNS 6 EW 7",
        "Ann/Cat: 8 6 = 14\nBob/Dan: 5 7 = 12",
        "Ann 8 6 14\nBob 5 7 12\nCat 8 6 (total 14)\nDan 5 7 12",
        "Ann 8 6\nBob 5 7\nCat 8 6\nDan 5 7",
        "| Hand | Ann & Cat | Bob & Dan |\n|---|---|---|\n| 1 | 8 | 5 |\n| 2 | 6 | **7** |\n| Total | 14 | 12 |",
        "Hand\tAnn\tBob\tCat\tDan\n1\t8\t5\t8\t5\n2\t6\t7\t6\t7",
        "Player 1,Player 2,Team 1 tricks,Player 3,Player 4,Team 2 tricks\nAnn,Cat,8,Bob,Dan,5\nAnn,Cat,6,Bob,Dan,7",
    ],
)
def test_two_hands_however_they_are_written(text):
    assert [(hand.setting.names, hand.won) for hand in read(text).hands] == [(FOUR, (8, 5)), (FOUR, (6, 7))]


@pytest.mark.parametrize(
    "text",
    [
        "Hearts are trumps\nAnn KS, Bob 2S, Cat 5S, Dan 3H - Dan wins\nDan 4C, Ann AC, Bob 2C, Cat 3C",
        f"{NAMES}\ntrump hearts\nAnn leads\nKS 2S 5S 3H (Dan)\n4C AC 2C 3C\nWon by Ann",
        f"{NAMES}\ndealer Dan\n7h\n#1 ks 2 5 3h\nTrick 2: Ann wins.",
        "Trumps,Hearts\nTrick,Leader,Ann,Bob,Cat,Dan,Winner\n1,Ann,KS,2S,5S,3H,Dan\n2,Dan,AC,2C,3C,4C,Ann",
    ],
)
def test_tricks_may_have_names_and_a_winner(text):
    (hand,) = read(text).hands
    assert (hand.setting.names, [trick.winner for trick in hand.tricks]) == (FOUR, [4, 1])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{NAMES}\nAnn 8\nBob 5", "Put `Hand 1` above"),
        (f"{NAMES}\nAnn 8\nCat 8", "one hand or two"),
        (f"{NAMES}\nAnn & Cat 8\nBob & Dan 5\nAnn & Cat 8\nBob & Dan 6", "does not add up to 13"),
        (f"{NAMES}\nAnn 2\nBob 1\nAnn 3", "If these are points"),
        (f"{SIDES}\n8-5\n6-7\nTotal 15 12", "come to 14-12"),
        (f"{SIDES}\n8-5\nBob & Dan win", "another winner"),
        (f"{SIDES}\n8-5\nAnne 8", "`Anne`. It is no player"),
        (f"{SIDES}\nBob 8-5", "`Bob 8` or `Bob 5`"),
        (f"{SIDES}\n8-5 (void, misdeal)", ":2: Not understood: `void, misdeal`"),
        (f"{SIDES}\n8-5\nscratch that", ":3: Not understood: `scratch that`"),
        (f"{SIDES}\n8-5\nin the last we got eight, I think", ":3: Not understood"),
        (f"{SIDES}\n8-5\nmisdel", "Did you mean `misdeal`"),
        (f"{SIDES}\n8-5\nAnn & Cath 8, Bob & Dan 5", "Cath is new"),
        (f"{NAMES}\n8-5\nplayers Ann, Cat, Bob, Ed\n7-6", "begin the sheet with `drive`"),
        (f"{NAMES}\n7h\nKS 2S 5S 3H (Bob)", "give trick 1 to Ann"),
        ("Round 1\nTable 1: A & Mary 8, C & D 5\nTable 2: E & Mary 6, G & H 7", "Mary has played in round 1"),
        ("Hearts 8\nClubs 6", ":1: Not understood: `Hearts 8`"),
        ("Ann 8\nBob 5", "one hand or two"),
        (f"{SIDES}\n8-5\n~~7-6~~", ":3: Not understood"),
        (f"{SIDES}\n8-5 honours to us", "Not understood: `honours to us`"),
        ("Win & Jo v May & June\n8-5", ":1: Not understood"),
        ("Whist 8/5", ":1: Not understood"),
        ("A fine evening\nand a good supper", "No line here is a result"),
        ("\n".join([*WHOLE, "13-0"]), f"The cards give {WON}"),
        ("8-5\nlast", "No trick has been finished"),
    ],
)
def test_a_doubtful_line_is_refused_with_its_cause(whist, text, cause):
    refusal = whist("referee", write("sheet.txt", text), "--json", status=2).stderr
    assert cause in " ".join(refusal.split())


@pytest.mark.parametrize("again", [WON, f"tricks {WON}", f"Hand 1: {WON}"])
def test_the_totals_after_thirteen_tricks_count_once(again):
    assert len(tricks("\n".join([*WHOLE, again, "13-0"]))) == 2
    assert len(tricks("\n".join([*WHOLE, f"Hand 2: {WON}"]))) == 2
    assert len(tricks(sheet_text([*WHOLE, f"tricks {WON}"]))) == 2


def test_a_full_stop_makes_no_other_person():
    ledger = read("drive\nplayers A, B, C, Mum.\n8-5\nplayers Mum., B, C, D\n8-5\nplayers A, B, C, Mum\n8-5")
    assert {name for hand in ledger.hands for name in hand.setting.names} == {"A", "B", "C", "D", "Mum"}


def test_its_own_table_reads_back_after_rows_are_sorted_deleted_or_renamed():
    head, *rows = (SAMPLES / "hands-1.csv").read_text("utf-8-sig").splitlines()
    whole = tricks("\n".join([head, *rows]))
    assert tricks("\n".join([head, *sorted(rows, key=lambda row: row[::-1])])) == whole
    for place in range(len(rows)):
        assert tricks("\n".join([head, *rows[:place], *rows[place + 1 :]])) == whole[:place] + whole[place + 1 :]
    renamed = read("\n".join([head, *(row.replace("Cat", "Kate") for row in rows)]))
    assert renamed.hands[0].setting.names[2] == "Kate"


def test_at_a_terminal_a_line_that_may_be_the_same_hand_is_asked_about(typed_at_table):
    assert typed_at_table("Ann 8", "Bob 5", "", "Cat 8", "Dan 5") == [(8, 5)]
    assert typed_at_table("Ann 8", "Bob 5", "another") == [(8, 5), (8, 5)]


words = "Ann|Bob|Cat & Ed|Us|them|v|won|8|5|13|8-5|20|KS|2s|hearts|round|table|Hand|trick|total|=|,|:|#1|\t|card|dealer"


@given(st.lists(st.lists(st.sampled_from(words.split("|")), max_size=7).map(" ".join), max_size=6))
def test_any_lines_are_read_or_refused_and_what_is_stored_reads_the_same(lines):
    with suppress(WhistError):
        read("\n".join(lines))
