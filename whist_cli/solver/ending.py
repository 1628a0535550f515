"""An ending with all four hands open, to be walked through a card at a time."""

from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from whist_cli.rules.cards import Card, Cards, Hands, Suit, Trumps, in_order, of_suit
from whist_cli.rules.record import Trick
from whist_cli.rules.seats import Seat
from whist_cli.rules.view import View
from whist_cli.solver.search import Search, most_tricks


@lru_cache(maxsize=2)
def _search(view: View) -> Search:
    """Its copies share what they learn, since the layouts of one view come to many of the same positions."""
    return Search(view.trump, (view.seat - 1) % 2)


@dataclass(frozen=True)
class Ending:
    hands: Hands
    trump: Trumps
    trick: Trick
    seat: Seat  # whose side's tricks are counted
    search: Search  # shared, so that each position is solved once
    won: int = 0

    @classmethod
    def of(cls, view: View, hands: Hands) -> "Ending":
        return cls(hands, view.trump, view.trick, view.seat, copy(_search(view)))

    @classmethod
    def begun(cls, hands: Hands, trump: Trumps, trick: Trick, seat: Seat) -> "Ending":
        return cls(hands, trump, trick, seat, Search(trump, (seat - 1) % 2))

    @property
    def to_play(self) -> Seat:
        return self.trick.leader.after(len(self.trick.cards))

    def holding(self, seat: Seat, suit: Trumps) -> Cards:
        return of_suit(self.hands[seat - 1], suit)

    @property
    def legal(self) -> Cards:
        """The lowest first, and trumps last."""
        following = () if self.trick.led is None else self.holding(self.to_play, self.trick.led)
        cards = following or in_order(self.hands[self.to_play - 1])
        return tuple(sorted(cards, key=lambda card: (card.suit is self.trump, card.rank)))

    @cached_property
    def _can_take(self) -> Callable[[int], bool]:
        return self.search.can_take(self.hands, self.trick, self.trump)

    @cached_property
    def tricks(self) -> int:
        """With best play, counted from where the walk began."""
        return self.won + most_tricks(self._can_take, len(self.hands[self.to_play - 1]) // 2)

    def takes(self, tricks: int) -> bool:
        """Whether `tricks` is at least so many, which is quicker to find."""
        return self._can_take(tricks - self.won)

    def play(self, card: Card) -> "Ending":
        hands = tuple(hand - {card} for hand in self.hands)
        trick = self.trick.with_cards((card,), self.trump)
        if not trick.winner:
            return replace(self, hands=hands, trick=trick)
        return replace(
            self, hands=hands, trick=Trick(trick.winner), won=self.won + (trick.winner.team is self.seat.team)
        )

    def best_cards(self) -> Iterator[Card]:
        if self.to_play.team is self.seat.team:
            return (card for card in self.legal if self.play(card).takes(self.tricks))
        return (card for card in self.legal if not self.play(card).takes(self.tricks + 1))

    def to_the_next_lead(self) -> "Ending":
        ending = self
        while ending.trick.cards:
            ending = ending.play(next(ending.best_cards()))
        return ending

    def led_by(self, seat: Seat) -> "Ending":
        return replace(self, trick=Trick(seat))

    def top_tricks(self, suit: Suit) -> int:
        """That the side could take in a suit from the top, if it were always in the right hand."""
        own, partners = (self.holding(seat, suit) for seat in self.seat.team.seats)
        ours = sorted(own + partners, reverse=True)[: max(len(own), len(partners))]
        theirs = [self.holding(seat, suit) for seat in self.seat.team.other.seats]
        stopped = (
            place for place, card in enumerate(ours) if any(len(each) > place and each[0] > card for each in theirs)
        )
        return next(stopped, len(ours))
