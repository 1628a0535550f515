from collections import Counter
from itertools import permutations

import numpy as np
import pytest

from tests.advisors import REAL
from tests.helpers import card, cards, random_deal, view
from whist_cli.engine.bits import as_hand, count
from whist_cli.engine.inference import History, likely_layouts
from whist_cli.engine.layouts import deal_one, share_out
from whist_cli.rules.seats import SEATS


@pytest.mark.parametrize("seed", range(26))
def test_every_layout_fits_the_hand_sizes_the_voids_and_the_turn_up(seed):
    position = random_deal(seed, 2 * seed).view()
    hands = likely_layouts(History(position), 200, 200).hands
    assert (hands.sum(axis=0) == as_hand([*position.hand, *position.unseen], position.trump)).all()
    for seat in SEATS:
        assert (count(hands[seat - 1]).sum(axis=0) == position.room[seat]).all()
    for seat in position.others:
        barred = [each for each in position.unseen if seat not in position.owners(each)]
        assert not (hands[seat - 1] & as_hand(barred, position.trump)).any()


@pytest.mark.parametrize("seed", [3, 8, 15])
def test_before_weighing_every_possible_deal_is_equally_likely(seed):
    position, stream, draws = random_deal(seed, 44).view(), np.random.PCG64(1), 30000
    first, second, third = position.others
    possible = {
        tuple(tuple(as_hand(order[at : at + 2], position.trump).ravel()) for at in (0, 2))
        for order in permutations(position.unseen)
        if all(position.others[place // 2] in position.owners(each) for place, each in enumerate(order))
    }
    one = deal_one(position, first, draws, stream)
    two = share_out(position, as_hand(position.unseen, position.trump) ^ one, second, third, stream)
    drawn = Counter(zip(map(tuple, one.T), map(tuple, two.T), strict=True))
    assert set(drawn) == possible
    assert all(abs(times * len(possible) / draws - 1) < 0.25 for times in drawn.values())


def test_a_third_hand_that_played_low_probably_has_no_high_card():
    position = view("A83.A93.Q863.J42", "4S 2S 9S", turn_up="9H")
    evidence = REAL.evaluate(position).evidence
    assert evidence.chance_holds((position.seat.right,), cards("KS")) < 0.1
    assert evidence.chance_holds((position.seat.left,), (card("KS"),)) > 0.4
