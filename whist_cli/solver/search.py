"""Best play with all four hands open, for short endings."""

from collections.abc import Iterator

from whist_cli.rules.cards import Card, Hands, Suit
from whist_cli.rules.seats import Seat
from whist_cli.rules.view import View

LONGEST = 6  # tricks; each one more takes about five times as long

# A hand is an int with one bit for each card, and sixteen bits for each suit.
_SUITS = [0xFFFF << 16 * suit for suit in range(4)]


def _bit(card: Card) -> int:
    return 1 << 16 * card.suit + card.rank


def _suit_of(card: int) -> int:
    return _SUITS[(card.bit_length() - 1) >> 4]


def _distinct(cards: int, others: int) -> Iterator[int]:
    """One card from each run of equals, highest first."""
    while cards:
        card = 1 << cards.bit_length() - 1
        yield card
        suit = _suit_of(card)
        gap = (1 << (others & suit & card - 1).bit_length()) - 1
        cards &= (card - 1 & ~suit) | (gap & suit)


class _Search:
    def __init__(self, hands: Hands, trump: Suit, seat: Seat) -> None:
        self.hands = [sum(map(_bit, hand)) for hand in hands]
        self.trumps = _SUITS[trump]
        self.side = (seat - 1) % 2
        self.bounds: dict[tuple[int, int], tuple[int, int]] = {}

    def from_lead(self, leader: int, need: int) -> bool:
        """Whether our side can take this many more tricks."""
        in_play = sum(self.hands)
        least, most = self.bounds.get((in_play, leader), (0, in_play.bit_count() // 4))
        if least >= need or most < need:
            return least >= need
        can = self.from_turn(leader, 0, 0, 0, leader, in_play, need)
        self.bounds[in_play, leader] = (need, most) if can else (least, need - 1)
        return can

    def from_turn(self, seat: int, place: int, led: int, best: int, winner: int, in_play: int, need: int) -> bool:
        hand, ours = self.hands[seat], seat % 2 == self.side
        for card in _distinct(hand & led or hand, in_play ^ hand):
            if self.after(card, seat, place, led, best, winner, in_play, need) == ours:
                return ours
        return not ours

    def after(
        self, card: int, seat: int, place: int, led: int, best: int, winner: int, in_play: int, need: int
    ) -> bool:
        if not best or (card > best if card & _suit_of(best) else card & self.trumps):
            best, winner = card, seat
        self.hands[seat] ^= card
        if place == 3:
            can = self.from_lead(winner, need - (winner % 2 == self.side))
        else:
            can = self.from_turn((seat + 1) % 4, place + 1, led or _suit_of(card), best, winner, in_play, need)
        self.hands[seat] ^= card
        return can


def solvable(view: View) -> bool:
    return 0 < len(view.hand) <= LONGEST


def best_play(view: View, hands: Hands) -> dict[Card, int]:
    """For each legal card, the tricks that the player's side ends the hand with if all play these hands perfectly."""
    search = _Search(hands, view.trump, view.seat)
    trick = view.trick
    winner, best = trick.best(view.trump) if trick.cards else (view.seat, None)
    led = 0 if trick.led is None else _SUITS[trick.led]
    in_play = sum(search.hands) + sum(map(_bit, trick.cards))
    turn = view.seat - 1, len(trick.cards), led, _bit(best) if best else 0, winner - 1, in_play
    tricks: dict[Card, int] = {}
    for equals in view.choices:
        more = 0
        while search.after(_bit(equals[0]), *turn, more + 1):
            more += 1
        tricks |= dict.fromkeys(equals, view.record.won.of(view.seat.team) + more)
    return tricks
