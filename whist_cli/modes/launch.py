"""Setting up each tutored mode, for the command line and the menu alike."""

import os
import secrets
from collections.abc import Generator, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from whist_cli.coach.commentary import Commentary
from whist_cli.coach.settings import Level, Tutoring
from whist_cli.course.lessons.drills import skill_drill
from whist_cli.course.progress.history import COURSES, ROUTES, Placed
from whist_cli.course.progress.skills import DRILLS, parse_drill
from whist_cli.formats.bundled import LESSONS, SCENARIOS
from whist_cli.formats.lesson import parse_lesson
from whist_cli.formats.pbn.reading import NO_CHOICE, Choice, check_no_choice
from whist_cli.formats.progress_file import ProgressFile
from whist_cli.formats.saved_game import Game, SavedGame
from whist_cli.formats.scenario import is_lesson
from whist_cli.formats.set_deals import read_set_deal
from whist_cli.formats.yaml_text import read_yaml
from whist_cli.game.match import ROTATION, Match
from whist_cli.modes.learn.choosing import Choosing
from whist_cli.modes.learn.drill import Drill, counting, mistakes
from whist_cli.modes.learn.lesson import Learn
from whist_cli.modes.learn.marking import Marking
from whist_cli.modes.learn.next_step import (
    DRIVE,
    GAME,
    NextStep,
    lesson_step,
    next_scenario,
    next_step,
    readiness,
    scenario_step,
)
from whist_cli.modes.learn.offer import Offer, Sequel
from whist_cli.modes.learn.train import Train
from whist_cli.modes.mode import Mode, Output, Sitting
from whist_cli.modes.play.games import GameHost, game_table
from whist_cli.modes.play.rehearsal import DriveHost
from whist_cli.modes.play.stores import OneDeal
from whist_cli.modes.study.deal import one_deal
from whist_cli.modes.study.practice import OneScenario
from whist_cli.rules.cards import NO_TRUMPS, Trumps
from whist_cli.rules.errors import WhistError, quoted
from whist_cli.rules.notation import parse_trumps
from whist_cli.rules.seats import Seat
from whist_cli.tutor.plays.registry import SKILLS, find_play
from whist_cli.words.sentence import Sentence, say

_OCCASIONS = {"game": "A game, at one table", "drive": "A whist drive"}
_LEVELS = {
    "beginner": "None, or very little",
    "club": "Some: I know the rules and the usual tips",
    "expert": "A lot: I count the cards",
}
_PROBLEMS = 2  # after a lesson that has a topic


class CourseFinishedError(WhistError):
    """There is no next lesson."""


def chosen_seed(seed: int | None) -> int:
    return secrets.randbelow(10**9) if seed is None else seed


def _coach(sitting: Sitting, tutoring: Tutoring = Tutoring.BRIEF) -> tuple[ProgressFile, Commentary]:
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
    trumps: tuple[Trumps, ...] = ()
    drive: bool = False


def _game_table(sitting: Sitting, save: SavedGame, progress: ProgressFile, commentary: Commentary) -> Mode:
    host = DriveHost if save.game.match.drive else GameHost
    return game_table(host(sitting, save, progress), commentary)


def play(sitting: Sitting, options: GameOptions) -> Mode:
    if options.drive and (options.honors or options.trumps not in ((), ROTATION)):
        raise WhistError("At a drive trumps go round, and honors do not count. Leave out --trumps and --honors.")
    level, tutoring = options.level or Level.CLUB, options.tutoring or Tutoring.BRIEF
    progress, commentary = _coach(sitting, tutoring)
    signals = options.signals or bool(progress.progress.signals)
    trumps = ROTATION if options.drive else options.trumps
    match = Match(chosen_seed(options.seed), options.honors, signals=signals, trumps=trumps, drive=options.drive)
    game = Game(match, options.seat or Seat.NORTH, level, tutoring, options.memory)
    save = SavedGame.new(game, sitting.home.games.new())
    return _told(_game_table(sitting, save, progress, commentary), progress.notices)


