"""Each card played out on the same layouts, every seat choosing from its own cards alone."""

import math
from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar

import numpy as np

from whist_cli.engine.bits import HOLDING, ROW_CODES, ROW_SHIFT, Codes, Counts, decode, encode, in_row, row
from whist_cli.engine.book import choose
from whist_cli.engine.clues import WatchedDeals
from whist_cli.engine.deals import Deals
from whist_cli.engine.evaluation import Example, Forecast, TrickOdds
from whist_cli.engine.inference import History, Layouts
from whist_cli.engine.network import ONE, WHOLE, Network
from whist_cli.engine.objective import CERTAIN
from whist_cli.rules.cards import Card, Cards, Hands, Suit
from whist_cli.rules.seats import SEATS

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

    def odds(self, card: Card) -> TrickOdds:
        index, mean = self.cards.index(card), self.layouts.mean
        winner, best, led = self.results[:3, 0, index]
        ruffed = (best ^ led) > HOLDING
        won_by = {seat: mean(winner == seat - 1) for seat in SEATS}
        return TrickOdds(
            mean(self.ours[0, index]), won_by, {seat: mean((winner == seat - 1) & ruffed) for seat in SEATS}
        )

    def forecast(self, card: Card, trick: TrickOdds) -> Forecast:
        trump, times = self.view.trump, self.layouts.times
        winner, best, led = self.results[:3, :, self.cards.index(card)]
        kinds = (((best ^ led) > HOLDING) * 4 + winner) * 4 + (led >> ROW_SHIFT)
        won = np.bincount(kinds.ravel(), np.tile(times, len(kinds)), 32).reshape(2, 4, 4) / times.sum()
        followed, ruffed = (
            {(seat, suit): float(each[seat - 1, row(suit, trump)]) for seat in SEATS for suit in Suit} for each in won
        )
        return Forecast(
            trick, ruffed, followed, {held: self.layouts.mean(best == encode(held, trump)) for held in self.view.hand}
        )

    def example(self) -> Example:
        """For two cards: a likely layout on which the first gains a trick, and gains it soon."""
        ahead = np.cumsum(self.ours[:, 0], axis=0) - np.cumsum(self.ours[:, 1], axis=0)
        undecided = (np.minimum.accumulate(ahead[::-1])[::-1] < 1).sum(axis=0)
        layout = int(np.lexsort((-self.layouts.times, undecided, ahead[-1] != 1, ahead[-1] < 1, ahead[-1] < 0))[0])
        view, records = self.view, []
        for index, card in enumerate(self.cards):
            record = view.record.play(card)
            for code in self.results[2:, :, index, layout].T.ravel()[view.place + 1 :]:
                record = record.play(decode(int(code), view.trump))
            records.append(record)
        hands = tuple(frozenset(records[0].played_by(seat)).difference(view.record.cards) for seat in SEATS)
        return Example(
            hands, (records[0], records[1]), self.layouts.mean(ahead[-1] > 0), self.layouts.mean(ahead[-1] < 0)
        )
