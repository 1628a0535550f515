import gc
import weakref
from dataclasses import replace

import numpy as np
import pytest

from tests.advisors import QUICK, REAL
from tests.helpers import card, ending, random_deal, view
from whist_cli.engine.engine import book_card
from whist_cli.engine.inference import Layouts
from whist_cli.engine.objective import CERTAIN, chances, game_chance
from whist_cli.engine.playouts import Outcomes
from whist_cli.engine.study import UNPROVEN, Study, proved_loss
from whist_cli.engine.tricks import Tricks
from whist_cli.rules.scoring import Tally
from whist_cli.rules.seats import SEATS
from whist_cli.rules.stakes import stakes, sure_tricks
from whist_cli.rules.terms import Terms
from whist_cli.tutor.verdict import Verdict, judge

# In each the book's card loses most of a trick or more, so no change of seed can make it the hint.
OFF_THE_BOOK = [
    (view("AT4.8.Q9.743", "6D 5D AD 2D 3D KD 8D JD 2H 7H KH 9H JH 4D 3H AH", "QH"), "8H"),
    (view("43.-.K98.JT7", "3H QH AH 2H QC 3C 2C AC JD QD 4D 2D 3D TD AD 7D 4H KH 5H 6H 8H", "3C", dealer=2), "3S"),
    (view("T9.J.J6.J97", "AH 3H 7H 2H 4H KH 8H 2D 4C QC 2C 6C KS AS 2S 7S 3C 8C AC TC", "2C"), "JH"),
]


@pytest.mark.parametrize(("position", "code"), OFF_THE_BOOK)
def test_the_hint_leaves_the_book_for_a_clear_gain(position, code):
    assert book_card(position)[0] not in position.equals(card(code))
    assert REAL.hint(position) in position.equals(card(code))


def verdict(position, code):
    return judge(REAL.evaluate(position), card(code)).verdict


# Player 1 has drawn the trumps and taken six tricks, and partner leads a spade up to the ace and queen.
SIX_IN = "AQ.-.76.872", "AH 5H 2H 3H KH 6H 4H 7H QH 8H 9H TH JH 4S 2D 5C AC TC 3C 6C KC JC 4C 9C 2S 6S", "3H", 2


def test_at_four_all_the_sure_winner_is_the_hint_in_place_of_the_finesse():
    assert REAL.hint(view(*SIX_IN)) == card("QS")
    position = view(*SIX_IN, score="4-4")
    assert (REAL.hint(position), REAL.strongest(position)) == (card("AS"), card("AS"))
    evaluation = REAL.evaluate(position)
    assert evaluation.option(card("QS")).chance < evaluation.option(card("AS")).chance == 1


def test_a_goal_is_played_for_as_the_game_is():
    assert REAL.hint(view(*SIX_IN, goal="7-7")) == card("AS")
    assert REAL.hint(view(*SIX_IN, goal="8-6")) == card("QS")


@pytest.mark.parametrize("seed", range(30))
def test_a_card_that_makes_sure_of_the_game_is_never_criticised(seed):
    whole = random_deal(seed)
    for played in range(24, 48):
        position = replace(whole.rewound(played).view(), terms=Terms(Tally(4, 4)))
        sure = [each for each in position.legal if sure_tricks(position, each) >= 7]
        if sure and position.record.won.of(position.seat.team) < 7:
            evaluation = QUICK.evaluate(position)
            assert evaluation.hint in sure
            assert not any(judge(evaluation, each).verdict.is_error for each in sure)


def test_the_chance_of_the_game_is_even_at_level_scores_and_grows_with_the_lead():
    assert game_chance(2, 2, True) + game_chance(2, 2, False) == pytest.approx(1)
    assert 0.5 < game_chance(1, 0, True) < game_chance(3, 0, True) < game_chance(4, 0, True) < 1


@pytest.mark.parametrize("seed", range(6))
def test_grades_run_in_the_order_of_the_figures_and_no_card_is_above_the_hint(seed):
    whole = random_deal(seed)
    for played in range(0, 48, 3):
        evaluation = QUICK.evaluate(whole.rewound(played).view())
        others = sorted((each for each in evaluation.options if each.card != evaluation.hint), key=lambda o: -o.tricks)
        grades = [(-each.tricks, list(Verdict).index(judge(evaluation, each.card).verdict)) for each in others]
        assert [grade for _, grade in sorted(grades)] == sorted(grade for _, grade in grades)
        assert all(each.loss >= 0 for each in others)


