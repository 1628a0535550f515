"""Cutting lines into cells, and saying from each heading what its cells hold."""

import csv
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from whist_cli.referee.importer.jotting import jotting
from whist_cli.referee.importer.tokens import ORDINALS, PLACES, Token, number_in, plain, tokens_in
from whist_cli.referee.language.splitting import without_comment
from whist_cli.rules.notation import folded, names_cards

NOTE = r"notes?|comments?|remarks?|date|venue|tournament"
# The first that fits a whole heading says what its cells are.
_ROLES = {
    **{place: rf"(?:{words})(?<!^[grt])(?: ?(?:no|num|number|#))?" for place, words in PLACES.items()},
    "row": "#|no|num|number|",
    "suit": "trumps?(?: suits?)?|suit",
    "turn-up": "turn(?:ed)?[ -]?up(?: card)?|trump card",
    "dealer": "dealer|dealt by",
    "leader": "leader|led by|leads?|led|who led",
    "winner": "(?:trick |hand )?winners?|won by|winning (?:pair|side|team)|taken by|who won",
    "note": NOTE,
    "time": "time|timestamp|day",
    "rank": r"place|pos|position|rank|(?:card|player) (?:no|number)|id|check(?:\W*13\))?|start(?:ing)? table",
    "hands": "(?:hands|rounds)(?: played)?",
    "average": "average|avg|mean",
    "name": "(?:player |full )?name|player|pupil|student|member|entrant|lady|gent(?:leman)?|partner|seat",
    "side": "pair|team|side|couple|partnership|opponents|partners|players|names|losers?",
}
_NUMBERED = rf"(?:h|card )?\d\d?|(?:\d\d?(?:st|nd|rd|th)|{ORDINALS})(?: card)?"
_POINTS = r"(?i)\b(?:points?|pts|running|cumulative|cum|odd|(?:grand )?totals?|tot|sum|so far|game(?= score))\b"
_TRICKS = r"(?i)\b(?:tricks?|books|won|by|taken|made|scores?|result|cards?|played|v|vs)\b|(?<=[^\W\d])'s\b"
_MOST_LINES = 20  # of one cell


class Column(NamedTuple):
    heading: str
    role: str  # one of _ROLES; or `tricks`, for cards too; or `points`
    side: Token | None = None  # whose tricks or cards it has
    number: int | None = None  # if it has one hand or round of every row
    suit: Token | None = None  # the trumps of that hand


_UNHEADED, _STRAY = Column("", "row"), Column("", "")


def column_under(heading: str, line: int, names: tuple[str, ...]) -> Column | None:
    """A heading that is none of our words must be a player or a side."""
    text = plain(heading.replace("_", " ")).rstrip(":.")
    word = folded(text)
    is_a_name = word in map(folded, names)
    if not is_a_name and (role := next((role for role in _ROLES if re.fullmatch(_ROLES[role], word)), None)):
        return Column(text, role)
    if re.fullmatch(_NUMBERED, word):
        return Column(text, "tricks", number=number_in(word))
    role = "points" if re.search(_POINTS, text) else "tricks"
    said = jotting(
        tokens_in(text if is_a_name else re.sub(_TRICKS, " ", re.sub(_POINTS, " ", text)), line, names), line
    )
    number = next((said.notes.pop(key).value for key in ("hand", "round", "game") if key in said.notes), 0)
    if (number or "suit" in said.notes) and said.notes.keys() <= {"suit"} and not said.core and role == "tricks":
        return Column(text, role, number=number, suit=said.notes.get("suit"))
    if number or said.notes or ": " in text or not said.fits("_?|N[SD]|[SD]N|SS"):
        return None
    if said.shape == "SS":  # as in `Score (us-them)`
        return Column(text, role) if said.core[0].value[1] == 1 else None
    if len(said.core) == 2:  # as in `Ann (N)`
        name, label = sorted(said.core, key=lambda token: token.kind != "N")
        return Column(text, role, name._replace(label=label))
    return Column(text, role, said.core[0] if said.core else None)


def delimiter_of(text: str) -> str:
    """A space stands for two or more."""
    return next((each for each in "\t|;," if each in text), " ")


def split_row(lines: Sequence[str], at: int, delimiter: str, comments: bool = True) -> tuple[list[str], int]:
    """The cells, and how many lines they take, for a spreadsheet's cell may run over several."""
    text = without_comment(lines[at]) if comments else lines[at]
    if delimiter == " ":
        return re.split(r"\s{2,}|\t|\.{3,}\s*", text.strip()), 1
    if delimiter == "|":
        return [cell.strip() for cell in text.strip().removeprefix("|").removesuffix("|").split("|")], 1
    open_quote = [f"{line}\n" for line in lines[at : at + _MOST_LINES]] if text.count('"') % 2 else []
    reader = csv.reader(open_quote or [text], delimiter=delimiter, skipinitialspace=True, strict=bool(open_quote))
    try:
        return [cell.strip() for cell in next(reader, [])], reader.line_num
    except csv.Error:
        return [text], 1


def cells_under(
    header: str, columns: Sequence[Column], lines: Sequence[str], at: int, delimiter: str
) -> tuple[list[tuple[Column, str]], int]:
    """Each with its column, and how many lines they take. There are none if the line is not laid out as a row."""
    cells, taken = split_row(lines, at, delimiter)
    words = re.split(r"[\s,;]+|: ", without_comment(lines[at]).strip())
    all_values = all(word.isdecimal() or names_cards(word) for word in words)
    one_each = len(cells) < len(words) == len(columns) and (all_values or delimiter == " " or len(cells) == 1)
    if one_each or (all_values and len(cells) == 1):
        cells = words
    if delimiter == " " and len(cells) == len(columns) + 1:
        columns = [_UNHEADED, *columns]
    elif delimiter == " " and len(cells) < len(columns):
        columns = list(_nearest(header, columns, lines[at], cells))
    bare = (re.sub(r"^(\d+)[.,]0+$", r"\1", re.sub(r"^(\*+|_+)(.+)\1$", r"\2", cell)) for cell in cells)
    return list(zip([*columns, *[_STRAY] * len(cells)], bare, strict=False)) if len(cells) > 1 else [], taken


def _nearest(header: str, columns: Sequence[Column], text: str, cells: Sequence[str]) -> Iterator[Column]:
    """Where some are empty, each cell belongs to the heading above it."""
    heads = dict(enumerate(_spans(header, [column.heading for column in columns])))
    for span in _spans(text, cells):
        gaps = {place: max(head.start - span.stop, span.start - head.stop) for place, head in heads.items()}
        nearest = min(gaps, key=gaps.__getitem__)
        if nearest == 0 and heads[0].start - span.stop > 1:
            yield _UNHEADED
        else:
            del heads[nearest]
            yield columns[nearest]


def _spans(line: str, cells: Sequence[str]) -> Iterator[range]:
    end = 0
    for cell in cells:
        start = max(line.find(cell, end), end)
        end = start + len(cell)
        yield range(start, end)
