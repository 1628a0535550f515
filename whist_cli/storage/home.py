"""Where stored data lives."""

import os
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import click


class Shelf(NamedTuple):
    """A folder of stored files of one kind."""

    folder: Path
    suffix: str

    def new(self) -> Path:
        return self.folder / f"{time.strftime('%Y%m%d-%H%M%S')}{self.suffix}"

    def dated(self, most: int | None = None) -> list[tuple[int, Path]]:
        """The files that hold anything, with when each was last written, the latest first."""
        found = []
        with suppress(OSError), os.scandir(self.folder) as entries:
            for entry in entries:
                with suppress(OSError):
                    if entry.name.endswith(self.suffix) and (status := entry.stat()).st_size:
                        found.append((status.st_mtime_ns, entry.name.removesuffix(self.suffix)))
        return [(time, self.folder / (stem + self.suffix)) for time, stem in sorted(found, reverse=True)[:most]]

    def latest(self) -> Path | None:
        return next((path for _, path in self.dated(1)), None)


class Home(NamedTuple):
    root: Path

    @classmethod
    def find(cls) -> "Home":
        if chosen := os.environ.get("WHIST_HOME"):
            return cls(Path(os.path.expanduser(chosen)))
        usual = Path(click.get_app_dir("whist"))
        # An empty or relative XDG_CONFIG_HOME counts as not set, by its own specification.
        return cls(usual if usual.is_absolute() else Path(os.path.expanduser("~/.config/whist")))

    @property
    def games(self) -> Shelf:
        return Shelf(self.root / "games", ".jsonl")

    @property
    def sheets(self) -> Shelf:
        return Shelf(self.root / "tables", ".txt")

    def holds(self, path: Path) -> bool:
        """Whether this is one of our stored games or sheets."""
        return os.path.realpath(path.parent) in map(os.path.realpath, (self.games.folder, self.sheets.folder))

    @property
    def progress(self) -> Path:
        return self.root / "progress.jsonl"

    @property
    def history(self) -> Path:
        return self.root / "history"
