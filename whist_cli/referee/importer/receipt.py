"""Saying what was read from a file, and what stopped the reading."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from whist_cli.referee.importer.columns import Column
from whist_cli.referee.importer.grid import Grid
from whist_cli.referee.importer.jotting import Jotting
from whist_cli.referee.importer.reading import Reading
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.report.standings import standings
from whist_cli.rules.seats import DEFAULT_NAMES, Team, side_name
from whist_cli.words.errors import FileError, located
from whist_cli.words.sentence import Sentence, joined, say

_MOST_LISTED = 4
_HOLDS = {
    "suit": "trumps",
    "row": "a number",
    "rank": "not scored",
    "name": "players",
    "side": "sides",
    "points": "only checked",
    "average": "only checked",
    "note": "left as notes",
    "time": "not scored",
}


class UnclearFileError(FileError):
    """With a line of its own for each fault."""

    def __init__(self, name: str, reading: Reading) -> None:
        first, *others = (reading.faults[line] for line in sorted(reading.faults))
        later = (located(name, fault.line, fault.cause) for fault in others)
        super().__init__(name, first.line, "{}", joined([first.cause, *later], "\n"))


def _holds(column: Column, sample: Jotting) -> str:
    if column.role == "leader" and "leader" not in sample.notes:
        return "cards"
    if column.role == "points" and sample.of("NP") and not sample.of("#XC"):
        return "tricks"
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
    ended, cards = sum(hand.ended for hand in ledger.hands), ledger.drive.cards.values()
    in_full, totals = sum(bool(card.tricks) for card in cards), sum(card.total is not None for card in cards)
    parts = [say("{:hand}", ended)] if ended or not (in_full or totals or ledger.playing) else []
    parts += [say("{:trick} of an unfinished hand", len(ledger.playing.record.finished))] if ledger.playing else []
    parts += [say("{:score card}", in_full)] if in_full else []
    parts += [say("{:total}", totals)] if totals else []
    said = say("Read {}.", parts) + _who_played(ledger)
    if reading.checked:
        said += say("The totals agree, at {}.", _lines(reading.checked))
    if reading.unplayed:
        said += say("There is no result at {}.", _lines(reading.unplayed))
    yield located(name, None, said)


def _who_played(ledger: Ledger) -> Sentence:
    if ledger.coming.drive:
        return say("It is a drive of {} people.", len(standings([ledger])))
    line_ups = list(dict.fromkeys(tuple(hand.setting.names) for hand in ledger.hands)) or [tuple(ledger.names)]
    if line_ups == [DEFAULT_NAMES]:
        return say("Nobody is named, so Team 1 is the side that comes first: us, or North and South.")
    said = [say("{} played {}", *(side_name(names, team) for team in Team)) for names in line_ups[:_MOST_LISTED]]
    return say("{}{}.", joined(said, "; then "), "; and so on" if len(line_ups) > _MOST_LISTED else "")


def _lines(numbers: Sequence[int]) -> Sentence:
    if len(numbers) > _MOST_LISTED:
        return say("{} lines from {} to {}", len(numbers), numbers[0], numbers[-1])
    return say("{:line|lines} {}", len(numbers), numbers)
