"""A lesson, as a list of things for the learner to do."""

from collections.abc import Sequence
from typing import NamedTuple

from whist_cli.course.progress import Progress
from whist_cli.course.questions import Question
from whist_cli.course.scenario import Scenario
from whist_cli.words.sentence import Sentence

FIRST_COURSE = 16  # lessons. Those after them are the second course


class Step(NamedTuple):
    intro: tuple[Sentence, ...]
    task: Question | Scenario
    line: int  # in its file
    from_memory: bool = False  # for a hand


class Lesson(NamedTuple):
    name: str
    title: Sentence
    teaches: tuple[str, ...]  # words of the glossary
    steps: tuple[Step, ...]
    closing: tuple[Sentence, ...]
    scenarios: tuple[str, ...] = ()  # bundled ones, that go with it


def next_lesson(course: Sequence[str], progress: Progress) -> str | None:
    """The one last left half done, or else the first unfinished."""
    begun = [name for name in progress.bookmarks if name in course]
    return begun[-1] if begun else next((name for name in course if name not in progress.finished), None)
