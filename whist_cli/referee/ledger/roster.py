"""Everyone on a sheet, with their tricks. It is kept up as hands are added, so that no line reads the whole evening."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from whist_cli.game.played_hand import PlayedHand
from whist_cli.referee.ledger.chain import Chain
from whist_cli.rules.notation import folded
from whist_cli.rules.seats import SEATS

Gapped = tuple[str, str]  # what comes before a gap in a name, and what after


class Respelling(NamedTuple):
    """It applies to all the hands before it."""

    wrong: str  # folded
    right: str

    def of(self, name: str) -> str:
        return self.right if folded(name) == self.wrong else name


Past = Chain[PlayedHand | Respelling] | None


@dataclass
class Person:
    name: str  # as first written, since case makes no other person
    met: set[str] = field(default_factory=set)
    rounds: list[int | None] = field(default_factory=list)  # of each hand in a drive
    tricks: list[int] = field(default_factory=list)


def _less_a_letter(name: str) -> list[Gapped]:
    return [(name[:place], name[place + 1 :]) for place, char in enumerate(name) if char.isalpha()]


def _with_room_for_one(name: str) -> list[Gapped]:
    return [(name[:place], name[place:]) for place in range(len(name) + 1)]


class Roster:
    def __init__(self) -> None:
        self._clear()

    def _clear(self) -> None:
        self.people: dict[str, Person] = {}  # by the folded name
        self.rounds: dict[int | None, dict[object, PlayedHand]] = defaultdict(dict)  # each table's last hand
        self._by_gap: dict[Gapped, list[str]] = defaultdict(list)  # so that no search is of the whole roster
        self._reached: Past = None

    def at(self, past: Past) -> "Roster":
        """Brought up to these hands. If they do not go on from those that it has, it starts again."""
        unread, link = [], past
        while link and link is not self._reached:
            unread.append(link.latest)
            link = link.earlier
        if link is not self._reached:
            self._clear()
        for each in reversed(unread):
            if isinstance(each, Respelling):
                self._respell(each)
            else:
                self.add(each)
        self._reached = past
        return self

    def person(self, name: str) -> Person:
        if (key := folded(name)) not in self.people:
            self.people[key] = Person(name)
            for gapped in _less_a_letter(key):
                self._by_gap[gapped].append(key)
        return self.people[key]

    def add(self, hand: PlayedHand) -> None:
        setting = hand.setting
        table = list(map(folded, setting.names))
        result = hand.result if setting.drive else None
        for seat, name in zip(SEATS, setting.names, strict=True):
            person = self.person(name)
            person.met.update(table)
            if setting.drive and hand.ended:
                person.rounds.append(setting.round)
                person.tricks.append((result.score if result else hand.won).of(seat.team))
        if setting.round or setting.table:
            self.rounds[setting.round][setting.table or setting.names] = hand

    def join(self, other: Person, name: str = "") -> Person:
        person = self.person(name or other.name)
        person.met |= other.met
        person.rounds += other.rounds
        person.tricks += other.tricks
        return person

    def _respell(self, respelling: Respelling) -> None:
        wrong, right = respelling
        if was := self.people.pop(wrong, None):
            for other in [self.join(was, right), *(self.people[key] for key in was.met if key in self.people)]:
                other.met.discard(wrong)
                other.met.add(folded(right))

    def like(self, name: str) -> list[str]:
        """The others whose names have a letter changed, added or dropped, or two changed round."""
        person = folded(name)
        if len(person) < 2:
            return []  # one initial is a letter away from every other
        gaps = _less_a_letter(person) + _with_room_for_one(person)
        others = [other for gapped in gaps for other in self._by_gap.get(gapped, ())]
        others += [before + after for before, after in _less_a_letter(person)]
        others += [
            before + after[0] + person[len(before)] + after[1:] for before, after in _less_a_letter(person) if after
        ]
        return [other for other in dict.fromkeys(others) if other != person and other in self.people]

    def in_one_round(self, name: str) -> list[str]:
        """Those with a name like this one who have played in a round with it, and so are other people."""
        rounds = set(self.people[folded(name)].rounds) - {None}
        return [other for other in self.like(name) if not rounds.isdisjoint(self.people[other].rounds)]

    def alike(self) -> Iterator[tuple[str, str]]:
        """Each name with an earlier one that is like it. Two who have shared a table are plainly two people."""
        earlier: set[str] = set()
        for key, person in self.people.items():
            strangers = [other for other in self.like(key) if other in earlier and other not in person.met]
            if strangers:
                yield person.name, self.people[strangers[0]].name
            earlier.add(key)
