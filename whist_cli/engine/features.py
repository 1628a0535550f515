"""What the networks are shown, as small whole numbers.

Each suit has the same features, so a network cannot tell one plain suit from another. Ranks are counted from the top
among the cards still held, so a queen is the first once the ace and king have gone.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from whist_cli.engine.bits import (
    HOLDING,
    ROW_SHIFT,
    ROWS,
    Codes,
    Counts,
    Flags,
    Holding,
    above,
    bit,
    count,
    has,
    highest,
    in_row,
    only_if,
    plain_rows,
)
from whist_cli.engine.clues import COUNTED, DENIED, LED, PLAYED, THROWN, WatchedDeals
from whist_cli.engine.deals import FROM_PLACE
from whist_cli.engine.views import OPENED, VOID
from whist_cli.rules.cards import JACK
from whist_cli.rules.seats import LEAD

Small = NDArray[np.uint8]


class Features(NamedTuple):
    suits: Small  # (feature, row, N). The first marks the suit led
    whole: Small  # (feature, N)
    trumps: bool


class Choices(NamedTuple):
    """The cards that may be played, by rank from the top and row: (13, 4, N)."""

    cards: Holding
    distinct: Flags  # the lowest of each run of equals

    def card(self, index: Counts) -> Codes:
        """From an index into the 52."""
        bits = self.cards.reshape(52, -1)[index, np.arange(self.cards.shape[-1])]
        return np.asarray(bits | (index & 3) << ROW_SHIFT, np.uint16)


def _from_the_top() -> Holding:
    """For every holding, its highest card, its second highest, and so on."""
    rest, ranks = np.arange(HOLDING + 1, dtype=np.uint16), []
    for _ in range(13):
        ranks.append(highest(rest))
        rest = rest ^ ranks[-1]
    return np.array(ranks)


_FROM_THE_TOP = _from_the_top()


def _stacked(shape: tuple[int, ...], *features: Counts | Flags | int) -> Small:
    """Each feature is of this shape, or spreads to it, or is a stack of such."""
    sizes = [len(each) if isinstance(each, np.ndarray) and each.ndim > len(shape) else 1 for each in features]
    stack, start = np.empty((sum(sizes), *shape), np.uint8), 0
    for feature, size in zip(features, sizes, strict=True):
        stack[start : start + size] = feature
        start += size
    return stack


def _trick(deals: WatchedDeals) -> tuple[Flags, Holding, list[Counts | Flags | int]]:
    """The row led, the cards that would beat the trick so far, and the features of the trick."""
    place, left = deals.place, count(deals.hands[deals.place]).sum(axis=0, dtype=np.uint8)
    started = place != LEAD
    led = (deals.led >> ROW_SHIFT == ROWS) & started
    ruffed = ((deals.best ^ deals.led) > HOLDING) & started
    higher = only_if(deals.best >> ROW_SHIFT == ROWS, above(deals.unplayed, deals.best & HOLDING))
    beating = only_if(started, higher | only_if(~plain_rows(deals.trumps) & (deals.best > HOLDING), deals.unplayed))
    partner_winning = (deals.best_place == place ^ 2) & started
    places = [place == each for each in range(4)]
    return led, beating, [*places, left, left == 13, left <= 3, ruffed, partner_winning]


def seen_by_player(deals: WatchedDeals) -> tuple[Features, Choices]:
    """For the policy: the player's own hand and the public play, and no other."""
    hand, order = deals.hands[deals.place], FROM_PLACE[deals.place]
    out, shown, clues = deals.unplayed ^ hand, deals.shown[order], deals.clues[order]
    led, beating, trick = _trick(deals)
    ranks = _FROM_THE_TOP.take(deals.unplayed, axis=1)
    mine, winners = has(ranks & hand), has(ranks & (hand & beating))
    denied, counted = clues[1:, DENIED], clues[:, COUNTED]
    best_out = highest(out)
    suits = _stacked(
        hand.shape,
        *(led, ~plain_rows(deals.trumps), mine, has(ranks & out), winners),
        *(count(hand), count(out), hand == 0, count(hand // bit(JACK))),
        *(np.minimum(count(out & beating), 4), (out & beating) == 0),
        *(has(shown & VOID), has(shown & OPENED), counted >> LED & 15, counted[1:] >> PLAYED & 15),
        *(counted[1:] >> THROWN & 15, count(out & ~denied)),
        *(has(denied & best_out), has(denied & highest(out ^ best_out))),
    )
    turn_up = deals.turn_up & out[0]
    dealer = only_if(has(turn_up), (deals.dealer - deals.leader - deals.place) & 3) == ROWS[1:]
    over_turn_up = np.minimum(count(above(out[0] | hand[0], turn_up)), 6)
    high_card = (deals.best & HOLDING >= bit(JACK)) & (deals.place != LEAD)
    whole = _stacked(
        hand.shape[1:],
        *trick,
        high_card,
        dealer,
        dealer * over_turn_up,
        dealer & (turn_up > hand[0]),
        dealer & (turn_up == best_out[0]),
    )

    distinct = mine & (led | ~has(in_row(hand, led)))
    distinct[:-1] &= ~mine[1:] | (winners[:-1] ^ winners[1:])
    return Features(suits, whole, deals.trumps), Choices(ranks, distinct)


def seen_by_all(deals: WatchedDeals) -> Features:
    """For the value network: all four hands of a layout, from the seat to play."""
    order = FROM_PLACE[deals.place]
    hands, shown = deals.hands[order], deals.shown[order]
    led, beating, trick = _trick(deals)
    ranks = _FROM_THE_TOP.take(deals.unplayed, axis=1)
    lengths = count(hands)
    suits = _stacked(
        hands.shape[1:],
        *(led, ~plain_rows(deals.trumps), *(has(ranks & hand) for hand in hands), has(ranks & beating)),
        *(lengths, lengths == 0, lengths[:, :1] * deals.trumps, has(shown & VOID), has(shown & OPENED)),
    )
    return Features(suits, _stacked(hands.shape[2:], *trick), deals.trumps)
