"""Each card played out on the same layouts, every seat choosing from its own cards alone."""

import math
from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar

import numpy as np

from whist_cli.engine.bits import HOLDING, ROW_CODES, ROW_SHIFT, Codes, Counts, encode, in_row, row
from whist_cli.engine.book import choose
from whist_cli.engine.deals import Deals
from whist_cli.engine.evaluation import Forecast
from whist_cli.engine.inference import History, Layouts
from whist_cli.engine.network import WHOLE, Network
from whist_cli.engine.objective import CERTAIN
from whist_cli.rules.cards import Card, Cards, Suit
from whist_cli.rules.seats import SEATS

Played = TypeVar("Played", bound=Deals)
TRICKS = np.arange(14)[:, None] * CERTAIN  # the payoff when only tricks count


def by_the_book(deals: Deals) -> Codes:
    return choose(deals.views())[0]


def play_on(deals: Played, player: Callable[[Played], Codes], left: int, tricks: int) -> Counts:
    """Play so many of the tricks left. For each: the winner's seat from 0, the card led and the card that won."""
    results = []
    for number in range(1, tricks + 1):
        while deals.place < 4:
            hand = deals.hands[deals.place]
            deals.play(player(deals) if number < left else in_row(hand | ROW_CODES, hand != 0))
        results.append(np.broadcast_arrays(deals.winner, deals.led, deals.best))
        if number < left:
            deals.give_lead(deals.winner)
    return np.array(results).swapaxes(0, 1)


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
        self.results = results.reshape(3, -1, len(cards), size)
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

    def forecast(self, card: Card) -> Forecast:
        view, index = self.view, self.cards.index(card)
        winner, led, best = self.results[:, :, index]
        suit, ruffed = best >> ROW_SHIFT, (best ^ led) > HOLDING
        won_by = {seat: winner == seat - 1 for seat in SEATS}
        return Forecast(
            wins_trick=self.layouts.mean(self.ours[0, index]),
            trick_ruffed_by={seat: self.layouts.mean((won & ruffed)[0]) for seat, won in won_by.items()},
            ruffs={seat: self.layouts.mean((won & ruffed)[1:]) for seat, won in won_by.items()},
            suit_tricks={
                (seat, each): self.layouts.mean((won & ~ruffed & (suit == row(each, view.trump)))[1:])
                for seat, won in won_by.items()
                for each in Suit
            },
            card_wins={held: self.layouts.mean(best == encode(held, view.trump)) for held in view.hand},
        )
