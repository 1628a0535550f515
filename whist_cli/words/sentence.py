"""Sentences that keep their cards and seats as values until `render` words them.

A template is a format string. What follows a colon says how the value is worded:

    seat    {}  you, partner, Ann     {:'s}  your, Ann's     {:wins|win}  the verb that agrees with it
    suit    {}  spades                {:one}  spade          {:sign}  spades, with the sign in brackets
    cards   {}  a, b and c            {:or}  a, b or c       {:row}  a b c      {:hand}  grouped by suit
    number  {:trick}  1 trick, 2 tricks                      {:is|are}  the verb that agrees with it
    text    {:bold}  {:good}  {:bad}
"""

from collections.abc import Iterable
from functools import cache
from string import Formatter

Slot = tuple[object, str]  # a value, and the form in which to word it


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
                parts.append((value, form))
    return Sentence(tuple(parts))


def joined(sentences: Iterable[Sentence], between: str = " ") -> Sentence:
    parts: list[str | Slot] = []
    for sentence in sentences:
        if sentence:
            parts.extend((between, *sentence.parts) if parts else sentence.parts)
    return Sentence(tuple(parts))
