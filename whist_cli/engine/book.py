"""The book: one ordered table of rules. The first that offers a card plays it.

A rule returns a card for each position, or 0 where it does not apply. Its id is its name, with hyphens.
The thresholds come from matches of the book against itself (tools/book.py).
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from whist_cli.engine.bits import HOLDING, PLAIN, Array, bit, count, highest, lowest
from whist_cli.engine.views import LEFT, ME, PARTNER, RIGHT, Position
from whist_cli.rules.cards import JACK, KING, QUEEN

LEAD, SECOND, THIRD, FOURTH = range(4)


# Leading


def draw_trumps(p: Position) -> Array:
    enough = p.length[0] + 1 >= p.out_length[0]
    card: Array = p.top[0] * (p.they_have_trumps & p.master[0] & enough)
    return card


def long_trumps(p: Position) -> Array:
    most = (p.length[0] > 1) & (p.length[0] * 2 > p.out_length[0])
    card: Array = p.usual_lead[0] * (p.they_have_trumps & ((p.length[0] >= 5) | most))
    return card


def return_trumps(p: Position) -> Array:
    card: Array = p.usual_lead[0] * (p.they_have_trumps & p.opened(PARTNER)[0])
    return card


def cash_master(p: Position) -> Array:
    ripe = (p.length + p.out_length < 13) & ((p.out_length <= 6) | p.sequence)
    return p.pick(p.safe & p.master & ripe, p.top, p.strength)


def give_ruff(p: Position) -> Array:
    return p.pick(p.safe & p.may_ruff[PARTNER] & (p.out[0] != 0), p.bottom, p.strength)


def return_suit(p: Position) -> Array:
    return p.pick(p.safe & p.opened(PARTNER), p.usual_lead, p.strength)


def force(p: Position) -> Array:
    """Make the opponent on our left spend a trump, with partner still to play after."""
    left_only = p.may_ruff[LEFT] & ~p.may_ruff[RIGHT]
    return p.pick(left_only & p.master & (p.out_length[0] <= 6), p.top, p.strength)


def short_suit(p: Position) -> Array:
    short = (p.length == 1) | ((p.length == 2) & (p.over_top > 1))
    can_ruff = p.they_have_trumps & (p.length[0] >= p.length) & ~p.opening_lead
    return p.pick(p.safe & short & can_ruff, p.top, p.out_length + (p.length == 1) * np.uint8(16))


def sequence(p: Position) -> Array:
    return p.pick(p.safe & p.sequence & (p.over_top <= 1) & ~p.opening_lead, p.top, p.strength)


def strong_suit(p: Position) -> Array:
    return p.pick(p.safe, p.usual_lead, p.strength + p.opened(ME) * np.uint16(40))


def least_harm(p: Position) -> Array:
    return p.pick(PLAIN & p.held, p.usual_lead, p.strength + ~p.may_ruff[RIGHT] * np.uint16(256))


def only_trumps(p: Position) -> Array:
    card: Array = p.usual_lead[0]
    return card


# Following suit


def win_cheaply(p: Position) -> Array:
    """Nobody who plays later can beat us in the suit: we are last, or the last opponent has none."""
    last = p.left_is_void | (p.place == FOURTH)
    return p.follow(last & ~p.partner_winning, lowest(p.winners))


def take_with_master(p: Position) -> Array:
    late = (count(p.mine | p.theirs) < 10) | (p.best & HOLDING >= bit(JACK))
    keep_control = (p.led <= HOLDING) & (count(p.theirs & -(p.best & HOLDING)) > 1)
    return p.follow((p.winners > p.theirs) & late & ~keep_control, lowest(p.top_run))


def split_sequence(p: Position) -> Array:
    return p.follow((count(p.top_run) > 1) & (p.top_winner >= bit(KING)), lowest(p.top_run))


def finesse(p: Position) -> Array:
    second = highest(p.winners ^ p.top_run)
    tenace = (p.winners > p.theirs) & (count(p.top_run) == 1) & (count(p.theirs & -second) == 1)
    below_gap = p.winners & ~p.top_run & -(highest(p.theirs & (second - 1)) | 1)
    worth_trying = (count(p.theirs) >= 7) & ~p.left_is_void & (p.best & HOLDING < bit(JACK))
    return p.follow(tenace & worth_trying, lowest(below_gap))


def third_high(p: Position) -> Array:
    better = (p.theirs & (p.top_winner - 1)) > (p.best & HOLDING)
    partner_needs_help = better & ~p.left_is_void & (p.best & HOLDING < bit(QUEEN))
    return p.follow(~p.partner_winning | partner_needs_help, lowest(p.top_run))


def follow_low(p: Position) -> Array:
    return p.follow(p.mine != 0, lowest(p.mine))


# Out of the suit led


def leave_to_partner(p: Position) -> Array:
    """The suit is all but gone, so a ruff may be overruffed, and partner plays last."""
    card: Array = p.spare_card * ((count(p.theirs) <= 2) & ~p.void(PARTNER)[0])
    return card


def ruff_high(p: Position) -> Array:
    overruff_looms = (p.theirs == 0) & ~p.void(LEFT)[0] & (p.out[0] != 0)
    worth_it = (p.master[0] | (p.place == THIRD)) & ~(p.partner_winning & p.ruffed)
    card: Array = p.top[0] * ((p.ruffs != 0) & overruff_looms & worth_it)
    return card


def ruff(p: Position) -> Array:
    partner_has_it = p.partner_winning & (p.best_is_master | (p.place == FOURTH))
    return lowest(p.ruffs) * ~partner_has_it


def discard(p: Position) -> Array:
    return p.spare_card


def low_trump(p: Position) -> Array:
    card: Array = p.bottom[0]
    return card


class Rule(NamedTuple):
    card: Callable[[Position], Array]
    places: tuple[int, ...]
    trust: float  # how often a sound player is taken to choose this very card

    @property
    def id(self) -> str:
        return self.card.__name__.replace("_", "-")


FOLLOWING = (SECOND, THIRD, FOURTH)

BOOK = (
    Rule(draw_trumps, (LEAD,), 0.55),
    Rule(long_trumps, (LEAD,), 0.35),
    Rule(return_trumps, (LEAD,), 0.35),
    Rule(cash_master, (LEAD,), 0.75),
    Rule(give_ruff, (LEAD,), 0.55),
    Rule(return_suit, (LEAD,), 0.5),
    Rule(force, (LEAD,), 0.5),
    Rule(short_suit, (LEAD,), 0.3),
    Rule(sequence, (LEAD,), 0.4),
    Rule(strong_suit, (LEAD,), 0.5),
    Rule(least_harm, (LEAD,), 0.55),
    Rule(only_trumps, (LEAD,), 0.6),
    Rule(win_cheaply, FOLLOWING, 0.95),
    Rule(take_with_master, (SECOND,), 0.9),
    Rule(split_sequence, (SECOND,), 0.8),
    Rule(finesse, (THIRD,), 0.4),
    Rule(third_high, (THIRD,), 0.9),
    Rule(follow_low, FOLLOWING, 0.9),
    Rule(leave_to_partner, (SECOND,), 0.5),
    Rule(ruff_high, (SECOND, THIRD), 0.3),
    Rule(ruff, FOLLOWING, 0.9),
    Rule(discard, FOLLOWING, 0.65),
    Rule(low_trump, FOLLOWING, 0.85),
)


def choose(position: Position, book: tuple[Rule, ...] = BOOK) -> tuple[Array, Array]:
    """The book card in each position, and the index of the rule that chose it."""
    cards = np.zeros(position.hand.shape[-1], np.uint16)
    rules = np.zeros(len(cards), np.uint8)
    for index, rule in enumerate(book):
        if position.place in rule.places:
            waiting = cards == 0
            if not np.count_nonzero(waiting):
                break
            cards |= rule.card(position) * waiting
            np.maximum(rules, waiting * np.uint8(index), out=rules)
    return cards, rules
