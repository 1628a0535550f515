"""A reason as a value, and the card that it is about."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from whist_cli.engine.evaluation import Evaluation, Forecast, TrickOdds
from whist_cli.rules.cards import Card, Cards, Suit
from whist_cli.rules.seats import FOURTH, Seat
from whist_cli.rules.view import View
from whist_cli.tutor import facts
from whist_cli.tutor.tips import Tip
from whist_cli.words.sentence import BLANK, Sentence, say


class Kind(StrEnum):
    WIN_GAME = "win the game"
    SAVE_GAME = "save the game"
    CASH = "cash"
    DRAW_TRUMPS = "draw trumps"
    DRIVE_OUT = "drive out"
    SET_UP = "set up a suit"
    WIN_TRICK = "win the trick"
    FINESSE = "finesse"
    COVER = "cover"
    KEEP_HIGH_CARD = "keep a high card"
    KEEP_TENACE = "keep a tenace"
    HOLD_UP = "hold up"
    UNBLOCK = "unblock"
    ENTRY = "make or keep an entry"
    RUFF = "ruff"
    KEEP_TRUMPS = "keep trumps"
    GIVE_RUFF = "give a ruff"
    PREPARE_RUFF = "prepare a ruff"
    FORCE = "force"
    AVOID_RUFF = "avoid a ruff"
    AVOID_RUFF_AND_DISCARD = "avoid a ruff and discard"
    KEEP_GUARD = "keep a guard"
    THROW_LOSER = "throw a loser"
    GIVE_UP_LEAD = "give up the lead"
    SIGNAL = "signal"


LIKELY = 0.65  # the least chance that is called probable
Aim = Callable[[Forecast], float]  # how much of what a card is for comes about


class Reason(NamedTuple):
    kind: Kind
    text: Sentence  # names its cards, and fits both before and after the card is played
    aim: Aim | None = None  # None if it claims nothing that play-outs could bear out
    tip: Tip | None = None  # the documented tip that it is an instance of
    needs_proof: bool = False  # given only where play-outs show the gain
    size: float = 0  # that gain, in tricks
    cards: Cards = ()  # for a fault: the others in our hand that it names


def odds(chance: float) -> str:
    tenths = round(chance * 10)
    if tenths in (0, 10):
        return "almost always" if tenths else "almost never"
    return "1 time in 10" if tenths == 1 else f"{tenths} times in 10"


@dataclass(frozen=True)
class Case:
    """One legal card, with the facts that reasons ask about."""

    evaluation: Evaluation
    card: Card

    @property
    def view(self) -> View:
        return self.evaluation.view

    @property
    def suit(self) -> Suit:
        return self.card.suit

    @property
    def is_trump(self) -> bool:
        return self.suit is self.view.trump

    @cached_property
    def held(self) -> Cards:
        """Our cards of its suit."""
        return self.view.holding(self.suit)

    @cached_property
    def equals(self) -> Cards:
        return self.view.equals(self.card)

    @property
    def is_top(self) -> bool:
        return self.held[0] in self.equals

    @property
    def is_low(self) -> bool:
        return self.held[-1] in self.equals

    @cached_property
    def higher(self) -> Cards:
        """The cards out that beat it in its suit."""
        return self.view.higher_out(self.card)

    @property
    def best(self) -> Card:
        """The card that is winning the trick."""
        return self.view.trick.best(self.view.trump)[1]

    @property
    def beats(self) -> bool:
        return self.view.beats_trick(self.card)

    @cached_property
    def trick(self) -> TrickOdds:
        return self.evaluation.evidence.odds(self.evaluation.option(self.card).card)

    @cached_property
    def kept(self) -> Card | None:
        """Our best of the suit, if this card saves it and it has a fair chance of a trick."""
        top = self.held[0]
        return top if not self.is_top and facts.has_prospects(self.view, top, guards=len(self.held) - 2) else None

    def holds(self, seat: Seat, cards: Cards) -> float:
        return self.evaluation.evidence.chance_holds(seat, cards) if cards else 0

    def often(self, chance: float) -> str:
        """To follow a verb. With all hands open there are no chances."""
        return "" if self.evaluation.exact else f" {odds(chance)}"

    def wins_it(self) -> Sentence:
        """How often this trick is ours, where that is neither certain nor plain."""
        if self.evaluation.exact or self.view.place == FOURTH or self.trick.ours >= 0.95:
            return BLANK
        return say("Your side wins the trick {}.", odds(self.trick.ours))

    # Aims

    def our_tricks(self, suit: Suit) -> Aim:
        seats = self.view.seat, self.view.seat.partner
        return lambda forecast: sum(forecast.suit_tricks[seat, suit] for seat in seats)

    def ruffs(self, *seats: Seat) -> Aim:
        return lambda forecast: sum(forecast.ruffs[seat, suit] for seat in seats for suit in Suit)

    def fewer_ruffs(self) -> Aim:
        return lambda forecast: -self.ruffs(*self.view.opponents)(forecast)

    def wins_with(self, *suits: Suit) -> Aim:
        """Equal cards trade wins among themselves, so it is a whole suit of ours that has to gain."""
        return lambda forecast: sum(forecast.card_wins[card] for card in self.view.hand if card.suit in suits)

    def later_wins(self, suit: Suit) -> Aim:
        """With our own cards of the suit, after this trick."""
        wins = self.wins_with(suit)
        return lambda forecast: wins(forecast) - forecast.trick.won_by[self.view.seat]


Finder = Callable[[Case], Reason | None]


def found(case: Case, *finders: Finder) -> Iterator[Reason]:
    return filter(None, (find(case) for find in finders))


def this_trick(forecast: Forecast) -> float:
    return forecast.trick.ours
