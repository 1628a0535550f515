"""The lines that give a result with no word before it: `8-5`, `Ann 8` and `Ann & Cat 8, Bob & Dan 5`."""

import re
from typing import NamedTuple

from whist_cli.referee.language.draft import Draft
from whist_cli.referee.language.line import side_named
from whist_cli.referee.language.line_ups import seat_pairs
from whist_cli.referee.language.results import ALL_FOUR, go_to_table
from whist_cli.referee.ledger.names import find_side
from whist_cli.referee.report.status import line_up
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import find_pair, folded, parse_number
from whist_cli.rules.scoring import Tally
from whist_cli.rules.seats import Seat

_NAME = r"[^\W\d](?:[^\d,;:&+/]*[^\d\s,;:&+/-])?"
_PAIR = rf"({_NAME})(?:\s*[&+/]\s*|\s+and\s+)({_NAME})"
_TWO_PAIRS = re.compile(rf"(?i){_PAIR}\s+vs?\.?\s+{_PAIR}")
_BOTH_PAIRS = re.compile(rf"(?i){_PAIR}[\s:]+([0-9]{{1,2}})[\s,;]+{_PAIR}[\s:]+([0-9]{{1,2}})")
_BOTH_SIDES = re.compile(r"(.+?)[\s:]+([0-9]{1,2})[,;]\s*(.+?)[\s:]+([0-9]{1,2})")
_WON = re.compile(r"(?i)(.+?) (?:won|wins?) (.+)")
_IN_FAVOR = re.compile(r"(?i)(.+?) (?:for|to) (\D.*)")
_ONE_SIDE = re.compile(r"(.+?)[\s,;:]+([0-9]{1,2})")
_LONGEST = 200  # characters; four names fit, and the patterns stay quick


class Reported(NamedTuple):
    tricks: Tally
    by: frozenset[Seat] = ALL_FOUR


def read_line_up(draft: Draft, text: str) -> bool:
    """`Ann & Cat v Bob & Dan`."""
    pairs = _TWO_PAIRS.fullmatch(text) if len(text) < _LONGEST else None
    if pairs:
        seat_pairs(draft, pairs.group(1, 2), pairs.group(3, 4))
        draft.say([line_up()])
    return bool(pairs)


def find_result(draft: Draft, text: str) -> Reported | None:
    """Any pairs that it names sit down."""
    if len(text) > _LONGEST:
        return None
    if pair := find_pair(text):
        return Reported(Tally(*pair))
    if both := _BOTH_PAIRS.fullmatch(text):
        team = seat_pairs(draft, both.group(1, 2), both.group(4, 5))
        return Reported(Tally().plus(team, int(both[3])).plus(team.other, int(both[6])))
    if (both := _BOTH_SIDES.fullmatch(text)) and _seats_of(draft, both[1]):
        team, other = (side_named(draft.ledger.names, side) for side in both.group(1, 3))
        if team is other:
            raise WhistError("{} and {} are on the same side. {}", both[1], both[3], line_up())
        return Reported(Tally().plus(team, int(both[2])).plus(other, int(both[4])))
    if (won := _WON.fullmatch(text)) and (pair := find_pair(won[2])) and _seats_of(draft, won[1]):
        return _won_by(draft, won[1], pair)
    # `4-9 for Bob` may give his tricks first, or say that he won.
    if (won := _IN_FAVOR.fullmatch(text)) and (pair := find_pair(won[1])) and pair[0] > pair[1]:
        return _won_by(draft, won[2], pair) if _seats_of(draft, won[2]) else None
    if (one := _ONE_SIDE.fullmatch(text)) and (seats := _seats_of(draft, one[1])):
        team, tricks = side_named(draft.ledger.names, one[1]), parse_number(one[2], 0, 13, "Tricks")
        return Reported(Tally().plus(team, tricks).plus(team.other, 13 - tricks), frozenset(seats))
    return None


def _won_by(draft: Draft, side: str, tricks: tuple[int, int]) -> Reported:
    team = side_named(draft.ledger.names, side)
    return Reported(Tally().plus(team, max(tricks)).plus(team.other, min(tricks)))


def _seats_of(draft: Draft, side: str) -> tuple[Seat, ...]:
    go_to_own_table(draft, re.split(r"(?i)\s*[&+/]|\s+and\s", side)[0])
    return find_side(side, draft.ledger.names)


def go_to_own_table(draft: Draft, name: str) -> None:
    """At a drive, a name is enough to say which table."""
    tables = (table for table, four in draft.ledger.drive.seats.items() if folded(name) in map(folded, four))
    if not draft.told.table and not draft.ledger.playing and (table := next(tables, None)):
        go_to_table(draft, table)
