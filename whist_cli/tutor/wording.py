"""Hints and comments in words."""

from whist_cli.engine.evaluation import NEGLIGIBLE, Evaluation, Option
from whist_cli.rules.cards import Card
from whist_cli.tutor.findings import finding_on, findings, follows
from whist_cli.tutor.mechanism import mechanisms
from whist_cli.tutor.tips import DOCUMENTED, REMEMBERING, Finding, Status, Tip
from whist_cli.tutor.verdict import Judgement, Verdict, judge
from whist_cli.words.sentence import BLANK, Sentence, joined, say

Said = set[str]  # the lectures and asides already given; wording one adds it


def once(words: str, said: Said) -> bool:
    fresh = words not in said
    said.add(words)
    return fresh


def stated(finding: Finding, said: Said) -> Sentence:
    """The tip, why it holds if that has not been said yet, and how it applies here."""
    tip = finding.tip
    if finding.status is Status.EXCEPTION:
        return finding.fact if finding.aside or not tip.departure else say("{}", tip.departure) + finding.fact
    if finding.limit:
        return say("{}.", finding.limit) + finding.fact
    return say("{}.", tip.maxim) + (say("{}", tip.why) if once(tip.why, said) else BLANK) + finding.fact


def _what_has_fallen(judgement: Judgement, told: list[Finding], said: Said) -> Sentence:
    """The facts behind any tip on remembering that bears on the card and has not been told."""
    bearing = [finding for finding in judgement.findings if finding.tip in REMEMBERING]
    if judgement.card.suit is judgement.evaluation.view.trump:
        bearing = [each for each in bearing if not each.aside] or bearing  # both would name the same fallen trumps
    untold = (finding for finding in bearing if finding not in told)
    return joined(finding.fact for finding in untold if not finding.aside or once(finding.fact.words, said))


def advantage(evaluation: Evaluation, better: Card, worse: Card) -> Sentence:
    """By how much one card beats another."""
    good, bad = evaluation.option(better).tricks, evaluation.option(worse).tricks
    if evaluation.exact:
        template = "With all hands open and best play, the {} brings your side {:trick}, and the {} only {}."
        return say(template, better, round(good), worse, round(bad))
    return say("The {} averages {:.1f} tricks more than the {}.", better, good - bad, worse)


def _because(evaluation: Evaluation, better: Card, worse: Card) -> Sentence:
    return advantage(evaluation, better, worse) + joined(mechanisms(evaluation, better, worse)[:1])


def _merits(judgement: Judgement, said: Said) -> Sentence:
    """The tip that a card is chiefly about, and one more fact if that leaves the card unnamed."""
    told = list(judgement.findings[:1])
    if not told[0].fact.mentions(judgement.card):
        naming = [each for each in judgement.findings if each.fact.mentions(judgement.card)]
        # An exception says why the usual card is wrong, which leaves open why this one is right.
        telling = [each for each in judgement.having(Status.FOLLOWED) if not each.aside]
        told += (telling + naming if told[0].status is Status.EXCEPTION else naming)[:1]
    chief = told[0]._replace(aside=True) if judgement.verdict is Verdict.PLAYABLE else told[0]
    return stated(chief, said) + joined(each.fact for each in told[1:]) + _what_has_fallen(judgement, told, said)


def _usual_card(evaluation: Evaluation, tip: Tip) -> Option | None:
    """What a player who kept to the tip would choose, or failing that the book card."""
    others = [option for option in evaluation.options if option.card != evaluation.hint]
    keeping = [option for option in others if follows(tip, evaluation.view, option.card)]
    usual = min(keeping, key=lambda option: option.loss, default=None)
    if not evaluation.by_the_book and (usual is None or usual.loss <= NEGLIGIBLE):
        return evaluation.option(evaluation.book_card)
    return usual


def _departure(judgement: Judgement, said: Said) -> Sentence:
    """For a hint that goes against a tip: which tip, and what makes up for it."""
    evaluation, card = judgement.evaluation, judgement.card
    tip = min(judgement.overruled, key=lambda tip: tip not in DOCUMENTED)
    usual = _usual_card(evaluation, tip)
    told = [each for each in judgement.findings if not each.aside and each.tip not in judgement.overruled][:1]
    fallen = _what_has_fallen(judgement, told, said)
    if usual and usual.loss > NEGLIGIBLE:
        merits, why = joined(each.fact for each in told) + fallen, _because(evaluation, card, usual.card)
        if tip.departure:
            return say("{}", tip.departure) + merits + why
        return merits + say("Even so, the {} is best.", card) + why
    merits = joined(stated(each, said) for each in told) + fallen
    if usual and tip in DOCUMENTED:
        return merits + say("The {} would follow the tip ({}), but does no better.", usual.card, tip.name)
    return merits if told else merits + say("No other card does clearly better than the {}.", card)


