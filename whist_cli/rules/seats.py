"""The four seats and the two teams."""

from collections.abc import Sequence
from enum import IntEnum


class Team(IntEnum):
    ONE = 1
    TWO = 2

    @property
    def other(self) -> "Team":
        return Team.TWO if self is Team.ONE else Team.ONE

    @property
    def seats(self) -> tuple["Seat", "Seat"]:
        return Seat(self), Seat(self + 2)


class Seat(IntEnum):
    NORTH = 1
    EAST = 2
    SOUTH = 3
    WEST = 4

    def after(self, steps: int) -> "Seat":
        """The seat this many places clockwise."""
        return SEATS[(self - 1 + steps) % 4]

    @property
    def left(self) -> "Seat":
        return self.after(1)

    @property
    def partner(self) -> "Seat":
        return self.after(2)

    @property
    def right(self) -> "Seat":
        return self.after(3)

    @property
    def team(self) -> Team:
        return Team.ONE if self % 2 else Team.TWO


LEAD, SECOND, THIRD, FOURTH = range(4)  # places in a trick
SEATS = tuple(Seat)
FROM_LEADER = {seat: tuple(map(seat.after, range(4))) for seat in SEATS}  # the order of play in a trick
DEFAULT_NAMES = tuple(f"Player {seat:d}" for seat in SEATS)


def seat_name(side: str, seat: Seat) -> str:
    """For a player of whom a sheet gives only the side's name."""
    return f"{side} {seat.name.title()}"


def side_name(names: Sequence[str], team: Team) -> str:
    one, other = (names[seat - 1] for seat in team.seats)
    side = one.rpartition(" ")[0]
    return side if [one, other] == [seat_name(side, seat) for seat in team.seats] else f"{one} & {other}"
