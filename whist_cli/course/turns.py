"""Turns in random hands, as raw material for puzzles and drills."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from whist_cli.engine.advisor import Advisor
from whist_cli.engine.book_hands import watched_hands
from whist_cli.engine.estimate import estimate
from whist_cli.game.deal import Deal, chance, shuffled
from whist_cli.rules.cards import Card
from whist_cli.rules.seats import SEATS

_BATCH = 32  # hands played at once


class Turn(NamedTuple):
    deal: Deal
    book: Card
    instinct: Card  # the policy's card, which is mostly the hint

    def gains(self, advisor: Advisor) -> dict[Card, float]:
        """Over each other card, on the real hands. This is a sieve, ten times quicker than asking the tutor."""
        view = self.deal.view()
        tricks = estimate(advisor.network, view, self.deal.unplayed)
        others = (card for card in view.legal if card not in view.equals(self.instinct))
        return {card: tricks[self.instinct] - tricks[card] for card in others}


def turns_by_hand(advisor: Advisor, tricks: range, sureness: float, *seed: object) -> Iterator[list[Turn]]:
    """For ever: the real choices in these tricks at which the policy is so sure of its card, in random order."""
    for batch in count():
        dealer = SEATS[chance(*seed, batch) % 4]
        deals = [Deal.from_seed(dealer, *seed, batch, number) for number in range(_BATCH)]
        dealt = [(deal.hands, deal.record.turn_up) for deal in deals if deal.record.turn_up]
        for deal, (cards, instincts) in zip(deals, watched_hands(advisor.network, dealt, dealer), strict=True):
            record, turns = deal.record, []
            for card, instinct in zip(cards[: 4 * tricks[-1]], instincts, strict=False):
                if record.trick_number in tricks and instinct.sureness >= sureness:
                    turns.append(Turn(Deal(deal.hands, record), card, instinct.card))
                record = record.play(card)
            order = shuffled(range(len(turns)), *seed, batch, cards[0])
            yield [turns[place] for place in order if len(turns[place].deal.view().choices) > 1]
