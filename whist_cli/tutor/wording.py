"""Hints and comments in words."""

from collections.abc import Sequence
from typing import NamedTuple

from whist_cli.engine.evaluation import DOUBTFUL, NEGLIGIBLE, Evaluation
from whist_cli.rules.cards import Card
from whist_cli.rules.seats import LEAD
from whist_cli.rules.stakes import stakes
from whist_cli.rules.view import View
from whist_cli.tutor import facts
from whist_cli.tutor.aims.aim import against_leading
from whist_cli.tutor.aims.choice import aim_of
from whist_cli.tutor.case import Case
from whist_cli.tutor.claims import Trial, not_yet_said
from whist_cli.tutor.measures import AGREED, WORDY, about
from whist_cli.tutor.plain_reasons import plain_reason
from whist_cli.tutor.plays.play import Play, Tip
from whist_cli.tutor.plays.registry import DOCUMENTED, PLAYS, TIPS
from whist_cli.tutor.reasons import Reason, contrast, explanation, main_reason, purpose, reasons
from whist_cli.tutor.verdict import Judgement, Verdict, judge, throws_high
from whist_cli.words.sentence import BLANK, Sentence, joined, say

_COLOURS = {
    Verdict.GOOD: "{:good}",
    Verdict.PLAYABLE: "{:fair}",
    Verdict.DOUBTFUL: "{:poor}",
    Verdict.MISTAKE: "{:bad}",
}


class Speech(NamedTuple):
    """The tip is kept apart, so that the commentary can leave out one that has become a slogan."""

    opening: Sentence = BLANK
    tip: Tip | None = None
    body: Sentence = BLANK
    play: Play | None = None  # that of its main reason

    def sentence(self, with_tip: bool = True) -> Sentence:
        maxim = say("{}.", self.tip.summary) if self.tip and with_tip else BLANK
        return self.opening + maxim + self.body

    def after(self, opening: Sentence) -> "Speech":
        return self._replace(opening=opening + self.opening)


def _tip_behind(given: Sequence[Reason], tips: Sequence[Tip]) -> Tip | None:
    """The first of these that a reason is a way of keeping. One on habit says more than one on remembering."""
    ordered = sorted((tip for tip in DOCUMENTED if tip in tips), key=lambda tip: not tip.habit)
    return next(
        (tip for tip in ordered if any(each.is_way_of(tip) and tip.is_behind(each.purpose) for each in given)), None
    )


def worth(evaluation: Evaluation, card: Card) -> Sentence:
    """What a card costs, to follow the reason."""
    best, option = evaluation.option(evaluation.hint), evaluation.option(card)
    if evaluation.exact:
        template = "With best play, the {} brings your side {:trick}, and the {} only {}."
        return say(template, best.card, round(best.tricks), card, round(option.tricks))
    return say("On average the {} costs {}.", card, about(option.loss)) if option.loss >= DOUBTFUL else BLANK


def _no_choice(view: View) -> Sentence:
    card = view.legal[0]
    if len(view.legal) > 1:
        return say("Your {} are equal, so it makes no difference.", view.legal)
    return say("The {} is your {}.", card, say("last card") if len(view.hand) == 1 else say("only {:one}", card.suit))


def merits(evaluation: Evaluation, card: Card) -> Speech:
    """What a sound card is for."""
    view = evaluation.view
    if len(view.choices) == 1:
        return Speech(body=_no_choice(view))
    given, case, usual = explanation(evaluation, card), Case(view, card), Case(view, evaluation.book_card)
    if not given or (case.discards and given[0].play is None):
        departure = _departure(evaluation, case, usual)
        against_usual = main_reason(evaluation, card, usual.card) if departure and not case.leads else None
        named = against_usual and (against_usual.play or not case.discards)
        return Speech(
            departure,
            body=against_usual.purpose if against_usual and named else plain_reason(Trial.of(evaluation, card)),
        )
    if evaluation.by_the_book and sum(len(each.purpose.words.split()) for each in given) > WORDY:
        del given[1:]
    if given[0].size >= AGREED:
        return Speech(body=joined(reason.purpose for reason in given), play=given[0].play)
    departure = _departure(evaluation, case, usual)
    tip = None if departure else _tip_behind(given, [tip for tip in DOCUMENTED if tip.fits(case)])
    if tip and not tip.habit:  # its maxim is about the clue, so that comes first
        given.sort(key=lambda reason: not tip.is_behind(reason.purpose))
    return Speech(departure, tip, joined(reason.purpose for reason in given), given[0].play)


