"""The ways of writing how many tricks were taken."""

import re
from collections.abc import Sequence

from whist_cli.referee.importer.line_ups import find_team, first_of, not_a_side, team_of
from whist_cli.referee.importer.parts import NO_PARTS, Cut, Side
from whist_cli.referee.importer.reading import Reading, Row
from whist_cli.referee.importer.totals import check_own_total, check_summing_up
from whist_cli.referee.language.counting_once import enter_result
from whist_cli.referee.language.evening_lines import check_hand_number
from whist_cli.referee.ledger.names import in_quotes
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import folded
from whist_cli.rules.seats import Team


def _numbers(reading: Reading, cut: Cut) -> list[int]:
    """A first number that is left over counts the hands, or the tables."""
    numbers = [number or 0 for each in cut.of("#X") for number in (each if isinstance(each, tuple) else [each])]
    if len(numbers) % 2:
        if not reading.ledger.coming.round and "P" not in cut.shape:
            check_hand_number(reading.ledger, numbers[0])
        reading.fresh = True
    return numbers[len(numbers) % 2 :]


def both_sides(reading: Reading, cut: Cut) -> None:
    """`Ann & Cat 8, Bob & Dan 5`, and the same in any order."""
    (one, other), (first, second, *score) = cut.sides, _numbers(reading, cut)
    verb = cut.shape.lstrip("#")[1]
    if verb in "WL":
        first, second = sorted((first, second), reverse=verb == "W")
    if (
        first + second > 15
        and not find_team(reading, one)
        and reading.ledger.latest
        and not reading.ledger.coming.drive
    ):
        check_summing_up(reading, cut._replace(values=((first, second),)))
    elif reading.ledger.coming.drive and first + second != 13 and "P" not in cut.shape:
        people(reading, cut)
    else:
        enter_result(reading, cut, team := first_of(reading, one, other), first, second)
        for first, second in zip(score[::2], score[1::2], strict=True):  # more hands, or the game's score
            enter_result(
                reading,
                cut._replace(labels={}, notes={"total": ""} if first + second != 13 else {}),
                team,
                first,
                second,
            )


def bare_scores(reading: Reading, cut: Cut) -> None:
    """`8-5`, or several such."""
    numbers = _numbers(reading, cut)
    if "X" not in cut.shape and len(numbers) == 4:
        raise WhistError("Four numbers may be two hands, or one for each player. Write `8-5, 6-7`, or add a header.")
    for first, second in zip(numbers[::2], numbers[1::2], strict=True):
        enter_result(reading, cut, reading.first, first, second)
        cut = cut._replace(labels={}, notes={"total": ""} if first + second == 13 and cut.labels else cut.notes)


def names_a_side(reading: Reading, cut: Cut) -> bool:
    return cut.shape[0] != "X" or find_team(reading, cut.sides[0]) is not None


def one_side_and_score(reading: Reading, cut: Cut) -> None:
    """`Ann & Cat won 9-4`, `9-4 to us` or `Ann & Cat 9-4`."""
    (side,), (first, second) = cut.sides, _numbers(reading, cut)
    if first + second != 13 and not find_team(reading, side) and reading.ledger.has_results:
        check_summing_up(reading, cut._replace(values=((first, second),)))
        return
    if "W" in cut.shape or "L" in cut.shape:
        team = team_of(reading, side)
        first, second = sorted((first, second), reverse="W" in cut.shape)
    elif found := find_team(reading, side):
        team = found
        if team is not reading.first and (cut.shape[0] == "X" or "N" in cut.shape):  # the name may be the dealer's
            raise WhistError("Did {0} take {1} or {2}? Write `{0} {1}` or `{0} {2}`.", " & ".join(side), first, second)
    else:
        raise not_a_side(reading, side)
    enter_result(reading, cut, team, first, second)


def says_who_won(reading: Reading, cut: Cut) -> bool:
    known = find_team(reading, cut.sides[0]) and not reading.ledger.coming.drive
    return ("W" in cut.shape or "points" in cut.notes) and reading.in_file and bool(known or cut.labels)


