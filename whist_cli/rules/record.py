"""The public record of a hand: what everyone at the table has seen. It can hold a revoke."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from whist_cli.rules.cards import ACE, Card, Cards, Suit, Trumps
from whist_cli.rules.scoring import Tally
from whist_cli.rules.seats import FROM_LEADER, Seat


class PlayedCard(NamedTuple):
    trick: int  # counted from 1
    seat: Seat
    card: Card
    led: Suit

    @property
    def shows_out(self) -> bool:
        return self.card.suit is not self.led


class Trick(NamedTuple):
    leader: Seat
    cards: Cards = ()
    winner: Seat | None = None  # set once the trick is whole, or was missed

    @property
    def missed(self) -> bool:
        return self.winner is not None and not self.cards

    @property
    def led(self) -> Suit | None:
        return self.cards[0].suit if self.cards else None

    @property
    def losing_below(self) -> int:
        """The rank that a card of the suit led must be under, to have lost this trick."""
        best = dict(self.plays()).get(self.winner) if self.winner else None
        return best.rank if best and best.suit is self.led else ACE + 1

    def plays(self) -> Iterator[tuple[Seat, Card]]:
        return zip(FROM_LEADER[self.leader], self.cards, strict=False)

    def best(self, trump: Trumps) -> tuple[Seat, Card]:
        """Who is winning so far, and with what."""
        place = 0
        for later, card in enumerate(self.cards):
            if card.beats(self.cards[place], trump):
                place = later
        return self.leader.after(place), self.cards[place]

    def with_cards(self, cards: Cards, trump: Trumps) -> "Trick":
        trick = Trick(self.leader, self.cards + cards)
        return Trick(self.leader, trick.cards, trick.best(trump)[0]) if len(trick.cards) == 4 else trick


def tricks_won(tricks: Iterable[Trick]) -> Tally:
    odd_seats = [trick.winner % 2 for trick in tricks if trick.winner]
    return Tally(odd_seats.count(1), odd_seats.count(0))


@dataclass(frozen=True)
class Record:
    dealer: Seat
    trump: Trumps
    turn_up: Card | None
    tricks: tuple[Trick, ...] = ()  # the last may be unfinished
    leader: Seat | None = None  # who leads first, if not the dealer's left
    earlier: frozenset[Card] = frozenset()  # in an ending, the cards that went before the record starts

    @property
    def has_trumps(self) -> bool:
        return isinstance(self.trump, Suit)

    @property
    def length(self) -> int:
        """How many tricks the hand has."""
        return 13 - len(self.earlier) // 4

    @property
    def finished(self) -> tuple[Trick, ...]:
        return self.tricks[:-1] if self.tricks and self.tricks[-1].winner is None else self.tricks

    @property
    def over(self) -> bool:
        return len(self.finished) == self.length

    @property
    def trick(self) -> Trick:
        """The trick in progress, or the empty one about to be led."""
        if not self.tricks:
            return Trick(self.leader or self.dealer.left)
        last = self.tricks[-1]
        return Trick(last.winner) if last.winner else last

    @property
    def trick_number(self) -> int:
        return len(self.finished) + 1

    @property
    def to_play(self) -> Seat:
        trick = self.trick
        return trick.leader.after(len(trick.cards))

    @property
    def won(self) -> Tally:
        return tricks_won(self.tricks)

    @property
    def cards(self) -> Cards:
        return tuple(card for trick in self.tricks for card in trick.cards)

    @property
    def fully_noted(self) -> bool:
        """Whether every card played so far is known: no trick was missed, and there is no `x`."""
        return not any(trick.missed for trick in self.tricks) and all(card.noted for card in self.cards)

    @cached_property
    def plays(self) -> tuple[PlayedCard, ...]:
        return tuple(
            PlayedCard(number, seat, card, trick.cards[0].suit)
            for number, trick in enumerate(self.tricks, start=1)
            for seat, card in trick.plays()
        )

    @cached_property
    def voids(self) -> dict[tuple[Seat, Suit], int]:
        """For each seat and suit, the trick at which it first showed out."""
        return {(play.seat, play.led): play.trick for play in reversed(self.plays) if play.shows_out}

    @property
    def turn_up_showing(self) -> bool:
        """The turn-up lies on the table until the dealer's turn in the first trick."""
        dealer_played = any(play.seat is self.dealer for play in self.plays[:4])
        return self.turn_up is not None and not dealer_played and not self.earlier

    def with_tricks(self, tricks: tuple[Trick, ...]) -> "Record":
        return Record(self.dealer, self.trump, self.turn_up, tricks, self.leader, self.earlier)

    def with_trick(self, trick: Trick) -> "Record":
        """With this in place of the trick in progress."""
        return self.with_tricks((*self.finished, trick))

    def played_by(self, seat: Seat) -> Cards:
        return tuple(play.card for play in self.plays if play.seat is seat)

    def play(self, card: Card) -> "Record":
        return self.with_trick(self.trick.with_cards((card,), self.trump))

    def turned(self, steps: int) -> "Record":
        """With every player so many seats further round the table."""

        def moved(seat: Seat | None) -> Seat | None:
            return seat.after(steps) if seat else None

        tricks = tuple(Trick(each.leader.after(steps), each.cards, moved(each.winner)) for each in self.tricks)
        return Record(self.dealer.after(steps), self.trump, self.turn_up, tricks, moved(self.leader), self.earlier)

    def rewound(self, cards: int) -> "Record":
        """The record as it stood after this many cards, a missed trick counting as four."""
        whole, part = divmod(cards, 4)
        record = self.with_tricks(self.tricks[:whole])
        if whole < len(self.tricks) and (part or self.tricks[whole].leader is not record.to_play):
            return record.with_trick(Trick(self.tricks[whole].leader, self.tricks[whole].cards[:part]))
        return record
