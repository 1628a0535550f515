"""The one ranking of a drive: for the screen, the prizes, JSON and a season."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from whist_cli.rules.notation import folded


class Mark(NamedTuple):
    name: str
    tricks: int
    hands: int

    @property
    def average(self) -> float:
        return self.tricks / self.hands if self.hands else 0

    def qualifies(self, most_hands: int) -> bool:
        """One lucky hand must not win a prize."""
        return 2 * self.hands >= most_hands and self.hands > 0


class Placed(NamedTuple):
    mark: Mark
    place: int | None  # none with too few hands
    tied: bool = False

    @property
    def written(self) -> str:
        return f"{self.place or '-'}{'=' if self.tied else ''}"


def ranked(marks: Iterable[Mark]) -> list[Placed]:
    """By tricks a hand. Those who are level go by name, so that the order does not depend on how they were entered."""
    in_order = sorted(marks, key=lambda mark: (-mark.average, not mark.hands, folded(mark.name)))
    most = max((mark.hands for mark in in_order), default=0)
    placed: list[Placed] = []
    for _, group in groupby((mark for mark in in_order if mark.qualifies(most)), key=lambda mark: mark.average):
        level, place = list(group), len(placed) + 1
        placed += [Placed(mark, place, tied=len(level) > 1) for mark in level]
    return placed + [Placed(mark, None) for mark in in_order if not mark.qualifies(most)]
