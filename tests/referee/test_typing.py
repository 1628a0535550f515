"""The short ways of writing a line."""

import pytest

from tests.helpers import NAMES
from whist_cli.modes.mode import Sitting
from whist_cli.modes.referee.start import open_table
from whist_cli.storage.home import Home

FIRST = "Trick 1: Bob ♠K, Cat ♠2, Dan ♠5, Ann ♥3. Ann wins. Ann & Cat 1, Bob & Dan 0."


@pytest.mark.parametrize("line", ["ks2s5s3h", "ks253h", "sk25h3", "KS 25 3H", "k♠253♥", "♠K25♥3", "Bob: ks253h"])
def test_cards_may_be_run_together(table, line):
    assert table("7h", line) == FIRST


def test_a_suit_letter_binds_one_rank_and_a_suit_sign_all_that_follow(table):
    assert "Bob ♠10, Cat ♦2, Dan ♠5, Ann ♠3" in table("7h", "s10d253")
    assert "Bob ♠10, Cat ♦2, Dan ♦5, Ann ♦3" in table("7h", "♠10♦253")


def test_a_name_is_never_a_run_of_cards(table, whist):
    assert "Trick 1" not in table("7h", "ks cat")
    assert "♣A" in whist("referee", lines=["7h", "cat"]).flat


def test_an_x_follows_suit_and_loses(table, hands):
    assert table("7h", "9sxx3").startswith("Trick 1: Bob ♠9, Cat ♠x, Dan ♠x, Ann ♠3. Bob wins.")
    assert hands("7h", "9s", "x", "x 2h", "ac x x x", "fix 1 9s x a x", key="winners") == [[4, 4]]
    assert "cannot be led" in table("7h", "x 2s 3 4")
    assert "suit led, which is spades" in table("7h", "ks xd")


def test_an_x_can_prove_a_revoke_and_can_be_the_turn_up(table, hands):
    assert "Ann followed spades at trick 2" in table("7h", "ks 2 5 3d", "as x x x")
    assert hands("7h", "ah x x x", "kh x x 2d", key="revokes") == [[]]


def test_an_x_that_no_card_could_be_is_queried(table):
    assert "not enough low ones" in table("7h", "4s x x x")
    assert "not enough low ones" not in table("7h", "5s x x x")


def test_an_x_counts_against_a_known_deal(table, hands):
    deal = "deal N:AKQJT9876543.-.-.2 2.AKQJT9876543.-.- -.2.AKQJT9876543.- -.-.2.AKQJT9876543 trump clubs"
    assert hands(deal, "ah x 3c 3s", "ac x 3h 3d", "kc 4s 4h 4d", key="revokes") == [[]]
    assert "Dan has no heart left" in table(deal, "ah x x")


@pytest.mark.parametrize(
    ("short", "full"),
    [
        (["7h", "bob ks 2 5 3"], ["7h", "Bob: ks 2 5 3"]),
        (["7h", "Trick 1: cat ks253"], ["7h", "Cat: ks 2 5 3"]),
        (["7h", "ks", "cat 8", "Dan 5 3"], ["7h", "ks 8 5 3"]),
        (["hearts"], ["trump hearts"]),
        (["Spades are trumps"], ["trump spades"]),
        (["no trumps"], ["trump none"]),
        (["No-trump"], ["trump none"]),
        (["8-5", "6 \u2013 7 anyway"], ["tricks 6-7"]),
        (["Cat 8"], ["tricks 8-5"]),
        (["7h", "ks253", "Bob: 8"], ["7h", "ks253", "tricks 5-8"]),
        (["tricks Ann & Cat 8", "Dan and Bob 7"], ["tricks 8-5", "tricks 6-7"]),
        (["Hand 1", "13-0", "hand 2: Bob 8", "Hand 2", "7h"], ["tricks 13-0", "tricks 5-8", "7h"]),
        (
            ["players Mary Ann, Mary, Jack, Hearts", "Mary Ann 8", "Jack 7", "mary 9"],
            ["players Mary Ann, Mary, Jack, Hearts", "tricks 8-5", "tricks 7-6", "tricks 4-9"],
        ),
    ],
    ids=lambda lines: lines[-1],
)
def test_a_short_line_is_the_line_that_it_looks_like(hands, short, full):
    assert hands(*short) == hands(*full) != []


