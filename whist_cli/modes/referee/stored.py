"""Finding and reopening the stored sheet that a table means to go on with."""

import io
from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from whist_cli.modes.mode import Complaint
from whist_cli.referee.language.splitting import HEADER, is_header
from whist_cli.referee.ledger.events.event import Event
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.sheet import Sheet
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import folded
from whist_cli.rules.seats import DEFAULT_NAMES
from whist_cli.storage.contents import LARGEST, Contents, read_contents, whole_lines
from whist_cli.storage.home import Home
from whist_cli.storage.journal import Journal
from whist_cli.storage.text import read_bytes, stream_lines
from whist_cli.words.sentence import BLANK, Sentence, say

_SURELY_IN_USE = 2000  # bytes
Reopened = tuple[Sheet, Journal, list[Sentence]]  # with what the user should be told


def read_stored_sheet(path: Path) -> tuple[Sheet, Contents]:
    """As far as it can be read."""
    sheet = Sheet()

    def read(number: int, line: str) -> None:
        if number == 1 and not is_header(line):
            raise WhistError("This is not a stored sheet.")
        sheet.replay(line)

    return sheet, read_contents(path, read, HEADER)


def reopen_sheet(path: Path) -> Reopened:
    sheet, contents = read_stored_sheet(path)
    journal = Journal(path, HEADER)
    notices = journal.take_up(contents)
    headers = [line for line in journal.lines if is_header(line)]
    journal.upgrade(HEADER, headers)
    return sheet, journal, notices + (journal.append() if len(headers) > 1 else [])


def _has_seated(ledger: Ledger, names: Sequence[str]) -> bool:
    tables = [ledger.names, *(hand.setting.names for hand in ledger.hands)]
    return any(set(map(folded, table)) == set(map(folded, names)) for table in tables)


def latest_in_use(home: Home) -> Path | None:
    """A sheet with names but no play must not hide the one before it."""
    for _, path in home.sheets.dated():
        try:
            if path.stat().st_size > _SURELY_IN_USE:
                return path
            sheet, contents = read_stored_sheet(path)
        except (WhistError, OSError):
            return path  # resuming it says what is wrong
        if sheet.ledger.has_results or sheet.ledger.drive.entrants or contents.warnings:
            return path
    return None


def unfinished(ledger: Ledger) -> Sentence:
    """Where a sheet was left, unless that was between games."""
    coming = ledger.coming
    if coming.drive:
        return say("a drive, in round {}", coming.round) if coming.round else say("a drive, at hand {}", coming.number)
    return say("a real table in game {}, hand {}", coming.game, coming.number) if ledger.mid_game else BLANK


def last_sheet(home: Home, options: Sequence[Event]) -> Path:
    """The latest with any play; or if the options name players, the latest at which those four have sat."""
    latest, names = latest_in_use(home) or home.sheets.latest(), Sheet(options).ledger.names
    if not latest:
        raise WhistError("There is no sheet to resume in {}. `whist referee` starts one.", str(home.sheets.folder))
    if names == DEFAULT_NAMES:
        return latest
    unnamed = None
    for path in dict.fromkeys([latest, *(path for _, path in home.sheets.dated())]):
        try:
            ledger = read_stored_sheet(path)[0].ledger
        except WhistError:  # in a newer format, or not to be opened
            continue
        if _has_seated(ledger, names):
            return path
        if path == latest and ledger.names == DEFAULT_NAMES:
            unnamed = path
    if unnamed:
        return unnamed
    raise WhistError(
        "No stored sheet has the players {}. Check the names; or leave out --resume to start a sheet for them, "
        "or --players to go on with the last.",
        names,
    )


def stored_lines(home: Home, options: Sequence[Event]) -> Generator[Complaint, None, list[str]]:
    contents = read_stored_sheet(last_sheet(home, options))[1]
    yield from map(Complaint, contents.warnings)
    return contents.lines


def _mark(name: str) -> str:
    """The comment that parts a file's own lines, in a stored sheet, from those typed after it."""
    return "# typed after " + ("standard input" if name == "-" else Path(name).resolve().as_uri())


class _Sequel(NamedTuple):
    """A stored sheet that went on from a file."""

    copied: Sheet  # the file as it was then
    whole: Sheet
    contents: Contents


def _sequels(home: Home, name: str) -> Iterator[_Sequel]:
    """The latest first. Looking changes nothing, even in a damaged one."""
    mark = _mark(name)
    for _, path in home.sheets.dated() if name != "-" else ():
        with suppress(WhistError):
            lines = list(stream_lines(io.BytesIO(whole_lines(read_bytes(path, str(path), LARGEST)))))
            if mark in lines:
                copied = Sheet()
                with suppress(WhistError):
                    for line in lines[1 : lines.index(mark)]:
                        copied.replay(line)
                yield _Sequel(copied, *read_stored_sheet(path))


def _alike(one: Sheet, other: Sheet) -> bool:
    """By their results, since another release may have stored the same file in other lines."""
    ledger, others = one.ledger, other.ledger
    return (ledger.hands, ledger.coming, ledger.drive) == (others.hands, others.coming, others.drive)


def _find_sequel(home: Home, sheet: Sheet, name: str) -> tuple[_Sequel | None, list[Sentence]]:
    """The one begun from the file as it is now; or else a word on any lines that are left behind."""
    left_behind = []
    for sequel in _sequels(home, name):
        copied, whole, contents = sequel
        if _alike(copied, sheet):
            return sequel, []
        if contents.cut_off:
            template = "Lines typed after {} are in {}, which is damaged at line {}, so this goes on without them."
            left_behind.append(say(template, name, str(contents.path), contents.damaged_at))
        elif whole.lines not in (copied.lines, sheet.lines[: len(whole.lines)]):
            template = (
                "{0} has changed since lines were last typed after it, so this goes on without them. "
                "They are kept in {1}: give that as the file to go on with them."
            )
            left_behind.append(say(template, name, str(contents.path)))
    return None, left_behind[:1]


def with_sequel(home: Home, sheet: Sheet, name: str) -> Generator[Complaint, None, Sheet]:
    sequel, left_behind = _find_sequel(home, sheet, name)
    yield from map(Complaint, sequel.contents.warnings if sequel else left_behind)
    return sequel.whole if sequel else sheet


def open_sequel(home: Home, sheet: Sheet, name: str) -> Reopened:
    """The stored sheet that goes on from this file: the one begun before, if the file is still as it was then."""
    if name != "-" and home.holds(Path(name)) and Path(name).suffix == home.sheets.suffix:
        return reopen_sheet(Path(name))
    sequel, left_behind = _find_sequel(home, sheet, name)
    if not sequel:
        journal = Journal(home.sheets.new(), HEADER)
        return sheet, journal, left_behind + journal.append(*sheet.lines, _mark(name))
    kept = sequel.contents.path
    reopened, journal, notices = reopen_sheet(kept)
    if sequel.whole.lines != sequel.copied.lines:
        notices.append(say("This goes on from {} and the lines typed after it, kept in {}.", name, str(kept)))
    return reopened, journal, notices
