"""The facts that the book's rules ask about, each worked out once for N positions."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from whist_cli.engine.bits import (
    HOLDING,
    PLAIN,
    ROW_CODES,
    ROW_SHIFT,
    ROWS,
    Array,
    above,
    bit,
    count,
    highest,
    in_row,
    lowest,
)
from whist_cli.rules.cards import JACK

VOID, OPENED = 1, 2
ME, LEFT, PARTNER, RIGHT = range(4)


@dataclass
class Position:
    place: int  # 0 on lead
    hand: Array
    out: Array  # the cards that the other three hold
    shown: list[Array]  # by ME, LEFT, PARTNER, RIGHT
    led: Array
    best: Array
    partner_winning: Array

    # Suit by suit: (4, N)

    @cached_property
    def held(self) -> Array:
        held: Array = self.hand != 0
        return held

    @cached_property
    def length(self) -> Array:
        return count(self.hand)

    @cached_property
    def out_length(self) -> Array:
        return count(self.out)

    @cached_property
    def top(self) -> Array:
        return highest(self.hand)

    @cached_property
    def bottom(self) -> Array:
        return lowest(self.hand)

    @cached_property
    def master(self) -> Array:
        # The two share no bit, so the greater number has the higher card.
        return self.hand > self.out

    @cached_property
    def over_top(self) -> Array:
        """How many cards that beat our best are out."""
        return count(self.out & -self.top)

    @cached_property
    def sequence(self) -> Array:
        """Our best two are equals."""
        equal: Array = (self.hand ^ self.top) > (self.out & (self.top - 1))
        return equal

    @cached_property
    def strength(self) -> Array:
        """Length first, then high cards."""
        strength: Array = self.length * np.uint16(16) + self.hand // bit(JACK)
        return strength

    @cached_property
    def usual_lead(self) -> Array:
        """The top of a high sequence, or a master that might otherwise be ruffed; else the lowest."""
        now_or_never = (self.out_length <= 6) | ((self.length >= 5) & PLAIN)
        high = (self.master & now_or_never) | (self.sequence & (self.over_top <= 2))
        card: Array = self.bottom ^ (self.bottom ^ self.top) * high
        return card

    @cached_property
    def opening_lead(self) -> Array:
        first: Array = np.bitwise_and.reduce(self.hand | self.out) == HOLDING
        return first

    def void(self, who: int) -> Array:
        void: Array = (self.shown[who] & VOID) != 0
        return void

    def opened(self, who: int) -> Array:
        opened: Array = (self.shown[who] & OPENED) != 0
        return opened

    @cached_property
    def may_ruff(self) -> dict[int, Array]:
        gone = self.out == 0
        voids = {who: self.void(who) | gone for who in (LEFT, PARTNER, RIGHT)}
        return {who: void & PLAIN & ~void[0] for who, void in voids.items()}

    @cached_property
    def safe(self) -> Array:
        """The plain suits held that no opponent is known to ruff."""
        safe: Array = PLAIN & self.held & ~(self.may_ruff[LEFT] | self.may_ruff[RIGHT])
        return safe

    @cached_property
    def they_have_trumps(self) -> Array:
        have: Array = (self.out[0] != 0) & ~(self.void(LEFT)[0] & self.void(RIGHT)[0])
        return have

    def pick(self, when: Array, cards: Array, liking: Array) -> Array:
        """The card from the best liked of the suits that qualify, all of which must be held."""
        if not np.count_nonzero(when):
            return np.zeros(1, np.uint16)
        keys = (liking * when).astype(np.uint32) << 16 | (cards | ROW_CODES) * when
        picked: Array = np.maximum.reduce(keys).astype(np.uint16)
        return picked

    @cached_property
    def spare_card(self) -> Array:
        """The lowest plain card, from a suit with nothing to guard if there is one."""
        guards_nothing = ~self.master & (self.length <= self.over_top)
        return self.pick(
            PLAIN & self.held, self.bottom, (HOLDING ^ self.bottom) + guards_nothing * np.uint16(HOLDING + 1)
        )

    # The suit led: (N,)

    @cached_property
    def led_row(self) -> Array:
        marked: Array = self.led >> ROW_SHIFT == ROWS
        return marked

    @cached_property
    def mine(self) -> Array:
        return in_row(self.hand, self.led_row)

    @cached_property
    def theirs(self) -> Array:
        return in_row(self.out, self.led_row)

    @cached_property
    def ruffed(self) -> Array:
        return (self.best ^ self.led) > HOLDING

    @cached_property
    def winners(self) -> Array:
        """Our cards of the suit led that beat the trick so far."""
        winners: Array = (self.mine & -(self.best & HOLDING)) * ~self.ruffed
        return winners

    @cached_property
    def top_winner(self) -> Array:
        return highest(self.winners)

    @cached_property
    def top_run(self) -> Array:
        """Our best winner and its equals."""
        return above(self.winners, highest(self.theirs & (self.top_winner - 1)))

    @cached_property
    def best_is_master(self) -> Array:
        return (self.best & HOLDING) > self.theirs

    @cached_property
    def left_is_void(self) -> Array:
        void: Array = in_row(self.void(LEFT), self.led_row) | (self.theirs == 0)
        return void

    @cached_property
    def ruffs(self) -> Array:
        """If we cannot follow, our trumps that beat the trick so far."""
        ruffs: Array = above(self.hand[0], self.best * self.ruffed) * (self.mine == 0)
        return ruffs

    def follow(self, when: Array, card: Array) -> Array:
        """That card of the suit led."""
        following: Array = (card | (self.led & ~np.uint16(HOLDING))) * (when & (card != 0))
        return following
