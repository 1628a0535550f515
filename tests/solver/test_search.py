import random
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.advisors import QUICK
from tests.helpers import random_deal
from whist_cli.rules.cards import NO_TRUMPS
from whist_cli.rules.record import Trick
from whist_cli.solver.ending import Ending
from whist_cli.solver.search import LONGEST, best_play


def every_line(deal, team):
    """Minimax with no short cuts."""
    if deal.record.over:
        return deal.record.won.of(team)
    best = max if deal.record.to_play.team is team else min
    return best(every_line(deal.play(card), team) for card in deal.view().legal)


@pytest.mark.parametrize("seed", range(40))
def test_the_search_agrees_with_trying_every_line(seed):
    deal = random_deal(seed, 39 + seed % 4)
    team = deal.record.to_play.team
    assert best_play(deal.view(), deal.unplayed) == {
        card: every_line(deal.play(card), team) for card in deal.view().legal
    }


@pytest.mark.parametrize("seed", range(20))
def test_so_it_does_without_trumps(seed):
    chooser, deal = random.Random(seed), random_deal(seed, 0).with_trumps(NO_TRUMPS)
    for _ in range(36 + seed % 4):
        deal = deal.play(chooser.choice(deal.view().legal))
    assert best_play(deal.view(), deal.unplayed) == plain_search(deal)


@pytest.mark.parametrize("seed", range(8))
def test_best_play_from_the_longest_ending_keeps_its_value_to_the_end(seed):
    deal = random_deal(seed, 52 - 4 * LONGEST)
    team, value = deal.record.to_play.team, max(best_play(deal.view(), deal.unplayed).values())
    while not deal.record.over:
        tricks = best_play(deal.view(), deal.unplayed)
        deal = deal.play(max(tricks, key=tricks.get))
    assert deal.record.won.of(team) == value


def plain_search(deal):
    """Every line again, but remembering positions, which is quick enough for four tricks."""
    trump, ours = deal.record.trump, deal.record.to_play.team

    def after(hands, trick, card):
        hands, trick = tuple(hand - {card} for hand in hands), trick.with_cards((card,), trump)
        return (
            (trick.winner.team is ours) + to_come(hands, Trick(trick.winner)) if trick.winner else to_come(hands, trick)
        )

    @cache
    def to_come(hands, trick):
        seat = trick.leader.after(len(trick.cards))
        legal = [card for card in hands[seat - 1] if card.suit is trick.led] or hands[seat - 1]
        return (max if seat.team is ours else min)((after(hands, trick, card) for card in legal), default=0)

    won = deal.record.won.of(ours)
    return {card: won + after(deal.unplayed, deal.record.trick, card) for card in deal.view().legal}


@settings(max_examples=20)
@given(st.integers(0, 10**6), st.integers(37, 39))
def test_answers_carried_over_from_like_positions_are_right(seed, played):
    deal = random_deal(seed, played)
    assert best_play(deal.view(), deal.unplayed) == plain_search(deal)


@pytest.mark.parametrize("seed", range(8))
def test_what_is_learned_on_one_layout_gives_no_wrong_answer_on_another(seed):
    view = random_deal(seed, 32 + seed % 4).view()
    for hands in QUICK.study(view).likely_hands(12):
        ending, won = Ending.of(view, hands), view.record.won.of(view.seat.team)
        assert {card: won + ending.play(card).tricks for card in view.legal} == best_play(view, hands)
