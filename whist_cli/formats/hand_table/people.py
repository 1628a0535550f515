"""The rows of our CSV that are each a person: what the hands of a drive do not show, and the table of a season."""

import re
from collections.abc import Iterator, Mapping, Sequence

from whist_cli.formats.hand_table.columns import FORMAT, PERSON
from whist_cli.referee.drive.drive import PlaysAs
from whist_cli.referee.drive.events import CardGiven, Entrants, TotalGiven
from whist_cli.referee.drive.scores import scores_of
from whist_cli.referee.drive.season import Attendance
from whist_cli.referee.ledger.events.event import Event
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.ledger.names import guarded, unguarded
from whist_cli.rules.errors import WhistError, quoted
from whist_cli.rules.notation import folded, parse_number
from whist_cli.words.printable import printable

Cells = dict[str, object]  # by the heading
_DROPPED = " dropped"  # since a spreadsheet takes a number in brackets for a negative one
_MOST = 999_999


def people_rows(ledger: Ledger) -> Iterator[Cells]:
    drive = ledger.drive
    for key, scores in scores_of(ledger).items() if ledger.coming.drive and ledger.has_results else ():
        row: Cells = {}
        if plays_as := drive.plays_as.get(drive.places.get(key, -1)):
            row["Plays as"] = plays_as
        row |= {f"Round {number}": tricks for number, tricks in drive.card(key).tricks.items()}
        if scores.other_hands:
            row |= {"Total": scores.mark.tricks, "Hands": scores.mark.hands}
        if row or not scores.mark.hands:
            yield {"Game": "drive", "Name": guarded(scores.name), **row, "Format": FORMAT}


def people_headings(rows: Sequence[Cells]) -> list[str]:
    used = {heading for row in rows for heading in row}
    last = max((int(heading.split()[1]) for heading in used if heading.startswith("Round ")), default=0)
    rounds = [f"Round {number}" for number in range(1, last + 1)]
    return [each for each in ("Name", "Plays as", *rounds, "Total", "Hands") if each in used or each in rounds]


def season_rows(people: Sequence[Attendance], files: Sequence[str]) -> Iterator[Cells]:
    """Each has every heading."""
    for person in people:
        mark, tricks = person.placed.mark, {}
        for evening, file in enumerate(files):
            played = person.evenings.get(evening)
            cell = f"{played.tricks}{'' if evening in person.counted else _DROPPED}" if played and played.hands else ""
            tricks[guarded(printable(f"Evening {evening + 1} ({file})"))] = cell
        yield {
            "Place": person.placed.written if person.placed.place else "",
            "Name": guarded(mark.name),
            **tricks,
            "Total": mark.tricks if mark.hands else "",
            "Hands": mark.hands or "",
            "Average": f"{mark.average:.2f}" if mark.hands else "",
            "Format": FORMAT,
        }


def person_events(row: Mapping[str, str]) -> Iterator[Event]:
    """`row` goes by the folded heading."""
    name = printable(unguarded(row["name"]))
    _check_what_is_worked_out(row)
    if plays_as := folded(row["plays as"]):
        if plays_as not in tuple(PlaysAs):
            raise WhistError("Under `Plays as`, write `lady` or `gentleman`, not {}.", quoted(row["plays as"]))
        yield Entrants(((name,),), PlaysAs(plays_as))
    rounds = {int(each.split()[1]): each for each in row if re.fullmatch(r"round \d+", each) and row[each].strip("-")}
    tricks = {number: _number(row, heading, 13) for number, heading in rounds.items()}
    yield CardGiven(name, tuple(map(tricks.get, range(1, max(tricks, default=1) + 1))))
    if row["total"]:
        yield TotalGiven(name, _number(row, "total", _MOST), _number(row, "hands", _MOST) if row["hands"] else None)


def is_of_a_person(heading: str) -> bool:
    return bool(re.fullmatch(PERSON, heading))


def _number(row: Mapping[str, str], heading: str, most: int) -> int:
    return parse_number(re.sub(r"[.,]0+$", "", row[heading].removesuffix(_DROPPED)), 0, most, heading.capitalize())


def _check_what_is_worked_out(row: Mapping[str, str]) -> None:
    for heading in ("place", "average"):
        if not re.fullmatch(r"[\d.,=]*", row[heading]):
            raise WhistError("{} is not a number. Empty the cell: it is worked out again.", quoted(row[heading]))
    evenings = {each: _number(row, each, _MOST) for each in row if each.startswith("evening") and row[each]}
    counted = sum(tricks for each, tricks in evenings.items() if not row[each].endswith(_DROPPED))
    if evenings and counted != _number(row, "total", _MOST):
        raise WhistError("The evenings of this row add up to {}, and its total does not. Correct one.", counted)
