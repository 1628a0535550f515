"""Lines that are short for others: `bob ks 2 5 3`, `hearts`, `8-5`, `Ann 8` and `Hand 2: 7h`."""

import re
from collections.abc import Sequence

from whist_cli.referee.ledger import Ledger
from whist_cli.referee.lines import LINES
from whist_cli.referee.names import find_side, name_and_rest
from whist_cli.referee.splitting import SheetLine, line_of, split_line
from whist_cli.rules.errors import UnreadableCardError
from whist_cli.rules.notation import find_trumps, folded, written_cards

# These words and plain cards came first, so they keep their meaning whatever a player is called. Later words yield.
_FIRST_WORDS = frozenset(
    {"turn", "trump", "missed", "claim", "tricks", "fix", "undo", "revoke", "penalty", "honors", "players", "dealer"}
    | {"score", "misdeal", "redeal", "abandon", "deal", "trick", "last", "sheet", "ruling"}
    | {"export", "save-deal", "help", "menu", "quit"}
)
_CARDS_IN_FULL = re.compile(r"(?:[2-9TJQKA][SHDC](?: |$))+")
_HAND = re.compile(r"(?i)hand ?([0-9]{1,6})\b[\s:.,;)|-]*(.*)")
_TOTALS = re.compile(r"[0-9]{1,2} ?(?:-|to) ?[0-9]{1,2}(?:[ ,;]+anyway)?")
_NUMBER = re.compile(r"(?i)[0-9]{1,2}(?:[\s,;]+anyway)?")
_TRUMPS = re.compile(r"(.+?)(?: (?:are|is))?(?: trumps?)?")


def in_full(line: SheetLine, ledger: Ledger) -> SheetLine:
    """The line that this one is short for, or else itself."""
    if line.word in _FIRST_WORDS or _CARDS_IN_FULL.fullmatch(line.text):
        return line
    following = bool(ledger.playing and ledger.playing.record.trick.cards)
    if line.seat:
        totals = not following and line.trick is None and _NUMBER.fullmatch(line.text)
        return line_of("tricks", f"{line.seat:d} {line.text}") if totals else line
    if _could_be_played(line.text, following, hurried=False):
        return line
    if named := _after_a_name(line, ledger.names, following):
        return named
    if line.trick is not None or folded(line.text) in map(folded, ledger.names):
        return line
    if hand := _HAND.fullmatch(line.text):
        rest = split_line(hand[2], ledger.names)
        return (
            line_of("hand", hand[1])
            if rest.blank or _HAND.match(rest.text)
            else in_full(rest, ledger)._replace(hand=int(hand[1]))
        )
    if _TOTALS.fullmatch(folded(line.text)):
        return line_of("tricks", line.text)
    return _trumps_alone(line.text) or line


def _could_be_played(text: str, following: bool, hurried: bool) -> bool:
    try:
        written = written_cards(text, hurried)
    except UnreadableCardError:
        return False
    return bool(written) and (written[0].suit is not None or (following and len(written) < 4))


def _after_a_name(line: SheetLine, names: Sequence[str], following: bool) -> SheetLine | None:
    """Cards or a total, after the longest name that begins the line. A seat's number or initial needs its colon."""
    partings = name_and_rest(line.text)
    for name, rest in partings[-1:] if line.word in LINES else partings:  # no name can swallow a stored `held 2`
        side = find_side(name, names)
        if not side or name.isdigit() or (len(name) == 1 and folded(name) not in map(folded, names)):
            continue
        if len(side) == 1 and _could_be_played(rest, following, hurried=True):
            return SheetLine("", "", rest, side[0], line.trick)
        if line.trick is None and _NUMBER.fullmatch(rest):
            return line_of("tricks", f"{name} {rest}")
    return None


def _trumps_alone(text: str) -> SheetLine | None:
    """`hearts`, `hearts are trumps` or `no trumps`. A letter alone is more likely a card cut short."""
    words = folded(text)
    suit = _TRUMPS.fullmatch(words)
    for name in (words, suit[1] if suit else ""):
        if (trumps := find_trumps(name)) is not None and name not in ("s", "h", "d", "c", "n", "none"):
            return line_of("trump", trumps.word)
    return None
