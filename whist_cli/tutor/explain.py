"""The deeper answers: why, what is known, what is likely, and what each card is worth."""

from collections.abc import Iterator
from itertools import islice

from whist_cli.engine.evaluation import NEGLIGIBLE, Evaluation, Option
from whist_cli.rules.cards import JACK, Card, Suit
from whist_cli.rules.view import View
from whist_cli.tutor import facts, wording
from whist_cli.tutor.aims.aim import which_card
from whist_cli.tutor.case import Case
from whist_cli.tutor.claims import Holds, Lacks, Trial, not_yet_said
from whist_cli.tutor.measures import LIKELY, odds
from whist_cli.tutor.reasons import contrast, main_reason, reasons, rivals
from whist_cli.tutor.verdict import Verdict, judge
from whist_cli.words.blocks import Block, Columns
from whist_cli.words.sentence import BLANK, Sentence, joined, say

_ROWS_SHOWN = 4
_MOST_INFERENCES = 2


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
    parts = [say("{}{}.", count, named)] if view.record.has_trumps else []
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


def likely(evaluation: Evaluation) -> Sentence:
    """What the others' play suggests, beyond what it proves. The suit led comes first."""
    view, trial = evaluation.view, Trial.of(evaluation, evaluation.hint)
    claims: list[tuple[bool, Holds | Lacks]] = []
    for suit in _suits_in_question(view) if not evaluation.exact else ():
        for seat in (seat for seat in view.others if view.may_hold(seat, suit)):
            claims.append((suit is view.trick.led, Holds(seat, view.out(suit)[:1])))
            if len(view.out(suit)) > 2:
                claims.append((suit is view.trick.led, Lacks((seat,), suit)))
    ranked = sorted(
        ((led, claim.chance(trial), claim) for led, claim in claims if not claim.proved(trial)),
        key=lambda each: each[:2],
        reverse=True,
    )
    told = (trial.tell("{} ({}).", claim, odds(chance), least=LIKELY) for _, chance, claim in ranked)
    return joined(islice(filter(None, told), _MOST_INFERENCES))


def rival(evaluation: Evaluation) -> Card | None:
    """The card most worth comparing with the hint."""
    return next(iter(rivals(evaluation, evaluation.hint)), None)


def _against(evaluation: Evaluation, other: Card, said: Sentence) -> Sentence:
    """Why not this card, given what has been said for the hint."""
    if evaluation.option(other).cost <= NEGLIGIBLE:
        return say("The {} does {} well.", other, "just as" if evaluation.exact else "about as")
    found = reasons(contrast(evaluation, evaluation.hint, other))
    fault = not_yet_said(found[0].fault, said) if found else BLANK
    return fault + wording.worth(evaluation, other) or say("The {} does a little less well.", other)


def why(evaluation: Evaluation, card: Card) -> Iterator[Sentence]:
    """What a card is for, or what is wrong with it, beside the one that it is best compared with."""
    judgement = judge(evaluation, card)
    if judgement.is_hint:
        merits = wording.merits(evaluation, card).sentence()
        yield merits
        if other := rival(evaluation):
            yield _against(evaluation, other, merits)
    elif judgement.verdict is Verdict.PLAYABLE and judgement.option.cost > NEGLIGIBLE:
        yield wording.criticism(judgement).sentence()
    else:
        yield wording.assessment(judgement).sentence()


def compared(evaluation: Evaluation, one: Card, other: Card) -> Iterator[Sentence]:
    """Why this card and not that one."""
    view = evaluation.view
    better, worse = sorted((one, other), key=lambda card: (evaluation.option(card).cost, card != evaluation.hint))
    if worse in view.equals(better):
        yield say("The {} are equal: no card between them is out, so either wins the same tricks.", (one, other))
        if evaluation.hint in (one, other):
            yield _custom(Case(view, evaluation.hint))
        return
    gap = evaluation.option(worse).cost - evaluation.option(better).cost
    if gap <= NEGLIGIBLE:
        yield say("The {} do about as well as each other.", (one, other))
    else:
        yield say("The {} is better than the {} here.", better, worse)
    reason = main_reason(evaluation, better, worse)
    if better == evaluation.hint:
        merits = wording.merits(evaluation, better).sentence()
        yield merits + (_against(evaluation, worse, merits) if gap > NEGLIGIBLE else BLANK)
    elif reason and gap > NEGLIGIBLE:
        yield reason.purpose + not_yet_said(reason.fault, reason.purpose) + say("The hint is the {}.", evaluation.hint)
    else:
        yield say("The hint is the {}.", evaluation.hint)


