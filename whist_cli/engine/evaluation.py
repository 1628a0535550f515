"""What each card is worth. Hints, verdicts, explanations and reviews all read one of these."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, Protocol

from whist_cli.rules.cards import KING, TEN, Card, Cards, Hands
from whist_cli.rules.record import PlayedCard
from whist_cli.rules.seats import LEAD, Seat
from whist_cli.rules.view import View

if TYPE_CHECKING:  # the table of plays is listed by the menu, which does not wait for numpy
    from whist_cli.engine.outlook import Outlook

# What a card must cost, in tricks or what they are worth to the game, to count as:
NEGLIGIBLE, DOUBTFUL, MISTAKE = 0.05, 0.15, 0.5


class Option(NamedTuple):
    equals: Cards
    card: Card  # the one of them that a player would choose
    tricks: float  # for our side, over the whole hand
    loss: float  # in tricks, against the hinted card; one that is ahead by less than its margin is taken as level
    cost: float  # what the verdict goes by: the loss, unless the score changes matters
    chance: float | None = None  # of the game or the goal, if the score changes matters
    sure: bool = False  # it makes certain of winning the game, or of saving one that cannot be won
    behind: float = 0  # the loss as the play-outs had it, with no benefit of the doubt


class Evidence(Protocol):
    """What lies behind the figures. A card given to it must be the `card` of an option."""

    def outlook(self, card: Card) -> "Outlook": ...

    def chance_of(self, card: Card, tricks: int) -> float:
        """That our side ends the hand with at least so many."""

    def chance_holds(self, seats: tuple[Seat, ...], cards: Cards) -> float:
        """That one of the seats holds one of these cards."""

    def likely_hands(self, layouts: int) -> Sequence[Hands]:
        """So many at most, each as likely as the next."""

    def clue(self, seat: Seat, card: Card) -> PlayedCard | None:
        """The play that does most to suggest that the seat holds this card."""


@dataclass(frozen=True)
class Evaluation:
    view: View
    options: tuple[Option, ...]
    hint: Card
    book_card: Card
    book_play: str  # the id of the play that the book's rule makes
    for_tricks: Card  # the hint, if the score were left out
    evidence: Evidence
    book_rule: str = ""
    exact: bool = False  # all hands are open, and the figures are those of best play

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
    if equals[1:2] == (Card(held[0].suit, KING),) and len(held) > 2:
        return equals[1]
    if held[0] in equals and (len(equals) < 4 or equals[0].rank >= TEN or not view.terms.signals):
        return equals[0]
    return held[3] if view.terms.signals and held[3:4] and held[3] in equals else equals[-1]
