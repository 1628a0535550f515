"""Every word of a person's file is used, or is a comment, a note or a title."""

import json

import pytest

from tests.helpers import NAMES, refereed, sitting, write
from whist_cli.formats.sheet import SheetFile, parse_sheet
from whist_cli.modes.referee.settling import Settling

SIDES = "Ann & Cat v Bob & Dan"


def hands_in(text):
    return parse_sheet(text.split("\n"), "sheet").ledger.hands


def stops_at(text):
    return sorted(SheetFile("sheet", text.split("\n")).reading.faults)


@pytest.mark.parametrize(
    "text",
    [
        f"{SIDES}\n9-4 for Bob and Dan",
        f"{SIDES}\nAnn & Cat lost 9-4",
        f"{SIDES}\nBob & Dan beat Ann & Cat by 9 tricks to 4",
        f"{SIDES}\n\uff14-\uff19",
        "They  We\n9  4",
        "# Them  Us\n1  9  4",
        "E/W 9, N/S 4",
        f"{SIDES}\nE/W,N/S\nAnn & Cat,Bob & Dan\n4,9",
        "Mum & Dad v me & Nan\nus 9, them 4",
        "Bob & Dan (E/W) v Ann & Cat (N/S)\n9-4",
        f"{SIDES}\nHand,Winner,Tricks,Points\n1,Bob & Dan,9,3",
        f"{NAMES}\nAnn,Bob,Cat,Dan\n3,4,1,5",
        "Mr West & Mrs West v Mr North & Mrs North\nWest  North\n4  9",
        SIDES + "".join(f"\nTrick {number}: {'Them' if number > 4 else 'Us'}" for number in range(1, 14)),
        SIDES + "".join(f"\nTrick {number}: {'Dan' if number > 4 else 'Cat'}" for number in range(1, 14)),
    ],
)
def test_the_tricks_go_to_the_side_that_the_sheet_gives_them_to(text):
    assert [hand.won for hand in hands_in(text)] == [(4, 9)]


def test_a_new_header_may_turn_the_sides_round():
    assert [hand.won for hand in hands_in("Us  Them\n7  6\nThem  Us\n7  6")] == [(7, 6), (6, 7)]


@pytest.mark.parametrize(
    "text",
    [
        ",1,2\nTrumps,Hearts,Clubs\nDealer,Bob,Cat\nAnn & Cat,8,6\nBob & Dan,5,7",
        "Dealer,Trumps,Ann & Cat,Bob & Dan\nBob,H,8,5\nCat,C,6,7",
        f"{SIDES}\nHand 1 - Bob deals - Hearts - 8-5\nHand 2, trumps: C\n6-7",
    ],
)
def test_trumps_and_dealers_may_be_in_a_row_or_a_column(text):
    assert [(hand.trump.letter, hand.setting.dealer) for hand in hands_in(text)] == [("H", 2), ("C", 3)]


@pytest.mark.parametrize("header", ["Ann,Bob,Cat,Dan", "N E S W", "| North | East | South | West |"])
def test_a_trick_with_no_digit_in_it_keeps_to_its_columns(header):
    row = "|AS|KS|QS|JS|" if "|" in header else "AS,KS,QS,JS" if "," in header else "AS KS QS JS"
    assert hands_in(f"trump hearts\n{header}\n{row}")[0].tricks[0].winner == 1


def test_a_side_with_no_players_keeps_its_own_name(whist):
    output = whist("referee", write("sheet", "Hand,Owls,Larks\n1,11,2")).flat
    assert "Game 1: Owls against Larks. Won by Owls." in output


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        (f"{SIDES}\n8-5 (was 7-6)", [2]),
        (f"{SIDES}\n9-4 not played\ntea\n7-6\nlosers wash up", [2, 3, 5]),
        (f"{SIDES}\n#7-6", [2]),
        (f"{SIDES}\n4-9 for Bob and Dan", [2]),
        (f"{SIDES}\nsupper\n8-5\nTotal 9-5", [2, 4]),
        (f"{SIDES}\n1. 8-5\n1. 7-6", [3]),
        (f"{SIDES}\n8-5\nHearts\n7-6\nClubs", [5]),
        ("Them first\n8-5", [1]),
        ("Ann is out\nAnn & Cat 8, Bob & Dan 5", [1]),
        ("Bob & Dan\nAnn & Cat\n8-5", [1, 2]),
        ("Left (£),Right (£)\n8,5", [1]),
        ("Hand,Us,Them\n1,8,5\n2,2,", [3]),
        ("Hand,Us,Them\n1,8,5,tea", [2]),
        ("Name,R1\nAl,8\nBo,8\nCy,5\nDi,5\nAl,7", [6]),
        ("turn 7H\n3: KS", [2]),
        ("turn 7H\nK", [2]),
        ("tricks 7-6\nrevoke 2\nturn 7H", [3]),
    ],
)
def test_the_reading_stops_at_every_unclear_line(text, lines):
    assert stops_at(text) == lines


