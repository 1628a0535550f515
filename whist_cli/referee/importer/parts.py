"""Cutting a line as people write it into names, numbers, cards and key words."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from whist_cli.rules.cards import Trumps
from whist_cli.rules.notation import find_seat, find_trumps, folded, names_cards

_ORDINALS = "first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth|thirteenth"
_CARDINALS = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen"
_COUNT = "[0-9]{1,6}|" + _CARDINALS
_PLACE = "[0-9]{1,3}(?:st|nd|rd|th)|" + _ORDINALS
LABELS = {
    "round": "round|rnd|rd|r",
    "table": "table|tbl|t",
    "hand": "hand|deal|board",
    "game": "game",
    "trick": "trick",
}
_LABEL = "|".join(LABELS.values())
_MONTH = r"(?:january|feb|february|march|july|sept?|september|oct|october|nov|november|december)\b"
ANY_MONTH = rf"(?:{_MONTH}|(?:jan|mar|apr|april|may|june?|jul|aug|august|dec)\b)"  # these may be people too
_DAY = r"(?:mon|tues?|wed|wednes|thurs?|fri|sat|satur|sun)(?:day)?\b"
_DATE = (
    rf"\d{{1,4}}[-/.]\d\d?[-/.]\d{{2,4}}|\d\d?(?:st|nd|rd|th) (?:of )?{ANY_MONTH}|\d\d? {_MONTH}|{_MONTH} \d\d?\w*|"
    rf"{_DAY},? (?:the )?\d\d?\w*(?![-/.]?\d)(?: {ANY_MONTH})?|\d\d? {ANY_MONTH},? \d{{4}}|"
    rf"{ANY_MONTH} \d\d?(?:[a-z]{{2}}|, \d{{4}})"
)
_TIME = r"\d\d?(?:[:.]\d\d)? ?[ap]m|(?!(?:0:13|1:12|2:11|3:10)\b)\d\d?:\d\d(?::\d\d)?|\d\d?\.\d\d"
_RANK, _SUIT, _SIGN = "10|[2-9tjqka]", "spades?|hearts?|diamonds?|clubs?", "[♠♥♦♣♤♡♢♧❤]\ufe0f?"
_FILLER = (
    "tricks?|books?|took|takes?|got|gets?|made|makes?|had|has|plays?|played|scored|scores?(?= [0-9])|with|the|are|is|"
    "were|was|it|by|on|at|again|tonight|today|first|second"
)
# The first that fits is the part. A capital letter is its place in a line's shape; `_` is passed over.
_KINDS = (
    ("_", rf"(?:{_DATE}|{_TIME}|[£$€]\d[\d.]*|\d{{4,}}|[2-9]0s)(?!\w)|(?:first|up) to \d+(?: points)?"),
    ("label", rf"(?![rt] )(?:(?:{_LABEL}) ?(?:no\.? ?|number |#)?(?:{_COUNT})|(?:{_PLACE}) (?:{_LABEL}))(?!\w)"),
    ("_", rf"(?:{_COUNT}) (?:tables|players|people|rounds|hands|deals)\b|(?:night|week|lesson|day|no\.?) \d+\b"),
    ("label", rf"(?:{_LABEL}): ?[0-9]+$"),
    (
        "_",
        r"(?<=[0-9] )\( ?[0-9]+\)|out of [0-9]+|[0-9]+p\b|you two|(?:last|next) one|then\b|[0-9] (?:aces|kings|trumps)",
    ),
    ("S", r"(?:team|pair|side) ?[12ab]\b|n[-/]?s\b|e[-/]?w\b|us\b|them\b|we(?=:? [0-9])|they(?=:? [0-9])"),
    ("N", r'"(?:[^"]|"")+"|(?:player ?|p)[1-4]\b'),
    (
        "C",
        rf"(?:\w+ of (?:{_SUIT})|(?:{_RANK})-?[shdc]|[shdc](?:{_RANK}))(?!\w)|(?:{_RANK}){_SIGN}|{_SIGN}(?:{_RANK})\b",
    ),
    ("suit", rf"(?:no[ -]?trumps?|nt|{_SUIT}|trumps?\W+(?:[shdcn]|none))(?!\w)|{_SIGN}"),
    ("suit", r"^(?-i:[HCDS])(?= [0-9]+ ?[-/:] ?[0-9])"),
    ("points", rf"(?:{_COUNT}) ?(?:pts?|points?|odd|(?:for|by) (?:tricks?|cards|honou?rs))\b(?! to [0-9])"),
    ("X", r"[0-9]{1,3}(?: points| tricks| games)? ?(?:[-/:]|to|v) ?[0-9]{1,3}(?!\w| ?[-/:][0-9])"),
    ("#", rf"(?!one)(?:{_COUNT}|bye)(?!\w)"),
    ("_", r"[0-9]+(?:st|nd|rd|th)\b"),
    ("?", r"\w*[0-9]\w*"),
    ("V", r"(?:v|vs|versus|against|play against)\b"),
    ("W", r"(?:won by|winner|won|wins?|beat|takes it)\b|to(?= [^\W0-9])"),
    ("L", r"(?:lost(?: to)?|loses?)\b"),
    ("dealer", r"(?:dealer|dealt|deals)\b"),
    ("leader", r"(?:leader|leads?|led)\b"),
    ("turn-up", r"turn(?:ed)?(?:[ -]?up)?\b"),
    ("trumps", r"(?:r )?trumps?(?: suit)?\b"),
    ("total", r"(?:totals?|tot|sum|final|overall|aggregate|altogether|so far|running|scores?|points)\b"),
    ("anyway", r"anyway\b"),
    ("=", "="),
    ("&", r"[&+/]|(?:and|n)\b(?= \w)(?<!(?-i:N))"),
    ("_", rf"(?:{_FILLER})\b"),
    ("word", r"(?:mrs?|ms|dr|rev|col|capt|(?<!dealer )(?-i:[A-Z]))\.(?= (?-i:[A-Z][a-z]))(?! (?:trump|dealer))"),
    ("word", r"[^\W\d_]+(?:['-][^\W\d_]+)*"),
    (",", r"\S"),
)
_PART = re.compile("(?i)" + "|".join(f"({pattern})" for _, pattern in _KINDS))
_WORDS_AND_CARDS = ("as", "ah", "ad", "ha", "da", "sa", "st", "ct", "th", "ht", "dt", "dj", "cj")
_CHAT = rf"\[?(?:(?:{_DATE}),? )?(?:{_TIME})(?:\]| -) [^:]{{1,30}}: "
_DECORATION = re.compile(rf"(?i)^(?:{_CHAT})?(?:[\s>*_•·|-]|\[x\])*")
_NUMBERING = re.compile(r"(?i)(?:#([0-9]{1,3})|\(?([0-9]{1,3})(?:[.)=]|st|nd|rd|th)|[ivx]{1,4}[.)])(?:\s+|$)")
_PARTICLES = ("van", "von", "de", "der", "la", "le")


Side = tuple[str, ...]  # a pair; or one name, of a player or of the side


class Part(NamedTuple):
    kind: str
    value: Any = None


class Cut(NamedTuple):
    """A line's parts. Those that any line may carry are taken out, and the rest make its shape, a letter each:

    N  a name     P  a pair     S  a side, as `us`     #  a number     X  a score, as `8-5`     C  a card
    V  versus     W  won        L  lost                =  a sum        R  a remark              ?  none of these
    """

    shape: str
    values: tuple[Any, ...]
    labels: dict[str, int]  # those of `LABELS`, and `row`
    notes: dict[str, Any]  # trumps, turn-up, dealer, leader, total, points and anyway

    def of(self, kinds: str) -> list[Any]:
        return [value for kind, value in zip(self.shape, self.values, strict=True) if kind in kinds]

    def between(self, start: int, end: int) -> "Cut":
        return self._replace(shape=self.shape[start:end], values=self.values[start:end])

    @property
    def sides(self) -> list[Side]:
        return [side if isinstance(side, tuple) else (side,) for side in self.of("NPS")]

    @property
    def trumps(self) -> Trumps | None:
        return self.notes.get("suit")


NO_PARTS = Cut("", (), {}, {})


def _count(text: str) -> int:
    digits = re.search("[0-9]+", text)
    words = folded(text).split()
    places = (
        each.index(word) + 1 for each in (_ORDINALS.split("|"), _CARDINALS.split("|")) for word in words if word in each
    )
    return int(digits[0]) if digits else next(places)


def _part(kind: str, text: str) -> Part:
    word = folded(text)
    if kind == "label":
        name = next(name for name, words in LABELS.items() if re.search(rf"(?<![a-z0-9])(?:{words})(?![a-z])", word))
        return Part("T" if re.fullmatch("t ?[0-9]+", word) else name, _count(word))
    if kind in ("#", "points"):
        return Part(kind, None if word == "bye" else _count(word))
    if kind == "X":
        return Part(kind, tuple(map(int, re.findall("[0-9]+", word))))
    if kind == "suit":
        return Part(kind, find_trumps(re.sub(r"^trumps?\W+", "", word)))
    if kind == "C":
        return Part(kind, text.replace("-", "")) if names_cards(text.replace("-", "")) else Part("word", text)
    return Part(kind, text[1:-1].replace('""', '"') if text.startswith('"') and kind == "N" else text)


@lru_cache(maxsize=8)
def _any_of(names: tuple[str, ...]) -> re.Pattern[str]:
    longest_first = sorted((name for name in names if not name.isdecimal()), key=len, reverse=True)
    return re.compile(rf"(?i)(?:{'|'.join(map(re.escape, longest_first)) or '$.'})(?![\w'-]| of )")


def parts_of(text: str, names: Sequence[str]) -> list[Part]:
    """The players' own names are found first, whatever else they might be."""
    text, place = " ".join(re.sub("[\u2010-\u2015\u2212]", "-", text).replace("\t", ", ").split()), 0
    found: list[Part] = []
    while match := _PART.search(text, place):
        if known := _any_of(tuple(names)).match(text, match.start()):
            found.append(Part("known", known[0]))
        else:
            found.append(_part(_KINDS[(match.lastindex or 1) - 1][0], match[0]))
        place = (known or match).end()
    cards = [value for kind, value in found if kind == "C"]
    shouted = text.isupper() and len(cards) == 1 and len(found) > 3
    if all(card.lower() in _WORDS_AND_CARDS and (shouted or not card.isupper()) for card in cards):
        found = [Part("word", part.value) if part.kind == "C" else part for part in found]
    return list(_with_names(found))


