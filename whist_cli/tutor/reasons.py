"""Why one card beats another: the largest difference between their play-outs, by the name of its play."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from whist_cli.engine.evaluation import DOUBTFUL, NEGLIGIBLE, Evaluation, Option
from whist_cli.engine.tricks import NOW, Tricks
from whist_cli.rules.cards import Card, Suit
from whist_cli.rules.seats import LEAD
from whist_cli.tutor.aims.choice import aim_of
from whist_cli.tutor.case import Case
from whist_cli.tutor.claims import More, Takes, Trial, not_yet_said
from whist_cli.tutor.measures import AGREED, AS_LARGE, BORNE_OUT, EVEN, REAL, RIVAL_COST
from whist_cli.tutor.plays.play import Contrast, Play
from whist_cli.tutor.plays.registry import FORMS, PLAYS
from whist_cli.words.sentence import BLANK, Sentence

# What a lead may be for that no aim would say: the score, a signal, or a play over several tricks.
_BEYOND_AIMS = tuple(
    form for form in FORMS if form.in_endings or form.id in ("win-the-game", "save-the-game", "signal")
)


class Reason(NamedTuple):
    play: Play | None  # None where no named play fits
    size: float  # in tricks
    purpose: Sentence  # of the better card
    fault: Sentence  # of the worse

    def is_way_of(self, play: Play) -> bool:
        return self.play is not None and self.play.id in (play.id, *play.through)


def contrast(evaluation: Evaluation, good: Card, bad: Card) -> Contrast:
    return Contrast(Trial.of(evaluation, good), Trial.of(evaluation, bad))


def _candidates(both: Contrast, forms: Sequence[Play] = FORMS) -> Iterator[Reason]:
    """Each play that tells the two cards apart, and whose main claim holds."""
    for play in forms:
        if play.separates(*both) and (purpose := play.purpose(both)):
            size = play.size(both)
            yield Reason(
                play, min(size, both.total) if play.needs_proof and size < AGREED else size, purpose, play.fault(both)
            )


def reasons(both: Contrast) -> list[Reason]:
    """Those that the play-outs bear out, the most telling first. Any that the score or a signal gives leads them."""
    found = list(_candidates(both))
    agreed = sorted((each for each in found if each.size >= AGREED), key=lambda each: -each.size)[:1]
    exact = _where_gained(both)
    named = [each for each in found if max(BORNE_OUT, REAL * exact.size) <= each.size < AGREED]
    # A gain that is partly lost again elsewhere counts for no more than is kept.
    largest = min(max((each.size for each in named), default=0), max(both.total, exact.size))
    return agreed + ([each for each in named if each.size >= AS_LARGE * largest] or ([exact] if exact.purpose else []))


def main_reason(evaluation: Evaluation, good: Card, bad: Card) -> Reason | None:
    return next(iter(reasons(contrast(evaluation, good, bad))), None)


def reason_by_aim(evaluation: Evaluation, bad: Card) -> Reason | None:
    """For a lead: the hint's own aim, if that gains over the other card."""
    aim = aim_of(evaluation, evaluation.hint) if evaluation.view.place == LEAD else None
    forms = [form for form in FORMS if aim and form.id == aim.play]
    found = _candidates(contrast(evaluation, evaluation.hint, bad), forms)
    return next((each for each in found if each.size >= BORNE_OUT), None)


def _where_gained(both: Contrast) -> Reason:
    """A side's tricks are those that each partner wins in each suit or by ruffs, so one of those parts gains most."""
    good, bad = both
    suit = max(Suit, key=both.gain_in)
    parts = [Tricks(seats, led=suit, ruffed=False) for seats in (good.me, good.partner)]
    if suit is good.view.trump:
        parts += [Tricks(seats, led=led, ruffed=True) for seats in (good.me, good.partner) for led in Suit]
    part = max(parts, key=both.gain)
    gain = good.tell("With the {} rather than the {}, {}.", good.card, bad.card, More(part, bad.card))
    taker = max((good.me, good.partner, good.them), key=lambda seats: both.gain(Tricks(seats, NOW)))
    if gain and both.gain(Tricks(taker, NOW)) >= EVEN:
        template = (
            "{}. After that, {}." if taker == good.me else "After the {2}, {0} and lead to the next. From there, {1}."
        )
        gain = good.tell(template, Takes(taker), More(part, bad.card), good.card)
    hurt = (both.harm_to((card,)) for card in good.view.holding(suit) if card not in (good.card, bad.card))
    return Reason(None, both.gain_in(suit), gain, next(filter(None, hurt), BLANK) if part.by == good.me else BLANK)