@pytest.mark.parametrize("date", ["08-May", "8/5/26", "2026-08-05", "08:05", "46150"])
@pytest.mark.parametrize("text", ["{}\n7-6", "7-6\n{}", "Hand,Score\n1,{}"])
def test_a_score_that_a_spreadsheet_made_a_date_is_named(whist, text, date):
    result = whist("referee", write("sheet.csv", text.format(date)), "--json", status=2)
    assert (result.stdout, "spreadsheet" in result.stderr) == ("", True)


def test_one_message_lists_every_line_and_no_results_are_given(whist):
    result = whist("referee", write("sheet", f"{SIDES}\n8-5 (was 7-6)\ntea\n7-6"), status=2)
    assert result.stdout == ""
    assert result.stderr.splitlines() == [
        "sheet:2: Not understood: `was 7-6`. Put `# ` before a remark.",
        "sheet:3: Not understood: `tea`. Put `# ` before a remark.",
    ]


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_the_receipt_says_what_was_read(whist, options):
    text = 'Club night\nHand,Ann & Cat,Bob & Dan,Notes\n1,8,5,"two\nlines"\n2,6,7,\n3,,,\nTotal,14,12,'
    assert whist("referee", write("sheet", text), *options).stderr.splitlines() == [
        "sheet:1: Left as a title: `Club night`.",
        "sheet:2: Columns: Hand; Ann & Cat, Bob & Dan (tricks); Notes (left as notes).",
        "sheet: Read 2 hands. Ann & Cat played Bob & Dan. The totals agree, at line 7. There is no result at line 6.",
    ]


def settled(home, text, *replies):
    file = SheetFile("sheet", text.split("\n"))
    mode = Settling(sitting(home, interactive=True), file)
    list(mode.start())
    for reply in replies:
        assert not mode.done
        list(mode.handle(reply))
    assert mode.done
    return [hand.won for hand in file.sheet.ledger.hands]


def test_a_person_may_leave_a_line_out_read_part_of_it_or_type_it_again(home):
    assert settled(home, f"{SIDES}\ntea\n8-5 (close)\n8-6", "1", "2", "8-7", "7-6") == [(8, 5), (7, 6)]


def test_a_person_says_which_reading_is_meant(home):
    assert settled(home, f"{NAMES}\nAnn 8\nBob 5", "1") == [(8, 5)]
    assert settled(home, f"{NAMES}\nAnn 8\nBob 5", "2") == [(8, 5), (8, 5)]


def test_a_board_with_a_fault_gives_no_results_unless_the_others_are_picked(whist, home):
    board = '[Deal "N:AKQJ.T98.765.432 T98.765.432.AKQJ 765432.432.AKQJ. .AKQJ.T98.T98765"]\n[Declarer "W"]\n'
    text = f'{board}[Contract "2Z"]\n\n{board}[Contract "Pass"]\n[Result "0"]\n\n{board}[Contract "2H"]\n[Result "9"]'
    assert whist("referee", write("a.pbn", text), "--json", status=2).stderr.startswith("a.pbn:3:")
    assert [
        hand["tricks"] for hand in json.loads(whist("referee", "a.pbn", "--board", 3, "--json").stdout)["hands"]
    ] == [[4, 9]]
    assert settled(home, text, "1") == [(4, 9)]


def test_two_copies_of_one_evening_are_not_counted_twice(whist):
    evening = [SIDES, "8-5", "6-7", "7-6", "4-9"]
    early, late, other = (
        write(name, "\n".join(lines))
        for name, lines in [("a", evening[:4]), ("b", evening), ("c", [*evening[:2], "5-8"])]
    )
    assert "count twice" in whist("referee", early, late, status=2).stderr
    assert len(json.loads(whist("referee", late, other, "--json").stdout)["hands"]) == 6


def test_lines_typed_after_a_file_that_has_changed_are_named_in_json_too(whist):
    whist("referee", write("night", "8-5\n"), "--resume", lines=["6-7"])
    assert "has changed" in whist("referee", write("night", "9-4\n"), "--resume", "--json").stderr


def test_cards_cannot_follow_a_missed_trick_until_trumps_are_given(whist):
    assert "trumps are not given" in whist("referee", "-", lines=["missed 1", "KS 2S 5S 3H"], status=2).stderr
    assert refereed(whist, ["missed 1", "fix trump hearts", "KS 2S 5S 3H"])[0]["winners"] == [1, 4]
