"""One line of a referee's sheet, split into its parts."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from whist_cli.referee.importer.parts import Cut
from whist_cli.rules.errors import WhistError, quoted
from whist_cli.rules.notation import find_seat, folded, written_cards
from whist_cli.rules.seats import Seat
from whist_cli.storage.text import straightened
from whist_cli.words.errors import NewerFormatError, did_you_mean

FORMAT = 3  # each adds lines to the one before, and changes none
HEADER_START = "# whist sheet format "
HEADER = f"{HEADER_START}{FORMAT}"

_WORD = re.compile(r"([^\W\d_]+(?:-[^\W\d_]+)?|\?)(?:[\s,;:=|]+|$)(.*)", re.DOTALL)
_TRICK_NUMBER = re.compile(r"(?:(?:trick ?#?|#)([0-9]{1,2})\b[\s:.,;)|-]*|([0-9]{1,2})[.)]\s)(?=\s*\S)", re.IGNORECASE)
_BARE_NUMBER = re.compile(r"([0-9]{1,2}) ?:")
_NAMES_A_FILE = re.compile(r"(?:export|save-deal)\b", re.IGNORECASE)
_NUMBER_SIGN = r"^\W*#(?=[0-9])|(?:hand|deal|game|round|table|trick) ?#(?=[0-9]| ?[,;|\t])|^#(?= *[,;|\t]|  )"
_SEPARATORS = " \t,;|"
_SPELLINGS = {
    "honours": "honors",
    "trumps": "trump",
    "turn-up": "turn",
    "turnup": "turn",
    "h": "help",
    "?": "help",
    "exit": "quit",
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


HEADER_LINE = SheetLine("", HEADER, "")  # blank, like any comment


def is_header(line: str) -> bool:
    """Whether this line says that we wrote the sheet. That of a newer format is refused."""
    header = re.match(HEADER_START + r"([0-9]{1,9})\b", folded(line))
    if header and int(header[1]) > FORMAT:
        raise NewerFormatError(int(header[1]))
    return bool(header)


def _without_comment(text: str, names: Sequence[str], stored: bool) -> str:
    if "#" not in text:
        return text
    with_a_hash = (re.escape(name) for name in names if "#" in name and name != "#")
    kept = "|".join([r'"(?:[^"]|"")*"', *with_a_hash, *([] if stored else [_NUMBER_SIGN])])
    masked = re.sub(kept, lambda match: "_" * len(match[0]), text, flags=re.IGNORECASE)
    if _NAMES_A_FILE.match(text):
        masked = re.sub(r"#(?=\S)|(?<=\S)#$", "_", masked)  # in a file's name, only `#` and a space start a comment
    if re.match(r"\W*players\b", text, re.IGNORECASE):
        # Within the four names a `#` is part of a name.
        names_end = re.match(r"(?:[^,]*,){3}[^,]*?(?=\s#|$)", masked)
        masked = "_" * names_end.end() + masked[names_end.end() :] if names_end and not text.startswith("#") else masked
    return text[: masked.index("#")] if "#" in masked else text


def seat_prefix(text: str, names: Sequence[str]) -> tuple[Seat | None, str]:
    """`Bob: KS` as the seat and the rest. The last colon is tried first, as a name may hold one."""
    colon = 100
    while (colon := text.rfind(":", 0, colon)) >= 0:
        if seat := find_seat(text[:colon], names) or find_seat(text[:colon].strip('"'), names):
            return seat, text[colon + 1 :].strip(_SEPARATORS)
    return None, text


def split_line(line: str, names: Sequence[str], stored: bool = False) -> SheetLine:
    text = straightened(line).strip(_SEPARATORS)
    if "#" in text and is_header(text):
        return HEADER_LINE
    if text.startswith('"') and not seat_prefix(text, names)[0]:
        text = re.sub(r'"("?)', r"\1", text).strip(_SEPARATORS)  # a spreadsheet's quoted cells
    whole = _without_comment(text, names, stored).strip(_SEPARATORS)
    return _split(whole, names)._replace(whole=whole)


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


def not_understood(line: SheetLine, cut: Cut, words: Sequence[str], names: Sequence[str]) -> WhistError:
    if "C" in cut.shape or (line.seat and not cut.of("#X")):
        if ":" in line.text:
            return WhistError("{} is not a seat. Use 1 to 4 or a player's name.", quoted(line.text.split(":")[0]))
        if len(cut.shape) <= 4 and "R" not in cut.shape:
            written_cards(line.text, hurried=True, names=names)  # which names the word that is not a card
        return WhistError(
            "This names a card, but is not a trick. Write one as `Ann KS, Bob 2S, Cat 5S, Dan 3H` or `KS 2S 5S 3H`; "
            "or put `#` before a remark."
        )
    if cut.shape == "NNNN":
        return WhistError("To seat these four, write `players {}`.", ", ".join(cut.values))
    if find_seat(line.word, names) and len(cut.shape) < 3:
        template = "After a name come the cards played, as in `{0} KS 2 5 3`, or that side's tricks, as in `{0} 8`."
        return WhistError(template, line.word.title())
    if len(cut.shape) < 3 and (close := did_you_mean(line.word, words)):
        return WhistError("{} is not a card or a command. {}", quoted(line.word), close)
    if cut.of("#X"):
        return WhistError(
            "{} may hold a result, but cannot be read as one. Write a hand as `Ann & Cat 8, Bob & Dan 5` or `8-5`, "
            "on a line of its own; or put `#` before a remark.",
            quoted(line.whole),
        )
    return WhistError(
        "{} is not a card or a command. Write cards as KS 10h 2c; put `#` before a note.", quoted(line.whole)
    )
