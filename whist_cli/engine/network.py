"""Two small networks, learned by self-play (tools/train.py): a policy that plays, and a value that foresees tricks.

Every activation is a whole number, every weight a whole number of 256ths, and no sum can pass 2**24 of those. float32
holds all that exactly, so the answer is the same whatever order a machine adds in.
"""

import math
import zipfile
import zlib
from collections.abc import Callable, Mapping
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from whist_cli.engine.bits import Codes, Counts, Flags, Weights, count
from whist_cli.engine.clues import WatchedDeals
from whist_cli.engine.features import Features, Small, seen_by_all, seen_by_player
from whist_cli.rules.errors import WhistError

Floats = NDArray[np.float32]
Shapes = dict[str, tuple[int, ...]]

SHIPPED = Path(__file__).with_name("weights.npz")
FORMAT = 1
ONE, CEILING = 64, 1023  # an activation of 1.0, and the largest
INPUT = 32  # the activation for each unit of a feature
WHOLE = 1 << 16
_BATCH = 280  # positions, whose activations then stay in the processor's cache
STEPS = 256  # in a weight of 1.0

# The inputs that each layer adds up: so many features, or another layer. A file of weights has its own widths.
LAYERS: dict[str, tuple[int | str, ...]] = {
    "policy_suit": (74,),
    "policy_hand": ("policy_suit", "policy_suit", "policy_suit", 22),
    "policy_back": ("policy_suit", "policy_hand"),
    "policy_card": ("policy_back",),
    "value_suit": (87,),
    "value_suit_again": ("value_suit",),
    "value_deal": ("value_suit_again", "value_suit_again", "value_suit_again", 9),
    "value_deal_again": ("value_deal",),
    "value_tricks": ("value_deal_again",),
}
# Without trumps, the layers that read a suit and that pool the suits have an adjustment added. The others are shared.
ADJUSTED = ("policy_suit", "policy_hand", "value_suit", "value_deal")
ADJUSTMENT = "no_trumps."
_NONE, _MOST = np.array(0, np.float32), np.array(CEILING, np.float32)
_BARRED = np.float32(1e9)
_LIKELIHOOD = np.array([round(4096 * math.exp(-below / ONE)) for below in range(10 * ONE)])


class Layers:
    """The shape of both networks. Training runs this same code on torch's tensors."""

    def __init__(self, weights: Mapping[str, Floats], activated: Callable[[Floats], Floats], trumps: bool) -> None:
        self.weights, self.activated, self.trumps = dict(weights), activated, trumps
        for name in weights:
            if not trumps and ADJUSTMENT + name in weights:
                self.weights[name] = weights[name] + weights[ADJUSTMENT + name]

    def _sum(self, name: str, *inputs: Floats | None) -> Floats:
        """Each input is (feature, row, N). One that is about the whole hand has a single row, and None adds nothing."""
        total, *others = (
            (self.weights[f"{name}.{number}"] @ each.reshape(len(each), -1)).reshape(-1, *each.shape[1:])
            for number, each in enumerate(inputs)
            if each is not None
        )
        for other in others:
            total += other
        total += self.weights[f"{name}.bias"][:, None, None]
        return total

    def _layer(self, name: str, *inputs: Floats | None) -> Floats:
        return self.activated(self._sum(name, *inputs))

    def _together(self, name: str, suits: Floats, led: Floats, whole: Floats) -> Floats:
        first, others = suits[:, :1], suits[:, 1:2] + suits[:, 2:3] + suits[:, 3:]
        trumps, plain = (first, others) if self.trumps else (None, first + others)
        suit_led = (suits * led).sum(1)[:, None] if led.any() else None
        return self._layer(name, trumps, self.activated(plain), suit_led, whole[:, None])

    def card_logits(self, suits: Floats, whole: Floats, led: Floats) -> Floats:
        """By rank from the top, and row."""
        each = self._layer("policy_suit", suits)
        hand = self._together("policy_hand", each, led, whole)
        return self._sum("policy_card", self._layer("policy_back", each, hand))

    def trick_logits(self, suits: Floats, whole: Floats, led: Floats) -> Floats:
        """For 0 to 13 more tricks to the side of the seat to play."""
        each = self._layer("value_suit_again", self._layer("value_suit", suits))
        deal = self._together("value_deal", each, led, whole)
        return self._sum("value_tricks", self._layer("value_deal_again", deal))[:, 0]


