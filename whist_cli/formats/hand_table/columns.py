"""The columns of an evening as CSV, a row a hand."""

from whist_cli.rules.seats import DEFAULT_NAMES

FORMAT = 2  # which adds the rows of people; a file without them is still 1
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
PERSON = r"name|plays as|round \d{1,3}|total|hands|place|average|evening \d+\b.*"  # the folded headings of such a row
