"""Where simulated learners settle, and how long a puzzle takes to find.

    python tools/rating.py [--puzzles 200] [--learners 3] [--weights FILE] [LEARNER...]

A learner is a level, and answers as that computer player would; or a number, and errs on so many choices in 100.
With `--weights tools/judge.npz`, the expert and the master use a network that was trained apart.
"""

import argparse
import statistics
import time
from pathlib import Path

from whist_cli.coach.bots import bot_card
from whist_cli.coach.settings import Level
from whist_cli.course.problems.puzzles import search
from whist_cli.course.progress.rating import Rating
from whist_cli.engine.network import SHIPPED
from whist_cli.game.deal import chance
from whist_cli.tutor.advisor import Advisor
from whist_cli.tutor.plays.registry import SKILLS


def settle(tutor, brain, level, learner, puzzles, times):
    """The mean rating over the second half, and the share solved in it."""
    rating, history = Rating(), []
    for number in range(puzzles):
        skill = list(SKILLS.values())[number // 2 % len(SKILLS)] if number % 2 else None
        start = time.perf_counter()
        puzzle = next(filter(None, search(tutor, rating.value, skill, learner, number)))
        times.append(time.perf_counter() - start)
        if level.isdecimal():
            right = chance("errs", level, learner, number) % 100 >= int(level)
        else:
            right = bot_card(brain, Level(level), puzzle.view) in puzzle.view.equals(puzzle.accept[0])
        rating = rating.after(puzzle.difficulty, right)
        history.append((rating.value, right))
    return [statistics.mean(column) for column in zip(*history[puzzles // 2 :], strict=True)]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("levels", nargs="*", default=["30", "15", "5", "0", *Level])
    parser.add_argument("--puzzles", type=int, default=200)
    parser.add_argument("--learners", type=int, default=3)
    parser.add_argument("--weights", type=Path, default=SHIPPED)
    options = parser.parse_args()
    tutor, brain = Advisor(), Advisor(weights=options.weights)
    for level in options.levels:
        times = []
        settled = [settle(tutor, brain, level, number, options.puzzles, times) for number in range(options.learners)]
        ratings = ", ".join(f"{rating:.0f}" for rating, _ in settled)
        solved, slow = statistics.mean(share for _, share in settled), statistics.quantiles(times, n=20)[-1]
        speed = f"median {statistics.median(times):.2f} s, p95 {slow:.2f} s, slowest {max(times):.2f} s"
        print(f"{level}: settles at {ratings}, solving {solved:.0%}. A puzzle is found in: {speed}", flush=True)


if __name__ == "__main__":
    main()
