"""The short ways of writing a line."""

import pytest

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
