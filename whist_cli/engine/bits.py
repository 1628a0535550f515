"""Cards as bits, for N positions at once.

A holding is 13 bits, the two lowest. A hand is four holdings in rows, so its shape is (4, N). Trumps, if there are
any, are in row 0. A card is its bit, with its row in the two bits above; 0 is no card. What is the same in
every position has N = 1.
"""

from collections.abc import Iterable
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from whist_cli.rules.cards import Card, Suit, Trumps

Holding = NDArray[np.uint16]  # of one suit in each position, or of each suit in rows
Codes = NDArray[np.uint16]  # a card in each position
Flags = NDArray[np.bool]
Counts = NDArray[np.integer[Any]]
Weights = NDArray[np.floating[Any]]

ROW_SHIFT = 13
HOLDING = (1 << ROW_SHIFT) - 1
ROWS = np.arange(4, dtype=np.uint16)[:, None]
ROW_CODES = ROWS << ROW_SHIFT
_PLAIN: dict[bool, Flags] = {True: ROWS != 0, False: np.ones((4, 1), np.bool)}


def bit(rank: int) -> int:
    return 1 << (rank - 2)


def plain_rows(trumps: bool) -> Flags:
    return _PLAIN[trumps]


def _first(trump: Trumps) -> Suit:
    return trump if isinstance(trump, Suit) else Suit.SPADES


@cache
def row(suit: Suit, trump: Trumps) -> int:
    return (suit - _first(trump)) % 4


def encode(card: Card, trump: Trumps) -> int:
    return row(card.suit, trump) << ROW_SHIFT | bit(card.rank)


@cache
def decode(code: int, trump: Trumps) -> Card:
    return Card(Suit(((code >> ROW_SHIFT) + _first(trump)) % 4), (code & HOLDING).bit_length() + 1)


def as_hand(cards: Iterable[Card], trump: Trumps) -> Holding:
    rows = [0, 0, 0, 0]
    for card in cards:
        rows[row(card.suit, trump)] |= bit(card.rank)
    return np.array(rows, dtype=np.uint16)[:, None]


def as_cards(hand: Holding, trump: Trumps) -> frozenset[Card]:
    """From the four holdings of one position."""
    cards = []
    for number, holding in enumerate(hand.tolist()):
        while holding:
            cards.append(decode(number << ROW_SHIFT | holding & -holding, trump))
            holding &= holding - 1
    return frozenset(cards)


def nothing() -> Holding:
    return np.zeros(1, np.uint16)


def has(holding: Holding | Counts) -> Flags:
    return holding.astype(np.bool)


def only_if(when: Flags | bool, cards: Holding | Counts) -> Holding:
    """The cards where it holds, and none elsewhere. Multiplying is several times quicker than `np.where`."""
    return np.multiply(cards, when)


def either(when: Flags, cards: Holding, otherwise: Holding) -> Holding:
    return otherwise ^ only_if(when, otherwise ^ cards)


def lowest(holding: Holding | Counts) -> Holding:
    return np.bitwise_and(holding, -holding)


def highest(holding: Holding) -> Holding:
    # A float's exponent alone is its top bit; this is quicker than a table.
    exponent = holding.astype(np.float32).view(np.uint32) & 0x7F800000
    return exponent.view(np.float32).astype(np.uint16)


def above(holding: Holding, card: Holding | Counts) -> Holding:
    """The part of a holding that outranks a card's bit; all of it if that is 0."""
    return np.bitwise_and(holding, ~(card + card - has(card)))


def count(holding: Holding | Counts) -> Counts:
    return np.bitwise_count(holding)


def in_row(hand: Holding | Counts, chosen: Flags) -> Holding:
    """From four rows, the one marked in each position."""
    picked: Holding = np.bitwise_or.reduce(only_if(chosen, hand))
    return picked
