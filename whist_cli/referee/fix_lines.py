"""The lines that mend a slip."""

import re

from whist_cli.game.played_hand import PlayedHand
from whist_cli.referee import entering
from whist_cli.referee.answers import corrections
from whist_cli.referee.ledger import Ledger
from whist_cli.referee.line import Entered, Line, alone, in_hand, seat_named
from whist_cli.referee.play_lines import trumps_given, trumps_line
from whist_cli.referee.splitting import seat_prefix, split_line
from whist_cli.rules.cards import codes
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import parse_played


def _fix(ledger: Ledger, text: str) -> Entered:
    was = ledger.last("fix")
    hand, line = _fixed(ledger, was, text)
    return in_hand(ledger, hand, line, corrections(was, hand), then_standing=True)


def _fixed(ledger: Ledger, hand: PlayedHand, text: str) -> tuple[PlayedHand, str]:
    names = ledger.names
    if trick := re.fullmatch(r"(?i)(?:trick ?)?([0-9]{1,3})\b[\s,;:]*(.*)", text):
        leader, written = seat_prefix(trick[2], names)
        cards = parse_played(written, names)
        full = f"fix {int(trick[1])} {f'{leader:d}: ' if leader else ''}{codes(cards)}"
        return entering.with_trick_fixed(hand, int(trick[1]), cards, leader), full
    line = split_line(text, names)
    if line.word == "dealer":
        dealer = seat_named(ledger.names, line.rest)
        return entering.with_dealer_fixed(hand, dealer), f"fix dealer {dealer:d}"
    if line.word in ("turn", "trump"):
        trumps = trumps_given(line.word, line.rest)
        return entering.with_trumps_fixed(hand, *trumps), f"fix {trumps_line(*trumps)}"
    raise WhistError("Say what to fix: `fix 3 KS 2S 5S 3H` for a trick, `fix turn 8H` or `fix dealer 2`.")


FIX_LINES = (
    Line("fix N CARDS", "Trick N really was this; also `fix turn 8H` and `fix dealer NAME`", _fix, ("turn", "dealer")),
    Line("undo", "Take back the last line", alone("undo", lambda ledger: ledger)),
)
