"""What is left on a real terminal's screen."""

import os
import sys

import pytest

from tests.helpers import ROOT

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
