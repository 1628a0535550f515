"""The learner's progress on disk, one event a line."""

import os
import re
from contextlib import suppress
from datetime import date
from pathlib import Path

from whist_cli.course.progress.history import (
    LONGEST_RUN,
    SHORTEST_RUN,
    Agreed,
    Answered,
    Chose,
    Event,
    Finished,
    Mended,
    Placed,
    Progress,
    Puzzled,
    Reached,
    Remembered,
    Solved,
    Trained,
    Tried,
)
from whist_cli.course.progress.rating import LEVELS
from whist_cli.formats.json_lines import Entry, entry_line, header_line
from whist_cli.rules.errors import WhistError
from whist_cli.rules.written_view import WrittenView
from whist_cli.storage.contents import LARGEST, read_contents
from whist_cli.storage.journal import Journal
from whist_cli.storage.text import read_bytes
from whist_cli.words.errors import FileError, message
from whist_cli.words.sentence import Sentence, say

FORMAT = 3  # each adds lines or keys to the one before, and changes none
_HEADER = header_line("progress", FORMAT)
_SHORT = 100_000  # bytes, which take no time to read whole
_NOT_BULK = re.compile(rb'\n(?!{"(?:tips|mended|puzzle|run)")([^\n]+)')


def _view(entry: Entry, key: str) -> WrittenView:
    values, keys = entry.texts(key), set(WrittenView._fields)
    if not keys - set(WrittenView._field_defaults) <= set(values) <= keys:
        raise entry.wrong(key)
    return WrittenView(**values)


def _values(view: WrittenView) -> dict[str, str]:
    return {key: value for key, value in view._asdict().items() if value or key not in view._field_defaults}


def _day(entry: Entry, key: str = "day") -> date:
    try:
        return date.fromisoformat(entry.get(key, str))
    except ValueError:
        raise entry.wrong(key) from None


def _event(entry: Entry) -> Event:
    day = _day(entry) if "day" in entry else None
    if "tips" in entry:
        error = _view(entry, "error") if "error" in entry else None
        hand, lost = (entry.get("hand", str), entry.number("lost", 0, 13)) if "hand" in entry else ("", 0)
        return Chose(entry.texts("tips"), error, day, hand, lost)
    if "mended" in entry:
        return Mended(_view(entry, "mended"), day)
    if "puzzle" in entry:
        return Puzzled(_day(entry), entry.number("puzzle", 0, 5000), entry.number("credit", 0, 1))
    if "level" in entry:
        if entry.get("level", str) not in LEVELS:
            raise entry.wrong("level")
        return Placed(entry.get("level", str))
    if "trained" in entry:
        return Trained(_day(entry, "trained"))
    if "signals" in entry:
        return Agreed(entry.get("signals", bool))
    if "run" in entry:
        return Remembered(round(entry.number("run", SHORTEST_RUN, LONGEST_RUN)))
    if "lesson" in entry:
        return Reached(entry.get("lesson", str), max(0, entry.get("step", int)), entry.get("played", str))
    if "answered" in entry:
        return Answered(entry.get("answered", str), entry.get("question", int), entry.get("right", bool))
    if "finished" in entry:
        return Finished(entry.get("finished", str), tuple(map(str, entry.get("words", list))))
    if "tried" in entry:
        return Tried(entry.get("tried", str), entry.get("right", bool))
    return Solved(entry.get("solved", str))


def _dated(day: date | None) -> dict[str, str]:
    return {"day": day.isoformat()} if day else {}


def _line(event: Event) -> str:
    match event:
        case Chose(tips, error, day, hand, lost):
            in_game = {"hand": hand, "lost": round(lost, 2)} if hand else {}
            return entry_line(tips=tips, **in_game, **({"error": _values(error), **_dated(day)} if error else {}))
        case Mended(error, day):
            return entry_line(mended=_values(error), **_dated(day))
        case Puzzled(day, difficulty, credit):
            return entry_line(puzzle=difficulty, credit=credit, **_dated(day))
        case Placed(level):
            return entry_line(level=level)
        case Trained(day):
            return entry_line(trained=day.isoformat())
        case Agreed(signals):
            return entry_line(signals=signals)
        case Remembered(run):
            return entry_line(run=run)
        case Reached(lesson, step, played):
            return entry_line(lesson=lesson, step=step, played=played)
        case Answered(lesson, step, right):
            return entry_line(answered=lesson, question=step, right=right)
        case Finished(lesson, words):
            return entry_line(finished=lesson, words=words)
        case Tried(scenario, solved):
            return entry_line(tried=scenario, right=solved)
        case Solved(scenario):
            return entry_line(solved=scenario)


def glance(path: Path) -> tuple[Progress, list[Sentence]]:
    """Quickly, for the greeting: all but the choices, errors and puzzles, which are most of a long file."""
    progress = Progress()
    with suppress(WhistError, UnicodeDecodeError):
        data = read_bytes(path, str(path), LARGEST)
        if len(data) > _SHORT and data.endswith(b"\n"):
            for line in _NOT_BULK.findall(b"\n" + data):
                if "format" in (entry := Entry(line.decode())):
                    entry.check_header("progress", FORMAT)
                else:
                    progress.apply(_event(entry))
            return progress, []
    file = ProgressFile(path)  # which says what is wrong, if anything is
    return file.progress, file.notices


class ProgressFile:
    def __init__(self, path: Path) -> None:
        self.progress = Progress()
        self.journal = Journal(path, _HEADER, shared=True)
        self.refusal: FileError | None = None  # why the file is being left alone
        self.notices: list[Sentence] = []
        self._headers: list[str] = []  # an earlier release put a second one in the middle
        try:
            if os.path.exists(path):
                self.notices = self.journal.take_up(read_contents(path, self._read, _HEADER, independent=True))
                self.journal.upgrade(_HEADER, self._headers or [_HEADER])
                self.notices += self.journal.append() if len(self._headers) > 1 else []
        except FileError as error:
            self.refusal = error
            self.notices = [message(error) + say("Progress will not be recorded.")]

    def _read(self, number: int, line: str) -> None:
        entry = Entry(line)
        if number == 1 or "format" in entry:
            entry.check_header("progress", FORMAT)
            self._headers.append(line)
        else:
            self.progress.apply(_event(entry))

    @property
    def saved(self) -> bool:
        return not self.refusal and not self.journal.trouble

    def record(self, event: Event) -> list[Sentence]:
        self.progress.apply(event)
        return [] if self.refusal else self.journal.append(_line(event))
