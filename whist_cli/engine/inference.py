"""Layouts drawn in proportion to how well they explain the cards that the others chose."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from whist_cli.engine import habits
from whist_cli.engine.bits import (
    Counts,
    Flags,
    Holding,
    Weights,
    as_hand,
    bit,
    decode,
    encode,
)
from whist_cli.engine.book import BOOK, Rule, choose
from whist_cli.engine.clues import WatchedDeals
from whist_cli.engine.layouts import deal_one, share_out
from whist_cli.engine.views import CALLED, OPENED, Views
from whist_cli.rules.cards import Card
from whist_cli.rules.record import PlayedCard
from whist_cli.rules.seats import SEATS, Seat
from whist_cli.rules.signals import calls
from whist_cli.rules.view import View

_TELLING = 0.04  # the least change in a chance that makes a play a clue


class Reading(NamedTuple):
    """What the other three are taken for, before they have played a card."""

    shares: tuple[float, ...]  # of each kind of player in `habits.KINDS`
    alike: float  # the chance that all three are of one kind

    def of_one(self, likelihood: Weights) -> Weights:
        return np.asarray(sum(share * likelihood[:, kind] for kind, share in enumerate(self.shares) if share))

    def of_all(self, first: Weights, second: Weights, third: Weights) -> Weights:
        apart = self.of_one(first) * self.of_one(second) * self.of_one(third)
        return self.alike * self.of_one(first * second * third) + (1 - self.alike) * apart


USUAL = Reading((0.1, 0.25, 0.2, 0.45), alike=0.5)
WARY = Reading((0, 0, 0.1, 0.9), alike=0)  # for the second opinion: little is read into any card


class Chosen(NamedTuple):
    """A card that another seat played, and what that seat is known to have seen then."""

    seat: Seat
    card: Card
    known: Views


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
        self.chosen: list[Chosen] = []
        calling = {call.low.card for call in calls(record).values()} if view.terms.signals else set()
        for trick in (*record.finished, view.trick):
            self.deals.give_lead(np.array([trick.leader - 1], np.uint16))
            for seat, card in trick.plays():
                if seat is not view.seat:
                    self.chosen.append(Chosen(seat, card, self.deals.views(view.terms.signals)))
                if card in calling:
                    self.deals.shown[self.deals.place, 0] |= CALLED | OPENED  # as good as a trump lead
                self.deals.play(np.array([encode(card, view.trump)], np.uint16))

    def book_card(self) -> tuple[Card, Rule]:
        cards, rules = choose(self.deals.views(self.view.terms.signals))
        return decode(int(cards[0]), self.view.trump), BOOK[rules[0]]

    def likelihoods(self, hands: Mapping[Seat, Holding]) -> list[Weights]:
        """(N, kind): for each hand that each seat might still hold, the chance that it would have played as it did."""
        once, same = {}, {}
        for seat, held in hands.items():
            keys, same[seat] = np.unique(np.ascontiguousarray(held.T).view(np.uint64).ravel(), return_inverse=True)
            once[seat] = np.ascontiguousarray(keys.view(np.uint16).reshape(-1, 4).T)
        weights = {seat: np.ones((held.shape[-1], len(habits.KINDS))) for seat, held in once.items()}
        for place in range(4):  # numpy's time goes on the number of calls, so the choices of one place go together
            if chosen := [each for each in self.chosen if each.seat in hands and each.known.place == place]:
                for each, chance in zip(chosen, self._chances(chosen, once), strict=True):
                    weights[each.seat] *= chance
        return [weights[seat].take(same[seat], axis=0) for seat in hands]

    def _chances(self, chosen: Sequence[Chosen], hands: Mapping[Seat, Holding]) -> list[Weights]:
        """(N, kind) for each card."""
        sizes = np.array([hands[each.seat].shape[-1] for each in chosen])
        known = Views.repeated([each.known for each in chosen], sizes)
        cards = np.array([encode(each.card, self.view.trump) for each in chosen], np.uint16).repeat(sizes)
        unknown = np.concatenate([hands[each.seat] for each in chosen], axis=-1)
        views = replace(known, hand=known.hand | unknown, out=known.out ^ unknown)
        return np.split(habits.shipped(known.trumps).chance(views, cards), sizes.cumsum()[:-1])

    def clue(self, layouts: "Layouts", holder: Seat, card: Card) -> PlayedCard | None:
        """The play in the card's suit without which we would least expect this seat to hold it."""
        holds = (layouts.hands[holder - 1] & as_hand([card], self.view.trump)).any(axis=0)
        in_suit = [each for each in self.chosen if each.card.suit is card.suit]
        hands = {each.seat: layouts.hands[each.seat - 1] for each in in_suit}
        without = {}
        for seat, likelihood in zip(hands, self.likelihoods(hands), strict=True):
            for each in in_suit:
                if each.seat is seat:
                    unplayed = likelihood / self._chances([each], hands)[0]
                    weights = layouts.times * USUAL.of_one(unplayed) / USUAL.of_one(likelihood)
                    without[each.card] = math.fsum(weights[holds]) / math.fsum(weights)
        telling = min(without, key=lambda played: without[played], default=None)
        if telling is None or without[telling] > layouts.mean(holds) - _TELLING:
            return None
        return next(play for play in self.view.record.plays if play.card == telling)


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
        return int(values @ self.times) / int(self.times.sum())

    @classmethod
    def certain(cls, view: View, hands: Sequence[Iterable[Card]]) -> "Layouts":
        return cls(np.array([as_hand(hand, view.trump) for hand in hands]), np.ones(1, np.intp), np.zeros(1, np.intp))


