"""Cards as bits for the search, and what it needs to know of one suit.

A card is one bit, a hand is an int, and each suit has sixteen bits of it.
"""

from typing import NamedTuple

from whist_cli.rules.cards import Card

SUITS = [0xFFFF << 16 * suit for suit in range(4)]
SUIT_OF = {1 << place: SUITS[place // 16] for place in range(64)}


def bit(card: Card) -> int:
    return 1 << 16 * card.suit + card.rank


def highest(cards: int) -> int:
    return 1 << cards.bit_length() >> 1


def runs(holding: int, others: int) -> list[tuple[int, int]]:
    """The lowest and highest card of each run of equals in one suit, the lowest run first."""
    found = []
    while holding:
        low = holding & -holding
        above = others & -low
        run = holding & (above & -above) - 1
        found.append((low, highest(run)))
        holding ^= run
    return found


class Lie(NamedTuple):
    """How one suit lies. The first two fields add up over the four suits, to describe a whole position."""

    lengths: int  # four bits for each seat
    owners: int  # two bits for each card, from the top down
    cards: list[int]  # from the top down
    master_seat: int  # who holds the best card; -1 if the suit has gone
    masters: int  # how many that seat holds from the top down


def lie(suit: int, holdings: tuple[int, ...]) -> Lie:
    held = sorted(
        ((card, seat) for seat, holding in enumerate(holdings) for card in _cards(holding)),
        reverse=True,
    )
    lengths = sum(holding.bit_count() << 4 * seat for seat, holding in enumerate(holdings))
    owners = sum(seat << 2 * place for place, (_, seat) in enumerate(held))
    master_seat = held[0][1] if held else -1
    masters = next((place for place, (_, seat) in enumerate(held) if seat != master_seat), len(held))
    return Lie(lengths << 16 * suit, owners << 32 * suit, [card for card, _ in held], master_seat, masters)


def _cards(holding: int) -> list[int]:
    cards = []
    while holding:
        cards.append(holding & -holding)
        holding &= holding - 1
    return cards


def top_owners(suit: int, cards: int) -> int:
    """The bits of `Lie.owners` that are about so many cards from the top."""
    return (1 << 2 * cards) - 1 << 32 * suit
