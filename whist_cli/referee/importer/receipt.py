"""Saying what was read from a file, and what stopped the reading."""

from collections.abc import Iterator
from itertools import groupby

from whist_cli.referee.importer.columns import Column
from whist_cli.referee.importer.grid import Grid
from whist_cli.referee.importer.jotting import Jotting
from whist_cli.referee.importer.reading import Reading
from whist_cli.referee.report.standings import standings
from whist_cli.rules.seats import Team
from whist_cli.words.errors import FileError, located
from whist_cli.words.sentence import BLANK, Sentence, joined, say

_HOLDS = {
    "suit": "trumps",
    "row": "a number",
    "rank": "a number, not scored",
    "name": "a player",
    "side": "a side",
    "points": "only checked",
    "average": "only checked",
    "note": "a note",
}


class UnclearFileError(FileError):
    """With a line of its own for each fault."""

    def __init__(self, name: str, reading: Reading) -> None:
        first, *others = (reading.faults[line] for line in sorted(reading.faults))
        later = (located(name, fault.line, fault.cause) for fault in others)
        super().__init__(name, first.line, "{}", joined([first.cause, *later], "\n"))


def _holds(column: Column, sample: Jotting) -> str:
    if column.role != "tricks":
        return _HOLDS.get(column.role, column.role)
    if sample.of("C"):
        return "cards"
    return "players" if column.side and column.side not in (token.label for token in sample.core) else "tricks"


def columns_read(grid: Grid, sample: Jotting) -> Sentence:
    """Neighbours that hold the same are named together."""
    said = []
    for holds, run in groupby((each for each in grid.columns if each.heading), lambda each: _holds(each, sample)):
        headings = [column.heading for column in run]
        named = f"{headings[0]} to {headings[-1]}" if len(headings) > 4 else ", ".join(headings)
        said.append(say("{}", named) if holds == named.lower() else say("{} ({})", named, holds))
    return say("Columns: {}.", joined(said, "; "))


def receipt(name: str, reading: Reading) -> Iterator[Sentence]:
    yield from (located(name, line, said) for line, said in sorted(reading.receipt, key=lambda each: each[0]))
    ledger = reading.sheet.ledger
    hands, cards = ledger.hands, len(ledger.drive.cards)
    ended = sum(hand.ended for hand in hands)
    parts = [say("{:hand}", ended)] if ended or not (cards or ledger.playing) else []
    parts += [say("{:trick} of an unfinished hand", len(ledger.playing.record.finished))] if ledger.playing else []
    parts += [say("{:score card}", cards)] if cards else []
    line_ups = {tuple(hand.setting.side(team) for team in Team) for hand in hands}
    if ledger.coming.drive:
        who = say(", of a drive of {}", len(standings([ledger])))
    else:
        who = say(": {} against {}", *next(iter(line_ups))) if len(line_ups) == 1 else BLANK
    checked = (
        say("The totals agree at {:line|lines} {}.", len(reading.checked), reading.checked)
        if reading.checked
        else BLANK
    )
    yield located(name, None, say("Read {}{}.", parts, who) + checked)
