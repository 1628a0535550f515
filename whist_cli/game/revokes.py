"""Finding the revokes that the cards prove."""

from collections.abc import Sequence
from typing import NamedTuple

from whist_cli.rules.cards import UNNOTED, Card, Hands, Suit, of_suit
from whist_cli.rules.record import Trick
from whist_cli.rules.seats import FROM_LEADER, Seat


class Revoke(NamedTuple):
    seat: Seat
    trick: int | None = None  # None for one declared at the table
    held: Card | None = None  # the card that proves it; None if the known deal does
    shown_at: int | None = None  # the trick at which that card fell; None for the turn-up

    @property
    def identity(self) -> tuple[Seat, int | None]:
        return self.seat, self.trick


def proven_revokes(tricks: Sequence[Trick], dealer: Seat, turn_up: Card | None, hands: Hands | None) -> list[Revoke]:
    """In order of play."""
    found: dict[int, Revoke] = {}
    doubts: dict[tuple[Seat, Suit], list[int]] = {}
    missed = 0
    for number, (leader, cards, winner) in enumerate(tricks, start=1):
        if not cards:
            if winner:
                missed, turn_up = missed + 1, None
            continue
        led = cards[0].suit
        for seat, card in zip(FROM_LEADER[leader], cards, strict=False):
            if doubts and (seat, card.suit) in doubts:
                for earlier in doubts.pop((seat, card.suit)):
                    found[earlier] = Revoke(seat, earlier // 4, card, number)
            if turn_up and (card == turn_up or (seat is dealer and card == (turn_up.suit, UNNOTED))):
                turn_up = None
            if card.suit is led:
                continue
            order = 4 * number + (seat - leader) % 4
            if turn_up and turn_up.suit is led and seat is dealer:
                found[order] = Revoke(seat, number, turn_up)
            elif hands and still_holds(hands, seat, led, tricks[:number]) > missed:
                found[order] = Revoke(seat, number)
            else:
                doubts.setdefault((seat, led), []).append(order)
    return [found[order] for order in sorted(found)]


def still_holds(hands: Hands, seat: Seat, suit: Suit, tricks: Sequence[Trick]) -> int:
    """How many cards of the suit were dealt to the seat, less those entered for it."""
    played = [card for trick in tricks for player, card in trick.plays() if player is seat]
    return len(of_suit(hands[seat - 1], suit)) - len(of_suit(played, suit))
