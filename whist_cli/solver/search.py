"""Best play with all four hands open, for endings.

The search asks only whether a side can take so many tricks. With each answer come the cards whose rank decided a
trick on the way. The answer then holds wherever the suit lengths are the same and the same seats hold the cards down
to those, however the smaller ones lie. Seats are counted from 0.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from whist_cli.rules.cards import Card, Hands, Suit, Trumps
from whist_cli.rules.record import Trick
from whist_cli.rules.view import View
from whist_cli.solver.suits import SUIT_OF, SUITS, Lie, bit, highest, lie, runs, top_owners

LONGEST = 8  # tricks; each one more takes about three times as long

Answer = tuple[bool, int]  # whether our side can, and the cards whose rank mattered
Run = tuple[int, int]  # the lowest and highest of some equal cards


_lie, _runs = lru_cache(1 << 15)(lie), lru_cache(1 << 15)(runs)
_NO_CARDS = lie(0, (0, 0, 0, 0))


class _Known(NamedTuple):
    """An answer, and the positions that it holds for."""

    mask: int
    owners: int
    need: int
    can: bool
    depths: list[int]  # in each suit, how many cards from the top mattered


class Search:
    def __init__(self, trump: Trumps, side: int) -> None:
        self.hands = [0] * 4
        self.trump = int(trump) if isinstance(trump, Suit) else None
        self.trumps, self.side = 0 if self.trump is None else SUITS[self.trump], side
        self.known: dict[tuple[int, int], list[_Known]] = defaultdict(list)  # by suit lengths and leader
        self.good_leads: dict[tuple[int, int], int] = {}  # by leader and tricks left, the last lead that worked

    def can_take(self, hands: Hands, trick: Trick, trump: Trumps) -> Callable[[int], bool]:
        """For any position with these trumps: whether our side can take so many of the tricks to come."""
        held = [sum(map(bit, hand)) for hand in hands]
        answer: Callable[[int], Answer] = partial(self.from_lead, trick.leader - 1)
        if trick.cards:
            *before, last = trick.cards
            seat, table = trick.leader.after(len(before)) - 1, sum(map(bit, before))
            winner, best = trick._replace(cards=tuple(before)).best(trump) if before else (trick.leader, None)
            held[seat] |= bit(last)
            led = SUITS[before[0].suit] if before else 0
            turn = seat, len(before), led, bit(best) if best else 0, winner - 1, table, sum(held) + table
            answer = partial(self.after, bit(last), *turn)

        def can(need: int) -> bool:
            self.hands = held.copy()
            return answer(need)[0]

        return can

    # Between tricks

    def from_lead(self, leader: int, need: int) -> Answer:
        north, east, south, west = self.hands
        left = north.bit_count()
        if need <= 0 or need > left:
            return need <= 0, 0
        if left == 1:
            return self._last_trick(leader)
        lies = [
            _lie(suit, (north & cards, east & cards, south & cards, west & cards)) for suit, cards in enumerate(SUITS)
        ]
        lengths = owners = 0
        for each in lies:
            lengths += each.lengths
            owners += each.owners
        known = self.known[lengths, leader]
        for mask, tops, needed, can, depths in reversed(known):
            if owners & mask == tops and (need <= needed if can else need >= needed):
                return can, sum([each.cards[depth - 1] for each, depth in zip(lies, depths, strict=True) if depth])
        if sure := self._sure(lies, leader, need, left):
            return sure
        in_play = north | east | south | west
        can, mattered = self._from_turn(self._leads(lies, leader, in_play), leader, 0, 0, 0, leader, 0, in_play, need)
        mask, depths = 0, []
        for suit, cards in enumerate(SUITS):
            ranks = mattered & cards
            depths.append((in_play & cards & -(ranks & -ranks)).bit_count())
            mask |= top_owners(suit, depths[-1])
        known.append(_Known(mask, owners & mask, need, can, depths))
        return can, mattered

    def _last_trick(self, leader: int) -> Answer:
        table = sum(self.hands)
        rivals = table & self.trumps or table & SUIT_OF[self.hands[leader]]
        best = highest(rivals)
        return self.hands.index(best) % 2 == self.side, best if rivals != best else 0

    def _sure(self, lies: list[Lie], leader: int, need: int, left: int) -> Answer | None:
        """The answer, if top trumps or the leader's winners settle it."""
        hands, trumps = self.hands, _NO_CARDS if self.trump is None else lies[self.trump]
        wanted = (need, left - need + 1) if self.side == 0 else (left - need + 1, need)  # by side
        if trumps.cards:
            side = trumps.master_seat % 2
            if not (hands[1 - side] | hands[3 - side]) & self.trumps:
                if max((hands[seat] & self.trumps).bit_count() for seat in (side, side + 2)) >= wanted[side]:
                    return side == self.side, 0
            elif trumps.masters >= wanted[side]:
                return side == self.side, trumps.cards[wanted[side] - 1]

        side, partner = leader % 2, hands[leader ^ 2]
        top_trumps = trumps.masters if trumps.master_seat == leader else 0
        short, mattered = wanted[side] - top_trumps, trumps.cards[top_trumps - 1] if top_trumps else 0
        if short > (partner & ~self.trumps).bit_count():
            return None  # partner would have to ruff, and take the lead
        for suit, each in enumerate(lies):
            if each.master_seat != leader or suit == self.trump:
                continue
            rounds = min(each.masters, short)
            for opponent in (hands[1 - side], hands[3 - side]):
                if opponent & self.trumps:
                    rounds = min(rounds, (opponent & SUITS[suit]).bit_count())
            if rounds:
                short, mattered = short - rounds, mattered | each.cards[rounds - 1]
                if not short:
                    return side == self.side, mattered
        return None

    # Within a trick

    def _from_turn(
        self,
        choices: list[Run],
        seat: int,
        place: int,
        led: int,
        best: int,
        winner: int,
        table: int,
        in_play: int,
        need: int,
    ) -> Answer:
        ours, mattered, hopeless = seat % 2 == self.side, 0, 0
        for low, high in choices:
            if high & hopeless:
                continue
            can, ranks = self.after(low, seat, place, led, best, winner, table, in_play, need)
            if can == ours:
                if not place:
                    self.good_leads[seat, self.hands[seat].bit_count()] = low
                return can, ranks
            mattered |= ranks
            ranks &= SUIT_OF[low]
            small = SUIT_OF[low] & (ranks & -ranks) - 1
            if low & small:
                hopeless |= small  # its rank did not matter, so any other small card of the suit fails too
        for low, high in choices:
            if mattered & SUIT_OF[low] & 2 * high - low:
                mattered |= low  # one card was tried for the whole run, so the answer needs it to be a run
        return not ours, mattered

    def after(
        self, card: int, seat: int, place: int, led: int, best: int, winner: int, table: int, in_play: int, need: int
    ) -> Answer:
        """`table` holds the cards of the trick so far, and `in_play` those and all that are held."""
        suit = SUIT_OF[card]
        if not best or (card > best if suit & best else card & self.trumps):
            best, winner = card, seat
        self.hands[seat] ^= card
        table |= card
        if place == 3:
            can, mattered = self.from_lead(winner, need - 1 if winner % 2 == self.side else need)
            if table & SUIT_OF[best] != best:
                mattered |= best
        else:
            follower, led = (seat + 1) % 4, led or suit
            choices = self._follows(follower, place + 1, led, best, winner, in_play)
            can, mattered = self._from_turn(choices, follower, place + 1, led, best, winner, table, in_play, need)
        self.hands[seat] ^= card
        return can, mattered

    # The order in which to try cards. It changes only the speed.

    def _leads(self, lies: list[Lie], seat: int, in_play: int) -> list[Run]:
        hands, trumps = self.hands, self.trumps
        hand, second, partner, fourth = hands[seat], hands[(seat + 1) % 4], hands[seat ^ 2], hands[seat - 1]
        good, scored = self.good_leads.get((seat, hand.bit_count())), []
        for each, suit in zip(lies, SUITS, strict=True):
            if not hand & suit:
                continue
            # The fewer replies they have, the sooner a lead is settled.
            score = -2 * ((second & suit).bit_count() or 4) - 2 * ((fourth & suit).bit_count() or 4)
            if (not second & suit and second & trumps) or (not fourth & suit and fourth & trumps):
                score -= 10
            elif each.master_seat == seat ^ 2 or (not partner & suit and partner & trumps):
                score += 20
            elif each.master_seat == (seat + 1) % 4:
                score += 4
            theirs = (second | fourth) & suit
            for place, run in enumerate(_runs(hand & suit, in_play & suit & ~hand)):
                bonus = (18 if run[0] > theirs else 0) + (12 if run[0] == good else 0)
                scored.append((score + bonus - 3 * place, run))
        scored.sort(reverse=True)
        return [run for _, run in scored]

    def _follows(self, seat: int, place: int, led: int, best: int, winner: int, in_play: int) -> list[Run]:
        hands, trumps = self.hands, self.trumps
        hand = hands[seat]
        choices = _runs(hand & led, in_play & led & ~hand)
        if len(choices) == 1:
            return choices
        behind = hands[(seat + 1) % 4] if place < 3 else 0  # the opponent who is still to play
        threat = highest(behind & led or behind & trumps)
        threatened = threat > best if threat & SUIT_OF[best] else threat & trumps
        safe = winner == seat ^ 2 and not threatened
        if place == 1 and best & led:
            safe = hands[seat ^ 2] & led > max(best, threat) * 2 - 1 and not threat & ~led
        if choices:
            if safe or not best & led or threat & ~led:
                return choices
            for to_beat in (max(best, threat), best) if place == 2 else (max(best, threat),):
                for index, run in enumerate(choices):
                    if run[0] > to_beat:
                        return [run, *choices[:index], *choices[index + 1 :]]
            return choices
        scored = []
        for suit in SUITS:
            if not (length := (hand & suit).bit_count()):
                continue
            for index, run in enumerate(_runs(hand & suit, in_play & suit & ~hand)):
                if suit != trumps:
                    score = length - 4 * index - (3 if run[0] > in_play & suit & ~hand else 0)
                elif not safe and run[0] > max(best & trumps, threat & trumps):
                    score = 20 - index
                else:
                    score = -20 - index
                scored.append((score, run))
        scored.sort(reverse=True)
        return [run for _, run in scored]


def most_tricks(can_take: Callable[[int], bool], guess: int) -> int:
    if can_take(guess):
        while can_take(guess + 1):
            guess += 1
        return guess
    while not can_take(guess - 1):
        guess -= 1
    return guess - 1


def solvable(view: View) -> bool:
    return 0 < len(view.hand) <= LONGEST


def best_play(view: View, hands: Hands) -> dict[Card, int]:
    """For each legal card, the tricks that the player's side ends the hand with if all play these hands perfectly."""
    search = Search(view.trump, (view.seat - 1) % 2)
    tricks: dict[Card, int] = {}
    more = len(view.hand) // 2  # each card starts from the figure of the one before, which is seldom far off
    for equals in view.choices:
        after = tuple(hand - {equals[0]} for hand in hands)
        more = most_tricks(search.can_take(after, view.trick.with_cards(equals[:1], view.trump), view.trump), more)
        tricks |= dict.fromkeys(equals, view.record.won.of(view.seat.team) + more)
    return tricks
