"""Turns from random endings, with all four hands open. The exact search gives their figures."""

from collections.abc import Iterator, Sequence
from itertools import count
from random import Random
from typing import NamedTuple, TypeVar

from whist_cli.coach.assess import best_of
from whist_cli.coach.open_figures import solved
from whist_cli.course.problems.order import Order, Turn
from whist_cli.engine.engine import book_card
from whist_cli.game.deal import Deal, chance
from whist_cli.rules.cards import PACK, Card, Hands, Suit, Trumps
from whist_cli.rules.record import Record, Trick
from whist_cli.rules.seats import SEATS, Seat
from whist_cli.solver.ending import Ending
from whist_cli.tutor.case import Case
from whist_cli.tutor.lines import line_on
from whist_cli.tutor.plays.endplays import Endplay
from whist_cli.tutor.plays.registry import FORMS

_STEPS = 12  # exchanges tried, for each test that an ending passes

Thing = TypeVar("Thing")


def sizes(order: Order) -> list[int]:
    """The cards in each hand, by turns. An ending of five begins at trick 9."""
    cards = (4, 5) if order.difficulty == "easy" else (5,)
    return [each for each in cards if order.tricks is None or 14 - each in order.tricks]


class _Layout(NamedTuple):
    hands: Hands
    trump: Trumps
    leader: Seat


def turns_by_ending(order: Order, *seed: object) -> Iterator[list[Turn]]:
    """For ever. An ending that comes near to the order has its cards exchanged, two at a time, to bring it nearer."""
    cards = sizes(order)
    for number in count():
        luck = Random(chance(*seed, number))  # only `random()` is the same in every version of Python
        layout = _fresh(order, cards[number % len(cards)], luck)
        nearness, turn = _tried(layout, order) if layout else (0, None)
        steps = 0
        while layout and not turn and steps < _STEPS * nearness:
            yield []
            near = (_exchanged(layout, luck) for _ in range(_STEPS))
            steps, other = steps + 1, next((each for each in near if _may_arise(each, order)), None)
            if other and (tried := _tried(other, order))[0] >= nearness:
                layout, (nearness, turn) = other, tried
        yield [turn] if turn else []


def _pick(things: Sequence[Thing], luck: Random) -> Thing:
    return things[int(len(things) * luck.random())]


def _fresh(order: Order, cards: int, luck: Random) -> _Layout | None:
    """Dealing is the slow part, so each deal is tried in every seat and with every suit as trumps."""
    dealt = _hands(cards, luck)
    leader = Seat.NORTH if luck.random() < 0.4 or isinstance(order.topic, Endplay) else _pick(SEATS[1:], luck)
    trumps: Sequence[Trumps] = tuple(Suit) if order.trumps is None else (order.trumps,)
    layouts = (_Layout(dealt[turn:] + dealt[:turn], trump, leader) for trump in trumps for turn in range(4))
    possible = [layout for layout in layouts if _may_arise(layout, order)]
    return _pick(possible, luck) if possible else None


def _may_arise(layout: _Layout, order: Order) -> bool:
    hands, trump, leader = layout
    return not order.topic or order.topic.may_arise(Ending.begun(hands, trump, Trick(leader), Seat.NORTH))


def _exchanged(layout: _Layout, luck: Random) -> _Layout:
    """Two cards change places. The second may be one that had gone."""
    held = sorted(card for hand in layout.hands for card in hand)
    pair = {_pick(held, luck), _pick(held if luck.random() < 0.7 else PACK, luck)}
    return layout._replace(
        hands=tuple(hand ^ pair if len(hand & pair) == 1 < len(pair) else hand for hand in layout.hands)
    )


def _hands(cards: int, luck: Random) -> Hands:
    """As late in a real hand, some suits have nearly gone, and each player lacks some."""
    left = [luck.random() + 0.2 for _ in Suit]
    pack, hands = sorted(PACK, key=lambda card: luck.random() / left[card.suit])[: 4 * cards], []
    for _ in SEATS:
        liking = [luck.random() for _ in Suit]
        pack.sort(key=lambda card: liking[card.suit] + luck.random())
        hands.append(frozenset(pack[:cards]))
        del pack[:cards]
    return tuple(hands)


def _tried(layout: _Layout, order: Order) -> tuple[int, Turn | None]:
    """How many of the tests it passes, with its turn if that is all of them.

    Few cards may be best, unless they are discards. In a hard one the book fails, and a later choice matters too.
    """
    hands, trump, leader = layout
    deal = Deal(hands, Record(leader.right, trump, None, (), leader, frozenset(PACK).difference(*hands)))
    while deal.record.to_play is not Seat.NORTH:
        deal = deal.play(book_card(deal.view())[0])
    deal = deal.turned_to(order.seat)
    view, topic = deal.view(), order.topic
    cases = [Case(view, equals[-1]) for equals in view.choices]
    forms = [form for form in FORMS if topic is None or form.id == topic.id]
    if not any(form.separates(one, other) for form in forms for one in cases for other in cases if one is not other):
        return 0, None
    tricks = solved(deal)
    level = [case for case in cases if tricks[case.card] == max(tricks.values())]
    book = book_card(view)[0]
    best = Case(view, view.equals(best_of(view, tricks, book))[-1])
    others = sorted((case for case in cases if case not in level), key=lambda case: -tricks[case.card])
    if not any(form.separates(best, other) for form in forms for other in others):
        return 1, None
    if isinstance(topic, Endplay) and not line_on(view, deal.unplayed, best.card, others[-1].card, topic.pattern):
        return 2, None  # which is quicker to see than the tutor's reason
    most = 2 if isinstance(topic, Endplay) else 1  # winners can often be cashed in either order
    alike = len(level) <= most or bool(topic and all(case.discards for case in level))
    fails = tricks[book] < tricks[best.card]
    hard = fails and _later_choice_matters(deal, best.card)
    tests = [alike, order.difficulty != "easy" or not hard]
    if order.difficulty == "hard":
        tests[1:] = hard, fails, fails and any(form.separates(best, Case(view, book)) for form in forms)
    return 3 + sum(tests), Turn(deal, book, best.card, tricks, open_hands=True) if all(tests) else None


def _later_choice_matters(deal: Deal, first: Card) -> bool:
    ending = Ending.of(deal.view(), deal.unplayed).play(first)
    while ending.hands[0]:
        best = list(ending.best_cards())
        if ending.to_play is ending.seat and len(best) < len(ending.legal):
            return True
        ending = ending.play(best[0])
    return False