def _with_names(parts: Sequence[Part]) -> Iterator[Part]:
    """Words in a row make one name, as far as their capitals go. More than three are a remark."""
    run: list[Part] = []
    capitals = any(kind in ("word", "known") and value[0].isupper() for kind, value in parts)
    in_pairs = any(part.kind == "&" for part in parts)
    for part in (*parts, Part(",")):
        if run and not _goes_on(run[-1], part, in_pairs):
            text = " ".join(value for _, value in run)
            plain = capitals and text[0].islower() and run[0].kind != "known" and text not in ("me", "mum", "dad")
            yield Part("R" if len(run) > 3 or plain else "N", text)
            run = []
        if part.kind in ("word", "known"):
            run.append(part)
        else:
            yield part


def _goes_on(last: Part, part: Part, in_pairs: bool) -> bool:
    if part.kind not in ("word", "known") or last.kind == part.kind == "known":
        return False
    if find_seat(last.value) and not (in_pairs and len(last.value) == 1):  # where it is an initial
        return False
    return last.value[0].isupper() == part.value[0].isupper() or bool({last.value, part.value} & set(_PARTICLES))


def cut_line(text: str, names: Sequence[str]) -> Cut:
    text = _DECORATION.sub("", text)
    row = _NUMBERING.match(text)
    if row and not re.match(rf"(?i)(?:{_PLACE}) (?:{_LABEL}|{ANY_MONTH})\b", text):
        return cut([Part("row", int(row[1] or row[2] or 0)), *parts_of(text[row.end() :], names)])
    return cut(parts_of(text, names))


