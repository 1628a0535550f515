"""The facts that the book's rules ask about, each worked out once for N positions."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

import numpy as np

from whist_cli.engine.bits import (
    HOLDING,
    ROW_CODES,
    ROW_SHIFT,
    Codes,
    Counts,
    Flags,
    Holding,
    above,
    bit,
    count,
    either,
    has,
    highest,
    lowest,
    nothing,
    only_if,
    plain_rows,
)
from whist_cli.rules.cards import ACE, JACK, KING

VOID, OPENED, CALLED = 1, 2, 4
_VOID, _OPENED = np.array(VOID, np.uint8), np.array(OPENED, np.uint8)  # numpy is slow to take a plain number
ME, LEFT, PARTNER, RIGHT = range(4)
Fact = TypeVar("Fact")


class _once(Generic[Fact]):
    """`cached_property` without the lock that it has in Python 3.11, which costs as much as most facts."""

    def __init__(self, find: Callable[["Views"], Fact]) -> None:
        self.find, self.name = find, find.__name__

    def __get__(self, views: "Views", _: type) -> Fact:
        fact = views.__dict__[self.name] = self.find(views)
        return fact


@dataclass
class Views:
    place: int
    hand: Holding
    out: Holding  # the cards that the other three hold
    shown: Counts  # by ME, LEFT, PARTNER, RIGHT
    led: Codes
    best: Codes
    partner_winning: Flags
    signals: bool = False
    trumps: bool = True  # whether there are any

    @staticmethod
    def repeated(singles: Sequence["Views"], times: Counts) -> "Views":
        """Some single positions of one place, each so many times over."""

        def spread(arrays: Iterable[Any]) -> Any:
            return np.concatenate(list(arrays), axis=-1).repeat(times, axis=-1)

        names = ("hand", "out", "led", "best", "partner_winning", "shown")
        fields = {name: spread(getattr(each, name) for each in singles) for name in names}
        return replace(singles[0], **fields)

    # Suit by suit: (4, N)

    @property
    def plain(self) -> Flags:
        return plain_rows(self.trumps)

    @_once
    def held(self) -> Flags:
        return has(self.hand)

    @_once
    def length(self) -> Counts:
        return count(self.hand)

    @_once
    def out_length(self) -> Counts:
        return count(self.out)

    @_once
    def top(self) -> Holding:
        return highest(self.hand)

    @_once
    def bottom(self) -> Holding:
        return lowest(self.hand)

    @_once
    def master(self) -> Flags:
        # The two share no bit, so the greater number has the higher card.
        return self.hand > self.out

    @_once
    def masters(self) -> Counts:
        return count(above(self.hand, highest(self.out)))

    @_once
    def over_top(self) -> Counts:
        """How many cards that beat our best are out."""
        return count(self.out & -self.top)

    @_once
    def sequence(self) -> Flags:
        """Our best two are equals."""
        return (self.hand ^ self.top) > (self.out & (self.top - 1))

    @_once
    def strength(self) -> Counts:
        """Length first, then high cards."""
        return self.length * np.uint16(16) + self.hand // bit(JACK)

    @_once
    def head(self) -> Holding:
        """The high card to lead: the top, but by custom the king from ace, king and others."""
        ace_and_king = (self.hand >= bit(ACE) + bit(KING)) & (self.length > 2)
        return self.top >> ace_and_king

    @_once
    def usual_lead(self) -> Holding:
        """The head of a high sequence, or a master that might otherwise be ruffed; else a small card."""
        now_or_never = self.out_length <= 6
        if self.trumps:
            now_or_never[1:] |= self.length[1:] >= 5
        high = (self.master & now_or_never) | (self.sequence & (self.over_top <= 2))
        return either(high, self.head, self.small_lead)

    @property
    def small_lead(self) -> Holding:
        """The lowest. With signals, the fourth best of a long suit that nobody has played."""
        if not self.signals:
            return self.bottom
        rest = self.hand ^ self.top
        for _ in range(2):
            rest = rest ^ highest(rest)
        fresh = (self.length >= 4) & (self.length + self.out_length == 13)
        return either(fresh, highest(rest), self.bottom)

    @_once
    def usual_return(self) -> Holding:
        """In partner's suit: the master, or the higher of two, which keeps out of partner's way."""
        return either(self.master | (self.length == 2), self.head, self.usual_lead)

    @_once
    def opening_lead(self) -> Flags:
        return ~has(np.bitwise_and.reduce(self.hand | self.out) ^ HOLDING)

    @_once
    def _voids(self) -> Flags:
        return has(self.shown & _VOID)

    def void(self, who: int) -> Flags:
        void: Flags = self._voids[who]
        return void

    def opened(self, who: int) -> Flags:
        return has(self.shown[who] & _OPENED)

    def called(self, who: int) -> Flags:
        return has(self.shown[who][0] & CALLED)

    @_once
    def may_ruff(self) -> Flags:
        """By LEFT, PARTNER and RIGHT: out of the suit, and not out of trumps."""
        voids = self._voids | ~has(self.out)
        return voids & ~voids[:, :1]

    @_once
    def safe(self) -> Flags:
        """The plain suits held that no opponent is known to ruff."""
        if not self.trumps:
            return self.held
        return np.asarray(self.plain & self.held & ~(self.may_ruff[LEFT] | self.may_ruff[RIGHT]))

    @_once
    def they_have_trumps(self) -> Flags:
        return has(only_if(~(self.void(LEFT)[0] & self.void(RIGHT)[0]), self.out[0]))

    def pick(self, when: Flags, cards: Holding, liking: Counts) -> Codes:
        """The card from the best liked of the suits that qualify, all of which must be held."""
        if not np.count_nonzero(when):
            return nothing()
        keys = liking.astype(np.uint32) << 16 | (cards | ROW_CODES)
        keys *= when
        return np.asarray(np.maximum.reduce(keys), np.uint16)

    @_once
    def spare_card(self) -> Codes:
        """The lowest plain card, from a suit with nothing to guard if there is one."""
        guards_nothing = self.length <= self.over_top
        return self.pick(
            self.plain & self.held, self.bottom, (HOLDING ^ self.bottom) + guards_nothing * np.uint16(HOLDING + 1)
        )

    # The suit led: (N,)

    @_once
    def led_suit(self) -> Codes:
        return self.led & ~np.uint16(HOLDING)

    @_once
    def led_row(self) -> Flags:
        return np.asarray(self.led_suit == ROW_CODES)

    @property
    def plain_led(self) -> Flags:
        return (self.led > HOLDING) | (not self.trumps)

    @_once
    def _in_suit_led(self) -> Counts:
        """Where it lies in four rows laid end to end."""
        size = self.hand.shape[-1]
        return np.asarray((self.led >> ROW_SHIFT).astype(np.intp) * size + np.arange(size))

    @_once
    def mine(self) -> Holding:
        return self.hand.take(self._in_suit_led)

    @_once
    def can_follow(self) -> Flags:
        return has(self.mine)

    @_once
    def theirs(self) -> Holding:
        return self.out.take(self._in_suit_led)

    @_once
    def best_rank(self) -> Counts:
        return self.best & HOLDING

    @_once
    def ruffed(self) -> Flags:
        return (self.best ^ self.led) > HOLDING

    @_once
    def winners(self) -> Holding:
        """Our cards of the suit led that beat the trick so far."""
        return only_if(~self.ruffed, self.mine & -self.best_rank)

    @_once
    def top_winner(self) -> Holding:
        return highest(self.winners)

    @_once
    def top_run(self) -> Holding:
        """Our best winner and its equals."""
        return above(self.winners, highest(self.theirs & (self.top_winner - 1)))

    @_once
    def best_is_master(self) -> Flags:
        return self.best_rank > self.theirs

    @_once
    def left_is_void(self) -> Flags:
        return self.void(LEFT).take(self._in_suit_led) | ~has(self.theirs)

    @property
    def right_is_void(self) -> Flags:
        return self.void(RIGHT).take(self._in_suit_led)

    @_once
    def ruffs(self) -> Holding:
        """If we cannot follow, our trumps that beat the trick so far."""
        if not self.trumps:
            return np.zeros_like(self.mine)
        return only_if(~self.can_follow, above(self.hand[0], only_if(self.ruffed, self.best)))

    def follow(self, when: Flags, card: Holding) -> Codes:
        """That card of the suit led."""
        return only_if(when & has(card), card | self.led_suit)
