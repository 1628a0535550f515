from pathlib import Path

import numpy as np
import pytest

from tests.advisors import REAL
from tests.helpers import random_deal, with_unseen_shuffled, write
from whist_cli.engine import network
from whist_cli.engine.bits import decode
from whist_cli.engine.features import seen_by_all, seen_by_player
from whist_cli.engine.inference import History, Layouts
from whist_cli.engine.network import CEILING, INPUT, LAYERS, SHIPPED, STEPS, Layers
from whist_cli.tutor.advisor import Advisor


def as_deals(deal):
    position = deal.view()
    return History(position).deals.with_layouts(Layouts.certain(position, deal.unplayed).hands)


@pytest.mark.parametrize("trumps", [True, False])
def test_the_weights_are_small_and_no_sum_can_be_rounded(trumps):
    assert SHIPPED.stat().st_size < 1_000_000
    weights = REAL.network.layers[trumps].weights
    for name, inputs in LAYERS.items():
        no_input = not trumps and name in ("policy_hand", "value_deal")  # their first is the trump suit, so all zeros
        matrix = np.hstack([weights[f"{name}.{number}"] for number in range(no_input, len(inputs))]) * STEPS
        furthest = np.maximum(matrix.clip(min=0).sum(axis=1), -matrix.clip(max=0).sum(axis=1))
        assert (matrix == matrix.round()).all()
        assert (furthest * CEILING + abs(weights[f"{name}.bias"]) * STEPS).max() < 2**24
    assert 13 * INPUT <= CEILING


@pytest.mark.parametrize("seed", range(6))
def test_double_precision_gives_the_very_same_answers(seed):
    deals, single = as_deals(random_deal(seed, 7 * seed)), REAL.network.layers[True]
    double = Layers({name: each.astype(np.float64) for name, each in single.weights.items()}, single.activated, True)
    for run, features in ((Layers.card_logits, seen_by_player(deals)[0]), (Layers.trick_logits, seen_by_all(deals))):
        inputs = network._inputs(features.suits, features.whole)
        assert (run(single, *inputs) == run(double, *(each.astype(np.float64) for each in inputs))).all()


@pytest.mark.parametrize("seed", range(24))
def test_the_policy_plays_a_legal_card_from_its_own_hand_alone(seed):
    deal = random_deal(seed, 2 * seed + seed % 2)
    one, other = (as_deals(each) for each in (deal, with_unseen_shuffled(deal, seed)))
    assert all(map(np.array_equal, seen_by_player(one)[0], seen_by_player(other)[0]))
    assert decode(int(REAL.network.choose(one)[0]), deal.record.trump) in deal.view().legal


DAMAGE = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[:-5000],
    "one byte changed": lambda data: data[:9000] + bytes([data[9000] ^ 1]) + data[9001:],
    "text": lambda data: b"version https://git-lfs.example/spec\n",
}


@pytest.mark.parametrize("damage", [*DAMAGE, "missing"])
def test_bad_weights_get_a_clear_error(whist, damage):
    path = write("weights.npz", DAMAGE[damage](SHIPPED.read_bytes())) if damage in DAMAGE else Path("weights.npz")
    assert (
        "missing or damaged. Install whist again."
        in whist("play", advisor=lambda: Advisor(weights=path), status=2).stderr
    )
