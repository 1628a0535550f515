"""What the learner has done, folded from a list of events."""

from collections import deque
from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from whist_cli.course.errors import PastErrors
from whist_cli.rules.written_view import WrittenView

RECENT = 200  # choices, or about four games


class Chose(NamedTuple):
    """A real choice in a game. The view is kept only for an error."""

    tips: Mapping[str, str]
    error: WrittenView | None = None
    day: date | None = None


class Mended(NamedTuple):
    """A past error was answered rightly at the first attempt."""

    error: WrittenView
    day: date | None = None


class Reached(NamedTuple):
    lesson: str
    step: int
    played: str = ""  # in a step that plays a hand, its cards so far


class Finished(NamedTuple):
    lesson: str
    words: tuple[str, ...] = ()  # that it taught


class Solved(NamedTuple):
    scenario: str


Event = Chose | Mended | Reached | Finished | Solved


class Progress:
    def __init__(self) -> None:
        self.recent_tips: deque[Mapping[str, str]] = deque(maxlen=RECENT)
        self.errors = PastErrors()
        self.bookmarks: dict[str, Reached] = {}  # the latest last
        self.finished: set[str] = set()
        self.words: set[str] = set()
        self.solved: set[str] = set()

    @property
    def untouched(self) -> bool:
        return not (self.recent_tips or self.bookmarks or self.finished or self.solved)

    def apply(self, event: Event) -> None:
        match event:
            case Chose(tips, error, day):
                self.recent_tips.append(tips)
                if error:
                    self.errors.made(error, day)
            case Mended(error, day):
                self.errors.mended(error, day)
            case Reached(lesson):
                self.bookmarks.pop(lesson, None)
                self.bookmarks[lesson] = event
            case Finished(lesson, words):
                self.words.update(words)
                self.bookmarks.pop(lesson, None)
                self.finished.add(lesson)
            case Solved(scenario):
                self.solved.add(scenario)
