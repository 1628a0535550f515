import json
from contextlib import suppress
from itertools import count, islice
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import NAMES, card, random_deal, refereed, said, sheet_of, write
from whist_cli.formats.pbn.boards import played_hand, whole_deal
from whist_cli.formats.pbn.reading import LARGEST_PBN, Board, read_boards
from whist_cli.formats.pbn.writing import pbn_text
from whist_cli.formats.set_deals import board_as_scenario
from whist_cli.game.played_hand import PlayedHand
from whist_cli.rules.cards import Suit
from whist_cli.rules.errors import WhistError
from whist_cli.words.errors import message

DEAL = "N:AKQJ.T98.765.432 T98.765.432.AKQJ 765432.432.AKQJ. .AKQJ.T98.T98765"
# West ruffs the first trick and leads to the second, whose row still starts with North's card.
BOARD = f"""[Event "Club night"]
[Dealer "E"]
[Deal "{DEAL}"]
[Declarer "W"]
[Contract "4HX"]
[Play "N"]
SA S8 S2 HJ
H8 H5 H2 HA
- - - C5
*
"""
PLAYED = ["AS", "8S", "2S", "JH", "AH", "8H", "5H", "2H", "5C"]


@pytest.fixture
def deals(whist):
    return lambda text, *options: json.loads(whist("show", write("a.PBN", text), "--json", *options).stdout)["deals"]


def test_a_board_in_whists_terms(deals):
    (deal,) = deals(BOARD)
    assert (deal["dealer"], deal["trump"], deal["played"]) == (4, "H", PLAYED)
    assert deal["hands"]["4"][:5] == ["AH", "KH", "QH", "JH", "TD"]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff% PBN 2.1\r\n" + BOARD.replace("\n", " \r\n") + "\x1a",
        BOARD.lower(),
        BOARD.replace("]\n[", "] ["),
        BOARD.replace('"Club night"', '"Caf\xe9 \\"{;\\""').encode("latin-1"),
        BOARD.replace('"W"', "\u201cW\u201d"),
        BOARD.replace('[Declarer "W"]', '[Declarer\n"^W"]\n% [Contract "1S"]'),
        BOARD.replace("[Play", '{ a note\n\n[Deal "x"] }\n[Auction "E"]\n1H =1= AP\n[Play'),
        BOARD.replace("SA S8", "SA! $7 {good} S8 =1= ?? ; SK\n").replace("- - -", "-- -- --"),
        BOARD.replace("H8 H5 H2 HA", "HA H8 H5 H2"),
        BOARD.replace('[Declarer "W"]\n', "").replace("*\n", ""),
        BOARD + '[Contract "1S"]\n \n[Event "No deal here"]\n',
    ],
)
def test_other_ways_of_writing_it_read_the_same(deals, text):
    assert deals(text) == deals(BOARD)


def test_what_is_not_given_is_null_and_a_trump_can_be_chosen(whist, deals):
    text = f'[Dealer "S"]\n[Deal "{DEAL.rsplit(" ", 1)[0]} -"]\n\n[Deal "#"]\n[Contract "3NT"]\n'
    first, second = deals(text)
    assert (first["dealer"], first["trump"], first["hands"]["4"], first["played"]) == (None, None, None, [])
    assert (second["trump"], second["hands"]) == ("N", first["hands"])
    assert [deal["trump"] for deal in deals(text, "--trump", "spades", "--board", 1)] == ["S"]
    assert "Choose them" in whist("practice", "a.PBN", status=2).stderr
    assert "Spades are trumps" in whist("practice", "a.PBN", "--board", 2, "--trump", "s").flat
    assert "Choose from 1 to 2" in whist("show", "a.PBN", "--board", 3, status=2).stderr


@pytest.mark.parametrize(
    ("right", "wrong", "line", "cause"),
    [
        ("N:AKQJ", "N:AKQT", 3, "♠10 is dealt twice"),
        ("N:AKQJ", "N:AKQ", 3, "12, 13, 13 and 13 cards"),
        ('8765"]', "8765]", 3, "tag cannot be read"),
        ('"W"', '"Q"', 4, "not a seat"),
        ("4HX", "4Z", 5, "not a contract"),
        ("SA S8", "SA SK", 7, "column of East"),
        ("H8 H5", "SA H5", 8, "played twice"),
        ("H5", "H1", 8, "not a card"),
    ],
)
def test_a_faulty_board_is_named_with_its_line_and_the_others_load(whist, right, wrong, line, cause):
    write("a.pbn", BOARD.replace(right, wrong) + "\n" + BOARD)
    shown = whist("show", "a.pbn", "--json")
    assert shown.stderr.startswith(f"a.pbn:{line}: ")
    assert cause in shown.stderr
    assert [deal["played"] for deal in json.loads(shown.stdout)["deals"]] == [PLAYED]
    assert cause in whist("check", "a.pbn", status=2).stderr
    assert "Board 2" in whist("practice", "a.pbn", "--board", 2).output


