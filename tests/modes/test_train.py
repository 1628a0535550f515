import json
import re
from datetime import date, datetime, timedelta

import pytest
import time_machine

from tests.advisors import QUICK
from tests.helpers import view, write
from whist_cli.course.problems import puzzles
from whist_cli.course.progress.history import FIRST_COURSE, Chose, Finished, Puzzled, Trained
from whist_cli.course.progress.rating import Rating
from whist_cli.formats.bundled import LESSONS
from whist_cli.formats.progress_file import ProgressFile, glance
from whist_cli.rules.written_view import WrittenView

ERROR = WrittenView.of(view("AQ3.A93.Q863.J42", "4S 2S 9S", turn_up="9H"))  # the queen is right
CLUB = Rating().at_level("club")
ENDING = "trump: hearts\nleader: 1\nhands: {1: AS KS 2S, 2: QS 3S 2D, 3: 4S 5S 3D, 4: 6S 7S 4D}\ngoal: 3\n"


@pytest.fixture(autouse=True)
def clock():
    with time_machine.travel(datetime(2027, 3, 1, 12)) as traveller:
        yield traveller


@pytest.fixture
def record(home):
    def store(*events):
        file = ProgressFile(home / "progress.jsonl")
        for event in events:
            file.record(event)

    return store


@pytest.fixture
def one_puzzle_a_day(monkeypatch):
    monkeypatch.setattr("whist_cli.modes.learn.train.POSITIONS", 1)


def report(whist):
    return json.loads(whist("progress", "--json").stdout)


def first_puzzle():
    return next(filter(None, puzzles.search(QUICK, CLUB.value, None, 1, 0)))


def test_a_day_has_errors_then_puzzles_then_memory_and_ends_with_what_moved(whist, record):
    record(Chose({}, ERROR, date(2027, 2, 28)), Puzzled(date(2027, 2, 28), 800, 0.5))
    output = whist("train", "--seed", 1, lines=["q", *["skip"] * 13]).flat
    parts = ["1 past error, 9 puzzles", "Past error 1 of 1.", "Puzzle 1 of 9.", "Puzzle 9 of 9.", "Watch 3 tricks."]
    parts += ["Past errors: 1 of 1 right.", "Puzzles: 0 of 9 right. Your rating goes down from 800", "Memory: 0 of 3"]
    places = [output.index(part) for part in [*parts, "Today's training is done."]]
    assert places == sorted(places)
    assert report(whist)["puzzles"] == 10


@pytest.mark.parametrize(
    ("before", "credit"), [([], 1), (["hint"], 0.5), (["nudge"], 0.5), (["hint", "hint"], 0), (["WRONG"], 0)]
)
def test_only_the_first_attempt_is_rated_and_help_costs(whist, before, credit):
    puzzle = first_puzzle()
    wrong = next(card.code for card in puzzle.view.legal if card not in puzzle.view.equals(puzzle.accept[0]))
    lines = [*(wrong if line == "WRONG" else line for line in before), puzzle.answer, "back", puzzle.answer]
    assert "So far today:" in whist("train", "--seed", 1, "--level", "club", lines=lines).flat
    assert report(whist)["rating"] == round(CLUB.after(puzzle.difficulty, credit).value)


def test_a_seed_repeats_the_puzzles_but_never_one_that_has_been_tried(whist):
    def hands(*lines):
        return re.findall("Your hand: .*", whist("train", "--seed", 1, "--level", "club", lines=lines).output)

    assert hands() == hands()
    first, second = hands("skip")
    assert hands() == [second] != [first]


def test_an_error_is_due_the_next_day_and_then_at_growing_intervals(whist, record, clock, one_puzzle_a_day):
    record(Chose({}, ERROR, date.today()))
    asked = []
    for day in range(13):
        if report(whist)["due"]:
            asked.append(day)
            assert "Past error 1 of 1." in whist("train", lines=["q"]).flat
        clock.shift(timedelta(1))
    assert asked == [1, 4, 11]


def test_after_the_first_course_a_bare_whist_offers_training_once_a_day(whist, record, clock, one_puzzle_a_day):
    record(*map(Finished, list(LESSONS.paths)[:FIRST_COURSE]))
    assert "Next: today's training: type `train`." in whist().flat
    assert "`next` starts a game" in whist(lines=["train", *["skip"] * 4]).flat
    assert "Next: a game with the tutor: type `play`." in whist().flat
    clock.shift(timedelta(1))
    assert "type `train`" in whist().flat


def test_after_the_first_courses_last_lesson_training_is_one_word_away(whist, record):
    record(*map(Finished, list(LESSONS.paths)[: FIRST_COURSE - 1]))
    output = whist("learn", lines=[*["skip"] * 4, "next"]).flat
    assert output.index("`next` starts today's training.") < output.index("Puzzle 1 of 10.")