def test_a_word_is_first_a_card_or_an_old_command_then_a_name_and_then_a_new_word(hands, table):
    named = "players Jack, Score, Insert, Clubs"
    assert hands(named, "7h", "ks", "jack 8", "2", key="winners") == [[2]]
    assert hands(named, "Insert 8", key="tricks") == [[8, 5]]
    assert "Score & Clubs 2" in table(named, "score 0-2")
    assert "are trumps" not in table(named, "clubs")
    assert "After a name come" in table("Cat")


def test_a_hands_number_is_checked(table):
    assert "says hand 3, but hand 2 of game 1 is next" in table("8-5", "Hand 3: 8-5")
    assert "hand 1 of game 1 is in progress" in table("7h", "Hand 2")


@pytest.mark.parametrize(
    ("said", "answer"),
    [
        ("what's the score", "Game 1: Ann & Cat 0, Bob & Dan 0. Tricks in this hand: Ann & Cat 0, Bob & Dan 1."),
        ("score?", "Tricks in this hand"),
        ("how many tricks have we got", "Tricks in this hand"),
        ("trumps", "Hearts are trumps."),
        ("What\u2019s trumps?", "Hearts are trumps."),
        ("what was the turn-up", "(law 53)"),
        ("whose lead is it", "Bob leads to trick 2."),
        ("who has the lead", "Bob leads to trick 2."),
        ("who dealt", "Ann dealt"),
        ("last trick", "Bob wins"),
        ("who won that", "Bob wins"),
        ("Bob led out of turn", "(law 62)"),
        ("Dan played out of turn", "(law 67)"),
        ("deal out of turn", "(law 48)"),
        ("Cat dropped a card", "(law 56)"),
        ("ruling Cat dropped a card", "(law 56)"),
        ("Ann has 14 cards", "(law 44)"),
        ("what if Bob revoked?", "(law 73)"),
        ("Bob didn't follow suit", "`revoke NAME` records one. Nothing is recorded yet."),
        ("how many trumps are left", "no hints and counts no cards"),
        ("who has the ace of trumps?", "no hints and counts no cards"),
        ("what should I lead", "no hints and counts no cards"),
    ],
)
def test_plain_words_get_an_answer_and_change_nothing(table, whist, said, answer):
    reply = table("7h", "ks253", said)
    assert answer in reply
    assert "♥7" not in reply
    assert "Taken back: `KS 2S 5S 3S`" in whist("referee", "--resume", lines=["undo"]).flat


@pytest.mark.parametrize("said", ["Bob revoked", "tricks 8-5?", "revoke Bob?", "it was a misdeal"])
def test_a_file_stops_at_words_that_should_have_been_a_line(whist, said):
    assert whist("referee", "-", "--json", lines=[NAMES, said], status=2).stderr.startswith("-:2:")


@pytest.mark.parametrize(
    "line",
    [
        "Bob & Dan won 9-4",
        "9-4 for Bob and Dan",
        "9-4 to Dan",
        "Dan 9, Ann 4",
        "Bob & Dan 9, Ann & Cat 4",
        "Hand 1: 4/9",
    ],
)
def test_a_result_may_be_typed_with_its_sides(typed_at_table, line):
    assert typed_at_table(line) == [(4, 9)]


def test_a_typed_line_is_taken_whole_or_not_at_all(table, whist):
    assert "not a card, a result or a command" in table("8-5", "Hand 2: 9-4 or so")
    assert "Taken back: `tricks 8-5`" in whist("referee", "--resume", lines=["undo"]).flat


@pytest.mark.parametrize(
    ("line", "tricks"), [("Bob claims the rest", (1, 12)), ("ann and cat claimed 5 tricks", (6, 7))]
)
def test_a_claim_may_be_written_as_it_is_spoken(typed_at_table, hands, line, tricks):
    assert typed_at_table("7h", "ks 2 5 3h", line) == [tricks]
    assert hands("7h", "ks 2 5 3h", line, key="tricks") == [list(tricks)]


def test_the_sheet_shows_a_misdeal_once(table):
    assert "follows a misdeal by Bob" in table("8-5", "7h", "misdeal", "sheet")
    assert table("8-5", "misdeal", "7-6", "6-7", "sheet").count("misdeal by Bob") == 1


@pytest.mark.parametrize("line", ["ladies A, B, C, D", "gentlemen A, B, C, D, E", "entrants A, B, C, D"])
def test_a_drive_may_begin_at_the_question_of_who_is_playing(tmp_path, line):
    referee = open_table(Sitting(Home(tmp_path), True, None))
    list(referee.handle(line))
    assert referee.sheet.ledger.drive.entrants[:4] == ("A", "B", "C", "D")
