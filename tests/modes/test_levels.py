"""The first sitting of `train`, and `ready`."""

import json
import random

import pytest

from tests.advisors import QUICK
from tests.helpers import said
from whist_cli.course.problems import puzzles
from whist_cli.course.progress.history import ROUTES, TAUGHT_IN, Answered, Finished, Placed, Progress
from whist_cli.course.progress.rating import PLACING, Rating
from whist_cli.formats.bundled import LESSONS
from whist_cli.formats.progress_file import ProgressFile
from whist_cli.modes.learn.next_step import readiness
from whist_cli.rules.seats import Seat
from whist_cli.tutor.plays.registry import TIPS


@pytest.mark.parametrize(("level", "strength"), [("beginner", 1200), ("club", 700), ("club", 1700), ("expert", 1100)])
def test_ten_puzzles_find_a_rating_from_the_wrong_level(level, strength):
    chooser, found = random.Random(1), []
    for _ in range(200):
        rating = Rating().at_level(level)
        for _ in range(PLACING):
            difficulty = rating.value - 100
            rating = rating.after(difficulty, chooser.random() < 1 / (1 + 10 ** ((difficulty - strength) / 400)))
        found.append(rating.value)
    assert abs(sum(found) / len(found) - strength) < 200


def test_a_first_sitting_gives_a_rating_and_does_not_say_that_it_fell(whist, home):
    text = whist("train", "--level", "beginner", "--seed", 1, lines=["skip"]).flat
    assert "Your first rating is about" in text
    assert "goes down" not in text
    assert ProgressFile(home / "progress.jsonl").progress.level == "beginner"
    assert json.loads(whist("progress", "--json").stdout)["puzzles"] == 1


def test_a_beginner_is_asked_only_what_has_been_taught(whist, home, monkeypatch):
    file, asked, on_a_tip = ProgressFile(home / "progress.jsonl"), [], puzzles.on_a_tip
    for event in (Placed("beginner"), Finished("third-hand"), Finished("fourth-hand")):
        file.record(event)
    monkeypatch.setattr(
        puzzles, "on_a_tip", lambda advisor, tip, *seed: asked.append(tip.id) or on_a_tip(advisor, tip, *seed)
    )
    text = whist("train", "--seed", 1, lines=["skip"] * 3).flat
    assert set(asked) == {"third-hand-high", "win-cheaply", "partners-trick"}
    assert "memory" not in text
    assert set(TAUGHT_IN) <= set(LESSONS.paths)
    assert {skill for skills in TAUGHT_IN.values() for skill in skills} <= set(TIPS)


def test_the_learner_keeps_one_seat():
    found = (next(filter(None, puzzles.search(QUICK, 900, None, seed))) for seed in range(5))
    assert {puzzle.view.seat for puzzle in found} == {Seat.NORTH}


def test_ready_ends_by_saying_whether_you_are():
    progress = Progress()
    for lesson in ROUTES["drive"]:
        progress.apply(Answered(lesson, 0, lesson != "no-trumps"))
    assert said(readiness(progress, "game")).startswith("You are ready for a real game")
    assert readiness(progress, "drive").values(int)[-1] == 32


def test_the_route_to_a_drive_ends_in_a_rehearsal(whist, home):
    file = ProgressFile(home / "progress.jsonl")
    for lesson in ROUTES["drive"][:-1]:
        file.record(Finished(lesson))
    text = whist("ready", "drive", lines=[*["skip"] * 5, "next"]).flat
    assert "You are not quite ready for a real drive." in text
    assert "Round 1 of 5." in text
