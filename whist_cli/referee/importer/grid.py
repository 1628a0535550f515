"""A header, and the rows under it. A row has the same parts as a line, and its header names them."""

import csv
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from whist_cli.referee.importer.parts import LABELS, NO_PARTS, Cut, Part, cut, parts_of
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import find_seat, find_trumps, folded, names_cards

_TOTAL = r"(?:grand )?totals?|tot|sum"
# The first that fits a whole heading says what its cells are. Any other heading is a player or a side.
_ROLES = {
    **{label: rf"(?:{words})(?: ?(?:no|number|#)\.?)?" for label, words in LABELS.items()},
    "suit": r"trumps?(?: suit)?|suit",
    "turn-up": r"turn(?:ed)?[ -]?up",
    "dealer": r"dealer|dealt by",
    "leader": r"leader|led by|leads?",
    "winner": r"winners?|won by|winning \w+|taken by",
    "=": rf"(?:{_TOTAL})(?: tricks)?",
    "ranking": r"hands|games won|average",
    "points": r".*\b(?:points?|pts|so far|running|cumulative|total|odd)\b.*",
    "aside": r"#|no\.?|number|place|pos(?:ition)?|rank|date|time|prize|check",
    "remark": r"notes?|comments?|remarks?",
    "partner": r"partner|gent(?:leman)?",
    "pair": r"(?:pair|team|side|opponents|against|partners|players|names)(?: ?[12ab])?|losers?",
    "person": r"(?:player|name|lady)(?: ?[1-4a-d])?",
    "plain": rf"(?:{'|'.join(LABELS.values())}|h|card|tricks|score)? ?[0-9]*|[0-9]+(?:st|nd|rd|th)|"
    r"tricks \w+|score|score \(us\W+them\)|won|lost|for|v|vs|result",
}


class Grid(NamedTuple):
    delimiter: str  # or a space, for two or more
    columns: Sequence[tuple[str, str]]  # each role, with its heading

    @property
    def players(self) -> list[str]:
        """Those who have a column each for their cards."""
        names = [heading for role, heading in self.columns if role in ("", "person")]
        return names if len(names) == 4 and self.has("trick") and not self.has("plain") else []

    def has(self, role: str) -> bool:
        return any(each == role for each, _ in self.columns)

    def row(self, line: str, names: Sequence[str]) -> Cut | None:
        cells = _cells(line, self.delimiter)
        if self.players and len(cells) != len(self.columns):
            cells = re.split(r"[\s,;:|]+", re.sub(r"(?i)^trick ?", "", line.strip(" \t,;|")))
        elif self.delimiter != " " and len(self.columns) < 2 * len(cells):
            cells += [""] * (len(self.columns) - len(cells))
        if any(cells[len(self.columns) :]) or len(cells) < len(self.columns) or not re.search("[0-9]", line):
            return None
        row = {place: re.sub(r"\.0+$", "", cell.strip("*_` ")) for place, cell in enumerate(cells[: len(self.columns)])}
        if self.players and not all(row[place].isdecimal() for place in self._places("trick")):
            return None
        if self.players and not all(row[place] for place in (*self._places(""), *self._places("person"))):
            raise WhistError("Under the header, a row is one whole trick: its number, and a card for each of the four.")
        found = cut(self._parts(row, names))
        if self.has("ranking") and "#" not in found.shape:
            return NO_PARTS
        if not set(found.shape) & set("#XC") and any(
            row[place].strip("0").isdecimal() for place in self._places("points")
        ):
            raise WhistError("This row has points but no tricks. Add a column of tricks for each side.")
        return found._replace(notes=found.notes | {"by seat": True}) if self.has("") or self.players else found

    def _places(self, role: str) -> list[int]:
        return [place for place, (each, _) in enumerate(self.columns) if each == role]

    def _parts(self, row: dict[int, str], names: Sequence[str]) -> Iterator[Part]:
        named = any(self._is_name(place, cell) for place, cell in row.items())
        compass = {find_seat(self.columns[place][1]): cell for place, cell in row.items() if self._is_name(place, cell)}
        if len(compass) == 4 and None not in compass and not self.has("person"):
            seats = [name for _, name in sorted(compass.items())]
            yield from (Part("P", tuple(seats[::2])), Part("P", tuple(seats[1::2])))
            row = {place: cell for place, cell in row.items() if not self._is_name(place, cell)}
        if self.has("ranking") or any(re.fullmatch(_TOTAL + r"\W*", folded(cell)) for cell in row.values()):
            yield Part("total", "")
        last: list[Part] = []
        for place, cell in sorted(row.items(), key=self._order):
            role, heading = self.columns[place]
            if role == "winner" and cell:
                last = [Part("W", "won"), *parts_of(cell, names), *last]
            elif role == "remark" and cell:
                last = [*last, Part("R", cell)]
            elif role in ("person", "partner") and self._is_name(place, cell):
                yield from [Part("&")] if self._joins_the_last(place) else [Part(",")]
                yield from parts_of(cell, names) if "&" in cell else [Part("N", cell)]
            elif not re.fullmatch(_TOTAL + r"\W*", folded(cell)):
                yield from (Part(","), *self._cell(role, heading, cell, names, named))
        yield from last

    def _order(self, cell: tuple[int, str]) -> tuple[bool, bool]:
        """The labels come first, and then a name that is the row's only one."""
        role = self.columns[cell[0]][0]
        return role not in LABELS, role != "person" or len(self._places("person")) > 1 or self.has("partner")

    def _is_name(self, place: int, cell: str) -> bool:
        role, heading = self.columns[place]
        for_names = role in ("person", "partner", "pair") or (not role and _is_a_side(heading))
        is_text = re.search(r"[^\W\d]", cell) and not _is_a_card(cell) and not re.fullmatch(_TOTAL, folded(cell))
        return for_names and bool(is_text) and not self.players

    def _joins_the_last(self, place: int) -> bool:
        """Two columns of players before a number are a pair."""
        roles = ["", "", *(role for role, _ in self.columns), ""][place : place + 4]
        return roles[2] == "partner" or (roles[1] == "person" and "person" not in (roles[0], roles[3]))

    def _cell(self, role: str, heading: str, cell: str, names: Sequence[str], named: bool) -> Iterator[Part]:
        if cell in ("", "-"):
            yield from [Part("#")] if role in ("plain", "") and named and not self.has("trick") else []
        elif role in LABELS:
            yield from [Part(role, int(cell))] if cell.isdecimal() else parts_of(cell, names)
        elif role == "suit":
            yield from [Part("trumps"), Part("suit", find_trumps(cell))] if find_trumps(cell) is not None else []
        elif role == "leader" and _is_a_card(cell.split()[-1]):
            yield from parts_of(cell, names)
        elif role in ("dealer", "leader"):
            yield from (Part(role, role), Part("N", cell))
        elif role in ("turn-up", "="):
            yield from (Part(role, role), *parts_of(cell, names))
        elif role in ("aside", "ranking", "points"):
            return
        elif self.players and role in ("", "person"):
            yield from (Part("N", heading), Part("C", cell))
        else:
            if role != "plain" and not named:
                yield from parts_of(heading, names)
            if role == "pair" or cell[0].isdecimal() or names_cards(cell) or _is_a_side(heading) or role == "plain":
                yield from parts_of(cell.replace(",", " &") if role == "pair" else cell, names)


