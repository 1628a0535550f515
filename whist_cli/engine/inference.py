"""Layouts drawn in proportion to how well they explain the cards that the others chose."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from whist_cli.engine.bits import (
    HOLDING,
    ROW_SHIFT,
    Counts,
    Flags,
    Holding,
    Weights,
    as_hand,
    bit,
    decode,
    encode,
    highest,
    lowest,
)
from whist_cli.engine.book import BOOK, Rule, choose
from whist_cli.engine.clues import WatchedDeals
from whist_cli.engine.layouts import deal_one, share_out
from whist_cli.engine.views import CALLED, OPENED, Views
from whist_cli.rules.cards import Card
from whist_cli.rules.record import PlayedCard
from whist_cli.rules.seats import LEAD, SEATS, Seat
from whist_cli.rules.signals import calls
from whist_cli.rules.view import View

_TRUST = np.array([rule.trust for rule in BOOK], np.float32)
_TRUST_IN_A_SIGNAL = np.float32(0.9)
_TELLING = 0.04  # the least change in a chance that makes a play a clue
# Off the book, people still favour the ends of a suit: the chance of a middle, highest, lowest and only card.
_HABIT = np.array([0.08, 0.3, 0.55, 1.0], np.float32)


class History:
    """The hand so far, with each seat holding just the cards that we know it had."""

    def __init__(self, view: View) -> None:
        self.view = view
        known = {seat: list(view.record.played_by(seat)) for seat in SEATS}
        known[view.seat].extend(view.hand)
        record = view.record
        self.deals = WatchedDeals.dealt(np.array([as_hand(known[seat], view.trump) for seat in SEATS]), record)
        self.deals.dealer = np.array([record.dealer - 1], np.uint16)
        self.deals.turn_up = np.array([bit(record.turn_up.rank) if record.turn_up else 0], np.uint16)
        self.choices: dict[Seat, list[tuple[Views, Card]]] = {seat: [] for seat in SEATS}
        calling = {call.low.card for call in calls(record).values()} if view.terms.signals else set()
        for trick in (*record.finished, view.trick):
            self.deals.give_lead(np.array([trick.leader - 1], np.uint16))
            for seat, card in trick.plays():
                self.choices[seat].append((self.deals.copy().views(view.terms.signals), card))
                if card in calling:
                    self.deals.shown[self.deals.place, 0] |= CALLED | OPENED  # as good as a trump lead
                self.deals.play(np.array([encode(card, view.trump)], np.uint16))

    def book_card(self) -> tuple[Card, Rule]:
        cards, rules = choose(self.deals.views(self.view.terms.signals))
        return decode(int(cards[0]), self.view.trump), BOOK[rules[0]]

    def likelihood(self, seat: Seat, hands: Holding) -> Weights:
        """For each hand that the seat might still hold, the chance that it would have played as it did."""
        keys, same = np.unique(np.ascontiguousarray(hands.T).view(np.uint64), return_inverse=True)
        hands = np.ascontiguousarray(keys.view(np.uint16).reshape(-1, 4).T)
        weights = np.ones(len(keys))
        for known, card in self.choices[seat]:
            weights *= self._chance(known, hands, card)
        return weights[same.ravel()]

    def _chance(self, known: Views, hands: Holding, card: Card) -> Weights:
        return _chance(replace(known, hand=known.hand | hands, out=known.out ^ hands), encode(card, self.view.trump))

    def clue(self, layouts: "Layouts", holder: Seat, card: Card) -> PlayedCard | None:
        """The play in the card's suit without which we would least expect this seat to hold it."""
        holds = (layouts.hands[holder - 1] & as_hand([card], self.view.trump)).any(axis=0)
        without = {}
        for seat in self.view.others:
            for known, played in self.choices[seat]:
                if played.suit is card.suit:
                    weights = layouts.times / self._chance(known, layouts.hands[seat - 1], played)
                    without[played] = math.fsum(weights[holds]) / math.fsum(weights)
        telling = min(without, key=lambda played: without[played], default=None)
        if telling is None or without[telling] > layouts.mean(holds) - _TELLING:
            return None
        return next(play for play in self.view.record.plays if play.card == telling)


def _chance(views: Views, card: int) -> Weights:
    book_card, rule = choose(views)
    holding, rank = views.hand[card >> ROW_SHIFT], card & HOLDING
    habit = np.take(_HABIT, (lowest(holding) == rank) * np.uint8(2) + (highest(holding) == rank))
    if views.place == LEAD or (card ^ int(views.led[0])) > HOLDING:
        habit /= views.held.sum(axis=0, dtype=np.uint8)
    trust = np.take(_TRUST, rule)
    if views.signals and views.place == LEAD:
        trust = np.maximum(trust, _TRUST_IN_A_SIGNAL * views.opening_lead)
    return np.asarray(trust * (book_card == card) + (1 - trust) * habit)


def _times_drawn(weights: Weights, draws: int) -> Counts:
    """Evenly spaced draws by weight."""
    steps = np.cumsum(weights)
    return np.asarray(np.diff(np.floor(steps * (draws / steps[-1]) + 0.5), prepend=0), np.intp)


class Layouts(NamedTuple):
    hands: Holding  # by seat: (4, 4, N)
    times: Counts  # how many of the draws each got
    family: Counts  # layouts dealt round the same first hand are not independent

    def mean(self, values: Counts | Flags) -> float:
        # Whole numbers until the division, so that every machine gets the same figure.
        return int((values * self.times).sum()) / int(self.times.sum())

    @property
    def variety(self) -> float:
        """How many independent layouts these are worth."""
        families = np.bincount(self.family, self.times)
        return float(families.sum() ** 2 / (families * families).sum())

    def fewer(self, draws: int) -> "Layouts":
        return _drawn(self.hands, self.times.astype(np.float64), self.family, draws)

    @classmethod
    def certain(cls, view: View, hands: Sequence[Iterable[Card]]) -> "Layouts":
        return cls(np.array([as_hand(hand, view.trump) for hand in hands]), np.ones(1, np.intp), np.zeros(1, np.intp))


def likely_layouts(history: History, layouts: int, draws: int, seed: int | None = None) -> Layouts:
    """Deal the unseen cards many times, and draw from those deals by weight.

    A seat's play depends on its own hand alone. So the hand that has told us most is dealt and weighed first, and
    only its likely holdings have the rest dealt round them. That wastes far fewer layouts than weighing all at once.
    """
    view = history.view
    stream = np.random.PCG64(view.fingerprint if seed is None else seed)
    first, second, third = sorted(view.others, key=lambda seat: -sum(t.leader is seat for t in view.record.tricks))
    hands = np.empty((4, 4, layouts), np.uint16)
    dealt = deal_one(view, first, layouts // 2, stream)
    family = np.repeat(np.arange(layouts // 2), _times_drawn(history.likelihood(first, dealt), layouts))
    hands[first - 1] = np.take(dealt, family, axis=-1)
    rest = as_hand(view.unseen, view.trump) ^ hands[first - 1]
    hands[second - 1] = share_out(view, rest, second, third, stream)
    hands[third - 1] = rest ^ hands[second - 1]
    hands[view.seat - 1] = as_hand(view.hand, view.trump)
    weights = history.likelihood(second, hands[second - 1]) * history.likelihood(third, hands[third - 1])
    return _drawn(hands, weights, family, draws)


def _drawn(hands: Holding, weights: Weights, family: Counts, draws: int) -> Layouts:
    times = _times_drawn(weights, draws)
    drawn = np.flatnonzero(times)
    return Layouts(np.take(hands, drawn, axis=-1), times[drawn], family[drawn])
