"""The syntax of Portable Bridge Notation: games, each a set of tags, with the words that follow each tag."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from whist_cli.storage.text import straightened
from whist_cli.words.printable import printable

_TOKEN = re.compile(
    r"""
      (?P<gap>    \n (?=[^\S\n]*\n) )
    | (?P<skip>   ^%.* | ;.* )
    | (?P<tag>    \[ \s* (?P<name>\w+) \s* " (?P<value> (?:[^\\\n]|\\.)*? \\? ) " \s* \] )
    | (?P<broken> \[.* )
    | (?P<open>   \{ )
    | (?P<word>   "[^"\n]*" | [^\s\[{;]+ )
    """,
    re.MULTILINE | re.VERBOSE,
)
_END_OF_GAME = re.compile(r"\n(?=[^\S\n]*\n)|\Z")
_MOST_LASTING = 200  # each is copied into every later game
_SEATS = ("north", "east", "south", "west")


class Word(NamedTuple):
    text: str
    line: int


class Tag(NamedTuple):
    value: str
    line: int
    words: list[Word]
    literal: bool = False  # a space before it shows that `?` or `#` is a name, and not PBN's own sign


@dataclass
class Game:
    tags: dict[str, Tag] = field(default_factory=dict)  # by name, in lower case
    faults: list[Word] = field(default_factory=list)  # each a cause, and its line

    def value(self, name: str) -> str:
        """Empty if it is missing or unknown."""
        tag = self.tags.get(name)
        return printable(tag.value) if tag and (tag.value != "?" or tag.literal) else ""


def games(lines: Sequence[str]) -> Iterator[Game]:
    """With each `#` replaced by the value from an earlier game."""
    earlier: dict[str, str] = {}
    lasting: dict[str, Tag] = {}
    for game in _as_written(lines):
        for name, tag in game.tags.items():
            if tag.value == "#" and not tag.literal:
                game.tags[name] = tag._replace(value=earlier.get(name, ""))
            elif tag.value.startswith("##") and not tag.literal:
                game.tags[name] = lasting[name] = tag._replace(value=tag.value[2:])
            earlier[name] = game.tags[name].value
        if len(lasting) > _MOST_LASTING:
            cause = f"Over {_MOST_LASTING} tags begin with ##. Take out those that are not needed."
            yield Game(faults=[Word(cause, next(iter(game.tags.values())).line)])
            return
        game.tags = lasting | game.tags
        yield game


def _tokens(text: str) -> Iterator[re.Match[str]]:
    """Without the comments in braces. One that is never closed gives its `{`, and takes the rest of its game."""
    place = close = 0
    while token := _TOKEN.search(text, place):
        place = token.end()
        if token["open"]:
            if 0 <= close < place:  # each stretch is searched once, however many braces open in it
                close = text.find("}", place)
            if close >= 0 and not _closes_another(text, place, close):
                place = close + 1
                continue
            end = _END_OF_GAME.search(text, place)
            place = end.start() if end else place
        yield token


def _closes_another(text: str, start: int, close: int) -> bool:
    """Whether tags and a second `{` come before this `}`."""
    second = text.find("{", start, close)
    return second >= 0 and text.find("\n[", start, second) >= 0


def _as_written(lines: Sequence[str]) -> Iterator[Game]:
    text = "\n".join(straightened(line) if '"' not in line else line for line in lines)
    game, line, counted = Game(), 1, 0
    words: list[Word] = []
    for token in _tokens(text):
        line, counted = line + text.count("\n", counted, token.start()), token.start()
        if token["gap"] and (game.tags or game.faults):
            yield game
            game, words = Game(), []
        elif token["tag"]:
            name = token["name"].lower()
            value = re.sub(r'\\(["\\])', r"\1", token["value"]).strip()
            words = []
            if name == "deal" and game.tags.get(name, Tag(value, line, words)).value != value:
                game.faults.append(Word("This is a second deal in one game. Put an empty line between games.", line))
            game.tags.setdefault(name, Tag(value, line, words, token["value"].startswith(" ") and name in _SEATS))
        elif token["broken"]:
            game.faults.append(Word('This tag cannot be read. Write it as [Name "value"].', line))
            words = []
        elif token["open"]:
            game.faults.append(Word("A comment opens here with { and is never closed. Add the }.", line))
            words = []
        elif token["word"]:
            words.append(Word(token["word"], line))
    if game.tags or game.faults:
        yield game


def as_a_name(name: str) -> str:
    return f" {name}" if name in ("?", "#") or name.startswith("##") else name


def tag_line(name: str, value: str) -> str:
    escaped = printable(value).replace("\\", "\\\\").replace('"', '\\"')
    return f'[{name} "{escaped}"]'
