"""The call for trumps: a needlessly high card, and then a lower one of the same plain suit."""

from typing import NamedTuple

from whist_cli.rules.cards import JACK, TEN, Suit
from whist_cli.rules.record import PlayedCard, Record
from whist_cli.rules.seats import LEAD, SECOND, Seat


class Call(NamedTuple):
    high: PlayedCard
    low: PlayedCard


def calls(record: Record) -> dict[Seat, Call]:
    """Each seat's first."""
    found: dict[Seat, Call] = {}
    if not record.has_trumps:
        return found
    begun: dict[tuple[Seat, Suit], PlayedCard] = {}
    seen = set()
    for number, play in enumerate(record.plays):
        key = play.seat, play.card.suit
        if (high := begun.pop(key, None)) and play.card < high.card and number % 4 != LEAD:
            found.setdefault(play.seat, Call(high, play))
        elif key not in seen and _might_be_needless(record, play, number % 4):
            begun[key] = play
        seen.add(key)
    return found


def _might_be_needless(record: Record, play: PlayedCard, place: int) -> bool:
    """It was no attempt to win the trick."""
    if place == LEAD or play.shows_out or play.card.suit is record.trump:
        return False
    earlier = record.tricks[play.trick - 1].cards[:place]
    if any(card.beats(play.card, record.trump) for card in earlier):
        return play.card.rank <= JACK
    return place == SECOND and play.card.rank < TEN
