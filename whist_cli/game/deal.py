"""A hand of whist with all four players' cards. Only the deal knows them, and it enforces following suit."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

from whist_cli.rules.cards import PACK, Card, Hands, Trumps
from whist_cli.rules.errors import WhistError
from whist_cli.rules.record import Record
from whist_cli.rules.seats import SEATS, Seat
from whist_cli.rules.terms import FOR_TRICKS, Terms
from whist_cli.rules.view import View

T = TypeVar("T")


def chance(*seed: object) -> int:
    """A random number fixed by its seed, whatever the version of Python."""
    return int.from_bytes(hashlib.sha256(" ".join(map(str, seed)).encode()).digest()[:8])


def shuffled(things: Iterable[T], *seed: object) -> list[T]:
    return sorted(things, key=lambda thing: chance(*seed, thing))


def check_hands(hands: Hands, dealer: Seat, trump: Trumps, turn_up: Card | None) -> None:
    """Refuse what is not a whole deal."""
    if [len(hand) for hand in hands] != [13] * 4 or len(frozenset().union(*hands)) != 52:
        raise WhistError("A deal is four hands of 13, with each card once.")
    if turn_up and (turn_up not in hands[dealer - 1] or turn_up.suit is not trump):
        raise WhistError("The {} cannot be the turn-up: in this deal it is not one of {:'s} trumps.", turn_up, dealer)


@dataclass(frozen=True)
class Deal:
    hands: Hands  # as dealt
    record: Record
    terms: Terms = FOR_TRICKS

    @classmethod
    def from_seed(cls, dealer: Seat, *seed: object) -> "Deal":
        """Dealt singly from the dealer's left, so that the last card is the dealer's turn-up."""
        pack = shuffled(PACK, *seed)
        hands = tuple(frozenset(pack[(seat - dealer - 1) % 4 :: 4]) for seat in SEATS)
        return cls(hands, Record(dealer, pack[-1].suit, pack[-1]))

    def with_trumps(self, trump: Trumps) -> "Deal":
        """Set before the play, so that no card is turned."""
        return Deal(self.hands, Record(self.record.dealer, trump, None), self.terms)

    def with_unplayed(self, hands: Hands) -> "Deal":
        """The same play, with the rest of the cards lying another way."""
        return Deal(
            tuple(hands[seat - 1].union(self.record.played_by(seat)) for seat in SEATS), self.record, self.terms
        )

    def turned_to(self, seat: Seat) -> "Deal":
        """The same position, with the table turned so that this seat is to play."""
        steps = (seat - self.record.to_play) % 4
        hands = tuple(self.hands[(place - steps) % 4] for place in range(4))
        return Deal(hands, self.record.turned(steps), self.terms.turned(steps))

    def dealt(self, seat: Seat) -> frozenset[Card]:
        return self.hands[seat - 1]

    def held(self, seat: Seat) -> frozenset[Card]:
        return self.dealt(seat).difference(self.record.cards)

    @property
    def unplayed(self) -> Hands:
        return tuple(map(self.held, SEATS))

    def view(self, seat: Seat | None = None) -> View:
        """What a seat may know; by default, the seat to play."""
        seat = seat or self.record.to_play
        return View(seat, self.held(seat), self.record, self.terms)

    def play(self, *cards: Card) -> "Deal":
        deal = self
        for card in cards:
            if deal.record.over:
                raise WhistError("The hand is over before the {}. Take out the extra cards.", card)
            deal = Deal(deal.hands, deal.record.play(deal.view().allow(card)), deal.terms)
        return deal

    def rewound(self, cards: int) -> "Deal":
        return Deal(self.hands, self.record.rewound(cards), self.terms)

    def with_signals(self, on: bool) -> "Deal":
        return Deal(self.hands, self.record, self.terms._replace(signals=on))

    def turns(self, seat: Seat) -> list[int]:
        """How many cards had been played before each of this seat's."""
        return [before for before, play in enumerate(self.record.plays) if play.seat is seat]
