import re
from itertools import islice

import pytest

from tests.advisors import QUICK
from tests.helpers import commentary, view
from tests.modes.walking import wrong_answers
from whist_cli.course.lessons.drills import skill_drill
from whist_cli.course.lessons.memory import memory_test
from whist_cli.course.problems.scenario import DIFFICULTIES
from whist_cli.course.progress.history import Chose, Progress
from whist_cli.course.progress.skills import DRILLS
from whist_cli.formats.bundled import LESSONS, SCENARIOS
from whist_cli.formats.lesson import parse_lesson
from whist_cli.formats.progress_file import ProgressFile
from whist_cli.formats.scenario import read_scenario
from whist_cli.formats.yaml_text import read_yaml
from whist_cli.modes.learn.next_step import next_scenario
from whist_cli.rules.written_view import WrittenView
from whist_cli.tutor.plays.registry import SKILLS


@pytest.mark.parametrize("skill", SKILLS)
def test_each_skill_has_fresh_questions_and_a_title_that_is_no_answer(skill):
    questions = list(islice(filter(None, skill_drill(QUICK, SKILLS[skill], 1)), 3))
    assert len({question.view for question in questions}) == 3
    assert any(skill in question.skills(commentary()) for question in questions)
    for question in questions:
        assert question.mark(question.answer, commentary()).right
        assert wrong_answers(question)
    assert skill == "finesse" or SKILLS[skill].summary.lower() not in DRILLS[skill]


@pytest.mark.parametrize(("skill", "place"), [("second-hand-low", -1), ("third-hand-high", 0)])
def test_a_drill_cannot_be_passed_by_rote(skill, place):
    questions = islice(filter(None, skill_drill(QUICK, SKILLS[skill], 1)), 9)
    assert {question.mark(question.view.legal[place].code, commentary()).right for question in questions} == {
        True,
        False,
    }


@pytest.mark.parametrize("name", ["ruffing", "discards", "trump leads", "the finesse"])
def test_a_drill_is_found_by_its_everyday_name(whist, name):
    assert "What do you" in whist("drill", name, "--seed", 1).flat


def test_counting_asks_for_trumps_the_master_and_who_has_shown_out_in_longer_runs_as_they_are_right(whist, home):
    questions = [*filter(None, memory_test(3, 5, 0)), *filter(None, memory_test(4, 5, 1))]
    first = questions[0].view
    assert int(questions[0].answer) == 13 - sum(card.suit is first.trump for card in (*first.hand, *first.record.cards))
    lines = [*(question.answer for question in questions[:3]), "hint", "hint", questions[3].answer]
    lines += [wrong_answers(questions[4])[0], questions[4].answer, questions[5].answer]
    output = whist("drill", "counting", "--seed", 5, lines=lines)
    assert re.findall(r"Watch (\d+) tricks", output.flat) == ["3", "4", "3"]
    assert "Right first time: 4 of 6." in output.flat
    assert "\x1b" not in output.output


def test_an_error_from_a_game_comes_back_until_it_is_right_twice(whist, home):
    assert "No errors are waiting" in whist("drill", "mistakes").flat
    error = WrittenView.of(view("AQ3.A93.Q863.J42", "4S 2S 9S", turn_up="9H"))
    ProgressFile(home / "progress.jsonl").record(Chose({"win-cheaply": "broken"}, error))
    assert "No errors are waiting" not in whist("drill", "mistakes", lines=["3", "q", "q"]).flat
    assert "No errors are waiting" in whist("drill", "mistakes", lines=["q"]).flat


def test_a_games_choices_reach_progress_once_and_auto_does_not_count(whist, home):
    whist("play", "--seed", 4, "--seat", 2, lines=["auto", "undo", "10h", "undo", "10h"])
    assert [len(losses) for losses in ProgressFile(home / "progress.jsonl").progress.losses.values()] == [1]
    assert "lead a strong suit [....................] 0 of 1" in whist("progress").flat


@pytest.mark.parametrize("question", ["hint", "explain", "why", "show me", "plan"])
def test_a_card_that_the_tutor_gave_away_does_not_count(whist, home, question):
    card = whist("play", "--seed", 4, "--seat", 2, lines=["auto"]).flat.split("You lead ")[1].split()[0]
    whist("play", "--seed", 4, "--seat", 2, lines=[question, card])
    assert not ProgressFile(home / "progress.jsonl").progress.losses
    whist("play", "--seed", 4, "--seat", 2, lines=["nudge", card])
    assert list(ProgressFile(home / "progress.jsonl").progress.losses.values()) == [[0]]


def test_a_choice_made_again_after_undo_and_a_resume_counts_once(whist, home):
    whist("play", "--seed", 4, "--seat", 2, lines=["10h", "undo"])
    before = (home / "progress.jsonl").read_text()
    assert '"tips"' in before
    whist("play", "--resume", lines=["10h", "undo"])
    whist("play", "--resume", lines=["10h"])
    assert (home / "progress.jsonl").read_text() == before


def test_a_bare_whist_greets_a_newcomer_with_lesson_1_and_others_with_where_they_left_off(whist):
    assert 'Start with lesson 1, "The pack' in whist(lines=["learn", "13", "menu", "quit"]).flat
    assert "You left off in lesson 1" in whist().flat
    whist("play")
    whist("referee", lines=["7h"])
    output = whist(lines=["resume", "menu", "referee resume", "ks"]).flat
    assert (
        output.index("You left a real table")
        < output.index("You left a game unfinished")
        < output.index("Trick 1: Player 2 ♠K")
    )
    assert "Next: lesson 1" in whist("progress").flat


def test_every_scenario_is_suggested_easiest_first():
    progress, suggested = Progress(), []
    for _ in SCENARIOS.paths:
        suggested.append(next_scenario(progress).name)
        progress.solved.add(suggested[-1])
    assert suggested == sorted(SCENARIOS.paths, key=lambda name: DIFFICULTIES.index(read_scenario(name)[0].difficulty))
    assert next_scenario(progress).command == "play"


def shares(home):
    return ProgressFile(home / "progress.jsonl").progress.shares


def test_only_the_first_attempt_at_a_drills_question_counts(whist, home):
    first, second = islice(filter(None, skill_drill(QUICK, SKILLS["third-hand-high"], 1)), 2)
    lines = [wrong_answers(first)[0], first.answer, "back", first.answer, "hint", second.answer, "hint", "hint"]
    assert "Right first time: 1 of 3." in whist("drill", "third-hand-high", "--seed", 1, lines=lines).flat
    assert shares(home)["third-hand-high"] == (1, 3)


def test_a_lessons_questions_count_the_first_time_that_it_is_taken(whist, home):
    question = parse_lesson(read_yaml(LESSONS.find("second-hand"), ""), "").steps[0].task
    whist("learn", "second-hand", lines=[wrong_answers(question)[0]])
    whist("learn", "second-hand", lines=[question.answer])
    assert ProgressFile(home / "progress.jsonl").progress.answers == {"second-hand": {0: False}}
    assert shares(home)["second-hand-low"] == (0, 1)
