"""Who is meant by a name, a pair or a word such as `us`, and seating those who are new."""

import re
from collections.abc import Mapping, Sequence

from whist_cli.referee.importer.jotting import Jotting, NotUnderstoodError, pair_of, people_in
from whist_cli.referee.importer.reading import Reading
from whist_cli.referee.importer.tokens import Token
from whist_cli.referee.language.draft import Draft
from whist_cli.referee.language.line_ups import game_is_under_way, seat_pairs
from whist_cli.referee.ledger.events.evening import Players
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.report.status import line_up
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import find_seat, folded, parse_seat
from whist_cli.rules.seats import DEFAULT_NAMES, SEATS, Seat, Team, seat_name, side_name
from whist_cli.words.errors import blaming
from whist_cli.words.sentence import joined, say

_HALF = "NP|NNN|PN|SN|NS|NN|[NPS]"
LINE_UP = f"(?:{_HALF})V(?:{_HALF})|NPNP|NNNNNN|SNSN|NP|SN|PP|SS|P|NNNN|(?:DN){{1,4}}|(?:ND){{4}}"


def unnamed(ledger: Ledger, *seats: Seat) -> bool:
    return all(ledger.names[seat - 1] == DEFAULT_NAMES[seat - 1] for seat in seats)


def name_seats(draft: Draft, names: Mapping[Seat, str]) -> None:
    """During a game that may mend one name, but must not give the hands so far to other people."""
    ledger = draft.ledger
    renamed = [seat for seat, name in names.items() if find_seat(name, ledger.names) is not seat]
    if game_is_under_way(ledger) and sum(not unnamed(ledger, seat) for seat in renamed) > 1:
        raise WhistError(
            "Game {} is under way, so this would give its hands to other people. If partners change each hand, "
            "begin the sheet with `drive`. For a new game, put `abandon` first. For a spelling, use `fix name`.",
            ledger.coming.game,
        )
    draft.enter(Players(tuple(names.get(seat, ledger.names[seat - 1]) for seat in SEATS)), quiet=True)


def seat_for(draft: Draft, name: Token, turn: Seat | None = None) -> Seat:
    """In a record of play, a new name takes the seat whose turn it is, if that has none."""
    if turn and name.kind == "N" and not find_seat(name.text, draft.ledger.names) and unnamed(draft.ledger, turn):
        name_seats(draft, {turn: name.text})
    with blaming("", name.line):
        if not find_seat(name.text, draft.ledger.names):
            raise _stranger(name)
    return parse_seat(name.text, draft.ledger.names)


def _stranger(side: Token) -> WhistError:
    mend = "It is no player or side here. Check the spelling, name the four first, or put `# ` before a remark."
    return NotUnderstoodError(side.text, mend)


def _key(side: Token) -> object:
    return side.value if side.kind == "S" else folded(side.text)


def find_team(reading: Reading, ledger: Ledger, side: Token | None) -> Team | None:
    if side is None or _key(side) in reading.sides:
        return side and reading.sides[_key(side)]
    if side.kind == "S":
        me = find_seat("me", ledger.names) if side.value[0] == "us" else None
        return Team(side.value[1]).other if me and me.team is Team.TWO else Team(side.value[1])
    surnamed = [team for team in Team if folded(side.text) in folded(side_name(ledger.names, team)).split()[1:]]
    if side.kind == "D" and len(side.text) > 1 and len(surnamed) == 1:
        return surnamed[0]  # Mr West may sit anywhere
    seats = [seat for name in people_in(side) if (seat := find_seat(name, ledger.names))]
    if len(seats) == len(people_in(side)):
        return seats[0].team if len(seats) == 1 or seats[0].partner is seats[1] else None
    fitting = [team for team in Team if _is_short_for(people_in(side), side_name(ledger.names, team))]
    return fitting[0] if len(fitting) == 1 and not (ledger.coming.drive or ledger.coming.table) else None


def _is_short_for(names: Sequence[str], side: str) -> bool:
    """`A & C`, `Lowe/Finch`, `the Hardings`, or `Sofa` for Team Sofa."""
    short, pair, words = sorted(map(folded, names)), folded(side).split(" & "), folded(side).split()
    if len(short) == 2:
        return short == sorted(name[0] for name in pair) or set(short) <= set(words)
    return short[0] in (f"{words[-1]}s", *([words[-1], *pair] if len(pair) == 1 else []))


