"""Who sits where, and all four hands."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from whist_cli.rules.cards import Card, Suit
from whist_cli.rules.seats import FROM_LEADER, Seat
from whist_cli.words.blocks import Picture, padded
from whist_cli.words.render import Renderer, columns_of
from whist_cli.words.sentence import Sentence, say


@dataclass(frozen=True)
class Seating(Picture):
    you: Seat

    @property
    def _names(self) -> list[str]:
        return [f"Player {seat:d}" for seat in FROM_LEADER[self.you]]

    def drawn(self, renderer: Renderer) -> Iterator[list[str]]:
        near, left, far, right = self._names
        yield [
            f"  {far + ' (partner)':^46}",
            "",
            f"  {left + ' (on your left)':<24}{right} (on your right)",
            "",
            f"  {near + ' (you)':^46}",
        ]

    def spoken(self) -> Iterator[Sentence]:
        template = (
            "You are {}. Clockwise from you sit {} on your left, {} (your partner) opposite, and {} on your right."
        )
        yield say(template, *self._names)


@dataclass(frozen=True)
class Diagram(Picture):
    """Four hands round a table; or one above another, where there is no room for that."""

    hands: Mapping[Seat, frozenset[Card]]

    def drawn(self, renderer: Renderer) -> Iterator[list[str]]:
        hands = [(say("{} ({})", seat, seat.name.title()), hand) for seat, hand in sorted(self.hands.items())]
        north, east, south, west = (
            [renderer.line(title), *(renderer.suit_line(suit, hand) for suit in Suit)] for title, hand in hands
        )
        if max(map(columns_of, west)) <= 38:
            yield [
                *(" " * 22 + line for line in north),
                *("  " + padded(left, 40) + right for left, right in zip(west, east, strict=True)),
                *(" " * 22 + line for line in south),
            ]
        stacked = (part for title, hand in hands for part in (title, say("{:hand}", hand).indented()))
        yield [line for sentence in stacked for line in renderer.wrapped(sentence)]

    def spoken(self) -> Iterator[Sentence]:
        return (say("{}: {:hand}.", seat, hand) for seat, hand in self.hands.items())
