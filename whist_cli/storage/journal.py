"""Stored files. They only grow, a line at a time, and each line is on disk before it is answered."""

import codecs
import errno
import os
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from whist_cli.storage import disk
from whist_cli.storage.contents import Contents, whole_lines
from whist_cli.storage.lock import locked
from whist_cli.storage.text import cause_of
from whist_cli.words.sentence import Sentence, say


class _Passage(NamedTuple):
    """Some bytes, and where they stand in a file."""

    start: int = 0
    data: bytes = b""

    def last_line(self) -> "_Passage":
        skipped = len(whole_lines(self.data[:-1]))
        return _Passage(self.start + skipped, self.data[skipped:])


def _encoded(lines: Iterable[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode(errors="replace")


class Journal:
    """One stored file. If it is `shared`, several copies of the program may add to it; otherwise a copy that finds
    that another has done so goes on in a file of its own.

    Every line is kept in memory too, so that a save that fails, or a file that is deleted, can be made good.
    Each public method returns whatever the user should be told.
    """

    def __init__(self, path: Path, header: str, shared: bool = False) -> None:
        self.path, self.shared = path, shared
        self.lines = [header]
        self.trouble = ""  # why the last save failed
        self._written = 0  # lines
        self._last = _Passage() if shared else None  # line that we wrote or read; None until the file is ours
        self._leftover: _Passage | None = None  # a failed write that could not be taken back
        self._folder_synced = self._swept = False
        self._old_headers: set[str] = set()  # still in the file

    def upgrade(self, header: str, old_headers: Collection[str]) -> None:
        """With the next save this header replaces the others, so that an older release refuses the file whole."""
        if list(old_headers) != [header]:
            self.lines = [header, *(line for line in self.lines if line not in old_headers)]
            self._written = len(self.lines) if self._written else 0
            self._old_headers = set(old_headers)

    def append(self, *lines: str) -> list[Sentence]:
        """Lines that cannot be written are tried again with the next."""
        self.lines += lines
        known = self.trouble
        notices = self._try_to_save(wait=not known)
        if self.trouble and not known:
            template = "Not saved: {} cannot be written ({}). You can go on, and saving is tried again at each step."
            notices.append(say(template, str(self.path), self.trouble))
        return notices

    def catch_up(self) -> list[Sentence]:
        """Save again, if the file lacks anything."""
        return self.append() if self._behind() else []

    def last_try(self) -> list[Sentence]:
        notices = self._try_to_save(wait=True) if self._behind() else []
        if self.trouble:
            template = "Not saved: {} cannot be written ({}), and that was the last try."
            notices.append(say(template, str(self.path), self.trouble))
        return notices

    def take_up(self, contents: Contents) -> list[Sentence]:
        """Get ready to go on after the lines that were read, and set aside what could not be used."""
        self.lines, self._written = list(contents.lines or self.lines), len(contents.lines)
        self._last = _Passage(0, whole_lines(contents.data)).last_line()
        if not contents.warnings:
            return []
        try:
            with self._turn():
                return [self._mend(contents)] if contents.damaged_at else self._set_torn_line_aside()
        except OSError as error:
            if contents.damaged_at and not self.shared:
                self._last = None  # a line added after the damage would never be read
            unmended = say("The file cannot be mended now ({}), so it stays as it is.", cause_of(error))
            return [warning + unmended for warning in contents.warnings]

    @contextmanager
    def _turn(self, wait: bool = True) -> Iterator[None]:
        disk.make_folder(self.path.parent)
        # Games and sheets are locked by the folder, which also keeps two copies from choosing one name.
        with locked(self.path if self.shared else self.path.parent, wait):
            if not self._swept:
                disk.remove_drafts(self.path.parent)
                self._swept = True
            yield

    def _read_from(self, start: int) -> bytes:
        with suppress(FileNotFoundError), self.path.open("rb") as file:
            file.seek(start)
            return file.read()
        return b""

    def _added_since(self) -> bytes | None:
        """What follows our last line; or None if that line is no longer where we left it."""
        if self._last is None:
            return None
        tail = self._read_from(self._last.start)
        return tail[len(self._last.data) :] if tail.startswith(self._last.data) else None

    def _behind(self) -> bool:
        with suppress(OSError):
            return bool(self.trouble or (self._written and self._last and self._added_since() is None))
        return True

    def _try_to_save(self, wait: bool) -> list[Sentence]:
        notices = []
        try:
            with self._turn(wait):
                for notice in self._save():
                    notices.append(notice)  # one by one, so that those before a failure are kept
        except OSError as error:
            self.trouble = cause_of(error)
            return notices
        if self.trouble:
            notices.append(say("Saving works again, and {} is up to date.", self.path.name))
        self.trouble = ""
        return notices

    def _save(self) -> Iterator[Sentence]:
        self._take_back_leftover()
        added, had_lines, name = self._added_since(), bool(self._written), str(self.path)
        ours = self.shared or (added is not None and b"\n" not in added)
        if ours and added != b"":
            yield from self._set_torn_line_aside()
        if self._last is None:
            self._write_whole(disk.free_name(self.path))
            if had_lines:
                yield say("Saving goes on in {}.", str(self.path))
        elif not self.path.exists() or not self.path.stat().st_size:
            self._write_whole(self.path)
            if had_lines:
                yield say("{} was deleted or emptied, so it has been written again.", name)
        elif ours:
            lost = self._lost_lines() if added is None else b""
            if self._old_headers:
                self._replace_headers()
            self._add(lost + _encoded(self.lines[max(self._written, 1) :]))
        else:
            self._write_whole(disk.free_name(self.path))
            template = "{} has been changed, perhaps by another copy of whist. This one goes on in {}."
            yield say(template, name, self.path.name)
        if not self._folder_synced:
            disk.sync_folder(self.path.parent)
            self._folder_synced = True

    def _write_whole(self, path: Path) -> None:
        disk.replace(path, data := _encoded(self.lines))
        self.path, self._written, self._last = path, len(self.lines), _Passage(0, data).last_line()
        self._folder_synced, self._old_headers = False, set()

    def _replace_headers(self) -> None:
        """From the file as it is now, since another copy may have added to it, or upgraded it."""
        lines = self._read_from(0).removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
        is_old = [line.rstrip(b"\r\n").decode(errors="replace") in self._old_headers for line in lines]
        if is_old[0]:
            data = _encoded(self.lines[:1]) + b"".join(line for line, old in zip(lines, is_old, strict=True) if not old)
            disk.replace(self.path, data)
            self._last, self._folder_synced = _Passage(0, data).last_line(), False
        self._old_headers = set()

    def _lost_lines(self) -> bytes:
        """Those that we saved, and that a shared file lacks since another copy wrote it afresh."""
        there = Counter(self._read_from(0).decode(errors="replace").splitlines())
        return _encoded((Counter(self.lines[1 : self._written]) - there).elements())

    def _add(self, data: bytes) -> None:
        with self.path.open("ab", buffering=0) as file:
            self._leftover = passage = _Passage(file.seek(0, os.SEEK_END), data)
            try:
                disk.write_synced(file.fileno(), data)
            except OSError:
                with suppress(OSError):
                    self._take_back_leftover()
                raise
        self._written, self._leftover = len(self.lines), None
        if data:
            self._last = passage.last_line()

    def _take_back_leftover(self) -> None:
        if self._leftover:
            landed = self._read_from(self._leftover.start)
            if landed and self._leftover.data.startswith(landed):
                os.truncate(self.path, self._leftover.start)
            self._leftover = None

    @contextmanager
    def _kept_aside(self, data: bytes, suffix: str) -> Iterator[Path]:
        """A copy that is on disk before the file is changed, and is not left behind if the change fails."""
        aside = disk.free_name(self.path.with_name(self.path.name + suffix))
        disk.create(aside, data, like=self.path)
        with disk.removed_on_failure(aside):
            disk.sync_folder(aside.parent)
            yield aside

    def _set_torn_line_aside(self) -> list[Sentence]:
        data = self._read_from(0)
        whole = len(whole_lines(data))
        if whole == len(data):
            return []
        with self._kept_aside(data[whole:], ".torn") as aside:
            os.truncate(self.path, whole)
        return [say("The last line of {} was cut short. It is set aside in {}.", str(self.path), aside.name)]

    def _mend(self, contents: Contents) -> Sentence:
        if self._read_from(0) != contents.data:
            raise OSError(errno.EBUSY, "another copy of whist is writing to it")
        with self._kept_aside(contents.data, ".damaged") as aside:
            if len(contents.lines) > 1:
                self._write_whole(self.path)
                kept = say("The {} lines that could be used are kept.", len(contents.lines))
            else:
                self.path.unlink()
                self._written, self._last = 0, _Passage()
                kept = say("Nothing in it could be used.")
        template = "{} is damaged at line {}. It is set aside as {}."
        return say(template, str(self.path), contents.damaged_at, aside.name) + kept + contents.assumed
