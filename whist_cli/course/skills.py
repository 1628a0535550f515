"""What a learner is marked on: each tip, and the finesse. Every skill has a drill."""

from collections.abc import Iterable
from datetime import date

from whist_cli.course.progress import Chose
from whist_cli.course.screening import cards_on
from whist_cli.course.subjects import FINESSE
from whist_cli.course.topics import TOPICS
from whist_cli.engine.evaluation import Evaluation
from whist_cli.game.deal import Deal
from whist_cli.rules.cards import Card
from whist_cli.rules.written_view import WrittenView
from whist_cli.tutor.advice import purpose
from whist_cli.tutor.findings import findings
from whist_cli.tutor.reasons.reason import Kind
from whist_cli.tutor.tips import TIPS, Status
from whist_cli.tutor.verdict import Judgement

SKILLS = {skill: TOPICS[skill] for skill in (*TIPS, FINESSE)}


def _is_finesse(evaluation: Evaluation, card: Card) -> bool:
    reason = purpose(evaluation, card)
    return reason is not None and reason.kind is Kind.FINESSE


def skills_behind(evaluation: Evaluation, card: Card) -> list[str]:
    """Those that it takes to find this right card."""
    tips = [finding.tip.id for finding in findings(evaluation.view, card) if not finding.aside]
    return [FINESSE, *tips] if _is_finesse(evaluation, card) else tips


def finesses(deal: Deal) -> list[Card]:
    """The cards of the seat to play that would be one."""
    view = deal.view()
    found = {each for card in cards_on(SKILLS[FINESSE], deal) for each in view.equals(card)}
    return [card for card in view.legal if card in found]


def may_test(skill: str, deal: Deal, card: Card) -> bool:
    """Whether this card would be about the skill, if it were right. Nothing is measured, so it is quick."""
    if skill == FINESSE:
        return card in finesses(deal)
    return any(finding.tip.id == skill and not finding.aside for finding in findings(deal.view(), card))


def marked(skills: Iterable[str], right: bool) -> dict[str, str]:
    return dict.fromkeys(skills, Status.FOLLOWED if right else Status.BROKEN)


def own_choice(judgement: Judgement, told: bool) -> Chose | None:
    """A card played at the table, unless it says nothing of the learner: there was no choice, or it was `told`."""
    evaluation, wrong = judgement.evaluation, judgement.verdict.is_error
    if len(evaluation.view.choices) == 1 or (told and judgement.is_hint):
        return None
    finesse = [FINESSE] if (wrong or judgement.is_hint) and _is_finesse(evaluation, evaluation.hint) else []
    marks = judgement.tips | marked(finesse, not wrong)
    return Chose(marks, WrittenView.of(evaluation.view) if wrong else None, date.today())
