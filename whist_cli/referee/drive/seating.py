"""The tables of the next round."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count, islice

from whist_cli.referee.drive.drive import Four, Movement
from whist_cli.referee.drive.fixed_movement import fixed
from whist_cli.referee.drive.progressive import Parting, progressive
from whist_cli.referee.drive.room import Room, Tables
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.rules.errors import WhistError


def room_of(ledger: Ledger) -> tuple[Room, dict[int, Tables]]:
    """With the tables of each round that has been seated, in order."""
    rounds = {number: tables for number, tables in sorted(ledger.drive.rounds(ledger.coming.round).items()) if tables}
    room = Room(ledger.drive)
    for tables in rounds.values():
        room.add(tables)
    return room, rounds


def next_seats(ledger: Ledger) -> Tables:
    """They follow from the latest round, even if the sheet has gone back to mend an earlier one."""
    room, rounds = room_of(ledger)
    if len(room.present) < 4:
        raise WhistError("A table needs four, and only {} can play. Add more with `entrants`.", len(room.present))
    if ledger.drive.movement is Movement.FIXED or not rounds:
        return _fixed_tables(room)
    last = max(rounds)
    return _kept_at_home(room, progressive(room, _partings(ledger, last, rounds[last]), _numbers(room)))


def fixed_rounds(room: Room) -> Iterator[Tables]:
    """Those to come, if nobody comes or goes."""
    while True:
        tables = _fixed_tables(room)
        room.add(tables)
        yield tables


def _fixed_tables(room: Room) -> Tables:
    homes, fours, numbers = room.homes(), fixed(room), _numbers(room)
    tables = {homes[person]: four for four in fours for person in four if homes.get(person) in numbers}
    tables = {number: four for four, number in {four: number for number, four in tables.items()}.items()}
    others = (four for four in fours if four not in tables.values())
    return _kept_at_home(room, {number: tables.get(number) or next(others) for number in numbers})


def _numbers(room: Room) -> list[int]:
    """When the room needs fewer tables, the highest that nobody keeps is the one to go."""
    kept = sorted(set(room.homes().values()))
    numbers = [*kept, *islice((number for number in count(1) if number not in kept), len(room.present))]
    return sorted(numbers[: len(room.present) // 4])


def _kept_at_home(room: Room, tables: Tables) -> Tables:
    """Anyone who must not move, and would have to, changes places with someone at their own table."""
    homes, seats = room.homes(), {number: list(four) for number, four in tables.items()}
    for person, home in homes.items():
        away = next((four for number, four in seats.items() if person in four and number != home), None)
        if away and home in seats:
            for mine, its in _places_to_change(room, away, away.index(person), seats[home]):
                away[mine], seats[home][its] = seats[home][its], away[mine]
    return {number: tuple(four) for number, four in seats.items()}


def _places_to_change(room: Room, away: Sequence[int], seat: int, home: Sequence[int]) -> list[tuple[int, int]]:
    """A pair for a pair, so that no partners part; or failing that, one for one."""
    free = [at for at in (3, 2, 1, 0) if home[at] not in room.drive.stationary]
    pair = next((at for at in free if (at + 2) % 4 in free), None)
    if pair is not None and (away[seat] in room.partner or away[seat - 2] not in room.drive.stationary):
        return [(seat, pair), (seat - 2, pair - 2)]
    alone = [at for at in free if home[at] not in room.partner and away[seat] not in room.partner]
    alike = sorted(alone, key=lambda at: room.plays_as.get(home[at]) is not room.plays_as.get(away[seat]))
    return [(seat, at) for at in alike[:1]]


def _partings(ledger: Ledger, number: int, tables: Tables) -> Mapping[int, Parting]:
    reported, movement = ledger.reported_in(number), ledger.drive.movement
    if late := sorted(tables.keys() - reported.keys()):
        template = "The {} move on, so every result comes first. Still to report in round {}: {:table|tables} {}."
        raise WhistError(template, str(movement), number, len(late), late)
    if len({person for four in tables.values() for person in four}) < 4 * len(tables):
        raise WhistError("Someone has two seats in this round. Give that table's four again: `table 2 A, B, C, D`.")
    partings = {}
    for table, four in tables.items():
        hand = reported[table]
        score = hand.result.score if hand.result else hand.won
        first_won = (score.one, hand.won.one) > (score.two, hand.won.two)  # a penalty may make the scores level
        first, second = _sides(four)
        partings[table] = (second, first) if first_won == (movement is Movement.WINNERS) else (first, second)
    return partings


def _sides(four: Four) -> Parting:
    return (four[0], four[2]), (four[1], four[3])
