"""Writing to whatever terminal, file or pipe is there."""

import io
import os
import shutil
import sys
import time
from collections.abc import Callable, Iterable
from typing import TextIO

import click

from whist_cli.modes.mode import Complaint, Erase, Mark, Output, Speaker, Working
from whist_cli.words.blocks import Bar, lines
from whist_cli.words.render import SIGNS, WIDTH, Renderer, Style, Voice, columns_of
from whist_cli.words.sentence import Sentence, say

_NARROWEST = 20
_PATIENCE = 0.5  # seconds of work before a progress bar is worth showing


def can_redraw(stream: TextIO) -> bool:
    return stream.isatty() and os.environ.get("TERM") not in ("dumb", "unknown")


def _style(stream: TextIO, plain: bool) -> Style:
    if isinstance(stream, io.TextIOWrapper):
        # Windows gives a file or a pipe an old code page, which cannot hold most names.
        redirected = sys.platform == "win32" and not stream.isatty() and "PYTHONIOENCODING" not in os.environ
        stream.reconfigure(encoding="utf-8" if redirected else None, errors="replace")
    signs = SIGNS.encode(stream.encoding or "ascii", "replace").decode(stream.encoding or "ascii") == SIGNS
    colour = can_redraw(stream) and not plain and not os.environ.get("NO_COLOR")
    return Style(signs, colour, plain, _width(stream))


def _width(stream: TextIO) -> int:
    return max(_NARROWEST, min(WIDTH, shutil.get_terminal_size().columns)) if stream.isatty() else WIDTH


def _have_windows_read_escapes() -> None:
    """A classic console prints them raw until it is asked not to, and recent releases of click do not ask."""
    if sys.platform == "win32":
        import colorama

        colorama.just_fix_windows_console()


def _progress(work: Working) -> str:
    """Short enough not to wrap, since only one line can be drawn over."""
    count, room = f"{work.done}/{work.total}{work.effort and ', '}{work.effort}", _width(sys.stderr) - 1
    full = f"{work.label} {Bar(work.done, work.total).drawn()} {count}"
    return full if len(full) <= room else f"{work.label} {count}"[:room]


class Screen:
    def __init__(self, plain: bool) -> None:
        self.style, self.error_style = _style(sys.stdout, plain), _style(sys.stderr, plain)
        self._renderer, self._bar = Renderer(self.style), ""
        self.can_erase = can_redraw(sys.stdout) and not plain
        self._announced: int | None = None  # how much was done, when work was last spoken of
        self._rows = 0  # since the last mark
        if self.can_erase or self.error_style.colour:
            _have_windows_read_escapes()

    def write(self, text: str, end: str = "\n") -> None:
        self._draw_bar("")
        click.echo(text + end, sys.stdout, nl=False, color=self.style.colour)
        self._rows += (text + end).count("\n")

    def note_typed(self, line: str) -> None:
        """A prompt and what a person typed at it, which the terminal has shown for us."""
        self._rows += 1 + columns_of(line) // shutil.get_terminal_size().columns

    def _erase(self) -> None:
        if self._rows:
            click.echo(f"\x1b[{self._rows}A\r\x1b[J", sys.stdout, nl=False, color=True)
        self._rows = 0

    def complain(self, sentence: Sentence) -> None:
        """On one line, so that an editor can read FILE:LINE from it."""
        self._draw_bar("")
        click.echo(Renderer(self.error_style).line(sentence), sys.stderr, color=self.error_style.colour)

    def show(
        self, outputs: Iterable[Output], voice: Callable[[], Voice] = Voice, stop: Callable[[], bool] = bool
    ) -> bool:
        """Returns False if the work was stopped part way."""
        speaker, began = None, time.monotonic()
        try:
            for output in outputs:
                if isinstance(output, Working):
                    if stop():
                        return False
                    if output.label and time.monotonic() - began > _PATIENCE:
                        self._show_work(output)
                elif isinstance(output, Speaker):
                    speaker = output.voice
                elif isinstance(output, Mark):
                    self._rows = 0
                elif isinstance(output, Erase):
                    self._erase()
                elif isinstance(output, Complaint):
                    self.complain(output.sentence)
                else:
                    self.write("\n".join(lines(output, self._renderer_for(speaker or voice()))))
        finally:
            self._announced = None
            self._draw_bar("")
        return True

    def _renderer_for(self, voice: Voice) -> Renderer:
        width = _width(sys.stdout)  # each time, as the window may have been resized
        if voice != self._renderer.voice or width != self.style.width:
            self.style = self.style._replace(width=width)
            self._renderer = Renderer(self.style, voice)
        return self._renderer

    def _show_work(self, work: Working) -> None:
        """A screen reader would read out every change of a bar, so it is told once for each thing sought."""
        if not self.style.plain:
            self._draw_bar(_progress(work))
        elif work.effort and self._announced != work.done:
            self._announced = work.done
            self.complain(say("{}, for number {} of {}. Ctrl-C stops.", work.label, work.done + 1, work.total))

    def _draw_bar(self, bar: str) -> None:
        if bar != self._bar and can_redraw(sys.stderr):
            click.echo(f"\r{' ' * len(self._bar)}\r{bar}", sys.stderr, nl=False)
            self._bar = bar
