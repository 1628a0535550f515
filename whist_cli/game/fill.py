"""Dealing the cards that a scenario leaves out."""

from collections.abc import Mapping, Set

from whist_cli.game.deal import chance, shuffled
from whist_cli.rules.cards import PACK, Card, Hands, Suit
from whist_cli.rules.errors import WhistError
from whist_cli.rules.seats import SEATS, Seat
from whist_cli.rules.view import can_deal


def fill(hands: Mapping[Seat, Set[Card]], voids: Set[tuple[Seat, Suit]], seed: int) -> Hands:
    """Bring each hand up to 13, giving no seat more of a suit that it is void in."""
    filled = {seat: set(hands[seat]) for seat in SEATS}
    room = {seat: 13 - len(filled[seat]) for seat in SEATS}
    owners = {suit: frozenset(seat for seat in SEATS if (seat, suit) not in voids) for suit in Suit}
    rest = shuffled(set(PACK).difference(*filled.values()), seed)
    if not can_deal((owners[card.suit] for card in rest), room):
        raise WhistError("The cards left out cannot be dealt round the voids. List more cards, or allow another suit.")
    while rest:
        card = rest.pop()
        left = [owners[other.suit] for other in rest]
        places = [
            seat
            for seat in sorted(owners[card.suit])
            if room[seat] and can_deal(left, room | {seat: room[seat] - 1})
            for _ in range(room[seat])
        ]
        seat = places[chance(seed, card, "seat") % len(places)]
        filled[seat].add(card)
        room[seat] -= 1
    return tuple(frozenset(filled[seat]) for seat in SEATS)
