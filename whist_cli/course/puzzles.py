"""Puzzles: positions with one clearly best card and a reason for it, each with a measured difficulty."""

from collections.abc import Iterator
from dataclasses import dataclass

from whist_cli.coach.bots import beginners_cards
from whist_cli.course.play_questions import BestCard, card_prompt
from whist_cli.course.skills import may_test
from whist_cli.course.turns import Turn, turns_by_hand
from whist_cli.engine.advisor import Advisor
from whist_cli.game.deal import chance
from whist_cli.rules.cards import Card
from whist_cli.rules.view import View
from whist_cli.tutor.advice import compare, purpose
from whist_cli.tutor.nudges import nudge
from whist_cli.tutor.verdict import judge

CLEARLY = 0.2  # tricks that every other card must lose
_TRICKS, _SURENESS, _PROMISING = range(2, 10), 0.99, 0.25
_BASE, _PER_MISS = 300, 500
_EASIEST, _HARDEST = 650, 1550  # that are common enough to look for
_BELOW_RATING, _SPREAD = 100, 250  # so that about two in three are solved, and they vary
# The search settles for less as it goes on. Its work is counted, in about milliseconds, so that a seed repeats it.
_A_HAND, _A_SIEVING, _AN_EVALUATION = 4, 4, 80
_FOR_THE_SKILL, _FOR_THE_AIM = 160, 440
_NEAR = 150  # to the aim, at first


@dataclass(frozen=True, kw_only=True)
class Puzzle(BestCard):
    difficulty: int


def difficulty(view: View, best: Card, book: Card) -> int:
    """From how often three weaker players miss the best card: one who guesses, a beginner, and a club player."""
    players = ([equals[0] for equals in view.choices], beginners_cards(view, book), [book])
    misses = sum(sum(card not in view.equals(best) for card in cards) / len(cards) for cards in players)
    return round(_BASE + _PER_MISS * misses)


def search(advisor: Advisor, rating: float, skill: str | None, *seed: object) -> Iterator[Puzzle | None]:
    """Puzzles for a learner of this rating, on this skill if one is soon found. None marks a place to stop."""
    aim = rating - _BELOW_RATING + chance(*seed, "aim") % (2 * _SPREAD) - _SPREAD
    aim = min(max(aim, _EASIEST), _HARDEST)
    work = 0
    for turns in turns_by_hand(advisor, _TRICKS, _SURENESS, "puzzle", *seed):
        work += _A_HAND
        for turn in turns:
            distance = abs(difficulty(turn.deal.view(), turn.instinct, turn.book) - aim)
            if work < _FOR_THE_AIM and distance > _NEAR + work / 3:
                continue
            if work < _FOR_THE_SKILL and skill and not may_test(skill, turn.deal, turn.instinct):
                continue
            work += _A_SIEVING
            if min(turn.gains(advisor).values()) >= _PROMISING:
                work += _AN_EVALUATION
                yield _puzzle(advisor, turn)
        yield None


def _puzzle(advisor: Advisor, turn: Turn) -> Puzzle | None:
    view = turn.deal.view()
    evaluation = advisor.evaluate(view)
    best = evaluation.hint
    others = [option for option in evaluation.options if best not in option.equals]
    if turn.instinct not in view.equals(best):
        return None
    if not all(option.cost >= CLEARLY and judge(evaluation, option.card).verdict.is_error for option in others):
        return None
    rival = min(others, key=lambda option: (option.card != evaluation.book_card, option.cost)).card
    if not purpose(evaluation, best) or not any(compare(evaluation, best, rival)):
        return None
    rated = difficulty(view, best, evaluation.book_card)
    return Puzzle(prompt=card_prompt(view), view=view, nudge=nudge(evaluation), accept=(best,), difficulty=rated)
