"""The lines that ask, and change nothing."""

from collections.abc import Callable, Iterable

from whist_cli.referee.answers import last_tricks
from whist_cli.referee.ledger import Ledger
from whist_cli.referee.line import Enter, Entered, Line
from whist_cli.referee.rulings import RULINGS, ruling
from whist_cli.referee.scoresheet import scoresheet
from whist_cli.referee.standing import standing
from whist_cli.rules.errors import takes_nothing
from whist_cli.rules.notation import folded
from whist_cli.words.blocks import Block


def _question(word: str, answer: Callable[[Ledger], Iterable[Block]], may_follow: str = "") -> Enter:
    def enter(ledger: Ledger, text: str) -> Entered:
        if folded(text) not in ("", may_follow):
            raise takes_nothing(word, text)
        return Entered(ledger, "", answer(ledger))

    return enter


QUESTION_LINES = (
    Line("trick", "Show the trick in progress", _question("trick", standing)),
    Line("last", "Show the last trick; after the hand, all of them", _question("last", last_tricks, "trick")),
    Line("sheet", "Show the results by hand, game and person", _question("sheet", scoresheet)),
    Line("ruling [TOPIC]", "What the laws say", lambda ledger, text: Entered(ledger, "", ruling(text)), RULINGS),
)