def people(reading: Reading, cut: Cut) -> None:
    """Each name with its tricks, in one hand or several: `Ann 8`, `Ann & Cat: 8 6 9 = 23`, `Ann 8, Bob 5, Cat 8`."""
    rows = _rows(cut)
    if "total" in cut.notes or any((row.tricks[0] or 0) > 13 for row in rows):
        settle_rows(reading)
        for side, tricks in rows:
            check_own_total(reading, side, tricks[-1] or 0)
        return
    ledger, (side, tricks) = reading.ledger, rows[0]
    unseated = ledger.coming.round and not ledger.drive.entrants
    strangers = not find_team(reading, side) and (ledger.coming.drive or not all(map(reading.seat_of, side)))
    more_may_follow = reading.rows or len(tricks) > 1 or unseated or strangers
    reading.rows += tuple(rows)
    if len(rows) > 1 or not (reading.in_file and more_may_follow):
        settle_rows(reading, cut)


def _rows(cut: Cut) -> list[Row]:
    """A total may come after a row's tricks, or before them."""
    rows = []
    for match in re.finditer("[NPS](#+)(=#)?", cut.shape):
        (side,), tricks = (row := cut.between(*match.span())).sides, row.of("#")
        place = -1 if match[2] or (tricks[-1] or 0) > 13 else 0 if (tricks[0] or 0) > 13 else None
        if place is not None and len(tricks) > 1 and (total := tricks.pop(place)) != sum(filter(None, tricks)):
            template = "The tricks of {} add up to {}, but the total says {}. Correct the one that is wrong."
            raise WhistError(template, " & ".join(side), sum(filter(None, tricks)), total)
        rows.append(Row(side, tuple(tricks)))
    return rows


def settle_rows(reading: Reading, cut: Cut = NO_PARTS) -> None:
    """Two rows are the sides of one table, and so are four players in pairs. Any others are score cards."""
    rows, reading.rows = reading.rows, ()
    if not rows:
        return
    rows = _without_totals(rows)
    in_pairs = all(len(row.side) == 2 for row in rows)
    if in_pairs:  # each of two partners may have a row
        rows = tuple(row for place, row in enumerate(rows) if Row(row.side[::-1], row.tricks) not in rows[:place])
    elif len(rows) == 4:
        rows = _paired(reading, rows) or rows
    width = max(len(row.tricks) for row in rows)
    by_person = reading.grid and reading.grid.has("person") and len(rows[0].side) == 1
    if len(rows) == 1 and reading.grid and reading.grid.has("partner") and reading.ledger.coming.round:
        _score_cards(reading, rows, width)  # the rows are in order of person, and not of table
        return
    cards = (
        reading.in_file and len(rows[0].side) == 1 and (reading.ledger.drive.cards or (by_person and reading.labels))
    )
    if len(rows) == width == 1 and not cards:
        _one_side(reading, cut, rows[0].side, rows[0].tricks[0] or 0)
    elif (len(rows) == 2 and not cards) or (width == 1 and in_pairs):
        for one, other in zip(rows[::2], [*rows[1::2], Row((), ())], strict=False):
            _facing(reading, cut, one, other)
    elif reading.in_file and (len(rows) > 1 or cards or reading.ledger.coming.drive):
        _score_cards(reading, rows, width)
    else:
        raise WhistError("Give one hand to a line, as `Ann 8`; or a score card from a drive, as `card Ann 8 7 6 9`.")


def _without_totals(rows: tuple[Row, ...]) -> tuple[Row, ...]:
    """A total of 13 or less looks like one more hand. It is known by the other rows, or by coming in every row."""
    summed = [len(row.tricks) > 2 and row.tricks[-1] == sum(filter(None, row.tricks[:-1])) for row in rows]
    shortest = min(len(row.tricks) for row in rows)
    return tuple(
        Row(side, tricks[:-1])
        if is_sum and (len(tricks) > shortest or (all(summed) and len(rows) > 1))
        else Row(side, tricks)
        for (side, tricks), is_sum in zip(rows, summed, strict=True)
    )


