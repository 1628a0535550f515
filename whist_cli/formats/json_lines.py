"""One line of a JSON-lines file, read with its types checked."""

import json
from typing import TypeVar

from whist_cli.rules.errors import WhistError
from whist_cli.words.errors import NewerFormatError

T = TypeVar("T")


def entry_line(**values: object) -> str:
    return json.dumps(values)


def header_line(kind: str, version: int, **values: object) -> str:
    return entry_line(format=version, kind=kind, **values)


class Entry:
    def __init__(self, line: str) -> None:
        try:
            values = json.loads(line)
        except (ValueError, RecursionError):
            values = None
        if not isinstance(values, dict):
            raise WhistError("This line is not as whist wrote it. Restore the file, or delete the line.")
        self.values = values

    def __contains__(self, key: str) -> bool:
        return key in self.values

    def get(self, key: str, kind: type[T]) -> T:
        value = self.values.get(key)
        if type(value) is not kind:
            raise self.wrong(key)
        return value

    def number(self, key: str, least: float, most: float) -> float:
        value = self.values.get(key)
        if not isinstance(value, int | float) or not least <= value <= most:
            raise self.wrong(key)
        return value

    def texts(self, key: str) -> dict[str, str]:
        values = self.get(key, dict)
        if not all(isinstance(value, str) for value in values.values()):
            raise self.wrong(key)
        return values

    def wrong(self, key: str) -> WhistError:
        return WhistError("`{}` is missing or wrong in this line. Restore the file, or delete the line.", key)

    def check_header(self, kind: str, newest: int) -> int:
        """Returns the file's format."""
        if (found := self.get("format", int)) > newest:
            raise NewerFormatError(found)
        if found < 1 or self.get("kind", str) != kind:
            raise WhistError("This is not a {} file. Check the name.", kind)
        return found
