"""Settling a claim by the real deal."""

from collections.abc import Mapping
from dataclasses import replace

from whist_cli.coach.assess import OpenEvidence
from whist_cli.engine.evaluation import Evaluation
from whist_cli.game.deal import Deal
from whist_cli.rules.cards import Card
from whist_cli.rules.record import Record
from whist_cli.tutor.claims import Made, Trial
from whist_cli.tutor.lines import Works


def came_true(made: Made, evaluation: Evaluation, deal: Deal, lines: Mapping[Card, Record]) -> bool:
    """`lines` has the hand as it went on, after each card that the claim is about."""
    if isinstance(made.claim, Works):
        line = made.claim.line(Trial.of(evaluation, made.after))
        return bool(line and line.is_shown_by(lines[made.after].tricks[len(evaluation.view.record.finished) :]))
    real = replace(evaluation, evidence=OpenEvidence(deal, lines), exact=True)
    return made.claim.chance(Trial.of(real, made.after)) > 0
