"""What a learner is marked on: each play that has a drill."""

from collections.abc import Iterable
from datetime import date

from whist_cli.course.progress.history import Chose
from whist_cli.engine.evaluation import Evaluation
from whist_cli.rules.cards import Card
from whist_cli.rules.errors import WhistError, quoted
from whist_cli.rules.notation import folded
from whist_cli.rules.written_view import WrittenView
from whist_cli.tutor.case import Case
from whist_cli.tutor.marks import Status
from whist_cli.tutor.plays.registry import SKILLS, TIPS, find_play
from whist_cli.tutor.reasons import rivals
from whist_cli.tutor.verdict import Judgement
from whist_cli.words.errors import did_you_mean

DRILLS = {skill.id: skill.drill for skill in SKILLS.values()} | {
    "counting": "remembering the cards",
    "mistakes": "your own errors",
}


def parse_drill(text: str) -> str:
    play, word = find_play(text), folded(text).replace(" ", "-").replace("memory", "counting")
    name = play.id if play else word
    if name in DRILLS:
        return name
    mend = did_you_mean(word, DRILLS) or "`whist drill` lists them."
    raise WhistError("There is no drill called {}. {}", quoted(text), mend)


def skills_behind(evaluation: Evaluation, card: Card) -> list[str]:
    """Those that it takes to find this right card: each tells it from another, or it is an exception."""
    case, others = Case(evaluation.view, card), [Case(evaluation.view, each) for each in rivals(evaluation, card)]
    pairs = [(case, other) for other in others] + [(other, case) for other in others[:1]]
    return [skill.id for skill in SKILLS.values() if any(skill.separates(*pair) for pair in pairs)]


def marked(skills: Iterable[str], right: bool) -> dict[str, str]:
    return dict.fromkeys(skills, Status.FOLLOWED if right else Status.BROKEN)


def own_choice(judgement: Judgement, told: bool) -> Chose | None:
    """A card played at the table, unless it says nothing of the learner: there was no choice, or it was `told`."""
    evaluation, wrong = judgement.evaluation, judgement.verdict.is_error
    if len(evaluation.view.choices) == 1 or (told and judgement.is_hint):
        return None
    tested = skills_behind(evaluation, evaluation.hint) if wrong or judgement.is_hint else []
    marks = judgement.tips | marked((skill for skill in tested if skill not in TIPS), not wrong)
    return Chose(marks, WrittenView.of(evaluation.view) if wrong else None, date.today())
