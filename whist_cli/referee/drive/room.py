"""Who is to be seated, and what the rounds so far have given each. People are their places in the list of entrants."""

from collections import Counter
from collections.abc import Mapping, Sequence

from whist_cli.referee.drive.drive import Drive, Four, PlaysAs

Pair = tuple[int, int]
Tables = Mapping[int, Four]  # by their numbers


class Room:
    def __init__(self, drive: Drive) -> None:
        self.drive, self.present, self.plays_as = drive, drive.present, drive.plays_as
        here = set(self.present)
        self.partner = {one: other for one, other in drive.partners.items() if one in here and other in here}
        self.rounds = 0
        self.seated: Counter[int] = Counter()
        self.partnered: list[dict[int, int]] = [{} for _ in drive.entrants]  # how often each has, with each other
        self.opposed: list[dict[int, int]] = [{} for _ in drive.entrants]
        self.last_partner: dict[int, int] = {}
        self.last_table: dict[int, int] = {}

    def add(self, tables: Tables) -> None:
        """The next round's."""
        self.rounds += 1
        for number, four in tables.items():
            self.seated.update(four)
            for seat, person in enumerate(four):
                partnered, opposed = self.partnered[person], self.opposed[person]
                right, partner, left = four[seat - 1], four[seat - 2], four[seat - 3]
                partnered[partner] = partnered.get(partner, 0) + 1
                opposed[left] = opposed.get(left, 0) + 1
                opposed[right] = opposed.get(right, 0) + 1
                self.last_partner[person], self.last_table[person] = partner, number

    def homes(self) -> dict[int, int]:
        """The table of each who does not move: the last at which they sat, or one that nobody else keeps."""
        staying = [person for person in self.present if person in self.drive.stationary]
        homes = {person: self.last_table[person] for person in staying if person in self.last_table}
        for person in (person for person in staying if person not in homes):
            free = min(range(1, len(self.present) // 4 + 1), key=list(homes.values()).count)
            homes[person] = homes.get(self.partner.get(person, person), free)
        return homes

    def with_partner(self, person: int) -> tuple[int, ...]:
        return (person, self.partner[person]) if person in self.partner else (person,)

    def byes(self, order: Sequence[int], spared: Sequence[int] = ()) -> list[int]:
        """Those who have played most, so a latecomer plays at once. Spare ladies or gentlemen go before the rest."""
        byes: list[int] = []
        while left := (len(order) - len(byes)) % 4:
            others = [person for person in order if person not in byes]
            kinds = Counter(self.plays_as.get(person) for person in others if person not in self.partner)
            spare = [kind for kind in PlaysAs if 2 * kinds[kind] > kinds.total()]
            needed = {each for each in others if spare and self.plays_as.get(each) not in spare} - self.partner.keys()
            fitting = [person for person in others if len(self.with_partner(person)) <= left]
            chosen = min(fitting, key=lambda person: (person in spared, person in needed, -self.seated[person]))
            byes += self.with_partner(chosen)
        return byes

    def mismatch(self, one: int, other: int) -> int:
        """How far they are from a pair that the hall allows."""
        if one in self.partner or other in self.partner:
            return 0 if self.partner.get(one) == other else 3
        return one in self.plays_as and self.plays_as[one] is self.plays_as.get(other)

    def staleness(self, one: int, other: int) -> int:
        """Of them as partners. Twice running is worse than twice."""
        if self.partner.get(one) == other:
            return 0
        return 2 * self.partnered[one].get(other, 0) + 3 * (self.last_partner.get(one) == other)

    def meetings(self, one: Pair, other: Pair) -> int:
        first, second = self.opposed[one[0]], self.opposed[one[1]]
        return first.get(other[0], 0) + first.get(other[1], 0) + second.get(other[0], 0) + second.get(other[1], 0)
