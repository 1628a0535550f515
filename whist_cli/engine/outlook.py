"""What follows one card, over all its play-outs. Every claim about the play to come is counted here."""

from typing import NamedTuple

import numpy as np

from whist_cli.engine.bits import HOLDING, ROW_SHIFT, Counts, Flags, decode, encode, row
from whist_cli.engine.tricks import Tricks
from whist_cli.rules.cards import Card, Cards, Hands
from whist_cli.rules.record import Record
from whist_cli.rules.seats import SEATS
from whist_cli.rules.view import View


class Example(NamedTuple):
    """One layout, played to the end after each of two cards."""

    hands: Hands  # as held now
    records: tuple[Record, Record]
    ahead: float  # the share of all layouts in which the first card takes more tricks
    behind: float


class Outlook:
    def __init__(self, view: View, winners: Counts, best: Counts, cards: Counts, times: Counts) -> None:
        """Each is (trick, layout): the winner's seat from 0, the card that won, and by place the four cards."""
        self.view, self.winners, self.best, self.cards, self.times = view, winners, best, cards, times
        self._known: dict[Tricks, Flags] = {}

    @classmethod
    def certain(cls, view: View, line: Record) -> "Outlook":
        """From one line of play to the end of the hand."""
        tricks = line.tricks[len(view.record.finished) :]
        wins = [trick.best(view.trump) for trick in tricks]
        return cls(
            view,
            np.array([[seat - 1] for seat, _ in wins]),
            np.array([[encode(card, view.trump)] for _, card in wins]),
            np.array([[[encode(trick.cards[place], view.trump)] for trick in tricks] for place in range(4)]),
            np.ones(1, np.intp),
        )

    def exchanged(self, one: Card, other: Card) -> "Outlook":
        """With each of two equal cards played in the other's place."""
        pair = encode(one, self.view.trump), encode(other, self.view.trump)
        best, cards = (codes ^ np.isin(codes, pair) * (pair[0] ^ pair[1]) for codes in (self.best, self.cards))
        return Outlook(self.view, self.winners, best, cards, self.times)

    def count(self, tricks: Tricks) -> float:
        """How many such tricks there are, on average."""
        return self._mean(self._found(tricks).sum(axis=0))

    def chance(self, tricks: Tricks, least: int = 1) -> float:
        """That there are at least so many such tricks."""
        return self._mean(self._found(tricks).sum(axis=0) >= least)

    def _mean(self, values: Counts | Flags) -> float:
        return int(values @ self.times) / int(self.times.sum())

    def _found(self, tricks: Tricks) -> Flags:
        if tricks not in self._known:
            self._known[tricks] = self._find(tricks)
        return self._known[tricks]

    def _find(self, tricks: Tricks) -> Flags:
        trump, span = self.view.trump, slice(tricks.when.start, tricks.when.stop)
        best, cards = self.best[span], self.cards[:, span]
        found: Flags = np.array([seat in tricks.by for seat in SEATS])[self.winners[span]]
        if tricks.led is not None:
            found &= cards[0] >> ROW_SHIFT == row(tricks.led, trump)
        if tricks.ruffed is not None:
            found &= ((best ^ cards[0]) > HOLDING) == tricks.ruffed
        if tricks.won_with is not None:
            found &= self._among(best, tricks.won_with)
        if tricks.holding is not None:
            found &= self._among(cards, tricks.holding).any(axis=0)
        return found

    def _among(self, codes: Counts, cards: Cards) -> Flags:
        holdings = [0, 0, 0, 0]
        for code in (encode(card, self.view.trump) for card in cards):
            holdings[code >> ROW_SHIFT] |= code & HOLDING
        return np.asarray(np.array(holdings)[codes >> ROW_SHIFT] & codes != 0)

    def example(self, other: "Outlook") -> Example:
        """A likely layout on which this card gains a trick over the other, and gains it soon."""
        ours = Tricks(self.view.seat.team.seats)
        ahead = np.cumsum(self._found(ours).astype(np.intp) - other._found(ours), axis=0)
        undecided = (np.minimum.accumulate(ahead[::-1])[::-1] < 1).sum(axis=0)
        layout = int(
            np.lexsort((-self.times, undecided, ahead[-1] != 1, ahead[-1] < 1, ahead[-1] < 0, self.times == 0))[0]
        )
        records = self.line(layout), other.line(layout)
        hands = tuple(frozenset(records[0].played_by(seat)).difference(self.view.record.cards) for seat in SEATS)
        return Example(hands, records, self._mean(ahead[-1] > 0), self._mean(ahead[-1] < 0))

    def line(self, layout: int) -> Record:
        record = self.view.record
        for code in self.cards[:, :, layout].T.ravel()[self.view.place :]:
            record = record.play(decode(int(code), self.view.trump))
        return record
