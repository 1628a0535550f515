"""Choosing among reasons: what a card is for, and why it beats another."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from whist_cli.engine.evaluation import Evaluation, Forecast
from whist_cli.rules.cards import Card
from whist_cli.rules.seats import LEAD
from whist_cli.tutor.reasons import following, leading, score, void
from whist_cli.tutor.reasons.faults import Contrast, faults
from whist_cli.tutor.reasons.reason import Case, Kind, Reason

BORNE_OUT = 0.06  # in tricks: how much of its aim a card must gain over another for that aim to be the reason


class Comparison(NamedTuple):
    """Why one card beats another. Any part may be missing."""

    game: Reason | None
    purpose: Reason | None  # of the better card
    fault: Reason | None  # of the worse


def purposes(case: Case) -> Iterator[Reason]:
    view = case.view
    if view.place == LEAD:
        return leading.purposes(case)
    return following.purposes(case) if case.suit is view.trick.led else void.purposes(case)


def purpose(evaluation: Evaluation, card: Card) -> Reason | None:
    """What a card is for, taken by itself."""
    case = Case(evaluation, card)
    return score.makes_sure(case) or next((reason for reason in purposes(case) if not reason.needs_proof), None)


def _renamed(forecast: Forecast, tried: Card, card: Card) -> Forecast:
    """The forecast for a card that is equal to the one tried."""
    wins = forecast.card_wins
    return forecast._replace(card_wins=Counter({**wins, tried: wins[card], card: wins[tried]}))


def contrast(evaluation: Evaluation, better: Card, worse: Card) -> Contrast:
    tried = [evaluation.option(card).card for card in (better, worse)]
    good, bad = map(_renamed, evaluation.evidence.forecasts(*tried), tried, (better, worse))
    return Contrast(Case(evaluation, worse), better, good, bad)


def compare(evaluation: Evaluation, better: Card, worse: Card) -> Comparison:
    """Only reasons that the two cards' play-outs bear out."""
    case, both = Case(evaluation, better), contrast(evaluation, better, worse)
    game = (None if evaluation.option(worse).sure else score.makes_sure(case)) or score.better_chance(case, worse)
    shared = {reason.kind for reason in purposes(both.case)} if better.suit is worse.suit else set()
    sized = [
        reason._replace(size=both.gain(reason.aim) if reason.aim else BORNE_OUT)
        for reason in purposes(case)
        if reason.aim or reason.kind is Kind.SIGNAL
    ]
    # The first that is borne out says most, unless it holds of both cards, or a later one is far larger.
    least = max([BORNE_OUT, *(reason.size / 2.5 for reason in sized)])
    telling = sorted((reason for reason in sized if reason.size >= least), key=lambda reason: reason.kind in shared)
    return Comparison(game, next(iter(telling), None), next(iter(faults(both)), None))
