"""Deals to order: a problem on a topic in which, on these very hands, the error misses a goal that the hint makes.

In both lines the tutor finds no fault with any card but the tempting one, so `check` agrees.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from whist_cli.coach.assess import best_card
from whist_cli.coach.hindsight import came_true
from whist_cli.coach.open_figures import solved
from whist_cli.course.problems import endings, finder
from whist_cli.course.problems.order import Order, Problem
from whist_cli.course.problems.scenario import Scenario
from whist_cli.game.deal import Deal
from whist_cli.rules.cards import NO_TRUMPS, RANK_NAMES, Card
from whist_cli.rules.errors import WhistError
from whist_cli.rules.record import Record
from whist_cli.rules.scoring import Tally
from whist_cli.rules.seats import LEAD, Seat
from whist_cli.rules.terms import Terms
from whist_cli.rules.view import View
from whist_cli.tutor.advisor import Advisor
from whist_cli.tutor.claims import Made
from whist_cli.tutor.measures import EVEN, LIKELY
from whist_cli.tutor.plays.agreements import WinTheGame
from whist_cli.tutor.plays.play import Play, Tip
from whist_cli.tutor.plays.registry import PLAYS
from whist_cli.tutor.plays.remembering import ReadTheCards
from whist_cli.tutor.verdict import Verdict, judge
from whist_cli.tutor.wording import for_and_against
from whist_cli.words.sentence import BLANK, Sentence, say

_LAYOUTS = 8
_PATIENCE = 4000  # hands searched in vain, before an order with limits is given up


def search(advisor: Advisor, order: Order, seed: int) -> Iterator[Scenario | None]:
    """For each hand searched, a scenario or None. An order that cannot be met is refused at once."""
    assert order.topic
    _check(order, order.topic)
    return _patiently(advisor, order, order.topic, seed)


def _check(order: Order, topic: Play) -> None:
    if isinstance(topic, ReadTheCards):
        if order.difficulty not in ("", "hard"):
            raise WhistError(
                "Every `{}` problem is hard, since the usual card fails. Leave out --difficulty.", topic.id
            )
    elif order.difficulty == "hard" and not topic.hard_form:
        others = [play.id for play in PLAYS.values() if play.hard_form]
        template = "`{}` has no hard form, as the usual card seldom fails by it. These have one: {}."
        raise WhistError(template, topic.id, others)
    if order.trumps is NO_TRUMPS and topic.needs_trumps:
        raise WhistError("`{}` needs a trump suit. Choose another topic, or leave out --trumps.", topic.id)
    if order.in_endings and not endings.sizes(order):
        what = "A hard problem" if order.difficulty == "hard" else f"A `{topic.id}` problem"
        raise WhistError("{} is a five-card ending, so its choice falls at trick 9. Leave out --tricks.", what)


def _patiently(advisor: Advisor, order: Order, topic: Play, seed: int) -> Iterator[Scenario | None]:
    in_vain, prove = 0, _open_ending if order.in_endings else _whole_deal
    limits = {"--tricks": order.tricks, "--difficulty": order.difficulty or None, "--trumps": order.trumps}
    given = [name for name, value in limits.items() if value is not None]
    for turns in finder.turns(advisor, order, "to order", topic.id, order.difficulty, seed):
        problems = filter(None, (finder.to_order(advisor, order, turn) for turn in turns))
        found = next(filter(None, (prove(advisor, order, topic, each) for each in problems)), None)
        in_vain = 0 if found else in_vain + 1
        if in_vain == _PATIENCE * (1 if given and not order.in_endings else 4):
            mend = say("It is too rare with this {}, so ask for less.", given) if given else say("Try another --seed.")
            raise WhistError("In {} hands, `{}` never decided a trick. {}", in_vain, topic.id, mend)
        yield found


def _difficulty(problem: Problem) -> str:
    """An easy one is the usual lead or has three choices at most, and its reason hangs on no doubtful card."""
    if problem.clue:
        return "hard"
    sure = all(made.proved or made.chance >= LIKELY for made in problem.reason.purpose.values(Made))
    evaluation = problem.evaluation
    simple = len(evaluation.options) <= 3 or (evaluation.view.place == LEAD and evaluation.by_the_book)
    return "easy" if sure and simple else "medium"


def _open_ending(advisor: Advisor, order: Order, topic: Play, problem: Problem) -> Scenario | None:
    evaluation, right = problem.evaluation, problem.evaluation.hint
    deal = replace(problem.deal, terms=_with_goal(problem.deal, round(evaluation.option(right).tricks)))
    told = [card for card in problem.reason.purpose.values(Card) if card in evaluation.view.hand]
    lines = {card: _best_line(advisor, deal, card, told) for card in (right, problem.tempting)}
    if not _bears_out(problem, lines):
        return None
    return replace(_scenario(topic, problem, deal, lines), open_hands=True, difficulty=order.difficulty or "medium")


def _with_goal(deal: Deal, goal: int) -> Terms:
    team = deal.record.to_play.team
    return deal.terms._replace(goal=Tally().plus(team, goal).plus(team.other, deal.record.length + 1 - goal))


def _whole_deal(advisor: Advisor, order: Order, topic: Play, problem: Problem) -> Scenario | None:
    evaluation, error = problem.evaluation, problem.tempting
    view, right, team = evaluation.view, evaluation.hint, evaluation.view.seat.team
    if order.difficulty not in ("", _difficulty(problem)):
        return None

    def parts_the_lines() -> bool:
        return lines[error].won.of(team) < goal <= lines[right].won.of(team) and _bears_out(problem, lines)

    # The problem lies in the learner's view, so any likely lie of the unseen cards will do for it.
    for hands in dict.fromkeys([problem.deal.unplayed, *evaluation.evidence.likely_hands(_LAYOUTS)]):
        problem = problem._replace(deal=problem.deal.with_unplayed(hands))
        lines = advisor.play_out(view, hands, (right, error))
        goal = topic.needed(view) if isinstance(topic, WinTheGame) else lines[right].won.of(team)
        if parts_the_lines():
            break
    else:
        return None
    # All four seats play for the goal once it is set, which can change any of their cards.
    deal = replace(problem.deal, terms=_with_goal(problem.deal, goal))
    with_goal = advisor.evaluate(deal.view())
    if right not in view.equals(with_goal.hint) or not judge(with_goal, error).verdict.is_error:
        return None
    for card in (right, error):
        lines[card] = _mended(advisor, deal, lines[card], is_solution=card == right)
        if not parts_the_lines():
            return None
    return replace(_scenario(topic, problem, deal, lines), difficulty=_difficulty(problem), move_cards=True)


def _bears_out(problem: Problem, lines: Mapping[Card, Record]) -> bool:
    """Whether all that the moral expects happens in the lines that are printed with it."""
    claims = for_and_against(problem.evaluation, problem.reason).values(Made)
    expected = [made for made in claims if made.after in lines and made.chance >= EVEN]
    return all(came_true(made, problem.evaluation, problem.deal, lines) for made in expected)


def _mended(advisor: Advisor, start: Deal, line: Record, is_solution: bool) -> Record:
    """The policy's line after its first card, with the hint in place of any card that the tutor would object to."""
    you, deal = start.record.to_play, start.play(line.cards[len(start.record.cards)])
    while not deal.record.over:
        view, card = deal.view(), line.cards[len(deal.record.cards)]
        if len(view.choices) > 1 and (is_solution or view.seat is not you) and _objects(advisor, view, card, you):
            card = advisor.hint(view)
            line = advisor.play_out(view, deal.unplayed, (card,))[card]
        deal = deal.play(card)
    return deal.record


