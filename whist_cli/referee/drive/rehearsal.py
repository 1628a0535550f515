"""A short evening with computer players, kept by the referee as a real one is."""

from collections.abc import Sequence
from typing import NamedTuple

from whist_cli.game.match import ROTATION
from whist_cli.referee.drive.drive import Movement
from whist_cli.referee.drive.events import AtRound, AtTable, Entrants, LengthSet, MovementSet
from whist_cli.referee.drive.seating import next_seats
from whist_cli.referee.ledger.events.evening import Rotation
from whist_cli.referee.ledger.events.event import Event
from whist_cli.referee.ledger.events.play import TricksTaken
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.ledger.roster import Roster
from whist_cli.rules.scoring import Tally

YOU = "You"
ENTRANTS = (YOU, "Ann", "Bob", "Cat", "Dan", "Eve", "Fred", "Gill", "Hal", "Ivy", "Joe", "Kay")
ROUNDS = len(ROTATION)
TABLES = len(ENTRANTS) // 4


class Seated(NamedTuple):
    """One table in one round."""

    names: tuple[str, ...]  # clockwise
    tricks: int  # of the first and third; at the learner's table the play decides, and this is not used

    def from_you(self) -> tuple[str, ...]:
        place = self.names.index(YOU)
        return self.names[place:] + self.names[:place]


Round = tuple[Seated, ...]


def your_table(tables: Round) -> tuple[int, Seated]:
    return next((number, table) for number, table in enumerate(tables, start=1) if YOU in table.names)


def evening(rounds: Sequence[Round], your_tricks: Sequence[int]) -> Ledger:
    """As it stands after the rounds that the learner has finished."""
    entrants = Entrants(tuple((name,) for name in ENTRANTS))
    events: list[Event] = [entrants, Rotation(ROTATION), MovementSet(Movement.WINNERS), LengthSet(ROUNDS)]
    for number, (tables, yours) in enumerate(zip(rounds, your_tricks, strict=False), start=1):
        events.append(AtRound(number, with_entrants=True))
        events += [AtTable(place, table.names) for place, table in enumerate(tables, start=1)]
        for place, (names, tricks) in enumerate(tables, start=1):
            if YOU in names:
                tricks = yours if YOU in names[::2] else 13 - yours
            events += [AtTable(place), TricksTaken(Tally(tricks, 13 - tricks))]
    ledger = Ledger(Roster())
    for event in events:
        ledger = event.applied(ledger)
    return ledger


def next_round(ledger: Ledger, tricks: Sequence[int]) -> Round:
    """With these results, table by table."""
    seats = [four for _, four in sorted(next_seats(ledger).items())]
    return tuple(Seated(tuple(ENTRANTS[place] for place in four), won) for four, won in zip(seats, tricks, strict=True))
