"""Questions and mishaps, as they are said at the table. None of them changes the sheet."""

import re
from collections.abc import Callable, Iterable, Iterator

from whist_cli.referee.answers import last_tricks, score_asked
from whist_cli.referee.ledger import Ledger
from whist_cli.referee.rulings import RULINGS, mishap, ruling
from whist_cli.referee.scoresheet import scoresheet
from whist_cli.referee.standing import line_up, standing, trumps, trumps_are
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import folded
from whist_cli.words.blocks import Block
from whist_cli.words.sentence import joined, say

_ASKING = re.compile(r"^(what|who|whose|which|where|how|is|are|was|can|may|did|do|does|should|show|tell)s?\b|\?$")
_HELP_WITH_PLAY = re.compile(
    r"\b(left|out|gone|remain\w*|been played|fallen|should|best|hint|count|holds?|void|highest|master)\b"
    r"|^who(s| has| is)( got)? the (?!lead|deal)|how many (trumps|spades|hearts|diamonds|clubs)"
)
_TO_BE_RECORDED = ("revoke", "misdeal")


def trumps_now(ledger: Ledger) -> Iterator[Block]:
    """The suit alone, since the laws let nobody ask which card was turned up."""
    if ledger.playing and ledger.playing.trump is not None:
        yield trumps_are(ledger.playing.trump)
    elif ledger.coming.rotation or ledger.coming.known:
        yield from standing(ledger)
    else:
        yield say("Trumps are not given yet. Type the turn-up, as in `7h`, or the suit, as in `hearts`.")


def _turn_up(ledger: Ledger) -> Iterator[Block]:
    hand = ledger.playing
    if hand and hand.record.turn_up_showing:
        yield trumps(hand, with_card=True)
        return
    yield from trumps_now(ledger)
    if hand and hand.turn_up:
        yield say("Once the turn-up is picked up, nobody may ask which card it was (law 53).")


def _dealer(ledger: Ledger) -> Iterator[Block]:
    yield say("{} dealt this hand." if ledger.playing else "{} deals.", ledger.coming.dealer)


# The first that fits is the answer.
_QUESTIONS: tuple[tuple[str, Callable[[Ledger], Iterable[Block]]], ...] = (
    (r"turn-?up|turned|turn up", _turn_up),
    (r"trumps?", trumps_now),
    (r"last trick|(won|took) (that|it|the last|the trick)", last_tricks),
    (r"(winning|taking) (this|the) trick", standing),
    (r"results|standings|ranking|sheet|table", scoresheet),
    (r"scores?|points|tricks|winning|ahead|stand|doing", score_asked),
    (r"deals?|dealt|dealer|dealing", _dealer),
    (r"leads?|led|leading|turn|go|next|plays?|played|trick|where", standing),
    (r"playing|partners?|players", lambda ledger: [line_up()]),
)


def plain_answer(ledger: Ledger, text: str) -> Iterable[Block] | None:
    words = folded(text)
    asking = _ASKING.search(words.replace("'", ""))
    for name in map(folded, ledger.names):
        if len(name) > 1:
            words = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", "someone", words)
    words = words.replace("'", "")
    if topic := mishap(words):
        if topic in _TO_BE_RECORDED and not asking:
            # An error, so that in a file it cannot pass as though it had been recorded.
            raise WhistError("{} Nothing is recorded yet.", joined(map(say, RULINGS[topic])))
        return ruling(topic)
    if not asking:
        return None
    if _HELP_WITH_PLAY.search(words):
        return [say("The referee gives no hints and counts no cards. Between hands, `review NAME` goes over the play.")]
    if re.search(r"\bhonou?rs\b", words):
        return ruling("honors")
    return next((answer(ledger) for pattern, answer in _QUESTIONS if re.search(rf"\b({pattern})\b", words)), None)