def _objects(advisor: Advisor, view: View, card: Card, you: Seat) -> bool:
    """The learner's cards must be the hint's, so that `auto` follows the solution. Others need only make no mistake."""
    if view.seat is you:
        return card not in view.equals(advisor.hint(view))
    is_hint = card in view.equals(advisor.study(view).hint)
    return not is_hint and judge(advisor.evaluate(view), card).verdict is Verdict.MISTAKE


def _scenario(topic: Play, problem: Problem, deal: Deal, lines: Mapping[Card, Record]) -> Scenario:
    """Its title does not give the answer away."""
    evaluation, error = problem.evaluation, problem.tempting
    view, right = evaluation.view, evaluation.hint
    number, start = view.record.trick_number, len(view.record.cards)
    tricks = {card: line.won.of(view.seat.team) for card, line in lines.items()}
    template = "On this deal the {} brings your side {:trick}, and the {} only {}."
    maxim = say("{}.", topic.summary) if isinstance(topic, Tip) else BLANK
    lesson = maxim + problem.moral + say(template, right, tricks[right], error, tricks[error])
    ending = say("A {}-card ending", RANK_NAMES[len(view.hand)]) if view.record.earlier else BLANK
    return Scenario(
        deal,
        view.seat,
        title=ending or say("Your {} at trick {}", "lead" if view.place == LEAD else "play", number),
        about=say("All four hands are open.") if ending else _situation(view),
        moral=(say("The card is the {}.", right) if ending else say("At trick {}, the card is the {}.", number, right))
        + lesson,
        tips=(topic.id,),
        solution=lines[right].cards[start:],
        tempting=lines[error].cards[start:],
    )


def _best_line(advisor: Advisor, start: Deal, first: Card, leads: Sequence[Card]) -> Record:
    """With open hands. The leads that the moral names come first, if sound."""
    deal = start.play(first)
    while not deal.record.over:
        card, named = best_card(advisor, deal, open_hands=True), [each for each in leads if each in deal.view().legal]
        if named and not deal.record.trick.cards and solved(deal)[named[0]] == solved(deal)[card]:
            card = named[0]
        deal = deal.play(card)
    return deal.record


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