def distinct(hands: Holding) -> tuple[Holding, Counts]:
    """Each layout once, and where each of these is among them. Late in a hand, the same few keep coming."""
    keys = np.ascontiguousarray(hands.reshape(16, -1).T).view("V32").ravel()
    _, first, same = np.unique(keys, return_index=True, return_inverse=True)
    return hands[..., first], same


class Dealing:
    """The unseen cards dealt many times, with how well each deal explains the play.

    A seat's play depends on its own hand alone. So the hand that has told us most is dealt and weighed first, and
    only its likely holdings have the rest dealt round them. That wastes far fewer layouts than weighing all at once.
    """

    def __init__(self, history: History, layouts: int, seed: int | None = None) -> None:
        view = history.view
        stream = np.random.PCG64(view.fingerprint if seed is None else seed)
        first, second, third = sorted(view.others, key=lambda seat: -sum(t.leader is seat for t in view.record.tricks))
        hands = self.hands = np.empty((4, 4, layouts), np.uint16)
        dealt = deal_one(view, first, layouts // 2, stream)
        (likelihood,) = history.likelihoods({first: dealt})
        usual, wary = USUAL.of_one(likelihood), WARY.of_one(likelihood)
        favour = 2 * usual / usual.cumsum()[-1] + wary / wary.cumsum()[-1]  # so that the deals serve either reading
        self.family = np.repeat(np.arange(layouts // 2), _times_drawn(favour, layouts))
        hands[first - 1] = np.take(dealt, self.family, axis=-1)
        rest = as_hand(view.unseen, view.trump) ^ hands[first - 1]
        hands[second - 1] = share_out(view, rest, second, third, stream)
        hands[third - 1] = rest ^ hands[second - 1]
        hands[view.seat - 1] = as_hand(view.hand, view.trump)
        self._favour = favour[self.family]
        self._likelihoods = (
            likelihood[self.family],
            *history.likelihoods({seat: hands[seat - 1] for seat in (second, third)}),
        )

    def drawn(self, draws: int, reading: Reading = USUAL) -> Layouts:
        return _drawn(self.hands, reading.of_all(*self._likelihoods) / self._favour, self.family, draws)


def _drawn(hands: Holding, weights: Weights, family: Counts, draws: int) -> Layouts:
    times = _times_drawn(weights, draws)
    drawn = np.flatnonzero(times)
    return Layouts(np.take(hands, drawn, axis=-1), times[drawn], family[drawn])
