"""Sentences that keep their cards and seats as values until `render` words them.

A template is a format string. What follows a colon says how the value is worded:

    seat    {}  you, partner, Ann     {:'s}  your, Ann's     {:wins|win}  the verb that agrees with it
    suit    {}  spades                {:one}  spade          {:sign}  spades, with the sign in brackets
            {:mark}  the sign alone
    card    {}  its sign and rank     {:face}  the same, made to stand out
    cards   {}  a, b and c            {:or}  a, b or c       {:row}  a b c      {:hand}  grouped by suit
    number  {:trick}  1 trick, 2 tricks                      {:is|are}  the verb that agrees with it
    text    {:bold}  {:dim}  {:good}  {:fair}  {:poor}  {:bad}
    any     {:unsaid}  nothing: the value only travels with the sentence
"""

from collections.abc import Iterable
from functools import cache
from string import Formatter
from typing import TypeVar

Value = TypeVar("Value")
Slot = tuple[object, str]  # a value, and the form in which to word it
UNSAID = "unsaid"


class Sentence:
    __slots__ = ("indent", "parts")

    def __init__(self, parts: tuple[str | Slot, ...] = (), indent: int = 0) -> None:
        self.parts = parts
        self.indent = indent

    def __bool__(self) -> bool:
        return bool(self.parts)

    def __add__(self, other: "Sentence") -> "Sentence":
        """This sentence, then the other, on one line."""
        return Sentence((*self.parts, " ", *other.parts), self.indent) if self and other else self or other

    def __repr__(self) -> str:
        return f"Sentence{self.parts}"

    def indented(self, steps: int = 1) -> "Sentence":
        return Sentence(self.parts, self.indent + steps)

    def capitalized(self) -> "Sentence":
        """A seat or a suit gets its capital when it is worded."""
        first, *rest = self.parts
        return Sentence((first[0].upper() + first[1:], *rest), self.indent) if isinstance(first, str) else self

    def split(self) -> list["Sentence"]:
        """The sentences that were joined to make it."""
        pieces: list[list[str | Slot]] = [[]]
        text = ""
        for part in self.parts:
            if part == " " and text.endswith("."):
                pieces.append([])
            else:
                pieces[-1].append(part)
            text = part if isinstance(part, str) else text if part[1] == UNSAID else ""
        return [Sentence(tuple(piece)) for piece in pieces if piece]

    def values(self, kind: type[Value]) -> list[Value]:
        """Those of one kind that it holds, singly or in a list."""
        held = (part[0] for part in self.parts if not isinstance(part, str))
        lists = (each if isinstance(each, tuple) and not isinstance(each, kind) else [each] for each in held)
        return [value for values in lists for value in values if isinstance(value, kind)]

    @property
    def words(self) -> str:
        """The wording, without the cards, seats and numbers."""
        texts = (part if isinstance(part, str) else part[0] for part in self.parts)
        return "".join(text if isinstance(text, str) else "_" for text in texts)


BLANK = Sentence()


@cache
def _fields(template: str) -> tuple[tuple[str, int | None, str], ...]:
    fields: list[tuple[str, int | None, str]] = []
    for place, (text, name, form, _) in enumerate(Formatter().parse(template)):
        fields.append((text, None if name is None else int(name or place), form or ""))
    return tuple(fields)


def say(template: str, *values: object) -> Sentence:
    """Fill a template. Users' text goes in as a value, never as the template."""
    parts: list[str | Slot] = []
    for text, index, form in _fields(template):
        if text:
            parts.append(text)
        if index is not None:
            value = values[index]
            if isinstance(value, Sentence):
                parts.extend(value.parts)
            else:
                parts.append((tuple(value) if isinstance(value, list) else value, form))
    return Sentence(tuple(parts))


def joined(sentences: Iterable[Sentence], between: str = " ") -> Sentence:
    parts: list[str | Slot] = []
    for sentence in sentences:
        if sentence:
            parts.extend((between, *sentence.parts) if parts else sentence.parts)
    return Sentence(tuple(parts))
