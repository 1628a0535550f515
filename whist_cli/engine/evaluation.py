"""What each card is worth. Hints, verdicts, explanations and reviews all read one of these."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from whist_cli.rules.cards import TEN, Card, Cards, Suit
from whist_cli.rules.seats import LEAD, Seat
from whist_cli.rules.view import View

# What a card must cost, in tricks or what they are worth to the game, to count as:
NEGLIGIBLE, DOUBTFUL, MISTAKE = 0.05, 0.15, 0.5


class Option(NamedTuple):
    equals: Cards
    card: Card  # the one of them that a player would choose
    tricks: float  # for our side, over the whole hand
    loss: float  # in tricks, against the hinted card; below 0 where that stands within its margin
    cost: float  # what the verdict goes by: the loss, unless the score changes matters
    chance: float | None = None  # of the game or the goal, if the score changes matters
    sure: bool = False  # it makes certain of winning the game, or of saving one that cannot be won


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
    def for_the_game(self) -> bool:
        """Whether the score or the goal has changed the hint or a verdict."""
        return self.options[0].chance is not None

    @property
    def by_the_book(self) -> bool:
        return self.hint == self.book_card

    def option(self, card: Card) -> Option:
        return next(option for option in self.options if card in option.equals)


def representative(view: View, equals: Cards, book: Card) -> Card:
    """Which of some equal cards to name: the top when leading from the head of a suit, else the lowest."""
    if book in equals:
        return book
    if view.place != LEAD:
        return equals[-1]
    held = view.holding(equals[0].suit)
    if held[0] in equals and (len(equals) < 4 or equals[0].rank >= TEN or not view.terms.signals):
        return equals[0]
    return held[3] if view.terms.signals and held[3:4] and held[3] in equals else equals[-1]
