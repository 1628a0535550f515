"""Going over a hand with the cards face up, and telling errors from bad luck."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from whist_cli.coach.open_figures import REAL_GAP, OpenFigures, open_figures
from whist_cli.engine.evaluation import Evaluation
from whist_cli.game.deal import Deal
from whist_cli.rules.cards import Card
from whist_cli.rules.record import PlayedCard
from whist_cli.rules.seats import Team
from whist_cli.tutor.advisor import Advisor
from whist_cli.tutor.verdict import judge


class Outcome(StrEnum):
    ERROR = "error"  # the seat could have known better, and it costs
    ESCAPE = "error, unpunished"
    UNLUCKY = "unlucky"  # sound by what the seat could see, yet it costs
    WORKED = "beats the hint"  # as the cards lie, whatever the odds were


class Position(NamedTuple):
    """Both sets of figures for the seat to play."""

    open: OpenFigures
    fair: Evaluation

    def gain(self, card: Card) -> float:
        """Over the hint, with all hands open."""
        return self.open.tricks[card] - self.open.tricks[self.fair.hint]

    def outcome(self, card: Card) -> Outcome | None:
        """None for a sound card that costs nothing."""
        costs = self.open.loss(card) >= REAL_GAP
        if not costs and self.gain(card) >= REAL_GAP:
            return Outcome.WORKED
        if judge(self.fair, card).verdict.is_error:
            return Outcome.ERROR if costs else Outcome.ESCAPE
        return Outcome.UNLUCKY if costs else None

    @property
    def best(self) -> Card:
        """With all hands open. Among cards that do as well, the one that the seat had most reason to play."""
        return max(
            (option.card for option in self.fair.options),
            key=lambda card: (self.open.tricks[card], card == self.fair.hint, self.fair.option(card).tricks),
        )


def position(advisor: Advisor, deal: Deal) -> Position:
    return Position(open_figures(advisor, deal), advisor.evaluate(deal.view()))


class Turn(NamedTuple):
    """A card that cost its side tricks, or saved some that the hint would have lost."""

    play: PlayedCard
    size: float  # in tricks
    outcome: Outcome
    other: Card  # the better card, or the hint that it beat
    exact: bool


class Point(NamedTuple):
    """How a hand stood after some cards."""

    cards: int
    tricks: float  # that one side could expect, with all hands open
    exact: bool
    turn: Turn | None  # if the last of those cards was one


def course_of(advisor: Advisor, line: Deal, team: Team) -> Iterator[Point]:
    """Before the first card of a line of play, and after each."""
    plays, turn = line.record.plays, None
    for cards in range(len(plays) + 1):
        deal = line.rewound(cards)
        if deal.record.over:
            yield Point(cards, deal.record.won.of(team), True, turn)
            return
        figures = open_figures(advisor, deal)
        tricks = figures.most if deal.record.to_play.team is team else deal.record.length - figures.most
        yield Point(cards, tricks, figures.exact, turn)
        matters = figures.most - min(figures.tricks.values()) >= REAL_GAP
        turn = _turn(position(advisor, deal), plays[cards]) if matters and cards < len(plays) else None


def _turn(here: Position, play: PlayedCard) -> Turn | None:
    outcome = here.outcome(play.card)
    if outcome is Outcome.WORKED:
        return Turn(play, here.gain(play.card), outcome, here.fair.hint, here.open.exact)
    if outcome in (Outcome.ERROR, Outcome.UNLUCKY):
        return Turn(play, here.open.loss(play.card), outcome, here.best, here.open.exact)
    return None
