"""The ranking of a drive as a table, with a column for each evening of a season."""

from collections.abc import Iterator, Sequence
from pathlib import PurePath

from whist_cli.referee.drive.season import Attendance
from whist_cli.words.blocks import Block, Columns
from whist_cli.words.sentence import joined, say

_ROOM_FOR_HEADS = 32  # characters, beyond which the evenings are numbered


def drive_table(people: Sequence[Attendance], files: Sequence[str], best: int | None) -> Iterator[Block]:
    evenings = [PurePath(file).stem for file in files] if len(files) > 1 else []
    if len("  ".join(evenings)) > _ROOM_FOR_HEADS or len(set(evenings)) < len(evenings):
        evenings = [str(number) for number in range(1, len(files) + 1)]
        yield say("{}.", joined([say("{} is {}", *both) for both in zip(evenings, files, strict=True)], ", "))
    uneven = len({each.placed.mark.hands for each in people} - {0}) > 1
    heads = ["Place", "Player", *evenings, "Tricks", "Hands", *(["Average"] if uneven else [])]
    yield Columns([_row(person, len(evenings))[: len(heads)] for person in people], heads)
    if best and any(len(person.evenings) > best for person in people):
        counted = say("evening counts") if best == 1 else say("{} evenings count", best)
        yield say("Only each person's best {}. The others are in brackets.", counted)
    if any(not each.placed.place and each.placed.mark.hands for each in people):
        most = max(each.placed.mark.hands for each in people)
        yield say("A place needs {:hand}, which is half of the most played.", (most + 1) // 2)


def _row(person: Attendance, evenings: int) -> list[str]:
    mark, cells = person.placed.mark, ["-"] * evenings
    for evening, each in person.evenings.items():
        if evenings and each.hands:
            cells[evening] = str(each.tricks) if evening in person.counted else f"({each.tricks})"
    average = f"{mark.average:.2f}" if mark.hands else "-"
    return [person.placed.written, mark.name, *cells, str(mark.tricks), str(mark.hands), average]