def cut(parts: Iterable[Part]) -> Cut:
    kept: list[Part] = []
    for part in parts:
        if part.kind == "N" and [each.kind for each in kept[-2:]] == ["N", "&"]:
            kept[-2:] = [Part("P", (kept[-2].value, part.value))]
        elif part.kind != "=" or [each.kind for each in kept[-1:]] not in (["N"], ["P"], ["S"]):
            kept.append(part)
    listed = "|^(NN)(?=#$)" if Part(",", ",") in kept[:2] else ""
    kept = [part for part in kept if part.kind not in ("_", ",", "&")]
    for match in reversed(
        list(re.finditer("S(P|NN)(?=#)" + listed, "".join(kind[0] for kind, _ in kept)))
    ):  # `NS Ann, Cat 8`
        names = [value for _, value in kept[match.start(match.lastindex or 1) : match.end()]]
        kept[match.start() : match.end()] = [Part("P", names[0] if match[1] == "P" else tuple(names))]
    for place in range(1, len(kept) - 1):
        if [kind for kind, _ in kept[place - 1 : place + 2]] == ["#", "total", "#"]:
            kept[place] = Part("=")
    kinds = {part.kind for part in kept}
    notes: dict[str, Any] = {}
    for key, kind in (("dealer", "N"), ("turn-up", "C"), ("leader", "N")):
        if key in kinds and (beside := _beside(kept, key, kind)) is not None:
            notes[key] = kept.pop(beside).value
    labels = {kind: value for kind, value in kept if kind in (*LABELS, "row")}
    labels |= {"trick" if "C" in kinds else "table": value for kind, value in kept if kind == "T"}
    for kind, value in reversed(kept):
        if kind in ("total", "points", "anyway") or (kind == "suit" and (labels or kinds & {"trumps", "#", "X"})):
            notes[kind] = value
    shaped = [part for part in kept if len(part.kind) == 1 and part.kind != "T"]
    return Cut("".join(kind for kind, _ in shaped), tuple(value for _, value in shaped), labels, notes)


def _beside(parts: Sequence[Part], key: str, kind: str) -> int | None:
    """The place of the name or card that a key word is about: `Ann deals`, or `dealer Ann`."""
    place = next(place for place, part in enumerate(parts) if part.kind == key)
    word = folded(parts[place].value)
    before, after = (
        (each if 0 <= each < len(parts) and parts[each].kind == kind else None) for each in (place - 1, place + 1)
    )
    if word in ("dealer", "leader") or (key == "turn-up" and after is not None):
        return after
    if key == "leader" and parts[place + 1 : place + 2] and parts[place + 1].kind == "C":
        return None  # the name stays with its card
    return after if before is None else before
