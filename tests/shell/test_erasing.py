"""What is left on a real terminal's screen."""

import os
import re
import sys

import pytest

from tests.helpers import ROOT
from whist_cli.formats.saved_game import read_stored_game

pexpect, pyte = pytest.importorskip("pexpect"), pytest.importorskip("pyte")
pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")


class Terminal:
    def __init__(self, arguments, columns):
        environment = os.environ | {"TERM": "xterm", "PYTHONPATH": str(ROOT), "PYTHONIOENCODING": "utf-8"}
        command = ["-m", "whist_cli", *arguments.split()]
        self.child = pexpect.spawn(sys.executable, command, env=environment, encoding="utf-8", dimensions=(90, columns))
        self.screen = pyte.Screen(columns, 90)
        self.stream = pyte.Stream(self.screen)

    @property
    def text(self):
        return " ".join(" ".join(self.screen.display).split())

    def until(self, prompt, after=""):
        """The screen, once it ends with this prompt and holds those words."""
        while not (self.text.endswith(prompt) and after in self.text):
            self.stream.feed(self.child.read_nonblocking(10_000, timeout=30))
        return self.text

    def type(self, line, prompt, after=""):
        self.child.send(f"{line}\r")
        return self.until(prompt, after)


@pytest.fixture
def terminal():
    opened = []

    def start(arguments, columns=80):
        opened.append(Terminal(arguments, columns))
        return opened[-1]

    yield start
    for each in opened:
        each.child.close(force=True)


@pytest.mark.parametrize("columns", [80, 30])
def test_tricks_to_remember_are_shown_one_at_a_time_and_erased(terminal, columns):
    drill = terminal("drill counting --seed 5", columns)
    assert "Trick 1:" in drill.until("1 of 3, Enter>")
    drill.type("a line long enough to wrap in a narrow window", "1 of 3, Enter>", after="turns this trick over")
    second = drill.type("", "2 of 3, Enter>")
    assert ("Trick 1:" in second, "Trick 2:" in second) == (False, True)
    drill.type("", "3 of 3, Enter>")
    asked = drill.type("", "answer>")
    assert "Trick " not in asked
    assert all(words in asked for words in ("Drill:", "are trumps", "Your hand", "How many trumps"))


def test_nothing_is_erased_for_a_screen_reader(terminal):
    text = terminal("drill counting --seed 5 --plain").until("answer>")
    assert all(f"Trick {number}:" in text for number in (1, 2, 3))


def test_a_game_from_memory_keeps_only_the_last_trick_on_the_screen_and_asks_what_has_gone(terminal, home):
    game, tricks = terminal("play --memory --seed 1 --tutor off"), 0
    text = game.until("whist>")
    while not text.endswith("answer>"):
        view = read_stored_game(next((home / "games").glob("*.jsonl")))[0].match.hands[-1].deal.view()
        tricks = view.record.trick_number
        text = game.type(view.legal[0].code, ("whist>", "answer>"), after=f"Trick {tricks + 1}.")
        assert re.findall(r"Trick (\d+)\.", text) == [str(tricks), str(tricks + 1)]
    assert 3 <= tricks <= 5
    assert "Before you play:" in text
    assert "Game 1, hand 1." in game.type("skip", "whist>")
