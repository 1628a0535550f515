import pytest

from tests.advisors import REAL
from tests.helpers import card, commentary, view
from whist_cli.course.problems.puzzles import CLEARLY, difficulty, search
from whist_cli.course.progress.rating import Rating
from whist_cli.course.progress.skills import skills_behind
from whist_cli.tutor.plays.registry import TIPS


def puzzle(rating, skill=None, seed=0):
    return next(filter(None, search(REAL, rating, skill, seed)))


@pytest.mark.parametrize(("rating", "seed"), [(600, 0), (900, 1), (1300, 2)])
def test_a_puzzle_has_one_best_card_and_names_no_topic(rating, seed):
    found, talk = puzzle(rating, seed=seed), commentary()
    talk.advisor = REAL
    evaluation = found.evaluation(REAL)
    best = found.view.equals(found.accept[0])
    assert [each for each in found.view.legal if found.mark(each.code, talk).right] == list(best)
    assert all(option.cost >= CLEARLY for option in evaluation.options if option.equals != best)
    assert not any(tip.summary in (found.prompt + found.first_hint(talk)).words for tip in TIPS.values())


def test_a_better_learner_gets_harder_puzzles(monkeypatch):
    monkeypatch.setattr("whist_cli.course.problems.puzzles._ONE_OPEN_IN", 1)  # open endings are the quicker to find
    easy, hard = (sum(puzzle(rating, seed=seed).difficulty for seed in range(4)) / 4 for rating in (600, 1700))
    assert easy < 900 < 1100 < hard


def test_puzzles_lean_to_a_weak_skill():
    found = [puzzle(800, TIPS["third-hand-high"], seed) for seed in range(4)]
    assert sum("third-hand-high" in skills_behind(REAL.evaluate(each.view), each.accept[0]) for each in found) >= 3


def test_a_puzzle_is_harder_for_each_weaker_player_who_misses_it():
    second = view("K93.A93.Q863.J42", "4S", turn_up="7H")  # of three cards, a beginner is tempted by the king
    assert difficulty(second, card("3S"), book=card("3S")) == round(300 + 500 * (2 / 3 + 1 / 2 + 0))
    assert difficulty(second, card("9S"), book=card("3S")) == round(300 + 500 * (2 / 3 + 1 + 1))


def test_a_rating_settles_where_half_of_the_puzzles_are_solved():
    rating = Rating()
    for number in range(400):
        level = 700 + number * 37 % 1000
        rating = rating.after(level, level < 1300)
    assert 1200 < rating.value < 1450
    assert rating.after(500, 1).value - rating.value < 1 < rating.after(1700, 1).value - rating.value
