"""The trick in progress, drawn round the table, with how the hand stands beside it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest

from whist_cli.rules.record import Record
from whist_cli.rules.scoring import Tally
from whist_cli.rules.seats import FROM_LEADER, Seat, Team
from whist_cli.words.blocks import Picture
from whist_cli.words.play import card_played
from whist_cli.words.render import Renderer, columns_of
from whist_cli.words.scores import tally
from whist_cli.words.sentence import BLANK, Sentence, joined, say

_WIDE, _NARROW = 36, 28  # columns within the frame, for 40 and for 30 on the screen


@dataclass(frozen=True)
class TablePicture(Picture):
    record: Record
    near: Seat  # at the foot of the picture
    score: Tally | None = None
    goal: int | None = None
    ours: bool = True  # that seat is the learner's, so that the sides are "us" and "them"
    can_follow: bool | None = None  # known when it is the learner's turn

    def _sides(self, numbers: Tally) -> Sentence:
        team = self.near.team
        return (
            say("us {}, them {}", numbers.of(team), numbers.of(team.other)) if self.ours else tally(numbers, Team.ONE)
        )

    def _standing(self) -> list[tuple[str, Sentence]]:
        record = self.record
        trumps = say("{:mark}", record.trump) if record.has_trumps else say("none")
        if record.turn_up_showing:
            trumps = say("{}, {} turned up", record.trump, record.turn_up)
        facts = [("Trumps", trumps), ("Tricks", self._sides(record.won))]
        if self.goal:
            facts.append(("Goal", say("{:trick}", self.goal)))
        elif self.score is not None:
            facts.append(("Game", self._sides(self.score) if any(self.score) else say("0-0")))
        return facts

    def _duty(self) -> Sentence:
        """In words, what the dim cards of the hand show."""
        led = self.record.trick.led
        if self.can_follow is None:
            return say("{} to {}", self.record.to_play, "lead" if led is None else "play")
        if led is None:
            return say("Your lead")
        return say("Follow {:mark}" if self.can_follow else "No {:mark}: any card", led)

    def spoken(self) -> Iterator[Sentence]:
        record, trick = self.record, self.record.trick
        yield say("Trick {}.", record.trick_number) + joined(say("{}: {}.", *fact) for fact in self._standing())
        for seat, card in trick.plays():
            winning = len(trick.cards) > 1 and trick.best(record.trump)[0] is seat
            yield card_played(seat, card, seat is trick.leader) + (say("(winning)") if winning else BLANK)
        if self.can_follow is None or not trick.cards:
            yield say("{}.", self._duty()).indented()

    def drawn(self, renderer: Renderer) -> Iterator[list[str]]:
        number = say("{:bold}", f"Trick {self.record.trick_number}")
        facts = [say("{:dim}{}{}", label, " " * (8 - len(label)), fact) for label, fact in self._standing()]
        margin = [renderer.line(line) for line in (number, *facts, self._duty())]
        baize = _Baize(self.record, self.near, renderer)
        wide = baize.wide()
        yield [f"  {row}   {words}" for row, words in zip_longest(wide, margin, fillvalue="")]
        heading = joined(say("{}.", each) for each in (number, *(say("{} {}", *fact) for fact in self._standing())))
        above = list(renderer.wrapped(heading + say("{}.", self._duty())))
        yield [*above, *(f"  {row}" for row in wide)]
        yield [*above, *baize.narrow()]


class _Baize:
    """The table itself. Each row is painted a piece at a time, since a card ends the colour of the cloth."""

    def __init__(self, record: Record, near: Seat, renderer: Renderer) -> None:
        self.record, self.renderer = record, renderer
        self.near, self.left, self.far, self.right = FROM_LEADER[near]

    def wide(self) -> list[str]:
        left, right = self._name(self.left), self._name(self.right)
        beside = max(columns_of(left), columns_of(right))
        width = max(_WIDE, 2 * beside + 20, *(columns_of(self._name(seat)) + 6 for seat in (self.near, self.far)))
        gap = self._cloth(" ")
        return self._framed(
            width,
            self._far_row(width),
            self._row(width, left + gap + self._card(self.left), "", self._card(self.right) + gap + right),
            self._row(
                width, self._mark(self.left), self._card(self.near), self._mark(self.right), self._mark(self.near)
            ),
        )

    def narrow(self) -> list[str]:
        return self._framed(
            _NARROW,
            self._far_row(_NARROW),
            self._row(_NARROW, self._name(self.left), "", self._name(self.right)),
            self._row(_NARROW, self._card(self.left), "", self._card(self.right)),
            self._row(
                _NARROW, self._mark(self.left), self._card(self.near), self._mark(self.right), self._mark(self.near)
            ),
        )

    def _far_row(self, width: int) -> str:
        return self._row(width, "", self._card(self.far), "", self._mark(self.far))

    def _cloth(self, text: str) -> str:
        return self.renderer.painted(self.renderer.drawing(text), "baize")

    def _name(self, seat: Seat) -> str:
        return self.renderer.painted(self.renderer.line(say("{}", seat)), "baize")

    def _card(self, seat: Seat) -> str:
        if card := dict(self.record.trick.plays()).get(seat):
            return self.renderer.face(card, card.suit is self.record.trump, edge=" ")
        return self._cloth("  ? " if seat is self.record.to_play else "  · ")

    def _mark(self, seat: Seat) -> str:
        trick = self.record.trick
        if trick.cards and trick.best(self.record.trump)[0] is seat:
            return self.renderer.painted("winning", "gold")
        return self._cloth("led") if trick.cards and seat is trick.leader else ""

    def _row(self, width: int, left: str, middle: str, right: str, beside_middle: str = "") -> str:
        start = self._cloth(" ") + left
        if middle:
            start += self._cloth(" " * (width // 2 - 2 - columns_of(start))) + middle
            start += beside_middle and self._cloth(" ") + beside_middle
        between = max(0, width - 1 - columns_of(start) - columns_of(right))
        return start + self._cloth(" " * between) + right + self._cloth(" ")

    def _framed(self, width: int, *rows: str) -> list[str]:
        side = self._cloth("│")
        return [
            self._edge("╭╮", self.far, width),
            *(side + row + side for row in rows),
            self._edge("╰╯", self.near, width),
        ]

    def _edge(self, corners: str, seat: Seat, width: int) -> str:
        name = self._name(seat)
        line = width - 2 - columns_of(name)
        before, after = "─" * (line - line // 2), "─" * (line // 2)
        return self._cloth(f"{corners[0]}{before} ") + name + self._cloth(f" {after}{corners[1]}")
