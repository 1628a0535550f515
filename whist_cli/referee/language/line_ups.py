"""Seating the pairs that a line names."""

import re
from collections.abc import Sequence

from whist_cli.referee.drive.events import DriveBegun
from whist_cli.referee.language.draft import Draft
from whist_cli.referee.language.results import go_to_table
from whist_cli.referee.ledger.events.evening import Players
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.ledger.names import parse_names
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import find_seat, folded, parse_seat
from whist_cli.rules.seats import DEFAULT_NAMES, Team
from whist_cli.words.sentence import say

BECOMES_A_DRIVE = say("The pairs change before a game is won, so the sheet is scored as a drive.")


def _partnerships(names: Sequence[str]) -> set[frozenset[str]]:
    return {frozenset(map(folded, pair)) for pair in (names[::2], names[1::2])}


def game_is_under_way(ledger: Ledger) -> bool:
    return ledger.mid_game and ledger.coming.number > 1 and ledger.names != DEFAULT_NAMES


def names_given(ledger: Ledger, text: str) -> tuple[str, ...]:
    """Four that a person has written. A full stop makes no other person."""
    known = {*map(folded, (*ledger.names, *(ledger.hand.setting.names if ledger.hand else ())))}
    spellings = ((name, name.rstrip("."), f"{name}.") for name in parse_names(re.sub(r"(?<=[^\W\d]{3})\.$", "", text)))
    return tuple(
        next((name for name in ways if folded(name) in known or folded(name) in ledger.roster.people), ways[0])
        for ways in spellings
    )


def seat_pairs(draft: Draft, one: Sequence[str], other: Sequence[str]) -> Team:
    """Returns the team of the first. Pairs who are seated already keep their seats."""
    ledger, table = draft.ledger, draft.told.table
    names = tuple(map(ledger.drive.as_entered, (one[0], other[0], one[1], other[1])))
    pairs = _partnerships(names)
    own_table = next((number for number, four in ledger.drive.seats.items() if _partnerships(four) == pairs), None)
    if own_table and table in (None, own_table):
        go_to_table(draft, own_table)
    elif pairs == _partnerships(ledger.names) and not (table and ledger.coming.drive):
        if table:
            go_to_table(draft, table, tuple(ledger.names))
    elif ledger.drive.entrants and not table:
        raise WhistError(
            "Those pairs are not seated together. Say where they sat: `Table 2: Ann & Cat 8, Bob & Dan 5`."
        )
    else:
        _sit_down(draft, names)
    return parse_seat(one[0], draft.ledger.names).team


def _sit_down(draft: Draft, names: tuple[str, ...]) -> None:
    ledger = draft.ledger
    if game_is_under_way(ledger):
        newcomers = [name for name in names if not find_seat(name, ledger.names)]
        if len(newcomers) == 1 and _partnerships(names) & _partnerships(ledger.names) and not ledger.coming.round:
            template = "{0} is new in this game. Correct the name, or put `substitute {0} for NAME` or `drive` first."
            raise WhistError(template, newcomers[0])
        draft.enter(DriveBegun(), quiet=True)
        draft.say([BECOMES_A_DRIVE])
    if draft.told.table:
        go_to_table(draft, draft.told.table, names)
    else:
        draft.enter(Players(names), quiet=True)
