"""Output that is laid out: columns and pictures, and how each reads aloud."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from whist_cli.words.render import Renderer, columns_of
from whist_cli.words.sentence import Sentence, joined, say

BAR_WIDTH = 20


class Bar(NamedTuple):
    done: int
    total: int

    def drawn(self) -> str:
        filled = round(BAR_WIDTH * self.done / self.total) if self.total else 0
        return f"[{'#' * filled}{'.' * (BAR_WIDTH - filled)}]"


Cell = Sentence | Bar | str


class Columns(NamedTuple):
    """Rows that line up. The last column wraps."""

    rows: Sequence[Sequence[Cell]]
    heads: Sequence[str] = ()


class Picture(ABC):
    @abstractmethod
    def drawn(self, renderer: Renderer) -> Iterable[Sequence[str]]:
        """Its forms, the widest first. The first that fits the window is shown."""

    @abstractmethod
    def spoken(self) -> Iterable[Sentence]:
        """For a screen reader, and where no form fits."""


Block = Sentence | Columns | Picture


def lines(block: Block, renderer: Renderer) -> Iterator[str]:
    if isinstance(block, Sentence):
        return renderer.wrapped(block)
    if isinstance(block, Picture):
        return _picture(block, renderer)
    return _read_aloud(block, renderer) if renderer.style.plain else _lined_up(block, renderer)


def _picture(picture: Picture, renderer: Renderer) -> Iterator[str]:
    for form in () if renderer.style.plain else picture.drawn(renderer):
        if _fit(rows := [row.rstrip() for row in form], renderer.style.width):
            return iter(rows)
    return (line for sentence in picture.spoken() for line in renderer.wrapped(sentence))


def _sentence(cell: Cell) -> Sentence:
    return cell if isinstance(cell, Sentence) else say("{}", cell.drawn() if isinstance(cell, Bar) else cell)


def padded(text: str, width: int) -> str:
    return text + " " * (width - columns_of(text))


def _fit(texts: Sequence[str], width: int) -> bool:
    return all(columns_of(text) <= width for text in texts)


def _read_aloud(columns: Columns, renderer: Renderer) -> Iterator[str]:
    for row in columns.rows:
        cells = [(head, cell) for head, cell in zip_longest(columns.heads, row) if cell and not isinstance(cell, Bar)]
        said = [say("{} {}", head, cell) if head else _sentence(cell) for head, cell in cells]
        yield from renderer.wrapped(joined(said, ", " if columns.heads or len(said) > 2 else ": "))


def _lined_up(columns: Columns, renderer: Renderer) -> Iterator[str]:
    rows = [[_sentence(cell) for cell in row] for row in (columns.heads, *columns.rows) if row]
    starts = [[renderer.line(cell) for cell in row[:-1]] for row in rows]
    widths = [max(map(columns_of, column)) + 2 for column in zip(*starts, strict=True)]
    taken = 2 + sum(widths)
    laid_out = []
    for row, start in zip(rows, starts, strict=True):
        margin = "  " + "".join(map(padded, start, widths))
        for line in renderer.wrapped(row[-1], taken):
            laid_out.append((margin + line).rstrip())
            margin = " " * taken
    roomy = renderer.style.width - taken >= 8 and _fit(laid_out, renderer.style.width)
    yield from laid_out if roomy else _read_aloud(columns, renderer)