def _departure(evaluation: Evaluation, case: Case, usual: Case) -> Sentence:
    """That the hint is not the card that the course teaches. Leads are too often level for that to be news."""
    if evaluation.hint not in case.equals or usual.card in case.equals:
        return BLANK
    if case.leads:
        unreturned = evaluation.book_play == "partners-suit" and evaluation.option(usual.card).cost > NEGLIGIBLE
        if not unreturned or case.suit in facts.opened_by(case.view, case.view.seat.partner):
            return BLANK
        aim = aim_of(evaluation, case.card)
        why_not = not_yet_said(against_leading(case, usual.suit), aim.words) if aim else BLANK
        said_in_the_aim = aim and aim.waits_in is usual.suit
        return say(TIPS["partners-suit"].departure) + (BLANK if said_in_the_aim else why_not)
    if tip := next((tip for tip in DOCUMENTED if tip.departure and tip.separates(usual, case)), None):
        return say(tip.departure)
    return say("The usual card is the {}, but not here.", usual.card)


def hint(evaluation: Evaluation) -> Speech:
    verb = "Lead" if evaluation.view.place == LEAD else "Play"
    return merits(evaluation, evaluation.hint).after(say("{} the {:face}.", verb, evaluation.hint))


def nudge(evaluation: Evaluation, card: Card | None = None) -> Sentence:
    """What to think about, without the card: the hint, or another that is wanted."""
    if len(evaluation.view.choices) == 1:
        return say("There is nothing to decide here. Use the time to count what has gone.")
    play = next((each.play for each in explanation(evaluation, card or evaluation.hint) if each.play), None)
    return say(PLAYS[play.id].nudge if play else "Which cards have gone, and which of yours can still win a trick?")


def criticism(judgement: Judgement, hinted: bool = False) -> Speech:
    """What is wrong with a card, and what the better one is for, unless a hint has just said that."""
    evaluation, card, best = judgement.evaluation, judgement.card, _nearest_good(judgement)
    found = reasons(contrast(evaluation, best, card))
    better = say("The {:or} was better.", tuple(dict.fromkeys((best, evaluation.hint))))
    if not found:
        return Speech(body=better + (BLANK if hinted else merits(evaluation, best).body) + worth(evaluation, card))
    fault, why = _sides(evaluation, best, found[0])
    cost = worth(evaluation, card) if found[0].size < AGREED else BLANK
    body = fault + better + (BLANK if hinted else why) + cost
    return Speech(tip=_tip_behind(found[:1], judgement.broken), body=body, play=found[0].play)


def _nearest_good(judgement: Judgement) -> Card:
    """The hint; or, where the suit led was as good as the hint's, the right card of it."""
    evaluation = judgement.evaluation
    if evaluation.view.place != LEAD or evaluation.hint.suit is judgement.card.suit:
        return evaluation.hint
    same_suit = (option.card for option in evaluation.options if option.card.suit is judgement.card.suit)
    return next((card for card in same_suit if judge(evaluation, card).verdict is Verdict.GOOD), evaluation.hint)


def _sides(evaluation: Evaluation, better: Card, reason: Reason) -> tuple[Sentence, Sentence]:
    """What is against the worse card, and what is for the better."""
    if reason.play and not reason.play.avoids and reason.size < AGREED:
        return reason.fault, not_yet_said(reason.purpose, reason.fault)
    own = found.purpose if (found := purpose(evaluation, better)) else BLANK
    if reason.play is None:
        return reason.fault, own if own and evaluation.view.place == LEAD else own + reason.purpose
    if reason.play.avoids:
        against = reason.fault or reason.purpose
        spoken_of = set(against.values(Card)).intersection(evaluation.view.hand)
        news = (piece for piece in not_yet_said(own, against).split() if spoken_of.isdisjoint(piece.values(Card)))
        return against, joined(news)
    return BLANK, reason.purpose + (BLANK if evaluation.option(better).sure or reason.play.id == "signal" else own)


def for_and_against(evaluation: Evaluation, reason: Reason) -> Sentence:
    """For a moral."""
    fault, why = _sides(evaluation, evaluation.hint, reason)
    if reason.play and reason.play.avoids:
        return fault + why
    return why + fault if why else reason.purpose + not_yet_said(fault, reason.purpose)


