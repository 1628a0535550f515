"""How likely each kind of player is to choose a card, from tables that are fitted to their play (tools/habits.py).

A legal card's weight is that of its part in its suit, times that of the suit. Its chance is its share of them all.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from whist_cli.engine.bits import (
    HOLDING,
    ROW_SHIFT,
    ROWS,
    Codes,
    Counts,
    Holding,
    Weights,
    above,
    bit,
    count,
    has,
    highest,
    in_row,
    lowest,
    only_if,
)
from whist_cli.engine.book import BOOK, choose
from whist_cli.engine.network import Shapes, read_weights
from whist_cli.engine.views import ME, PARTNER, Views
from whist_cli.rules.cards import JACK
from whist_cli.rules.seats import LEAD

SHIPPED = Path(__file__).with_name("habits.npz")
KINDS = ("book", "expert", "network", "careless")
# A card has the first of these parts that fits it.
PARTS = ("the book's", "lowest", "highest", "foot of the top run", "cheapest winner", "other")
# Each table is given with trumps, and then without.
SHAPES: Shapes = {
    "cards": (2, len(BOOK) * 4, len(PARTS), len(KINDS)),  # by rule, whether it is the book's suit, and whether strong
    "suits": (2, 3 * 3 * 2 * 3 * 7, len(KINDS)),  # by occasion, who opened it, trumps or not, picture cards and length
}
_SIGNALS = np.array([rule.play == "signal" for rule in BOOK])
_KEEPS_AN_AGREEMENT = np.float32(0.85)


class Choice(NamedTuple):
    """What the tables ask of N positions. Each array is (row, N)."""

    setting: Counts  # an index into `cards`
    suit: Counts  # and into `suits`
    parts: list[Holding]  # the legal cards that have each part
    agreed: Counts  # (N,): the book's card, where a signal is at stake


def choice(views: Views) -> Choice:
    card, rule = choose(views)
    hand, out, leading = views.hand, views.out, views.place == LEAD
    in_books_suit = card >> ROW_SHIFT == ROWS
    legal, winners = hand, np.zeros_like(hand)
    if not leading:
        legal = only_if(views.led_row | (views.mine == 0), hand)
        winners = only_if(views.led_row, views.winners) | only_if(~views.plain, views.ruffs)
    top = highest(legal)
    parts, rest = [], legal
    for part in (
        only_if(in_books_suit, card & HOLDING),
        lowest(legal),
        top,
        lowest(above(legal, highest(out & (top - 1)))),
        lowest(winners),
    ):
        parts.append(part & rest)
        rest = rest ^ parts[-1]
    strong = (hand > out) & (leading | has(winners) | ~views.led_row)
    occasion = views.opening_lead * np.uint16(1) if leading else np.uint16(2)
    opener = views.opened(ME) + views.opened(PARTNER) * np.uint16(2) * ~views.opened(ME)
    suit = (
        ((occasion * 3 + opener) * 2 + ~views.plain) * 3 + np.minimum(count(hand // bit(JACK)), 2)
    ) * 7 + np.minimum(count(hand), 6)
    agreed = only_if(views.signals and (np.take(_SIGNALS, rule) | (leading and views.opening_lead)), card)
    return Choice(rule * np.uint8(4) + in_books_suit * np.uint8(2) + strong, suit, [*parts, rest], agreed)


class Habits:
    def __init__(self, cards: Counts, suits: Counts) -> None:
        self.cards, self.suits = cards.astype(np.float32), suits.astype(np.float32)
        # A suit's total, for each set of the single parts that it may have, and each number of other cards.
        singles = (np.arange(32)[:, None] >> np.arange(5) & 1) @ cards[:, :5].astype(np.int64)
        totals = singles[:, :, None] + np.arange(12)[:, None] * cards[:, None, 5:].astype(np.int64)
        self.totals = totals.astype(np.float32).reshape(-1, len(KINDS))

    def chance(self, views: Views, card: Codes) -> Weights:
        """(N, kind): that each position's card would be chosen."""
        setting, suit, parts, agreed = choice(views)
        present = sum(has(part) * np.uint16(1 << number) for number, part in enumerate(parts[:5]))
        totals = self.totals.take((setting * np.uint16(32) + present) * 12 + count(parts[5]), axis=0)
        totals *= self.suits.take(suit, axis=0)
        own_row, rank = card >> ROW_SHIFT == ROWS, card & HOLDING
        part = sum(has(each & rank) * np.uint16(number) for number, each in enumerate(parts) if number)
        index = in_row(setting * np.uint16(len(PARTS)) + part, own_row)
        weight = self.cards.reshape(-1, len(KINDS)).take(index, axis=0)
        weight *= self.suits.take(in_row(suit, own_row), axis=0)
        chance = weight / (totals[0] + totals[1] + totals[2] + totals[3])
        if views.signals:
            trust = (has(agreed) * _KEEPS_AN_AGREEMENT)[:, None]
            chance = trust * (agreed == card)[:, None] + (1 - trust) * chance
        return np.asarray(chance)


@cache
def shipped(trumps: bool) -> Habits:
    tables = read_weights(SHIPPED, lambda _: SHAPES)
    return Habits(*(tables[name][0 if trumps else 1] for name in ("cards", "suits")))
