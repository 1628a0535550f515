"""The movement that takes no notice of results: new partners, and opponents as even as can be."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, zip_longest
from random import Random
from typing import TypeVar

from whist_cli.referee.drive.drive import Four, PlaysAs
from whist_cli.referee.drive.room import Pair, Room

T = TypeVar("T")

# The first round of a cyclic whist tournament, by the number of people. Each later round adds one to every place in a
# ring, outside which stands the last of an even number. Everyone then partners everyone once, and opposes them twice.
_CYCLIC = {
    8: ((7, 0, 2, 3), (5, 6, 4, 1)),
    12: ((11, 3, 0, 9), (7, 5, 10, 6), (1, 2, 8, 4)),
    13: ((11, 3, 4, 2), (10, 1, 8, 5), (9, 12, 6, 7)),
    16: ((15, 11, 14, 3), (0, 2, 13, 5), (1, 9, 10, 4), (6, 12, 7, 8)),
    17: ((13, 15, 8, 9), (4, 5, 2, 12), (10, 6, 1, 7), (14, 16, 11, 3)),
    20: ((19, 18, 8, 2), (14, 17, 16, 12), (9, 13, 1, 4), (5, 3, 11, 10), (15, 7, 0, 6)),
}
_FORBIDDEN = 10_000  # outweighs any number of repeats
_EFFORT = 4000  # shuffles to try, times the square of the number of people


def fixed(room: Room) -> list[Four]:
    homes = room.homes()

    def apart(*people: int) -> bool:
        return bool(homes) and len({homes[person] for person in people if person in homes}) > 1

    def as_partners(one: int, other: int) -> int:
        return _FORBIDDEN * (room.mismatch(one, other) + apart(one, other)) + room.staleness(one, other)

    def as_opponents(one: Pair, other: Pair) -> int:
        return _FORBIDDEN * apart(*one, *other) + room.meetings(one, other)

    if (tables := _cyclic(room)) and not any(apart(*four) for four in tables):
        return tables
    pairs = _least_costly((_improved(_pairs(room, groups), as_partners) for groups in _ways(room)), as_partners)
    return [(one[0], other[0], one[1], other[1]) for one, other in _improved(_twos(pairs), as_opponents)]


def _cyclic(room: Room) -> list[Four]:
    """None, if the room has changed so that the cycle would bring old partners together, or give an unfair bye."""
    people = room.present
    if len(people) not in _CYCLIC or room.partner or room.plays_as:
        return []
    ring = len(people) - 1 + len(people) % 2
    cycles, turn = divmod(room.rounds, ring)
    tables = [
        tuple(people[place if place == ring else (place + turn) % ring] for place in four)
        for four in _CYCLIC[len(people)]
    ]
    fresh = all(room.partnered[four[seat]].get(four[seat + 2], 0) <= cycles for four in tables for seat in (0, 1))
    fair = len(people) % 2 == 0 or room.seated[people[turn]] == max(room.seated[person] for person in people)
    return tables if fresh and fair else []


def _round_robin(items: Sequence[T], turn: int) -> list[tuple[T, ...]]:
    """They stand in a ring, and pair off across it. The one at its head is alone, or has the one outside it."""
    ring = len(items) - 1 + len(items) % 2
    head = turn % ring
    across = [(items[(head + step) % ring], items[(head - step) % ring]) for step in range(1, ring // 2 + 1)]
    return [(items[head], *items[ring:]), *across]


def _ways(room: Room) -> Iterator[Sequence[Sequence[int]]]:
    """Of pairing off. The first never repeats while the room stays as it is, and nobody or one sits out."""
    singles = [person for person in room.present if person not in room.partner]
    pairs = [(one, other) for one, other in sorted(room.partner.items()) if one < other]
    together = list(chain.from_iterable(_round_robin(pairs, room.rounds))) if pairs else []
    gentlemen = [person for person in singles if room.plays_as.get(person) is PlaysAs.GENTLEMAN]
    if gentlemen:
        turn = room.rounds % len(gentlemen)
        others = [person for person in singles if person not in gentlemen]
        couples = zip_longest(others, gentlemen[turn:] + gentlemen[:turn])
        yield [*together, *([person for person in couple if person is not None] for couple in couples)]
    else:
        yield [*together, *(_round_robin(singles, room.rounds) if singles else ())]
    chance = Random(room.rounds)
    for _ in range(_EFFORT // len(room.present) ** 2):
        yield [*together, *([person] for person in sorted(singles, key=lambda _: chance.random()))]


def _pairs(room: Room, groups: Sequence[Sequence[int]]) -> list[Pair]:
    byes = room.byes(list(chain.from_iterable(groups)))
    playing = [[person for person in group if person not in byes] for group in groups]
    playing.sort(key=len, reverse=True)
    return _twos(list(chain.from_iterable(playing)))


def _twos(items: Sequence[T]) -> list[tuple[T, T]]:
    return list(zip(items[::2], items[1::2], strict=True))


def _least_costly(ways: Iterator[list[Pair]], cost: Callable[[int, int], int]) -> list[Pair]:
    tried = []
    for pairs in ways:
        tried.append((sum(cost(*pair) for pair in pairs), pairs))
        if not tried[-1][0]:
            break
    return min(tried, key=lambda each: each[0])[1]


def _improved(twos: list[tuple[T, T]], cost: Callable[[T, T], int]) -> list[tuple[T, T]]:
    """Each two that has a cost changes halves with any other, for as long as that lowers it."""
    costs, improving = [cost(*two) for two in twos], True
    while improving:
        improving = False
        for here in range(len(twos)):
            for there in range(len(twos)) if costs[here] else ():
                (a, b), (c, d) = twos[here], twos[there]
                for one, other in (((a, c), (b, d)), ((a, d), (c, b))) if there != here and costs[here] else ():
                    first, second = cost(*one), cost(*other)
                    if first + second < costs[here] + costs[there]:
                        twos[here], twos[there], costs[here], costs[there] = one, other, first, second
                        improving = True
    return twos
