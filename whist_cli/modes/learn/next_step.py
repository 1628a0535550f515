"""What the learner should do next. The greeting waits for this, so it reads as little as it can."""

from datetime import date
from typing import NamedTuple

from whist_cli.course.problems.scenario import DIFFICULTIES
from whist_cli.course.progress.history import FIRST_COURSE, ROUTES, Progress
from whist_cli.formats.bundled import LESSONS, SCENARIOS
from whist_cli.formats.prose import prose
from whist_cli.formats.yaml_text import Node
from whist_cli.storage.home import Home
from whist_cli.words.sentence import Sentence, say


class NextStep(NamedTuple):
    text: Sentence
    verb: str
    name: str = ""

    @property
    def command(self) -> str:
        return self.verb if self.verb == "learn" else f"{self.verb} {self.name}".strip()


TRAINING, GAME = NextStep(say("today's training"), "train"), NextStep(say("a game with the tutor"), "play")
DRIVE = NextStep(say("a rehearsal of a drive"), "play", "--drive")


def readiness(progress: Progress, occasion: str) -> Sentence:
    """At the end of the short route."""
    course = list(LESSONS.paths)
    if shaky := [course.index(name) + 1 for name in progress.shaky(ROUTES[occasion])]:
        why = say("Most first answers were wrong or skipped in {0:lesson|lessons} {0}.", shaky)
        return say("You are not quite ready for a real {}.", occasion) + why + say("`learn {}` goes back.", shaky[0])
    return say("You are ready for a real {}: you know the rules, and the tips that matter most.", occasion)


def lesson_step(name: str) -> NextStep:
    number, title = list(LESSONS.paths).index(name) + 1, prose(LESSONS.keys(name)["title"])
    return NextStep(say('lesson {}, "{}"', number, title), "learn", name)


def scenario_step(name: str) -> NextStep:
    return NextStep(say('the set-up deal "{}"', prose(SCENARIOS.keys(name)["title"])), "practice", name)


def next_step(home: Home, progress: Progress) -> NextStep:
    course = list(LESSONS.paths)
    lesson = progress.next_lesson(course)
    if lesson and (lesson in progress.bookmarks or lesson in course[:FIRST_COURSE]):
        return lesson_step(lesson)
    if progress.trained != date.today():
        return TRAINING
    if not home.games.latest():
        return GAME
    return lesson_step(lesson) if lesson else next_scenario(progress)


def difficulty(keys: dict[str, Node]) -> int:
    """Of a bundled scenario, from 0."""
    return DIFFICULTIES.index(keys["difficulty"].text)


def next_scenario(progress: Progress) -> NextStep:
    """The easiest that is not solved, and one not yet tried if there is any."""
    unsolved = [name for name in SCENARIOS.paths if name not in progress.solved]
    difficulties = {}
    for name in [name for name in unsolved if name not in progress.tried] or unsolved:
        difficulties[name] = difficulty(SCENARIOS.keys(name))
        if difficulties[name] == 0:
            break
    return scenario_step(min(difficulties, key=lambda name: difficulties[name])) if difficulties else GAME
