"""The real program on a pseudo-terminal, with a screen that keeps what it draws. It answers no query."""

import os
import sys

import pytest

from tests.helpers import ROOT


class Terminal:
    def __init__(self, arguments, columns, **more):
        pexpect, pyte = pytest.importorskip("pexpect"), pytest.importorskip("pyte")
        environment = os.environ | {"TERM": "xterm", "PYTHONPATH": str(ROOT), "PYTHONIOENCODING": "utf-8"} | more
        command = ["-m", "whist_cli", *arguments.split()]
        self.child = pexpect.spawn(sys.executable, command, env=environment, encoding="utf-8", dimensions=(90, columns))
        self.screen = pyte.Screen(columns, 90)
        self.stream = pyte.Stream(self.screen)
        self.written = ""

    @property
    def rows(self):
        """Down to the one that the cursor is on."""
        return [row.rstrip() for row in self.screen.display[: self.screen.cursor.y + 1]]

    @property
    def status(self):
        return " ".join(self.screen.display[self.screen.cursor.y + 1 :]).strip()

    @property
    def text(self):
        return " ".join(" ".join(self.rows).split())

    def wait(self, is_drawn):
        while not (is_drawn() and not self.screen.cursor.hidden):
            written = self.child.read_nonblocking(10_000, timeout=15)
            self.written += written
            self.stream.feed(written)

    def until(self, prompt, after=""):
        """The screen, once it ends with this prompt and holds those words."""
        self.wait(lambda: self.text.endswith(prompt) and after in self.text)
        return self.text

    def type(self, line, prompt, after=""):
        self.child.send(f"{line}\r")
        return self.until(prompt, after)

    def resize(self, columns):
        self.screen.resize(90, columns)
        self.child.setwinsize(90, columns)


@pytest.fixture
def terminal():
    if os.name == "nt":
        pytest.skip("needs a pseudo-terminal")
    opened = []

    def start(arguments, columns=80, **environment):
        opened.append(Terminal(arguments, columns, **environment))
        return opened[-1]

    yield start
    for each in opened:
        each.child.close(force=True)
