"""Slips that are found late."""

import pytest

from tests.helpers import NAMES, options, said, sitting
from whist_cli.modes.referee.start import open_table

SKIPPED = "7h", "ks 2 5 3", "4c k a 2"


def test_an_inserted_trick_moves_the_later_ones_to_their_right_seats(table, hands):
    assert hands(*SKIPPED, "insert 2 3D AD 4D 5D", key="winners") == [[2, 3, 1]]
    assert hands(*SKIPPED, "insert 2 missed Cat", key="winners") == [[2, 3, 1]]
    assert hands(*SKIPPED, "claim Ann", "insert 2 Dan: 3da45", key="winners") == [[2, 1, 3]]
    assert "Trick 3: Cat ♣4, Dan ♣K, Ann ♣A, Bob ♣2. Ann wins." in table(*SKIPPED, "insert 2 3da45")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("insert 4 3da45", "from 1 to 3"),
        ("insert 2 3da4", "four cards"),
        ("insert 2 3da43", "same card twice"),
        ("insert 2 3da4 2c", "entered at trick 2"),
        ("insert 3da45", "trick's number"),
    ],
)
def test_an_insert_that_cannot_be_is_refused(table, line, cause):
    assert cause in table(*SKIPPED, line)


def test_an_earlier_hands_totals_carry_through_the_game(hands, table):
    game = "tricks 8-5", "tricks 6-7", "7h", "ks253"
    assert hands(*game, "fix hand 1 tricks 5-8", "claim Ann 7", key="score") == [[0, 2], [0, 3], [1, 3]]
    assert "Game 1: Ann & Cat 0, Bob & Dan 3." in table(*game, "fix hand 1 Bob 8")
    assert table(*game, "fix hand 1 8-5") == "That is how it stands already."
    assert "has 2 finished hands" in table(*game, "fix hand 3 tricks 5-8")
    assert hands(*game, "misdeal", "fix tricks 7-6", "tricks 7-6", key="score") == [[2, 0], [3, 0], [4, 0]]


def test_a_score_that_was_set_outlasts_a_mend_before_it(hands):
    assert hands("tricks 8-5", "score 1-1", "tricks 7-6", "fix hand 1 5-8", key="score") == [[0, 2], [2, 1]]


def test_a_mend_can_end_a_game_sooner_or_take_back_its_win(hands, table):
    sooner = "tricks 8-5", "tricks 6-7", "fix hand 1 tricks 11-2"
    assert [(hand["game"], hand["score"]) for hand in hands(*sooner)] == [(1, [5, 0]), (2, [0, 1])]
    assert "That ends game 1" in table(*sooner)
    assert "game 1 is not over" in table("tricks 9-4", "tricks 9-4", "fix hand 1 tricks 7-6")


def test_totals_that_the_cards_deny_need_anyway(hands, table):
    game = "7h", "ks253", "tricks 7-6", "tricks 7-6"
    assert "`fix hand 1 tricks 13-0 anyway`" in table(*game, "fix hand 1 tricks 13-0")
    assert hands(*game, "fix hand 1 tricks 13-0 anyway", key="score") == [[7, 0], [1, 0]]


def test_was_mends_a_card_entered_twice_and_takes_the_refused_line(table, whist):
    twice = "7h", "ks253", "as645"
    assert table(*twice).endswith("type `was` and the card that Dan played.")
    answer = table(*twice, "was 9")
    assert "Trick 1: Bob ♠K, Cat ♠2, Dan ♠9, Ann ♠3." in answer
    assert "Trick 2: Bob ♠A, Cat ♠6, Dan ♠4, Ann ♠5." in answer
    assert "Ann ♠5" in whist("referee", "--resume", lines=["last"]).flat
    assert "Dan ♠5" in table(*twice, "was 9", "undo", "last")


def test_was_takes_a_whole_trick_or_one_card_after_another(table):
    assert "Trick 2: Bob ♠K" in table("7h", "ks253", "ks253", "was kd253")
    assert "Trick 2: Bob ♠K" in table("7h", "ks253", "ks645", "was a", "was 9")


def test_was_needs_a_line_just_refused(table):
    assert "follows a card that is refused" in table("7h", "ks253", "as645", "as649", "was 9")


def test_a_revoke_before_a_new_hands_first_card_says_where_it_counts(table):
    assert "counts in this new hand" in table("tricks 7-6", "7h", "revoke Ann")
    assert "law 78" in table("tricks 7-6", "7h", "revoke Ann")
    assert "law 78" not in table("tricks 7-6", "revoke Ann") + table("tricks 7-6", "7h", "ks", "revoke Ann")


@pytest.mark.parametrize(("reply", "revokes", "cards"), [("", 1, 8), ("same", 1, 8), ("another", 2, 8), ("2c", 1, 9)])
def test_a_person_who_confirms_an_alarm_is_asked_which_revoke_is_meant(home, reply, revokes, cards):
    referee = open_table(sitting(home, interactive=True), options([NAMES, "7h", "ks253h", "as694"]))
    (question,) = referee.handle("revoke Ann")
    list(referee.handle(reply))
    hand = referee.sheet.ledger.hand
    assert "revoked at trick 1. Is this the `same`, or `another`?" in said(question)
    assert (len(hand.revokes), len(hand.record.cards)) == (revokes, cards)


def test_cards_still_held_are_checked_and_score_nothing(table, hands):
    cut_short = "7h", "ks253d", "claim Ann 5"
    assert "Possible revoke: Ann did not follow spades at trick 1" in table(*cut_short, "held ann 9s4c")
    assert hands(*cut_short, "held Ann 9S 4C") == hands(*cut_short)
    assert "was entered at trick 1" in table(*cut_short, "held Bob 2S")
    assert "is given as Ann's" in table(*cut_short, "held Ann 4C", "held Bob 4C")
    assert "is the turn-up" in table(*cut_short, "held Bob 7H")
    assert "had 12 cards left" in table(*cut_short, "held Bob ♣AKQJT98765432")
    assert "cut short" in table("7h", "ks253", "held Bob 4C")
