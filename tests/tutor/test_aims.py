"""A lead's aim cites a fact, and chooses its card only among those that are level."""

import pytest

from tests.advisors import QUICK, REAL
from tests.helpers import card, ending, random_deal, said, view
from whist_cli.tutor import wording
from whist_cli.tutor.aims.choice import aim_of

RUFFED = "AD 5D 6D 4D KD 7D 3H 8D 2S 3S AS 4S"  # partner has ruffed a diamond, and put Player 1 back in


@pytest.mark.parametrize(
    ("position", "code", "play", "evidence"),
    [
        (view("Q2.A93.K8642.J42"), "2D", "set-up-a-suit", "Diamonds are your longest suit, with 5."),
        (view("K2.AKQ93.AK6.J42"), "KH", "draw-trumps", "You hold 5 trumps, and the other three have 8"),
        (view("95.82.32.J942", RUFFED), "2D", "give-a-ruff", "Partner showed out of diamonds at trick 2."),
        (ending("AS KS", "2S 3S 4S 5S 6S 7S"), "AS", "cash", "The rest are yours"),
    ],
)
def test_an_aim_cites_what_the_player_can_see(position, code, play, evidence):
    aim = aim_of(REAL.evaluate(position), card(code))
    assert aim.play == play
    assert evidence in said(aim.words, position.seat)


def test_an_aim_changes_the_lead_only_to_one_that_is_level():
    changed = 0
    for seed in range(60):
        position = random_deal(seed, 4 * (1 + seed % 9)).view()
        measured, hint = QUICK.study(position).evaluate(), QUICK.hint(position)
        assert measured.option(hint).cost <= 0.04
        assert wording.hint(QUICK.evaluate(position)).body
        changed += hint != measured.hint
    assert changed > 0


def test_no_aim_revives_a_lead_that_the_exact_search_has_overruled():
    """The play-outs put the ten a trick ahead, through their own errors. With all hands open the ace is never worse."""
    played = (
        "AC 5C 9C 2C 3C JC 2D 4C 2H 6H 3D 3H 8C 6D JD 6C 7H 8H 7D 4H TC 8D QD 7C TH 9H KD 5H 2S 3S AS 4S 4D 9D QC AD "
        "KS 5S QS 6S"
    )
    evaluation = REAL.evaluate(view("T8.A.-.-", played, "9D"))
    assert evaluation.option(card("TS")).behind < -0.5
    assert evaluation.hint != card("TS")
