"""The evaluation that the tutor is handed: measured from the view, or with all hands open."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from whist_cli.coach.open_figures import CLEAR, open_figures, solved
from whist_cli.engine.advisor import Advisor, book_card
from whist_cli.engine.evaluation import NEGLIGIBLE, Evaluation, Example, Forecast, Option, TrickOdds, representative
from whist_cli.game.deal import Deal
from whist_cli.rules.cards import Card, Cards
from whist_cli.rules.record import Record
from whist_cli.rules.seats import Seat
from whist_cli.rules.view import View


def assess(advisor: Advisor, deal: Deal, open_hands: bool) -> Evaluation:
    """For the seat to play."""
    view = deal.view()
    if not open_hands:
        return advisor.evaluate(view)
    tricks, exact = open_figures(advisor, deal)
    if not exact:
        return _estimated(advisor.evaluate(view), tricks)
    book, _ = book_card(view)
    hint = _best(view, tricks, book)
    options = []
    for equals in view.choices:
        card = representative(view, equals, book)
        loss = tricks[hint] - tricks[card]
        options.append(Option(equals, card, tricks[card], loss, loss))
    return Evaluation(view, tuple(options), hint, book, _BestLines(deal), exact=True)


def _estimated(fair: Evaluation, tricks: Mapping[Card, float]) -> Evaluation:
    """The estimate changes the hint, or counts against a card, only where its difference is clear."""
    best = _best(fair.view, tricks, fair.book_card)
    hint = best if tricks[best] - tricks[fair.hint] >= CLEAR else fair.hint
    options = []
    for option in fair.options:
        loss = tricks[hint] - tricks[option.card]
        cost = loss if loss >= CLEAR else min(loss, 2 * NEGLIGIBLE)
        options.append(Option(option.equals, option.card, tricks[option.card], loss, cost))
    return replace(fair, options=tuple(options), hint=hint)


def best_card(advisor: Advisor, deal: Deal, open_hands: bool) -> Card:
    return assess(advisor, deal, open_hands).hint if open_hands else advisor.hint(deal.view())


def _best(view: View, tricks: Mapping[Card, float], book: Card) -> Card:
    cards = (representative(view, equals, book) for equals in view.choices)
    return max(cards, key=lambda card: (tricks[card], card == book, card.suit is not view.trump, -card.rank))


class _BestLines:
    """The evidence when all hands are open: one line of best play after each card, so every chance is 0 or 1."""

    def __init__(self, deal: Deal) -> None:
        self.deal, self.view = deal, deal.view()
        self._line = cache(self._played_out)

    def _played_out(self, card: Card) -> Record:
        deal = self.deal.play(card)
        while not deal.record.over:
            view = deal.view()
            deal = deal.play(_best(view, solved(deal), book_card(view)[0]))
        return deal.record

    def _forecast(self, card: Card) -> Forecast:
        view = self.view
        tricks = self._line(card).tricks[len(view.record.finished) :]
        wins = [(*trick.best(view.trump), trick.cards[0].suit) for trick in tricks]
        winner, best, led = wins[0]
        odds = TrickOdds(
            ours=1 if winner.team is view.seat.team else 0,
            won_by=Counter([winner]),
            ruffed_by=Counter([winner] if best.suit is not led else []),
        )
        ruffs = Counter((seat, led) for seat, best, led in wins if best.suit is not led)
        followed = Counter((seat, led) for seat, best, led in wins if best.suit is led)
        return Forecast(odds, ruffs, followed, Counter(best for _, best, _ in wins))

    def forecasts(self, *cards: Card) -> list[Forecast]:
        return list(map(self._forecast, cards))

    def odds(self, card: Card) -> TrickOdds:
        return self._forecast(card).trick

    def example(self, card: Card, other: Card) -> Example:
        records = self._line(card), self._line(other)
        first, second = (record.won.of(self.view.seat.team) for record in records)
        return Example(self.deal.unplayed, records, 1 if first > second else 0, 1 if first < second else 0)

    def chance_of(self, card: Card, tricks: int) -> float:
        return 1 if self._line(card).won.of(self.view.seat.team) >= tricks else 0

    def chance_holds(self, seat: Seat, cards: Cards) -> float:
        return 1 if self.deal.held(seat).intersection(cards) else 0

    def clue(self, seat: Seat, card: Card) -> None:
        return None
