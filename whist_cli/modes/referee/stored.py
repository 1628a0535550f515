"""Finding and reopening the stored sheet that a table means to go on with."""

import io
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from whist_cli.referee.ledger import Ledger
from whist_cli.referee.sheet import Sheet
from whist_cli.referee.splitting import HEADER, is_header
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import folded
from whist_cli.rules.seats import DEFAULT_NAMES
from whist_cli.storage.home import Home
from whist_cli.storage.journal import LARGEST, Journal
from whist_cli.storage.text import read_bytes, stream_lines
from whist_cli.words.sentence import Sentence, say

Reopened = tuple[Sheet, Journal, list[Sentence]]  # with what the user should be told


def reopen_sheet(path: Path) -> Reopened:
    sheet, journal = Sheet(), Journal(path, HEADER)

    def read(number: int, line: str) -> None:
        if number == 1 and not is_header(line):
            raise WhistError("This is not a stored sheet.")
        sheet.replay(line)

    notices = journal.reopen(read)
    if HEADER not in journal.lines:
        journal.lines.append(HEADER)  # written with the next line, so that an older release refuses what follows
    return sheet, journal, notices


def _stored(home: Home) -> Iterator[tuple[Path, list[str]]]:
    """The whole lines of each stored sheet, the latest first. Looking changes nothing, even in a damaged one."""
    for _, path in home.sheets.dated():
        with suppress(WhistError):
            data = read_bytes(path, str(path), LARGEST)
            yield path, list(stream_lines(io.BytesIO(data[: data.rfind(b"\n") + 1])))


def _as_far_as_readable(lines: Iterable[str]) -> Sheet:
    sheet = Sheet()
    with suppress(WhistError):
        for line in lines:
            sheet.replay(line)
    return sheet


def _has_seated(ledger: Ledger, names: Sequence[str]) -> bool:
    tables = [ledger.names, *(hand.setting.names for hand in ledger.hands)]
    return any(set(map(folded, table)) == set(map(folded, names)) for table in tables)


def last_sheet(home: Home, options: Sequence[str]) -> Path:
    """The latest; or if the options name players, the latest at which those four have sat."""
    latest, names = home.sheets.latest(), Sheet(options).ledger.names
    if not latest:
        raise WhistError("There is no sheet to resume in {}. `whist referee` starts one.", str(home.sheets.folder))
    if names == DEFAULT_NAMES:
        return latest
    unnamed = None
    for path, lines in _stored(home):
        ledger = _as_far_as_readable(lines).ledger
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


def stored_lines(home: Home, options: Sequence[str]) -> list[str]:
    return reopen_sheet(last_sheet(home, options))[1].lines


def _mark(name: str) -> str:
    """The comment that parts a file's own lines, in a stored sheet, from those typed after it."""
    return "# typed after " + ("standard input" if name == "-" else Path(name).resolve().as_uri())


def _sequels(home: Home, name: str) -> Iterator[tuple[Path, list[str], Sheet]]:
    """Each stored sheet that went on from this file, with the file's lines as they were then."""
    mark = _mark(name)
    for path, lines in _stored(home) if name != "-" else ():
        if mark in lines:
            yield path, lines[1 : lines.index(mark)], _as_far_as_readable(lines)


def with_sequel(home: Home, sheet: Sheet, name: str) -> Sheet:
    return next((whole for _, copied, whole in _sequels(home, name) if copied == sheet.lines), sheet)


def open_sequel(home: Home, sheet: Sheet, name: str) -> Reopened:
    """The stored sheet that goes on from this file: the one begun before, if the file is still as it was then."""
    if name != "-" and home.holds(Path(name)) and Path(name).suffix == home.sheets.suffix:
        return reopen_sheet(Path(name))
    left_behind = []
    for kept, copied, whole in _sequels(home, name):
        if copied == sheet.lines:
            reopened, journal, notices = reopen_sheet(kept)
            if whole.lines != copied:
                notices.append(say("This goes on from {} and the lines typed after it, kept in {}.", name, str(kept)))
            return reopened, journal, notices
        if whole.lines not in (copied, sheet.lines[: len(whole.lines)]):
            template = (
                "{0} has changed since lines were last typed after it, so this goes on without them. "
                "They are kept in {1}: give that as the file to go on with them."
            )
            left_behind.append(say(template, name, str(kept)))
    journal = Journal(home.sheets.new(), HEADER)
    return sheet, journal, left_behind[:1] + journal.append(*sheet.lines, _mark(name))
