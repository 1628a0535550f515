"""The lines that ask, and change nothing."""

from collections.abc import Callable, Iterable, Iterator

from whist_cli.referee.answers import last_tricks
from whist_cli.referee.ledger import Ledger
from whist_cli.referee.line import Enter, Entered, Line
from whist_cli.referee.rulings import RULINGS, ruling
from whist_cli.referee.scoresheet import scoresheet
from whist_cli.referee.standing import standing
from whist_cli.rules.errors import takes_nothing
from whist_cli.words.blocks import Block


def _question(word: str, answer: Callable[[Ledger], Iterable[Block]]) -> Enter:
    def answered(ledger: Ledger, text: str) -> Iterator[Block]:
        if text:
            raise takes_nothing(word, text)
        yield from answer(ledger)

    return lambda ledger, text: Entered(ledger, "", answered(ledger, text))


QUESTION_LINES = (
    Line("trick", "Show the trick in progress", _question("trick", standing)),
    Line("last", "Show the last trick; after the hand, all of them", _question("last", last_tricks)),
    Line("sheet", "Show the results by hand, game and person", _question("sheet", scoresheet)),
    Line("ruling [TOPIC]", "What the laws say", lambda ledger, text: Entered(ledger, "", ruling(text)), RULINGS),
)
