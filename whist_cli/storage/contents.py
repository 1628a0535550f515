"""What can be used of a stored file. Reading changes nothing."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from whist_cli.rules.errors import WhistError
from whist_cli.storage.text import read_bytes
from whist_cli.words.errors import NewerFormatError, blaming
from whist_cli.words.sentence import BLANK, Sentence, say

LARGEST = 128 * 1024 * 1024

Reader = Callable[[int, str], None]  # takes a line and its number, and raises WhistError if it cannot be used


def whole_lines(data: bytes) -> bytes:
    """Without a torn last line, which was never answered."""
    return data[: data.rfind(b"\n") + 1]


class Contents(NamedTuple):
    path: Path
    data: bytes
    lines: list[str]  # that can be used
    damaged_at: int | None  # the first that cannot
    cut_off: bool  # whether the lines after a damaged one had to be left out too
    assumed: Sentence = BLANK  # in place of a damaged first line

    @property
    def torn(self) -> bytes:
        return self.data[len(whole_lines(self.data)) :]

    @property
    def warnings(self) -> list[Sentence]:
        """For one who only looks at the file."""
        if self.damaged_at:
            left_out = "That line and all after it are" if self.cut_off else "Only what cannot be read is"
            return [
                say("{} is damaged at line {}. {} left out.", str(self.path), self.damaged_at, left_out) + self.assumed
            ]
        return [say("The last line of {} was cut short, and is left out.", str(self.path))] if self.torn else []


def read_contents(path: Path, read: Reader, header: str = "", independent: bool = False) -> Contents:
    """Pass each line to `read`. A damaged one ends the reading, unless the lines are `independent` of each other.

    If every file of this kind has the same `header`, that stands in for a damaged first line.
    """
    data = read_bytes(path, str(path), LARGEST)
    lines: list[str] = []

    def usable(number: int, line: bytes) -> bool:
        try:
            read(number, text := line.decode().removeprefix("\ufeff").removesuffix("\r"))
        except NewerFormatError:
            with blaming(str(path), number):
                raise
        except (WhistError, UnicodeDecodeError):
            return False
        lines.append(text)
        return True

    damaged_at = None
    for number, line in enumerate(data.split(b"\n")[:-1], start=1):
        if (number > 1 and not line.strip()) or usable(number, line):
            continue
        if number == 1 and header:
            usable(1, header.encode())
            usable(2, line)  # in case the header is missing, and this is the line after it
        elif not independent:
            return Contents(path, data, lines, number, cut_off=True)
        damaged_at = damaged_at or number
    return Contents(path, data, lines, damaged_at, cut_off=False)
