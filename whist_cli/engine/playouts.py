"""Each card played out on the same layouts, every seat choosing from its own cards alone."""

import math
from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar

import numpy as np

from whist_cli.engine.bits import ROW_CODES, Codes, Counts, encode, in_row
from whist_cli.engine.book import choose
from whist_cli.engine.clues import WatchedDeals
from whist_cli.engine.deals import Deals
from whist_cli.engine.inference import History, Layouts
from whist_cli.engine.network import ONE, WHOLE, Network
from whist_cli.engine.objective import CERTAIN
from whist_cli.engine.outlook import Outlook
from whist_cli.rules.cards import Card, Cards, Hands

Played = TypeVar("Played", bound=Deals)
TRICKS = np.arange(14)[:, None] * CERTAIN  # the payoff when only tricks count


def by_the_book(deals: Deals) -> Codes:
    return choose(deals.views())[0]


def play_on(deals: Played, player: Callable[[Played], Codes], left: int, tricks: int) -> Counts:
    """Play so many of the tricks left. For each: the winner's seat from 0, the card that won, and the four cards.

    The cards that were on the table already are given as the card led.
    """
    results = []
    for number in range(1, tricks + 1):
        cards = [deals.led] * deals.place
        while deals.place < 4:
            hand = deals.hands[deals.place]
            cards.append(player(deals) if number < left else in_row(hand | ROW_CODES, hand != 0))
            deals.play(cards[-1])
        results.append(np.broadcast_arrays(deals.winner, deals.best, *cards))
        if number < left:
            deals.give_lead(deals.winner)
    return np.array(results).swapaxes(0, 1)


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

    def gain(self, card: Card, over: Card) -> Gain:
        difference, (_, times, family) = self.values[card] - self.values[over], self.layouts
        mean = self.layouts.mean(difference)
        strays = np.bincount(family, (difference - round(mean)) * times)
        return Gain(mean / CERTAIN, math.sqrt(math.fsum(strays * strays)) / int(times.sum()) / CERTAIN)


class Playouts:
    """By the book to the end; or by a network for so many tricks, after which its value takes over."""

    def __init__(
        self, history: History, cards: Cards, layouts: Layouts, network: Network | None = None, tricks: int = 13
    ) -> None:
        view = self.view = history.view
        self.cards, self.layouts = cards, layouts
        left, size = len(view.hand), len(layouts.times)
        tricks = left if tricks >= left - 1 else tricks
        watched = history.deals.with_layouts(np.tile(layouts.hands, len(cards)))
        watched.play(np.repeat(np.array([encode(card, view.trump) for card in cards], np.uint16), size))
        if network:
            results = play_on(watched, network.choose, left, tricks)
        else:
            results = play_on(watched.unwatched(), by_the_book, left, tricks)
        self._stopped = watched
        self.results = results.reshape(6, -1, len(cards), size)
        self.ours = (self.results[0] & 1) == (view.seat - 1) % 2
        self.won = view.record.won.of(view.seat.team) + self.ours.sum(axis=0, dtype=np.int64)
        self.to_come = np.full((1, len(cards), size), WHOLE)  # how likely each number of further tricks is
        if network and tricks < left:
            leaders = network.tricks_to_come(watched).reshape(-1, len(cards), size)
            self.to_come = np.where(self.ours[-1], leaders, leaders[::-1])

    def outcomes(self, payoff: Counts = TRICKS) -> Outcomes:
        """`payoff` is for 0 to 13 tricks in each layout."""
        totals = self.won + np.arange(len(self.to_come))[:, None, None]
        layout = np.arange(payoff.shape[1])
        values = (payoff[totals, layout] * self.to_come).sum(axis=0) // WHOLE
        return Outcomes(dict(zip(self.cards, values, strict=True)), self.layouts)

    def outlooks(self, network: Network | None) -> dict[Card, Outlook]:
        """Played on to the end, by the network or else by the book."""
        view, results = self.view, self.results
        if left := len(view.hand) - results.shape[1]:
            if network:
                rest = play_on(self._stopped, network.choose, left, left)
            else:
                rest = play_on(self._stopped.unwatched(), by_the_book, left, left)
            results = np.concatenate([results, rest.reshape(6, left, *results.shape[2:])], axis=1)
        outlooks = {}
        for index, card in enumerate(self.cards):
            winners, best, cards = results[0, :, index], results[1, :, index], results[2:, :, index]
            for place, played in enumerate((*view.trick.cards, card)):
                cards[place, 0] = encode(played, view.trump)
            outlooks[card] = Outlook(view, winners, best, cards, self.layouts.times)
        return outlooks
