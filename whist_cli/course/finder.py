"""Deals to order. Random hands are played by the book, and their positions pass through ever dearer tests.

A position is kept if the hint is about the topic, a natural card is an error, and on these very hands the error
misses a goal that the hint makes. Both lines are then the tutor's own play for all four seats, so `check` agrees.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from whist_cli.course.scenario import Scenario
from whist_cli.course.screening import AVOIDING, cards_on, tricks_at_stake, worth_a_look
from whist_cli.course.topics import Topic
from whist_cli.engine.advisor import Advisor
from whist_cli.engine.book_hands import book_hands
from whist_cli.engine.estimate import estimate
from whist_cli.engine.evaluation import Evaluation
from whist_cli.game.deal import Deal, chance, shuffled
from whist_cli.rules.cards import Card, Cards
from whist_cli.rules.errors import WhistError
from whist_cli.rules.scoring import Tally
from whist_cli.rules.seats import LEAD, SEATS
from whist_cli.rules.terms import Terms
from whist_cli.rules.view import View
from whist_cli.tutor.advice import compare, purpose
from whist_cli.tutor.findings import finding_on, follows
from whist_cli.tutor.reasons.reason import Kind
from whist_cli.tutor.tips import REMEMBERING, Tip
from whist_cli.tutor.verdict import judge
from whist_cli.words.sentence import BLANK, Sentence, say

_BATCH = 64  # hands played at once
_PATIENCE = 20_000  # hands searched in vain before giving up
_PLACES = range(12, 44)  # cards played before the learner's: from trick 4 to trick 11
_HOLDING_BACK = (Kind.FINESSE, Kind.HOLD_UP, Kind.KEEP_HIGH_CARD)  # here the temptation is the top card
# The hint is mostly the book's card, so no other is looked at, except for plays that the book seldom makes.
_OFF_THE_BOOK = (
    Kind.FINESSE,
    Kind.HOLD_UP,
    Kind.UNBLOCK,
    Kind.COVER,
    Kind.ENTRY,
    Kind.SIGNAL,
    Kind.GIVE_RUFF,
    Kind.FORCE,
)
_PROMISING = 0.4  # tricks that a card must seem to gain on the real hands, before the tutor is asked


def search(advisor: Advisor, topic: Topic, seed: int) -> Iterator[Scenario | None]:
    """For each hand searched, a scenario or None. It goes on for ever, unless the topic proves too rare."""
    in_vain = 0
    for number, hand in enumerate(_hands(topic, seed)):
        scenarios = (_scenario_at(advisor, topic, hand, played) for played in shuffled(_PLACES, seed, number))
        found = next(filter(None, scenarios), None)
        in_vain = 0 if found else in_vain + 1
        if in_vain == _PATIENCE:
            template = "In {} hands, `{}` never decided a trick. Try another --seed, or another topic."
            raise WhistError(template, _PATIENCE, topic.id)
        yield found


def _hands(topic: Topic, seed: int) -> Iterator[Deal]:
    for batch in count():
        dealer, signals = SEATS[(seed + batch) % 4], topic.theme is Kind.SIGNAL
        deals = [Deal.from_seed(dealer, "to order", topic.id, seed, batch, number) for number in range(_BATCH)]
        lines = book_hands([(deal.hands, deal.record.trump) for deal in deals], dealer, signals)
        for number, (deal, cards) in enumerate(zip(deals, lines, strict=True)):
            record = deal.record
            for card in cards:
                record = record.play(card)
            near_game = topic.theme in (Kind.WIN_GAME, Kind.SAVE_GAME)
            score = Tally(*(2 + chance(seed, batch, number, team) % 3 for team in range(2))) if near_game else None
            yield Deal(deal.hands, record, Terms(score, signals=signals))


def _scenario_at(advisor: Advisor, topic: Topic, hand: Deal, played: int) -> Scenario | None:
    if not worth_a_look(topic, hand.record, played):
        return None
    deal = hand.rewound(played)
    view, cards = deal.view(), cards_on(topic, deal)
    if topic.theme not in _OFF_THE_BOOK:
        cards = tuple(card for card in cards if hand.record.cards[played] in view.equals(card))
    if not cards:
        return None
    likely, needed = estimate(advisor.network, view, deal.unplayed), tricks_at_stake(topic, view)
    best = max(likely[card] for card in cards)
    losing = [card for card in view.legal if best - likely[card] >= _PROMISING and _natural(topic, view, card)]
    if not losing or best < max(likely.values()) - _PROMISING or (needed and abs(best - needed) > _PROMISING):
        return None
    evaluation = advisor.evaluate(view)
    if not any(card in view.equals(evaluation.hint) for card in cards):
        return None
    for error in _tempting(evaluation, losing):
        if lesson := _lesson(topic, evaluation, error):
            return _proved(advisor, topic, deal, evaluation.hint, error, lesson)
    return None


def _natural(topic: Topic, view: View, card: Card) -> bool:
    """Whether a player who missed the point might choose this card: the top or the bottom of a suit."""
    held, equals = view.holding(card.suit), view.equals(card)
    wasted = view.place != LEAD and not view.beats_trick(card)
    if held[0] in equals and wasted and (held[-1] not in equals or not view.higher_out(card)):
        return False  # nobody is tempted to throw a high card away
    if topic.theme in _HOLDING_BACK:
        return held[0] in equals
    return held[0] in equals or held[-1] in equals


def _tempting(evaluation: Evaluation, cards: list[Card]) -> list[Card]:
    """The likeliest errors among these: the book's card, and then the mildest."""
    errors = [
        option
        for option in evaluation.options
        if option.card in cards and judge(evaluation, option.card).verdict.is_error
    ]
    errors.sort(key=lambda option: (option.card != evaluation.book_card, option.cost))
    return [option.card for option in errors[:2]]