def _custom(case: Case) -> Sentence:
    if not case.leads:
        return say("In following, the custom is to play the lowest of equals, so partner can hope that you hold more.")
    return which_card(case) or say("The {} is the usual one to lead from them.", case.card)


def rating(evaluation: Evaluation, card: Card) -> Sentence:
    verdict, trick = judge(evaluation, card).verdict, evaluation.view.record.trick_number
    return say("The {} at trick {} is {}.", card, trick, "a mistake" if verdict is Verdict.MISTAKE else verdict.value)


def in_depth(
    evaluation: Evaluation, card: Card | None = None, every_card: bool = False, with_count: bool = True
) -> Iterator[Block]:
    """For one card, or else for the position and its hint. The reasons come first."""
    view = evaluation.view
    yield (rating(evaluation, card) if card else say("Why the {}:", evaluation.hint)).indented()
    yield from (line.indented(2) for line in why(evaluation, card or evaluation.hint))
    if card is None and with_count:
        yield say("Known: {}", known(view)).indented()
        if inferences := likely(evaluation):
            yield say("Likely, from the play: {}", inferences).indented()
    if len(view.choices) > 1:
        yield from _figures(evaluation, card, every_card)


def _figures(evaluation: Evaluation, card: Card | None, every_card: bool) -> Iterator[Block]:
    ranked = sorted(evaluation.options, key=lambda each: (-(each.chance or 0), each.cost, each.card != evaluation.hint))
    wanted = [evaluation.option(each) for each in (evaluation.hint, card or rival(evaluation) or evaluation.hint)]
    shown = list(dict.fromkeys(wanted + ranked))[: None if every_card else _ROWS_SHOWN]
    if evaluation.for_the_game:
        yield say("Your side's chance of the {}:", "goal" if evaluation.view.terms.goal else "game").indented()
    else:
        how = "with open cards and best play" if evaluation.exact else "averaged over trial deals"
        yield say("Your side's tricks in this hand, {}:", how).indented()
    yield Columns([_row(evaluation, option) for option in ranked if option in shown])
    if len(shown) < len(ranked):
        yield say("(`explain all` has every card.)").indented()


def _row(evaluation: Evaluation, option: Option) -> tuple[Sentence, str, Sentence]:
    judgement = judge(evaluation, option.card)
    figure = f"{option.tricks:.{0 if evaluation.exact else 2}f}" if option.chance is None else f"{option.chance:.0%}"
    notes = [say("{}", judgement.verdict.value)]
    if judgement.is_hint:
        notes.append(say("the hint"))
    elif judgement.broken:
        notes.append(say("against the tip: {}", judgement.broken[0].name))
    return say("{:row}", option.equals).indented(), figure, joined(notes, ", ")


def count(view: View, only: Suit | None = None) -> Iterator[Sentence]:
    """Trumps and high cards gone, and who has shown out."""
    for suit in sorted(Suit, key=lambda suit: suit is not view.trump) if only is None else [only]:
        gone = tuple(card for card in facts.played(view, suit) if suit is view.trump or card.rank >= JACK)
        held, out = view.holding(suit), view.out(suit)
        title = say("Trumps ({})", suit) if suit is view.trump else say("{}", suit)
        numbers = say("{} gone, {} in your hand, {} out.", 13 - len(held) - len(out), len(held), len(out))
        which = say("{}: {:row}.", "Gone" if suit is view.trump else "High cards gone", gone) if gone else BLANK
        best = max(held + out, default=None)
        left = say("Best left: the {}.", best) if best in out else say("Best left: your {}.", best) if best else BLANK
        yield say("{}: {}", title, numbers) + which + left
    if only is None:
        yield shown_out(view) or say("Nobody else has shown out of a suit.")
    elif void := [seat for seat in view.others if view.shown_out(seat, only)]:
        yield joined(say("{}.", facts.showed_out(view, seat, only)) for seat in void)
