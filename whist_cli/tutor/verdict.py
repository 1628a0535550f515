"""The verdict on a card: the measured loss sets it, and the tips say what it was about."""

from enum import StrEnum
from typing import NamedTuple

from whist_cli.engine.evaluation import DOUBTFUL, MISTAKE, NEGLIGIBLE, Evaluation, Option
from whist_cli.rules.cards import Card
from whist_cli.tutor.case import Case
from whist_cli.tutor.marks import Status
from whist_cli.tutor.plays.play import Tip
from whist_cli.tutor.plays.registry import DOCUMENTED, PRINCIPLES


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

    @property
    def option(self) -> Option:
        return self.evaluation.option(self.card)

    @property
    def is_hint(self) -> bool:
        return self.evaluation.hint in self.option.equals

    @property
    def broken(self) -> list[Tip]:
        if self.verdict in (Verdict.FORCED, Verdict.GOOD):
            return []
        return [tip for tip in _gone_against(self.evaluation, self.card) if tip.habit or self.verdict.is_error]

    @property
    def excepted(self) -> bool:
        """It is sound, although it goes against a tip."""
        return Status.EXCEPTION in self.tips.values()

    @property
    def tips(self) -> dict[str, str]:
        """How each tip that bears on the card was kept, by id."""
        case, marks, broken = Case(self.evaluation.view, self.card), {}, self.broken
        for tip in DOCUMENTED + PRINCIPLES if self.verdict is not Verdict.FORCED else ():
            if tip in broken:
                marks[tip.id] = Status.BROKEN.value
            elif tip.fits(case):
                marks[tip.id] = Status.FOLLOWED.value
            elif tip.habit and tip.bears(case) and not self.verdict.is_error:
                marks[tip.id] = Status.EXCEPTION.value
        return marks


def judge(evaluation: Evaluation, card: Card) -> Judgement:
    forced = len(evaluation.view.legal) == 1
    return Judgement(evaluation, card, Verdict.FORCED if forced else _grade(evaluation, evaluation.option(card)))


def _gone_against(evaluation: Evaluation, card: Card) -> list[Tip]:
    """Those that the hint keeps and this card does not. The book's own card goes against none."""
    view = evaluation.view
    if {evaluation.hint, evaluation.book_card} & set(view.equals(card)):
        return []
    case, hint = Case(view, card), Case(view, evaluation.hint)
    return [tip for tip in DOCUMENTED + PRINCIPLES if tip.bears(case) and not tip.keeps(case) and tip.keeps(hint)]


def throws_high(evaluation: Evaluation, card: Card) -> bool:
    """It cannot win the trick, and the hint is a lower card of its suit."""
    case, hint = Case(evaluation.view, card), Case(evaluation.view, evaluation.hint)
    sanctioned = {evaluation.hint, evaluation.book_card} & set(case.equals)
    return not (sanctioned or case.leads or case.beats) and hint.is_below(case)


def _grade(evaluation: Evaluation, option: Option) -> Verdict:
    """A card never gets a better grade than one that costs less."""
    if option.cost >= MISTAKE:
        return Verdict.MISTAKE
    if option.cost >= DOUBTFUL and option.cost > evaluation.option(evaluation.book_card).cost:
        return Verdict.DOUBTFUL
    if option.cost > NEGLIGIBLE:
        return Verdict.PLAYABLE
    for other in (each for each in evaluation.options if each is option or each.cost < option.cost):
        if throws_high(evaluation, other.card) or any(tip.habit for tip in _gone_against(evaluation, other.card)):
            return Verdict.PLAYABLE
    return Verdict.GOOD
