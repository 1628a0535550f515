"""Cutting a line into tokens that cover every character. A word is on a list here, or a name, or not understood."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from whist_cli.referee.language.commands import LINES
from whist_cli.rules.notation import find_seat, find_trumps, folded, one_written
from whist_cli.rules.seats import Team


class Token(NamedTuple):
    """A capital or a sign is its letter in a line's shape. Any other kind is a word that says what it is.

    N  a name     P  a pair     S  a side, as `us`     D  a seat     #  a number     X  a score     C  a card
    V  versus     W  won        L  lost                F  to, for    =  a sum        ?  not understood
    """

    kind: str
    value: Any
    text: str
    line: int
    label: "Token | None" = None  # what else a side is called, as in `Us: Ann & Cat`


PLACES = {
    "game": "game|g",
    "round": "round|rnd|rd|r",
    "table": "table|tbl|t",
    "hand": "hand|deal|board",
    "trick": "trick",
}
ORDINALS = "first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth|thirteenth"
_CARDINALS = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen"
_PLACE = "|".join(word for words in PLACES.values() for word in words.split("|") if len(word) > 1)
_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_MONTH = rf"(?:{_MONTHS})(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?"
_DATE = (
    rf"\d{{1,4}}[-/.]\d\d?[-/.]\d{{2,4}}|\d\d?(?:st|nd|rd|th)?(?: of |[ -]){_MONTH}(?! ?[&+/]| and )(?:,?[ -]\d{{4}})?|"
    rf"{_MONTH}(?:-\d\d|,? \d{{4}}| \d\d?(?:st|nd|rd|th|, \d{{4}}))|\d\d?:0\d(?::00)?(?: ?[ap]m)?|4\d{{4}}"
)
_OCCASION = (  # these may stand in a title, and are never part of a name
    r"whist|(?:mon|tues|wednes|thurs|fri|satur|sun)day|\d\d?(?:[:.]\d\d)? ?[ap]m|(?:no|without) honou?rs|"
    r"honou?rs (?:not|off|don't)|(?:week|night|session|lesson|division|room|day|year|flat|match|evening) \d+|"
    r"\d+ (?:tables|hands|rounds|deals|players|people)"
)
_RANK, _SIGN = "10|[2-9tjqka]", "[♠♥♦♣♤♡♢♧❤]\ufe0f?"
_RANK_WORD, _SUIT_WORD = (
    rf"{_RANK}|ace|king|queen|jack|knave|two|three|four|five|six|seven|eight|nine|ten",
    "(?:spade|heart|diamond|club)",
)
LOOSE_CARD = re.compile(rf"(?i)\b({_RANK_WORD}) (?={_SUIT_WORD}s?\b|{_SIGN})")  # `2 clubs` may also be hand 2
_SIDES = {
    "us": ("us|we|ours?", "them|they|theirs?"),
    "compass": ("n ?[-/&]? ?s|north ?(?:[-/&]|and)? ?south", "e ?[-/&]? ?w|east ?(?:[-/&]|and)? ?west"),
    "team": ("(?:team|pair|side) ?(?:1|a|one)", "(?:team|pair|side) ?(?:2|b|two)"),
    "home": ("home", "away|visitors"),
}
_FILLER = (
    r"tricks?|books|took|takes|taken|got|made|had|plays?|played|scored?|scores|results?|with|the|are|is|were|by|"
    r"suit|players|partners|partnerships|teams|pairs|sides|present|seats|seating|sitting|clockwise|"
    r"(?:cards )?in (?:the )?order(?: of play| played)?|then"
)
_ALSO_PLAIN_WORDS = {"tricks", "trick", "score", "players", "ladies", "gentlemen"}  # among the referee's own
# The first that fits is the token.
_KINDS = (
    ("date", rf"(?:{_DATE})(?!\w)"),
    ("occasion", rf"(?:{_OCCASION})(?!\w)"),
    ("place", rf"(?:(?:{_PLACE})\.?:? ?(?:no\.? ?|number |#)?(?:\d{{1,6}}|{_CARDINALS})|[grt]\d\d?)(?!\w|[-/:]\d)"),
    ("place", rf"(?:\d\d?(?:st|nd|rd|th)|{ORDINALS}) (?:{_PLACE})\b"),
    ("S", rf"(?:{'|'.join(words for both in _SIDES.values() for words in both)})(?![\w'])"),
    ("initial", r"(?:mrs?|ms|dr|rev|fr|col|capt|(?-i:[A-Z]))\.(?= ?(?-i:[A-Z][a-z]))(?<!v\.)(?! trump| dealer)"),
    ("D", r"(?:player ?[1-4]|p[1-4]|north|east|south|west|[nesw])(?![\w'])"),
    ("C", rf"(?:(?:{_RANK_WORD}) of {_SUIT_WORD}s?|(?:{_RANK})[shdc]|[shdc](?:{_RANK}))(?![\w'])"),
    ("C", rf"(?:{_RANK})(?: of )?{_SIGN}|{_SIGN}(?:{_RANK})(?!\w| ?[-/:] ?\d)"),
    ("suit", rf"(?:no[ -]?trumps?|nt|{_SUIT_WORD}s)(?!\w)|{_SIGN}"),
    ("X", r"\d{1,3}(?: (?:points?|tricks?|games?))? ?(?:[-/:]|to|vs?\.?) ?\d{1,3}(?!\w|[-/:.]\d)"),
    ("points", r"\d{1,3} ?(?:pts?|points?|odd)\b"),
    ("#", r"(?:\d{1,3}|bye)(?!\w|\.\d)"),
    ("V", r"(?:v|vs|versus|against|plays? against)\b\.?"),
    ("W", r"(?:won by|winners?|won|wins?|beats?|def|top score|highest)\b|->|=>|→"),
    ("L", r"(?:lost(?: to)?|loses?|booby|lowest)\b"),
    ("F", r"(?:to|for)\b"),
    ("dealer", r"(?:dealer|dealt by|dealt|deals|dealing)\b"),
    ("leader", r"(?:leader|led by|leads?|led|to lead)\b"),
    ("turn-up", r"turn(?:ed|s)?(?:[ -]?up)?\b"),
    ("trumps", r"trumps?\b"),
    ("total", r"(?:(?:grand |sub-? ?|running )?totals?|tot|sum|final|overall|aggregate|so far|half[ -]?time)\b"),
    ("standing", r"(?:games?|rubber|match|points|pts)\b"),
    ("?", rf"(?:^trick|{ORDINALS}|honou?rs?|running|cumulative|only|not|anyway|\w*\d\w*)\b"),
    ("?", rf"(?:{_PLACE}|{'|'.join(LINES.keys() - _ALSO_PLAIN_WORDS)})\b(?<!trick)"),
    ("=", "=(?![=>])"),
    ("&", r"[&+/]|and\b"),
    ("_", rf"(?:{_FILLER})\b"),
    ("word", r"[^\W\d_]+(?:['-][^\W\d_]+)*'?"),
    ("_", r"[-,;:|.()\[\]!\"=>_·•]|\s\s+|\t"),
    ("?", r"\S"),
)
_TOKEN = re.compile("(?i)" + "|".join(f"({pattern})" for _, pattern in _KINDS))
_BULLET = re.compile(r"^[\s>*•·|,;-]*(?=\S)")
_EMPHASIS = re.compile(r"\*\*|`|\*(\w[^*]*\w)\*(?!\S)")
_NUMBERING = re.compile(r"(?:#\d{1,3}(?![-/:]?\d)|\(?\d{1,3}(?:[.)]|:(?! ?\d+$)))(?!\d)")
_SMALL_WORDS = ("me", "mum", "dad", "van", "von", "de", "der", "la", "le")  # that names may have


def plain(text: str) -> str:
    """Without bullets and emphasis, and with a word processor's digits and dashes made ordinary."""
    if not text.isascii():
        text = re.sub("[\u2010-\u2015\u2212]", "-", unicodedata.normalize("NFKC", text))
    return _BULLET.sub("", _EMPHASIS.sub(r"\1", text)).strip()


