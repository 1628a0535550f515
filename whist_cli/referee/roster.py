"""Noticing a name that is a letter away from another, and so may be a slip that splits one person in two."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from whist_cli.rules.notation import folded

Gapped = tuple[str, str]  # what comes before a gap in a name, and what after


def _less_a_letter(name: str) -> list[Gapped]:
    return [(name[:place], name[place + 1 :]) for place, char in enumerate(name) if char.isalpha()]


def _with_room_for_one(name: str) -> list[Gapped]:
    return [(name[:place], name[place:]) for place in range(len(name) + 1)]


class Roster:
    """Everyone who has played, and with whom. Two who have shared a table are plainly two people."""

    def __init__(self) -> None:
        self._written: dict[str, str] = {}  # all these are by the folded name
        self._met: dict[str, set[str]] = defaultdict(set)
        self._by_gap: dict[Gapped, list[str]] = defaultdict(list)  # so that no search is of the whole roster
        self._last: Sequence[str] = ()

    def seat(self, names: Sequence[str]) -> None:
        if names == self._last:
            return
        self._last, table = names, [folded(name) for name in names]
        for person, name in zip(table, names, strict=True):
            self._met[person].update(table)
            if person not in self._written:
                self._written[person] = name
                for gapped in _less_a_letter(person):
                    self._by_gap[gapped].append(person)

    def _near(self, person: str) -> list[str]:
        """With a letter changed, added or dropped, or two changed round."""
        if len(person) < 2:
            return []  # one initial is a letter away from every other
        gaps = _less_a_letter(person) + _with_room_for_one(person)
        others = [other for gapped in gaps for other in self._by_gap.get(gapped, ())]
        others += [before + after for before, after in _less_a_letter(person)]
        others += [
            before + after[0] + person[len(before)] + after[1:] for before, after in _less_a_letter(person) if after
        ]
        return [other for other in dict.fromkeys(others) if other != person and other in self._written]

    def newcomers_like(self, names: Sequence[str]) -> Iterator[tuple[str, str]]:
        """Each name here that is new, with a known one that is like it and is not at this table."""
        table = [folded(name) for name in names]
        for person, name in zip(table, names, strict=True):
            if person not in self._written:
                absent = [other for other in self._near(person) if other not in table]
                if absent:
                    yield name, self._written[absent[0]]

    def alike(self) -> Iterator[tuple[str, str]]:
        """Each name with an earlier one that is like it, if the two have never met."""
        earlier: set[str] = set()
        for person, name in self._written.items():
            strangers = [other for other in self._near(person) if other in earlier and other not in self._met[person]]
            if strangers:
                yield name, self._written[strangers[0]]
            earlier.add(person)
