"""Kill the program at random moments, and check that all it had answered is there on resuming.

python tools/kills.py      # 20 kills each of the referee, a game and a lesson
"""

import os
import random
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from speed import WHIST, sheet

from whist_cli.formats.played_hands import read_record
from whist_cli.formats.progress_file import ProgressFile
from whist_cli.storage.home import Home

KILLS = 20


def killed(arguments, typed, after, chooser, longest):
    """What the program had printed when it was killed, a random time after it first printed `after`."""
    Path("typed").write_text(typed)
    with open("typed") as keys, open("screen", "w") as screen:
        child = subprocess.Popen([*WHIST, *arguments], stdin=keys, stdout=screen)
        while after not in Path("screen").read_text(errors="ignore"):
            time.sleep(0.002)
        time.sleep(chooser.random() * longest)
        assert child.poll() is None, "it finished before it could be killed"
        child.kill()
        child.wait()
    return Path("screen").read_text(errors="ignore")


def resumed(*arguments):
    subprocess.run([*WHIST, *arguments], input=b"", capture_output=True, check=True)


def referee(home, chooser):
    screen = killed(["referee"], sheet(400), "Trick 1:", chooser, 0.5)
    resumed("referee", "--resume")
    hands = read_record(home.sheets.latest(), stored=True).ledger.hands
    return len(re.findall(r"^Trick \d+:", screen, re.MULTILINE)), sum(len(hand.tricks) for hand in hands)


def game(home, chooser):
    screen = killed(["play"], "auto game\n" * 20, "Trick 1.", chooser, 2)
    hands = read_record(home.games.latest(), stored=True).match.hands
    resumed("play", "--resume")
    played = re.findall(r"^  (You|Partner|Player \d) (play|lead)s? .\w+( \(|$)", screen, re.MULTILINE)
    return len(played), sum(len(hand.deal.record.cards) for hand in hands)


def lesson(home, chooser):
    screen = killed(["learn", "1"], "13\nback\n" * 20000, "Right.", chooser, 0.5)
    assert not ProgressFile(home.progress).refusal
    return screen.count("Right."), home.progress.read_text().count('"step": 1')


if __name__ == "__main__":
    lost = 0
    for trial in (referee, game, lesson):
        counts = []
        for kill in range(KILLS):
            with tempfile.TemporaryDirectory() as scratch:
                os.chdir(scratch)
                os.environ["WHIST_HOME"] = scratch
                counts.append(trial(Home.find(), random.Random(kill)))
                os.chdir("/")
        lost += (short := sum(answered > stored for answered, stored in counts))
        print(f"{trial.__name__}: {KILLS} kills, {sum(answered for answered, _ in counts)} answered, {short} lost any")
    sys.exit(bool(lost))
