"""Who sits where in the next round of a drive. People are their places in the list of entrants."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations, product

from whist_cli.referee.drive.drive import Four

Pair = tuple[int, int]


class History:
    """How often each has been seated, and with whom."""

    def __init__(self, rounds: Iterable[Iterable[Four]]) -> None:
        self.rounds = 0
        self.seated: Counter[int] = Counter()
        self.partners: Counter[frozenset[int]] = Counter()
        self.opponents: Counter[frozenset[int]] = Counter()
        for tables in rounds:
            self.rounds += 1
            for four in tables:
                self.seated.update(four)
                self.partners.update(map(frozenset, (four[::2], four[1::2])))
                self.opponents.update(map(frozenset, product(four[::2], four[1::2])))

    def byes(self, people: Sequence[int]) -> list[int]:
        """Those who have played most, and among them the first. So a latecomer plays at once."""
        return sorted(people, key=lambda person: -self.seated[person])[: len(people) % 4]

    def repeats(self, pairs: Iterable[Pair]) -> int:
        return sum(self.partners[frozenset(pair)] for pair in pairs)

    def meetings(self, one: Pair, other: Pair) -> int:
        return sum(self.opponents[frozenset(two)] for two in product(one, other))


def _round_robin(people: int, turn: int) -> list[tuple[int, ...]]:
    """People stand in a ring, and pair off across it. The one at its head sits out, or partners the one outside it."""
    ring = people if people % 2 else people - 1
    head = turn % ring
    across = [((head + step) % ring, (head - step) % ring) for step in range(1, ring // 2 + 1)]
    return [(head,) if people % 2 else (head, ring), *across]


def fixed(people: int, history: History) -> list[Four]:
    groups = _round_robin(people, history.rounds)
    byes = history.byes([person for group in groups for person in group])
    playing = [[person for person in group if person not in byes] for group in groups]
    order = [person for group in sorted(playing, key=len, reverse=True) for person in group]
    pairs = list(zip(order[::2], order[1::2], strict=True))
    for one, other in combinations(range(len(pairs)), 2):  # byes and latecomers can bring old partners together
        if history.repeats((pairs[one], pairs[other])):
            (a, b), (c, d) = pairs[one], pairs[other]
            pairs[one], pairs[other] = min((((a, b), (c, d)), ((a, c), (b, d)), ((a, d), (b, c))), key=history.repeats)
    tables: list[Four] = []
    while pairs:
        first = pairs.pop(0)
        second = min(pairs, key=lambda pair: history.meetings(first, pair))
        pairs.remove(second)
        tables.append((first[0], second[0], first[1], second[1]))
    return tables


def winners_move(people: int, history: History, results: Sequence[tuple[Four, Four]]) -> list[Four]:
    """`results` has the winners and the losers of each table, from the first."""
    played = [person for side in (1, 0) for result in results for person in result[side]]  # losers sit out first
    waiting = [person for person in range(people) if person not in played]
    byes = history.byes(played + waiting)
    coming_in = [person for person in waiting if person not in byes]
    moved = [person for table, (_, losers) in enumerate(results) for person in (*results[table - 1][0], *losers)]
    order = [coming_in.pop(0) if person in byes else person for person in moved] + coming_in
    tables: list[Four] = []
    for start in range(0, len(order), 4):
        a, b, c, d = order[start : start + 4]
        crossed = history.repeats(((a, d), (b, c))) < history.repeats(((a, c), (b, d)))
        tables.append((a, b, d, c) if crossed else (a, b, c, d))
    return tables
