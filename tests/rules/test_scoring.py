import pytest

from whist_cli.rules.scoring import Penalty, Tally, score_hand
from whist_cli.rules.seats import Team

# Team 2 revokes: the score before, the tricks, and the score after take, deduct and add.
ONE_REVOKE = [
    ((0, 0), (7, 6), (4, 0), (1, 0), (4, 0)),
    ((0, 0), (6, 7), (3, 0), (0, 1), (3, 1)),
    ((0, 3), (4, 9), (1, 3), (0, 3), (3, 4)),
    ((2, 4), (5, 8), (4, 4), (2, 3), (5, 4)),
    ((3, 3), (8, 5), (8, 3), (5, 0), (6, 3)),
    ((2, 0), (0, 13), (2, 4), (2, 4), (5, 0)),
]


@pytest.mark.parametrize("row", ONE_REVOKE)
def test_each_penalty_for_one_revoke(row):
    before, tricks, *after = row
    penalties = Penalty.TAKE, Penalty.DEDUCT, Penalty.ADD
    assert [score_hand(Tally(*before), Tally(*tricks), None, ((Team.TWO, each),)).score for each in penalties] == after


def test_each_trick_over_six_scores_one():
    assert score_hand(Tally(1, 2), Tally(4, 9)).score == (1, 5)
    assert score_hand(Tally(1, 2), Tally(4, 9)).winner is Team.TWO


@pytest.mark.parametrize(("honors", "score"), [((2, 2), (1, 4)), ((3, 1), (3, 4)), ((0, 4), (1, 8))])
def test_honors_count_at_any_score(honors, score):
    assert score_hand(Tally(0, 4), Tally(7, 6), Tally(*honors)).score == score


def test_a_side_that_goes_out_on_tricks_wins_before_honors_count():
    assert score_hand(Tally(4, 3), Tally(7, 6), Tally(0, 4)).score == (5, 3)


def test_a_waived_revoke_does_not_hold_a_side_back():
    assert score_hand(Tally(), Tally(0, 13), None, ((Team.TWO, Penalty.NONE),)).score == (0, 7)


def test_when_both_sides_revoke_neither_can_win():
    both = (Team.ONE, Penalty.ADD), (Team.TWO, Penalty.ADD)
    assert score_hand(Tally(3, 4), Tally(9, 4), Tally(4, 0), both).score == (4, 4)
