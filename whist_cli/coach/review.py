"""Looking back over one seat's play in a hand, and telling skill from luck."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from whist_cli.coach.assess import assess
from whist_cli.coach.open_figures import REAL_GAP, open_figures, solved
from whist_cli.engine.evaluation import DOUBTFUL
from whist_cli.game.deal import Deal
from whist_cli.rules.cards import Card
from whist_cli.rules.record import Record
from whist_cli.rules.seats import LEAD, SECOND, Seat
from whist_cli.rules.view import View
from whist_cli.solver.search import solvable
from whist_cli.tutor import wording
from whist_cli.tutor.advisor import Advisor
from whist_cli.tutor.claims import Takes, Trial
from whist_cli.tutor.marks import Status
from whist_cli.tutor.measures import odds
from whist_cli.tutor.plays.play import Play, Tip
from whist_cli.tutor.plays.registry import DOCUMENTED, PLAYS
from whist_cli.tutor.verdict import Judgement, Verdict, judge
from whist_cli.words.sentence import BLANK, Sentence, say


class Decision(NamedTuple):
    trick: int
    view: View
    card: Card
    tips: Mapping[str, str]
    comment: Sentence
    verdict: Verdict
    hint: Card | None  # None where it depends on cards that a sheet leaves out
    loss: float
    hindsight: Sentence
    cost: float  # as the verdict went by it
    merit: float  # for a good card, what the usual one would have cost
    expected: tuple[float, float]  # the side's tricks in the hand, with the hint and with this card
    auto: bool = False
    play: Play | None = None  # for an error, the one that was missed

    @property
    def is_error(self) -> bool:
        return self.verdict.is_error


class Par(NamedTuple):
    tricks: float  # that a strong player takes in the seat
    won: int
    trumps: int | None  # that the side was dealt; unknown in an ending


class Review(NamedTuple):
    seat: Seat
    decisions: tuple[Decision, ...]
    gaps: Sentence = BLANK  # what could not be reviewed, and why
    par: Par | None = None
    record: Record | None = None  # as far as it is reviewed

    @property
    def own(self) -> list[Decision]:
        """Those that the player made, and not `auto`."""
        return [each for each in self.decisions if not each.auto]

    @property
    def best(self) -> Decision | None:
        return max((each for each in self.own if each.merit >= DOUBTFUL), key=lambda each: each.merit, default=None)

    @property
    def errors(self) -> list[Decision]:
        """The costliest first."""
        return sorted((each for each in self.own if each.is_error), key=lambda each: -each.cost)


def tips_kept(labels: Iterable[Mapping[str, str]]) -> dict[Tip, tuple[int, int]]:
    """For each documented tip, how often it was followed or rightly departed from, and how often it bore."""
    counts = Counter((tip, status != Status.BROKEN) for tips in labels for tip, status in tips.items())
    return {tip: (counts[tip.id, True], counts[tip.id, True] + counts[tip.id, False]) for tip in DOCUMENTED}


def review_deal(
    advisor: Advisor,
    deal: Deal,
    seat: Seat,
    open_hands: bool = False,
    start: int = 0,
    auto: frozenset[Card] = frozenset(),
    told: frozenset[Card] = frozenset(),
    against_book: bool = False,
) -> Review:
    """Every real choice that the seat made, after the first `start` cards."""
    decisions, turns = [], [turn for turn in deal.turns(seat) if turn >= start]
    for turn in turns:
        before, card = deal.rewound(turn), deal.record.cards[turn]
        if len(before.view().legal) > 1:
            judgement = judge(assess(advisor, before, open_hands), card)
            decision = as_decision(judgement, _hindsight(advisor, judgement, before, deal.record))
            decisions.append(decision._replace(auto=card in auto, merit=0 if card in told else decision.merit))
    has_par = turns and deal.record.over and not open_hands
    par = _par(advisor, deal, turns[0], against_book) if has_par else None
    return Review(seat, tuple(decisions), par=par, record=deal.record)


def as_decision(judgement: Judgement, hindsight: Sentence = BLANK) -> Decision:
    evaluation, view, comment = judgement.evaluation, judgement.evaluation.view, wording.comment(judgement)
    return Decision(
        trick=view.record.trick_number,
        view=view,
        card=judgement.card,
        tips=judgement.tips,
        comment=comment.sentence(),
        verdict=judgement.verdict,
        hint=evaluation.hint,
        loss=judgement.option.loss,
        hindsight=hindsight,
        cost=judgement.option.cost,
        merit=_merit(judgement),
        expected=(evaluation.option(evaluation.hint).tricks, judgement.option.tricks),
        play=(comment.tip or (comment.play and PLAYS[comment.play.id])) if judgement.verdict.is_error else None,
    )


def _merit(judgement: Judgement) -> float:
    """Only a choice that was hard earns any: one in which the usual card would have cost something."""
    evaluation = judgement.evaluation
    return evaluation.option(evaluation.book_card).cost if judgement.verdict is Verdict.GOOD else 0


def _par(advisor: Advisor, whole: Deal, first_turn: int, against_book: bool) -> Par:
    deal = whole.rewound(first_turn)
    record, team = deal.record, deal.record.to_play.team
    trumps = sum(card.suit is record.trump for seat in team.seats for card in deal.dealt(seat))
    tricks = advisor.par(deal.view(), deal.unplayed, against_book)
    return Par(tricks, whole.record.won.of(team), trumps if record.has_trumps and not record.earlier else None)


def _hindsight(advisor: Advisor, judgement: Judgement, before: Deal, whole: Record) -> Sentence:
    evaluation, card = judgement.evaluation, judgement.card
    view, hint = evaluation.view, evaluation.hint
    if evaluation.exact or len(view.choices) == 1:
        return BLANK
    if judgement.verdict.is_error:
        figures = open_figures(advisor, before)
        gain = figures.tricks[card] - figures.tricks[hint]
        basis = "with best play by all" if figures.exact else "at an estimate"
        about = say("{}{:trick}", "" if figures.exact else "about ", max(1, round(abs(gain))))
        if gain >= REAL_GAP:
            return say("wrong, but it worked. As the cards lay, {}, it gains {}.", basis, about)
        if gain > -REAL_GAP:
            same = "the same" if figures.exact else "much the same"
            return say("as the cards lay, {}, the {} makes {} tricks.", basis, hint, same)
        return say("as the cards lay, {}, it cost {}.", basis, about)
    if judgement.broken:
        return BLANK
    if solvable(view):  # earlier, a sound card so often loses to a play that needs open hands that it is no news
        real = solved(before)
        best = max(real, key=lambda each: (real[each], -each.rank))
        template = "sound, but unlucky. As the cards lay, with best play by all, the {} makes {:trick} more."
        return say(template, best, real[best] - real[card]) if real[best] > real[card] else BLANK
    trick = whole.tricks[view.record.trick_number - 1]
    chance = Takes(view.seat.team.seats).chance(Trial.of(evaluation, card))
    tried = view.beats_trick(card) if view.place > LEAD else not view.higher_out(card)
    if tried and chance >= 0.5 and trick.winner in view.opponents and view.place != SECOND:
        template = "sound, but unlucky. Your side wins that trick {}, but {} had the {}."
        return say(template, odds(chance), *trick.best(view.trump))
    return BLANK