def _is_a_card(cell: str) -> bool:
    return names_cards(cell) and not (cell.isalpha() and cell.istitle())


def _is_a_side(heading: str) -> bool:
    """Or a seat, such as `North`."""
    return any(kind == "S" or (kind == "N" and find_seat(value)) for kind, value in parts_of(heading, ()))


def _cells(line: str, delimiter: str) -> list[str]:
    if delimiter == " ":
        return re.split(r"\s{2,}", line.strip())
    text = line.strip().removeprefix("|").removesuffix("|") if delimiter == "|" else line
    return [cell.strip() for cell in next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])]


def _role(heading: str, names: Sequence[str]) -> str:
    word = folded(heading.replace("_", " "))
    if word in map(folded, names) and not word.startswith("player "):
        return ""
    if find_trumps(word) is not None and len(word) > 1:
        return "plain"
    return next((role for role, words in _ROLES.items() if re.fullmatch(words, word)), "")


def header(line: str, names: Sequence[str]) -> Grid | None:
    delimiter = next((each for each in "\t|;," if each in line), " ")
    cells = _cells(line, delimiter)
    if len(cells) == 1 and re.match(r"(?i)trick( \w+){4}$", line.strip()):
        cells = line.split()
    headings = [cell.strip("*_` ") for cell in cells]
    while headings and not headings[-1]:
        headings.pop()
    roles = [_role(heading, names) for heading in headings]
    numbers = [heading for heading in headings if heading.isdecimal()]
    others = (heading for heading, role in zip(headings, roles, strict=True) if not role)
    has_a_key_word = any(role and not heading.isdecimal() for heading, role in zip(headings, roles, strict=True))
    if (
        len(headings) < 3
        or numbers != [str(number) for number in range(1, len(numbers) + 1)]
        or len(numbers) == 1
        or re.search(r"(?i)\btable [0-9]", line)
        or (roles[0] == "suit" and all(find_trumps(heading) is not None for heading in headings[1:]))
        or any(kind in "#XC?R" for heading in others for kind, _ in parts_of(heading, names))
        or not (has_a_key_word or (len(headings) == 4 and ", " not in line))
    ):
        return None
    with_tricks = any("tricks" in folded(heading) for heading in headings)
    roles = [
        "points" if with_tricks and "score" in folded(each) else role
        for each, role in zip(headings, roles, strict=True)
    ]
    return Grid(delimiter, list(zip(roles, headings, strict=True)))