def resume(sitting: Sitting, options: GameOptions, file: str = "") -> Mode:
    games = sitting.home.games
    path = Path(file) if file else games.latest()
    if path is None:
        raise WhistError("There is no game to resume in {}. `whist play` starts one.", str(games.folder))
    stored = sitting.home.holds(path) and path.suffix == games.suffix
    save, notices = SavedGame.resume(path) if stored else SavedGame.copied(path, games.new())
    game, match = save.game, save.game.match
    if (
        options.seed not in (None, match.seed)
        or options.seat not in (None, game.seat)
        or (options.honors and not match.honors)
        or options.trumps not in ((), match.trumps)
    ):
        raise WhistError("A resumed game keeps its deals, seat, honors and trumps. Leave out those options.")
    if options.drive and not match.drive:
        raise WhistError("That saved game is not a drive. Leave out --drive to go on with it, or --resume for a drive.")
    if options.level or options.tutoring:
        notices += save.set(options.level or game.level, options.tutoring or game.tutoring)
    if options.signals and not match.signals:
        notices += save.set_signals(True)
    if options.memory and not save.game.memory:
        notices += save.play_from_memory()
    progress, commentary = _coach(sitting, save.game.tutoring)
    return _told(_game_table(sitting, save, progress, commentary), notices, progress.notices)


class PracticeOptions(NamedTuple):
    seat: Seat | None = None
    seed: int | None = None
    tutoring: Tutoring = Tutoring.BRIEF
    signals: bool = False
    choice: Choice = NO_CHOICE


def practice(
    sitting: Sitting, name: str, options: PracticeOptions, sequel: Sequel | None = None
) -> Generator[Output, None, Mode]:
    """A file or a bundled scenario; or else a fresh deal on a topic, which takes a moment to find."""
    seat, seed, tutoring, signals, choice = options
    warnings: Sequence[Sentence] = ()
    stored_as = ""
    if (topic := find_play(name)) and not os.path.isfile(name) and topic.id not in SCENARIOS.paths:
        check_no_choice(choice, name)
        scenario = yield from one_deal(sitting, topic, chosen_seed(seed))
        another = options._replace(seed=None if seed is None else seed + 1)
        sequel = sequel or partial(Offer, say("another deal on this topic"), partial(practice, sitting, name, another))
    else:
        found = read_set_deal(name, seed, choice)
        scenario, warnings = found.to_play, found.warnings
        stored_as = SCENARIOS.stored_name(SCENARIOS.find(name)) + (f" board {choice.board}" if choice.board else "")
    progress, commentary = _coach(sitting, tutoring)
    store = OneDeal(scenario.hand, scenario.start)
    if signals:
        store.set_signals(True)
    you = seat or scenario.you
    marking = Marking(progress, scenario, stored_as) if you is scenario.you else None
    sequel = sequel or partial(_after_scenario, sitting, progress, SCENARIOS.find(name), tutoring)
    table = OneScenario(scenario, store, marking, sitting, sequel).table(sitting, you, commentary)
    return _told(table, warnings, progress.notices)


def _after_scenario(sitting: Sitting, progress: ProgressFile, path: Path, tutoring: Tutoring) -> Offer:
    """After a teacher's file comes the next in its folder."""
    later = [] if SCENARIOS.name_of(path) else sorted(each for each in path.parent.glob("*.y*ml") if each > path)
    step = NextStep(say("{}", later[0].name), "practice", str(later[0])) if later else next_scenario(progress.progress)
    return _offer(sitting, step, tutoring)


def _offer(sitting: Sitting, step: NextStep, tutoring: Tutoring = Tutoring.BRIEF, then: Sequel | None = None) -> Offer:
    def opened() -> Generator[Output, None, Mode]:
        if step.verb == "practice":
            return (yield from practice(sitting, step.name, PracticeOptions(tutoring=tutoring)))
        if step.verb == "learn":
            return learn(sitting, str(LESSONS.paths[step.name]), then)
        return (
            train(sitting)
            if step.verb == "train"
            else play(sitting, GameOptions(tutoring=tutoring, drive=step is DRIVE))
        )

    return Offer(step.text, opened)


def _whatever_is_next(sitting: Sitting, progress: ProgressFile) -> Offer:
    return _offer(sitting, next_step(sitting.home, progress.progress))


def _in_turn(sitting: Sitting, scenarios: Sequence[str], then: Sequel) -> Offer:
    if not scenarios:
        return then()
    first, *rest = scenarios
    sequel = partial(_in_turn, sitting, rest, then)
    return Offer(scenario_step(first).text, partial(practice, sitting, first, PracticeOptions(), sequel))


def _fresh_problems(sitting: Sitting, topic: str, left: int, then: Sequel) -> Offer:
    if not left:
        return then()
    sequel = partial(_fresh_problems, sitting, topic, left - 1, then)
    return Offer(say("a fresh problem on this topic"), partial(practice, sitting, topic, PracticeOptions(), sequel))