def verdict_word(verdict: Verdict) -> Sentence:
    return in_verdicts_colour(verdict, f"{verdict.title()}.")


def in_verdicts_colour(verdict: Verdict, text: str) -> Sentence:
    return say(_COLOURS.get(verdict, "{}"), text)


def comment(judgement: Judgement) -> Speech:
    return assessment(judgement).after(verdict_word(judgement.verdict))


def by_name(judgement: Judgement, speech: Speech) -> Sentence:
    """A comment whose reason has been given in full before, and is now given shortly."""
    evaluation, word = judgement.evaluation, verdict_word(judgement.verdict)
    named = speech.tip if speech.tip and speech.tip.habit else speech.play and PLAYS[speech.play.id]
    if judgement.verdict is Verdict.GOOD:
        return word + (say("{}.", named.summary) if named and judgement.is_hint else BLANK)
    better = say("The {} was {}better", evaluation.hint, "" if judgement.option.cost >= DOUBTFUL else "a little ")
    if named and not named.avoids:
        return word + say("{}: {}.", better, say(named.summary.lower())) + worth(evaluation, judgement.card)
    why = next((each for each in speech.body.split() if "better" not in each.words), BLANK)
    return word + why + say("{}.", better) + worth(evaluation, judgement.card)


def assessment(judgement: Judgement) -> Speech:
    """The comment, without its verdict."""
    evaluation, card = judgement.evaluation, judgement.card
    if judgement.verdict.is_error:
        return criticism(judgement)
    if judgement.verdict is Verdict.PLAYABLE:
        return _second_best(judgement)
    if judgement.is_hint:
        return merits(evaluation, card)
    level = say("The {} does {} well as the {}.", card, "as" if evaluation.exact else "about as", evaluation.hint)
    own = purpose(evaluation, card)
    why = own.purpose if own and evaluation.hint not in own.purpose.values(Card) else BLANK
    return Speech(body=level + (why or (plain_reason(Trial.of(evaluation, card)) if judgement.excepted else BLANK)))


def _second_best(judgement: Judgement) -> Speech:
    """For a playable card: the hint, and what that is for."""
    evaluation, best, option = judgement.evaluation, judgement.evaluation.hint, judgement.option
    if option.sure and stakes(evaluation.view).winnable and option.loss >= DOUBTFUL:
        safe = "The goal is" if evaluation.view.terms.goal else "The game is"
        lead_in = say("{} safe with it, but the {} may take more tricks.", safe, best)
    elif evaluation.book_card in option.equals:
        lead_in = say("That is the usual card, but here the {} is better.", best)
    elif option.cost > NEGLIGIBLE:
        lead_in = say("The {} is {}better.", best, "a little " if option.cost < DOUBTFUL else "")
    elif throws_high(evaluation, judgement.card):
        return Speech(body=say("No harm this time, but the {} would have lost just as well.", best))
    elif judgement.broken:
        tip = judgement.broken[0]
        amiss = tip.amiss(Case(evaluation.view, judgement.card))
        return Speech(say("No harm this time, but the {} is the better habit.", best), tip, amiss)
    else:
        lead_in = say("It costs little or nothing, but the hint is the {}.", best)
    why = merits(evaluation, best)
    return Speech(lead_in, why.tip if why.tip and why.tip.habit else None, why.body, why.play)


def objection(judgement: Judgement) -> Speech:
    """What is against a card, for a learner who is to try again: it does not name the better one."""
    evaluation, card, best = judgement.evaluation, judgement.card, judgement.evaluation.hint
    if not judgement.verdict.is_error:
        if tip := next(iter(judgement.broken), None):
            return Speech(tip=tip, body=tip.amiss(Case(evaluation.view, card)) + say("It costs little here."))
        return Speech(body=say("The {} is a sound card, but it is not the play that this question teaches.", card))
    secret, found = set(evaluation.option(best).equals), reasons(contrast(evaluation, best, card))
    faults = (each.fault for each in found if each.fault and not secret.intersection(each.fault.values(Card)))
    return Speech(tip=_tip_behind(found, judgement.broken), body=next(faults, _pointer(card, best)))


def _pointer(card: Card, best: Card) -> Sentence:
    if card.suit is not best.suit:
        return say("Look at your other suits.")
    return say("You have a {} {:one} than the {}.", "lower" if best < card else "higher", card.suit, card)
