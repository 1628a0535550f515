"""One legal card, with the facts that plays ask about. Nothing here is measured, so it is quick."""

from dataclasses import dataclass
from functools import cached_property

from whist_cli.rules.cards import Card, Cards, Suit
from whist_cli.rules.seats import FOURTH, LEAD, Seat
from whist_cli.rules.view import View
from whist_cli.tutor import facts


@dataclass(frozen=True)
class Case:
    view: View
    card: Card

    # The table

    @property
    def me(self) -> tuple[Seat]:
        return (self.view.seat,)

    @property
    def partner(self) -> tuple[Seat]:
        return (self.view.seat.partner,)

    @property
    def left(self) -> tuple[Seat]:
        return (self.view.seat.left,)

    @property
    def us(self) -> tuple[Seat, Seat]:
        return self.view.seat.team.seats

    @property
    def them(self) -> tuple[Seat, Seat]:
        return self.view.opponents

    @property
    def led(self) -> Suit:
        return (self.view.trick.cards or (self.card,))[0].suit

    @property
    def best(self) -> Card:
        """The card that is winning the trick."""
        return self.view.trick.best(self.view.trump)[1]

    @cached_property
    def winners(self) -> Cards:
        """The legal cards that beat the trick so far, highest first."""
        return tuple(filter(self.view.beats_trick, self.view.legal))

    @property
    def partner_has_it(self) -> bool:
        """Partner is winning, with a card that nobody to come can beat in its suit."""
        return self.view.partner_winning and not facts.threats(self.view, self.best)

    @property
    def left_is_void(self) -> bool:
        """In the suit led, with an opponent still to play."""
        view = self.view
        return view.place != FOURTH and (view.shown_out(view.seat.left, self.led) or not view.out(self.led))

    @property
    def trumps(self) -> Cards:
        return self.view.holding(self.view.trump)

    # What the card does

    @property
    def leads(self) -> bool:
        return self.view.place == LEAD

    @property
    def follows(self) -> bool:
        return not self.leads and self.suit is self.led

    @property
    def ruffs(self) -> bool:
        return self.suit is not self.led and self.beats

    @property
    def discards(self) -> bool:
        return self.suit is not self.led and not self.is_trump

    @property
    def beats(self) -> bool:
        return self.card in self.winners

    @property
    def is_cheapest_winner(self) -> bool:
        return self.beats and self.winners[-1] in self.equals

    # Its place in its suit

    @property
    def suit(self) -> Suit:
        return self.card.suit

    @property
    def is_trump(self) -> bool:
        return self.suit is self.view.trump

    @cached_property
    def held(self) -> Cards:
        return self.view.holding(self.suit)

    @property
    def kept(self) -> Cards:
        """The rest of our cards of the suit."""
        return tuple(card for card in self.held if card != self.card)

    @cached_property
    def out(self) -> Cards:
        return self.view.out(self.suit)

    @cached_property
    def higher(self) -> Cards:
        """The cards out that beat it in its suit."""
        return self.view.higher_out(self.card)

    @cached_property
    def equals(self) -> Cards:
        return self.view.equals(self.card)

    @property
    def top(self) -> Cards:
        """Our best of the suit, and its equals."""
        return self.view.equals(self.held[0])

    @property
    def is_top(self) -> bool:
        return self.held[0] in self.equals

    @property
    def is_low(self) -> bool:
        return self.held[-1] in self.equals

    @property
    def is_master(self) -> bool:
        return facts.is_master(self.view, self.card)

    @cached_property
    def ruffers(self) -> tuple[Seat, ...]:
        """The opponents who are known to lack its suit, and may have a trump."""
        return facts.ruffers(self.view, self.suit)

    def is_below(self, other: "Case") -> bool:
        return self.suit is other.suit and self.card < other.card
