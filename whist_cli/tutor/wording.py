"""Hints and comments in words."""

from typing import NamedTuple

from whist_cli.engine.evaluation import DOUBTFUL, NEGLIGIBLE, Evaluation
from whist_cli.rules.cards import Card
from whist_cli.rules.seats import LEAD
from whist_cli.rules.view import View
from whist_cli.tutor.advice import compare, contrast, purpose
from whist_cli.tutor.findings import findings, follows
from whist_cli.tutor.reasons.faults import faults
from whist_cli.tutor.reasons.reason import Kind, Reason
from whist_cli.tutor.tips import (
    DOCUMENTED,
    LEAD_STRONG_SUIT,
    PARTNERS_SUIT,
    REMEMBERING,
    SECOND_HAND_LOW,
    THIRD_HAND_HIGH,
    Status,
    Tip,
)
from whist_cli.tutor.verdict import Judgement, Verdict
from whist_cli.words.sentence import BLANK, Sentence, joined, say

_KEEPING = {Kind.KEEP_HIGH_CARD, Kind.THROW_LOSER, Kind.HOLD_UP, Kind.KEEP_GUARD, Kind.KEEP_TRUMPS}


class Speech(NamedTuple):
    """The tip is kept apart, so that the commentary can leave out one that has become a slogan."""

    opening: Sentence
    tip: Tip | None
    body: Sentence

    def sentence(self, with_tip: bool = True) -> Sentence:
        maxim = say("{}.", self.tip.maxim) if self.tip and with_tip else BLANK
        return self.opening + maxim + self.body

    def after(self, opening: Sentence) -> "Speech":
        return self._replace(opening=opening + self.opening)


def _speech(*reasons: Reason | None) -> Speech:
    given = [reason for reason in reasons if reason]
    return Speech(BLANK, given[0].tip if given else None, joined(reason.text for reason in given))


def worth(evaluation: Evaluation, better: Card, worse: Card) -> Sentence:
    """The figure that follows a reason."""
    good, bad = evaluation.option(better), evaluation.option(worse)
    if evaluation.exact:
        return say(
            "With best play, the {} brings your side {:trick}, and the {} only {}.",
            better,
            round(good.tricks),
            worse,
            round(bad.tricks),
        )
    gain = round(good.tricks - bad.tricks, 1)
    if gain <= 0:
        return BLANK
    return say("On average the {} gains {:.1f} {}.", better, gain, "of a trick" if gain < 1 else "tricks")


def _hard_to_put(better: Card, worse: Card) -> Sentence:
    return say(
        "The reason is hard to put, but the {} does better than the {}: `show me` gives an example.", better, worse
    )


def _forced(view: View) -> Sentence:
    card = view.legal[0]
    return say("The {} is your {}.", card, say("last card") if len(view.hand) == 1 else say("only {:one}", card.suit))


def merits(evaluation: Evaluation, card: Card) -> Speech:
    """What a sound card is for."""
    view = evaluation.view
    if len(view.legal) == 1:
        return Speech(BLANK, None, _forced(view))
    if len(view.choices) == 1:
        return Speech(
            BLANK,
            None,
            say("Your {} are equal, so it makes no difference.", view.legal),
        )
    if evaluation.hint in view.equals(card) and (usual := _passed_over(evaluation)):
        return _departure(evaluation, card, usual)
    if reason := purpose(evaluation, card):
        return _speech(reason)
    kept = (finding.fact for finding in findings(view, card) if finding.status is not Status.BROKEN)
    return Speech(BLANK, None, next(kept, say("No other card does better than the {}.", card)))


def _passed_over(evaluation: Evaluation) -> Card | None:
    return None if evaluation.by_the_book else evaluation.book_card


def _departure(evaluation: Evaluation, card: Card, usual: Card) -> Speech:
    """For a hint that is not the taught card."""
    game, why, fault = compare(evaluation, card, usual)
    if game:
        changes = say("The {} changes the card.", "goal" if evaluation.view.terms.goal else "score")
        how = None if evaluation.option(card).sure else why
        return _speech(game, how)._replace(opening=changes if evaluation.for_the_game else BLANK)
    if why:
        speech = _speech(why)
        return speech if speech.tip else speech._replace(opening=_usually(evaluation, card))
    if fault:
        instead = say("The usual card would be the {}.", usual) + fault.text
        return Speech(BLANK, None, _speech(purpose(evaluation, card)).body + instead)
    return Speech(BLANK, None, _hard_to_put(card, usual))


def _usually(evaluation: Evaluation, card: Card) -> Sentence:
    """The documented tip that the taught card follows and this one does not."""
    view = evaluation.view
    for tip in (SECOND_HAND_LOW, THIRD_HAND_HIGH, PARTNERS_SUIT, LEAD_STRONG_SUIT):
        if follows(tip, view, evaluation.book_card) and not follows(tip, view, card):
            return say("{}", tip.departure)
    return BLANK


