"""Numbers that each belong to one person or pair. Only a whole block shows whether they are hands or score cards."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager

from whist_cli.referee.importer.hands import enter_hand
from whist_cli.referee.importer.jotting import Jotting, Notes, pair_of
from whist_cli.referee.importer.reading import Reading
from whist_cli.referee.importer.score_cards import Counts, Place, enter_score_cards
from whist_cli.referee.language.draft import Draft
from whist_cli.referee.language.drive_lines import check_own_total
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import find_seat
from whist_cli.words.errors import FileError, blaming
from whist_cli.words.sentence import say

COUNTS = "(?:_#+(?:=#)?)+"
_PLACES = ("game", "round", "hand", "row", "nth", "table")


def entering(reading: Reading, line: int) -> AbstractContextManager[Draft]:
    """For a line that ends the block."""
    settle(reading)
    return reading.entering(line)


def settle(reading: Reading) -> None:
    """Enter the lines that are waiting."""
    waiting, reading.waiting = reading.waiting, []
    if not waiting:
        return
    places: dict[Place, Counts] = defaultdict(list)
    about: dict[Place, Notes] = defaultdict(dict)  # from a row of trumps or dealers
    with reading.entering(waiting[0].line):
        for each in list(_one_by_one(waiting)):
            place = tuple((key, each.notes[key].value) for key in list(_PLACES) if key in each.notes)
            if each.core:
                places[place].append(each)
            else:
                about[place].update(each.notes)
    hands = [
        (place, hand)
        for place, counts in places.items()
        for hand in _hands_in(reading, _as_pairs(reading, counts), place)
    ]
    if places and _are_score_cards(reading, places, hands):
        with reading.entering(waiting[0].line) as draft:
            enter_score_cards(draft, places)
        return
    in_halves = any(len(hand) == 2 for _, hand in hands)
    lone, sides = [hand[0].numbers[0] for _, hand in hands], {hand[0].people for _, hand in hands}
    if not in_halves and lone and max(lone) < (7 if len(sides) > 1 else 5 if len(lone) > 2 else 0):
        template = "No line gives a side more than 6. If these are points, write the tricks: 2 points is `Ann 8`."
        reading.fault(waiting[-1].line, WhistError(template))
    for place, hand in sorted(hands, key=lambda each: each[0] if "nth" in dict(each[0]) else ()):
        with reading.entering(hand[-1].line) as draft:
            if len(hand) == 1 and in_halves and not _is_one_hand(place):
                raise WhistError("With the line beside it, this does not add up to 13. If it stands alone, number it.")
            _enter(reading, draft, hand, about[tuple(each for each in place if each[0] == "nth")])


def _one_by_one(waiting: Sequence[Jotting]) -> Iterator[Jotting]:
    """`Ann 8 6 9` as three hands. A last number is a total if it is marked so, or is too big, or is so in every row."""
    rows = [
        each._replace(core=each.core[row.start() : row.end()], figures=each.figures if row[0] == each.shape else ())
        for each in waiting
        for row in re.finditer("[NPSD][#=]+|^$", each.shape)
    ]
    lists = [row.numbers for row in rows if len(row.numbers) > 1]
    summed = all(len(numbers) > 2 and numbers[-1] == sum(numbers[:-1]) for numbers in lists)
    crowded = {each.line for each in waiting if len(each.sides) > 2}  # each is a hand, even with no number
    times = Counter(row.people for row in rows if len(row.numbers) > 1 or "across" in row.notes)
    if twice := next(
        (row for row in reversed(rows) if row.core and times[row.people] > min(times.values(), default=0)), None
    ):
        raise FileError(
            "",
            twice.line,
            "{} has more rows than the others. If two people have that name, add an initial.",
            twice.core[0].text,
        )
    so_far: Counter[frozenset[str]] = Counter()
    for row in rows:
        one_of_many = row.line in crowded and not row.notes.keys() & {"game", "round", "hand", "row"}
        if len(row.numbers) < 2 and "across" not in row.notes and not one_of_many:
            yield row
            continue
        series, totals = row.of("#"), list(row.figures)
        if len(series) > 1 and "across" not in row.notes and (summed or "=" in row.shape or row.numbers[-1] > 13):
            totals.append(series.pop())
        played = [each.value for each in series if each.value is not None]
        with blaming("", row.line):
            for total in totals:
                if total.kind != "average":
                    check_own_total(row.core[0].text, sum(played), total.value)
                elif played and abs(total.value - sum(played) / len(played)) > 0.5:
                    raise WhistError("The average of this row is {:.2f}. Correct it.", sum(played) / len(played))
        notes = {key: token for key, token in row.notes.items() if key != "row"}  # that is a place in the ranking
        for number in series:
            so_far[row.people] += 1
            yield Jotting(row.line, notes | {"nth": number._replace(value=so_far[row.people])}, [row.core[0], number])
            notes = {key: token for key, token in notes.items() if key not in ("suit", "turn-up", "dealer")}


def _is_one_hand(place: Place) -> bool:
    return bool(dict(place).keys() & {"hand", "row", "nth"}) or dict(place).keys() >= {"round", "table"}


def _as_pairs(reading: Reading, counts: Counts) -> Counts:
    """Of four players, partners have the same number, unless each has only the tricks that they took themselves."""
    counts = [count for count in counts if count.core[1].value is not None]
    if not len(counts) == len({count.people for count in counts if count.shape == "N#" and not count.figures}) == 4:
        return counts
    seats = [find_seat(count.core[0].text, reading.sheet.ledger.names) for count in counts]
    their_own = all(seats) and sum(count.numbers[0] for count in counts) == 13
    partners: dict[int, Counts] = defaultdict(list)
    for count, seat in zip(counts, seats, strict=True):
        partners[seat.team if seat and their_own else count.numbers[0]].append(count)
    if list(map(len, partners.values())) != [2, 2]:
        return counts
    pairs = []
    for one, other in partners.values():
        tricks = one.core[1]._replace(value=one.numbers[0] + (other.numbers[0] if their_own else 0))
        pairs.append(Jotting(other.line, other.notes | one.notes, [pair_of(one.core[0], other.core[0]), tricks]))
    return pairs


def _are_partners(reading: Reading, one: Jotting, other: Jotting) -> bool:
    seat, its = (find_seat(count.core[0].text, reading.sheet.ledger.names) for count in (one, other))
    return bool(seat and seat.partner is its and one.numbers == other.numbers)


def _hands_in(reading: Reading, counts: Counts, place: Place) -> list[Counts]:
    """Two neighbours make one hand if they agree on it, or are all that is said of it."""
    hands: list[Counts] = []
    for count in counts:
        last = hands[-1][0] if hands and len(hands[-1]) == 1 and not hands[-1][0].people & count.people else None
        agree = last and (last.numbers[0] + count.numbers[0] == 13 or _are_partners(reading, last, count))
        if agree or (last and _is_one_hand(place) and len(counts) == 2):
            hands[-1].append(count)
        else:
            hands.append([count])
    return hands


def _are_score_cards(reading: Reading, places: dict[Place, Counts], hands: Sequence[tuple[Place, Counts]]) -> bool:
    ledger, given = reading.sheet.ledger, [count for counts in places.values() for count in counts]
    across = given[0].notes.get("across")
    as_we_write = given[0].shape == "N#" and "listed" in given[0].notes and across and across.text == "Round 1"
    if as_we_write or ledger.drive.cards or any("partner" in count.notes for count in given):
        return True
    if len({count.people for _, hand in hands for count in hand}) <= 2:
        return False
    if all(count.shape != "N#" for count in given):  # pairs, whose opponents may not be shown
        return all(place and "table" not in dict(place) for place in places) and any(len(hand) < 2 for _, hand in hands)
    seated = ledger.drive.seats or all(find_seat(name, ledger.names) for count in given for name in count.people)
    return not seated or all(_is_one_hand(place) and len(counts) > 2 for place, counts in places.items())


def _enter(reading: Reading, draft: Draft, hand: Counts, about: Notes) -> None:
    one, other = hand[0], hand[-1]
    if one.shape == other.shape == "N#" and one.line != other.line and not one.notes.keys() & {*_PLACES} - {"game"}:
        mend = say("Put `Hand 1` above the first hand, `Hand 2` above the next, and so on.")
        if not draft.is_the_same(say("With the line before, this could be one hand or two."), mend):
            enter_hand(reading, draft, one, one.numbers)
            one, hand = other, [other]
    core = one.core if _are_partners(reading, one, other) else [token for count in hand for token in count.core]
    said = Jotting(other.line, other.notes | one.notes | about, core, [*one.figures, *other.figures])
    if max(said.numbers) > 13:
        raise WhistError("A hand has 13 tricks. If this is a total, put `Total` before it.")
    enter_hand(reading, draft, said, said.numbers)