def short_route(sitting: Sitting, occasion: str = "") -> Mode:
    if not occasion and sitting.interactive:
        return Choosing(sitting, "What are you getting ready for?", _OCCASIONS, partial(short_route, sitting))
    if (occasion := occasion or "game") not in ROUTES:
        raise WhistError("`ready` takes `game`, `drive` or nothing, not {}.", quoted(occasion))
    finished = ProgressFile(sitting.home.progress).progress.finished
    left = [name for name in ROUTES[occasion] if name not in finished] or [ROUTES[occasion][-1]]
    mode = learn(sitting, str(LESSONS.paths[left[0]]), partial(_further_on_route, sitting, occasion, left[1:]))
    template = "The short route to a real {0} has {1:lesson} to go, and then a {0} with the tutor."
    mode.notices.append(say(template, occasion, len(left)))
    return mode


def _further_on_route(sitting: Sitting, occasion: str, left: Sequence[str]) -> Offer:
    if left:
        return _offer(sitting, lesson_step(left[0]), then=partial(_further_on_route, sitting, occasion, left[1:]))
    verdict = readiness(ProgressFile(sitting.home.progress).progress, occasion)
    return _offer(sitting, DRIVE if occasion == "drive" else GAME)._replace(preface=verdict)


def learn(sitting: Sitting, name: str = "", then: Sequel | None = None) -> Mode:
    progress, commentary = _coach(sitting)
    course = list(LESSONS.paths)
    name = name or progress.progress.next_lesson(course) or ""
    if not name:
        raise CourseFinishedError("You have finished every course. `whist learn 1` takes a lesson again.")
    path = LESSONS.find(name)
    root, bundled = read_yaml(path, name), LESSONS.name_of(path)
    if not is_lesson(root):
        raise root.error("A lesson needs `steps`. If this is a scenario, `whist practice` runs it.")
    lesson = parse_lesson(root, LESSONS.stored_name(path))
    heading, sequel = lesson.title, then or partial(_whatever_is_next, sitting, progress)
    if bundled:
        number = course.index(bundled) + 1
        last = next(places.stop for places in COURSES.values() if number - 1 in places)
        heading = say("{:bold} {}.", f"Lesson {number} of {last}:", lesson.title)
        if number < last and not then:
            sequel = partial(_offer, sitting, lesson_step(course[number]))
    deals = partial(_in_turn, sitting, lesson.scenarios, sequel) if lesson.scenarios else None
    mode = Learn(sitting, lesson, heading, progress, commentary, sequel, deals, partial(learn, sitting))
    if lesson.topic:
        mode.problems = partial(_fresh_problems, sitting, lesson.topic, _PROBLEMS, sequel)
    return _told(mode, root.source.warnings, progress.notices)


def train(sitting: Sitting, seed: int | None = None, level: str = "") -> Mode:
    progress, commentary = _coach(sitting)
    if not level and not progress.progress.level and not progress.progress.rating.puzzles:
        if sitting.interactive:
            return Choosing(sitting, "How much whist have you played?", _LEVELS, partial(train, sitting, seed))
        level = "beginner"
        progress.notices.append(say("This starts you as a beginner. `whist train --level club` or `expert` is harder."))
    if level and level != progress.progress.level:
        progress.notices += progress.record(Placed(level))
    sequel = partial(_whatever_is_next, sitting, progress)
    return _told(Train(sitting, progress, commentary, chosen_seed(seed), sequel), progress.notices)


def drill(sitting: Sitting, topic: str, seed: int | None = None, trumps: str | None = None) -> Mode:
    name, trump = parse_drill(topic), None if trumps is None else parse_trumps(trumps)
    if trump is not None and name not in SKILLS:
        raise WhistError("The drill `{}` chooses its own trumps. Leave out --trumps.", name)
    if trump is NO_TRUMPS and SKILLS[name].needs_trumps:
        raise WhistError("`{}` needs a trump suit. Choose another topic, or leave out --trumps.", name)
    progress, commentary = _coach(sitting)
    if name == "mistakes":
        stream = mistakes(progress, commentary)
    elif name == "counting":
        stream = counting(sitting, progress, chosen_seed(seed))
    else:
        stream = skill_drill(sitting.advisor, SKILLS[name], chosen_seed(seed), trump)
    heading = say("Drill: {}. `hint` helps, `skip` moves on, and `quit` stops.", DRILLS[name])
    return _told(Drill(sitting, progress, commentary, stream), progress.notices, [heading])
