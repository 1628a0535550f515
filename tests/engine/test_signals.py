import pytest

from tests.advisors import REAL
from tests.helpers import card, cards, view
from whist_cli.rules.cards import Suit
from whist_cli.rules.record import Record
from whist_cli.rules.seats import Seat
from whist_cli.rules.signals import calls

CALLED = "AC 4C 9C 3C KC 6C 2C 8C"  # partner plays the nine and then the two


@pytest.mark.parametrize(("signals", "code"), [("on", "6S"), ("", "2S")])
def test_the_lead_from_a_long_suit_is_fourth_best_only_with_signals(signals, code):
    assert REAL.hint(view("KT8642.A9.Q86.J4", signals=signals)) == card(code)


@pytest.mark.parametrize(("hand", "code"), [("743.93.Q652.75", "9H"), ("743.J953.Q6.75", "3H")])
def test_a_call_is_answered_with_the_highest_of_few_trumps_or_the_lowest_of_four(hand, code):
    assert REAL.hint(view(hand, CALLED, signals="on")) == card(code)


def test_a_strong_hand_calls_and_completes_the_call():
    assert REAL.hint(view("953.AKJ32.KQ6.A4", "AS 4S", signals="on")) == card("5S")
    assert REAL.hint(view("93.AKJ32.KQ6.A4", "AS 4S 5S 2S KS 6S", signals="on")) == card("3S")
    assert REAL.hint(view("953.AKJ32.KQ6.A4", "AS 4S")) == card("3S")


def test_a_call_and_a_fourth_best_are_read():
    def chance(held, signals, *position):
        seen = view(*position, signals=signals)
        return REAL.evaluate(seen).evidence.chance_holds((seen.seat.partner,), cards(held))

    assert chance("AH", "on", "743.93.Q652.75", CALLED) > chance("AH", "", "743.93.Q652.75", CALLED) + 0.1
    # Above a fourth best seven, partner holds three of the four higher cards that we cannot see.
    assert chance("KS", "on", "AJ94.A93.Q86.J42", "7S 2S") > chance("KS", "", "AJ94.A93.Q86.J42", "7S 2S") + 0.1


@pytest.mark.parametrize(
    ("played", "callers"),
    [(CALLED, [3]), ("AC 4C 2C 3C KC 6C 9C 8C", []), ("5C 2C QC 3C AC 4C 9C 6C", []), ("AH 4H 9H 3H KH 6H 2H 8H", [])],
)
def test_only_a_needless_high_card_in_a_plain_suit_starts_a_call(played, callers):
    record = Record(Seat.WEST, Suit.HEARTS, None)
    for each in cards(played):
        record = record.play(each)
    assert list(calls(record)) == callers