MANNERS = {
    "opens its long suit": (view("Q2.A93.K8642.J42"), "2D"),
    "returns partner's suit before leading a singleton": (view("953.J98.K8642.3", "4S 2S AS 6S", dealer=2), "3S"),
    "wins as cheaply as it can in fourth place": (view("AJT4.K93.Q86.J42", "2S 3S 5S", turn_up="9H"), "TS"),
    "throws the lower of two that measure the same": (ending("KS 7S 2D", "AS QS JS AD KD QD 3H 4H", played="2H"), "2D"),
    "unblocks": (ending("JS 4S 2D 3C", "TS 9S 8S AD KD QD AC KC QC JC", played="KS 8D 2S 7C QS 7D", leader=3), "JS"),
}


@pytest.mark.parametrize("manner", MANNERS)
def test_the_hint(manner):
    position, code = MANNERS[manner]
    assert REAL.hint(position) in position.equals(card(code))


def test_cashing_an_ace_at_the_end_is_not_criticised():
    assert not verdict(ending("AH 8H", "JH TH 9H 7H JD 6D", trump="S"), "AH").is_error


def test_once_the_game_is_saved_every_trick_counts_again():
    """Three tricks each at love all."""
    played = "AS 2S 3S 4S KS 5S 6S 7S AD 2D 3D 4D 5D KD 6D 7D AC 2C 3C 4C KC 5C 6C 7C TC 8C 9C"
    position = view("-.432.98.QJ", played, turn_up="7H", score="0-0")
    assert stakes(position).decisive(3) is None
    assert not any(option.sure for option in REAL.evaluate(position).options)


def test_a_game_that_cannot_be_won_is_saved_before_more_tricks_are_tried_for():
    """They have six tricks and a point, so the last four would give them the game. No trumps are out."""
    played = (
        "JH 3H 5H AH AC 3C 5C 4C KC JC QC 6C TC 2D 5S 7C 9C 7D QS 8C 2H KH 4H 7H AD 3D 5D 6D KD 4D 9D 2C 6S 3S 8H 7S"
    )
    assert REAL.hint(view("AJ92...", played, "TC", dealer=2, score="0-1")) == card("AS")


@pytest.mark.parametrize(("dealer", "we_deal_next"), [(4, True), (3, False)])
def test_the_chance_of_the_game_goes_by_who_deals_next(dealer, we_deal_next):
    position = view("KT5.A93.Q863.J42", "4S" * (dealer == 3), dealer=dealer, score="2-3")
    assert chances(position, None)[7, 0] == round(CERTAIN * game_chance(3, 3, we_deal_next))
    assert game_chance(3, 3, True) > game_chance(3, 3, False) + 0.01


@pytest.mark.parametrize(
    ("loss", "error", "second", "cost"),
    [
        (0.4, 0.19, 0.3, 0.4),
        (0.4, 0.21, 0.3, UNPROVEN),
        (0.4, 0.1, -0.25, UNPROVEN),
        (0.18, 0.01, 0.3, UNPROVEN),
        (0.9, 0.1, -0.1, 0.49),
    ],
)
def test_a_loss_must_be_twice_its_standard_error_and_outweigh_the_second_opinion(loss, error, second, cost):
    assert proved_loss(loss, error, second) == cost


def test_the_standard_error_is_that_of_the_differences():
    drawn = Layouts(None, np.ones(4, int), np.arange(4))
    outcomes = Outcomes({card("KS"): np.array([1, 1, 0, 0]) * CERTAIN, card("5S"): np.zeros(4, int)}, drawn)
    assert outcomes.gain(card("KS"), card("5S")) == (0.5, 0.25)


def test_a_study_is_freed_without_waiting_for_the_collector():
    """Each holds a megabyte of arrays, and a long review makes hundreds."""
    gc.disable()
    try:
        study = Study(random_deal(3, 8).view(), QUICK.network, QUICK.effort)
        evaluation = study.evaluate()
        outlook = study.outlook(evaluation.hint)
        outlook.count(Tricks(SEATS))
        left = [weakref.ref(each) for each in (study, study.playouts, outlook)]
        del study, evaluation, outlook
        assert [each() for each in left] == [None] * 3
    finally:
        gc.enable()
