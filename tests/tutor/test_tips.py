import pytest

from tests.helpers import card, ending, said, view
from whist_cli.rules.seats import Seat
from whist_cli.tutor.findings import findings

HAND = "KT5.A93.Q863.J42"
SPADE_RUFFED = "AS 2D 3S 4S"  # Player 2 has shown out

CASES = [
    (view(HAND, "4S"), "5S", "second-hand-low", "followed"),
    (view(HAND, "4S"), "KS", "second-hand-low", "broken"),
    (view("KQ5.A93.Q863.J42", "4S"), "QS", "second-hand-low", "exception"),
    (view("A65.A93.Q863.J42", "KS"), "AS", "second-hand-low", "exception"),
    (view(HAND, "4S 2S"), "KS", "third-hand-high", "followed"),
    (view(HAND, "4S 2S"), "5S", "third-hand-high", "broken"),
    (view("KQ5.A93.Q863.J42", "4S 2S"), "QS", "third-hand-high", "followed"),
    (view("AQ5.A93.Q863.J42", "4S 2S"), "QS", "third-hand-high", "exception"),
    (view(HAND, "4S AS"), "5S", "third-hand-high", "exception"),
    (view(HAND, "AS 2S"), "5S", "third-hand-high", "exception"),
    (view(HAND, "AS 2S"), "KS", "third-hand-high", "broken"),
    (view(HAND), "3D", "lead-strong-suit", "followed"),
    (view(HAND), "2C", "lead-strong-suit", "broken"),
    (view(HAND), "3H", "lead-strong-suit", "broken"),
    (view("K5.Q9632.A84.J42"), "2H", "lead-strong-suit", "followed"),
    (view("AKQT.93.T6432.42"), "AS", "lead-strong-suit", "followed"),
    (view("53.A93.Q863.J42", "4S 2S KS 6S", dealer=2), "5S", "partners-suit", "followed"),
    (view("53.A93.Q863.J42", "4S 2S KS 6S", dealer=2), "2C", "partners-suit", "broken"),
    (view("53.A93.Q863.J42", "4S 2D KS 6S", dealer=2), "2C", "partners-suit", "exception"),
    (view("K852.93.Q86.J42", "AS 3S 4S 6S"), "KS", "remember-high-cards", "followed"),
    (view("K852.93.Q86.J42", "AS 3S 4S 6S"), "2S", "remember-high-cards", "broken"),
    (view("Q852.93.Q86.J42", "AS 3S 4S 6S"), "QS", "remember-high-cards", "broken"),
    (view("9852.93.Q86.J42", SPADE_RUFFED), "2S", "remember-trumps", "broken"),
    (view("9852.93.Q86.J42", SPADE_RUFFED), "6D", "remember-trumps", "followed"),
    (ending("KH AS", "2H 3S 4S 5S 4D 5D", played="AH 2D 3H 3C"), "KH", "remember-trumps", "broken"),
    (view("AQ3.A93.Q863.J42", "4S 2S 9S", turn_up="9H"), "AS", "win-cheaply", "broken"),
    (view(".A93.Q8632.J5432", "4S AS 9S", turn_up="9H"), "3H", "partners-trick", "broken"),
    (view(".A93.Q8632.J5432", "KS"), "3H", "ruff", "followed"),
    (view(".A93.Q8632.J5432", "AS 2S"), "QD", "discard-low", "broken"),
    (view("K5.Q9632.A84.J42"), "2H", "lead-trumps", "followed"),
    (view("KQJ3.A93.Q86.J42"), "3S", "lead-card", "broken"),
    (view("9532.A93.Q863.4", "AC 3C 5C 6C"), "4C", "play-for-ruffs", "followed"),
]


@pytest.mark.parametrize(("position", "code", "tip", "status"), CASES)
def test_a_tip_labels_a_card(position, code, tip, status):
    assert {finding.tip.id: finding.status for finding in findings(position, card(code))}[tip] == status


def test_a_suit_that_partner_only_returned_is_not_partners_suit():
    position = view("KQJ63.A.A4.K72", "9H 2H KH 3H 4H 5H QH 6H", turn_up="5H")
    assert "partners-suit" not in [finding.tip.id for finding in findings(position, card("AH"))]


def test_a_tip_on_remembering_names_the_cards_that_fell():
    finding = findings(view("Q852.93.Q86.J42", "AS 3S 4S KS"), card("QS"))[0]
    assert said(finding.fact, Seat.NORTH) == "The ♠A and ♠K have gone, so your ♠Q is now the master."
