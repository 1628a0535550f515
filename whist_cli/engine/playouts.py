"""Each card played out on the same layouts, all four seats following the book on their own cards."""

import numpy as np

from whist_cli.engine.bits import HOLDING, ROW_CODES, ROW_SHIFT, Counts, Flags, as_hand, encode, in_row, row
from whist_cli.engine.book import choose
from whist_cli.engine.deals import Deals
from whist_cli.engine.evaluation import Forecast
from whist_cli.engine.inference import Layouts
from whist_cli.rules.cards import Card, Cards, Suit
from whist_cli.rules.seats import SEATS, Seat
from whist_cli.rules.view import View


def play_on(deals: Deals, tricks: int) -> Counts:
    """Finish the hand by the book. For each trick: the winner's seat from 0, the card led and the card that won."""
    results = []
    for left in range(tricks, 0, -1):
        while deals.place < 4:
            hand = deals.hands[deals.place]
            deals.play(choose(deals.views())[0] if left > 1 else in_row(hand | ROW_CODES, hand != 0))
        results.append(np.broadcast_arrays(deals.winner, deals.led, deals.best))
        if left > 1:
            deals.give_lead(deals.winner)
    return np.array(results).swapaxes(0, 1)


class Playouts:
    def __init__(self, view: View, cards: Cards, deals: Deals, layouts: Layouts) -> None:
        self.view, self.cards = view, cards
        self.hands, self.times, self.family = layouts
        deals = deals.with_layouts(np.tile(self.hands, len(cards)))
        deals.play(np.repeat(np.array([encode(card, view.trump) for card in cards], np.uint16), len(self.times)))
        self.results = play_on(deals, len(view.hand)).reshape(3, -1, len(cards), len(self.times))
        self.ours = (self.results[0] & 1) == (view.seat - 1) % 2
        self.won = self.ours.sum(axis=0, dtype=np.int64)

    def _mean(self, values: Counts | Flags) -> float:
        # Whole numbers until the division, so that every machine gets the same figure.
        return int((values * self.times).sum()) / int(self.times.sum())

    def tricks(self, card: Card) -> float:
        """Our side's tricks at the end of the hand."""
        return self.view.record.won.of(self.view.seat.team) + self._mean(self.won[self.cards.index(card)])

    def gain(self, card: Card, over: Card) -> tuple[float, float]:
        """The mean of the paired difference in tricks, and its standard error."""
        difference = self.won[self.cards.index(card)] - self.won[self.cards.index(over)]
        mean = self._mean(difference)
        error = np.sqrt((np.bincount(self.family, (difference - mean) * self.times) ** 2).sum()) / self.times.sum()
        return mean, round(float(error), 9)

    def forecast(self, card: Card) -> Forecast:
        view, index = self.view, self.cards.index(card)
        winner, led, best = self.results[:, :, index]
        suit, ruffed = best >> ROW_SHIFT, (best ^ led) > HOLDING
        won_by = {seat: winner == seat - 1 for seat in SEATS}
        return Forecast(
            wins_trick=self._mean(self.ours[0, index]),
            trick_ruffed_by={seat: self._mean((won & ruffed)[0]) for seat, won in won_by.items()},
            ruffs={seat: self._mean((won & ruffed)[1:]) for seat, won in won_by.items()},
            suit_tricks={
                (seat, each): self._mean((won & ~ruffed & (suit == row(each, view.trump)))[1:])
                for seat, won in won_by.items()
                for each in Suit
            },
            card_wins={held: self._mean(best == encode(held, view.trump)) for held in view.hand},
        )

    def chance_holds(self, seat: Seat, cards: Cards) -> float:
        return self._mean((self.hands[seat - 1] & as_hand(cards, self.view.trump)).any(axis=0))
