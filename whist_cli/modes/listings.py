"""What there is to do, and how far the learner has got with it."""

from whist_cli.course.lesson import next_lesson
from whist_cli.course.progress import Progress
from whist_cli.course.scenario import DIFFICULTIES
from whist_cli.course.skills import SKILLS
from whist_cli.course.subjects import DRILLS
from whist_cli.course.topics import TOPICS
from whist_cli.formats.bundled import LESSONS, SCENARIOS, Bundle
from whist_cli.formats.progress import ProgressFile
from whist_cli.formats.prose import prose
from whist_cli.formats.yaml_text import Node, read_yaml
from whist_cli.modes.mode import Lines
from whist_cli.storage.home import Home
from whist_cli.tutor.reasons.reason import Kind
from whist_cli.tutor.tips import TIPS, Tip
from whist_cli.words.blocks import Bar, Columns
from whist_cli.words.sentence import BLANK, Sentence, say


def _keys(bundle: Bundle, name: str) -> dict[str, Node]:
    return read_yaml(bundle.paths[name], name).keyed(str)


def _difficulty(keys: dict[str, Node]) -> int:
    return DIFFICULTIES.index(keys["difficulty"].text)


def lesson_named(name: str) -> Sentence:
    return say('lesson {}, "{}"', list(LESSONS.paths).index(name) + 1, prose(_keys(LESSONS, name)["title"]))


def lessons(home: Home) -> Lines:
    file = ProgressFile(home.progress)
    yield from file.notices
    marks = dict.fromkeys(file.progress.bookmarks, "begun") | dict.fromkeys(file.progress.finished, "done")
    yield Columns(
        [
            (str(number), name, marks.get(name, ""), prose(_keys(LESSONS, name)["title"]))
            for number, name in enumerate(LESSONS.paths, start=1)
        ]
    )
    yield say("`whist learn NAME` or `whist learn NUMBER` starts one.")


def scenarios(home: Home) -> Lines:
    file = ProgressFile(home.progress)
    yield from file.notices
    keys = {name: _keys(SCENARIOS, name) for name in SCENARIOS.paths}
    for tip in TIPS.values():
        names = [name for name in keys if keys[name]["tips"].items[0].text == tip.id]
        names.sort(key=lambda name: _difficulty(keys[name]))
        rows = [
            (name, keys[name]["difficulty"].text, prose(keys[name]["title"]) + _marks(name, keys[name], file.progress))
            for name in names
        ]
        if rows:
            yield say("{:bold}", tip.maxim)
            yield Columns(rows)
    yield BLANK
    yield say("`whist practice NAME` plays one, and `whist practice FILE` plays your own.")
    yield say("`whist practice TOPIC` finds a fresh one; `whist deal` lists the topics.")


def _marks(name: str, keys: dict[str, Node], progress: Progress) -> Sentence:
    historic = say("(historic)") if "source" in keys else BLANK
    return historic + (say("{:good}", "[solved]") if name in progress.solved else BLANK)


def drills() -> Lines:
    yield Columns([(name, subject.title.capitalize()) for name, subject in DRILLS.items()])
    yield say("`whist drill TOPIC` starts one.")


def topics() -> Lines:
    for heading, kind in (("Plays", Kind), ("Tips", Tip)):
        yield say("{:bold}", heading)
        yield Columns([(topic.id, topic.summary) for topic in TOPICS.values() if isinstance(topic.theme, kind)])
    yield say("`whist deal TOPIC --count 10` writes ten scenarios, and `whist practice TOPIC` plays one at once.")


def next_step(progress: Progress) -> tuple[Sentence, str]:
    """What to do next, and the command that does it."""
    if lesson := next_lesson(list(LESSONS.paths), progress):
        return lesson_named(lesson), "learn"
    if progress.errors.unmended:
        return say("mend {:error} from your games", len(progress.errors.unmended)), "drill mistakes"
    if weak := [skill for skill in progress.weak_skills if skill in SKILLS]:
        return say("work on the tip that you miss most"), f"drill {weak[0]}"
    if not progress.results:
        return say("play a game with the tutor"), "play"
    if unsolved := [name for name in SCENARIOS.paths if name not in progress.solved]:
        return say("try a set-up deal"), f"practice {_easiest(unsolved)}"
    return say("play a game"), "play"


def _easiest(names: list[str]) -> str:
    """The greeting waits for this, so no file is read past the first easy one."""
    difficulties = {}
    for name in names:
        difficulties[name] = _difficulty(_keys(SCENARIOS, name))
        if difficulties[name] == 0:
            break
    return min(difficulties, key=lambda name: difficulties[name])


def progress_report(home: Home) -> Lines:
    file = ProgressFile(home.progress)
    if file.refusal:
        raise file.refusal
    yield from file.notices
    progress = file.progress
    counts = {
        "Lessons": (len(progress.finished & set(LESSONS.paths)), len(LESSONS.paths)),
        "Scenarios": (len(progress.solved & set(SCENARIOS.paths)), len(SCENARIOS.paths)),
    }
    yield say("Finished so far:")
    yield Columns([(label, Bar(*count), "{} of {}".format(*count)) for label, count in counts.items()])
    if shares := {SKILLS[skill].name: share for skill, share in progress.shares.items() if skill in SKILLS}:
        yield say("Right first time, the weakest topic first:")
        yield Columns([(name, Bar(*share), "{} of {}".format(*share)) for name, share in shares.items()])
    step, command = next_step(progress)
    if progress.errors.unmended and command != "drill mistakes":
        yield say("`whist drill mistakes` has {:error} of yours waiting.", len(progress.errors.unmended))
    yield say("Next: {} (`whist {}`).", step, command)