def test_a_hand_that_is_given_is_reviewed_in_full_though_others_are_not(whist):
    two_hands = BOARD.replace(DEAL, " ".join([*DEAL.split()[:2], "-", "-"]))
    whole, part = (
        json.loads(whist("review", write("a.pbn", text), "--json").stdout)["hands"][0] for text in (BOARD, two_hands)
    )
    assert [play["verdict"] for play in part["plays"]] == [play["verdict"] for play in whole["plays"]]
    assert (len(part["plays"]), part["gaps"]) == (2, None)


def test_a_comment_that_is_never_closed_is_named(whist):
    shown = whist("show", write("a.pbn", f"{BOARD}\n{{ oops\n{BOARD}"))
    assert shown.stderr.startswith("a.pbn:12: A comment opens here")
    assert "Board 1" in shown.stdout


def test_a_file_over_the_limit_is_refused(whist):
    assert "limit" in whist("show", write("a.pbn", BOARD + "\n" * LARGEST_PBN), status=2).stderr


def test_practice_goes_on_from_a_position_but_starts_a_finished_board_again(whist):
    assert "Trick 3\n" in whist("practice", write("a.pbn", BOARD)).output
    assert "Trick 2" not in whist("practice", write("b.pbn", BOARD + '[Result "7"]')).output


def test_a_revoke_stops_the_play_for_the_tutor_and_is_found_by_the_referee(whist):
    write("a.pbn", BOARD.replace("H5", "^R D2"))
    assert "trick 2, where there is a revoke" in whist("check", "a.pbn").stderr
    assert json.loads(whist("referee", "a.pbn", "--json").stdout)["hands"][0]["revokes"] == [{"trick": 2, "seat": 2}]


def test_a_sheet_exported_as_pbn_is_refereed_to_the_same_results(whist):
    sheet = [NAMES, "honors on", *sheet_of(random_deal(1)), *sheet_of(random_deal(2))]
    whist("referee", lines=[*sheet, "export a.pbn"])
    assert json.loads(whist("referee", "a.pbn", "--json").stdout)["hands"] == refereed(whist, sheet)
    assert b'% EXPORT\r\n[Event "Whist"]\r\n' in Path("a.pbn").read_bytes()


def test_a_saved_position_and_a_saved_ending_open_as_they_were(whist, deals):
    for name in ("ace-and-queen", "grand-coup"):
        whist("practice", name, lines=["save-deal b.pbn anyway"])
        (saved,), (original,) = (json.loads(whist("show", each, "--json").stdout)["deals"] for each in ("b.pbn", name))
        assert saved == original


def test_a_pasted_deal_tag_works_as_a_deal_string_does(whist):
    text = f'trump: h\nhands: [Deal "{DEAL}"]\n'
    assert json.loads(whist("check", write("a.yaml", text), "--json").stdout)["filled"] == {}
    assert "Write `hands:`" in whist("check", write("b.yaml", text.replace("hands", "deal")), status=2).stderr
    assert "The hands are known" in whist("referee", lines=[f'deal [Deal "{DEAL}"] trump h']).flat


@given(st.integers(0, 10**6), st.integers(0, 52))
def test_what_is_written_reads_back(seed, played):
    deal = random_deal(seed, played)
    (board,) = read_boards(pbn_text([PlayedHand.of(deal)]).splitlines(), "a.pbn")
    assert played_hand(board, whole_deal(board)).deal == deal


def ours(theirs):
    return card(theirs.rank.abbr + theirs.suit.name[0])


def has_void(deal):
    return any(len({each.suit for each in hand}) < 4 for hand in deal.hands)


def test_endplay_reads_what_is_written():
    pbn = pytest.importorskip("endplay.parsers.pbn")
    seeds = islice((seed for seed in count() if has_void(random_deal(seed, 0))), 3)
    written = [random_deal(seed, played) for seed in seeds for played in (0, 6, 52)]
    text = pbn_text([PlayedHand.of(deal) for deal in written])
    for deal, board in zip(written, pbn.loads(text), strict=True):
        assert [set(map(ours, hand)) for _, hand in board.deal] == list(deal.hands)
        assert tuple(map(ours, board.play)) == deal.record.cards


