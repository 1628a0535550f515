"""Points for tricks, honors and revokes."""

from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from whist_cli.rules.cards import JACK, Card, Trumps
from whist_cli.rules.errors import WhistError
from whist_cli.rules.seats import Seat, Team

GAME = 5
UNSCORED_TRICKS = 6
PENALTY = 3
HONOR_POINTS = {3: 2, 4: 4}


class Tally(NamedTuple):
    """A number for each team: tricks, points or honors."""

    one: int = 0
    two: int = 0

    def of(self, team: Team) -> int:
        return self[team - 1]

    def plus(self, team: Team, amount: int) -> "Tally":
        return Tally(self.one + amount, self.two) if team is Team.ONE else Tally(self.one, self.two + amount)

    def covers(self, other: "Tally") -> bool:
        return self.one >= other.one and self.two >= other.two

    def dashed(self, first: Team = Team.ONE) -> str:
        return f"{self.of(first)}-{self.of(first.other)}"


class Penalty(StrEnum):
    ADD = "add"
    DEDUCT = "deduct"
    TAKE = "take"
    NONE = "none"


class Result(NamedTuple):
    score: Tally
    trick_points: Tally = Tally()
    honor_points: Tally = Tally()
    held_back: bool = False  # a side that revoked was kept from game
    drive: bool = False  # the score is of this hand's tricks, and wins no game

    @property
    def winner(self) -> Team | None:
        return None if self.drive else next((team for team in Team if self.score.of(team) >= GAME), None)


def running_score(pair: tuple[int, int] | None) -> Tally:
    if pair is None or max(pair) >= GAME:
        raise WhistError("A score is two numbers from 0 to 4, Team 1 first, such as 3-2.")
    return Tally(*pair)


def count_honors(held: Iterable[tuple[Seat, Card]], trump: Trumps) -> Tally:
    teams = [seat.team for seat, card in set(held) if card.suit is trump and card.rank >= JACK]
    return Tally(teams.count(Team.ONE), teams.count(Team.TWO))


Penalties = tuple[tuple[Team, Penalty], ...]  # each with the side that revoked


def _penalised(score: Tally, tricks: Tally, penalties: Penalties) -> tuple[Tally, Tally]:
    for offenders, penalty in penalties:
        if penalty is Penalty.ADD:
            score = score.plus(offenders.other, PENALTY)
        elif penalty is Penalty.DEDUCT:
            score = score.plus(offenders, -min(PENALTY, score.of(offenders)))
        elif penalty is Penalty.TAKE:
            taken = min(PENALTY, tricks.of(offenders))
            tricks = tricks.plus(offenders, -taken).plus(offenders.other, taken)
    return score, tricks


def score_drive_hand(tricks: Tally, penalties: Penalties = ()) -> Result:
    """In a drive each trick is a point, so every penalty is paid in tricks."""
    for offenders, penalty in penalties:
        score, moved = _penalised(tricks, tricks, ((offenders, penalty),))
        tricks = moved if penalty is Penalty.TAKE else score
    return Result(tricks, drive=True)


@lru_cache(maxsize=1024)  # a hand's result is asked for many times over
def score_hand(score: Tally, tricks: Tally, honors: Tally | None = None, penalties: Penalties = ()) -> Result:
    """Penalties, then tricks, then honors, stopping as soon as a side has game."""
    score, tricks = _penalised(score, tricks, penalties)
    barred = {offenders for offenders, penalty in penalties if penalty is not Penalty.NONE}

    def add(result: Result, points: Tally) -> Result:
        total = Tally(*(result.score.of(team) + points.of(team) for team in Team))
        capped = Tally(*(min(total.of(team), GAME - 1) if team in barred else total.of(team) for team in Team))
        return result._replace(score=capped, held_back=result.held_back or capped != total)

    result = add(Result(score), Tally())
    if not result.winner:
        points = Tally(*(max(0, won - UNSCORED_TRICKS) for won in tricks))
        result = add(result, points)._replace(trick_points=points)
    if not result.winner and honors:
        points = Tally(*(HONOR_POINTS.get(held, 0) for held in honors))
        result = add(result, points)._replace(honor_points=points)
    return result
