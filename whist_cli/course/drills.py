"""Questions that never run out, found in random deals; and the learner's own errors."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date

from whist_cli.course.errors import PastErrors
from whist_cli.course.play_questions import BestCard, card_prompt
from whist_cli.course.progress import Chose, Event, Mended
from whist_cli.course.questions import Question
from whist_cli.course.skills import finesses, may_test, skills_behind
from whist_cli.course.subjects import DRILLS, FINESSE
from whist_cli.course.turns import Turn, turns_by_hand
from whist_cli.engine.advisor import Advisor
from whist_cli.game.deal import Deal, chance
from whist_cli.rules.cards import Card
from whist_cli.rules.errors import WhistError
from whist_cli.rules.seats import LEAD, THIRD
from whist_cli.rules.written_view import WrittenView
from whist_cli.tutor import tips
from whist_cli.tutor.findings import follows
from whist_cli.tutor.nudges import nudge
from whist_cli.tutor.verdict import judge

_SURENESS, _PROMISING = 0.9, 0.2
_TEMPTING_TRUMPS = 3
_HANDS_FOR_AN_EXCEPTION = 60  # searched, before the usual play will do


def _by_rote(skill: str, deal: Deal) -> list[Card]:
    """The cards that one who took the skill's tip as a law might play."""
    view = deal.view()
    trumps = [card for card in view.legal if card.suit is view.trump]
    if skill == FINESSE:
        return finesses(deal) if view.place == THIRD else []
    if skill == tips.THIRD_HAND_HIGH.id:
        return [view.legal[0]] if view.place == THIRD and view.legal[0].suit is view.trick.led else []
    if skill == tips.LEAD_TRUMPS.id:
        return trumps if view.place == LEAD and len(trumps) >= _TEMPTING_TRUMPS else []
    if skill == tips.RUFF.id:
        void = view.place != LEAD and view.legal[0].suit is not view.trick.led
        return [card for card in trumps if void and view.beats_trick(card)]
    return [card for card in view.legal if follows(tips.TIPS[skill], view, card)]


def _rivals(skill: str, turn: Turn, exception: bool) -> list[Card]:
    """The cards on the other side of the question from the policy's, if this turn raises it."""
    view, card = turn.deal.view(), turn.instinct
    if exception:
        by_rote = _by_rote(skill, turn.deal)
        return [] if set(by_rote) & set(view.equals(card)) else by_rote
    if not may_test(skill, turn.deal, card):
        return []
    if skill == FINESSE:
        return [view.legal[0]]
    tip = tips.TIPS[skill]
    return [each for each in view.legal if not follows(tip, view, each)] if follows(tip, view, card) else []


def _question(advisor: Advisor, skill: str, turn: Turn, exception: bool) -> Question | None:
    view = turn.deal.view()
    rivals = [card for card in _rivals(skill, turn, exception) if card not in view.equals(turn.instinct)]
    if not rivals or max(map(turn.gains(advisor).__getitem__, rivals)) < _PROMISING:
        return None
    evaluation = advisor.evaluate(view)
    if turn.instinct not in view.equals(evaluation.hint):
        return None
    if not exception and skill not in skills_behind(evaluation, evaluation.hint):
        return None
    errors = [judge(evaluation, card).verdict.is_error for card in rivals]
    if not (all(errors) if exception else any(errors)):
        return None
    return BestCard(
        prompt=card_prompt(view), view=view, nudge=nudge(evaluation), accept=(evaluation.hint,), lenient=True
    )


def skill_drill(advisor: Advisor, skill: str, seed: int) -> Iterator[Question | None]:
    """One in three is an exception to the tip, if one is soon found. None marks a hand that gave no question."""
    asked = in_vain = 0
    for turns in turns_by_hand(advisor, range(1, DRILLS[skill].last_trick + 1), _SURENESS, "drill", skill, seed):
        exception = chance(seed, asked) % 3 == 0 and in_vain < _HANDS_FOR_AN_EXCEPTION
        question = next(filter(None, (_question(advisor, skill, turn, exception) for turn in turns)), None)
        asked, in_vain = (asked + 1, 0) if question else (asked, in_vain + 1)
        yield question


@dataclass(frozen=True, kw_only=True)
class PastError(BestCard):
    stored: WrittenView

    def outcome(self, right: bool) -> Event:
        return Mended(self.stored, date.today()) if right else Chose({}, self.stored, date.today())


def asked_again(advisor: Advisor, errors: PastErrors, chosen: Iterable[WrittenView]) -> Iterator[Question]:
    for stored in chosen:
        try:
            view = stored.parse()
            hint = advisor.hint(view)
        except WhistError:
            errors.standings.pop(stored)  # not a lawful position, so not one that we stored
            continue
        yield PastError(prompt=card_prompt(view), view=view, accept=(hint,), lenient=True, stored=stored)