def team_of(reading: Reading, ledger: Ledger, side: Token) -> Team:
    if not (team := find_team(reading, ledger, side)):
        raise _stranger(side)
    return team


def _settle(reading: Reading, draft: Draft, side: Token, team: Team) -> Team:
    """A new side takes this team's seats, if they are free. One with no players' names gives them its own."""
    if not find_team(reading, draft.ledger, side) and unnamed(draft.ledger, *team.seats):
        names = side.value if side.kind == "P" else [seat_name(side.text, seat) for seat in team.seats]
        name_seats(draft, dict(zip(team.seats, names, strict=True)))
    team = team_of(reading, draft.ledger, side)
    if side.label:
        reading.sides[_key(side.label)] = team
    if side.label and side.label.kind == "S":
        reading.sides[side.label.value[0], Team(side.label.value[1]).other] = team.other
    return team


def facing(reading: Reading, draft: Draft, one: Token, other: Token) -> Team:
    """The team of the first of two sides."""
    ledger = draft.ledger
    teams = [find_team(reading, ledger, side) for side in (one, other)]
    first, second = (
        team or find_team(reading, ledger, side.label) for team, side in zip(teams, (one, other), strict=True)
    )
    first = first or (second.other if second else Team.ONE)
    in_short = all(teams) and not all(find_seat(name, ledger.names) for name in people_in(one) + people_in(other))
    if one.kind == other.kind == "P" and not in_short:
        if not all(teams):
            first = first if one.label or other.label else Team.ONE
            reading.sides, reading.first = {} if ledger.has_results else reading.sides, Team.ONE
        seat_pairs(
            draft, *((other.value, one.value) if first is Team.TWO and not all(teams) else (one.value, other.value))
        )
    first = _settle(reading, draft, one, first)
    if _settle(reading, draft, other, first.other) is first:
        raise WhistError("{} and {} are on the same side. {}", one.text, other.text, line_up())
    return first


def is_a_line_up(ledger: Ledger, said: Jotting, text: str) -> bool:
    """Without `v`, a few words in a row might be any remark."""
    if not said.fits(LINE_UP):
        return False
    if said.of("VD") or said.shape == "SS" or all(token.label for token in said.core):
        return True
    if said.shape in ("PP", "NNNN"):
        return bool(said.notes) or not ledger.has_results
    capitals = all(token.text[0].isupper() for token in said.of("N"))
    return said.shape != "P" and bool(re.search("[:=(]", text)) and capitals and not ledger.has_results


def enter_line_up(reading: Reading, draft: Draft, said: Jotting) -> None:
    names = [token.text for token in said.of("N")]
    halves = re.finditer("[^V]+" if "V" in said.shape else "NP|NNN|SN|.", said.shape)
    if "D" in said.shape:
        name_seats(draft, dict(zip((token.value for token in said.of("D")), names, strict=True)))
    elif said.shape == "NNNN":
        seat_pairs(draft, names[::2], names[1::2])
    else:
        sides = [_side(said.core[half.start() : half.end()]) for half in halves]
        free = Team.ONE if unnamed(draft.ledger, Seat.NORTH) else Team.TWO
        if len(sides) == 2:
            reading.first = facing(reading, draft, *sides)
        else:
            _settle(reading, draft, sides[0], find_team(reading, draft.ledger, sides[0].label) or free)
        called = [say("{} means {}.", side.label.text, side.text) for side in sides if side.label]
        reading.receipt += [(said.line, joined(called))] if called and not draft.ledger.has_results else []


def _side(tokens: Sequence[Token]) -> Token:
    """`Oldies (Mum, Dad)`, `Ann, Cat` or `Home: Red Lion`."""
    if [token.kind for token in tokens[-2:]] == ["N", "N"]:
        tokens = [*tokens[:-2], pair_of(*tokens[-2:])]
    side, *label = sorted(tokens, key=lambda token: "PNS".index(token.kind))
    return side._replace(label=label[0]) if label else side
