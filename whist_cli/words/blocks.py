"""Output that is laid out in columns, and how each kind reads aloud."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import NamedTuple

from whist_cli.rules.cards import Card, Suit
from whist_cli.rules.seats import FROM_LEADER, Seat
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


class Diagram(NamedTuple):
    """Four hands round a table; or one above another, where there is no room for that."""

    hands: Mapping[Seat, frozenset[Card]]


class Seating(NamedTuple):
    """Who sits where, as seen from one seat."""

    you: Seat


Block = Sentence | Columns | Diagram | Seating


def lines(block: Block, renderer: Renderer) -> Iterator[str]:
    if isinstance(block, Sentence):
        return renderer.wrapped(block)
    if isinstance(block, Seating):
        return _seating(block.you, renderer)
    if isinstance(block, Diagram):
        return _diagram(block, renderer)
    return _read_aloud(block, renderer) if renderer.style.plain else _lined_up(block, renderer)


def _sentence(cell: Cell) -> Sentence:
    return cell if isinstance(cell, Sentence) else say("{}", cell.drawn() if isinstance(cell, Bar) else cell)


def _padded(text: str, width: int) -> str:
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
        margin = "  " + "".join(map(_padded, start, widths))
        for line in renderer.wrapped(row[-1], taken):
            laid_out.append((margin + line).rstrip())
            margin = " " * taken
    roomy = renderer.style.width - taken >= 8 and _fit(laid_out, renderer.style.width)
    yield from laid_out if roomy else _read_aloud(columns, renderer)


def _seating(you: Seat, renderer: Renderer) -> Iterator[str]:
    near, left, far, right = (f"Player {seat:d}" for seat in FROM_LEADER[you])
    drawn = [
        f"{far + ' (partner)':^46}",
        f"{left + ' (on your left)':<24}{right} (on your right)",
        f"{near + ' (you)':^46}",
    ]
    if renderer.style.plain or not _fit(drawn, renderer.style.width - 2):
        template = (
            "You are {}. Clockwise from you sit {} on your left, {} (your partner) opposite, and {} on your right."
        )
        return renderer.wrapped(say(template, near, left, far, right))
    return (f"  {line}".rstrip() for line in (drawn[0], "", drawn[1], "", drawn[2]))


def _diagram(diagram: Diagram, renderer: Renderer) -> Iterator[str]:
    if renderer.style.plain:
        for seat, hand in diagram.hands.items():
            yield from renderer.wrapped(say("{}: {:hand}.", seat, hand))
        return
    hands = [(say("{} ({})", seat, seat.name.title()), hand) for seat, hand in sorted(diagram.hands.items())]
    north, east, south, west = (
        [renderer.line(title), *(renderer.suit_line(suit, hand) for suit in Suit)] for title, hand in hands
    )
    compass = [
        *(" " * 22 + line for line in north),
        *("  " + _padded(left, 40) + right for left, right in zip(west, east, strict=True)),
        *(" " * 22 + line for line in south),
    ]
    if _fit(west, 38) and _fit(compass, renderer.style.width):
        yield from compass
        return
    for title, hand in hands:
        yield from renderer.wrapped(title)
        yield from renderer.wrapped(say("{:hand}", hand).indented())
