"""The ways in which the cards that a sheet leaves out could have lain: missed tricks, each `x`, and the unplayed."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random

from whist_cli.game.deal import Deal
from whist_cli.game.fill import fill
from whist_cli.game.played_hand import PlayedHand
from whist_cli.game.revokes import proven_revokes
from whist_cli.rules.cards import PACK, Card, of_suit
from whist_cli.rules.errors import WhistError
from whist_cli.rules.record import Trick
from whist_cli.rules.seats import FROM_LEADER, SEATS, Seat

_ATTEMPTS = 300  # at a whole deal, before the sheet is taken to allow no more
_ATTEMPTS_AT_A_TRICK = 20
_FOLLOWS = 0.8  # how often a player follows suit in a missed trick, where the sheet allows either


def ways(hand: PlayedHand) -> Iterator[Deal]:
    """Whole deals, with every gap in the play filled, that agree with all that was entered. They may repeat."""
    chooser = Random(0)
    for _ in range(_ATTEMPTS):
        with suppress(WhistError):
            yield _Filling(hand, chooser).deal()


class _Filling:
    """One attempt. It raises our error if its choices leave no lawful deal."""

    def __init__(self, hand: PlayedHand, chooser: Random) -> None:
        self.hand, self.record, self.chooser = hand, hand.record, chooser
        self.tricks = list(hand.tricks)
        self.revokes = {revoke.identity for revoke in (*hand.revokes, *hand.revokes_held)}
        self.unplaced = set(PACK).difference(*map(hand.entered_for, SEATS))
        self.owners = {hand.turn_up: hand.setting.dealer} if hand.turn_up else {}
        if known := hand.setting.known:
            self.owners = {card: seat for seat in SEATS for card in known.hands[seat - 1]}
        self.void_from = {
            (play.seat, play.led): play.trick
            for play in reversed(self.record.plays)
            if play.shows_out and (play.seat, play.trick) not in self.revokes
        }
        self.holds_until = {(play.seat, play.card.suit): play.trick for play in self.record.plays}
        self.holds_until |= {(seat, card.suit): 14 for seat, card in hand.held}

    def deal(self) -> Deal:
        # Those that have fewest cards to choose from choose first.
        for number, trick in sorted(enumerate(self.tricks, start=1), key=lambda each: each[1].losing_below):
            self._fill_unnoted(number, trick)
        for number, trick in enumerate(self.tricks, start=1):
            if trick.missed:
                self._fill_missed(number, trick)
        record = self.record.with_tricks(tuple(self.tricks))
        placed = {seat: {*record.played_by(seat), *self.hand.entered_for(seat)} for seat in SEATS}
        for card in self.unplaced.intersection(self.owners):
            placed[self.owners[card]].add(card)
        hands = fill(placed, set(self.void_from), self.chooser.getrandbits(32))
        found = proven_revokes(record.tricks, record.dealer, record.turn_up, hands)
        if any(revoke.identity not in self.revokes for revoke in found):
            raise WhistError("Someone would have revoked.")
        return Deal(hands, record, self.hand.terms)

    def _possible(self, seat: Seat, number: int) -> list[Card]:
        """The cards that this seat could have played to this trick."""
        return [
            card
            for card in sorted(self.unplaced)
            if self.owners.get(card, seat) is seat and self.void_from.get((seat, card.suit), 14) > number
        ]

    def _choose(self, cards: Sequence[Card]) -> Card:
        if not cards:
            raise WhistError("No card is left to play.")
        return self.chooser.choice(cards)

    def _fill_unnoted(self, number: int, trick: Trick) -> None:
        cards = []
        for seat, card in trick.plays():
            if not card.noted:
                card = self._choose(
                    [low for low in of_suit(self._possible(seat, number), card.suit) if low.rank < trick.losing_below]
                )
                self.unplaced.remove(card)
            cards.append(card)
        self.tricks[number - 1] = trick._replace(cards=tuple(cards))

    def _fill_missed(self, number: int, missed: Trick) -> None:
        tries = (self._any_trick(number, missed.leader) for _ in range(_ATTEMPTS_AT_A_TRICK))
        trick = next((trick for trick in tries if trick and trick.winner is missed.winner), None)
        if not trick:
            raise WhistError("No such trick was found.")
        self.tricks[number - 1] = trick
        self.unplaced.difference_update(trick.cards)
        for seat, card in trick.plays():
            if card.suit is not trick.cards[0].suit:
                void = seat, trick.cards[0].suit
                self.void_from[void] = min(number, self.void_from.get(void, number))

    def _any_trick(self, number: int, leader: Seat) -> Trick | None:
        cards = [self._choose(self._possible(leader, number))]
        led = cards[0].suit
        for seat in FROM_LEADER[leader][1:]:
            possible = [card for card in self._possible(seat, number) if card not in cards]
            following = of_suit(possible, led)
            if self.holds_until.get((seat, led), 0) > number or (following and self.chooser.random() < _FOLLOWS):
                possible = list(following)
            if not possible:
                return None
            cards.append(self.chooser.choice(possible))
        return self.hand.trick_with(Trick(leader), tuple(cards))
