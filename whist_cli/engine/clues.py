"""Deals that also note what each card played suggests about its owner's hand. The network reads these clues."""

from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np

from whist_cli.engine.bits import HOLDING, ROW_SHIFT, ROWS, Codes, Counts, Holding, above, either, nothing, only_if
from whist_cli.engine.deals import Deals, rotated
from whist_cli.rules.seats import LEAD, SECOND, THIRD

# For each place and suit, `clues` holds two numbers: the cards denied, and three counts of four bits each.
DENIED, COUNTED = range(2)
PLAYED, LED, THROWN = 0, 4, 8
_ALL = np.array(HOLDING, np.uint16)


@dataclass
class WatchedDeals(Deals):
    clues: Holding = field(default_factory=lambda: np.zeros((4, 2, 4, 1), np.uint16))
    dealer: Counts = field(default_factory=nothing)  # the seat, from 0
    turn_up: Codes = field(default_factory=nothing)

    def give_lead(self, seat: Counts) -> None:
        self.clues = rotated(self.clues, (seat - self.leader) & 3)
        super().give_lead(seat)

    def play(self, card: Codes) -> None:
        in_suit, clues = card >> ROW_SHIFT == ROWS, self.clues[self.place]
        if self.place == LEAD:
            clues[COUNTED] += only_if(in_suit, np.array(1 << PLAYED | 1 << LED, np.uint16))
        else:
            thrown = (card ^ self.led) > HOLDING
            clues[COUNTED] += only_if(in_suit, only_if(thrown, np.array(1 << THROWN, np.uint16)) | 1 << PLAYED)
            clues[DENIED] |= only_if(in_suit, self._denied_by(card))
        super().play(card)

    def _denied_by(self, card: Codes) -> Holding:
        """The cards of its suit that a sound player would have played instead."""
        rank, best = card & HOLDING, self.best & HOLDING
        against_best = (card ^ self.best) <= HOLDING
        lower, beats = rank - 1, against_best & (rank > best)
        denied = either(beats, above(lower, best), lower)
        if self.place == SECOND:
            return denied
        fighting = against_best & (self.best_place != self.place ^ 2)
        denied |= only_if(fighting & ~beats, above(_ALL, best))
        if self.place == THIRD:
            return either(beats, above(_ALL, rank), denied)
        return denied

    def with_layouts(self, hands: Holding) -> Self:
        return replace(super().with_layouts(hands), clues=np.repeat(self.clues, hands.shape[-1], axis=-1))
