"""Players' names on a sheet. They stay text, whatever they hold."""

import re
from collections.abc import Iterator, Sequence

from whist_cli.rules.errors import WhistError, quoted
from whist_cli.rules.notation import find_seat, folded
from whist_cli.rules.seats import SEATS, Seat, Team, side_name
from whist_cli.storage.text import straightened
from whist_cli.words.printable import printable

LONGEST_NAME = 40
# A spreadsheet takes a cell that begins so for a formula, and may begin a cell at a semicolon. An apostrophe stops it.
_FORMULA_START = "[ ']*[-=+@\uff1d\uff0b\uff0d\uff20]"
_GAP = re.compile(r"[\s,;:|]+")
_NAME = re.compile(r'\s*(?:"((?:[^"]|"")*)"\s*(?=[,;\t|]|$)|([^,;\t|]*))[,;\t|]?')
_ENTRY = re.compile(r'\s*(?:"((?:[^"]|"")*)"\s*(?=[,;\t|&]|$)|([^,;\t|&]*))([,;\t|&]?)')


def names_in(text: str) -> list[str]:
    names = [match[2] or (match[1] or "").replace('""', '"') for match in _NAME.finditer(straightened(text))]
    return [printable(" ".join(name.split())) for name in names if name.strip()]


def entries_in(text: str) -> list[tuple[str, ...]]:
    """Names, or pairs of them joined by `&`. Quotes keep a name whole."""
    entries: list[tuple[str, ...]] = []
    joined = False
    for found in _ENTRY.finditer(straightened(text)):
        if name := printable(" ".join((found[2] or (found[1] or "").replace('""', '"')).split())):
            entries.append((*entries.pop(), name) if joined else (name,))
            joined = found[3] == "&"
    if any(len(entry) > 2 for entry in entries):
        raise WhistError("A pair is two people. Put commas between the pairs: `Ann & Cat, Bob & Dan`.")
    return entries


def parse_name(text: str) -> str:
    names = names_in(text)
    if len(names) != 1:
        raise WhistError("Give one name, with quotes round it if it holds a comma. This has {}.", len(names))
    return names[0]


def parse_names(text: str) -> tuple[str, ...]:
    """Four names between commas, with quotes round any that holds a comma or `#`."""
    names = names_in(text)
    if len(names) == 1:
        names = names[0].split(",") if names[0].count(",") == 3 else names[0].split()
        names = [name.strip() for name in names if name.strip()]
    if len(names) != 4:
        raise WhistError(
            "Give four names, clockwise, with commas between: Ann, Bob, Cat, Dan. This has {}.", len(names)
        )
    check_names(names)
    return tuple(names)


def check_name(name: str) -> None:
    if len(name) > LONGEST_NAME or not folded(name):
        raise WhistError("{} will not do as a name. Use 1 to {} letters.", quoted(name), LONGEST_NAME)


def check_names(names: Sequence[str]) -> None:
    for seat, name in zip(SEATS, names, strict=True):
        check_name(name)
        if [folded(each) for each in names].count(folded(name)) > 1:
            raise WhistError("Two players are called {}. Add an initial to tell them apart.", quoted(name))
        if folded(name)[-1].isdigit() and find_seat(name) not in (None, seat):
            raise WhistError(
                "{} already means another seat. Choose a different name for seat {}.", quoted(name), int(seat)
            )


def in_quotes(name: str) -> str:
    return '"{}"'.format(name.replace('"', '""'))


def written_names(names: Sequence[str]) -> str:
    return ", ".join(name if re.fullmatch(r"[\w .'-]+", name) else in_quotes(name) for name in names)


def guarded(name: str) -> str:
    """So that no spreadsheet takes it for a formula."""
    return re.sub(f"(^|;)(?={_FORMULA_START})", r"\1'", name)


def unguarded(cell: str) -> str:
    return " ".join(re.sub(f"(^|;)'(?={_FORMULA_START})", r"\1", cell).split())


def two_names(text: str, between: str) -> Iterator[tuple[str, str]]:
    """Each way of parting the text at a joining word, since a name may hold one."""
    for joint in re.finditer(rf"(?i)(?:\s|(?=,))(?:{between})\s", text):
        first, second = names_in(text[: joint.start()]), names_in(text[joint.end() :])
        if len(first) == len(second) == 1:
            yield first[0], second[0]


def find_side(text: str, names: Sequence[str]) -> tuple[Seat, ...]:
    """The seats in `Ann`, `Ann & Cat` or `Team 1`; or none."""
    if seat := find_seat(text, names) or find_seat(text.strip('"'), names):
        return (seat,)
    if number := re.fullmatch("team ?([12])", folded(text)):
        return Team(int(number[1])).seats
    if team := next((team for team in Team if names and folded(side_name(names, team)) == folded(text)), None):
        return team.seats
    for joint in re.finditer(r"(?i)[&+/,]|\band\b", text):
        first, second = find_seat(text[: joint.start()], names), find_seat(text[joint.end() :], names)
        if first and second:
            return first, second
    return ()


def name_and_rest(text: str) -> list[tuple[str, str]]:
    """Each way of parting the text into a name, or a pair of them, and what follows. The longest name is first."""
    return [(text[: gap.start()], text[gap.end() :]) for gap in _GAP.finditer(text, 0, 3 * LONGEST_NAME)][::-1]
