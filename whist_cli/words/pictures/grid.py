"""Earlier play as a grid: tricks down and seats across."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from whist_cli.rules.record import Trick
from whist_cli.rules.seats import FROM_LEADER, Seat
from whist_cli.words.blocks import Picture, padded
from whist_cli.words.play import as_entered
from whist_cli.words.render import Renderer, columns_of
from whist_cli.words.sentence import BLANK, Sentence, say

_KEY = "> led, * won"
_CELL = 5  # columns, as for `>10H*`


@dataclass(frozen=True)
class TrickGrid(Picture):
    tricks: Sequence[Trick]
    first_seat: Seat = Seat.NORTH
    first_number: int = 1
    notes: Mapping[int, Sentence] = field(default_factory=dict)  # by the trick's number

    def _numbered(self) -> Iterator[tuple[int, Trick]]:
        return enumerate(self.tricks, start=self.first_number)

    def spoken(self) -> Iterator[Sentence]:
        for number, trick in self._numbered():
            so_far = " so far" if 0 < len(trick.cards) < 4 else ""
            cards = say("Trick {}{}: {}.", number, so_far, as_entered(trick) if trick.cards else "not noted")
            won = say("{} won.", trick.winner) if trick.winner else BLANK
            yield (cards + won + (say("{}.", self.notes[number]) if number in self.notes else BLANK)).indented()

    def drawn(self, renderer: Renderer) -> Iterator[list[str]]:
        names = [renderer.line(say("{}", seat)) for seat in FROM_LEADER[self.first_seat]]
        for notes_beside in (True, False):
            yield self._rows(renderer, "  Trick  ", names, "  ", notes_beside)
        short = [name.replace("Player ", "P") for name in names]
        yield self._rows(renderer, "   ", short, " ", notes_beside=False)

    def _rows(self, renderer: Renderer, corner: str, names: list[str], gap: str, notes_beside: bool) -> list[str]:
        widths = [max(_CELL, columns_of(name)) for name in names]
        key = renderer.painted(_KEY if any(trick.winner for trick in self.tricks) else "> led", "dim")
        head = renderer.painted(corner + gap.join(map(padded, names, widths)), "bold")
        rows = [head + gap + key if notes_beside else head]
        indent = corner[: corner.find("Trick")] if "Trick" in corner else ""
        for number, trick in self._numbered():
            cells = [self._cell(renderer, trick, seat) for seat in FROM_LEADER[self.first_seat]]
            row = padded(f"{indent}{number}", len(corner)) + gap.join(map(padded, cells, widths))
            note = self.notes.get(number, BLANK)
            if notes_beside:
                rows.append(row + gap + renderer.line(note))
            else:
                rows += [row, *(renderer.wrapped(note.indented(2)) if note else ())]
        return rows if notes_beside else [*rows, indent + key]

    @staticmethod
    def _cell(renderer: Renderer, trick: Trick, seat: Seat) -> str:
        card = dict(trick.plays()).get(seat)
        shown = renderer.line(say("{}", card)) if card else renderer.drawing("·")
        led = ">" if seat is trick.leader else " "
        return led + shown + (renderer.painted("*", "bold") if seat is trick.winner else "")
