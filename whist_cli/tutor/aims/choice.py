"""Among the leads that the engine finds level, the weightiest aim chooses the card."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from whist_cli.engine.evaluation import Evaluation, Option
from whist_cli.engine.manners import LEADING, margin
from whist_cli.rules.cards import Card
from whist_cli.tutor.aims import ending, suits, with_trumps
from whist_cli.tutor.aims.aim import Aim
from whist_cli.tutor.claims import Trial

_LEVEL = 0.04  # tricks behind the engine's card
_FOR_PARTNER = ("return-suit", "answer-call")  # rules of the book

# The weightiest first.
AIMS: tuple[Callable[[Trial], Aim | None], ...] = (
    ending.the_rest_are_yours,
    with_trumps.draw_the_last_trumps,
    suits.run_a_suit,
    with_trumps.give_a_ruff,
    with_trumps.draw_trumps,
    with_trumps.return_trumps,
    suits.return_partners_suit,
    suits.cash_before_a_ruff,
    suits.keep_out_of_their_ruff,
    suits.drive_out,
    suits.set_up_a_suit,
    suits.cash,
    with_trumps.make_a_void,
    ending.it_comes_to_the_same,
    with_trumps.force,
    suits.reach_partner,
    with_trumps.cash_a_top_trump,
    suits.give_up_the_lead,
    with_trumps.lead_the_last_of_a_suit,
    with_trumps.keep_trumps_to_ruff,
    suits.set_up_a_trick,
    suits.cash_a_bare_master,
    with_trumps.win_or_force,
    suits.return_on_trust,
    suits.lead_towards_partner,
    with_trumps.lead_a_small_trump,
    with_trumps.draw_trumps_for_partner,
)


class Ranked(NamedTuple):
    rank: int
    aim: Aim | None


def ranked(evaluation: Evaluation, card: Card, better_than: int = len(AIMS)) -> Ranked:
    trial = Trial.of(evaluation, card)
    for rank, aim in enumerate(AIMS[:better_than]):
        if found := aim(trial):
            return Ranked(rank, found)
    return Ranked(len(AIMS), None)


def aim_of(evaluation: Evaluation, card: Card) -> Aim | None:
    return ranked(evaluation, card).aim


def _is_level(evaluation: Evaluation, option: Option) -> bool:
    """And in another suit, and no worse manners than any other lead."""
    hint = evaluation.option(evaluation.hint)
    if option.card.suit is hint.card.suit or option.cost > _LEVEL or (hint.sure and not option.sure):
        return False
    if not -LEADING <= option.behind <= _LEVEL:
        return False  # the play-outs and the exact search disagree about it
    book = evaluation.book_card
    return option.card == book or margin(evaluation.view, option.card, book, evaluation.book_rule) <= LEADING


def with_an_aim(evaluation: Evaluation) -> Evaluation:
    """For a lead. The engine's card stands where the score has a say, and where partner has asked for it."""
    level = [option.card for option in evaluation.options if _is_level(evaluation, option)]
    asked_for = evaluation.by_the_book and evaluation.book_rule in _FOR_PARTNER
    if not level or evaluation.for_the_game or asked_for:
        return evaluation
    hint, rank = evaluation.hint, ranked(evaluation, evaluation.hint).rank
    for card in sorted(level, key=lambda card: evaluation.option(card).cost):
        if (other := ranked(evaluation, card, better_than=rank).rank) < rank:
            hint, rank = card, other
    best = evaluation.option(evaluation.hint)
    options = (
        each._replace(tricks=best.tricks, loss=0, cost=0) if each.card == hint else each for each in evaluation.options
    )
    return replace(evaluation, options=tuple(options), hint=hint, for_tricks=hint)
