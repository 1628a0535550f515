"""The book: one ordered table of rules. The first that offers a card plays it.

A rule returns a card for each position, or 0 where it does not apply. Its id is its name, with hyphens.
The thresholds come from matches of the book against itself (tools/book.py).
"""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np

from whist_cli.engine.bits import HOLDING, Codes, Counts, bit, count, either, has, highest, lowest, nothing, only_if
from whist_cli.engine.views import LEFT, ME, PARTNER, RIGHT, Views
from whist_cli.rules.cards import JACK, KING, QUEEN, TEN
from whist_cli.rules.seats import FOURTH, LEAD, SECOND, THIRD

# Leading


def answer_call(v: Views) -> Codes:
    """Partner has called for trumps. The highest of three or fewer helps most; from more, the usual card."""
    called = v.called(PARTNER)
    if not np.count_nonzero(called):
        return nothing()
    high = (v.length[0] <= 3) | v.master[0]
    return only_if(called & ~v.opened(ME)[0] & v.they_have_trumps, either(high, v.top[0], v.usual_lead[0]))


def draw_trumps(v: Views) -> Codes:
    enough = v.length[0] + 1 >= v.out_length[0]
    return only_if(v.they_have_trumps & v.master[0] & enough, v.head[0])


def long_trumps(v: Views) -> Codes:
    most = (v.length[0] > 1) & (v.length[0] * 2 > v.out_length[0])
    return only_if(v.they_have_trumps & ((v.length[0] >= 5) | most), v.usual_lead[0])


def return_trumps(v: Views) -> Codes:
    return only_if(v.they_have_trumps & v.opened(PARTNER)[0], v.usual_return[0])


def run_suit(v: Views) -> Codes:
    """Our masters should draw all that are out. Any other master is a stopper or an entry, and is kept."""
    return v.pick(v.master & (v.masters * np.uint8(2) >= v.out_length), v.head, v.strength)


def cash_master(v: Views) -> Codes:
    ripe = (v.length + v.out_length < 13) & ((v.out_length <= 6) | v.sequence)
    return v.pick(v.safe & v.master & ripe, v.head, v.strength)


def give_ruff(v: Views) -> Codes:
    return v.pick(v.safe & v.may_ruff[PARTNER] & has(v.out[0]), v.bottom, v.strength)


def return_suit(v: Views) -> Codes:
    return v.pick(v.safe & v.opened(PARTNER), v.usual_return, v.strength)


def force(v: Views) -> Codes:
    """Make the opponent on our left spend a trump, with partner still to play after."""
    left_only = v.may_ruff[LEFT] & ~v.may_ruff[RIGHT]
    return v.pick(left_only & v.master & (v.out_length[0] <= 6), v.top, v.strength)


def short_suit(v: Views) -> Codes:
    short = (v.length == 1) | ((v.length == 2) & (v.over_top > 1))
    can_ruff = v.they_have_trumps & (v.length[0] >= v.length) & ~v.opening_lead
    return v.pick(v.safe & short & can_ruff, v.top, v.out_length + (v.length == 1) * np.uint8(16))


def sequence(v: Views) -> Codes:
    return v.pick(v.safe & v.sequence & (v.over_top <= 1) & ~v.opening_lead, v.head, v.strength)


def strong_suit(v: Views) -> Codes:
    return v.pick(v.safe, v.usual_lead, v.strength + v.opened(ME) * np.uint16(40))


def least_harm(v: Views) -> Codes:
    return v.pick(v.plain & v.held, v.usual_lead, v.strength + ~v.may_ruff[RIGHT] * np.uint16(256))


def only_trumps(v: Views) -> Codes:
    return np.asarray(v.usual_lead[0])


# Following suit


def unblock(v: Views) -> Codes:
    """Partner holds all the rest of the suit, and more than we do. A high card kept would stop its run."""
    partners_alone = v.left_is_void & v.right_is_void & v.partner_winning & ~v.ruffed & v.plain_led
    if not np.count_nonzero(partners_alone):
        return nothing()
    under = highest(v.mine ^ v.winners)
    in_the_way = (count(v.theirs) >= count(v.mine)) & (under > lowest(v.theirs))
    return v.follow(partners_alone & in_the_way, under)


