"""Where lines come from: the line editor, or else standard input as it is."""

import sys
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, cast

from whist_cli.shell.ctrl_c import interruptible
from whist_cli.shell.screen import Screen
from whist_cli.storage.text import LONGEST_LINE, stream_lines
from whist_cli.words.printable import printable

if TYPE_CHECKING:
    from io import BufferedIOBase

    from whist_cli.shell.editor import Editor


def someone_is_typing() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


class Keyboard:
    def __init__(self, screen: Screen, history: Path, completions: Callable[[str | None], Iterable[str]]) -> None:
        self.screen = screen
        self.pasted: deque[str] = deque()
        self.lines = self._standard_input()
        self.editor: Editor | None = None
        if someone_is_typing() and screen.can_erase:
            try:
                from whist_cli.shell import editor

                self.editor = editor.Editor(history, completions, screen.style.colour)
            except Exception:  # as in Git Bash, where the console that it needs is missing
                self.editor = None

    @staticmethod
    def _standard_input() -> Iterable[str]:
        return stream_lines(cast("BufferedIOBase", sys.stdin.buffer)) if sys.stdin else ()

    def read(self, prompt: str, status: Callable[[], Sequence[str]]) -> str | None:
        """The next line, or None at the end. Ctrl-C clears the line."""
        if self.pasted:
            return self._echoed(prompt, self.pasted.popleft())
        if not someone_is_typing():
            with interruptible():
                line = next(iter(self.lines), None)
            return line if line is None else self._echoed(prompt, line)
        while True:
            try:
                with interruptible():
                    line = self._edited(self.editor, prompt, status()) if self.editor else self._typed(prompt)
                self.screen.note_typed(prompt + (line or ""))
                return line
            except KeyboardInterrupt:
                if self.editor:
                    self.screen.note_typed(prompt)
                else:
                    self.screen.write("")
                    self.lines = self._standard_input()
            except (EOFError, OSError):
                return None

    def ctrl_c_is_waiting(self) -> bool:
        return self.editor is not None and self.editor.ctrl_c_is_waiting()

    def drop_waiting_lines(self) -> bool:
        """After Ctrl-C, as the terminal does with those that it still holds. Returns whether there were any."""
        typed_ahead = self.editor is not None and self.editor.drop_typed_ahead()
        pasted, self.pasted = self.pasted, deque()
        return typed_ahead or bool(pasted)

    def _echoed(self, prompt: str, line: str) -> str:
        """So that a transcript reads as it would have on a screen."""
        if line.strip():
            self.screen.write(prompt + printable(line if len(line) <= LONGEST_LINE else f"{line[:40]}..."))
        return line

    def _edited(self, editor: "Editor", prompt: str, status: Sequence[str]) -> str:
        first, *rest = editor.read(prompt, status).splitlines() or [""]
        self.pasted.extend(rest)
        return first

    def _typed(self, prompt: str) -> str | None:
        self.screen.write(prompt, end="")
        line = next(iter(self.lines), None)
        if line is None:
            self.screen.write("")
        return line
