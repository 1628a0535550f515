"""A typed line, with the cards, suits and seats that it names taken out as values."""

import re
from difflib import get_close_matches
from typing import NamedTuple

from whist_cli.rules.cards import RANK_LETTERS, RANK_NAMES, Suit
from whist_cli.rules.notation import Written, folded
from whist_cli.rules.seats import Seat

_LONGEST = 300  # characters; no question is longer
_RANKS = {word: rank for rank, name in RANK_NAMES.items() for word in (name, RANK_LETTERS[rank].lower())} | {"10": 10}
_RANKS |= {"knave": 11, "deuce": 2}
_SUITS = {word: suit for suit in Suit for word in (suit.word, suit.word[:-1])}
_LETTERS = {suit.letter.lower(): suit for suit in Suit}
_PICTURES = ("ace", "king", "queen", "jack", "knave")
_WHOSE = ("the", "my", "that", "this", "your", "his", "her", "their", "partners")
_BEFORE_A_CARD = (*_WHOSE, "why", "not", "play", "lead", "played")
_COUNTED = ("trick", "tricks", "points", "cards", "of", "players", "more", "other", "others", "trumps")
_SEAT = re.compile(r"\b(?:player|p) ?([1-4]|one|two|three|four)s?\b|\b(north|east|south|west)s?\b")
_SEAT_WORDS = ("1 one north", "2 two east", "3 three south", "4 four west")
_CARDINALS = "one two three four five six seven eight nine ten eleven twelve thirteen"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth"
_NUMBERS = {word: n for words in (_CARDINALS, _ORDINALS) for n, word in enumerate(words.split(), start=1)}
_TRICK = re.compile(
    rf"\btrick (?:number |no |#)?(\d\d?|{_CARDINALS.replace(' ', '|')})\b"
    rf"|\b(?:(\d\d?)(?:st|nd|rd|th)|({_ORDINALS.replace(' ', '|')})) trick\b"
)


class Masked(NamedTuple):
    words: tuple[str, ...]  # with CARD, SUIT, SEAT and TRICK in place of those named
    named: tuple[Written | Suit, ...] = ()  # in order
    seat: Seat | None = None
    trick: int | None = None

    @property
    def card(self) -> Written | None:
        return next((each for each in self.named if isinstance(each, Written)), None)

    @property
    def suit(self) -> Suit | None:
        return next((each for each in self.named if isinstance(each, Suit)), None)

    @property
    def of_trumps(self) -> bool:
        return any(re.match("(over)?(tru?mp|ruff)|triumph", word) for word in self.words)

    @property
    def of_partner(self) -> bool:
        return any(re.match("p(ar|ra)tn|teammate|pard", word) for word in self.words)

    def names(self, kind: str) -> bool:
        return {"card": self.card is not None, "suit": self.suit is not None or self.of_trumps}[kind]


def masked(text: str, names: tuple[str, ...] = ()) -> Masked:
    """`names` are those of the four seats, if they have any."""
    plain = re.sub("['\u2019]", "", folded(text[:_LONGEST]))
    for number, name in enumerate(map(folded, names), start=1):
        plain = re.sub(rf"(?<!\w){re.escape(name)}s?(?!\w)", f"player {number}", plain) if len(name) > 1 else plain
    for suit in Suit:
        plain = re.sub(rf"{suit.sign}(10|\w)\b", rf" \1 of {suit.word} ", plain).replace(suit.sign, f" of {suit.word} ")
    seats = [
        Seat(n + 1) for found in _SEAT.findall(plain) for n in range(4) if "".join(found) in _SEAT_WORDS[n].split()
    ]
    plain = _SEAT.sub(" SEAT ", plain)
    tricks = [_NUMBERS.get(word) or int(word) for word in map("".join, _TRICK.findall(plain))]
    words = [_spelt(word) for word in re.findall(r"\w+", _TRICK.sub(" TRICK ", plain))]
    kept: list[str] = []
    named: list[Written | Suit] = []
    while words:
        card, used = _card_at(words, kept[-1] if kept else "", shouted=words[0].upper() in text.split())
        if card or words[0] in _SUITS:
            named.append(card or _SUITS[words[0]])
        kept.append("CARD" if card else "SUIT" if words[0] in _SUITS else words[0])
        del words[:used]
    return Masked(tuple(kept), tuple(named), next(iter(seats), None), next(iter(tricks), None))


def _spelt(word: str) -> str:
    """A suit or a picture card may be mistyped."""
    known = [each for each in (*_SUITS, *_PICTURES) if each[0] == word[0] and len(each) > 4]
    close = get_close_matches(word, known, 1, 0.8) if len(word) > 4 and word not in ("heard", "spare") else []
    return close[0] if close else word


def _card_at(words: list[str], before: str, shouted: bool) -> tuple[Written | None, int]:
    """The card that these words begin with, if any, and how many words to take."""
    first, second, third = (*words, "", "")[:3]
    if first in _RANKS and second == "of" and third in _SUITS:
        return Written(_SUITS[third], _RANKS[first]), 3
    if first in _SUITS and second in _RANKS and second not in ("a", "t"):
        return Written(_SUITS[first], _RANKS[second]), 2
    if second in _SUITS and (first in _PICTURES or first in ("k", "q", "j")):
        return Written(_SUITS[second], _RANKS[first]), 2
    if first[:-1] in _RANKS and len(first) <= 3 and first[-1] in _LETTERS:
        also_a_word = first in ("as", "ah", "ad", "th")
        if not also_a_word or shouted or before in _BEFORE_A_CARD:
            return Written(_LETTERS[first[-1]], _RANKS[first[:-1]]), 1
    introduced = before in _BEFORE_A_CARD and first not in ("a", "t") and second not in (*_COUNTED, *_SUITS)
    if first in _PICTURES or (first in _RANKS and introduced):
        return Written(None, _RANKS[first]), 1
    return None, 1
