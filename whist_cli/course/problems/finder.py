"""The one finder of problems, for deals to order, puzzles and drills.

Each turn of a random hand or ending passes through ever dearer tests: its figures on the real hands, then what the
cards are instances of, and last the tutor.
"""

from collections.abc import Callable, Iterator, Set
from dataclasses import replace

from whist_cli.coach.assess import assess, best_card
from whist_cli.course.problems.clues import deciding_clue, may_decide
from whist_cli.course.problems.endings import turns_by_ending
from whist_cli.course.problems.order import Order, Problem, Turn
from whist_cli.course.problems.whole_deals import PROMISING, turns_by_hand
from whist_cli.engine.evaluation import Evaluation, representative
from whist_cli.engine.study import LEAST_PROVED
from whist_cli.rules.cards import Card
from whist_cli.rules.scoring import GAME, UNSCORED_TRICKS, Tally
from whist_cli.tutor.advisor import Advisor
from whist_cli.tutor.case import Case
from whist_cli.tutor.plays.agreements import WinTheGame
from whist_cli.tutor.plays.play import Play, Tip
from whist_cli.tutor.plays.registry import FORMS
from whist_cli.tutor.plays.remembering import ReadTheCards
from whist_cli.tutor.plays.ruffs import AvoidARuffAndDiscard
from whist_cli.tutor.reasons import Reason, explanation, is_natural, main_reason, reason_by_aim, rivals
from whist_cli.tutor.verdict import judge

_FOR_GAME = UNSCORED_TRICKS + GAME  # tricks, from no score
_SURER = 0.06  # at a glance, before the tutor is asked

Tempts = Callable[[Case, Case], bool]  # given the right card, whether another is the kind of error wanted


def turns(advisor: Advisor, order: Order, *seed: object, sureness: float = 0) -> Iterator[list[Turn]]:
    """For ever, those of one hand at a time."""
    if order.in_endings:
        return turns_by_ending(order, *seed)
    tricks = order.tricks or (order.topic or Play).tricks
    return turns_by_hand(advisor, order, tricks, *seed, sureness=sureness)


def to_order(advisor: Advisor, order: Order, turn: Turn) -> Problem | None:
    """The right and the tempting card differ in just the way of the topic."""
    topic = order.topic
    if isinstance(topic, ReadTheCards):
        return _by_reading(advisor, turn)
    if isinstance(topic, WinTheGame):
        return _by_the_score(advisor, turn, topic)
    forms = [form for form in FORMS if topic is None or form.id == topic.id]

    def tempts(right: Case, other: Case) -> bool:
        likely = turn.book in other.equals if order.difficulty == "hard" else is_natural(other)
        return likely and any(form.separates(right, other) for form in forms)

    return problem(advisor, turn, tempts, topic)


def problem(
    advisor: Advisor, turn: Turn, tempts: Tempts, topic: Play | None = None, only_card: bool = False
) -> Problem | None:
    """With `only_card`, every other card must look wrong. With a topic, that must be the tutor's reason."""
    view = turn.deal.view()
    cases = [Case(view, representative(view, equals, turn.book)) for equals in view.choices]
    usual = [case for case in cases if turn.instinct in case.equals or (topic and turn.book == case.card)]
    pairs = [(one, other) for one in usual for other in cases if one is not other]
    if topic and topic.needs_proof:  # the usual card may be the error
        pairs += [(other, one) for one, other in pairs]
    tricks = {case.card: turn.tricks[case.equals[-1]] for case in cases}
    best = max(tricks.values())
    gaining = [
        (one, other)
        for one, other in pairs
        if tricks[one.card] - tricks[other.card] >= PROMISING > best - tricks[one.card]
    ]
    if only_card and gaining != pairs:
        return None
    promising = {(one.card, other.card) for one, other in gaining if tempts(one, other)}
    return _put_to_the_tutor(advisor, turn, promising, topic)


def _put_to_the_tutor(
    advisor: Advisor, turn: Turn, promising: Set[tuple[Card, Card]], topic: Play | None
) -> Problem | None:
    """Each pair is a card that may be the hint, and one that may be an error."""
    view = turn.deal.view()
    if not any(best_card(advisor, turn.deal, turn.open_hands) in view.equals(one) for one, _ in promising):
        return None
    evaluation = assess(advisor, turn.deal, turn.open_hands)
    for other in rivals(evaluation, evaluation.hint):
        if (evaluation.hint, other) in promising and judge(evaluation, other).verdict.is_error:
            for reason in (main_reason(evaluation, evaluation.hint, other), reason_by_aim(evaluation, other)):
                if reason and (not topic or is_about(reason, topic)) and _is_told(evaluation, reason):
                    return Problem(turn.deal, evaluation, other, reason)
    return None


def _is_told(evaluation: Evaluation, reason: Reason) -> bool:
    """In an open ending, the hint must give the same reason as the moral."""
    hinted = (each.play for each in explanation(evaluation, evaluation.hint)) if evaluation.exact else None
    return hinted is None or (reason.play is not None and reason.play in hinted)


def is_about(reason: Reason, topic: Play) -> bool:
    if reason.is_way_of(topic):
        return not isinstance(topic, Tip) or topic.is_behind(reason.purpose)
    return isinstance(reason.play, type(topic))


def _by_reading(advisor: Advisor, turn: Turn) -> Problem | None:
    view = turn.deal.view()
    instinct, book = (turn.tricks[view.equals(card)[-1]] for card in (turn.instinct, turn.book))
    if instinct - book < PROMISING or not may_decide(advisor, view, turn.instinct, turn.book):
        return None
    found = _put_to_the_tutor(
        advisor, turn, {(representative(view, view.equals(turn.instinct), turn.book), turn.book)}, None
    )
    if not found or not found.reason.play or found.reason.play.in_endings:
        return None
    if isinstance(found.reason.play, AvoidARuffAndDiscard):
        return None  # it is either plain to see, or needs a second clue
    clue = deciding_clue(advisor, found)
    return found._replace(clue=clue) if clue else None


def _by_the_score(advisor: Advisor, turn: Turn, topic: WinTheGame) -> Problem | None:
    """Where a card reaches some number of tricks more often than the usual one, the score is set to need just those."""
    other = max(turn.tricks, key=lambda card: turn.tricks[card])
    view = turn.deal.view()
    team, usual = view.seat.team, view.equals(turn.instinct)[-1]
    needed = view.record.won.of(team) + round(turn.tricks[other])
    side, points = (team.other, _FOR_GAME - (14 - needed)) if topic.saving else (team, _FOR_GAME - needed)
    if not 0 <= points < GAME or turn.tricks[other] - turn.tricks[usual] < PROMISING:
        return None
    glance = advisor.glance(view)
    other, usual = glance.tried(other), glance.tried(usual)
    surer = glance.chance_of(other, needed) - glance.chance_of(usual, needed) >= _SURER
    if not surer or glance.tricks.ahead(other, usual) >= LEAST_PROVED:
        return None
    score = Tally().plus(side, points)
    if not topic.saving:
        score = score.plus(team.other, GAME - 1)  # with no later hand to count on, more hangs on the card
    deal = replace(turn.deal, terms=view.terms._replace(score=score))
    return _put_to_the_tutor(advisor, turn._replace(deal=deal), {(other, usual)}, topic)
