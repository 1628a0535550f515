"""Each card played out on the same layouts, every seat choosing from its own cards alone."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import NamedTuple, Self, TypeVar

import numpy as np

from whist_cli.engine.bits import ROW_CODES, Codes, Counts, either, encode, has, in_row, lowest
from whist_cli.engine.book import choose
from whist_cli.engine.clues import WatchedDeals
from whist_cli.engine.deals import Deals
from whist_cli.engine.inference import History, Layouts, distinct
from whist_cli.engine.network import ONE, WHOLE, Network
from whist_cli.engine.objective import CERTAIN
from whist_cli.engine.outlook import Outlook
from whist_cli.rules.cards import Card, Cards, Hands
from whist_cli.rules.seats import FOURTH, LEAD
from whist_cli.rules.view import View

Played = TypeVar("Played", bound=Deals)
_CAREFUL_TRICKS = 6
TRICKS = np.arange(14)[:, None] * CERTAIN  # the payoff when only tricks count


def by_the_book(deals: Deals) -> Codes:
    return choose(deals.views())[0]


def by_the_policy(network: Network, deals: WatchedDeals, careful: bool) -> Codes:
    """It is asked only where there is something to think about. In an ending, that may be any choice at all."""
    if deals.place == LEAD:
        return network.choose(deals)
    v = deals.views()
    low = lowest(v.mine)
    cards = v.follow(v.can_follow, either(has(v.winners) & ~v.partner_winning, lowest(v.winners), low))
    plain = v.can_follow
    if careful:
        plain = plain & (v.mine == low)
    elif deals.place != FOURTH:
        plain = plain & ((v.mine == low) | ~has(v.winners))
    if len(thinking := np.flatnonzero(~plain)):
        cards[thinking] = network.choose(deals.taken(thinking))
    return cards


def play_on(deals: Played, player: Callable[[Played], Codes], left: int, tricks: int) -> Counts:
    """Play so many of the tricks left. For each: the winner's seat from 0, the card that won, and the four cards.

    The cards that were on the table already are given as the card led.
    """
    results = np.empty((6, tricks, deals.hands.shape[-1]), np.uint16)
    for trick in range(tricks):
        cards, last = [deals.led] * deals.place, trick == left - 1
        while deals.place < 4:
            hand = deals.hands[deals.place]
            cards.append(in_row(hand | ROW_CODES, has(hand)) if last else player(deals))
            deals.play(cards[-1])
        for number, each in enumerate((deals.winner, deals.best, *cards)):
            results[number, trick] = each
        if not last:
            deals.give_lead(deals.winner)
    return results


def par(network: Network, history: History, hands: Hands, against_book: bool, tries: int = 48) -> float:
    """The mean tricks that the policy takes on these hands for the side to play, varying a little each try."""
    view = history.view
    stream = np.random.PCG64(view.fingerprint)
    side = (view.seat - 1) % 2

    def player(deals: WatchedDeals) -> Codes:
        cards = network.choose(deals, whims=np.asarray(stream.random_raw((52, tries)) % (2 * ONE), np.intp))
        theirs = (deals.leader + deals.place) % 2 != side
        return np.where(theirs, by_the_book(deals), cards) if against_book else cards

    deals = history.deals.with_layouts(np.tile(Layouts.certain(view, hands).hands, tries))
    winners = play_on(deals, player, len(view.hand), len(view.hand))[0]
    return view.record.won.of(view.seat.team) + int((winners % 2 == side).sum()) / tries


class Gain(NamedTuple):
    mean: float
    error: float  # standard


class Outcomes(NamedTuple):
    """What each card brought in each layout, out of `CERTAIN`."""

    values: Mapping[Card, Counts]
    layouts: Layouts

    def mean(self, card: Card) -> float:
        return self.layouts.mean(self.values[card]) / CERTAIN

    def ahead(self, card: Card, over: Card) -> float:
        return self.layouts.mean(self.values[card] - self.values[over]) / CERTAIN

    def gain(self, card: Card, over: Card) -> Gain:
        """`ahead`, with its error."""
        difference, (_, times, family) = self.values[card] - self.values[over], self.layouts
        mean = self.layouts.mean(difference)
        strays = np.bincount(family, (difference - round(mean)) * times)
        strays = strays[strays != 0]
        return Gain(mean / CERTAIN, math.sqrt(math.fsum((strays * strays).tolist())) / int(times.sum()) / CERTAIN)


@dataclass(frozen=True)
class Playouts:
    """Each card on each layout, as far as they have been played."""

    view: View
    cards: Cards
    layouts: Layouts
    same: Counts  # for each layout, the distinct one that was played for it
    deals: WatchedDeals  # as they stand now
    results: Counts
    network: Network | None  # whose value foresees the tricks that have not been played

    @classmethod
    def of(
        cls, history: History, cards: Cards, drawn: Sequence[Layouts], network: Network | None, tricks: int = 13
    ) -> list[Self]:
        """For each set of layouts: so many tricks, by the network or else by the book. No layout is played twice."""
        view, left = history.view, len(history.view.hand)
        hands, same = distinct(np.concatenate([each.hands for each in drawn], axis=-1))
        deals = history.deals.with_layouts(np.tile(hands, len(cards)))
        deals.play(np.repeat(np.array([encode(card, view.trump) for card in cards], np.uint16), hands.shape[-1]))
        player = partial(by_the_policy, network, careful=left <= _CAREFUL_TRICKS) if network else by_the_book
        results = play_on(deals, player, left, left if tricks >= left - 1 else tricks)
        shares = np.split(same, np.cumsum([len(each.times) for each in drawn[:-1]], dtype=np.intp))
        return [cls(view, cards, *each, deals, results, network) for each in zip(drawn, shares, strict=True)]

    @property
    def left(self) -> int:
        return len(self.view.hand) - int(self.results.shape[1])

    def _by_card(self, values: Counts) -> Counts:
        """With the last axis as two: the card, and the layout."""
        return values.reshape(*values.shape[:-1], len(self.cards), -1).take(self.same, axis=-1)

    @cached_property
    def _totals(self) -> tuple[Counts, Counts]:
        """The numbers of tricks that our side may end with, and how likely each is."""
        ours = (self._by_card(self.results[0]) & 1) == (self.view.seat - 1) % 2
        won = self.view.record.won.of(self.view.seat.team) + ours.sum(axis=0, dtype=np.int64)
        if not (self.left and self.network):
            return won[None], np.full((1, *won.shape), WHOLE)
        leaders = self._by_card(self.network.tricks_to_come(self.deals))
        return won + np.arange(len(leaders))[:, None, None], np.where(ours[-1], leaders, leaders[::-1])

    def outcomes(self, payoff: Counts = TRICKS) -> Outcomes:
        """`payoff` is for 0 to 13 tricks in each layout."""
        totals, likelihood = self._totals
        values = (payoff[totals, np.arange(payoff.shape[1])] * likelihood).sum(axis=0) // WHOLE
        return Outcomes(dict(zip(self.cards, values, strict=True)), self.layouts)

    def outlook(self, card: Card) -> Outlook:
        """Once they are finished."""
        results = self.results.reshape(6, -1, len(self.cards), self.results.shape[-1] // len(self.cards))
        own = results[:, :, self.cards.index(card)].copy()
        winners, best, cards = own[0], own[1], own[2:]
        for place, played in enumerate((*self.view.trick.cards, card)):
            cards[place, 0] = encode(played, self.view.trump)
        return Outlook(
            self.view,
            winners,
            best,
            cards,
            np.bincount(self.same, self.layouts.times, winners.shape[-1]).astype(np.intp),
        )


def finished(*playouts: Playouts) -> Sequence[Playouts]:
    """Played to the end by the book, side by side."""
    if not (left := playouts[0].left):
        return playouts
    rest = play_on(Deals.joined([each.deals for each in playouts]), by_the_book, left, left)
    shares = np.split(rest, np.cumsum([each.results.shape[-1] for each in playouts[:-1]], dtype=np.intp), axis=-1)
    return [
        replace(each, results=np.concatenate([each.results, share], axis=1))
        for each, share in zip(playouts, shares, strict=True)
    ]