def finish(reading: Reading) -> None:
    """At the end of a file."""
    settle_rows(reading)
    teams, numbers = {team for team, _ in reading.alone}, [number for _, number in reading.alone]
    if len(teams) == 2 and len(numbers) > 2 and max(numbers) < 6:
        raise WhistError(
            "Each line gives a side fewer than 6. If these are points, write the tricks: 2 points is `Ann 8`."
        )


def _paired(reading: Reading, rows: Sequence[Row]) -> tuple[Row, ...]:
    """Nothing, if these four did not keep their partners."""
    if len({len(row.tricks) for row in rows}) > 1 or any(None in row.tricks or len(row.side) > 1 for row in rows):
        return ()
    sides = [[row for row in rows if find_team(reading, row.side) is team] for team in Team]
    columns = zip(*(row.tricks for row in rows), strict=True)
    if list(map(len, sides)) == [2, 2] and all(sum(filter(None, column)) == 13 for column in columns):
        # Each has only the tricks that they took themselves.
        added = [tuple((x or 0) + (y or 0) for x, y in zip(a.tricks, b.tricks, strict=True)) for a, b in sides]
        return tuple(Row(a.side + b.side, tricks) for (a, b), tricks in zip(sides, added, strict=True))
    pairs = {tricks: tuple(row.side[0] for row in rows if row.tricks == tricks) for _, tricks in rows}
    return (
        tuple(Row(pair, tricks) for tricks, pair in pairs.items()) if list(map(len, pairs.values())) == [2, 2] else ()
    )


def _facing(reading: Reading, cut: Cut, one: Row, other: Row) -> None:
    if len(one.tricks) != len(other.tricks):
        raise WhistError("Give the other side's tricks after those of {}, for the same hands.", " & ".join(one.side))
    if len(one.side) == len(one.tricks) == 1 and not (reading.labels or reading.grid or cut.shape):
        template = "This could be one hand or two. Put `Hand 1` above each hand, or write it as `{} {}, {} {}`."
        raise WhistError(template, *one.side, *one.tricks, " & ".join(other.side), *other.tricks)
    team = first_of(reading, one.side, other.side)
    for first, second in zip(one.tricks, other.tricks, strict=True):
        if first is not None or second is not None:
            enter_result(reading, cut, team, first or 0, second or 0)


def _score_cards(reading: Reading, rows: Sequence[Row], width: int) -> None:
    labels, cards = reading.labels, reading.ledger.drive.cards
    number = reading.ledger.coming.round or labels.get("hand") or labels.get("game")
    for side, tricks in rows:
        for name in side:
            known = cards[folded(name)].tricks if folded(name) in cards else {}
            start = (number or len(known) + 1) if width == 1 else 1
            if len(side) == 1 or known.get(start) != tricks[0]:  # a partner's row may have given it
                written = " ".join(["-"] * (start - 1) + ["-" if each is None else str(each) for each in tricks])
                reading.enter("card", f"{in_quotes(name)} {written}", quiet=True)


def _one_side(reading: Reading, cut: Cut, side: Side, tricks: int) -> None:
    seats = reading.ledger.drive.seats
    table = next((table for table in seats if folded(side[0]) in map(folded, seats[table])), None)
    if table and "table" not in cut.labels and not reading.ledger.playing:
        reading.enter("table", str(table), quiet=True)
        reading.labels = {**reading.labels, "table": table}
    if (team := find_team(reading, side)) is None:
        raise not_a_side(reading, side)
    seat = reading.seat_of(side[0]) if len(side) == 1 else None
    enter_result(reading, cut, team, tricks, 13 - tricks, frozenset([seat] if seat else team.seats))
    reading.alone += ((team, tricks),) if reading.in_file and len(reading.alone) < 99 else ()
