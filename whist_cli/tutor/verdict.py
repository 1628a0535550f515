"""The verdict on a card: the measured loss sets it, and the tips say what it was about."""

from enum import StrEnum
from typing import NamedTuple

from whist_cli.engine.evaluation import DOUBTFUL, MISTAKE, NEGLIGIBLE, Evaluation, Option
from whist_cli.rules.cards import Card
from whist_cli.tutor.findings import findings
from whist_cli.tutor.tips import DOCUMENTED, REMEMBERING, Finding, Status


class Verdict(StrEnum):
    FORCED = "forced"
    GOOD = "good"
    PLAYABLE = "playable"
    DOUBTFUL = "doubtful"
    MISTAKE = "mistake"

    @property
    def is_error(self) -> bool:
        return self in (Verdict.DOUBTFUL, Verdict.MISTAKE)


class Judgement(NamedTuple):
    evaluation: Evaluation
    card: Card
    verdict: Verdict
    findings: tuple[Finding, ...]

    @property
    def option(self) -> Option:
        return self.evaluation.option(self.card)

    @property
    def is_hint(self) -> bool:
        return self.evaluation.hint in self.option.equals

    @property
    def tips(self) -> dict[str, str]:
        return {finding.tip.id: finding.status.value for finding in self.findings}

    def having(self, status: Status) -> list[Finding]:
        return [finding for finding in self.findings if finding.status is status]


def judge(evaluation: Evaluation, card: Card) -> Judgement:
    view, option = evaluation.view, evaluation.option(card)
    if len(view.legal) == 1:
        return Judgement(evaluation, card, Verdict.FORCED, ())
    found = findings(view, card)
    if evaluation.hint in option.equals:
        found = [each._replace(status=Status.EXCEPTION) if each.status is Status.BROKEN else each for each in found]
        return Judgement(evaluation, card, Verdict.GOOD, tuple(found))

    verdict = _grade(evaluation, option)
    return Judgement(evaluation, card, verdict, tuple(_in_error(evaluation, found) if verdict.is_error else found))


def _grade(evaluation: Evaluation, option: Option) -> Verdict:
    """A card never gets a better grade than one that costs less."""
    if option.cost >= MISTAKE:
        return Verdict.MISTAKE
    if option.cost >= DOUBTFUL and option.cost > evaluation.option(evaluation.book_card).cost:
        return Verdict.DOUBTFUL
    if option.cost > NEGLIGIBLE:
        return Verdict.PLAYABLE
    no_worse = (each for each in evaluation.options if 0 <= each.cost <= option.cost and each.card != evaluation.hint)
    for other in (each for each in no_worse if each is option or each.cost < option.cost):
        if any(finding.status is Status.BROKEN for finding in findings(evaluation.view, other.card)):
            return Verdict.PLAYABLE
    return Verdict.GOOD


def _in_error(evaluation: Evaluation, found: list[Finding]) -> list[Finding]:
    """A tip that the hint follows is broken by an error that makes an exception to it, or overlooks what has fallen."""
    kept = {each.tip: each for each in findings(evaluation.view, evaluation.hint) if each.status is Status.FOLLOWED}
    labelled = {each.tip for each in found}
    overlooked = [
        kept[tip]._replace(status=Status.BROKEN)
        for tip in REMEMBERING
        if tip in kept and tip not in labelled and not kept[tip].aside
    ]
    misjudged = [
        each._replace(status=Status.BROKEN, fact=kept[each.tip].fact)
        if each.status is Status.EXCEPTION and each.tip in kept and each.tip in DOCUMENTED
        else each
        for each in found
    ]
    return misjudged + overlooked