def reason(evaluation: Evaluation, said: Said, card: Card | None = None) -> Sentence:
    """Why the hinted card, or this one that is equal to it, is right."""
    view, card = evaluation.view, card or evaluation.hint
    if len(view.legal) == 1:
        return say(
            "The {} is your {}.", card, say("last card") if len(view.hand) == 1 else say("only {:one}", card.suit)
        )
    judgement = judge(evaluation, card)
    if len(view.choices) == 1:
        return say("Your {} are equal, so it makes no difference.", view.legal) + _what_has_fallen(judgement, [], said)
    if judgement.overruled:
        return _departure(judgement, said)
    return _merits(judgement, said) + (
        BLANK if evaluation.by_the_book else _because(evaluation, card, evaluation.book_card)
    )


def hint(evaluation: Evaluation, said: Said) -> Sentence:
    return say("Play the {}.", evaluation.hint) + reason(evaluation, said)


def comment(judgement: Judgement, said: Said) -> Sentence:
    evaluation, card, verdict = judgement.evaluation, judgement.card, judgement.verdict
    word = say("{:bad}" if verdict.is_error else "{:good}" if verdict is Verdict.GOOD else "{}", f"{verdict.title()}.")
    if judgement.is_hint:
        return word + reason(evaluation, said, card)
    faults = judgement.having(Status.BROKEN)[:1]
    if faults and not (verdict.is_error and _hint_departs_too(judgement, faults[0])):
        text = stated(faults[0], said) + _what_has_fallen(judgement, faults, said)
    elif verdict.is_error:
        text = _what_is_better(judgement) + _what_has_fallen(judgement, [], said)
    else:
        text = _merits(judgement, said)
    return word + text + (_because(evaluation, evaluation.hint, card) if verdict.is_error else _small_cost(judgement))


def objection(judgement: Judgement, said: Said) -> Sentence:
    """What is against a card, for a learner who is to try again: it does not name the better one."""
    evaluation, card = judgement.evaluation, judgement.card
    faults = [each for each in judgement.having(Status.BROKEN) if not _hint_departs_too(judgement, each)]
    text = BLANK
    if faults:
        spoils = any(faults[0].fact.mentions(each) for each in evaluation.option(evaluation.hint).equals)
        text = stated(faults[0]._replace(fact=_pointer(card, evaluation.hint)) if spoils else faults[0], said)
    if judgement.verdict.is_error:
        return text + say("The {} averages {:.1f} tricks less than your best card.", card, judgement.option.loss)
    better = "there is a sounder card" if faults else "the question is after another card"
    return text + say("The {} costs little or nothing, but {}.", card, better)


def _pointer(card: Card, best: Card) -> Sentence:
    if card.suit is not best.suit:
        return say("Look at your other suits.")
    return say("You have a {} {:one} than the {}.", "lower" if best < card else "higher", card.suit, card)


def _hint_departs_too(judgement: Judgement, fault: Finding) -> bool:
    """Preaching the tip would then point away from the better card."""
    evaluation = judgement.evaluation
    hinted = finding_on(fault.tip, evaluation.view, evaluation.hint)
    departs = hinted is not None and hinted.status is not Status.FOLLOWED and bool(fault.tip.departure)
    return departs and not fault.fact.mentions(evaluation.hint)


def _small_cost(judgement: Judgement) -> Sentence:
    evaluation, option, best = judgement.evaluation, judgement.option, judgement.evaluation.hint
    if judgement.verdict is Verdict.GOOD:
        return say("It does as well as the {}.", best)
    if option.loss <= NEGLIGIBLE:
        if judgement.having(Status.BROKEN):
            return say("Here it costs nothing measurable; the hint is the {}.", best)
        return say("The {} may be slightly better.", best)
    if evaluation.book_card in option.equals:
        return say("It is the usual play, but there is a better one here.") + _because(evaluation, best, judgement.card)
    return say("The {} is slightly better, by {:.1f} of a trick.", best, option.loss)


def _what_is_better(judgement: Judgement) -> Sentence:
    """For an error that no tip accounts for: what the hinted card has going for it."""
    evaluation = judgement.evaluation
    kept = {finding.tip for finding in judgement.findings if not finding.aside}
    best = findings(evaluation.view, evaluation.hint)
    for finding in best:
        if finding.tip in kept and finding.status is not Status.FOLLOWED and finding.tip.departure:
            return say("{}", finding.tip.departure) + (finding.fact if finding.status is Status.EXCEPTION else BLANK)
    for finding in best:
        if finding.tip not in kept and finding.status is Status.FOLLOWED and not finding.aside:
            return say("{}.", finding.tip.maxim) + finding.fact
    return say("No tip settles this, but there is a better card than the {}.", judgement.card)
