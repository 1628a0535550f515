"""The ways of writing who played."""

import re
from collections.abc import Sequence

from whist_cli.referee.importer.parts import Cut, Side
from whist_cli.referee.importer.reading import Reading
from whist_cli.referee.ledger.names import parse_names, written_names
from whist_cli.referee.report.status import line_up
from whist_cli.rules.errors import WhistError, quoted
from whist_cli.rules.notation import find_seat, folded, parse_seat
from whist_cli.rules.seats import SEATS, Team
from whist_cli.words.sentence import say

_SIDES = dict.fromkeys(("us", "we", "ns", "1", "a"), Team.ONE) | dict.fromkeys(
    ("them", "they", "ew", "2", "b"), Team.TWO
)


def _label(side: Side) -> str:
    return re.sub("[-/]", "", folded(" ".join(side)))


def find_team(reading: Reading, side: Side) -> Team | None:
    if (label := _label(side)) in reading.sides:
        return reading.sides[label]
    seats = [seat for name in side if (seat := reading.seat_of(name))]
    if len(seats) == len(side):
        return seats[0].team if len(side) == 1 or seats[0].partner is seats[1] else None
    if team := _SIDES.get(re.sub("^(team|pair|side) ?", "", label)):
        return team
    fitting = [team for team in Team if _is_short_for(label, reading.ledger.coming.side(team), len(side) > 1)]
    return fitting[0] if len(fitting) == 1 and not reading.ledger.coming.drive else None


def _is_short_for(label: str, pair: str, by_initials: bool) -> bool:
    """`A & C`, `Lowe/Finch` or `the Hardings`."""
    words, initials = folded(pair).split(), sorted(name[0] for name in folded(pair).split(" & "))
    if by_initials:
        return sorted(label.split()) == initials or set(label.split()) <= set(words)
    return label.endswith("s") and label[:-1] == words[-1]


def team_of(reading: Reading, side: Side) -> Team:
    """A name that is new goes to the first side that has none."""
    if team := find_team(reading, side):
        return team
    free = [team for team in Team if team not in reading.sides.values() and reading.unnamed(*team.seats)]
    if not free:
        raise not_a_side(reading, side)
    if len(side) == 2:
        reading.name_seats(dict(zip(free[0].seats, side, strict=True)))
    else:
        reading.sides = {**reading.sides, _label(side): free[0]}
    return free[0]


def not_a_side(reading: Reading, side: Side) -> WhistError:
    if len(side) == 2 and all(map(reading.seat_of, side)):
        return WhistError("{} and {} are not partners. Name one player, or give the new seats with `players`.", *side)
    template = (
        "{} is not a player or a side here. Check the spelling, or name the sides first: `Ann & Cat v Bob & Dan`."
    )
    return WhistError(template, quoted(" & ".join(side)))


def first_of(reading: Reading, one: Side, other: Side) -> Team:
    """The team of the first of two sides. Two pairs who are not those at the table sit down."""
    if len(one) == len(other) == 2:
        table, seats = reading.labels.get("table"), reading.ledger.drive.seats
        if not find_team(reading, one) or not find_team(reading, other) or (table and table not in seats):
            _sit_down(reading, (one[0], other[0], one[1], other[1]))
        reading.named = True
    team = team_of(reading, one)
    if team_of(reading, other) is team:
        raise WhistError("{} and {} are on the same side. {}", " & ".join(one), " & ".join(other), line_up())
    return team


def _partnerships(names: Sequence[str]) -> set[frozenset[str]]:
    return {frozenset(map(folded, pair)) for pair in (names[::2], names[1::2])}


def _sit_down(reading: Reading, four: Sequence[str]) -> None:
    ledger, names = reading.ledger, [reading.spelt(name) for name in four]
    reading.sides, reading.first = {}, Team.ONE
    seated = (table for table, each in ledger.drive.seats.items() if _partnerships(each) == _partnerships(names))
    own_table = next(seated, None)
    if own_table and own_table == reading.labels.get("table", own_table):
        reading.labels = {**reading.labels, "table": own_table}
        reading.enter("table", str(own_table), quiet=True)
    elif "table" in reading.labels:
        reading.enter("table", f"{reading.labels['table']} {written_names(names)}", quiet=True)
    elif ledger.drive.entrants:
        raise WhistError(
            "Those pairs are not seated together. Say where they sat: `Table 2: Ann & Cat 8, Bob & Dan 5`."
        )
    else:
        if _game_is_under_way(reading):
            newcomers = [name for name in names if not reading.seat_of(name)]
            if len(newcomers) == 1 and _partnerships(names) & _partnerships(ledger.names) and not ledger.coming.round:
                template = (
                    "{0} is new in this game. Correct the name, or put `substitute {0} for NAME` or `drive` first."
                )
                raise WhistError(template, newcomers[0])
            reading.enter("drive", quiet=True)
            reading.asides += (say("The pairs change before a game is won, so the sheet is scored as a drive."),)
        reading.enter("players", written_names(names), quiet=True)