def is_natural(case: Case) -> bool:
    """Whether a player who missed the point might choose this card. Nobody is tempted to throw a high card away."""
    wasted = not case.leads and not case.beats
    return case.is_low or case.is_cheapest_winner or (case.is_top and not wasted)


def _is_other_way(chosen: Case, other: Case) -> bool:
    """Whether the other card takes the opposite view of the choice: another suit, high for low, or a ruff or not."""
    if chosen.leads:
        return other.suit is not chosen.suit
    if chosen.follows:
        return other.is_low if chosen.is_top else other.is_top
    if chosen.discards and not chosen.winners:
        return other.suit is not chosen.suit
    if chosen.is_trump and (chosen.is_cheapest_winner or not chosen.beats):
        return other.discards
    return other.is_cheapest_winner


def rivals(evaluation: Evaluation, card: Card) -> list[Card]:
    """The other cards, with the one that a learner would most likely play instead first."""
    own, chosen = evaluation.option(card), Case(evaluation.view, card)

    def tempting(option: Option) -> tuple[float, ...]:
        case, more = Case(evaluation.view, option.card), option.cost - own.cost
        usual = option.card == evaluation.for_tricks != evaluation.hint, option.card == evaluation.book_card
        natural = is_natural(case) and (more > NEGLIGIBLE or not case.leads)
        return *usual, natural, _is_other_way(chosen, case), more > NEGLIGIBLE, -abs(more - RIVAL_COST)

    return [option.card for option in sorted(evaluation.options, key=tempting, reverse=True) if option is not own]


def purpose(evaluation: Evaluation, card: Card) -> Reason | None:
    """What a card is for in itself. For a lead, its aim; otherwise the play that gains most over its rival."""
    if evaluation.view.place == LEAD:
        aim = aim_of(evaluation, card)
        return Reason(PLAYS[aim.play], 0, aim.words, BLANK) if aim else None
    found = _candidates(contrast(evaluation, card, rivals(evaluation, card)[0]))
    own = [each for each in found if each.play and not each.play.avoids and each.size < AGREED]
    largest = max((each.size for each in own), default=0)
    if largest >= BORNE_OUT:
        return next(each for each in own if each.size >= AS_LARGE * largest)
    return next((each for each in own if each.play and not each.play.needs_proof), None)


def explanation(evaluation: Evaluation, card: Card) -> list[Reason]:
    """For a sound card, the one or two reasons that matter."""
    rival, *_ = rivals(evaluation, card)
    both, own = contrast(evaluation, card, rival), purpose(evaluation, card)
    gap = evaluation.option(rival).cost - evaluation.option(card).cost
    if both.good.leads and not evaluation.exact:
        special = any(each.size >= BORNE_OUT for each in _candidates(both, _BEYOND_AIMS))
        if not special:
            return [own] if own else []
    first = next(iter(reasons(both)), None)
    if first and first.size >= AGREED:
        enough = first.play is PLAYS["signal"] or evaluation.option(card).sure
        return list(filter(None, [first, None if enough else own]))
    if first and first.play and not first.play.avoids and gap > NEGLIGIBLE:
        return [first]
    if own is None:
        telling = first and gap > NEGLIGIBLE and (first.play or gap >= DOUBTFUL)
        return [first] if first and telling else []
    worth_adding = gap >= DOUBTFUL or not evaluation.by_the_book
    return [own, first] if first and first.play and worth_adding and not_yet_said(first.purpose, own.purpose) else [own]
