"""Turns from random hands, played by the book."""

from collections.abc import Iterator
from itertools import count

from whist_cli.course.problems.order import Order, Turn
from whist_cli.engine.book_hands import Instinct, book_hands
from whist_cli.game.deal import Deal, chance, shuffled
from whist_cli.rules.seats import SEATS
from whist_cli.rules.terms import Terms
from whist_cli.tutor.advisor import Advisor
from whist_cli.tutor.plays.agreements import Signal

PROMISING = 0.3  # tricks that a card must seem to gain on the real hands, before the tutor is asked
_BATCHES = 32, 128  # hands played at once: few at first, so that a common topic comes soon


def _matters(instinct: Instinct) -> bool:
    return max(instinct.tricks.values()) - min(instinct.tricks.values()) >= PROMISING


def turns_by_hand(
    advisor: Advisor, order: Order, tricks: range, *seed: object, sureness: float = 0
) -> Iterator[list[Turn]]:
    """For ever: the real choices in these tricks at which the policy is so sure of its card, in random order."""
    terms = Terms(signals=isinstance(order.topic, Signal))
    for batch in count():
        dealer = SEATS[chance(*seed, batch) % 4]
        deals = [Deal.from_seed(dealer, *seed, batch, number) for number in range(_BATCHES[batch > 1])]
        if order.trumps is not None:
            deals = [deal.with_trumps(order.trumps) for deal in deals]
        lines = book_hands(advisor.network, [(deal.hands, deal.record) for deal in deals], terms.signals, tricks)
        for deal, (cards, instincts) in zip(deals, lines, strict=True):
            record, turns = deal.record, []
            for place, card in enumerate(cards):
                instinct = instincts.get(place)
                if instinct and instinct.sureness >= sureness and _matters(instinct):
                    position = Deal(deal.hands, record, terms).turned_to(order.seat)
                    turns.append(Turn(position, card, instinct.card, instinct.tricks))
                record = record.play(card)
            yield [turns[place] for place in shuffled(range(len(turns)), *seed, batch, cards[0])]
