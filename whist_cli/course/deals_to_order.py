"""Deals to order: a problem on a topic in which, on these very hands, the error misses a goal that the hint makes.

Both lines are the tutor's own play for all four seats, so `check` agrees.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from whist_cli.coach.hindsight import came_true
from whist_cli.course.positions import Problem, on_topic, turns_by_hand
from whist_cli.course.scenario import Scenario
from whist_cli.engine.advisor import Advisor
from whist_cli.game.deal import Deal
from whist_cli.rules.cards import Card, Cards
from whist_cli.rules.errors import WhistError
from whist_cli.rules.scoring import Tally
from whist_cli.rules.seats import LEAD
from whist_cli.rules.terms import Terms
from whist_cli.rules.view import View
from whist_cli.tutor.claims import Made
from whist_cli.tutor.measures import EVEN
from whist_cli.tutor.plays.agreements import Signal, WinTheGame
from whist_cli.tutor.plays.play import Play, Tip
from whist_cli.tutor.verdict import judge
from whist_cli.tutor.wording import for_and_against
from whist_cli.words.sentence import BLANK, Sentence, say

_PATIENCE = 20_000  # hands searched in vain before giving up
_TRICKS = range(4, 12)


def search(advisor: Advisor, topic: Play, seed: int) -> Iterator[Scenario | None]:
    """For each hand searched, a scenario or None. It goes on for ever, unless the topic proves too rare."""
    in_vain = 0
    for turns in turns_by_hand(advisor, _TRICKS, "to order", topic.id, seed, terms=partial(_terms, topic)):
        problems = filter(None, (on_topic(advisor, turn, topic) for turn in turns))
        found = next(filter(None, (_proved(advisor, topic, each) for each in problems)), None)
        in_vain = 0 if found else in_vain + 1
        if in_vain == _PATIENCE:
            template = "In {} hands, `{}` never decided a trick. Try another --seed, or another topic."
            raise WhistError(template, _PATIENCE, topic.id)
        yield found


def _terms(topic: Play, luck: int) -> Terms:
    near_game = Tally(2 + luck % 3, 2 + luck // 3 % 3)
    return Terms(near_game if isinstance(topic, WinTheGame) else None, signals=isinstance(topic, Signal))


def _proved(advisor: Advisor, topic: Play, problem: Problem) -> Scenario | None:
    position, evaluation, error, reason = problem
    view, right = evaluation.view, evaluation.hint
    you, real = view.seat, advisor.play_out(view, position.unplayed)
    for_the_game = isinstance(topic, WinTheGame)
    goal = topic.needed(view) if isinstance(topic, WinTheGame) else real[right]
    if not real[error] < goal <= real[right] or for_the_game != (right != evaluation.for_tricks):
        return None
    # All four seats play for the goal once it is set, which can change any of their cards.
    needs = Tally().plus(you.team, goal).plus(you.team.other, 14 - goal)
    deal = replace(position, terms=position.terms._replace(goal=needs))
    with_goal = advisor.evaluate(deal.view())
    if right not in view.equals(with_goal.hint) or not judge(with_goal, error).verdict.is_error:
        return None
    tempting, fewer = _line(advisor, deal, error)
    if fewer >= goal:
        return None
    solution, tricks = _line(advisor, deal, right)
    if tricks < goal:
        return None
    lesson = for_and_against(evaluation, reason)
    lines = {right: deal.play(*solution).record, error: deal.play(*tempting).record}
    expected = [made for made in lesson.values(Made) if made.after in lines and made.chance >= EVEN]
    if not all(came_true(made, evaluation, position, lines) for made in expected):
        return None  # the moral would be at odds with the file's own lines
    outcome = say("On this deal the {} brings your side {:trick}, and the {} only {}.", right, tricks, error, fewer)
    maxim = say("{}.", topic.summary) if isinstance(topic, Tip) else BLANK
    return Scenario(
        deal,
        you,
        title=say("{}", topic.name.capitalize()),
        about=_situation(view),
        moral=say("At trick {}, the card is the {}.", view.record.trick_number, right) + maxim + lesson + outcome,
        tips=(topic.id,) if isinstance(topic, Tip) else (),
        solution=solution,
        tempting=tempting,
    )


def _line(advisor: Advisor, start: Deal, first: Card) -> tuple[Cards, int]:
    """The hand played out by the hint after this card, and the tricks that its side takes."""
    deal = start.play(first)
    while not deal.record.over:
        deal = deal.play(advisor.hint(deal.view()))
    return deal.record.cards[len(start.record.cards) :], deal.record.won.of(start.record.to_play.team)


def _situation(view: View) -> Sentence:
    number, won = view.record.trick_number, view.record.won.of(view.seat.team)
    if view.place == LEAD:
        turn = say("You are to lead at trick {}.", number)
    else:
        place = ("second", "third", "last")[view.place - 1]
        turn = say(
            "{} has led the {} at trick {}, and you play {}.", view.trick.leader, view.trick.cards[0], number, place
        )
    return turn + say("Your side has won {} so far.", say("{:trick}", won) if won else "no tricks")
