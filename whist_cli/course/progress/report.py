"""A learner's progress as figures, for `whist progress` to print or to give as JSON."""

from collections.abc import Sequence
from datetime import date
from statistics import fmean
from typing import NamedTuple

from whist_cli.course.progress.history import Progress, Share

_POINTS = 6  # in a trend
_LEAST_HANDS = 5  # to a point


class Spell(NamedTuple):
    """A run of hands, numbered from 1, and the tricks lost in each on average."""

    first: int
    last: int
    lost: float


def rating_trend(progress: Progress, points: int = _POINTS) -> list[tuple[date, float]]:
    """The rating at the end of some days, evenly spread from the first to the latest."""
    days = list(progress.rating_by_day.items())
    places = {round(point * (len(days) - 1) / (points - 1)) for point in range(points)}
    return [day for place, day in enumerate(days) if place in places]


def loss_trend(lost: Sequence[float], points: int = _POINTS) -> list[Spell]:
    spells = min(points, max(1, len(lost) // _LEAST_HANDS)) if lost else 0
    bounds = [(len(lost) * spell // spells, len(lost) * (spell + 1) // spells) for spell in range(spells)]
    return [Spell(start + 1, end, fmean(lost[start:end])) for start, end in bounds]


class LessonResult(NamedTuple):
    name: str
    finished: bool
    begun: bool
    first_answers: Share


class ScenarioResult(NamedTuple):
    name: str
    solved: bool
    first_attempt: bool | None  # None if it has not been tried, or was solved before attempts were kept


def lesson_results(progress: Progress, bundled: Sequence[str]) -> list[LessonResult]:
    """The bundled ones, and then any other that has been begun."""
    results = []
    for name in dict.fromkeys([*bundled, *progress.answers, *progress.bookmarks, *sorted(progress.finished)]):
        answers, finished = progress.answers.get(name, {}), name in progress.finished
        begun = finished or bool(answers) or name in progress.bookmarks
        results.append(LessonResult(name, finished, begun, Share(sum(answers.values()), len(answers))))
    return results


def scenario_results(progress: Progress, bundled: Sequence[str]) -> list[ScenarioResult]:
    names = dict.fromkeys([*bundled, *progress.tried, *sorted(progress.solved)])
    return [ScenarioResult(name, name in progress.solved, progress.tried.get(name)) for name in names]
