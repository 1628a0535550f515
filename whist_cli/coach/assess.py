"""The evaluation that the tutor is handed: measured from the view, or exact in an open ending."""

from whist_cli.engine.advisor import Advisor, book_card
from whist_cli.engine.evaluation import Evaluation, Option, representative
from whist_cli.game.deal import Deal
from whist_cli.rules.cards import Card
from whist_cli.solver.search import best_play, solvable


def assess(advisor: Advisor, deal: Deal, open_hands: bool) -> Evaluation:
    """For the seat to play."""
    view = deal.view()
    if not (open_hands and solvable(view)):
        return advisor.evaluate(view)
    tricks, (book, _) = best_play(deal.view(), deal.unplayed), book_card(view)
    cards = [representative(view, equals, book) for equals in view.choices]
    hint = max(cards, key=lambda card: (tricks[card], card == book, card.suit is not view.trump, -card.rank))
    options = (
        Option(equals, card, tricks[card], tricks[hint] - tricks[card], tricks[hint] - tricks[card])
        for equals, card in zip(view.choices, cards, strict=True)
    )
    return Evaluation(view, tuple(options), hint, book, None)


def best_card(advisor: Advisor, deal: Deal, open_hands: bool) -> Card:
    return assess(advisor, deal, open_hands).hint if open_hands else advisor.hint(deal.view())
