"""What each card is worth. Hints, verdicts, explanations and reviews all read one of these."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from whist_cli.rules.cards import Card, Cards, Suit
from whist_cli.rules.seats import LEAD, Seat
from whist_cli.rules.view import View


class Option(NamedTuple):
    equals: Cards
    card: Card  # the one of them that a player would choose
    tricks: float  # for our side, over the whole hand
    loss: float  # against the hinted card; a little below 0 where the book card stands within the margin
    error: float  # the standard error of that loss


class Forecast(NamedTuple):
    """Averages over the play-outs of one card."""

    wins_trick: float  # our side takes the trick in progress
    trick_ruffed_by: Mapping[Seat, float]
    ruffs: Mapping[Seat, float]  # later tricks won by ruffing
    suit_tricks: Mapping[tuple[Seat, Suit], float]  # later tricks won with a card of the suit led
    card_wins: Mapping[Card, float]  # each of our own cards takes a trick


class Evidence(Protocol):
    """What lies behind sampled figures."""

    def forecast(self, card: Card) -> Forecast: ...

    def chance_holds(self, seat: Seat, cards: Cards) -> float:
        """That the seat holds at least one of these cards, all of one suit."""


@dataclass(frozen=True)
class Evaluation:
    view: View
    options: tuple[Option, ...]
    hint: Card
    book_card: Card
    evidence: Evidence | None  # None when all hands are open and the figures are exact

    @property
    def exact(self) -> bool:
        return self.evidence is None

    @property
    def by_the_book(self) -> bool:
        return self.hint == self.book_card

    def option(self, card: Card) -> Option:
        return next(option for option in self.options if card in option.equals)


def representative(view: View, equals: Cards, book: Card) -> Card:
    """Which of some equal cards to name: the top when leading from the head of a suit, else the lowest."""
    if book in equals:
        return book
    return equals[0] if view.place == LEAD and equals[0] == view.holding(equals[0].suit)[0] else equals[-1]
