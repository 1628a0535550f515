"""Whether the rest of the tricks are surely ours, however the unseen cards lie."""

from whist_cli.rules.cards import Card, Cards, Suit, of_suit
from whist_cli.rules.errors import WhistError
from whist_cli.rules.seats import LEAD
from whist_cli.rules.stakes import surely_wins_trick
from whist_cli.rules.view import View
from whist_cli.tutor import facts


def cashing_order(view: View) -> Cards:
    """The order in which every card in hand wins. If there is none, the error says what could go wrong."""
    first = () if view.place == LEAD else (_winner(view),)
    rest = view.hand.difference(first)
    trumps = of_suit(rest, view.trump)
    theirs = facts.their_trumps(view)
    plain = tuple(card for suit in facts.plain_suits(view) for card in of_suit(rest, suit))
    if plain and len(theirs) > len(trumps):
        raise WhistError("You cannot claim yet: they may still hold the {}, and could ruff.", theirs[-1])
    for suit in Suit:
        # With only trumps left, it does not matter if partner overtakes one.
        drawing = suit is view.trump and bool(plain and theirs)
        _check_suit(of_suit(rest, suit), theirs if suit is view.trump and not drawing else view.out(suit))
    return (*first, *trumps, *plain) if theirs else (*first, *plain, *trumps)


def _winner(view: View) -> Card:
    winners = [card for card in view.legal if view.beats_trick(card) and surely_wins_trick(view, card)]
    if not winners:
        raise WhistError("You cannot claim yet: no card of yours is sure to win this trick.")
    return winners[-1]


def _check_suit(held: Cards, out: Cards) -> None:
    """Each round brings down one card at least, and the highest may be kept to the last."""
    for card in held[: len(out)]:
        if out[0] > card:
            raise WhistError("You cannot claim yet: the {} is still out, and could beat your {}.", out[0], card)
