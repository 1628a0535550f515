"""The deeper answers: what is known, what is likely, what each card is worth, and why."""

from collections.abc import Iterator
from typing import NamedTuple

from whist_cli.engine.evaluation import Evaluation
from whist_cli.rules.cards import JACK, Card, Cards, Suit
from whist_cli.rules.sentence import BLANK, Sentence, joined, say
from whist_cli.rules.view import View
from whist_cli.tutor import facts
from whist_cli.tutor.mechanism import mechanisms, odds
from whist_cli.tutor.tips import Status
from whist_cli.tutor.verdict import NEGLIGIBLE, Verdict, judge
from whist_cli.tutor.wording import Said, advantage, once, reason

LIKELY = 0.65
_MOST_INFERENCES = 3


class Choice(NamedTuple):
    equals: Cards
    tricks: float
    verdict: Verdict
    note: Sentence


def shown_out(view: View) -> Sentence:
    voids = view.record.voids
    return joined(
        say("{} showed out of {}.", seat, [say("{} at trick {}", suit, voids[seat, suit]) for suit in suits])
        for seat in view.others
        if (suits := [suit for suit in Suit if (seat, suit) in voids])
    )


def known(view: View) -> Sentence:
    """What the cards prove."""
    trumps, turn_up = view.out(view.trump), view.record.turn_up
    count = say("{0:trump} {0:is|are} still out", len(trumps)) if trumps else say("No more trumps are out")
    named = say(" (the {})", trumps) if 0 < len(trumps) <= 3 else BLANK
    parts = [say("{}{}.", count, named)]
    if turn_up in trumps:
        parts.append(say("{} holds the {}, the turn-up.", view.record.dealer, turn_up))
    tops = [held[0] for suit in Suit if (held := view.holding(suit))]
    if masters := tuple(card for card in tops if facts.is_master(view, card)):
        parts.append(say("Your {0} {0:is the master|are masters}.", masters))
    bests = [out[0] for suit in Suit if (out := view.out(suit))]
    if against := tuple(card for card in bests if card == facts.master_of(view, card.suit)):
        parts.append(say("The {0:master|masters} still out {0:is|are} the {0}.", against))
    return joined(parts) + shown_out(view)


def likely(evaluation: Evaluation) -> Sentence:
    """What the others' play suggests, beyond what it proves."""
    view, evidence = evaluation.view, evaluation.evidence
    if evidence is None:
        return BLANK
    found: list[tuple[float, Sentence]] = []
    for suit in Suit:
        out = view.out(suit)
        bearing = 1 if suit is view.trick.led else 0.5 if view.holding(suit) else 0
        for seat in view.others:
            if not view.may_hold(seat, suit):
                continue
            if len(view.owners(out[0])) > 1 and (chance := evidence.chance_holds(seat, out[:1])) >= LIKELY:
                found.append((bearing + chance, say("{} probably holds the {} ({}).", seat, out[0], odds(chance))))
            if len(out) > 2 and (chance := 1 - evidence.chance_holds(seat, out)) >= LIKELY:
                found.append((bearing + chance, say("{} is probably out of {} ({}).", seat, suit, odds(chance))))
    return joined(sentence for _, sentence in sorted(found, key=lambda each: -each[0])[:_MOST_INFERENCES])


def choices(evaluation: Evaluation) -> list[Choice]:
    """Each distinct card, the hint first and then the best."""
    rows = []
    for option in sorted(evaluation.options, key=lambda option: (option.card != evaluation.hint, option.loss)):
        judgement = judge(evaluation, option.card)
        faults = [finding.tip.name for finding in judgement.having(Status.BROKEN)]
        note = say("the hint") if judgement.is_hint else say("against the tip: {}", faults[0]) if faults else BLANK
        rows.append(Choice(option.equals, option.tricks, judgement.verdict, note))
    return rows


def _compared(evaluation: Evaluation, other: Card) -> Sentence:
    best, option = evaluation.hint, evaluation.option(other)
    if evaluation.exact and not option.loss:
        return say("With all hands open and best play, the {} and the {} make the same tricks.", best, other)
    if -option.loss > max(2 * NEGLIGIBLE, 2 * option.error):
        template = (
            "The {} averages {:.1f} tricks more than the {}, but it is a subtle play, and the hint keeps to the rule."
        )
        return say(template, other, -option.loss, best)
    if option.loss <= max(NEGLIGIBLE, 2 * option.error):
        tie = "; the hint keeps to the usual play" if option.loss < 0 and evaluation.by_the_book else ""
        return say("Between the {} and the {} it is too close to call{}.", best, other, tie)
    why = joined(mechanisms(evaluation, best, other)[:2])
    unclear = BLANK if evaluation.exact else say("No single reason stands out in the trial deals.")
    return advantage(evaluation, best, other) + (why or unclear)


def rival(evaluation: Evaluation) -> Card | None:
    """The card most worth comparing with the hint: the usual play, or else the best that clearly loses."""
    if not evaluation.by_the_book:
        return evaluation.book
    others = sorted((each for each in evaluation.options if each.card != evaluation.hint), key=lambda each: each.loss)
    clear = [each for each in others if each.loss > max(2 * NEGLIGIBLE, 2 * each.error)]
    return (clear or others)[0].card if others else None


def why(evaluation: Evaluation, said: Said, card: Card | None = None) -> Iterator[Sentence]:
    """How the tips see a card, the hint by default, and how it compares."""
    judgement = judge(evaluation, card or evaluation.hint)
    card = judgement.card
    if judgement.verdict is Verdict.FORCED:
        yield reason(evaluation, set())
        return
    for place, finding in enumerate(judgement.findings):
        tip, status = finding.tip, finding.status
        if tip in judgement.overruled:
            yield say("{}: an exception here.", tip.maxim)
        elif status is Status.EXCEPTION:
            yield say("{}: an exception here.", tip.maxim) + finding.fact
        else:
            wanted = (status is Status.BROKEN or place == 0) and not finding.limit
            lecture = say("{}", tip.why) if wanted and once(tip.why, said) else BLANK
            yield say("{}: {}.", finding.limit or tip.maxim, status.value) + finding.fact + lecture
    other = rival(evaluation) if judgement.is_hint else card
    yield (
        _compared(evaluation, other)
        if other
        else say("Your {} are equal, so it makes no difference.", evaluation.view.legal)
    )


def count(view: View) -> Iterator[Sentence]:
    """Trumps and high cards gone, and who has shown out."""
    for suit in sorted(Suit, key=lambda suit: suit is not view.trump):
        gone = tuple(card for card in facts.played(view, suit) if suit is view.trump or card.rank >= JACK)
        held, out = view.holding(suit), view.out(suit)
        title = say("Trumps ({})", suit) if suit is view.trump else say("{}", suit)
        numbers = say("{} gone, {} in your hand, {} out.", 13 - len(held) - len(out), len(held), len(out))
        which = say("{}: {:row}.", "Gone" if suit is view.trump else "High cards gone", gone) if gone else BLANK
        best = max(held + out, default=None)
        left = say("Best left: the {}.", best) if best in out else say("Best left: your {}.", best) if best else BLANK
        yield say("{}: {}", title, numbers) + which + left
    yield shown_out(view) or say("Nobody else has shown out of a suit.")
