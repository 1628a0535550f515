"""The deeper answers: what is known, what is likely, what each card is worth, and why."""

from collections.abc import Iterator
from typing import NamedTuple

from whist_cli.engine.evaluation import NEGLIGIBLE, Evaluation
from whist_cli.rules.cards import JACK, Card, Cards, Suit
from whist_cli.rules.seats import Seat
from whist_cli.rules.view import View
from whist_cli.tutor import facts
from whist_cli.tutor.mechanism import mechanisms, odds
from whist_cli.tutor.tips import REMEMBERING, Status
from whist_cli.tutor.verdict import Verdict, judge
from whist_cli.tutor.wording import Said, advantage, reason, stated
from whist_cli.words.sentence import BLANK, Sentence, joined, say

LIKELY, VERY_LIKELY = 0.65, 0.95
_MOST_INFERENCES = 2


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
    bests = [out[0] for suit in _suits_in_question(view) if (out := view.out(suit))]
    if against := tuple(card for card in bests if card == facts.master_of(view, card.suit)):
        parts.append(say("The {0:master|masters} still out {0:is|are} the {0}.", against))
    return joined(parts) + shown_out(view)


def _suits_in_question(view: View) -> list[Suit]:
    return [suit for suit in Suit if view.holding(suit) or suit is view.trick.led]


def _probably(seat: Seat, what: Sentence, chance: float) -> Sentence:
    if chance >= VERY_LIKELY:
        return say("{} very probably {}.", seat, what)
    return say("{} probably {} ({}).", seat, what, odds(chance))


def likely(evaluation: Evaluation) -> Sentence:
    """What the others' play suggests, beyond what it proves. The suit led comes first."""
    view, evidence = evaluation.view, evaluation.evidence
    if evidence is None:
        return BLANK
    found: list[tuple[float, Sentence]] = []
    for suit in _suits_in_question(view):
        out, bearing = view.out(suit), 1 if suit is view.trick.led else 0
        for seat in (seat for seat in view.others if view.may_hold(seat, suit)):
            if len(view.owners(out[0])) > 1 and (chance := evidence.chance_holds(seat, out[:1])) >= LIKELY:
                found.append((bearing + chance, _probably(seat, say("holds the {}", out[0]), chance)))
            if len(out) > 2 and (chance := 1 - evidence.chance_holds(seat, out)) >= LIKELY:
                found.append((bearing + chance, _probably(seat, say("has no {}", suit), chance)))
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
    if -option.loss > 2 * NEGLIGIBLE:
        return advantage(evaluation, other, best) + say("But that is a subtle play, and the hint keeps to the rule.")
    if option.loss <= NEGLIGIBLE:
        close = say("In the trial deals, the {} and the {} are too close to call.", best, other)
        habit = evaluation.by_the_book and judge(evaluation, other).having(Status.BROKEN)
        return close + (
            say("The {} is the better habit.", best) if habit and not judge(evaluation, best).overruled else BLANK
        )
    why = joined(mechanisms(evaluation, best, other)[:2])
    unclear = BLANK if evaluation.exact else say("No single reason stands out in the trial deals.")
    return advantage(evaluation, best, other) + (why or unclear)


def rival(evaluation: Evaluation) -> Card | None:
    """The card most worth comparing with the hint: the usual play, or else the best that clearly loses."""
    if not evaluation.by_the_book:
        return evaluation.book_card
    others = sorted((each for each in evaluation.options if each.card != evaluation.hint), key=lambda each: each.loss)
    clear = [each for each in others if each.loss > 2 * NEGLIGIBLE]
    return (clear or others)[0].card if others else None


def why(evaluation: Evaluation, said: Said, card: Card | None = None) -> Iterator[Sentence]:
    """How the tips see a card, the hint by default, and how it compares."""
    judgement = judge(evaluation, card or evaluation.hint)
    card = judgement.card
    if judgement.verdict is Verdict.FORCED:
        yield reason(evaluation, set())
        return
    named = any(finding.fact.mentions(card) for finding in judgement.findings if not finding.aside)
    for finding in judgement.findings:
        if finding.tip in judgement.overruled:
            yield say("{}", finding.tip.departure) if finding.tip.departure else finding.fact
        elif not (finding.aside and named) or finding.tip in REMEMBERING:
            against = say("Against the tip:") if finding.status is Status.BROKEN else BLANK
            yield against + stated(finding, said)
    if other := rival(evaluation) if judgement.is_hint else card:
        yield _compared(evaluation, other)
    else:
        yield say("Your {} are equal, so it makes no difference.", evaluation.view.legal)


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
