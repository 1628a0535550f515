"""The columns of an evening as CSV, a row a hand."""

from whist_cli.rules.seats import DEFAULT_NAMES

FORMAT = 1
PLAYERS = DEFAULT_NAMES
TRICKS, SCORE, HONORS, START = (
    (f"Team 1 {what}", f"Team 2 {what}") for what in ("tricks", "score", "honors", "set to")
)
COLUMNS = (
    "Game",
    "Hand",
    *PLAYERS,
    "Dealer",
    "Trumps",
    *TRICKS,
    *SCORE,
    "Result",
    "Revokes",
    *HONORS,
    *START,
    "Format",
)
PLACE = ("Round", "Table")  # only if the sheet has any
