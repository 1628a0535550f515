"""What one seat may know: its own cards, the public record and the terms of play."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from whist_cli.rules.cards import NO_TRUMPS, PACK, RANK_NAMES, Card, Cards, Suit, Trumps, codes, in_order, of_suit
from whist_cli.rules.errors import AmbiguousCardError, CardNotHeldError, IllegalCardError, WhistError
from whist_cli.rules.notation import one_written
from whist_cli.rules.record import Record, Trick
from whist_cli.rules.seats import FOURTH, SEATS, Seat
from whist_cli.rules.terms import FOR_TRICKS, Terms

_SUITS_AND_NONE: tuple[Trumps, ...] = (*Suit, NO_TRUMPS)


def can_deal(owners: Iterable[frozenset[Seat]], room: Mapping[Seat, int]) -> bool:
    """Whether cards, each with the seats that might hold it, fit the room in those hands (Hall's condition)."""
    owners = list(owners)
    return all(
        sum(seats <= set(group) for seats in owners) <= sum(room[seat] for seat in group)
        for size in range(len(room) + 1)
        for group in combinations(room, size)
    )


@dataclass(frozen=True)
class View:
    seat: Seat
    hand: frozenset[Card]
    record: Record
    terms: Terms = FOR_TRICKS

    @property
    def trump(self) -> Trumps:
        return self.record.trump

    @property
    def honors_count(self) -> bool:
        return self.terms.honors and self.record.has_trumps

    @property
    def trick(self) -> Trick:
        return self.record.trick

    @property
    def place(self) -> int:
        return len(self.trick.cards)

    @property
    def others(self) -> tuple[Seat, Seat, Seat]:
        return self.seat.left, self.seat.partner, self.seat.right

    @property
    def opponents(self) -> tuple[Seat, Seat]:
        return self.seat.left, self.seat.right

    def from_seat(self, seat: Seat) -> "View":
        """The same position, with the table turned."""
        steps = (seat - self.seat) % 4
        return View(seat, self.hand, self.record.turned(steps), self.terms.turned(steps))

    def holding(self, suit: Trumps) -> Cards:
        return self._holdings[suit]

    @cached_property
    def _holdings(self) -> dict[Trumps, Cards]:
        return {suit: of_suit(self.hand, suit) for suit in _SUITS_AND_NONE}

    @cached_property
    def legal(self) -> Cards:
        led = self.trick.led
        return (self.holding(led) if led is not None else ()) or in_order(self.hand)

    @cached_property
    def unseen(self) -> Cards:
        seen = self.hand | self.record.earlier | set(self.record.cards)
        return tuple(card for card in PACK if card not in seen)

    def out(self, suit: Trumps) -> Cards:
        """The cards of a suit that the other three still hold, highest first."""
        return self._out[suit]

    @cached_property
    def _out(self) -> dict[Trumps, Cards]:
        return {suit: tuple(card for card in self.unseen if card.suit is suit) for suit in _SUITS_AND_NONE}

    def higher_out(self, card: Card) -> Cards:
        return tuple(other for other in self.out(card.suit) if other.rank > card.rank)

    def shown_out(self, seat: Seat, suit: Trumps) -> bool:
        return (seat, suit) in self.record.voids

    def owners(self, card: Card) -> frozenset[Seat]:
        """The seats that might hold an unseen card."""
        seats = self._not_shown_out[card.suit]
        return seats & {self.record.dealer} if card == self.record.turn_up else seats

    @cached_property
    def _not_shown_out(self) -> list[frozenset[Seat]]:
        seats = [seat for seat in self.others if self.room[seat]]
        return [frozenset(seat for seat in seats if not self.shown_out(seat, suit)) for suit in Suit]

    def may_hold(self, seat: Seat, suit: Trumps) -> bool:
        return any(seat in self.owners(card) for card in self.out(suit))

    @cached_property
    def room(self) -> dict[Seat, int]:
        """How many cards each seat holds."""
        return {seat: self.record.length - sum(play.seat is seat for play in self.record.plays) for seat in SEATS}

    @cached_property
    def choices(self) -> tuple[Cards, ...]:
        """The legal cards in runs of equals, highest first. The card that is winning still parts two of ours."""
        between = {*self.unseen, *([self.trick.best(self.trump)[1]] if self.trick.cards else [])}
        runs: list[list[Card]] = []
        for card in self.legal:
            above = runs[-1][-1] if runs and runs[-1][-1].suit is card.suit else None
            if above and not any(Card(card.suit, rank) in between for rank in range(card.rank + 1, above.rank)):
                runs[-1].append(card)
            else:
                runs.append([card])
        return tuple(map(tuple, runs))

    def equals(self, card: Card) -> Cards:
        return next(run for run in self.choices if card in run)

    def beats_trick(self, card: Card) -> bool:
        return bool(self.trick.cards) and card.beats(self.trick.best(self.trump)[1], self.trump)

    @property
    def partner_winning(self) -> bool:
        return bool(self.trick.cards) and self.trick.best(self.trump)[0] is self.seat.partner

    def overtakes_partner(self, card: Card) -> bool:
        """Whether the card takes a trick that partner has won already, or is winning with the master."""
        if not (self.partner_winning and self.beats_trick(card)):
            return False
        return self.place == FOURTH or not self.higher_out(self.trick.best(self.trump)[1])

    @property
    def fingerprint(self) -> int:
        """A number that depends on this view alone, and is the same on every machine."""
        record = self.record
        plays = " ".join(f"{play.seat:d}{play.card.code}" for play in record.plays)
        text = f"{self.seat:d}|{codes(in_order(self.hand))}|{record.trump.letter}|{record.turn_up}|{plays}"
        return int.from_bytes(hashlib.sha256(text.encode()).digest()[:8])

    def read(self, text: str) -> Card:
        """The legal card that the text names."""
        suit, rank = one_written(text)
        if suit is not None:
            return self.allow(Card(suit, rank))
        led = self.trick.led
        if led is not None and self.holding(led):
            return self.allow(Card(led, rank))
        held = [card for card in self.legal if card.rank == rank]
        if not held:
            raise CardNotHeldError("You hold no {}. You may play {:or}.", RANK_NAMES[rank], self.legal)
        why = "No suit has been led" if led is None else "You have none of the suit led"
        raise AmbiguousCardError("Which {}? {}, so add the suit: {:or}.", RANK_NAMES[rank], why, held)

    def allow(self, card: Card) -> Card:
        if card not in self.hand:
            gone = next((f" It was played at trick {p.trick}." for p in self.record.plays if p.card == card), "")
            raise CardNotHeldError("You do not hold the {}.{} You may play {:or}.", card, gone, self.legal)
        if card not in self.legal:
            raise IllegalCardError("You must follow suit: {} were led. Play {:or}.", self.trick.led, self.legal)
        return card

    def checked(self) -> "View":
        """This view, if a lawful hand could have come to it with this seat to play."""
        record = self.record
        known = [*self.hand, *record.cards, *record.earlier]
        if twice := next((card for card in known if known.count(card) > 1), None):
            raise WhistError("The {} is given twice. Each card is held, played or gone, once.", twice)
        if len(record.earlier) % 4:
            raise WhistError("The cards gone before an ending must be whole tricks, four cards each.")
        if len(record.finished) >= record.length:
            raise WhistError("The hand is over, so there is no card to choose.")
        if record.to_play is not self.seat:
            raise WhistError("After those cards it is {:'s} turn, not {:'s}.", record.to_play, self.seat)
        if len(self.hand) != self.room[self.seat]:
            raise WhistError("The hand has {:card}; give the {} held now.", len(self.hand), self.room[self.seat])
        holders = [(play.seat, play.card, play.trick) for play in record.plays] + [
            (self.seat, c, 14) for c in self.hand
        ]
        for seat, card, trick in holders:
            if card == record.turn_up and seat is not record.dealer:
                raise WhistError("The {} was turned up, so it belongs to the dealer, {}.", card, record.dealer)
            if record.voids.get((seat, card.suit), trick) < trick:
                raise WhistError("{} did not follow {} while holding the {}.", seat, card.suit, card)
        if not can_deal(map(self.owners, self.unseen), {seat: self.room[seat] for seat in self.others}):
            raise WhistError("No deal fits these cards: check the turn-up, and who failed to follow suit.")
        return self
