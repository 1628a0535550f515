"""Questions that are answered by playing a card."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from whist_cli.coach.assess import assess
from whist_cli.coach.commentary import Commentary
from whist_cli.course.lessons.exercises import Question, Reply
from whist_cli.course.progress.skills import skills_behind
from whist_cli.engine.engine import book_card
from whist_cli.engine.evaluation import Evaluation
from whist_cli.rules.cards import Card, Cards
from whist_cli.rules.notation import as_typed
from whist_cli.rules.seats import LEAD
from whist_cli.rules.view import View
from whist_cli.tutor import reference, wording
from whist_cli.tutor.advisor import Advisor
from whist_cli.tutor.case import Case
from whist_cli.tutor.plays.play import Tip
from whist_cli.tutor.plays.registry import TIPS
from whist_cli.tutor.verdict import Verdict, judge
from whist_cli.words.sentence import BLANK, Sentence, say


def card_prompt(view: View) -> Sentence:
    return say("What do you {}?", "lead" if view.place == LEAD else "play")


@dataclass(frozen=True, kw_only=True)
class CardQuestion(Question):
    view: View
    wrong: Mapping[Card, Sentence] = field(default_factory=dict)

    def evaluation(self, advisor: Advisor) -> Evaluation:
        return assess(advisor, self.open_deal, open_hands=True) if self.open_deal else advisor.evaluate(self.view)

    def reason_against(self, card: Card) -> Sentence:
        """The author's, for this card or else an equal one."""
        return next((self.wrong[each] for each in (card, *self.view.equals(card)) if each in self.wrong), BLANK)

    def skills(self, commentary: Commentary) -> Iterable[str]:
        return skills_behind(self.evaluation(commentary.advisor), self.view.read(self.answer))

    def completions(self) -> Iterable[str]:
        return [as_typed(card) for card in self.view.legal]


@dataclass(frozen=True, kw_only=True)
class BestCard(CardQuestion):
    """The cards listed are right, and so is any that the tutor finds good."""

    accept: Cards
    lenient: bool = False  # any harmless card is right too, as in a drill

    @property
    def answer(self) -> str:
        return self.accept[0].code

    def mark(self, text: str, commentary: Commentary) -> Reply:
        card = self.view.read(text)
        judgement = judge(self.evaluation(commentary.advisor), card)
        listed = next((each for each in self.accept if each in self.view.equals(card)), None)
        if listed:
            equal = say("The {} is equal to the {}.", card, listed) if card not in self.accept else BLANK
            if self.because or judgement.verdict.is_error:
                return Reply(True, equal + self.because)
        elif reason := self.reason_against(card):
            return Reply(False, reason)
        harmless = not judgement.verdict.is_error and not judgement.broken
        if listed or judgement.is_hint or (harmless and (self.lenient or judgement.verdict is Verdict.GOOD)):
            lesson = (
                say("The question's own answer is the {}.", self.accept[0]) + self.because if self.because else BLANK
            )
            return Reply(True, commentary.spoken(wording.comment(judgement)) + lesson, opening="")
        pointer = BLANK if judgement.verdict.is_error else self.nudge
        return Reply(False, wording.objection(judgement).sentence() + pointer, f"{judgement.verdict.title()}.")

    def solution(self, commentary: Commentary) -> Sentence:
        card, evaluation = self.view.read(self.answer), self.evaluation(commentary.advisor)
        if self.because or not judge(evaluation, card).is_hint:
            return super().solution(commentary)
        return say("The answer is the {}.", card) + wording.merits(evaluation, card).sentence(with_tip=False)

    def first_hint(self, commentary: Commentary) -> Sentence:
        return self.nudge or wording.nudge(self.evaluation(commentary.advisor), self.accept[0])


@dataclass(frozen=True, kw_only=True)
class OnlyCards(BestCard):
    """No card is right but those listed, however good: a signal is made with one of several equal cards."""

    def mark(self, text: str, commentary: Commentary) -> Reply:
        card = self.view.read(text)
        if card in self.accept:
            return super().mark(text, commentary)
        if reason := self.reason_against(card):
            return Reply(False, reason)
        if judge(self.evaluation(commentary.advisor), card).verdict.is_error and not self._equals_one_listed(card):
            return super().mark(text, commentary)
        sound = say("The {} may take as many tricks, but it is not the card that this question teaches.", card)
        return Reply(False, sound + self.nudge)

    def _equals_one_listed(self, card: Card) -> bool:
        return any(each in self.accept for each in self.view.equals(card))


@dataclass(frozen=True, kw_only=True)
class FollowsTip(CardQuestion):
    """Which card follows a tip. The others are not called errors, for leads seldom differ by that much."""

    tip: Tip

    @property
    def following(self) -> Cards:
        return tuple(card for card in self.view.legal if self.tip.fits(Case(self.view, card)))

    @property
    def answer(self) -> str:
        book, _ = book_card(self.view)
        return min(self.following, key=lambda card: (card != book, bool(self._fault(card)), card.rank)).code

    def skills(self, commentary: Commentary) -> Iterable[str]:
        return [self.tip.id]

    def _fault(self, card: Card) -> Sentence:
        """What is against a card that is in the right suit."""
        which, case = TIPS["lead-card"], Case(self.view, card)
        if which.bears(case) and not which.keeps(case):
            return say("That is the suit. As for the card: {}. {}", which.summary.lower(), which.amiss(case))
        return BLANK

    def mark(self, text: str, commentary: Commentary) -> Reply:
        card = self.view.read(text)
        case = Case(self.view, card)
        if self.tip.fits(case):  # the author's words are for the usual card, and may be false of another
            return Reply(True, self._fault(card) or self.because or reference.lecture(self.tip))
        amiss = BLANK if self.tip.keeps(case) else self.tip.amiss(case)
        why_not = (
            self.reason_against(card) or amiss or say("The {} may be playable, but the tip points elsewhere.", card)
        )
        return Reply(False, why_not, "Not by this tip.")

    def first_hint(self, commentary: Commentary) -> Sentence:
        return self.nudge or reference.lecture(self.tip)
