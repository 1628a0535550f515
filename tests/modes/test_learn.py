import re

import pytest

from tests.helpers import SAMPLES, commentary, said, write
from tests.modes.walking import wrong_answers
from whist_cli.course.lessons.exercises import meaning_of
from whist_cli.course.lessons.play_exercises import CardQuestion
from whist_cli.course.problems.scenario import Scenario
from whist_cli.course.progress.history import COURSES
from whist_cli.formats.bundled import LESSONS
from whist_cli.formats.lesson import parse_lesson
from whist_cli.formats.yaml_text import read_yaml
from whist_cli.rules.cards import PACK
from whist_cli.rules.errors import WhistError
from whist_cli.tutor.glossary import terms_in
from whist_cli.words.render import Renderer
from whist_cli.words.sentence import Sentence, say

COURSE = {name: parse_lesson(read_yaml(path, name), name) for name, path in LESSONS.paths.items()}


def questions(lesson):
    return [step.task for step in lesson.steps if not isinstance(step.task, Scenario)]


def walk(lesson, wrong_first):
    lines, misses = [], 0
    for step in lesson.steps:
        if isinstance(step.task, Scenario):
            lines += ["auto hand", "next"]
        else:
            wrong = wrong_answers(step.task)[-2:] if wrong_first else []
            lines += [*wrong, step.task.answer]
            misses += len(wrong)
    return lines, misses


@pytest.mark.parametrize("wrong_first", [False, True])
@pytest.mark.parametrize("name", COURSE)
def test_every_lesson_can_be_walked(whist, name, wrong_first):
    lines, misses = walk(COURSE[name], wrong_first)
    result = whist("learn", name, lines=lines)
    assert result.flat.count("Try again") == misses >= wrong_first * len(questions(COURSE[name]))
    assert result.flat.count("Right.") == len(questions(COURSE[name]))
    assert "Lesson finished." in result.flat
    assert max(map(len, result.output.splitlines())) <= 80
    assert re.search(f"{name} +done", whist("learn", "--list").output)


def test_the_learner_acts_within_six_lines_and_at_least_four_times_a_lesson():
    assert len(COURSE) >= 15
    for lesson in COURSE.values():
        assert len(lesson.steps) >= 4 or len(questions(lesson)) < len(lesson.steps)
        for step in lesson.steps:
            prose = [*step.intro, getattr(step.task, "prompt", None)]
            assert sum(len(list(Renderer().wrapped(each))) for each in prose if isinstance(each, Sentence)) <= 6


def test_no_lesson_uses_a_word_before_it_is_taught():
    taught = set()
    for lesson in COURSE.values():
        taught |= set(lesson.teaches)
        text = [*lesson.closing, *(line for step in lesson.steps for line in step.intro if isinstance(line, Sentence))]
        for question in questions(lesson):
            text += [question.prompt, question.nudge, question.because, *getattr(question, "wrong", {}).values()]
        assert {term.word for line in text for term in terms_in(line)} <= taught, lesson.name


def test_nothing_before_an_attempt_names_the_answer_or_narrows_the_choice():
    places = set()
    for lesson in COURSE.values():
        for step in (step for step in lesson.steps if isinstance(step.task, CardQuestion)):
            view, answer = step.task.view, step.task.view.read(step.task.answer)
            assert not any(
                said(say("{}", answer)) in said(line)
                for line in (*step.intro, step.task.prompt, step.task.first_hint(commentary()))
            )
            assert len(step.task.completions()) == len(view.legal)
            places.add(view.legal.index(answer))
    assert len(places) > 4


def test_different_wrong_answers_get_different_reasons():
    question = COURSE["fourth-hand"].steps[0].task
    assert len({said(question.mark(text, commentary()).text) for text in ("AS", "3S")}) == 2


def test_among_cards_of_one_suit_a_rank_is_enough_but_not_when_learning_to_type():
    typing, highest = (COURSE["the-pack"].steps[place].task for place in (1, 3))
    assert highest.mark("the ace", commentary()).right
    with pytest.raises(WhistError):
        typing.mark("q", commentary())


def test_an_answer_means_the_same_however_it_is_written():
    assert [meaning_of(card.code) for card in PACK] == list(PACK)
    assert {meaning_of(text) for text in ("9", "nine", "9 tricks", "Nine points.")} == {9}


