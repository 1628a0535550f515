from collections import Counter

import pytest

from tests.advisors import QUICK, REAL
from tests.helpers import SAMPLES, returned, sitting, write
from whist_cli.course.problems.attempt import Attempt
from whist_cli.formats.bundled import SCENARIOS
from whist_cli.formats.progress_file import ProgressFile
from whist_cli.formats.scenario import read_scenario
from whist_cli.modes import launch
from whist_cli.tutor.plays.registry import DOCUMENTED
from whist_cli.tutor.verdict import judge

# Player 1 makes both tricks by starting with the ♠A or its equal; the lines have Player 2 throw the ♠Q under it.
ENDING = """\
trump: hearts
leader: 1
hands: {1: AS KS 2S, 2: QS 3S 2D, 3: 4S 5S 3D, 4: 6S 7S 4D}
goal: 3
solution: AS QS 4S 6S KS 3S 5S 7S
"""


@pytest.fixture(scope="module")
def bundled():
    return {name: read_scenario(name)[0] for name in SCENARIOS.paths}


def test_there_are_enough_scenarios_for_each_tip_and_each_is_complete(bundled):
    assert len(bundled) >= 36
    assert sum(bool(scenario.source) for scenario in bundled.values()) >= 8
    assert min(Counter(scenario.tips[0] for scenario in bundled.values())[tip.id] for tip in DOCUMENTED) >= 4
    for scenario in bundled.values():
        assert all([scenario.title, scenario.about, scenario.moral, scenario.difficulty, not scenario.filled])
        won = [
            scenario.deal.play(*line).record.won.of(scenario.you.team)
            for line in (scenario.solution, scenario.tempting)
        ]
        assert won[0] >= scenario.goal > won[1]


def own_cards(scenario, line):
    return [
        play.card.code for play in scenario.deal.play(*line).record.plays[scenario.start :] if play.seat is scenario.you
    ]


def test_the_error_misses_the_goal_and_a_retry_meets_it_and_is_marked(whist, bundled):
    scenario = bundled["five-cards-left"]
    assert "[solved]" not in whist("practice").output
    lines = [*own_cards(scenario, scenario.tempting), "retry", *own_cards(scenario, scenario.solution)]
    output = whist("practice", "five-cards-left", lines=lines).flat
    assert (
        output.index("Goal:")
        < output.index("Goal missed.")
        < output.index("The hands as dealt")
        < output.index("Goal met.")
    )
    assert "Five cards left [solved]" in whist("practice").output


def results(home):
    progress = ProgressFile(home / "progress.jsonl").progress
    return progress.tried, progress.solved


@pytest.mark.parametrize("helped", [["auto"], ["hint", "KEY"], ["explain", "KEY"], ["auto", "undo", "KEY"]])
def test_a_scenario_is_not_solved_with_help_for_its_key_card(whist, home, bundled, helped):
    scenario = bundled["five-cards-left"]
    key, *rest = own_cards(scenario, scenario.solution)
    lines = [*(key if line == "KEY" else line for line in helped), *rest]
    output = whist("practice", "five-cards-left", lines=lines, advisor=REAL).flat
    assert "Goal met." in output
    assert "not marked solved yet, because the tutor gave you the key card" in output
    assert results(home) == ({"five-cards-left": False}, set())
    whist("practice", "five-cards-left", lines=[key, *rest])
    assert results(home) == ({"five-cards-left": False}, {"five-cards-left"})


def test_help_after_the_key_card_does_not_matter(whist, home, bundled):
    scenario = bundled["five-cards-left"]
    lines = ["nudge", own_cards(scenario, scenario.solution)[0], "auto hand"]
    whist("practice", "five-cards-left", lines=lines, advisor=REAL)
    assert results(home) == ({"five-cards-left": True}, {"five-cards-left"})


def test_the_solution_solves_every_bundled_scenario_and_the_tempting_card_is_never_the_key(bundled):
    for scenario in (each for each in bundled.values() if each.tempting):
        attempt, deal = Attempt(scenario), scenario.deal.play(*scenario.solution[: scenario.fork])
        evaluation = QUICK.evaluate(deal.view())
        assert not attempt.choose(judge(evaluation, scenario.tempting[scenario.fork]), told=False)
        assert attempt.choose(judge(evaluation, scenario.solution[scenario.fork]), told=False)
        assert attempt.solves(scenario.solved_hand.record)


def test_practice_counts_towards_skills_only_the_first_time(whist, home, bundled):
    scenario = bundled["five-cards-left"]
    lines = own_cards(scenario, scenario.tempting)
    whist("practice", "five-cards-left", lines=lines)
    once = (home / "progress.jsonl").read_text()
    assert '"tips"' in once
    whist("practice", "five-cards-left", lines=[*lines, "retry", *lines])
    assert (home / "progress.jsonl").read_text() == once


def test_the_others_keep_to_a_line_while_the_learner_plays_its_card_or_an_equal(whist):
    write("ending.yaml", ENDING)
    assert "Player 2 ♠Q" in whist("practice", "ending.yaml", lines=["ks"]).output
    assert "Player 2 ♠3" in whist("practice", write("free.yaml", ENDING.split("solution")[0]), lines=["ks"]).output


def test_from_the_other_side_the_goal_is_to_prevent_it(whist):
    assert (
        "Goal: 1 trick for your side, out of 3." in whist("practice", write("ending.yaml", ENDING), "--seat", "2").flat
    )


def test_an_open_ending_is_shown_and_judged_exactly(whist):
    output = whist("practice", "grand-coup", lines=["jh"]).flat
    assert "Player 3 ♠ - ♥ - ♦ 5 ♣ 10 7" in output
    assert "Mistake." in output
    assert "the ♣5 brings your side 4 tricks, and the ♥J only 3" in output


def test_another_seed_deals_the_unwritten_cards_another_way(whist):
    hands = [
        whist("practice", SAMPLES / "scenario-1.yaml", "--seat", 4, "--seed", seed).flat.split("Your hand")[1]
        for seed in (3, 4, 3)
    ]
    assert hands[0] == hands[2] != hands[1]


def test_show_prints_the_deal_one_hand_or_the_solution(whist):
    whole, one, solved = (whist("show", "first-lead", *more).output for more in ([], ["--seat", "4"], ["--solution"]))
    assert (whole.count("♣"), one.count("♣")) == (4, 1)
    assert "Solution" in solved
    assert "Solution" not in whole


def test_hidden_cards_change_no_answer_error_or_completion(whist, home):
    lines = ["as", "7h", "kd", "3", "zz", "hint", "explain", "explain 5", "count", "hands", "trick"]
    assert (
        len({whist("practice", SAMPLES / "scenario-1.yaml", "--seed", seed, lines=lines).output for seed in range(3)})
        == 1
    )
    name = str(SAMPLES / "scenario-1.yaml")
    modes = [
        returned(launch.practice(sitting(home, interactive=True), name, launch.PracticeOptions(seed=seed)))
        for seed in range(3)
    ]
    assert len({mode.deal.hands for mode in modes}) == 3
    assert {tuple(mode.completions(None))[:4] for mode in modes} == {("KS", "10S", "5S", "hint")}


def test_an_unknown_name_is_met_with_the_nearest(whist):
    assert "Did you mean `first-lead`?" in whist("practice", "frist-lead", status=2).stderr


def test_a_title_stays_text(whist):
    output = whist("show", write("a.yaml", 'title: "\\e[2J{0} <b>\\u202e"\ntrump: h\nhands: {1: AS}')).output
    assert output.startswith("\\x1b[2J{0} <b>\\u202e\n")
