"""Cards as bits, for N positions at once.

A holding is 13 bits, the two lowest. A hand is four holdings in rows, trumps in row 0, so its shape is (4, N).
A card is its bit, with its row in the two bits above; 0 is no card. What is the same in every position has N = 1.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from whist_cli.rules.cards import Card, Suit

Array = NDArray[Any]

ROW_SHIFT = 13
HOLDING = (1 << ROW_SHIFT) - 1
ROWS = np.arange(4, dtype=np.uint16)[:, None]
ROW_CODES = ROWS << ROW_SHIFT
PLAIN = ROWS != 0


def bit(rank: int) -> int:
    return 1 << (rank - 2)


def row(suit: Suit, trump: Suit) -> int:
    return (suit - trump) % 4


def encode(card: Card, trump: Suit) -> int:
    return row(card.suit, trump) << ROW_SHIFT | bit(card.rank)


def decode(code: int, trump: Suit) -> Card:
    return Card(Suit(((code >> ROW_SHIFT) + trump) % 4), (code & HOLDING).bit_length() + 1)


def as_hand(cards: Iterable[Card], trump: Suit) -> Array:
    rows = [0, 0, 0, 0]
    for card in cards:
        rows[row(card.suit, trump)] |= bit(card.rank)
    return np.array(rows, dtype=np.uint16)[:, None]


def lowest(holding: Array) -> Array:
    return holding & -holding


def highest(holding: Array) -> Array:
    # A float's exponent alone is its top bit; this is quicker than a table.
    exponent = holding.astype(np.float32).view(np.uint32) & 0x7F800000
    return exponent.view(np.float32).astype(np.uint16)


def above(holding: Array, card: Array) -> Array:
    """The part of a holding that outranks a card's bit; all of it if that is 0."""
    higher: Array = holding & ~(card + card - (card != 0))
    return higher


def count(holding: Array) -> Array:
    counts: Array = np.bitwise_count(holding)
    return counts


def in_row(hand: Array, chosen: Array) -> Array:
    """From four rows, the one marked in each position."""
    picked: Array = np.bitwise_or.reduce(hand * chosen)
    return picked