def _game_is_under_way(reading: Reading) -> bool:
    ledger = reading.ledger
    return ledger.mid_game and ledger.coming.number > 1 and not reading.unnamed(*SEATS)


def players_given(reading: Reading, text: str) -> None:
    """For a `players` line that we did not store."""
    coming, names = reading.ledger.coming, list(parse_names(text))
    if re.search(r"[^\W\d]{3}[.!]$", text):
        names[-1] = names[-1][:-1]
    moved = sum(reading.seat_of(name) is not seat for seat, name in zip(SEATS, names, strict=True))
    if _game_is_under_way(reading) and moved > 1:
        if coming.round or coming.table:
            reading.enter("drive", quiet=True)
        elif reading.in_file:
            raise WhistError(
                "Game {} is under way, so this would give its hands to other people. If partners change each hand, "
                "begin the sheet with `drive`. For a new game, put `abandon` first. For a spelling, use `fix name`.",
                coming.game,
            )
    reading.name_seats(dict(zip(SEATS, names, strict=True)), quiet=False)
    reading.first = Team.ONE


def may_sit_down(reading: Reading, cut: Cut) -> bool:
    """Two pairs or four words in a row might be any remark."""
    names = [name for side in cut.sides for name in side]
    if any(re.search(r"(?i)\b(whist|drive)\b", name) for name in names):
        return False
    known = all(reading.seat_of(name) or folded(name) in reading.ledger.roster.people for name in names)
    at_the_start = not reading.ledger.has_results and (reading.unnamed(*SEATS) or not reading.in_file)
    introduced = cut.labels.keys() & {"table", "round", "game"} or re.match(r"(?i)\W*(players|partners)", reading.text)
    return "V" in cut.shape or known or bool(introduced) or (at_the_start and (reading.in_file or "P" in cut.shape))


def two_pairs(reading: Reading, cut: Cut) -> None:
    """`Ann & Cat v Bob & Dan`, perhaps with a name for each side."""
    pairs, labels = cut.of("P"), [(label,) for label in cut.of("NS")]
    reading.first = first_of(reading, *pairs)
    reading.sides = dict(zip(map(_label, labels), (reading.first, reading.first.other), strict=False))
    reading.answer([line_up()])


def four_names(reading: Reading, cut: Cut) -> None:
    names = [name for side in cut.sides for name in side]
    if [reading.seat_of(name) for name in names] != list(SEATS) or "table" in reading.labels:
        _sit_down(reading, names)
    reading.answer([line_up()])


def names_seats(reading: Reading, cut: Cut) -> bool:
    names = cut.of("N")
    return all(map(find_seat, names[::2])) and not any(map(find_seat, names[1::2])) and not reading.ledger.has_results


def seats_named(reading: Reading, cut: Cut) -> None:
    """`North: Ann`, or `Us: Ann & Cat`."""
    if pairs := cut.of("P"):
        reading.name_seats(dict(zip(team_of(reading, tuple(cut.of("S"))).seats, pairs[0], strict=True)))
    else:
        names = cut.of("N")
        reading.name_seats({parse_seat(seat): name for seat, name in zip(names[::2], names[1::2], strict=True)})
    reading.answer([] if reading.in_file else [line_up()])


def are_sides(reading: Reading, cut: Cut) -> bool:
    teams = {find_team(reading, side) for side in cut.sides}
    return (teams == set(Team) and ("V" in cut.shape or reading.in_file)) or (
        "V" in cut.shape and reading.unnamed(*SEATS)
    )


def two_sides(reading: Reading, cut: Cut) -> None:
    """`Oldies v Youngsters`, or `Them Us` above two columns."""
    reading.first = first_of(reading, *cut.sides)
    reading.answer([say("In a score such as `8-5`, the first number is for {}.", cut.sides[0][0])])
