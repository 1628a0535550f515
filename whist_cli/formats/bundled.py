"""Finding the bundled lessons and scenarios, or a teacher's own."""

import os
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from whist_cli.formats.yaml_text import Node, read_yaml
from whist_cli.rules.errors import WhistError, quoted
from whist_cli.rules.notation import folded
from whist_cli.words.errors import did_you_mean

_PACKAGE = Path(__file__).resolve().parent.parent
# An installed copy keeps them inside the package, and a checkout beside it.
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

OWN_FILE = "file:"


@cache
def _files(kind: str) -> Mapping[str, Path]:
    found = sorted((_ROOT / f"{kind}s").glob("*.yaml"))
    return {path.stem.lstrip("0123456789-"): path for path in found}


class Bundle(NamedTuple):
    kind: str
    listing: str  # the command that lists them

    @property
    def paths(self) -> dict[str, Path]:
        """By name, in order. A file's name may start with a number that only sets the order."""
        return dict(_files(self.kind))

    def keys(self, name: str) -> dict[str, Node]:
        """Of a bundled file, unchecked, which is quick enough for a list."""
        return read_yaml(self.paths[name], name).keyed(str)

    def name_of(self, path: Path) -> str | None:
        real = os.path.realpath(path)
        return next((name for name, each in self.paths.items() if str(each) == real), None)

    def stored_name(self, path: Path) -> str:
        """As progress knows it."""
        return self.name_of(path) or OWN_FILE + os.path.realpath(path)

    def find(self, text: str) -> Path:
        """By file, name or number."""
        paths, word = self.paths, folded(text).replace(" ", "-")
        if os.path.isfile(text):
            return Path(text)
        numbered = {str(number): path for number, path in enumerate(paths.values(), start=1)}
        if path := (paths | numbered | {path.stem: path for path in paths.values()}).get(
            word.lstrip("0") if word.isdigit() else word
        ):
            return path
        if os.path.exists(text) or any(char in text for char in "./\\"):
            return Path(text)
        mend = did_you_mean(word, paths)
        raise WhistError(
            "There is no {} or file called {}. {}", self.kind, quoted(text), mend or f"`{self.listing}` lists them."
        )


LESSONS = Bundle("lesson", "whist learn --list")
SCENARIOS = Bundle("scenario", "whist practice")
