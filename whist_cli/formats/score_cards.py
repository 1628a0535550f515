"""Blank score cards, to print and hand out at a drive."""

from whist_cli.formats.hand_table.writing import cards_table
from whist_cli.referee.drive import movement
from whist_cli.referee.drive.drive import Four, ScoreCard
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.rules.errors import WhistError
from whist_cli.words.blocks import Columns, lines
from whist_cli.words.render import Renderer

FEWEST_ROUNDS, MOST_ROUNDS = 12, 24  # between them, as many as it takes for everyone to partner everyone
_HEADS = ("Round", "Trumps", "Table", "Partner", "Tricks")


def blank_cards(ledger: Ledger, as_table: bool) -> str:
    entrants = ledger.drive.entrants
    if not entrants:
        raise WhistError("Score cards are for the entrants of a drive. Name them first: `entrants Ann, Bob, ...`.")
    rounds = max(min(len(entrants) - 1 + len(entrants) % 2, MOST_ROUNDS), FEWEST_ROUNDS, ledger.coming.round or 0)
    if as_table:
        return cards_table([ScoreCard(name, {}) for name in entrants], rounds)
    seats = _seats(ledger, rounds)
    return "\n".join(_card(ledger, person, seats) for person in range(len(entrants)))


def _seats(ledger: Ledger, rounds: int) -> list[dict[int, Four]]:
    """Those to come are known only for the fixed movement, and only if nobody comes late."""
    drive = ledger.drive
    seats: list[dict[int, Four]] = []
    seated = drive.rounds(ledger.coming.round)
    for number in range(1, rounds + 1):
        tables = dict(seated.get(number, {}))
        if number > max(seated, default=0) and not drive.winners_move:
            history = movement.History(each.values() for each in seats if each)
            tables = dict(enumerate(movement.fixed(len(drive.entrants), history), start=1))
        seats.append(tables)
    return seats


def _card(ledger: Ledger, person: int, seats: list[dict[int, Four]]) -> str:
    names, coming = ledger.drive.entrants, ledger.coming
    rows = []
    for number, tables in enumerate(seats, start=1):
        trumps = coming.rotation[(number - (coming.round or 1)) % len(coming.rotation)].word if coming.rotation else ""
        places = [(str(table), names[four[four.index(person) - 2]]) for table, four in tables.items() if person in four]
        place, tricks = (("-", "sits out"), "-") if tables and not places else ((*places, ("", ""))[0], "____")
        rows.append((str(number), trumps, *place, tricks))
    rows.append(("Total", "", "", "", "____"))
    return "".join(f"{line}\n" for line in (f"Score card: {names[person]}", *lines(Columns(rows, _HEADS), Renderer())))
