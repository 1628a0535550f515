"""How the learner is getting on."""

from collections.abc import Iterator
from datetime import date
from pathlib import Path

from whist_cli.course.progress.history import COURSES, Progress
from whist_cli.course.progress.rating import SETTLED
from whist_cli.course.progress.report import lesson_results, loss_trend, rating_trend, scenario_results
from whist_cli.formats.bundled import LESSONS, OWN_FILE, SCENARIOS
from whist_cli.formats.progress_file import ProgressFile
from whist_cli.modes.learn.next_step import next_step
from whist_cli.modes.mode import Lines
from whist_cli.storage.home import Home
from whist_cli.tutor.plays.registry import SKILLS
from whist_cli.words.blocks import Bar, Block, Columns
from whist_cli.words.pictures.plot import Plot
from whist_cli.words.sentence import BLANK, say

_WEAKEST = 5
_PLOTTED = 16  # points at most


def open_progress(home: Home) -> ProgressFile:
    file = ProgressFile(home.progress)
    if file.refusal:
        raise file.refusal
    return file


def progress_report(home: Home) -> Lines:
    file = open_progress(home)
    yield from file.notices
    for part in (_finished, _rating, _losses, _topics, _own_files):
        if blocks := list(part(file.progress)):
            yield from (*blocks, BLANK)
    if due := len(file.progress.errors.due(date.today())):
        yield say("Due today: {0} past {0:error|errors}, in `whist train`.", due)
    elif waiting := len(file.progress.errors.standings):
        yield say("Nothing is due today. {0} past {0:error|errors} will come back in `whist train`.", waiting)
    step = next_step(home, file.progress)
    yield say("Next: {} (`whist {}`).", step.text, step.command)


def _finished(progress: Progress) -> Iterator[Block]:
    lessons = [name in progress.finished for name in LESSONS.paths]
    rows = {
        **{title: [lessons[place] for place in places] for title, places in COURSES.items()},
        "Scenarios": [name in progress.solved for name in SCENARIOS.paths],
    }
    yield say("Finished so far:")
    yield Columns([(label, Bar(sum(done), len(done)), f"{sum(done)} of {len(done)}") for label, done in rows.items()])


def _rating(progress: Progress) -> Iterator[Block]:
    rating, trend = progress.rating, rating_trend(progress, _PLOTTED)
    if not rating.puzzles:
        yield say("No rating yet. It comes from the puzzles in `whist train`.")
        return
    rough = say("It is rough until you have done {}.", SETTLED) if rating.puzzles < SETTLED else BLANK
    yield say("Rating: {}, from {:puzzle}.", round(rating.value), rating.puzzles) + rough
    if len(trend) > 1:
        words = say("{}.", [say("{:.0f} on {}", value, day.isoformat()) for day, value in rating_trend(progress)])
        yield Plot([value for _, value in trend], [day.isoformat() for day, _ in trend], [words], least_step=10)
    yield say("Memory: you are on runs of {:trick}.", progress.run)


def _losses(progress: Progress) -> Iterator[Block]:
    if not (trend := loss_trend(progress.lost_by_hand, _PLOTTED)):
        return
    heading = say("Tricks lost a hand in games, against the tutor's cards (less is better):")
    if len(trend) == 1:
        yield heading + say("{:.1f}, over {:hand}.", trend[0].lost, trend[0].last)
        return
    spells = [say("{:.1f} in hands {} to {}", lost, *hands) for *hands, lost in loss_trend(progress.lost_by_hand)]
    labels = [f"hands {spell.first}-{spell.last}" for spell in trend]
    yield from (heading, Plot([spell.lost for spell in trend], labels, [say("{}.", spells)]))


def _topics(progress: Progress) -> Iterator[Block]:
    shares = [(skill, share) for skill, share in progress.shares.items() if skill in SKILLS]
    weakest = [(skill, share) for skill, share in shares if share.right < share.asked][:_WEAKEST]
    if weakest:
        yield say("Your weakest topics, by how often you were right first time:")
        yield Columns([(SKILLS[skill].name, Bar(*share), "{} of {}".format(*share)) for skill, share in weakest])
        yield say("`whist drill {}` works on the first.", weakest[0][0])
    elif shares:
        yield say("You have been right first time on every topic so far.")


def _own_files(progress: Progress) -> Iterator[Block]:
    rows = []
    for name, finished, _, answers in lesson_results(progress, ()):
        first = "; {} of {} right first time".format(*answers) if answers.asked else ""
        rows.append((name, ("lesson finished" if finished else "lesson begun") + first))
    for name, solved, first_attempt in scenario_results(progress, ()):
        rows.append(
            (name, "solved first time" if first_attempt else "solved, but not first time" if solved else "not solved")
        )
    if own := [(Path(name.removeprefix(OWN_FILE)), result) for name, result in rows if name.startswith(OWN_FILE)]:
        yield say("Your own files:")
        yield Columns([(str(Path(path.parent.name, path.name)), result) for path, result in own])
