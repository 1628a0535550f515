import pytest

from tests.advisors import QUICK, REAL
from tests.helpers import card, cards, ending, random_deal, view
from whist_cli.coach.bots import bot_card
from whist_cli.coach.settings import Level
from whist_cli.engine.engine import book_card
from whist_cli.rules.cards import Suit

VOID_IN_SPADES = [".A93.Q8632.J5432", ".K932.A8632.Q543", ".92.AK8632.JT543", ".QJ932.K863.A543"]


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("hand", VOID_IN_SPADES)
def test_playing_last_it_discards_on_partners_ace(level, hand):
    assert bot_card(REAL, level, view(hand, "4S AS 9S", turn_up="9H")).suit is not Suit.HEARTS


@pytest.mark.parametrize("level", Level)
def test_it_does_not_draw_partners_trumps_once_the_opponents_have_none(level):
    position = ending("KH AS 4C", "2H 4H 3S 4S 5S 4D 5D 5C 6C", played="AH 2D 3H 3C")
    assert bot_card(REAL, level, position).suit is not Suit.HEARTS


def test_partner_returns_your_suit_when_nothing_is_clearly_better():
    assert bot_card(REAL, Level.EXPERT, view("J53.953.864.942", "4S 2S KS 6S", dealer=2)).suit is Suit.SPADES


@pytest.mark.parametrize("level", Level)
def test_fourth_hand_wins_with_the_queen_from_ace_and_queen(level):
    assert bot_card(REAL, level, view("AQ3.A93.Q863.J42", "4S 2S 9S", turn_up="9H")) == card("QS")


@pytest.mark.parametrize("level", Level)
def test_when_all_discards_score_alike_it_throws_low(level):
    assert bot_card(REAL, level, ending("9D 3D", "KH QH 5D 4D 3C", played="AH")) == card("3D")


def test_a_beginner_sometimes_plays_second_hand_high_and_a_club_player_does_not():
    positions = [view("KT5.A93.Q863.J42", f"{rank}S") for rank in "2346789"]
    assert {bot_card(REAL, Level.BEGINNER, each) for each in positions} == set(cards("KS 5S"))
    assert {bot_card(REAL, Level.CLUB, each) for each in positions} == {card("5S")}


@pytest.mark.parametrize("level", Level)
def test_with_signals_on_every_level_opens_a_long_suit_with_its_fourth_best_or_its_head(level):
    for seed in range(12):
        position = random_deal(seed, 0).with_signals(True).view()
        led = bot_card(QUICK, level, position)
        held = position.holding(led.suit)
        assert len(held) >= 4 or led == book_card(position)[0]
        assert led in held[:2] or led == held[3] or led == book_card(position)[0]