PIECES = st.sampled_from([*'[]{}";%#*-^\\\n .:', "\n\n", "SA", "N", "13", '[Result "9"]', '[WhistTurnUp "HA"]', ""])


@given(st.lists(st.tuples(st.integers(0, len(BOARD)), st.integers(0, 4), PIECES), min_size=1, max_size=3))
def test_a_damaged_file_gives_boards_or_messages(damage):
    text = BOARD
    for place, cut, piece in damage:
        text = text[:place] + piece + text[place + cut :]
    with suppress(WhistError):
        for board in read_boards(text.split("\n"), "a.pbn"):
            if isinstance(board, Board) and isinstance(board.trump, Suit):
                deal = board_as_scenario(board).scenario.deal
                assert deal.rewound(0).play(*deal.record.cards) == deal
                assert len(frozenset().union(*deal.hands)) == 4 * deal.record.length


PLAIN = f'[Deal "{DEAL}"]\n[Declarer "W"]\n[Contract "2H"]\n'


def boards_in(text):
    return read_boards(text.splitlines(), "file.pbn")


@pytest.mark.parametrize("name", ["#", "?", "##x"])
def test_an_export_reads_back_with_a_declared_revoke_and_any_name(whist, name):
    lines = [f'players Ann, "{name}", Cat, Dan', *sheet_of(random_deal(4)), "revoke 2", "penalty take"]
    whist("referee", lines=[*lines, "export night.pbn"])
    assert json.loads(whist("referee", "night.pbn", "--json").stdout)["hands"] == refereed(whist, lines)


def test_an_escape_in_a_name_goes_no_further():
    (board,) = boards_in('[North "A\x1b[2Jnn"]\n' + PLAIN)
    assert "\x1b" not in board.names[0]


def test_the_result_of_a_board_still_in_play_is_not_final():
    assert boards_in(PLAIN + '[Result "1"]\n[Play "N"]\nSA ST S2 HJ\n- - - +')[0].result is None


def test_a_comment_that_is_never_closed_spoils_only_its_own_board():
    first, second = boards_in(f"{PLAIN}{{ a note\n\n{PLAIN}{{ another }}")
    assert "never closed" in said(message(first))
    assert second.trump is Suit.HEARTS


def test_suit_letters_in_a_deal_are_named_as_the_fault():
    with pytest.raises(WhistError) as refusal:
        boards_in('[Deal "N:SAKQJHT98D765C432 - - -"]')
    assert "no suit letters" in said(message(refusal.value))


def test_an_auction_gives_the_trumps_and_the_declarer():
    (board,) = boards_in(f'[Deal "{DEAL}"]\n[Auction "N"]\n1S 2C 2D Pass\n3D =1= AP')
    assert (board.trump, board.dealer) == (Suit.DIAMONDS, 3)


def test_an_endings_contract_is_the_suit_alone():
    (board,) = boards_in('[Deal "N:A... K... Q... J..."]\n[Declarer "W"]\n[Contract "H"]')
    assert '[Contract "H"]' in pbn_text([played_hand(board, whole_deal(board))])


def test_each_of_many_comments_that_are_never_closed_is_one_fault():
    *faults, board = boards_in("{\n\n" * 20_000 + PLAIN)
    assert (len(faults), board.trump) == (20_000, Suit.HEARTS)


@pytest.mark.parametrize(("result", "end", "tricks"), [(1, "", None), (1, "*", (12, 1)), (8, "", (5, 8))])
def test_a_result_that_counts_only_the_tricks_so_far_is_final_only_if_the_play_is_closed(result, end, tricks):
    assert boards_in(f'{PLAIN}[Result "{result}"]\n[Play "N"]\nSA ST S2 HJ\n{end}')[0].result == tricks


def test_in_an_ending_the_play_tag_names_the_leader():
    (board,) = boards_in('[Deal "N:A... K... Q... J..."]\n[Declarer "S"]\n[Contract "H"]\n[Play "E"]')
    assert played_hand(board, whole_deal(board)).record.to_play == 2


def test_json_for_one_seat_hides_the_other_hands(whist):
    (deal,) = json.loads(whist("show", "grand-coup", "--seat", "2", "--json").stdout)["deals"]
    assert [seat for seat, hand in deal["hands"].items() if hand] == ["2"]