def test_after_a_scenario_another_is_one_word_away(whist):
    output = whist("practice", "five-cards-left", lines=["next", "auto hand", "next"]).flat
    assert "This hand is not over." in output
    assert output.count("Goal:") == 2
    for name in "ab":
        write(f"{name}.yaml", f"title: Ending {name}\n{ENDING}")
    assert "`next` starts b.yaml. whist> next Ending b" in whist("practice", "a.yaml", lines=["auto hand", "next"]).flat


def test_progress_shows_trends(whist, record):
    for day in range(20):
        record(Puzzled(date(2027, 1, 1) + timedelta(day), 900, 1), Trained(date(2027, 1, 1) + timedelta(day)))
    record(*(Chose({"ruff": "broken"}, hand=f"a {hand}", lost=0.4 - hand // 5 * 0.3) for hand in list(range(10)) * 5))
    output, figures = whist("progress", "--plain").flat, report(whist)
    ratings = [int(value) for value in re.findall(r"(\d+) on 2027-01-\d\d", output)]
    assert ratings == sorted(ratings)
    assert (len(ratings), ratings[-1]) == (6, figures["rating"])
    assert "2.0 in hands 1 to 5 and 0.5 in hands 6 to 10" in output
    assert 'ruffing: 0 of 40 "whist drill ruff"' in output
    assert (figures["format"], len(figures["rating_by_day"]), figures["tricks_lost"][-1]) == (1, 20, 0.5)


def test_the_weakest_topic_is_the_one_missed_most_often_but_not_after_a_single_slip(whist, record):
    results = {"remember-high-cards": (4, 11), "discard-low": (0, 5), "ruff": (0, 1)}
    for tip, (right, wrong) in results.items():
        record(*[Chose({tip: "followed"})] * right, *[Chose({tip: "broken"})] * wrong)
    assert [topic["id"] for topic in report(whist)["topics"]] == ["discard-low", "remember-high-cards", "ruff"]
    assert "Your weakest topic: discards (`whist drill discard-low`)." in whist("train", lines=["skip"]).flat


def test_a_teachers_own_files_are_listed_with_first_attempts(whist, tmp_path):
    write("quiz.yaml", "steps:\n- {ask: One and one, answer: 2}\n- {ask: Two and two, answer: 4}\n")
    whist("learn", "quiz.yaml", lines=["3", "2", "4"])
    for name, lines in (("easy", ["as", "auto hand"]), ("hard", ["auto hand", "retry", "as", "auto hand"])):
        whist("practice", write(f"{name}.yaml", ENDING + "solution: AS QS 4S 6S KS 3S 5S 7S\n"), lines=lines)
    output, figures = whist("progress").flat, report(whist)
    assert "quiz.yaml lesson finished; 1 of 2 right first time" in output
    assert re.search(r"easy.yaml solved first time \S+hard.yaml solved, but not first time", output)
    assert figures["scenarios"][-1] == {
        "name": f"file:{tmp_path / 'hard.yaml'}",
        "solved": True,
        "first_attempt": False,
    }
    assert figures["lessons"][-1]["first_answers"] == {"right": 1, "asked": 2}


def test_signals_once_agreed_are_used_in_new_games_until_they_are_turned_off(whist):
    write("call.yaml", "teaches: [call for trumps]\nsteps:\n- {ask: One and one, answer: 2}\n")
    assert "`signals on` has all four" in whist("learn", "call.yaml", lines=["2", "signals on"]).flat
    assert "Signals are on." in whist("play", lines=["signals off"]).flat
    assert "Signals are on." not in whist("play").flat


def test_the_greeting_reads_a_long_file_of_progress_in_part_and_says_the_same(whist, record, home):
    record(*map(Finished, list(LESSONS.paths)[:FIRST_COURSE]), Chose({}, ERROR), Trained(date.today()))
    short, path = whist().output, home / "progress.jsonl"
    write(path, path.read_text() + '{"tips": {"ruff": "broken"}}\n' * 5000)
    assert whist().output == short
    assert not glance(path)[0].results
    write(path, path.read_text() + "rubbish\n")
    assert "damaged at line" in whist().flat


def test_the_greeting_does_not_play_through_a_long_file_of_games(whist, monkeypatch):
    monkeypatch.setattr("whist_cli.modes.greeting._LONG_GAME", 100)
    whist("play", "--seed", 1, lines=["auto hand", "auto"])
    assert "You left a game unfinished: type `resume`." in whist().flat
    whist("play", "--resume", lines=["auto game"])
    assert "Your games are saved: type `resume`." in whist().flat
