"""The evaluation that the tutor is handed: measured from the view, or with all hands open."""

from collections.abc import Mapping
from dataclasses import replace

from whist_cli.coach.open_figures import REAL_GAP, open_figures, solved
from whist_cli.engine.engine import book_card
from whist_cli.engine.evaluation import NEGLIGIBLE, Evaluation, Option, representative
from whist_cli.engine.outlook import Outlook
from whist_cli.game.deal import Deal
from whist_cli.rules.cards import Card, Cards, Hands
from whist_cli.rules.record import Record
from whist_cli.rules.seats import Seat
from whist_cli.rules.view import View
from whist_cli.tutor.advisor import Advisor


def assess(advisor: Advisor, deal: Deal, open_hands: bool) -> Evaluation:
    """For the seat to play."""
    view = deal.view()
    if not open_hands:
        return advisor.evaluate(view)
    tricks, exact = open_figures(advisor, deal)
    if not exact:
        return _estimated(advisor.evaluate(view), tricks)
    book, rule = book_card(view)
    hint = best_of(view, tricks, book)
    options = []
    for equals in view.choices:
        card = representative(view, equals, book)
        loss = tricks[hint] - tricks[card]
        options.append(Option(equals, card, tricks[card], loss, loss))
    return Evaluation(view, tuple(options), hint, book, rule.play, hint, OpenEvidence(deal), exact=True)


def _estimated(fair: Evaluation, tricks: Mapping[Card, float]) -> Evaluation:
    """The estimate changes the hint, or counts against a card, only where its difference is clear."""
    best = best_of(fair.view, tricks, fair.book_card)
    hint = best if tricks[best] - tricks[fair.hint] >= REAL_GAP else fair.hint
    options = []
    for option in fair.options:
        loss = max(0, tricks[hint] - tricks[option.card])
        cost = loss if loss >= REAL_GAP else min(loss, 2 * NEGLIGIBLE)
        options.append(Option(option.equals, option.card, tricks[option.card], loss, cost))
    return replace(fair, options=tuple(options), hint=hint, for_tricks=hint)


def best_card(advisor: Advisor, deal: Deal, open_hands: bool) -> Card:
    return assess(advisor, deal, open_hands).hint if open_hands else advisor.hint(deal.view())


def best_of(view: View, tricks: Mapping[Card, float], book: Card) -> Card:
    cards = (representative(view, equals, book) for equals in view.choices)
    return max(cards, key=lambda card: (tricks[card], card == book, card.suit is not view.trump, -card.rank))


class OpenEvidence:
    """The evidence when all hands are open: one line of best play after each card, so every chance is 0 or 1."""

    def __init__(self, deal: Deal, lines: Mapping[Card, Record] | None = None) -> None:
        """`lines` are taken in place of best play, for the cards that begin them."""
        self.deal, self.view, self._lines = deal, deal.view(), dict(lines or {})

    def _line(self, card: Card) -> Record:
        if card not in self._lines:
            deal = self.deal.play(card)
            while not deal.record.over:
                view = deal.view()
                deal = deal.play(best_of(view, solved(deal), book_card(view)[0]))
            self._lines[card] = deal.record
        return self._lines[card]

    def outlook(self, card: Card) -> Outlook:
        return Outlook.certain(self.view, self._line(card))

    def chance_of(self, card: Card, tricks: int) -> float:
        return 1 if self._line(card).won.of(self.view.seat.team) >= tricks else 0

    def chance_holds(self, seats: tuple[Seat, ...], cards: Cards) -> float:
        return 1 if any(self.deal.held(seat).intersection(cards) for seat in seats) else 0

    def likely_hands(self, layouts: int) -> list[Hands]:
        return [self.deal.unplayed]

    def clue(self, seat: Seat, card: Card) -> None:
        return None
