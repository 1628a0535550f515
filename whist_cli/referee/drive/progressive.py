"""The movements in which one pair leaves each table."""

from collections.abc import Mapping, Sequence
from itertools import permutations, product

from whist_cli.referee.drive.drive import Four, PlaysAs
from whist_cli.referee.drive.room import Pair, Room

Parting = tuple[Pair, Pair]  # those who stay at a table, and those who move on
Chairs = list[int | None]  # two for those who stay, and two for the newcomers


def progressive(room: Room, partings: Mapping[int, Parting], numbers: Sequence[int]) -> dict[int, Four]:
    """`partings` is by the tables of the last round, and `numbers` has the tables of the next."""
    last = {number: _without_moving_anyone_stationary(room, *partings[number]) for number in sorted(partings)}
    played = [person for side in (0, 1) for parting in last.values() for person in parting[side]]
    here, staying = set(room.present), list(room.homes())
    order = [person for person in dict.fromkeys([*played, *room.present]) if person in here]
    playing = here - set(room.byes(order, spared=staying))
    moved = _moved(room, last)
    tables: dict[int, Chairs] = {
        number: [person if person in playing else None for person in moved[number]] if number in moved else [None] * 4
        for number in numbers
    }
    seated = {person for chairs in tables.values() for person in chairs}
    waiting = [person for person in order if person in playing and person not in seated]
    full = {number: _filled(room, chairs, waiting) for number, chairs in tables.items()}
    _reunite(room, list(full.values()))
    _even_out(room, list(full.values()), staying)
    return {number: _partnered(room, four) for number, four in full.items()}


def _without_moving_anyone_stationary(room: Room, stay: Pair, move: Pair) -> Parting:
    """An opponent goes instead: a lady for a lady, or a pair for a pair."""

    def slips(order: Sequence[int]) -> tuple[int, int, int]:
        a, b, c, d = order
        unseated = len(room.drive.stationary & {c, d})
        return unseated, room.mismatch(a, b) + room.mismatch(c, d), len({c, d} - set(move))

    if room.drive.stationary.isdisjoint(move):
        return stay, move
    a, b, c, d = min(permutations((*stay, *move)), key=slips)
    return (a, b), (c, d)


def _moved(room: Room, last: Mapping[int, Parting]) -> dict[int, list[int]]:
    """Both go up a table; or the lady goes up, and the gentleman down."""
    numbers, parted = list(last), bool(room.plays_as) and not room.partner
    rank = {PlaysAs.LADY: 0, None: 1, PlaysAs.GENTLEMAN: 2}
    movers = [sorted(move, key=lambda person: rank[room.plays_as.get(person)]) for _, move in last.values()]
    return {
        number: [*last[number][0], movers[at - 1][0], movers[(at + 1) % len(numbers) if parted else at - 1][1]]
        for at, number in enumerate(numbers)
    }


def _excess(room: Room, people: Sequence[int | None]) -> int:
    """Of ladies or gentlemen, beyond two."""
    kinds = [room.plays_as.get(person) for person in people if person is not None and person not in room.partner]
    return sum(max(kinds.count(kind) - 2, 0) for kind in PlaysAs)


def _filled(room: Room, chairs: Chairs, waiting: list[int]) -> list[int]:
    """Those who are given a chair stop waiting."""

    def misfit(person: int) -> tuple[bool, int]:
        partner = room.partner.get(person)
        return partner is None or partner not in chairs, _excess(room, [*chairs, person])

    while None in chairs:
        chairs[chairs.index(None)] = waiting.pop(waiting.index(min(waiting, key=misfit)))
    return [person for person in chairs if person is not None]


def _reunite(room: Room, tables: Sequence[list[int]]) -> None:
    for four, seat in product(tables, range(4)):
        partner = room.partner.get(four[seat], four[seat])
        if partner not in four:
            its = next(other for other in tables if partner in other)
            odd = next(at for at in (3, 2, 1, 0) if at != seat and room.partner.get(four[at]) not in four)
            its[its.index(partner)], four[odd] = four[odd], partner


def _even_out(room: Room, tables: Sequence[list[int]], staying: Sequence[int]) -> None:
    """Byes and latecomers can leave three ladies at one table, and three gentlemen at another."""
    for four in tables:
        for other, here, there in product(tables, (3, 2, 1, 0), (3, 2, 1, 0)) if _excess(room, four) else ():
            two = four[here], other[there]
            if other is four or any(person in room.partner or person in staying for person in two):
                continue
            before = _excess(room, four) + _excess(room, other)
            other[there], four[here] = two
            if _excess(room, four) + _excess(room, other) >= before:
                four[here], other[there] = two


def _partnered(room: Room, four: Sequence[int]) -> Four:
    """Those who stay take the newcomers as partners, if the hall allows."""
    a, b, c, d = four

    def faults(seats: Four) -> tuple[int, bool, int]:
        one, other = seats[::2], seats[1::2]
        stale = room.staleness(*one) + room.staleness(*other)
        return room.mismatch(*one) + room.mismatch(*other), one == (a, b), stale

    ways: list[Four] = [(a, b, c, d), (a, b, d, c), (a, c, b, d)]
    return min(ways, key=faults)
