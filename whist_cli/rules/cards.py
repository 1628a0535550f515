"""The pack."""

from collections.abc import Iterable
from enum import Enum, IntEnum
from typing import NamedTuple

TEN, JACK, QUEEN, KING, ACE = range(10, 15)
UNNOTED = 0  # on a sheet, the rank of a card that followed suit, lost, and was not noted
RANK_LETTERS = dict(enumerate("23456789TJQKA", start=2))
RANK_NAMES = dict(
    enumerate(
        ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace"],
        start=2,
    )
)


class Suit(IntEnum):
    SPADES = 0
    HEARTS = 1
    DIAMONDS = 2
    CLUBS = 3

    @property
    def letter(self) -> str:
        return "SHDC"[self]

    @property
    def sign(self) -> str:
        return "♠♥♦♣"[self]

    @property
    def word(self) -> str:
        return self.name.lower()


class NoTrumps(Enum):
    """In place of the trump suit. It is a suit of which nobody holds a card."""

    NO_TRUMPS = "none"

    @property
    def letter(self) -> str:
        return "N"

    @property
    def word(self) -> str:
        return self.value


NO_TRUMPS = NoTrumps.NO_TRUMPS
Trumps = Suit | NoTrumps


class Card(NamedTuple):
    suit: Suit
    rank: int

    @property
    def code(self) -> str:
        """Rank then suit, as machines read it: `TH`."""
        return RANK_LETTERS[self.rank] + self.suit.letter if self.rank else "x"

    @property
    def noted(self) -> bool:
        return self.rank != UNNOTED

    def beats(self, best: "Card", trump: Trumps) -> bool:
        """Whether this card takes the trick from the one that is winning it."""
        return self.rank > best.rank if self.suit is best.suit else self.suit is trump

    def __repr__(self) -> str:
        return self.code


Cards = tuple[Card, ...]
Hands = tuple[frozenset[Card], ...]  # by seat, Player 1 first

PACK: Cards = tuple(Card(suit, rank) for suit in Suit for rank in range(ACE, 1, -1))


def in_order(cards: Iterable[Card]) -> Cards:
    """As a hand is sorted: by suit, highest first."""
    return tuple(sorted(cards, key=lambda card: (card.suit, -card.rank)))


def of_suit(cards: Iterable[Card], suit: Trumps) -> Cards:
    """The cards of one suit, highest first."""
    return tuple(sorted((card for card in cards if card.suit is suit), reverse=True))


def codes(cards: Iterable[Card]) -> str:
    return " ".join(card.code for card in cards)
