"""The one finder of positions, for deals to order, puzzles and drills.

Random hands are played by the book, and each turn passes through ever dearer tests: an estimate on the real hands,
then what the cards are instances of, and last the tutor.
"""

from collections.abc import Callable, Iterator, Mapping
from itertools import count
from typing import NamedTuple

from whist_cli.engine.book_hands import Instinct, book_hands
from whist_cli.engine.evaluation import Evaluation, representative
from whist_cli.game.deal import Deal, chance, shuffled
from whist_cli.rules.cards import Card
from whist_cli.rules.seats import SEATS
from whist_cli.rules.terms import Terms
from whist_cli.tutor.advisor import Advisor
from whist_cli.tutor.case import Case
from whist_cli.tutor.plays.agreements import WinTheGame
from whist_cli.tutor.plays.play import Play, Tip
from whist_cli.tutor.plays.registry import FORMS
from whist_cli.tutor.reasons import Reason, is_natural, main_reason, rivals
from whist_cli.tutor.verdict import judge

_BATCH = 32  # hands played at once
_PROMISING = 0.3  # tricks that a card must seem to gain on the real hands, before the tutor is asked

Tempts = Callable[[Case, Case], bool]  # given the right card, whether another is the kind of error wanted


class Turn(NamedTuple):
    deal: Deal
    book: Card
    instinct: Card  # the policy's card, which is mostly the hint
    tricks: Mapping[Card, float]  # still to come on the real hands, after the lowest of each run of equals


class Problem(NamedTuple):
    """A position in which a card that a learner might play is an error, and the tutor can say why."""

    deal: Deal
    evaluation: Evaluation
    tempting: Card
    reason: Reason


def _matters(instinct: Instinct) -> bool:
    return max(instinct.tricks.values()) - min(instinct.tricks.values()) >= _PROMISING


def turns_by_hand(
    advisor: Advisor,
    tricks: range,
    *seed: object,
    sureness: float = 0,
    terms: Callable[[int], Terms] = lambda _: Terms(),
) -> Iterator[list[Turn]]:
    """For ever: the real choices in these tricks at which the policy is so sure of its card, in random order."""
    for batch in count():
        dealer, played_on = SEATS[chance(*seed, batch) % 4], terms(chance(*seed, batch, "terms"))
        deals = [Deal.from_seed(dealer, *seed, batch, number) for number in range(_BATCH)]
        dealt = [(deal.hands, deal.record.turn_up) for deal in deals if deal.record.turn_up]
        lines = book_hands(advisor.network, dealt, dealer, played_on.signals)
        for deal, (cards, instincts) in zip(deals, lines, strict=True):
            record, turns = deal.record, []
            for card, instinct in zip(cards[: 4 * tricks[-1]], instincts, strict=False):
                if record.trick_number in tricks and instinct.sureness >= sureness and _matters(instinct):
                    turns.append(Turn(Deal(deal.hands, record, played_on), card, instinct.card, instinct.tricks))
                record = record.play(card)
            order = shuffled(range(len(turns)), *seed, batch, cards[0])
            yield [turns[place] for place in order]


def problem(
    advisor: Advisor, turn: Turn, tempts: Tempts, topic: Play | None = None, only_card: bool = False
) -> Problem | None:
    """With `only_card`, every other card must look wrong. With a topic, that must be the tutor's reason."""
    view = turn.deal.view()
    cases = [Case(view, representative(view, equals, turn.book)) for equals in view.choices]
    usual = [case for case in cases if turn.instinct in case.equals or (topic and turn.book == case.card)]
    pairs = [(one, other) for one in usual for other in cases]
    if topic and topic.needs_proof:  # the usual card may be the error
        pairs += [(other, one) for one, other in pairs]
    tricks = {case.card: turn.tricks[case.equals[-1]] for case in cases}
    best = max(tricks.values())
    pairs = [(one, other) for one, other in pairs if one is not other]
    gaining = [
        (one, other)
        for one, other in pairs
        if tricks[one.card] - tricks[other.card] >= _PROMISING > best - tricks[one.card]
    ]
    if only_card and gaining != pairs:
        return None
    if isinstance(topic, WinTheGame):
        enough = topic.needed(view) - view.record.won.of(view.seat.team) - 0.5
        gaining = [
            (one, other)
            for one, other in gaining
            if tricks[other.card] < enough < tricks[one.card] and turn.instinct in other.equals
        ]
    promising = {(one.card, other.card) for one, other in gaining if tempts(one, other)}
    if not any(advisor.hint(view) in view.equals(one) for one, _ in promising):
        return None
    evaluation = advisor.evaluate(view)
    for other in rivals(evaluation, evaluation.hint):
        if (evaluation.hint, other) in promising and judge(evaluation, other).verdict.is_error:
            reason = main_reason(evaluation, evaluation.hint, other)
            if reason and (topic is None or is_about(reason, topic)):
                return Problem(turn.deal, evaluation, other, reason)
    return None


def is_about(reason: Reason, topic: Play) -> bool:
    if reason.is_way_of(topic):
        return not isinstance(topic, Tip) or topic.is_behind(reason.purpose)
    return isinstance(reason.play, type(topic))


def on_topic(advisor: Advisor, turn: Turn, topic: Play) -> Problem | None:
    """The right and the tempting card differ in just that way."""
    forms = [form for form in FORMS if form.id == topic.id]

    def tempts(right: Case, other: Case) -> bool:
        return any(form.separates(right, other) for form in forms) and is_natural(other)

    return problem(advisor, turn, tempts, topic)
