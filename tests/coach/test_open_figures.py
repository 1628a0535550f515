from statistics import mean

from tests.advisors import QUICK
from tests.helpers import random_deal
from whist_cli.coach.assess import assess
from whist_cli.coach.open_figures import REAL_GAP, open_figures
from whist_cli.coach.review import review_deal
from whist_cli.engine.estimate import estimate
from whist_cli.rules.seats import SEATS
from whist_cli.solver.search import best_play
from whist_cli.tutor.verdict import judge


def test_figures_are_exact_from_eight_tricks_and_marked_before():
    assert [open_figures(QUICK, random_deal(1, played)).exact for played in (0, 19, 20, 51)] == [
        False,
        False,
        True,
        True,
    ]


def test_the_estimate_is_near_the_exact_figure_at_every_place_in_a_trick():
    for place in range(4):
        errors = []
        for seed in range(8):
            deal = random_deal(seed, 28 + place)
            exact, guess = best_play(deal.view(), deal.unplayed), estimate(QUICK.network, deal.view(), deal.unplayed)
            errors += [abs(guess[card] - exact[card]) for card in exact]
        assert mean(errors) < 0.8


def test_an_open_scenario_is_judged_on_the_open_figures():
    for played in (0, 9, 24):
        deal = random_deal(2, played)
        figures, evaluation = open_figures(QUICK, deal), assess(QUICK, deal, open_hands=True)
        for card, tricks in figures.tricks.items():
            assert evaluation.option(card).tricks == tricks
            assert judge(evaluation, card).verdict.is_error == (figures.tricks[evaluation.hint] - tricks >= REAL_GAP)


def test_hindsight_says_what_the_search_finds():
    deal = random_deal(5)
    errors = [each for seat in SEATS for each in review_deal(QUICK, deal, seat, start=20).errors]
    assert errors
    for error in errors:
        before = deal.rewound(len(error.view.record.cards))
        tricks = best_play(before.view(), before.unplayed)
        gain = tricks[error.card] - tricks[error.hint]
        assert ("it gains" if gain > 0 else "it cost" if gain < 0 else "makes the same") in error.hindsight.words
