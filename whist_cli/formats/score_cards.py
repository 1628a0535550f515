"""Blank score cards, to print and hand out at a drive."""

from collections.abc import Sequence
from itertools import islice

from whist_cli.formats.hand_table.writing import csv_text
from whist_cli.referee.drive.drive import Drive, Movement
from whist_cli.referee.drive.seating import fixed_rounds, room_of
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.ledger.names import guarded
from whist_cli.rules.errors import WhistError
from whist_cli.words.render import columns_of

FEWEST_ROUNDS, MOST_ROUNDS = 12, 24  # between them, as many as it takes for everyone to partner everyone
_HEADS = ("Round", "Trumps", "Table", "Partner", "Tricks")
_GAP = "____"
Seats = dict[int, tuple[int, int]]  # of one round: the table and the partner, by the person


def blank_cards(ledger: Ledger, as_table: bool) -> str:
    drive = ledger.drive
    if len(drive.present) < 4:
        raise WhistError("Score cards are for the entrants of a drive. Name them first: `entrants Ann, Bob, ...`.")
    cycle = len(drive.present) - 1 + len(drive.present) % 2
    rounds = drive.length or max(min(cycle, MOST_ROUNDS), FEWEST_ROUNDS, ledger.last_round)
    if as_table:
        headings = ["Name", *(f"Round {number}" for number in range(1, rounds + 1))]
        return csv_text(headings, ({"Name": guarded(drive.entrants[place])} for place in drive.present))
    seats, rotation, now = _seats(ledger, rounds), ledger.coming.rotation, ledger.coming.round or 1
    trumps = [rotation[(number - now) % len(rotation)].word if rotation else "" for number in range(1, rounds + 1)]
    return "\n".join(_card(drive, person, seats, trumps) for person in drive.present)


def _seats(ledger: Ledger, rounds: int) -> list[Seats]:
    """Those to come are known only for the fixed movement, and for the first round of any."""
    room, seated = room_of(ledger)
    tables = [seated.get(number, {}) for number in range(1, max(seated, default=0) + 1)]
    foreseen = rounds if ledger.drive.movement is Movement.FIXED else 1
    tables += islice(fixed_rounds(room), max(foreseen - len(tables), 0))
    return [
        {person: (table, four[seat - 2]) for table, four in each.items() for seat, person in enumerate(four)}
        for each in [*tables, *[{}] * rounds][:rounds]
    ]


def _card(drive: Drive, person: int, seats: Sequence[Seats], trumps: Sequence[str]) -> str:
    rows = [_HEADS]
    for number, seated in enumerate(seats, start=1):
        table, partner, tricks = ("-", "sits out", "-") if seated else ("", "", _GAP)
        if person in seated:
            table, partner, tricks = str(seated[person][0]), drive.entrants[seated[person][1]], _GAP
        rows.append((str(number), trumps[number - 1], table, partner, tricks))
    if drive.length and drive.length > 1:
        rows.insert((drive.length + 1) // 2 + 1, ("1st half", "", "", "", _GAP))
        rows.append(("2nd half", "", "", "", _GAP))
    rows.append(("Total", "", "", "", _GAP))
    plays_as = f" ({drive.plays_as[person]})" if person in drive.plays_as else ""
    return f"Score card: {drive.entrants[person]}{plays_as}\n" + "".join(map(_printed, rows))


def _printed(row: Sequence[str]) -> str:
    """Paper has no width to fit, and a partner's name may be written in by hand."""
    number, trumps, table, partner, tricks = row
    return f"  {number:<10}{trumps:<11}{table:<7}{partner}{' ' * max(20 - columns_of(partner), 2)}{tricks}\n"
