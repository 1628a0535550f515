"""The computer players. Each is given its own view and nothing else."""

from whist_cli.coach.settings import Level
from whist_cli.engine.engine import book_card
from whist_cli.rules.cards import Card
from whist_cli.rules.seats import FOURTH, LEAD, SECOND
from whist_cli.rules.view import View
from whist_cli.tutor.advisor import Advisor


def bot_card(advisor: Advisor, level: Level, view: View) -> Card:
    if len(view.legal) == 1:
        return view.legal[0]
    if level is Level.MASTER:
        return advisor.strongest(view)
    if level is Level.EXPERT:
        return advisor.hint(view)
    book, rule = book_card(view)
    if view.terms.signals and (rule.play == "signal" or view.place == LEAD):
        return book  # the others read these cards as signals
    # The view decides when a beginner lapses, so the same position always gets the same card.
    return beginners_cards(view, book)[view.fingerprint % 2] if level is Level.BEGINNER else book


def beginners_cards(view: View, book: Card) -> tuple[Card, Card]:
    """A beginner plays each half of the time."""
    return book, _lapse(view) or book


def _lapse(view: View) -> Card | None:
    """A beginner's error: grabbing with high cards early, and being mean with them in third place."""
    if view.place == LEAD:
        plain = [card for card in view.legal if card.suit is not view.trump]
        return max(plain, key=lambda card: card.rank, default=None)
    winners = [card for card in view.legal if view.beats_trick(card)]
    if view.partner_winning or not winners or view.place == FOURTH:
        return None
    return winners[0] if view.place == SECOND else winners[-1]
