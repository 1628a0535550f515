"""What there is to do, and how far the learner has got with it."""

from whist_cli.course.progress.history import COURSES, Progress
from whist_cli.course.progress.skills import DRILLS
from whist_cli.formats.bundled import LESSONS, SCENARIOS
from whist_cli.formats.progress_file import ProgressFile
from whist_cli.formats.prose import prose
from whist_cli.formats.yaml_text import Node
from whist_cli.modes.learn.next_step import difficulty
from whist_cli.modes.mode import Lines
from whist_cli.storage.home import Home
from whist_cli.tutor.plays.registry import DOCUMENTED, PLAYS, PRINCIPLES, TIPS
from whist_cli.words.blocks import Columns
from whist_cli.words.sentence import BLANK, Sentence, say


def lessons(home: Home) -> Lines:
    file = ProgressFile(home.progress)
    yield from file.notices
    marks = dict.fromkeys(file.progress.bookmarks, "begun") | dict.fromkeys(file.progress.finished, "done")
    rows = [
        (str(number), name, marks.get(name, ""), prose(LESSONS.keys(name)["title"]))
        for number, name in enumerate(LESSONS.paths, start=1)
    ]
    for title, places in COURSES.items():
        yield say("{}:", title)
        yield Columns([rows[place] for place in places])
    yield say("`whist learn NAME` or `whist learn NUMBER` starts one.")


def scenarios(home: Home) -> Lines:
    file = ProgressFile(home.progress)
    yield from file.notices
    keys = {name: SCENARIOS.keys(name) for name in SCENARIOS.paths}
    for tip in DOCUMENTED + PRINCIPLES:
        names = [name for name in keys if keys[name]["tips"].items[0].text == tip.id]
        names.sort(key=lambda name: difficulty(keys[name]))
        rows = [
            (name, keys[name]["difficulty"].text, prose(keys[name]["title"]) + _marks(name, keys[name], file.progress))
            for name in names
        ]
        if rows:
            yield say("{:bold}", tip.summary)
            yield Columns(rows)
    yield BLANK
    yield say("`whist practice NAME` plays one, and `whist practice FILE` plays your own.")
    yield say("`whist practice TOPIC` finds a fresh one; `whist deal` lists the topics.")


def _marks(name: str, keys: dict[str, Node], progress: Progress) -> Sentence:
    historic = say("(historic)") if "source" in keys else BLANK
    return historic + (say("{:good}", "[solved]") if name in progress.solved else BLANK)


def drills() -> Lines:
    yield Columns([(name, title.capitalize()) for name, title in DRILLS.items()])
    yield say("`whist drill TOPIC` starts one.")


def topics() -> Lines:
    plays = sorted((play for play in PLAYS.values() if play.id not in TIPS), key=lambda play: play.id)
    for heading, topics in (("Plays", plays), ("Tips", DOCUMENTED + PRINCIPLES)):
        yield say("{:bold}", heading)
        yield Columns([(topic.id, topic.summary) for topic in topics])
    yield say("`whist deal TOPIC --count 10` writes ten scenarios, and `whist practice TOPIC` plays one at once.")
