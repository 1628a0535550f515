"""Deals to order: a problem on a topic in which, on these very hands, the error misses a goal that the hint makes.

Both lines are the tutor's own play for all four seats, so `check` agrees.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from whist_cli.coach.assess import best_card
from whist_cli.coach.hindsight import came_true
from whist_cli.coach.open_figures import solved
from whist_cli.course.problems import endings
from whist_cli.course.problems.positions import Problem, on_topic, turns_by_hand
from whist_cli.course.problems.scenario import Scenario
from whist_cli.game.deal import Deal
from whist_cli.rules.cards import RANK_NAMES, Card, Cards
from whist_cli.rules.errors import WhistError
from whist_cli.rules.scoring import Tally
from whist_cli.rules.seats import LEAD
from whist_cli.rules.terms import Terms
from whist_cli.rules.view import View
from whist_cli.tutor.advisor import Advisor
from whist_cli.tutor.claims import Made
from whist_cli.tutor.measures import EVEN, LIKELY
from whist_cli.tutor.plays.agreements import Signal, WinTheGame
from whist_cli.tutor.plays.play import Play, Tip
from whist_cli.tutor.plays.registry import PLAYS
from whist_cli.tutor.verdict import judge
from whist_cli.tutor.wording import for_and_against
from whist_cli.words.sentence import BLANK, Sentence, say

_PATIENCE = 20_000  # hands searched in vain before giving up
_TRICKS = range(4, 12)

Line = tuple[Cards, int]  # with the tricks that the learner's side takes


def search(advisor: Advisor, topic: Play, seed: int, difficulty: str = "") -> Iterator[Scenario | None]:
    """For each hand searched, a scenario or None. It goes on for ever, unless the topic proves too rare."""
    if difficulty == "hard" and not topic.hard_form:
        others = [play.id for play in PLAYS.values() if play.hard_form]
        template = "`{}` has no hard form, as the usual card seldom fails by it. These have one: {}."
        raise WhistError(template, topic.id, others)
    if topic.in_endings or difficulty == "hard":
        return _patient(topic, _in_endings(advisor, topic, seed, difficulty or "medium"), 5 * _PATIENCE)
    return _patient(topic, _in_whole_deals(advisor, topic, seed, difficulty), _PATIENCE)


def _patient(topic: Play, finds: Iterator[Scenario | None], patience: int) -> Iterator[Scenario | None]:
    in_vain = 0
    for found in finds:
        in_vain = 0 if found else in_vain + 1
        if in_vain == patience:
            template = "In {} hands, `{}` never decided a trick. Try another --seed, or another topic."
            raise WhistError(template, patience, topic.id)
        yield found


def _in_whole_deals(advisor: Advisor, topic: Play, seed: int, difficulty: str) -> Iterator[Scenario | None]:
    for turns in turns_by_hand(advisor, _TRICKS, "to order", topic.id, seed, terms=partial(_terms, topic)):
        problems = filter(None, (on_topic(advisor, turn, topic) for turn in turns))
        wanted = (each for each in problems if difficulty in ("", _difficulty(each)))
        yield next(filter(None, (_proved(advisor, topic, each) for each in wanted)), None)


def _difficulty(problem: Problem) -> str:
    """An easy one has three choices at most, and a reason that hangs on no doubtful card."""
    evaluation = problem.evaluation
    sure = all(made.proved or made.chance >= LIKELY for made in problem.reason.purpose.values(Made))
    return "easy" if sure and len(evaluation.options) <= 3 else "medium"


def _in_endings(advisor: Advisor, topic: Play, seed: int, difficulty: str) -> Iterator[Scenario | None]:
    for problem in endings.search(advisor, topic, difficulty, seed):
        if problem is None:
            yield None
            continue
        deal, evaluation, error, reason = problem
        goal = round(evaluation.option(evaluation.hint).tricks)
        deal = replace(deal, terms=_with_goal(deal, goal))
        told = [card for card in reason.purpose.values(Card) if card in evaluation.view.hand]
        lines = (_line(advisor, deal, card, open_hands=True, leads=told) for card in (evaluation.hint, error))
        yield replace(_scenario(topic, problem, deal, *lines), open_hands=True, difficulty=difficulty)


def _with_goal(deal: Deal, goal: int) -> Terms:
    team = deal.record.to_play.team
    return deal.terms._replace(goal=Tally().plus(team, goal).plus(team.other, deal.record.length + 1 - goal))


def _terms(topic: Play, luck: int) -> Terms:
    near_game = Tally(2 + luck % 3, 2 + luck // 3 % 3)
    return Terms(near_game if isinstance(topic, WinTheGame) else None, signals=isinstance(topic, Signal))


def _proved(advisor: Advisor, topic: Play, problem: Problem) -> Scenario | None:
    position, evaluation, error, reason = problem
    view, right = evaluation.view, evaluation.hint
    real = advisor.play_out(view, position.unplayed)
    for_the_game = isinstance(topic, WinTheGame)
    goal = topic.needed(view) if isinstance(topic, WinTheGame) else real[right]
    if not real[error] < goal <= real[right] or for_the_game != (right != evaluation.for_tricks):
        return None
    # All four seats play for the goal once it is set, which can change any of their cards.
    deal = replace(position, terms=_with_goal(position, goal))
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
    scenario = _scenario(topic, problem, deal, (solution, tricks), (tempting, fewer))
    return replace(scenario, difficulty=_difficulty(problem), move_cards=True)


def _scenario(topic: Play, problem: Problem, deal: Deal, solution: Line, tempting: Line) -> Scenario:
    """Its title does not give the answer away."""
    _, evaluation, error, reason = problem
    view, right = evaluation.view, evaluation.hint
    number = view.record.trick_number
    template = "On this deal the {} brings your side {:trick}, and the {} only {}."
    maxim = say("{}.", topic.summary) if isinstance(topic, Tip) else BLANK
    lesson = maxim + for_and_against(evaluation, reason) + say(template, right, solution[1], error, tempting[1])
    ending = say("A {}-card ending", RANK_NAMES[len(view.hand)]) if view.record.earlier else BLANK
    return Scenario(
        deal,
        view.seat,
        title=ending or say("Your {} at trick {}", "lead" if view.place == LEAD else "play", number),
        about=say("All four hands are open.") if ending else _situation(view),
        moral=(say("The card is the {}.", right) if ending else say("At trick {}, the card is the {}.", number, right))
        + lesson,
        tips=(topic.id,),
        solution=solution[0],
        tempting=tempting[0],
    )


def _line(advisor: Advisor, start: Deal, first: Card, open_hands: bool = False, leads: Sequence[Card] = ()) -> Line:
    """The hand played out by the hint after this card. The leads that the moral names come first, if sound."""
    deal = start.play(first)
    while not deal.record.over:
        card, named = best_card(advisor, deal, open_hands), [each for each in leads if each in deal.view().legal]
        if named and not deal.record.trick.cards and solved(deal)[named[0]] == solved(deal)[card]:
            card = named[0]
        deal = deal.play(card)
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
