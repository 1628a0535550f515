"""What the learner has done, folded from a list of events."""

from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from whist_cli.course.progress.past_errors import PastErrors
from whist_cli.course.progress.rating import Rating
from whist_cli.rules.written_view import WrittenView
from whist_cli.tutor.marks import Status

FIRST_COURSE = 16  # lessons
COURSES = {
    "The first course": range(FIRST_COURSE),
    "The second course": range(FIRST_COURSE, 24),
    "The third course": range(24, 30),
    "At a real table": range(30, 31),
    "Without trumps, and at a drive": range(31, 35),
}
# The lessons that matter most, for someone who has a real game or a drive soon.
_BASICS = ("the-pack", "tricks", "trumps", "scoring", "first-hand", "second-hand", "third-hand", "strong-suits")
ROUTES = {"game": (*_BASICS, "a-real-pack"), "drive": (*_BASICS, "a-real-pack", "no-trumps", "the-drive")}
# What each lesson of the first course lets `train` ask of a beginner.
TAUGHT_IN = {
    "second-hand": ("second-hand-low",),
    "third-hand": ("third-hand-high",),
    "fourth-hand": ("win-cheaply", "partners-trick"),
    "strong-suits": ("lead-strong-suit",),
    "partners-suit": ("partners-suit",),
    "counting-trumps": ("remember-trumps",),
    "master-cards": ("remember-high-cards",),
    "ruffing": ("ruff", "discard-low"),
    "leading-trumps": ("lead-trumps",),
}
SHORTEST_RUN, LONGEST_RUN = 3, 10  # tricks in a test of memory
RECENT = 40  # results of each skill
_ENOUGH_TO_TELL, _GOOD_SHARE = 5, 0.8
_CHOICES_IN_A_HAND = 5  # fewer, and it was mostly played by `auto` or left unfinished


class Chose(NamedTuple):
    """A real choice, or a first answer to a question. The view is kept only for an error."""

    tips: Mapping[str, str]  # by skill
    error: WrittenView | None = None
    day: date | None = None
    hand: str = ""  # these two only in a game
    lost: float = 0


class Mended(NamedTuple):
    """A past error was answered rightly at the first attempt."""

    error: WrittenView
    day: date | None = None


class Puzzled(NamedTuple):
    """The first attempt at a puzzle."""

    day: date
    difficulty: float
    credit: float


class Placed(NamedTuple):
    """How much whist the learner says that they have played."""

    level: str


class Trained(NamedTuple):
    day: date


class Agreed(NamedTuple):
    """Whether new games are to use signals."""

    signals: bool


class Remembered(NamedTuple):
    """A test of memory was taken, and the next will be of so many tricks."""

    run: int


class Reached(NamedTuple):
    lesson: str
    step: int
    played: str = ""  # in a step that plays a hand, its cards so far


class Answered(NamedTuple):
    """The first attempt ever at a question of a lesson."""

    lesson: str
    step: int
    right: bool


class Finished(NamedTuple):
    lesson: str
    words: tuple[str, ...] = ()  # that it taught


class Tried(NamedTuple):
    """The first attempt ever at a scenario."""

    scenario: str
    solved: bool


class Solved(NamedTuple):
    scenario: str


Event = (
    Chose | Mended | Puzzled | Placed | Trained | Agreed | Remembered | Reached | Answered | Finished | Tried | Solved
)


class Share(NamedTuple):
    right: int
    asked: int

    @property
    def estimate(self) -> float:
        """As if there had been one more right answer, so that a single slip does not make a skill the weakest."""
        return (self.right + 1) / (self.asked + 1)


class Progress:
    def __init__(self) -> None:
        self.results: dict[str, deque[bool]] = defaultdict(lambda: deque(maxlen=RECENT))  # by skill
        self.losses: dict[str, list[float]] = defaultdict(list)  # by hand, one for each choice
        self.errors = PastErrors()
        self.rating = Rating()
        self.level = ""
        self.rating_by_day: dict[date, float] = {}
        self.trained: date | None = None  # the latest day
        self.signals: bool | None = None  # None until the learner has said
        self.run = SHORTEST_RUN
        self.bookmarks: dict[str, Reached] = {}  # the latest last
        self.answers: dict[str, dict[int, bool]] = defaultdict(dict)  # by lesson and step
        self.finished: set[str] = set()
        self.words: set[str] = set()
        self.tried: dict[str, bool] = {}
        self.solved: set[str] = set()

    @property
    def untouched(self) -> bool:
        return not (self.results or self.answers or self.bookmarks or self.finished or self.tried or self.solved)

    @property
    def shares(self) -> dict[str, Share]:
        """For each skill that has been tested, the weakest first."""
        shares = {skill: Share(sum(results), len(results)) for skill, results in self.results.items()}
        return dict(sorted(shares.items(), key=lambda each: each[1].estimate))

    @property
    def weak_skills(self) -> list[str]:
        return [
            skill
            for skill, (right, asked) in self.shares.items()
            if asked >= _ENOUGH_TO_TELL and right < _GOOD_SHARE * asked
        ]

    @property
    def lost_by_hand(self) -> list[float]:
        return [sum(losses) for losses in self.losses.values() if len(losses) >= _CHOICES_IN_A_HAND]

    @property
    def is_beginner(self) -> bool:
        """By their own account, and with some of the first tips still to learn."""
        return self.level == "beginner" and not self.finished.issuperset(TAUGHT_IN)

    @property
    def taught(self) -> list[str]:
        return [skill for lesson, skills in TAUGHT_IN.items() if lesson in self.finished for skill in skills]

    def shaky(self, lessons: Sequence[str]) -> list[str]:
        """Those in which fewer than half of the first answers were right."""
        return [name for name in lessons if 2 * sum(self.answers[name].values()) < max(1, len(self.answers[name]))]

    def next_lesson(self, course: Sequence[str]) -> str | None:
        """The one last left half done, or else the first unfinished."""
        begun = [name for name in self.bookmarks if name in course]
        return begun[-1] if begun else next((name for name in course if name not in self.finished), None)

    def apply(self, event: Event) -> None:
        match event:
            case Chose():
                self._count(event)
            case Mended(error, day):
                self.errors.mended(error, day)
            case Puzzled(day, difficulty, credit):
                self.rating = self.rating.after(difficulty, credit)
                self.rating_by_day[day] = self.rating.value
            case Placed(level):
                self.level, self.rating = level, self.rating.at_level(level)
            case Trained(day):
                self.trained = day
            case Agreed(signals):
                self.signals = signals
            case Remembered(run):
                self.run = run
            case Reached(lesson):
                self.bookmarks.pop(lesson, None)
                self.bookmarks[lesson] = event
            case Answered(lesson, step, right):
                self.answers[lesson].setdefault(step, right)
            case Finished(lesson, words):
                self.words.update(words)
                self.bookmarks.pop(lesson, None)
                self.finished.add(lesson)
            case Tried(scenario, solved):
                self.tried.setdefault(scenario, solved)
            case Solved(scenario):
                self.solved.add(scenario)

    def _count(self, choice: Chose) -> None:
        for skill, status in choice.tips.items():
            self.results[skill].append(status != Status.BROKEN)
        if choice.hand:
            self.losses[choice.hand].append(choice.lost)
        if choice.error:
            self.errors.made(choice.error, choice.day)