def number_in(text: str) -> int:
    """From digits, or a word such as `third`."""
    if digits := re.search(r"\d+", text):
        return int(digits[0])
    counts = (ORDINALS.split("|"), _CARDINALS.split("|"))
    return next(each.index(word) + 1 for word in re.findall(r"\w+", text.lower()) for each in counts if word in each)


def _token(kind: str, text: str, line: int) -> Token:
    word = folded(text)
    value: object = None
    if kind == "place":
        kind = next(place for place, words in PLACES.items() if re.search(rf"\b(?:{words})(?![a-z])", word))
        value = number_in(word)
    elif kind == "S":
        value = next((way, team) for way in _SIDES for team in Team if re.fullmatch(_SIDES[way][team - 1], word))
    elif kind in ("X", "date"):
        months = [_MONTHS.split("|").index(month) + 1 for month in re.findall(_MONTHS, word)]
        value = (*map(int, re.findall(r"\d+", word)), *months)
    elif kind in ("#", "points") and word != "bye":
        value = number_in(word)
    elif kind == "C":
        value = one_written(text)
    elif kind in ("D", "suit"):
        value = find_seat(text) if kind == "D" else find_trumps(text)
    return Token(kind, value, text, line)


@lru_cache(maxsize=8)
def _any_of(names: tuple[str, ...]) -> re.Pattern[str]:
    longest_first = sorted((name for name in names if not name.isdecimal()), key=len, reverse=True)
    return re.compile(rf"(?i)(?:{'|'.join(map(re.escape, longest_first)) or '$.'})(?![\w']|-\w| of )")