def _lesson(topic: Topic, evaluation: Evaluation, error: Card) -> Sentence:
    """Why the hint beats the error, if the topic is the reason."""
    view, hint, theme = evaluation.view, evaluation.hint, topic.theme
    if isinstance(theme, Tip) and (not follows(theme, view, hint) or follows(theme, view, error)):
        return BLANK
    game, borne_out, fault = compare(evaluation, hint, error)
    against = fault.text if fault else BLANK
    if isinstance(theme, Tip):
        why, finding = borne_out or purpose(evaluation, hint), finding_on(theme, view, hint)
        if not (finding and (fault or borne_out)):
            return BLANK
        tells_of_tip = why and (why.tip is theme or theme not in REMEMBERING)
        return say("{}.", theme.maxim) + (why.text if why and tells_of_tip else finding.fact) + against
    for reason in () if theme in AVOIDING else (game, borne_out, purpose(evaluation, hint)):
        if reason and reason.kind is theme and not _also_of(error, theme, evaluation):
            return reason.text + against
    if fault and fault.kind is theme:
        return against
    if (needed := tricks_at_stake(topic, view)) and borne_out:
        more = needed - view.record.won.of(view.seat.team)
        return say("Your side needs {0} more {0:trick|tricks} to {1}.", more, topic.name) + borne_out.text + against
    return BLANK


def _also_of(error: Card, kind: Kind, evaluation: Evaluation) -> bool:
    """If both cards are for the same thing, the choice between them is about something else."""
    reason = purpose(evaluation, error)
    return reason is not None and reason.kind is kind


def _proved(
    advisor: Advisor, topic: Topic, position: Deal, right: Card, error: Card, lesson: Sentence
) -> Scenario | None:
    view = position.view()
    you, real = view.seat, advisor.play_out(view, position.unplayed)
    goal = tricks_at_stake(topic, view) or real[right]
    if not real[error] < goal <= real[right]:
        return None
    # All four seats play for the goal once it is set, which can change any of their cards.
    needs = Tally().plus(you.team, goal).plus(you.team.other, 14 - goal)
    deal = replace(position, terms=position.terms._replace(goal=needs))
    evaluation = advisor.evaluate(deal.view())
    if right not in view.equals(evaluation.hint) or not judge(evaluation, error).verdict.is_error:
        return None
    tempting, fewer = _line(advisor, deal, error)
    if fewer >= goal:
        return None
    solution, tricks = _line(advisor, deal, right)
    if tricks < goal:
        return None
    outcome = say("On this deal the {} brings your side {:trick}, and the {} only {}.", right, tricks, error, fewer)
    return Scenario(
        deal,
        you,
        title=say("{}", topic.name.capitalize()),
        about=_situation(view),
        moral=say("At trick {}, the card is the {}.", view.record.trick_number, right) + lesson + outcome,
        tips=(topic.theme.id,) if isinstance(topic.theme, Tip) else (),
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
