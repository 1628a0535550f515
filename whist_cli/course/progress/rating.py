"""A rating from first attempts at puzzles, by Elo's method: the learner plays against each puzzle."""

from typing import NamedTuple

START, FLOOR = 800, 300
LEVELS = {"beginner": 600, "club": 1150, "expert": 1650}  # where the search for a rating starts
SETTLED = 30  # puzzles, after which it is no longer a rough guess
PLACING = 10  # puzzles, in which it moves fast
_FIRST_STEP, _LEAST_STEP = 80, 24
_HALVING = 60  # puzzles, after which a step is half of the first
_LEAP = 1100  # shared among the puzzles since a level was given, and three more


class Rating(NamedTuple):
    value: float = START
    puzzles: int = 0
    since_level: int = PLACING  # puzzles

    @property
    def is_being_found(self) -> bool:
        return self.since_level < PLACING

    def at_level(self, level: str) -> "Rating":
        return Rating(LEVELS[level], self.puzzles, 0)

    def after(self, difficulty: float, credit: float) -> "Rating":
        expected = 1 / (1 + 10 ** ((difficulty - self.value) / 400))
        step = max(_LEAST_STEP, _FIRST_STEP * _HALVING / (_HALVING + self.puzzles))
        if self.is_being_found:
            step = _LEAP / (self.since_level + 3)
        return Rating(max(FLOOR, self.value + step * (credit - expected)), self.puzzles + 1, self.since_level + 1)
