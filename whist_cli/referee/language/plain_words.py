"""Questions and mishaps, as they are said at the table. None of them changes the sheet."""

import re
from collections.abc import Callable, Iterable, Iterator

from whist_cli.questions.table_talk import FROM_THE_RECORD
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.report.rulings import RULINGS, mishap, ruling
from whist_cli.referee.report.scoresheet import score_asked, scoresheet
from whist_cli.referee.report.status import last_tricks, line_up, status, trumps
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import folded
from whist_cli.words.blocks import Block
from whist_cli.words.play import trumps_are
from whist_cli.words.sentence import joined, say

_ASKING = re.compile(r"^(what|who|whose|which|where|how|is|are|was|can|may|did|do|does|should|show|tell)s?\b|\?$")
_TO_BE_RECORDED = ("revoke", "misdeal")


def trumps_now(ledger: Ledger) -> Iterator[Block]:
    """The suit alone, since the laws let nobody ask which card was turned up."""
    if ledger.playing and ledger.playing.trump is not None:
        yield trumps_are(ledger.playing.trump)
    elif ledger.coming.rotation or ledger.coming.known:
        yield from status(ledger)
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


_ANSWERS: dict[str, Callable[[Ledger], Iterable[Block]]] = {
    "trumps": trumps_now,
    "dealer": _dealer,
    "last-trick": last_tricks,
    "turn": status,
    "table": status,
    "score": score_asked,
    "needed": score_asked,
    "result": score_asked,
    "standings": scoresheet,
    "partner": lambda ledger: [line_up()],
    "honors": lambda ledger: ruling("honors"),
    "revoke": lambda ledger: ruling("revoke"),
    "undo": lambda ledger: [say("Type `undo` to take back the last line, or `fix` to mend an earlier trick.")],
    "quit": lambda ledger: [
        say("Type `quit` to stop. The sheet is saved, and `whist referee --resume` goes on with it.")
    ],
}
_NO_HINTS = say("The referee gives no hints and counts no cards. Between hands, `review NAME` goes over the play.")


def _answer(ledger: Ledger, text: str) -> Iterable[Block]:
    from whist_cli.questions.matcher import meanings, understood  # the table should not wait for it

    meaning, line = understood(text, tuple(ledger.names))
    hand = ledger.playing or ledger.latest
    if meaning in ("dealer", "trumps") and re.search("turn(ed|up| up)", " ".join(line.words)):
        return _turn_up(ledger)
    if (meaning in ("table", "why-won", "order") or (meaning == "last-trick" and line.trick)) and hand and hand.tricks:
        return [FROM_THE_RECORD[meaning](hand.record, line)]
    if meaning in _ANSWERS:
        return _ANSWERS[meaning](ledger)
    if meaning in ("help", "rules", "define", "quieter", "simpler", "why-won"):
        return [say("`help` lists what the referee takes, and `ruling` what the laws say.")]
    return [say(meanings()[meaning].answer) or _NO_HINTS]


def plain_answer(ledger: Ledger, text: str) -> Iterable[Block] | None:
    words = folded(text)
    asking = _ASKING.search(words.replace("'", ""))
    for name in map(folded, ledger.names):
        if len(name) > 1:
            words = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", "someone", words)
    words = words.replace("'", "")
    if topic := mishap(words):
        if topic in _TO_BE_RECORDED and not asking:
            raise WhistError("{} Nothing is recorded yet.", joined(map(say, RULINGS[topic])))
        return ruling(topic)
    return _answer(ledger, text) if asking else None