def _whole_numbers(sums: Floats) -> Floats:
    return np.rint(sums.clip(_NONE, _MOST, out=sums), out=sums)


def _inputs(suits: Small, whole: Small) -> tuple[Floats, Floats, Floats]:
    scaled_suits, scaled_whole = (np.multiply(each, INPUT, dtype=np.float32) for each in (suits, whole))
    return scaled_suits, scaled_whole, suits[0].astype(np.float32)


def _in_batches(network: Callable[[Floats, Floats, Floats], Floats], features: Features) -> Floats:
    positions = features.whole.shape[-1]
    size = math.ceil(positions / math.ceil(positions / _BATCH))
    batches = (slice(start, start + size) for start in range(0, positions, size))
    answers = [network(*_inputs(features.suits[..., batch], features.whole[..., batch])) for batch in batches]
    return np.concatenate(answers, axis=-1)


def _likelihood(logits: Floats) -> Counts:
    return np.asarray(np.take(_LIKELIHOOD, (logits.max(axis=0) - logits).astype(np.intp), mode="clip"))


def layer_of(name: str) -> str:
    """The layer that a matrix, a bias or an adjustment belongs to."""
    return name.removeprefix(ADJUSTMENT).split(".")[0]


def widths_of(weights: Mapping[str, Counts]) -> dict[str, int]:
    return {name: len(weights[f"{name}.bias"]) for name in LAYERS}


def shapes(widths: Mapping[str, int]) -> Shapes:
    shared: Shapes = {}
    for name, inputs in LAYERS.items():
        for number, each in enumerate(inputs):
            shared[f"{name}.{number}"] = widths[name], widths[each] if isinstance(each, str) else each
        shared[f"{name}.bias"] = (widths[name],)
    return shared | {ADJUSTMENT + name: shape for name, shape in shared.items() if layer_of(name) in ADJUSTED}


def read_weights(path: Path, wanted: Callable[[Mapping[str, Counts]], Shapes]) -> dict[str, Counts]:
    try:
        with np.load(path) as file:
            arrays = dict(file)  # each has a checksum
        if arrays.pop("format") == FORMAT and {name: each.shape for name, each in arrays.items()} == wanted(arrays):
            return arrays
    except (OSError, EOFError, KeyError, ValueError, RuntimeError, TypeError, zipfile.BadZipFile, zlib.error):
        pass
    raise WhistError("The tutor's weights, {}, are missing or damaged. Install whist again.", str(path))


class Network:
    def __init__(self, steps: Mapping[str, Counts]) -> None:
        """`steps` holds each weight as a whole number of 256ths."""
        weights = {name: (each / STEPS).astype(np.float32) for name, each in steps.items()}
        self.layers = {trumps: Layers(weights, _whole_numbers, trumps) for trumps in (True, False)}

    @classmethod
    def load(cls, path: Path = SHIPPED) -> "Network":
        return cls(read_weights(path, lambda steps: shapes(widths_of(steps))))

    def card_logits(self, features: Features, distinct: Flags) -> Floats:
        """(52, N), and very low for a card that is not among the choices."""
        logits = _in_batches(self.layers[features.trumps].card_logits, features)
        return np.asarray(logits - ~distinct * _BARRED, np.float32).reshape(52, -1)

    def choose(self, deals: WatchedDeals, whims: Counts | int = 0) -> Codes:
        """The policy's card in each deal. `whims` are added to its logits, to vary its play."""
        features, choices = seen_by_player(deals)
        return choices.card((self.card_logits(features, choices.distinct) + whims).argmax(axis=0))

    def favourite(self, deals: WatchedDeals) -> tuple[Codes, Weights]:
        """The policy's card in each deal, and how likely it would be to choose it in its training."""
        features, choices = seen_by_player(deals)
        logits = self.card_logits(features, choices.distinct)
        likelihood = _likelihood(logits)
        return choices.card(logits.argmax(axis=0)), likelihood.max(axis=0) / likelihood.sum(axis=0)

    def tricks_to_come(self, deals: WatchedDeals) -> Counts:
        """How likely each number of further tricks is for the seat to play, from 0 up, out of `WHOLE`."""
        left = int(count(deals.hands[deals.place, :, 0]).sum())
        likelihood = _likelihood(_in_batches(self.layers[deals.trumps].trick_logits, seen_by_all(deals))[: left + 1])
        return np.asarray(likelihood * WHOLE // likelihood.sum(axis=0))
