import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import card, ending, random_deal, view
from whist_cli.rules.stakes import stakes, sure_tricks
from whist_cli.solver.search import best_play

HAND = "KT5.A93.Q863.J42"


@pytest.mark.parametrize(
    ("terms", "expected"),
    [
        ({}, (None, None)),
        ({"score": "0-0"}, (11, 3)),
        ({"score": "4-4"}, (7, 7)),
        ({"score": "3-1"}, (8, 4)),
        ({"score": "0-0", "honors": "on"}, (11, 5)),  # they may hold the other three
        ({"score": "1-1", "goal": "9-5"}, (9, None)),
    ],
)
def test_the_tricks_that_win_and_save_the_game(terms, expected):
    assert stakes(view(HAND, **terms))[:2] == expected


@given(st.integers(0, 10**6), st.integers(32, 50))
def test_sure_tricks_are_there_against_the_best_play(seed, played):
    deal = random_deal(seed, played)
    for chosen, tricks in best_play(deal.view(), deal.unplayed).items():
        assert sure_tricks(deal.view(), chosen) <= tricks


@pytest.mark.parametrize(
    ("hand", "others", "code", "tricks"),
    [
        ("AS AD 2C", "2S 3S 4S 2D 3D 4D AC KC QC", "AS", 2),
        ("AS AD 2C", "2S 3S 4S 2D 3D 4D AC KC 2H", "AS", 0),
        ("AS AH 2C", "2S 3S 4S 2D 3D 4D AC KC 2H", "AH", 2),
        ("KH QH 2C", "2S 3S 4S 2D 3D 4D AC KC AH", "2C", 1),
    ],
)
def test_masters_are_sure_only_when_nobody_can_ruff(hand, others, code, tricks):
    assert sure_tricks(ending(hand, others), card(code)) == tricks
