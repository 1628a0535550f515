"""Questions that are answered by playing a card."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from whist_cli.coach.commentary import Commentary
from whist_cli.course.questions import Question, Reply
from whist_cli.course.skills import skills_behind
from whist_cli.engine.advisor import book_card
from whist_cli.rules.cards import Card, Cards
from whist_cli.rules.notation import as_typed
from whist_cli.rules.seats import LEAD
from whist_cli.rules.view import View
from whist_cli.tutor import wording
from whist_cli.tutor.facts import opened_by
from whist_cli.tutor.findings import finding_on, findings, follows
from whist_cli.tutor.tips import LEAD_CARD, LEAD_TRUMPS, PARTNERS_SUIT, Finding, Status, Tip
from whist_cli.tutor.verdict import Verdict, judge
from whist_cli.words.sentence import BLANK, Sentence, say


def card_prompt(view: View) -> Sentence:
    return say("What do you {}?", "lead" if view.place == LEAD else "play")


@dataclass(frozen=True, kw_only=True)
class CardQuestion(Question):
    view: View
    wrong: Mapping[Card, Sentence] = field(default_factory=dict)

    def reason_against(self, card: Card) -> Sentence:
        """The author's, for this card or else an equal one."""
        return next((self.wrong[each] for each in (card, *self.view.equals(card)) if each in self.wrong), BLANK)

    def skills(self, commentary: Commentary) -> Iterable[str]:
        return skills_behind(commentary.advisor.evaluate(self.view), self.view.read(self.answer))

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
        judgement = judge(commentary.advisor.evaluate(self.view), card)
        listed = next((each for each in self.accept if each in self.view.equals(card)), None)
        if listed:
            equal = say("The {} is equal to the {}.", card, listed) if card not in self.accept else BLANK
            if self.because or judgement.verdict.is_error:
                return Reply(True, equal + self.because)
        elif reason := self.reason_against(card):
            return Reply(False, reason)
        harmless = not judgement.verdict.is_error and not judgement.having(Status.BROKEN)
        if listed or judgement.is_hint or (harmless and (self.lenient or judgement.verdict is Verdict.GOOD)):
            lesson = (
                say("The question's own answer is the {}.", self.accept[0]) + self.because if self.because else BLANK
            )
            return Reply(True, commentary.spoken(wording.comment(judgement)) + lesson, opening="")
        pointer = BLANK if judgement.verdict.is_error else self.nudge
        return Reply(False, wording.objection(judgement).sentence() + pointer, f"{judgement.verdict.title()}.")

    def solution(self, commentary: Commentary) -> Sentence:
        card, evaluation = self.view.read(self.answer), commentary.advisor.evaluate(self.view)
        if self.because or not judge(evaluation, card).is_hint:
            return super().solution(commentary)
        return say("The answer is the {}.", card) + wording.merits(evaluation, card).sentence(with_tip=False)

    def first_hint(self) -> Sentence:
        view = self.view
        found = findings(view, view.read(self.answer))
        if self.nudge or not found:
            return self.nudge or super().first_hint()
        if found[0].status is Status.FOLLOWED:
            return say("{}. {}", found[0].tip.maxim, found[0].tip.why)
        return say("Think about the tip ({}), and whether it holds here.", found[0].tip.name)


@dataclass(frozen=True, kw_only=True)
class OnlyCards(BestCard):
    """No card is right but those listed, however good: a signal is made with one of several equal cards."""

    def mark(self, text: str, commentary: Commentary) -> Reply:
        card = self.view.read(text)
        if card in self.accept:
            return super().mark(text, commentary)
        if reason := self.reason_against(card):
            return Reply(False, reason)
        if judge(commentary.advisor.evaluate(self.view), card).verdict.is_error and not self._equals_one_listed(card):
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
        return tuple(card for card in self.view.legal if follows(self.tip, self.view, card))

    @property
    def answer(self) -> str:
        book, _ = book_card(self.view)
        return min(self.following, key=lambda card: (card != book, bool(self._fault(card)), card.rank)).code

    def skills(self, commentary: Commentary) -> Iterable[str]:
        return [self.tip.id]

    def _fault(self, card: Card) -> Sentence:
        """What is against a card that is in the right suit."""
        finding = finding_on(LEAD_CARD, self.view, card)
        if finding and finding.status is Status.BROKEN:
            return say("As for the card: {}. {}", LEAD_CARD.maxim.lower(), finding.fact)
        return BLANK

    def mark(self, text: str, commentary: Commentary) -> Reply:
        card = self.view.read(text)
        finding = finding_on(self.tip, self.view, card)
        if finding and finding.status is Status.FOLLOWED:
            fault = self._fault(card)  # the author's words are for the usual card, and may be false of this one
            return Reply(True, finding.fact + fault if fault else self.because or finding.fact)
        return Reply(False, self.reason_against(card) or self._why_not(card, finding), "Not by this tip.")

    def _why_not(self, card: Card, finding: Finding | None) -> Sentence:
        if self.tip is PARTNERS_SUIT and card.suit not in opened_by(self.view, self.view.seat.partner):
            return say("{} are not a suit that partner opened.", card.suit)
        if self.tip is LEAD_TRUMPS and card.suit is not self.view.trump:
            return say("The {} is not a trump.", card)
        return finding.fact if finding else say("The {} may be playable, but the tip points elsewhere.", card)

    def first_hint(self) -> Sentence:
        return self.nudge or say("{}. {}", self.tip.maxim, self.tip.why)
