"""A rating from first attempts at puzzles, by Elo's method: the learner plays against each puzzle."""

from typing import NamedTuple

START, FLOOR = 800, 300
SETTLED = 30  # puzzles, after which it is no longer a rough guess
_FIRST_STEP, _LEAST_STEP = 80, 24
_HALVING = 60  # puzzles, after which a step is half of the first


class Rating(NamedTuple):
    value: float = START
    puzzles: int = 0

    def after(self, difficulty: float, credit: float) -> "Rating":
        expected = 1 / (1 + 10 ** ((difficulty - self.value) / 400))
        step = max(_LEAST_STEP, _FIRST_STEP * _HALVING / (_HALVING + self.puzzles))
        return Rating(max(FLOOR, self.value + step * (credit - expected)), self.puzzles + 1)
