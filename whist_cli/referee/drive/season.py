"""Several evenings as one ranking. A single evening is a season of one."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from whist_cli.referee.drive.ranking import Mark, Placed, ranked
from whist_cli.referee.drive.scores import scores_of
from whist_cli.referee.ledger.ledger import Ledger


class Attendance(NamedTuple):
    placed: Placed
    evenings: dict[int, Mark]  # by the place of each in the season
    counted: list[int]


def season(ledgers: Sequence[Ledger], best: int | None = None) -> list[Attendance]:
    """The winner first. With `best`, only so many of each person's evenings count."""
    evenings: dict[str, dict[int, Mark]] = defaultdict(dict)
    spelt: dict[str, str] = {}
    most_hands = []
    for evening, ledger in enumerate(ledgers):
        marks = {key: scores.mark for key, scores in scores_of(ledger).items()}
        most_hands.append(max((mark.hands for mark in marks.values()), default=0))
        for key, mark in marks.items():
            evenings[spelt.setdefault(key, mark.name)][evening] = mark
    counted = {name: _best_first(marks, most_hands)[:best] for name, marks in evenings.items()}
    totals = (_added(name, [evenings[name][evening] for evening in counted[name]]) for name in evenings)
    return [Attendance(each, evenings[each.mark.name], counted[each.mark.name]) for each in ranked(totals)]


def _best_first(marks: dict[int, Mark], most_hands: Sequence[int]) -> list[int]:
    def merit(evening: int) -> tuple[bool, float, int]:
        mark = marks[evening]
        return mark.qualifies(most_hands[evening]), mark.average, mark.hands

    return sorted(marks, key=merit, reverse=True)


def _added(name: str, marks: Sequence[Mark]) -> Mark:
    return Mark(name, sum(mark.tricks for mark in marks), sum(mark.hands for mark in marks))
