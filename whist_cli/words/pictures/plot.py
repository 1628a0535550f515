"""A line that shows how a number moved."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from itertools import pairwise

from whist_cli.words.blocks import Picture
from whist_cli.words.render import Renderer
from whist_cli.words.sentence import Sentence

_STEPS = (0.1, 0.2, 0.25, 0.5, 1, 2, 5, 10, 20, 25, 50, 100, 200, 500)  # from one row to the next
_MOST_ROWS = 8
_LENGTH = 48  # columns, to which a few values are spread
MARK = "x"


@dataclass(frozen=True)
class Plot(Picture):
    values: Sequence[float]
    labels: Sequence[str]  # one for each value; as many are shown as there is room for
    in_words: Sequence[Sentence]
    least_step: float = 0.1  # so that noise is not drawn as a mountain
    marked: Set[int] = frozenset()  # places among the values

    def spoken(self) -> Iterator[Sentence]:
        return (line.indented() for line in self.in_words)

    def drawn(self, renderer: Renderer) -> Iterator[list[str]]:
        low, high = min(self.values), max(self.values)
        step = next(
            (
                step
                for step in _STEPS
                if step >= self.least_step and round(high / step) - round(low / step) < _MOST_ROWS
            ),
            _STEPS[-1],
        )
        for across in range(max(4, _LENGTH // len(self.values)), 0, -1):
            yield [("  " if across > 2 else "") + row for row in self._rows(renderer, step, across)]

    def _rows(self, renderer: Renderer, step: float, across: int) -> Iterator[str]:
        levels = [round(value / step) for value in self.values]
        heights = range(max(levels), min(levels) - 1, -1)
        places = 0 if step >= 1 else 2 if step == 0.25 else 1
        scale = [f"{height * step:.{places}f}" for height in heights]
        margin = max(map(len, scale))
        for height, figure in zip(heights, scale, strict=True):
            row = ""
            for place, (before, now) in enumerate(pairwise([levels[0], *levels])):
                flat = "─" if height == now else " "
                piece = renderer.drawing(_turn(height, before, now) + flat * (across - 1))
                if place in self.marked and height == now:
                    at = min(1, across - 1)
                    piece = piece[:at] + renderer.painted(MARK, "bad") + piece[at + 1 :]
                row += piece
            yield renderer.painted(renderer.drawing(f"{figure:>{margin}} ┤"), "dim") + row
        yield " " * (margin + 2) + renderer.painted(self._axis(across), "dim")

    def _axis(self, across: int) -> str:
        """The last label is always there, and is moved left to end with the line."""
        length, last, axis = across * len(self.values), self.labels[-1], ""
        starts = [place * across + min(1, across - 1) for place in range(len(self.labels))]
        last_start = min(starts[-1], length - len(last))
        for start, label in zip(starts, self.labels[:-1], strict=False):
            if not axis or len(axis) < start < last_start - len(label):
                axis = axis.ljust(start) + label
        return axis.ljust(max(last_start, len(axis) + 1)) + last


def _turn(height: int, before: int, now: int) -> str:
    """The piece of line at this height, where it goes from one level to the next."""
    if not min(before, now) <= height <= max(before, now):
        return " "
    if before == now:
        return "─"
    if height == before:
        return "╯" if now > before else "╮"
    if height == now:
        return "╭" if now > before else "╰"
    return "│"
