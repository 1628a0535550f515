"""The lines that mend a slip."""

import re
from collections.abc import Sequence

from whist_cli.referee.language.draft import Draft, PlayedTwiceError
from whist_cli.referee.language.line import Line, seat_named, totals_given
from whist_cli.referee.language.play_lines import read_cards, trumps_given
from whist_cli.referee.language.splitting import seat_prefix, split_line
from whist_cli.referee.ledger.events import fixes
from whist_cli.referee.ledger.events.event import Event
from whist_cli.referee.ledger.events.play import CardsPlayed, TrickMissed
from whist_cli.referee.ledger.names import parse_name, parse_names
from whist_cli.referee.report.corrections import hand_mended
from whist_cli.rules.errors import WhistError, takes_nothing
from whist_cli.rules.notation import Written, folded, in_play, parse_played, written_cards


def _fix(draft: Draft, text: str) -> None:
    ledger = draft.ledger
    if seats := re.fullmatch(r"(?i)hand ?([0-9]{1,6})\b[\s,;:]*players\b[\s,;:]*(.*)", text):
        draft.enter(fixes.PlayersFixed(int(seats[1]), tuple(map(ledger.drive.as_entered, parse_names(seats[2])))))
    elif totals := re.fullmatch(r"(?i)(?:hand ?([0-9]{1,6})\b[\s,;:]*(?:tricks\b)?|tricks\b)[\s,;:]*(.*)", text):
        setting = ledger.ended_hand(int(totals[1]) if totals[1] else None).setting
        draft.enter(fixes.TotalsFixed(setting.number, *totals_given(setting.names, totals[2])))
    elif respelt := re.fullmatch(r"(?i)name\b[\s,;:]*(.*)", text):
        draft.enter(_name_fixed(respelt[1]))
    elif _numbered(text) and len(parts := re.split(r"(?i)\s+then\s+", text)) > 1:
        _mend(draft, [_hand_fixed(ledger.names, part) for part in parts[:-1]])
        read_cards(draft, split_line(parts[-1], ledger.names))
    else:
        draft.enter(_hand_fixed(ledger.names, text))


def _mend(draft: Draft, events: Sequence[Event]) -> None:
    """On the way to more cards, so without saying whose turn it is."""
    was = draft.ledger.last("fix")
    for event in events:
        draft.enter(event, quiet=True)
    draft.say(hand_mended(was, draft.ledger.last("fix")))


def read_was(draft: Draft, text: str, slip: PlayedTwiceError) -> None:
    """Put this card or trick in place of a card that was entered twice, and go on with the line that was refused."""
    twice, written = slip.twice, written_cards(text, hurried=True, names=draft.ledger.names)
    if len(written) == 1:
        written = [written[0] if card == twice.card else Written(*card) for card in twice.trick.cards]
        if written[0].suit is None:
            written[0] = Written(twice.card.suit, written[0].rank)
    elif len(written) != 4:
        template = "Give the one card that was played in place of the {}, or all four of trick {}."
        raise WhistError(template, twice.card, twice.number)
    _mend(draft, [*slip.earlier, fixes.TrickFixed(twice.number, CardsPlayed(in_play(written)))])
    draft.enter(slip.refused)


def _name_fixed(text: str) -> Event:
    parts = re.fullmatch(r'(?i)("(?:[^"]|"")*"|.+?)[\s,;]+to[\s,;]+(.+)', text)
    if not parts:
        raise WhistError("Give the wrong spelling and the right one: `fix name Anne to Ann`.")
    return fixes.NameFixed(parse_name(parts[1]), parse_name(parts[2]))


def _hand_fixed(names: Sequence[str], text: str) -> Event:
    if numbered := _numbered(text):
        return fixes.TrickFixed(int(numbered[1]), _whole_trick(names, numbered[2]))
    line = split_line(text, names)
    if line.word == "dealer":
        return fixes.DealerFixed(seat_named(names, line.rest))
    if line.word in ("turn", "trump"):
        return fixes.TrumpsFixed(trumps_given(line.word, line.rest))
    raise WhistError(
        "Say what to fix: `fix 3 KS 2S 5S 3H` for a trick, `fix turn 8H`, `fix dealer 2`, "
        "`fix hand 1 tricks 5-8` or `fix name Anne to Ann`."
    )


def _numbered(text: str) -> re.Match[str] | None:
    """`3 Bob: KS 2S` as the trick's number and the rest."""
    return re.fullmatch(r"(?i)(?:trick ?)?([0-9]{1,3})\b[\s,;:]*(.*)", text)


def _whole_trick(names: Sequence[str], text: str) -> CardsPlayed:
    leader, cards = seat_prefix(text, names)
    return CardsPlayed(parse_played(cards, names), leader)


def _insert(draft: Draft, text: str) -> None:
    names, numbered = draft.ledger.names, _numbered(text)
    if not numbered:
        raise WhistError("Give the skipped trick's number, then its cards in order of play: `insert 2 3D AD 4D 5D`.")
    missed = re.fullmatch(r"(?i)missed\b[\s,;:]*(.*)", numbered[2])
    trick = TrickMissed(seat_named(names, missed[1])) if missed else _whole_trick(names, numbered[2])
    draft.enter(fixes.TrickInserted(int(numbered[1]), trick))


def _delete(draft: Draft, text: str) -> None:
    number = re.fullmatch("hand ?([0-9]{1,6})", folded(text))
    if not number:
        raise WhistError("Say which hand of this game to take out: `delete hand 2`. `sheet` lists them.")
    draft.enter(fixes.HandDeleted(int(number[1])))


def _undo(draft: Draft, text: str) -> None:
    """The sheet itself does it, since it keeps the earlier ledgers. Only a slip comes here."""
    raise takes_nothing("undo", text) if text else WhistError("Put `undo` on a line of its own.")


FIX_LINES = (
    Line(
        "fix N CARDS",
        "Trick N really was this; also `fix turn 8H`, `fix dealer NAME`, `fix hand 1 tricks 5-8`, "
        "`fix hand 1 players A, B, C, D` and `fix name Anne to Ann`",
        _fix,
        ("turn", "trump", "dealer", "hand", "name"),
        takes_name=True,
    ),
    Line("insert N CARDS", "Put in a trick that was skipped; or `insert N missed NAME`", _insert),
    Line("delete hand N", "Take out a finished hand of this game", _delete, ("hand",)),
    Line("undo", "Take back the last line", _undo),
)