def hint(evaluation: Evaluation) -> Speech:
    verb = "Lead" if evaluation.view.place == LEAD else "Play"
    return merits(evaluation, evaluation.hint).after(say("{} the {}.", verb, evaluation.hint))


def broken_tip(judgement: Judgement) -> Tip | None:
    """A documented tip that the card breaks and the hint follows. Any other would point away from the better card."""
    evaluation = judgement.evaluation
    broken = (finding.tip for finding in judgement.having(Status.BROKEN) if finding.tip not in REMEMBERING)
    return next((tip for tip in broken if tip in DOCUMENTED and follows(tip, evaluation.view, evaluation.hint)), None)


def criticism(judgement: Judgement) -> Speech:
    """What is wrong with a card, and what the hint is for."""
    evaluation, card, best = judgement.evaluation, judgement.card, judgement.evaluation.hint
    game, why, fault = compare(evaluation, best, card)
    if game and (evaluation.option(best).sure or judgement.option.loss < DOUBTFUL):
        return _speech(game, fault if fault and best not in fault.cards else None)
    if not (why or fault) and judgement.verdict is Verdict.MISTAKE:
        return Speech(BLANK, None, _hard_to_put(best, card) + worth(evaluation, best, card))
    why = why or purpose(evaluation, best)
    if why and fault and {why.kind, fault.kind} <= _KEEPING and evaluation.view.place != LEAD:
        why = None  # it would say the same again
    tip = broken_tip(judgement)
    if tip in (LEAD_STRONG_SUIT, PARTNERS_SUIT) and not (why and why.tip is tip):
        tip = None  # the hint leads that suit for another reason
    tip = tip or (fault.tip if fault else None)

    better = say("The {} was better.", best) + (why.text if why else BLANK)
    return Speech(BLANK, tip, (fault.text if fault else BLANK) + better + worth(evaluation, best, card))


def comment(judgement: Judgement) -> Speech:
    verdict = judgement.verdict
    word = say("{:bad}" if verdict.is_error else "{:good}" if verdict is Verdict.GOOD else "{}", f"{verdict.title()}.")
    return assessment(judgement).after(word)


def assessment(judgement: Judgement) -> Speech:
    """The comment, without its verdict."""
    if judgement.verdict.is_error:
        return criticism(judgement)
    if judgement.verdict is Verdict.PLAYABLE:
        return _second_best(judgement)
    if judgement.is_hint:
        return merits(judgement.evaluation, judgement.card)
    speech = _speech(purpose(judgement.evaluation, judgement.card))
    return speech._replace(body=speech.body + _beside_the_hint(judgement))


def _beside_the_hint(judgement: Judgement) -> Sentence:
    best, cost = judgement.evaluation.hint, judgement.option.cost
    if cost < -DOUBTFUL:
        return say("Here it does even better than the {}.", best)
    return say("The {} does as well as the {}.", judgement.card, best)


def _second_best(judgement: Judgement) -> Speech:
    """For a playable card: the hint, and what that is for."""
    evaluation, best, cost = judgement.evaluation, judgement.evaluation.hint, judgement.option.cost
    why = merits(evaluation, best)
    if judgement.option.sure and judgement.option.loss > NEGLIGIBLE:
        safe = "The goal is" if evaluation.view.terms.goal else "The game is"
        lead_in = say("{} safe with it, but the {} may take more tricks.", safe, best)
    elif evaluation.book_card in judgement.option.equals:
        lead_in = say("That is the usual card, but here the {} is better.", best)
    elif cost <= NEGLIGIBLE:
        lead_in = say(
            "It costs little or nothing here, but the {} is the {}.",
            best,
            "better habit" if evaluation.by_the_book else "hint",
        )
    else:
        lead_in = say("The {} is {}better.", best, "a little " if cost < DOUBTFUL else "")
    return Speech(lead_in, why.tip if why.tip not in REMEMBERING else None, why.body)


def objection(judgement: Judgement) -> Speech:
    """What is against a card, for a learner who is to try again: it does not name the better one."""
    evaluation, card, best = judgement.evaluation, judgement.card, judgement.evaluation.hint
    if not judgement.verdict.is_error:
        if tip := broken_tip(judgement):
            return Speech(
                BLANK, tip, say("The {} costs little here, but it goes against that.", card) + _pointer(card, best)
            )
        return Speech(
            BLANK, None, say("The {} is a sound card, but it is not the play that this question teaches.", card)
        )
    secret = set(evaluation.option(best).equals)
    found = [each for each in faults(contrast(evaluation, best, card)) if not secret.intersection(each.cards)]
    return Speech(BLANK, broken_tip(judgement), found[0].text if found else _pointer(card, best))


def _pointer(card: Card, best: Card) -> Sentence:
    if card.suit is not best.suit:
        return say("Look at your other suits.")
    return say("You have a {} {:one} than the {}.", "lower" if best < card else "higher", card.suit, card)
