"""Sentences to lines of text: names, suit signs, colour and wrapping."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import click

from whist_cli.rules.cards import RANK_LETTERS, RANK_NAMES, TEN, Card, Suit, Trumps, of_suit
from whist_cli.rules.seats import DEFAULT_NAMES, Seat, Team, side_name
from whist_cli.words.printable import printable
from whist_cli.words.sentence import UNSAID, Sentence, Slot

WIDTH = 80

SIGNS = "♠♥♦♣·─│╭╮╰╯┤"  # all that is drawn beyond ASCII

# These read on both light and dark. Black suits keep the terminal's own colour, and what has a ground sets its ink too.
_WHITE, _CREAM, _BAIZE, _BLACK, _CRIMSON, _GOLD = 231, 229, 22, 16, 160, 226
_PAINT = {
    name: click.style("", reset=False, **paint)  # type: ignore[arg-type]
    for name, paint in {
        "red": {"fg": "red"},
        "good": {"fg": "green", "bold": True},
        "fair": {"fg": "cyan", "bold": True},
        "poor": {"fg": "magenta", "bold": True},
        "bad": {"fg": "red", "bold": True},
        "bold": {"bold": True},
        "dim": {"dim": True},
        "baize": {"fg": _WHITE, "bg": _BAIZE},
        "gold": {"fg": _GOLD, "bg": _BAIZE, "bold": True},
        "black card": {"fg": _BLACK, "bg": _WHITE},
        "red card": {"fg": _CRIMSON, "bg": _WHITE},
        "black trump": {"fg": _BLACK, "bg": _CREAM, "bold": True},
        "red trump": {"fg": _CRIMSON, "bg": _CREAM, "bold": True},
    }.items()
}
_IN_ASCII = str.maketrans("·─│╭╮╰╯┤", ".-|++++|")
_RED_SUITS = (Suit.HEARTS, Suit.DIAMONDS)
_RESET = click.style("")
_RECURRING = frozenset((Card, Seat, Team, int))  # worded once, as a long sheet says them thousands of times
_GLUE = "\x1f"  # a space at which no line breaks
_SHORT_COMMAND = re.compile(r"(?<![^ (])`[^`]{1,30}`")
_MAYBE_NOT_ONE_COLUMN = re.compile(f"[^\x00-\xff{SIGNS}]")
_SPACED_WORD = re.compile(" *[^ ]+")
_SENTENCE_END = re.compile(rf"(?:[.?!]|Tutor:)\)?(?:{re.escape(_RESET)})? \(?$")


class Style(NamedTuple):
    signs: bool = True  # the terminal can show suit signs and lines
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


class Held(NamedTuple):
    """A player's cards, marked for the turn."""

    cards: frozenset[Card]
    trump: Trumps | None = None
    follow: Suit | None = None  # the only suit that may be played
    hinted: Card | None = None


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
            return self.face(value) if form == "face" else self._card(value)
        if isinstance(value, Held):
            return self._hand(value)
        if isinstance(value, Seat | Team):
            name = printable(self.voice.seat(value) if isinstance(value, Seat) else self.voice.team(value))
            name = name.replace(" ", _GLUE) if name.startswith(("Player ", "Team ")) else name
            return name if form != "'s" else "your" if value is self.voice.you else f"{name}'s"
        if isinstance(value, Suit):
            if form == "mark":
                return value.word if self.style.plain or not self.style.signs else self._sign(value)
            if form == "sign":
                return f"{value.word} ({self._sign(value)})" if not self.style.plain else value.word
            return value.word[:-1] if form == "one" else value.word
        if isinstance(value, str):
            return self.painted(self._without_signs(printable(value)), form)
        if isinstance(value, int):
            return f"{value} {form}{'' if value == 1 else 's'}" if form else str(value)
        if isinstance(value, Iterable):
            return self._several(list(value), form)
        return format(value, form)

    def _several(self, values: list[object], form: str) -> str:
        if form == "hand":
            return self._hand(Held(frozenset(card for card in values if isinstance(card, Card))))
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

    def _hand(self, held: Held) -> str:
        return ("; " if self.style.plain else "   ").join(self._holding(suit, held) for suit in Suit)

    def suit_line(self, suit: Suit, cards: frozenset[Card]) -> str:
        return self._holding(suit, Held(cards)).replace(_GLUE, " ")

    def _holding(self, suit: Suit, held: Held) -> str:
        cards, is_trump = of_suit(held.cards, suit), suit is held.trump
        if self.style.plain:
            return f"{suit.word}{' (trumps)' if is_trump else ''}: {', '.join(map(self._rank, cards)) or 'none'}"
        paints = ["red"] * (suit in _RED_SUITS) + ["dim" if held.follow not in (None, suit) else "bold" * is_trump]
        words = [suit.sign if self.style.signs else f"{suit.letter}:", *([self._rank(card) for card in cards] or "-")]
        words += ["(trumps)"] * (is_trump and bool(cards))
        if held.hinted not in cards:
            return self.painted(_GLUE.join(words), *paints)
        at = 1 + cards.index(held.hinted)
        before, after = (self.painted(_GLUE.join(part), *paints) for part in (words[:at], words[at + 1 :]))
        return _GLUE.join(filter(None, (before, self.on_card(f"[{words[at]}]", suit), after)))

    def _rank(self, card: Card) -> str:
        if not card.noted:
            return "unnoted card" if self.style.plain else "x"
        return RANK_NAMES[card.rank] if self.style.plain else "10" if card.rank == TEN else RANK_LETTERS[card.rank]

    def _sign(self, suit: Suit) -> str:
        return self._in_colour(suit.sign if self.style.signs else suit.letter, suit)

    def _card(self, card: Card) -> str:
        if self.style.plain:
            return f"{self._rank(card)} of {card.suit.word}"
        return self._in_colour(self._corner(card), card.suit)

    def _corner(self, card: Card) -> str:
        return card.suit.sign + self._rank(card) if self.style.signs else self._rank(card) + card.suit.letter

    def face(self, card: Card, is_trump: bool = False, edge: str = "") -> str:
        """Where there is colour, it looks like a card."""
        if self.style.plain:
            return self._card(card)
        return self.on_card(edge + self._corner(card) + edge, card.suit, is_trump)

    def on_card(self, text: str, suit: Suit, is_trump: bool = False) -> str:
        return self.painted(text, f"{'red' if suit in _RED_SUITS else 'black'} {'trump' if is_trump else 'card'}")

    def _in_colour(self, text: str, suit: Suit) -> str:
        return self.painted(text, "red" if suit in _RED_SUITS else "")

    def painted(self, text: str, *paints: str) -> str:
        codes = "".join(_PAINT[paint] for paint in paints if paint)
        return codes + text + _RESET if codes and text and self.style.colour else text

    def drawing(self, text: str) -> str:
        """Lines and dots, in ASCII where they must be."""
        return text if self.style.signs else text.translate(_IN_ASCII)