def test_a_hint_nudges_first_and_tells_second(whist):
    nudge, answer = whist("learn", "third-hand", lines=["hint", "hint"]).flat.split("> hint")[1:]
    assert "♠K" not in nudge
    assert "The answer is the ♠K." in answer


def test_an_equal_card_is_accepted_and_an_unexpected_one_is_judged_as_itself(whist):
    position = "{dealer: 2, trump: h, hands: {1: KQ5.A93.Q863.J42}, played: 4S 2S}"
    lesson = f"steps:\n- ask: Well?\n  position: {position}\n  accept: QS"
    output = whist("learn", write("mine.yaml", lesson), lines=["5", "k"]).flat
    assert re.search(r"(Doubtful|Mistake)\. Third hand plays high\..*the ♠5.* Try again", output)
    assert "♠Q" not in output.split("> 5")[1].split("> k")[0]
    assert "Lesson finished." in output


def test_skip_back_explain_and_quit_work_at_every_kind_of_step(whist):
    output = whist(
        "learn",
        SAMPLES / "lesson-1.yaml",
        lines=["back", *["explain", "explain", "skip"] * 4, "explain", "back", "skip", "quit", "skip"],
    ).flat
    assert "none to go back to" in output
    assert "is not a" not in output
    assert output.count("Which spade is the master?") == 2
    assert "Lesson finished" not in output


def test_a_lesson_resumes_where_it_stopped_even_in_a_hand(whist):
    whist("learn", "first-hand", lines=["1", "ks"])
    assert re.search(
        r"Going on from step 2 of 2\..*Trick You Player 2 Partner Player 4 > led, \* won 1 >♠K", whist("learn").flat
    )


def test_next_leads_from_one_lesson_to_another(whist):
    assert "Lesson 2 of" in whist("learn", lines=[*walk(COURSE["the-pack"], False)[0], "next"]).output


def test_on_a_teachers_file_the_engine_only_warns_but_on_ours_it_refuses(whist, monkeypatch):
    path = write(
        "mine.yaml",
        (SAMPLES / "lesson-1.yaml").read_text("utf-8").replace("accept: KS", "accept: 5S").replace("{5S:", "{KS:"),
    )
    assert "mine.yaml:11: warning: The ♠K is called wrong, but the tutor finds it good" in whist("check", path).stderr
    monkeypatch.setattr(type(LESSONS), "name_of", lambda self, path: "ours")
    assert "mine.yaml:11: The ♠K is called wrong" in whist("check", path, status=2).stderr


def test_check_refuses_a_solution_that_misses_its_goal_and_warns_of_one_that_needs_a_mistake(whist):
    ending = "trump: h\nleader: 1\nopen: yes\nhands: {1: KS 2S, 2: AS 3S, 3: 4S 2D, 4: 5S 3D}\ngoal: 1\nsolution: "
    assert (
        "takes 0 tricks, and the goal is 1"
        in whist("check", write("a.yaml", ending + "KS AS 4S 5S 3S 2D 3D 2S"), status=2).stderr
    )
    assert "needs a mistake from another seat" in whist("check", write("a.yaml", ending + "KS 3S")).stderr


def test_a_question_shows_the_score_and_signals_on_which_its_answer_may_depend(whist):
    position = "{dealer: 2, trump: h, hands: {1: KQ5.A93.Q863.J42}, played: 4S 2S, score: 4-3, signals: yes}"
    output = whist("learn", write("mine.yaml", f"steps:\n- ask: Well?\n  position: {position}\n  accept: QS")).flat
    assert re.search("Signals are on.*Game us 4, them 3", output)


def test_a_lesson_may_name_only_bundled_scenarios(whist):
    lesson = write("mine.yaml", "scenarios: [last-trumps]\nsteps:\n- ask: Well?\n  answer: 1")
    assert "Did you mean `last-trump`?" in whist("check", lesson, status=2).stderr


def test_the_hand_that_says_to_count_the_trumps_does_not_count_them(whist):
    output = whist("learn", "at-the-club", lines=["skip", "skip", "skip", "count", "auto hand"]).flat
    assert "there is no `count`" in output
    assert not any(words in output for words in ("trumps are out", "still out", "(has no"))


def test_every_bundled_lesson_is_in_a_course():
    assert [place for places in COURSES.values() for place in places] == list(range(len(COURSE)))
