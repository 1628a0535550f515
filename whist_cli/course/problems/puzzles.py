"""Puzzles: positions with one clearly best card and a reason for it, each with a measured difficulty."""

from collections.abc import Iterator
from dataclasses import dataclass

from whist_cli.coach.bots import beginners_cards
from whist_cli.course.lessons.play_exercises import BestCard, card_prompt
from whist_cli.course.problems import finder
from whist_cli.course.problems.order import Order, Problem
from whist_cli.engine.evaluation import Evaluation
from whist_cli.game.deal import chance
from whist_cli.rules.cards import Card
from whist_cli.rules.view import View
from whist_cli.tutor.advisor import Advisor
from whist_cli.tutor.case import Case
from whist_cli.tutor.plays.play import Play
from whist_cli.tutor.plays.registry import PLAYS
from whist_cli.tutor.verdict import judge
from whist_cli.words.sentence import say

CLEARLY = 0.2  # tricks that every other card must lose
_TRICKS, _SURENESS = range(2, 10), 0.99
_BASE, _PER_MISS = 300, 500
_EASIEST, _HARDEST = 650, 1450  # that are common enough to look for in whole deals
_BELOW_RATING, _SPREAD = 100, 250  # so that about two in three are solved, and they vary
# The search settles for less as it goes on. Its work is counted, in about milliseconds, so that a seed repeats it.
_A_HAND, _A_SEARCH = 4, 6
_FOR_THE_SKILL, _FOR_THE_AIM = 160, 440
_ONE_OPEN_IN = 5  # of the hardest puzzles; the others hide the cards, as a game does
_NEAR = 150  # to the aim, at first


@dataclass(frozen=True, kw_only=True)
class Puzzle(BestCard):
    difficulty: int


def difficulty(view: View, best: Card, book: Card) -> int:
    """From how often three weaker players miss the best card: one who guesses, a beginner, and a club player."""
    players = ([equals[0] for equals in view.choices], beginners_cards(view, book), [book])
    misses = sum(sum(card not in view.equals(best) for card in cards) / len(cards) for cards in players)
    return round(_BASE + _PER_MISS * misses)


def search(advisor: Advisor, rating: float, skill: Play | None, *seed: object) -> Iterator[Puzzle | None]:
    """Puzzles for a learner of this rating, on this skill if one is soon found. None marks a place to stop."""
    aim = rating - _BELOW_RATING + chance(*seed, "aim") % (2 * _SPREAD) - _SPREAD
    outgrown = max(aim, rating) > _HARDEST
    if outgrown and chance(*seed, "open") % _ONE_OPEN_IN == 0:
        yield from _endings(advisor, hard=aim > _HARDEST + _SPREAD / 2, seed=seed)
    if outgrown:
        yield from _by_reading(advisor, seed)
    aim = max(aim, _EASIEST)
    work = 0
    for turns in finder.turns(advisor, Order(tricks=_TRICKS), "puzzle", *seed, sureness=_SURENESS):
        work += _A_HAND
        for turn in turns:
            view = turn.deal.view()
            if work < _FOR_THE_AIM and abs(difficulty(view, turn.instinct, turn.book) - aim) > _NEAR + work / 3:
                continue
            if work < _FOR_THE_SKILL and skill and not skill.fits(Case(view, turn.instinct)):
                continue
            work += _A_SEARCH
            if found := finder.problem(advisor, turn, lambda right, other: True, only_card=True):
                yield _puzzle(found.evaluation)
        yield None


def _problems(advisor: Advisor, order: Order, *seed: object, sureness: float = 0) -> Iterator[Problem | None]:
    for turns in finder.turns(advisor, order, *seed, sureness=sureness):
        yield from (finder.to_order(advisor, order, turn) for turn in turns)
        yield None


def on_a_tip(advisor: Advisor, tip: Play, *seed: object) -> Iterator[Puzzle | None]:
    """For a beginner: the tip gives the card, and any other that does no harm will do."""
    for found in _problems(advisor, Order(tip), "tip", *seed, sureness=_SURENESS):
        if found and found.evaluation.by_the_book:
            view, best = found.evaluation.view, found.evaluation.hint
            rated = difficulty(view, best, best)
            yield Puzzle(prompt=card_prompt(view), view=view, accept=(best,), lenient=True, difficulty=rated)
        yield None


def _by_reading(advisor: Advisor, seed: tuple[object, ...]) -> Iterator[Puzzle | None]:
    topic = PLAYS["read-the-cards"]
    for found in _problems(advisor, Order(topic), topic.id, *seed):
        if found:
            view, best = found.evaluation.view, found.evaluation.hint
            rated = difficulty(view, best, found.evaluation.book_card) + _PER_MISS // 4
            nudge = say(topic.nudge)
            yield Puzzle(
                prompt=card_prompt(view), view=view, accept=(best,), nudge=nudge, because=found.moral, difficulty=rated
            )
        yield None


def _endings(advisor: Advisor, hard: bool, seed: tuple[object, ...]) -> Iterator[Puzzle | None]:
    """With open hands. The hint that sees one hand must miss a hard one."""
    for found in _problems(advisor, Order(difficulty="hard"), "ending", *seed):
        if not found:
            yield None
            continue
        view, best = found.evaluation.view, found.evaluation.hint
        beyond_the_hint = advisor.hint(view) not in view.equals(best)
        if beyond_the_hint == hard:
            rated = difficulty(view, best, found.evaluation.book_card) + _PER_MISS // 2 * (1 + beyond_the_hint)
            yield Puzzle(prompt=card_prompt(view), view=view, open_deal=found.deal, accept=(best,), difficulty=rated)


def _puzzle(evaluation: Evaluation) -> Puzzle | None:
    view, best = evaluation.view, evaluation.hint
    others = [option for option in evaluation.options if best not in option.equals]
    if not all(option.cost >= CLEARLY and judge(evaluation, option.card).verdict.is_error for option in others):
        return None
    rated = difficulty(view, best, evaluation.book_card)
    return Puzzle(prompt=card_prompt(view), view=view, accept=(best,), difficulty=rated)
