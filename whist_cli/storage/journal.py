"""Stored files. They only grow, a line at a time, and each line is on disk before it is answered."""

import itertools
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from io import FileIO
from pathlib import Path

from whist_cli.rules.errors import WhistError
from whist_cli.storage.text import cause_of, read_bytes
from whist_cli.words.errors import FileError, NewerFormatError, blaming
from whist_cli.words.sentence import Sentence, say

LARGEST = 32 * 1024 * 1024

if sys.platform == "win32":
    import msvcrt

    def _lock(file: FileIO) -> None:
        file.seek(1 << 30)  # past any data, so that readers are not shut out
        msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)

else:
    import fcntl

    def _lock(file: FileIO) -> None:
        fcntl.flock(file, fcntl.LOCK_EX)


@contextmanager
def _locked(path: Path) -> Iterator[FileIO]:
    with path.open("a+b", buffering=0) as file:
        with suppress(OSError):  # some network disks have no locks
            _lock(file)
        yield file


def _write(file: FileIO, data: bytes) -> None:
    """All of it, on disk, or else none."""
    size = file.seek(0, os.SEEK_END)
    try:
        while data:
            data = data[file.write(data) :]
        os.fsync(file.fileno())
    except OSError:
        with suppress(OSError):
            file.truncate(size)
        raise


def _claim(path: Path) -> Path:
    """Create an empty file by this name, or by the next free one like it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    for number in itertools.count(1):
        free = path if number == 1 else path.with_stem(f"{path.stem}-{number}")
        with suppress(FileExistsError):
            free.touch(exist_ok=False)
            break
    return free


def _set_torn_line_aside(path: Path, file: FileIO) -> list[Sentence]:
    size = file.seek(0, os.SEEK_END)
    file.seek(max(size - 1, 0))
    if file.read(1) in (b"", b"\n"):
        return []
    file.seek(0)
    data = file.readall()
    whole = data.rfind(b"\n") + 1
    aside = _claim(path.with_name(f"{path.name}.torn"))
    with _locked(aside) as kept:
        _write(kept, data[whole:])
    file.truncate(whole)
    return [say("The last line of {} was cut short. It is set aside in {}.", str(path), aside.name)]


class Journal:
    """One stored file. If it is `shared`, several copies of the program may add to it; otherwise a copy that finds
    that another has done so goes on in a file of its own."""

    def __init__(self, path: Path, header: str, shared: bool = False) -> None:
        self.path, self.shared = path, shared
        self.lines = [header]
        self.written = 0  # lines
        self.size: int | None = None  # of the file when we last wrote or read it; None if it is not ours yet
        self.trouble = ""

    def append(self, *lines: str) -> list[Sentence]:
        """Returns whatever the user should be told. Lines that cannot be written are tried again with the next."""
        self.lines += lines
        try:
            notices = self._flush()
        except OSError as error:
            known, self.trouble = self.trouble, cause_of(error)
            template = "Not saved: {} cannot be written ({}). You can go on, and saving is tried again at each step."
            return [] if known else [say(template, str(self.path), self.trouble)]
        recovered, self.trouble = self.trouble, ""
        return notices + ([say("Saving works again, and nothing was lost.")] if recovered else [])

    def _flush(self) -> list[Sentence]:
        notices = []
        if self.shared:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        elif self.size is None:
            self.path, self.size, self.written = _claim(self.path), 0, 0
        with _locked(self.path) as file:
            if self.shared:
                notices = _set_torn_line_aside(self.path, file)
            size = file.seek(0, os.SEEK_END)
            if self.shared or size == self.size:
                start = max(self.written, 1) if size else 0
                _write(file, "".join(f"{line}\n" for line in self.lines[start:]).encode(errors="replace"))
                self.size, self.written = file.tell(), len(self.lines)
                return notices
        self.size, taken = None, self.path
        return [
            *self._flush(),
            say("Another copy of whist has changed {}. This one goes on in {}.", str(taken), self.path.name),
        ]

    def reopen(self, read: Callable[[int, str], None]) -> list[Sentence]:
        """Pass each stored line to `read`, with its number, and get ready to go on after them."""
        name, notices = str(self.path), []
        data = read_bytes(self.path, name, LARGEST)
        *lines, torn = data.split(b"\n")
        good, damage = [], None
        for number, line in enumerate(lines, start=1):
            if number > 1 and not line.strip():
                continue
            try:
                with blaming(name, number):
                    read(number, text := _decoded(line))
                good.append(text)
            except FileError as error:
                if isinstance(error.__cause__, NewerFormatError):
                    raise
                damage = damage or error
                if number == 1 or not self.shared:
                    break
        self.lines, self.written, self.size = good or self.lines, len(good), len(data)
        if damage:
            return [self._set_aside(damage, len(good))]
        if torn:
            try:
                with _locked(self.path) as file:
                    notices = _set_torn_line_aside(self.path, file)
                self.size -= len(torn)
            except OSError:
                notices = [say("The last line of {} was cut short, and is left out.", name)]
        return notices

    def _set_aside(self, damage: FileError, good: int) -> Sentence:
        fault = say("{} is damaged at line {}.", str(self.path), damage.line)
        kept = (
            say("The {} lines that could be used are kept.", good) if good > 1 else say("Nothing in it could be used.")
        )
        try:
            aside = self.path.replace(_claim(self.path.with_name(f"{self.path.name}.damaged")))
        except OSError as error:
            self.size = None
            return fault + say("It cannot be moved ({}), so it is left as it is.", cause_of(error))
        self.size, self.written = None, 0
        for notice in self.append() if good > 1 else []:
            kept += notice
        return fault + say("It is set aside as {}.", aside.name) + kept


def _decoded(line: bytes) -> str:
    try:
        return line.decode("utf-8-sig").removesuffix("\r")
    except UnicodeDecodeError:
        raise WhistError("This line is not text.") from None
