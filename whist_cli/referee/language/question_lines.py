"""The lines that ask, and change nothing."""

from collections.abc import Callable, Iterable

from whist_cli.referee.language.draft import Draft
from whist_cli.referee.language.line import Line, Read
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.report.prizes import prizes
from whist_cli.referee.report.rulings import RULINGS, ruling
from whist_cli.referee.report.scoresheet import scoresheet
from whist_cli.referee.report.status import last_tricks, status, trick_line
from whist_cli.rules.errors import WhistError, takes_nothing
from whist_cli.rules.notation import folded, parse_number
from whist_cli.words.blocks import Block


def _question(word: str, answer: Callable[[Ledger], Iterable[Block]], may_follow: str = "") -> Read:
    def read(draft: Draft, text: str) -> None:
        if folded(text) not in ("", may_follow):
            raise takes_nothing(word, text)
        draft.say(answer(draft.ledger))

    return read


def _trick(draft: Draft, text: str) -> None:
    hand = draft.ledger.hand
    entered = len(hand.tricks) if hand else 0
    number = parse_number(text, 1, 13, "The trick") if text else entered + 1
    if number > entered + 1:
        raise WhistError("There is no trick {} yet: this hand has {} entered.", number, entered)
    draft.say([trick_line(hand, number)] if hand and number <= entered else status(draft.ledger))


QUESTION_LINES = (
    Line("trick [N]", "Show the trick in progress; or trick N, to check it for a slip", _trick),
    Line("prizes", "At a drive: the first three, the booby and each half", _question("prizes", prizes)),
    Line("last", "Show the last trick; after the hand, all of them", _question("last", last_tricks, "trick")),
    Line("sheet", "Show the results by hand, game and person", _question("sheet", scoresheet)),
    Line("ruling [TOPIC]", "What the laws say", lambda draft, text: draft.say(ruling(text)), RULINGS),
)
