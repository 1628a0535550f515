"""Sentences to lines of text: names, suit signs, colour and wrapping."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import click

from whist_cli.rules.cards import RANK_LETTERS, RANK_NAMES, TEN, Card, Suit, of_suit
from whist_cli.rules.seats import DEFAULT_NAMES, Seat, Team, side_name
from whist_cli.words.printable import printable
from whist_cli.words.sentence import UNSAID, Sentence, Slot

WIDTH = 80

# Red and green read on both light and dark; black suits keep the terminal's own colour.
_PAINT = {
    "red": click.style("", fg="red", reset=False),
    "good": click.style("", fg="green", bold=True, reset=False),
    "bad": click.style("", fg="red", bold=True, reset=False),
    "bold": click.style("", bold=True, reset=False),
}
_RESET = click.style("")
_RECURRING = frozenset((Card, Seat, Team, int))  # worded once, as a long sheet says them thousands of times
_GLUE = "\x1f"  # a space at which no line breaks
_SHORT_COMMAND = re.compile(r"(?<![^ (])`[^`]{1,30}`")
_MAYBE_NOT_ONE_COLUMN = re.compile("[^\x00-\xff♠♥♦♣]")
_SPACED_WORD = re.compile(" *[^ ]+")
_SENTENCE_END = re.compile(rf"(?:[.?!]|Tutor:)\)?(?:{re.escape(_RESET)})? \(?$")


class Style(NamedTuple):
    signs: bool = True  # the terminal can show suit signs
    colour: bool = False
    plain: bool = False  # for a screen reader
    width: int = WIDTH


class Voice(NamedTuple):
    """Who is listening, and what the seats are called."""

    you: Seat | None = None
    names: Sequence[str] = DEFAULT_NAMES

    def seat(self, seat: Seat) -> str:
        if self.you and seat.team is self.you.team:
            return "you" if seat is self.you else "partner"
        return self.names[seat - 1]

    def team(self, team: Team) -> str:
        if self.you:
            return "your side" if team is self.you.team else "their side"
        if tuple(self.names) == DEFAULT_NAMES:
            return f"Team {team:d}"
        return side_name(self.names, team)

    def takes_s(self, subject: object) -> bool:
        """Whether a verb after this subject ends in s."""
        if isinstance(subject, Seat):
            return subject is not self.you
        if isinstance(subject, Team):
            return bool(self.you) or tuple(self.names) == DEFAULT_NAMES
        return (
            len(subject) == 1 if isinstance(subject, tuple | list) and not isinstance(subject, Card) else subject == 1
        )


def columns_of(text: str) -> int:
    """How wide rendered text is on the screen."""
    text = click.unstyle(text) if "\x1b" in text else text
    if not _MAYBE_NOT_ONE_COLUMN.search(text):
        return len(text)
    from wcwidth import wcswidth  # slow to import, and most names never need it

    return int(wcswidth(text.replace(_GLUE, " ")))


def _listed(words: Sequence[str], last: str) -> str:
    return f" {last} ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


class Renderer:
    def __init__(self, style: Style | None = None, voice: Voice | None = None) -> None:
        self.style, self.voice = style or Style(), voice or Voice()
        self._worded: dict[tuple[type, Slot], str] = {}  # by type too, as a seat, a team and a number can all be 1

    def line(self, sentence: Sentence) -> str:
        """The sentence unwrapped."""
        return self._text(sentence).replace(_GLUE, " ")

    def with_names(self, sentence: Sentence) -> Sentence:
        """With its seats and sides as they are called now, for one that is said after others have sat down."""
        parts = (
            (self._slot(part).replace(_GLUE, " "), "")
            if not isinstance(part, str) and isinstance(part[0], Seat | Team)
            else part
            for part in sentence.parts
        )
        return Sentence(tuple(parts), sentence.indent)

    def wrapped(self, sentence: Sentence, margin: int = 0) -> Iterator[str]:
        """In lines that leave room for a margin."""
        indent = "  " * sentence.indent
        text, width = self._text(sentence), self.style.width - margin
        if columns_of(text) + len(indent) <= width:
            yield (indent + text.replace(_GLUE, " ")).rstrip()
            return
        width_of = columns_of if "\x1b" in text or _MAYBE_NOT_ONE_COLUMN.search(text) else len
        if "`" in text:
            text = _SHORT_COMMAND.sub(lambda command: command[0].replace(" ", _GLUE), text)
        line = indent
        for word in _SPACED_WORD.findall(text):
            if width_of(line + word) > width and line.strip():
                yield line.replace(_GLUE, " ")
                line = indent + word.lstrip(" ")
            else:
                line += word
        yield line.replace(_GLUE, " ")

    def _text(self, sentence: Sentence) -> str:
        text = ""
        for part in sentence.parts:
            if isinstance(part, str):
                text += part
                continue
            kind = type(part[0])
            if kind not in _RECURRING:
                word = self._slot(part)
            elif not (word := self._worded.get((kind, part), "")):
                word = self._worded[kind, part] = self._slot(part)
            ours = kind is Suit or (self.voice.you and kind in (Seat, Team))
            text += word[:1].upper() + word[1:] if ours and (not text or _SENTENCE_END.search(text)) else word
        return text.replace("`", '"') if self.style.plain else text

    def _slot(self, slot: Slot) -> str:
        value, form = slot
        if form == UNSAID:
            return ""
        if "|" in form:
            return form.split("|")[0 if self.voice.takes_s(value) else 1]
        if isinstance(value, Card):
            return self._card(value)
        if isinstance(value, Seat | Team):
            name = printable(self.voice.seat(value) if isinstance(value, Seat) else self.voice.team(value))
            name = name.replace(" ", _GLUE) if name.startswith(("Player ", "Team ")) else name
            return name if form != "'s" else "your" if value is self.voice.you else f"{name}'s"
        if isinstance(value, Suit):
            if form == "sign":
                return f"{value.word} ({self._sign(value)})" if not self.style.plain else value.word
            return value.word[:-1] if form == "one" else value.word
        if isinstance(value, str):
            return self._painted(self._without_signs(printable(value)), form)
        if isinstance(value, int):
            return f"{value} {form}{'' if value == 1 else 's'}" if form else str(value)
        if isinstance(value, Iterable):
            return self._several(list(value), form)
        return format(value, form)

    def _several(self, values: list[object], form: str) -> str:
        if form == "hand":
            cards = [card for card in values if isinstance(card, Card)]
            return ("; " if self.style.plain else "   ").join(self._holding(suit, cards) for suit in Suit)
        words = [self._inner(value) for value in values]
        if form == "row":
            return (", " if self.style.plain else " ").join(words)
        return _listed(words, form or "and")

    def _without_signs(self, text: str) -> str:
        if text.isascii() or (self.style.signs and not self.style.plain):
            return text
        return text.translate({ord(suit.sign): f" {suit.word} " if self.style.plain else suit.letter for suit in Suit})

    def _inner(self, value: object) -> str:
        if isinstance(value, Sentence):
            return "".join(part if isinstance(part, str) else self._slot(part) for part in value.parts)
        return self._slot((value, ""))

    def suit_line(self, suit: Suit, cards: Iterable[Card]) -> str:
        return self._holding(suit, cards).replace(_GLUE, " ")

    def _holding(self, suit: Suit, cards: Iterable[Card]) -> str:
        ranks = [self._rank(card) for card in of_suit(cards, suit)]
        if self.style.plain:
            return f"{suit.word}: {', '.join(ranks) or 'none'}"
        sign = suit.sign if self.style.signs else f"{suit.letter}:"
        return self._in_colour(_GLUE.join([sign, *(ranks or ["-"])]), suit)

    def _rank(self, card: Card) -> str:
        if not card.noted:
            return "unnoted card" if self.style.plain else "x"
        return RANK_NAMES[card.rank] if self.style.plain else "10" if card.rank == TEN else RANK_LETTERS[card.rank]

    def _sign(self, suit: Suit) -> str:
        return self._in_colour(suit.sign if self.style.signs else suit.letter, suit)

    def _card(self, card: Card) -> str:
        rank, suit = self._rank(card), card.suit
        if self.style.plain:
            return f"{rank} of {suit.word}"
        return self._in_colour(suit.sign + rank if self.style.signs else rank + suit.letter, suit)

    def _in_colour(self, text: str, suit: Suit) -> str:
        return self._painted(text, "red" if suit in (Suit.HEARTS, Suit.DIAMONDS) else "")

    def _painted(self, text: str, paint: str) -> str:
        return _PAINT[paint] + text + _RESET if paint and self.style.colour else text
