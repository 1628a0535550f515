import pytest

from tests.advisors import REAL
from tests.helpers import card, view
from whist_cli.engine.advisor import book_card

# In each the book's card loses most of a trick or more, so no change of seed can make it the hint.
OFF_THE_BOOK = [
    (view("KJ95.A6.JT.84", "AD 6D 2D 8D 3D QD 9D KD 2C 7C TC QC", "4S"), "5S"),
    (view("AT4.8.Q9.743", "6D 5D AD 2D 3D KD 8D JD 2H 7H KH 9H JH 4D 3H AH", "QH"), "8H"),
    (view("9.-.T984.A8", "2C 6D 3C 5C TS 5S AS 2S 7C 9C JD TC 3S JS 6S 4S QS 8S 7S QD QH KH 4H TH AH", "TD"), "8D"),
    (view("T9.J.J6.J97", "AH 3H 7H 2H 4H KH 8H 2D 4C QC 2C 6C KS AS 2S 7S 3C 8C AC TC", "2C"), "JH"),
]


@pytest.mark.parametrize(("position", "code"), OFF_THE_BOOK)
def test_the_hint_leaves_the_book_for_a_clear_gain(position, code):
    assert book_card(position)[0] not in position.equals(card(code))
    assert REAL.hint(position) in position.equals(card(code))
