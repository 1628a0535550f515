"""A kind of trick, to be counted in play-outs."""

from typing import NamedTuple

from whist_cli.rules.cards import Cards, Suit
from whist_cli.rules.seats import SEATS, Seat

# Tricks, counted from the one in progress.
NOW, LATER, EVER = range(1), range(1, 13), range(13)


class Tricks(NamedTuple):
    """Which tricks of a play-out to count. What is None does not matter."""

    by: tuple[Seat, ...] = SEATS
    when: range = EVER
    led: Suit | None = None
    ruffed: bool | None = None
    won_with: Cards | None = None
    holding: Cards | None = None  # one of these is among its four cards