def win_cheaply(v: Views) -> Codes:
    """Nobody who plays later can beat us in the suit: we are last, or the last opponent has none."""
    wanted = ~v.partner_winning
    return v.follow(wanted if v.place == FOURTH else wanted & v.left_is_void, lowest(v.winners))


def take_with_master(v: Views) -> Codes:
    late = (count(v.mine | v.theirs) < 10) | (v.best_rank >= bit(JACK))
    keep_control = (v.led <= HOLDING) & (count(v.theirs & -v.best_rank) > 1)
    return v.follow((v.winners > v.theirs) & late & ~keep_control, lowest(v.top_run))


def split_sequence(v: Views) -> Codes:
    return v.follow((count(v.top_run) > 1) & (v.top_winner >= bit(KING)), lowest(v.top_run))


def finesse(v: Views) -> Codes:
    second = highest(v.winners ^ v.top_run)
    tenace = (v.winners > v.theirs) & (count(v.top_run) == 1) & (count(v.theirs & -second) == 1)
    below_gap = v.winners & ~v.top_run & -(highest(v.theirs & (second - 1)) | 1)
    worth_trying = (count(v.theirs) >= 7) & ~v.left_is_void & (v.best_rank < bit(JACK))
    return v.follow(tenace & worth_trying, lowest(below_gap))


def third_high(v: Views) -> Codes:
    better = (v.theirs & (v.top_winner - 1)) > v.best_rank
    partner_needs_help = better & ~v.left_is_void & (v.best_rank < bit(QUEEN))
    return v.follow(~v.partner_winning | partner_needs_help, lowest(v.top_run))


