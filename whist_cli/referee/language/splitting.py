"""One line of a referee's sheet, split into its parts."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from whist_cli.rules.notation import find_seat, folded
from whist_cli.rules.seats import Seat
from whist_cli.storage.text import straightened
from whist_cli.words.errors import NewerFormatError

FORMAT = 4  # each adds lines to the one before, and changes none
HEADER_START = "# whist sheet format "
HEADER = f"{HEADER_START}{FORMAT}"

_WORD = re.compile(r"([^\W\d_]+(?:-[^\W\d_]+)?|\?)(?:[\s,;:=|]+|$)(.*)", re.DOTALL)
_TRICK_NUMBER = re.compile(r"(?:(?:trick ?#?|#)([0-9]{1,2})\b[\s:.,;)|-]*|([0-9]{1,2})[.)]\s)(?=\s*\S)", re.IGNORECASE)
_BARE_NUMBER = re.compile(r"([0-9]{1,2}) ?:")
_QUOTED_OR_COMMENT = re.compile(r'"(?:[^"]|"")*"|(#+\s|(?<!\S)#+$|(?<![^\W\d])//)')
_SEPARATORS = " \t,;|"
_SPELLINGS = {
    "honours": "honors",
    "trumps": "trump",
    "turn-up": "turn",
    "turnup": "turn",
    "h": "help",
    "?": "help",
    "exit": "quit",
    "drop": "withdraw",
    "gents": "gentlemen",
}


class SheetLine(NamedTuple):
    word: str  # the first, if it might be a command
    rest: str  # what follows that word
    text: str  # the whole, without any comment or prefix
    seat: Seat | None = None  # from `Bob:`
    trick: int | None = None  # from `Trick 3:`
    number: int | None = None  # from `2:`, which may be a seat or a trick
    whole: str = ""  # with any prefix

    @property
    def blank(self) -> bool:
        return not self.text and not self.seat and self.number is None


def is_header(line: str) -> bool:
    """Whether this line says that we wrote the sheet. That of a newer format is refused."""
    header = re.match(rf'"?{HEADER_START}([0-9]{{1,9}})\b', folded(line)) if "#" in line else None
    if header and int(header[1]) > FORMAT:
        raise NewerFormatError(int(header[1]))
    return bool(header)


def without_comment(text: str) -> str:
    """A comment follows `# ` or `//`. So `Guest #1` is a name."""
    if "#" not in text and "//" not in text:
        return text
    return text[: next((found.start() for found in _QUOTED_OR_COMMENT.finditer(text) if found[1]), None)]


def seat_prefix(text: str, names: Sequence[str]) -> tuple[Seat | None, str]:
    """`Bob: KS` as the seat and the rest. The last colon is tried first, as a name may hold one."""
    colon = 100
    while (colon := text.rfind(":", 0, colon)) >= 0:
        if seat := find_seat(text[:colon], names) or find_seat(text[:colon].strip('"'), names):
            return seat, text[colon + 1 :].strip(_SEPARATORS)
    return None, text


def split_line(line: str, names: Sequence[str]) -> SheetLine:
    text = without_comment(straightened(line)).strip(_SEPARATORS)
    if text.startswith('"') and not seat_prefix(text, names)[0]:
        text = without_comment(re.sub(r'"("?)', r"\1", text)).strip(_SEPARATORS)  # a spreadsheet's quoted cells
    return _split(text, names)._replace(whole=text)


def _split(text: str, names: Sequence[str]) -> SheetLine:
    bare = _BARE_NUMBER.match(text)
    seat, text = seat_prefix(text, names)
    if bare and seat in (None, int(bare[1])):
        return SheetLine("", "", text if seat else text[bare.end() :].strip(_SEPARATORS), seat, number=int(bare[1]))
    trick = None
    if not seat and (numbered := _TRICK_NUMBER.match(text)):
        trick = int(numbered[1] or numbered[2])
        seat, text = seat_prefix(text[numbered.end() :].strip(_SEPARATORS), names)
    match = None if seat or trick is not None else _WORD.match(text)
    if not match or (match[1] in "hH" and match[2]):
        return SheetLine("", "", text, seat, trick)
    word = match[1].lower()
    return SheetLine(_SPELLINGS.get(word, word), match[2].strip(_SEPARATORS), text)
