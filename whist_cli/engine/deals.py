"""N hands of whist played in step. Everything is held by place in the trick, the leader first."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self, TypeVar

import numpy as np

from whist_cli.engine.bits import (
    HOLDING,
    ROW_SHIFT,
    ROWS,
    Codes,
    Counts,
    Holding,
    as_hand,
    either,
    has,
    nothing,
    plain_rows,
)
from whist_cli.engine.views import OPENED, VOID, Views
from whist_cli.rules.cards import PACK
from whist_cli.rules.record import Record
from whist_cli.rules.seats import LEAD

Rows = TypeVar("Rows", Holding, Counts)
FROM_PLACE = (np.arange(4)[:, None] + np.arange(4)) % 4  # the four places, starting from each


def rotated(by_place: Rows, steps: Counts) -> Rows:
    """Each position's four places, moved round so that place `steps` comes first."""
    if steps.size == 1:
        return np.asarray(by_place.take(FROM_PLACE[steps.item()], axis=0))
    for step in (1, 2):
        moved = by_place.take(FROM_PLACE[step], axis=0)
        moved ^= by_place
        moved *= has(steps & step).astype(moved.dtype)
        moved ^= by_place
        by_place = moved
    return by_place


@dataclass
class Deals:
    hands: Holding  # (place, row, N)
    unplayed: Holding  # (row, N)
    shown: Counts  # (place, row, N): what each has shown of each suit
    leader: Counts  # the leader's seat, from 0
    trumps: bool = True  # whether there are any
    place: int = 0  # 4 when the trick is whole
    led: Codes = field(default_factory=nothing)  # the card led
    best: Codes = field(default_factory=nothing)  # the card that is winning
    best_place: Counts = field(default_factory=nothing)

    @classmethod
    def dealt(cls, hands: Holding, record: Record) -> Self:
        """Before the first card of a record, from hands by seat."""
        unplayed = as_hand((card for card in PACK if card not in record.earlier), record.trump)
        return cls(hands, unplayed, np.zeros((4, 4, 1), np.uint8), nothing(), record.has_trumps)

    def give_lead(self, seat: Counts) -> None:
        steps = (seat - self.leader) & 3
        self.hands = rotated(self.hands, steps)
        self.shown = rotated(self.shown, steps)
        self.leader, self.place = seat, 0

    def views(self, signals: bool = False) -> Views:
        """What the seat to play may know: its own hand and no other."""
        place, hand = self.place, self.hands[self.place].copy()
        shown = self.shown.take(FROM_PLACE[place], axis=0)
        partner_winning = np.equal(self.best_place, place ^ 2)
        return Views(
            place, hand, self.unplayed ^ hand, shown, self.led, self.best, partner_winning, signals, self.trumps
        )

    def play(self, card: Codes) -> None:
        place, in_suit = self.place, card >> ROW_SHIFT == ROWS
        played = in_suit * (card & HOLDING)
        self.hands[place] ^= played
        self.unplayed = self.unplayed ^ played
        if place == LEAD:
            self.led = self.best = card
            self.best_place = np.zeros(len(card), np.uint16)
            fresh = (np.bitwise_or.reduce(self.shown) & OPENED) == 0
            self.shown[0] |= (in_suit & (fresh | ~plain_rows(self.trumps))) * np.uint8(OPENED)
        else:
            led_row = self.led >> ROW_SHIFT == ROWS
            self.shown[place] |= (led_row & ~in_suit) * np.uint8(VOID)
            same_suit = (self.best ^ card) <= HOLDING
            wins = same_suit & (card > self.best)
            if self.trumps:
                wins |= in_suit[0] & ~same_suit
            self.best = either(wins, card, self.best)
            self.best_place = np.maximum(self.best_place, wins * np.uint16(place))
        self.place += 1

    @property
    def winner(self) -> Counts:
        """The seat, from 0, that is winning the trick or has just won it."""
        return (self.leader + self.best_place) & 3

    def with_layouts(self, hands: Holding) -> Self:
        """This one position, with each of these sets of hands, given by seat."""
        size = hands.shape[-1]
        shown, unplayed = self.shown.repeat(size, axis=-1), self.unplayed.repeat(size, axis=-1)
        return replace(self, hands=rotated(hands, self.leader), unplayed=unplayed, shown=shown)

    def taken(self, numbers: Counts) -> Self:
        """Copies of some of the positions."""
        arrays = {name: each for name, each in vars(self).items() if isinstance(each, np.ndarray)}
        picked: dict[str, Any] = {name: each.take(numbers, axis=-1, mode="clip") for name, each in arrays.items()}
        return replace(self, **picked)

    @staticmethod
    def joined(parts: Sequence["Deals"]) -> "Deals":
        """Between tricks, all their positions side by side. Any clues are left behind, since the book reads none."""
        names = ("hands", "unplayed", "shown", "leader")
        hands, unplayed, shown, leader = (
            np.concatenate([getattr(each, name) for each in parts], axis=-1) for name in names
        )
        return Deals(hands, unplayed, shown, leader, parts[0].trumps)