def call_for_trumps(v: Views) -> Codes:
    """Start a call: the higher of our two smallest, when the trick is not ours to fight for and we want trumps led."""
    if not v.signals:
        return nothing()
    honors = count(v.hand[0] // bit(JACK))
    strong = ((v.length[0] >= 5) & (honors >= 1)) | ((v.length[0] >= 4) & (honors >= 2))
    unasked = ~v.opened(ME)[0] & ~v.opened(PARTNER)[0] & v.they_have_trumps
    first_round = (v.led > HOLDING) & (count(v.mine | v.theirs) + v.place >= 13)
    second_lowest = lowest(v.mine ^ lowest(v.mine))
    spare = (second_lowest < bit(TEN)) & ((v.place == SECOND) | ~has(second_lowest & v.winners))
    return v.follow(strong & unasked & first_round & spare, second_lowest)


def follow_low(v: Views) -> Codes:
    return v.follow(v.can_follow, lowest(v.mine))


# Out of the suit led


def leave_to_partner(v: Views) -> Codes:
    """The suit is all but gone, so a ruff may be overruffed, and partner plays last."""
    return only_if(((count(v.theirs) <= 2) & ~v.void(PARTNER)[0]), v.spare_card)


def ruff_high(v: Views) -> Codes:
    overruff_looms = ~(has(v.theirs) | v.void(LEFT)[0]) & has(v.out[0])
    needed = has(v.ruffs) & overruff_looms & ~(v.partner_winning & v.ruffed)
    return only_if(needed if v.place == THIRD else needed & v.master[0], v.top[0])


def ruff(v: Views) -> Codes:
    partner_has_it = v.partner_winning
    if v.place != FOURTH:
        king_led = (v.best == v.led) & (v.best_rank == bit(KING))  # it may well be from ace and king
        partner_has_it = partner_has_it & (v.best_is_master | king_led)
    return only_if(~partner_has_it, lowest(v.ruffs))


def keep_stoppers(v: Views) -> Codes:
    """Throw neither a card that guards a stopper, nor one of a suit that we hope to run."""
    guards = (v.length == v.over_top + 1) & ~v.master & (v.over_top <= 3)
    to_run = (v.masters * np.uint8(2) >= v.out_length) | (v.masters == v.length) | (v.opened(ME) & (v.length >= 3))
    worthless, step = v.length <= v.over_top, np.uint16(HOLDING + 1)
    return v.pick(v.held, v.bottom, (HOLDING ^ v.bottom) + worthless * step + ~(guards | to_run) * (step + step))


def discard(v: Views) -> Codes:
    return v.spare_card


def low_trump(v: Views) -> Codes:
    return np.asarray(v.bottom[0])


class Rule(NamedTuple):
    card: Callable[[Views], Codes]
    play: str  # the id of the play that it makes, in the tutor's table
    places: tuple[int, ...]
    trumps: bool | None = None  # it is only for hands with trumps, or only for those without

    @property
    def id(self) -> str:
        return self.card.__name__.replace("_", "-")


FOLLOWING = (SECOND, THIRD, FOURTH)

BOOK = (
    Rule(answer_call, "signal", (LEAD,), trumps=True),
    Rule(draw_trumps, "draw-trumps", (LEAD,), trumps=True),
    Rule(long_trumps, "lead-trumps", (LEAD,), trumps=True),
    Rule(return_trumps, "partners-suit", (LEAD,), trumps=True),
    Rule(run_suit, "cash", (LEAD,), trumps=False),
    Rule(cash_master, "cash", (LEAD,), trumps=True),
    Rule(give_ruff, "give-a-ruff", (LEAD,), trumps=True),
    Rule(return_suit, "partners-suit", (LEAD,)),
    Rule(force, "force", (LEAD,), trumps=True),
    Rule(short_suit, "prepare-a-ruff", (LEAD,), trumps=True),
    Rule(sequence, "drive-out", (LEAD,)),
    Rule(strong_suit, "lead-strong-suit", (LEAD,)),
    Rule(least_harm, "lead-card", (LEAD,), trumps=True),
    Rule(only_trumps, "lead-card", (LEAD,), trumps=True),
    Rule(unblock, "unblock", (THIRD,)),
    Rule(win_cheaply, "win-cheaply", FOLLOWING),
    Rule(take_with_master, "cash", (SECOND,), trumps=True),
    Rule(split_sequence, "drive-out", (SECOND,)),
    Rule(finesse, "finesse", (THIRD,)),
    Rule(third_high, "third-hand-high", (THIRD,)),
    Rule(call_for_trumps, "signal", FOLLOWING, trumps=True),
    Rule(follow_low, "keep-a-high-card", FOLLOWING),
    Rule(leave_to_partner, "keep-trumps", (SECOND,), trumps=True),
    Rule(ruff_high, "overruff", (SECOND, THIRD), trumps=True),
    Rule(ruff, "ruff", FOLLOWING, trumps=True),
    Rule(keep_stoppers, "discard-low", FOLLOWING, trumps=False),
    Rule(discard, "discard-low", FOLLOWING, trumps=True),
    Rule(low_trump, "keep-a-high-card", FOLLOWING, trumps=True),
)


@cache
def _rules_for(book: tuple[Rule, ...], place: int, trumps: bool) -> Counts:
    numbers = [number for number, rule in enumerate(book) if place in rule.places and rule.trumps in (None, trumps)]
    return np.array(numbers, np.uint32)[:, None]


def choose(views: Views, book: tuple[Rule, ...] = BOOK) -> tuple[Codes, Counts]:
    """The book card in each position, and the index of the rule that chose it."""
    numbers, size = _rules_for(book, views.place, views.trumps), views.hand.shape[-1]
    offers = np.zeros((len(numbers), size), np.uint32)
    for offer, number in zip(offers, numbers.ravel().tolist(), strict=True):
        cards = offer[:] = book[number].card(views)
        if np.count_nonzero(cards) == size:
            break
    # Each offer has its rule's number above it, so the first is the least. Taking one makes "no card" the greatest.
    offers -= 1
    offers |= numbers << 16
    first = np.minimum.reduce(offers) + 1
    return first.astype(np.uint16), (first >> 16).astype(np.uint8)
