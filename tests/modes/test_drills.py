from itertools import islice

import pytest

from tests.advisors import QUICK
from tests.helpers import commentary, view
from tests.modes.walking import wrong_answers
from whist_cli.course.drills import counting_drill, tip_drill
from whist_cli.course.progress import Chose, Progress
from whist_cli.course.scenario import DIFFICULTIES
from whist_cli.formats.bundled import LESSONS, SCENARIOS
from whist_cli.formats.lesson import parse_lesson
from whist_cli.formats.progress import ProgressFile
from whist_cli.formats.scenario import read_scenario
from whist_cli.formats.yaml_text import read_yaml
from whist_cli.modes.listings import next_step
from whist_cli.rules.written_view import WrittenView
from whist_cli.tutor.findings import finding_on
from whist_cli.tutor.tips import DOCUMENTED, SECOND_HAND_LOW


@pytest.mark.parametrize("tip", DOCUMENTED, ids=lambda tip: tip.id)
def test_each_tip_has_fresh_questions_on_which_it_bears(tip):
    questions = list(islice(filter(None, tip_drill(QUICK, tip, 1)), 3))
    assert len({question.view for question in questions}) == 3
    for question in questions:
        assert finding_on(tip, question.view, question.view.read(question.answer))
        assert question.mark(question.answer, commentary()).right
        assert wrong_answers(question)


def test_counting_asks_for_trumps_the_master_and_who_has_shown_out(whist):
    questions = list(islice(filter(None, counting_drill(5)), 6))
    first = questions[0].view
    assert int(questions[0].answer) == 13 - sum(card.suit is first.trump for card in (*first.hand, *first.record.cards))
    lines = [wrong_answers(questions[0])[0], *(question.answer for question in questions)]
    assert "Right first time: 5 of 6." in whist("drill", "counting", "--seed", 5, lines=lines).flat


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


def test_after_the_course_every_scenario_is_suggested_easiest_first():
    progress, suggested = Progress(), []
    progress.finished.update(LESSONS.paths)
    progress.apply(Chose({"ruff": "followed"}))
    for _ in SCENARIOS.paths:
        suggested.append(next_step(progress)[1].removeprefix("practice "))
        progress.solved.add(suggested[-1])
    assert suggested == sorted(SCENARIOS.paths, key=lambda name: DIFFICULTIES.index(read_scenario(name)[0].difficulty))
    assert next_step(progress)[1] == "play"


def shares(home):
    return ProgressFile(home / "progress.jsonl").progress.shares


def test_only_the_first_attempt_at_a_drills_question_counts(whist, home):
    first, second = islice(filter(None, tip_drill(QUICK, SECOND_HAND_LOW, 1)), 2)
    lines = [wrong_answers(first)[0], first.answer, "back", first.answer, "hint", second.answer, "hint", "hint"]
    assert "Right first time: 1 of 3." in whist("drill", "second-hand-low", "--seed", 1, lines=lines).flat
    assert shares(home)["second-hand-low"] == (1, 3)


def test_a_lessons_questions_count_the_first_time_that_it_is_taken(whist, home):
    question = parse_lesson(read_yaml(LESSONS.find("second-hand"), ""), "").steps[0].task
    whist("learn", "second-hand", lines=[wrong_answers(question)[0]])
    whist("learn", "second-hand", lines=[question.answer])
    assert ProgressFile(home / "progress.jsonl").progress.answers == {"second-hand": {0: False}}
    assert shares(home)["second-hand-low"] == (0, 1)
