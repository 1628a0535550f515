"""The language reads each event's stored line back to that event, and to nothing else."""

from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import NAMES
from whist_cli.referee.sheet import Sheet
from whist_cli.rules.errors import WhistError

LINES = [
    *(NAMES, 'players "Ed #2", Round, x, "C, Jr"', "substitute Flo for 1", "swap 1 and 2", "dealer 3", "score 3-1"),
    *("7h", "no trumps", "ks253", "3: 2d345", "kdxx2h", "missed 2", "claim 1", "claim 2 4", "held 2 9D", "8-5"),
    *("honors on", "honors 1-3", "revoke 1 again", "penalty take", "misdeal", "redeal", "abandon", "rotate h, none"),
    *("fix 1 ks254", "fix turn 8h", "fix dealer 2", "insert 1 missed 3", "tricks 8-5 anyway", "fix hand 1 9-4"),
    *("delete hand 1", "fix name Ann to Zed", "fix hand 1 players A, B, C, D", "drive", "entrants A, B, C, D, E"),
    *(
        "round",
        "table 1 7-6",
        "movement winners",
        "card A 8 - 7",
        "rounds 9",
        "total B 30",
        "total C 20 in 3 hands",
        "movement losers",
        "stationary off",
    ),
    *(
        "ladies A, F",
        'gentlemen "G & H", B',
        'entrants "I, J" & K',
        "withdraw C",
        "entrants C",
        "stationary D, E",
        "Table 2: A & B 8, C & D 5",
    ),
]


@given(st.lists(st.sampled_from(LINES), min_size=20, max_size=50))
def test_a_stored_line_gives_back_its_event(typed):
    sheet, again = Sheet(), Sheet()
    for line in typed:
        with suppress(WhistError):
            sheet.enter(line)
    for line in sheet.lines:
        again.replay(line)
    assert [list(entry.events) for entry in again.entries] == [list(entry.events) for entry in sheet.entries]