def tokens_in(text: str, line: int, names: tuple[str, ...] = ()) -> list[Token]:
    """The players' own names are found first, whatever else they might be."""
    text, found, place = plain(text), [], 0
    if numbering := _NUMBERING.match(text):
        found, place = [Token("row", number_in(numbering[0]), numbering[0], line)], numbering.end()
    while match := _TOKEN.search(text, place):
        known = _any_of(names).match(text, match.start())
        kind = _KINDS[(match.lastindex or 1) - 1][0]
        if known and known.end() >= match.end():
            kind, match = "known", known
        found.append(_token(kind, match[0], line))
        place = match.end()
    return list(_with_names(found))


def _with_names(tokens: Sequence[Token]) -> Iterator[Token]:
    """Up to three words in a row make a name. Where names have capitals, a word without one is no name."""
    capitals = any(token.kind in ("word", "known") and token.text[0].isupper() for token in tokens)
    run: list[Token] = []
    for place, token in enumerate([*tokens, Token("_", None, "", 0)]):
        if token.kind == "word" and capitals and token.text[0].islower() and token.text not in _SMALL_WORDS:
            token = token._replace(kind="?")
        elif token.kind == "D" and _is_part_of_a_name(run, tokens[place - 1 : place], tokens[place + 1 : place + 3]):
            token = token._replace(kind="word")
        if run and (token.kind not in ("word", "known", "initial") or run[-1].kind == token.kind == "known"):
            text = " ".join(each.text for each in run)
            yield Token("N" if len(run) <= 3 else "?", text, text, run[0].line)
            run = []
        if token.kind in ("word", "known", "initial"):
            run.append(token)
        elif token.text:
            yield token


def _is_part_of_a_name(run: Sequence[Token], before: Sequence[Token], after: Sequence[Token]) -> bool:
    """As in `Ray North`, `Margaret W` and `S & T`; but not in `N: Ann E: Bob`."""
    heads_a_name = [token.kind for token in after] in (["_", "word"], ["_", "known"]) and after[0].text == ":"
    in_a_pair = any(token.text in ("&", "+") for token in (*before, *after[:1]))
    return (bool(run) or in_a_pair) and not heads_a_name
