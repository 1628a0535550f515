"""How much a card must gain before the hint gives up the book's for it. The odder it looks, the more."""

from whist_cli.rules.cards import TEN, Card
from whist_cli.rules.seats import FOURTH, LEAD
from whist_cli.rules.view import View

# In tricks.
FOLLOWING, LEADING, AGAINST_A_TIP, OPENING = 0.06, 0.1, 0.12, 0.2
ODD, AGAINST_PARTNER = 0.3, 0.5


def margin(view: View, card: Card, book_card: Card, rule: str) -> float:
    if view.overtakes_partner(card) or rule in ("answer-call", "call-for-trumps"):
        return AGAINST_PARTNER
    if view.place != LEAD:
        if _overpays(view, card):
            return ODD
        return AGAINST_A_TIP if view.place != FOURTH and rule in ("follow-low", "third-high") else FOLLOWING
    if _odd_lead(view, card):
        return ODD
    held = view.holding(card.suit)
    if not view.record.tricks and not view.record.earlier:
        return AGAINST_PARTNER if len(held) < 4 else OPENING
    if rule == "return-suit" and len(view.record.finished) <= 3:
        classical = card.suit is not book_card.suit and (len(held) >= 4 or not view.higher_out(card))
        return LEADING if classical else ODD
    return LEADING


def _overpays(view: View, card: Card) -> bool:
    """A lower card of the suit would do the same for this trick, or next to it."""
    lower = [other for other in view.holding(card.suit) if other < card and other not in view.equals(card)]
    if not view.beats_trick(card):
        return bool(lower)
    if view.place == FOURTH or card.rank < TEN:
        return any(map(view.beats_trick, lower))
    return False


def _odd_lead(view: View, card: Card) -> bool:
    """From the middle of a suit, and not from a sequence of high cards."""
    held, equals = view.holding(card.suit), view.equals(card)
    if view.terms.signals and len(held) >= 4 and len(held) + len(view.out(card.suit)) == 13 and held[0] not in equals:
        return held[3] not in equals
    return held[0] not in equals and held[-1] not in equals and (len(equals) == 1 or card.rank < TEN)
