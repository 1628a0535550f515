"""Setting up each tutored mode, for the command line and the menu alike."""

import os
import secrets
from collections.abc import Generator, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from whist_cli.coach.commentary import Commentary
from whist_cli.coach.settings import Level, Tutoring
from whist_cli.course.drills import skill_drill
from whist_cli.course.lesson import next_lesson
from whist_cli.course.subjects import DRILLS, parse_drill
from whist_cli.course.topics import find_topic
from whist_cli.formats.bundled import LESSONS, SCENARIOS
from whist_cli.formats.lesson import parse_lesson
from whist_cli.formats.pbn.reading import NO_CHOICE, Choice, check_no_choice
from whist_cli.formats.progress import ProgressFile
from whist_cli.formats.saved_game import Game, SavedGame
from whist_cli.formats.scenario import is_lesson
from whist_cli.formats.set_deals import read_set_deal
from whist_cli.formats.yaml_text import read_yaml
from whist_cli.game.match import Match
from whist_cli.modes.deal import one_deal
from whist_cli.modes.drill import Drill, counting, mistakes
from whist_cli.modes.learn import Learn
from whist_cli.modes.marking import Marking
from whist_cli.modes.mode import Mode, Output, Sitting
from whist_cli.modes.play import game_table
from whist_cli.modes.practice import Practice, scenario_table
from whist_cli.modes.table.stores import OneDeal
from whist_cli.rules.errors import WhistError
from whist_cli.rules.seats import Seat
from whist_cli.words.sentence import Sentence, say


class CourseFinishedError(WhistError):
    """There is no next lesson."""


def chosen_seed(seed: int | None) -> int:
    return secrets.randbelow(10**9) if seed is None else seed


def _coach(sitting: Sitting, tutoring: Tutoring = Tutoring.FULL) -> tuple[ProgressFile, Commentary]:
    progress = ProgressFile(sitting.home.progress)
    sitting.keep_saved(progress.journal)
    return progress, Commentary(sitting.advisor, tutoring, progress.progress.words)


def _told(mode: Mode, *notices: Iterable[Sentence]) -> Mode:
    mode.notices = [notice for group in notices for notice in group]
    return mode


class GameOptions(NamedTuple):
    """None where the learner has not said."""

    seed: int | None = None
    seat: Seat | None = None
    honors: bool = False
    level: Level | None = None
    tutoring: Tutoring | None = None
    signals: bool = False
    memory: bool = False


def play(sitting: Sitting, options: GameOptions) -> Mode:
    match = Match(chosen_seed(options.seed), options.honors, signals=options.signals)
    level, tutoring = options.level or Level.CLUB, options.tutoring or Tutoring.FULL
    game = Game(match, options.seat or Seat.NORTH, level, tutoring, options.memory)
    progress, commentary = _coach(sitting, game.tutoring)
    return _told(
        game_table(sitting, SavedGame.new(game, sitting.home.games.new()), progress, commentary), progress.notices
    )


def resume(sitting: Sitting, options: GameOptions, file: str = "") -> Mode:
    games = sitting.home.games
    path = Path(file) if file else games.latest()
    if path is None:
        raise WhistError("There is no game to resume in {}. `whist play` starts one.", str(games.folder))
    stored = sitting.home.holds(path) and path.suffix == games.suffix
    save, notices = SavedGame.resume(path) if stored else SavedGame.copied(path, games.new())
    match, seat, level, tutoring, *_ = save.game
    if (
        options.seed not in (None, match.seed)
        or options.seat not in (None, seat)
        or (options.honors and not match.honors)
    ):
        raise WhistError("A resumed game keeps its deals, seat and honors. Leave out --seed, --seat and --honors.")
    if options.level or options.tutoring:
        notices += save.set(options.level or level, options.tutoring or tutoring)
    if options.signals and not match.signals:
        notices += save.set_signals(True)
    if options.memory and not save.game.memory:
        notices += save.play_from_memory()
    progress, commentary = _coach(sitting, save.game.tutoring)
    return _told(game_table(sitting, save, progress, commentary), notices, progress.notices)


class PracticeOptions(NamedTuple):
    seat: Seat | None = None
    seed: int | None = None
    tutoring: Tutoring = Tutoring.FULL
    signals: bool = False
    choice: Choice = NO_CHOICE


def practice(sitting: Sitting, name: str, options: PracticeOptions) -> Generator[Output, None, Mode]:
    """A file or a bundled scenario; or else a fresh deal on a topic, which takes a moment to find."""
    seat, seed, tutoring, signals, choice = options
    warnings: Sequence[Sentence] = ()
    stored_as = ""
    if (topic := find_topic(name)) and not os.path.isfile(name) and topic.id not in SCENARIOS.paths:
        check_no_choice(choice, name)
        scenario = yield from one_deal(sitting, topic, chosen_seed(seed))
    else:
        found = read_set_deal(name, seed, choice)
        scenario, warnings = found.to_play, found.warnings
        stored_as = SCENARIOS.stored_name(SCENARIOS.find(name)) + (f" board {choice.board}" if choice.board else "")
    progress, commentary = _coach(sitting, tutoring)
    store = OneDeal(scenario.hand, scenario.start)
    if signals:
        store.set_signals(True)
    you = seat or scenario.you
    host = Practice(scenario, store, Marking(progress, scenario, stored_as) if you is scenario.you else None)
    mode = scenario_table(sitting, host, host, you, commentary)
    return _told(mode, warnings, progress.notices)


def learn(sitting: Sitting, name: str = "") -> Mode:
    progress, commentary = _coach(sitting)
    course = list(LESSONS.paths)
    name = name or next_lesson(course, progress.progress) or ""
    if not name:
        raise CourseFinishedError("You have finished the course. `whist learn 1` takes a lesson again.")
    path = LESSONS.find(name)
    root, bundled = read_yaml(path, name), LESSONS.name_of(path)
    if not is_lesson(root):
        raise root.error("A lesson needs `steps`. If this is a scenario, `whist practice` runs it.")
    lesson = parse_lesson(root, LESSONS.stored_name(path))
    heading, following = lesson.title, None
    if bundled:
        number = course.index(bundled) + 1
        heading = say("{:bold} {}.", f"Lesson {number} of {len(course)}:", lesson.title)
        following = partial(learn, sitting, str(LESSONS.paths[course[number]])) if number < len(course) else None
    return _told(
        Learn(sitting, lesson, heading, progress, commentary, following), root.source.warnings, progress.notices
    )


def drill(sitting: Sitting, topic: str, seed: int | None = None) -> Mode:
    name = parse_drill(topic)
    progress, commentary = _coach(sitting)
    if name == "mistakes":
        stream = mistakes(progress, commentary)
    elif name == "counting":
        stream = counting(sitting, progress, chosen_seed(seed))
    else:
        stream = skill_drill(sitting.advisor, name, chosen_seed(seed))
    heading = say("Drill: {}. `hint` helps, `skip` moves on, and `quit` stops.", DRILLS[name].title)
    return _told(Drill(sitting, progress, commentary, stream), progress.notices, [heading])
