import pytest

from tests.helpers import random_deal
from whist_cli.solver.search import best_play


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


@pytest.mark.parametrize("seed", range(8))
def test_best_play_from_six_tricks_keeps_its_value_to_the_end(seed):
    deal = random_deal(seed, 28)
    team, value = deal.record.to_play.team, max(best_play(deal.view(), deal.unplayed).values())
    while not deal.record.over:
        tricks = best_play(deal.view(), deal.unplayed)
        deal = deal.play(max(tricks, key=tricks.get))
    assert deal.record.won.of(team) == value
