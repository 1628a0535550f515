"""The lines that mend a slip."""

import re
from collections.abc import Sequence
from itertools import chain

from whist_cli.game.played_hand import PlayedHand
from whist_cli.referee.language.drive_lines import entrant
from whist_cli.referee.language.line import Entered, Line, alone, in_hand, seat_named, totals_given
from whist_cli.referee.language.play_lines import enter_cards, trumps_given, trumps_line
from whist_cli.referee.language.splitting import seat_prefix, split_line
from whist_cli.referee.ledger import entering
from whist_cli.referee.ledger.entering import EnteredTwiceError
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.ledger.names import in_quotes, parse_name, parse_names, written_names
from whist_cli.referee.report.answers import UNCHANGED, corrections, hand_deleted, insertion, totals_mended
from whist_cli.rules.cards import Cards, codes
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import Written, folded, in_play, parse_played, written_cards
from whist_cli.rules.record import Trick
from whist_cli.rules.seats import Seat
from whist_cli.words.sentence import say


def _fix(ledger: Ledger, text: str) -> Entered:
    if seats := re.fullmatch(r"(?i)hand ?([0-9]{1,6})\b[\s,;:]*players\b[\s,;:]*(.*)", text):
        return _fix_players(ledger, _ended_hand(ledger, int(seats[1])), parse_names(seats[2]))
    if totals := re.fullmatch(r"(?i)(?:hand ?([0-9]{1,6})\b[\s,;:]*(?:tricks\b)?|tricks\b)[\s,;:]*(.*)", text):
        return _fix_totals(ledger, _ended_hand(ledger, int(totals[1]) if totals[1] else None), totals[2])
    if respelt := re.fullmatch(r"(?i)name\b[\s,;:]*(.*)", text):
        return _fix_name(ledger, respelt[1])
    *fixes, last = re.split(r"(?i)\s+then\s+", text) if _numbered(ledger.names, text) else [text]
    hand = was = ledger.last("fix")
    if not fixes:
        hand, line = _fixed(ledger, was, text)
        return in_hand(ledger, hand, f"fix {line}", corrections(was, hand), then_standing=True)
    lines = []
    for each in fixes:
        hand, line = _fixed(ledger, hand, each)
        lines.append(line)
    try:
        played = enter_cards(ledger.with_hand(hand), split_line(last, ledger.names))
    except EnteredTwiceError as twice:
        twice.refused = text
        raise
    line = "fix " + " then ".join([*lines, played.line])
    return Entered(played.ledger, line, chain(corrections(was, hand, with_totals=False), played.answer))


def fix_then(twice: EnteredTwiceError, text: str, names: Sequence[str]) -> str:
    """What follows `fix`, to put the card or trick in this text in place of a card entered twice, and go on."""
    written, cards = written_cards(text, hurried=True, names=names), twice.trick.cards
    if len(written) == 1:
        written = [written[0] if card == twice.card else Written(*card) for card in cards]
        if written[0].suit is None:
            written[0] = Written(twice.card.suit, written[0].rank)
    elif len(written) != 4:
        template = "Give the one card that was played in place of the {}, or all four of trick {}."
        raise WhistError(template, twice.card, twice.number)
    *fixes, played = twice.refused.split(" then ")  # a line may be refused for one card after another
    return " then ".join([*fixes, f"{twice.number} {codes(in_play(written))}", played])


def _fix_name(ledger: Ledger, text: str) -> Entered:
    parts = re.fullmatch(r'(?i)("(?:[^"]|"")*"|.+?)[\s,;]+to[\s,;]+(.+)', text)
    if not parts:
        raise WhistError("Give the wrong spelling and the right one: `fix name Anne to Ann`.")
    wrong, right = parse_name(parts[1]), parse_name(parts[2])
    line = f"fix name {in_quotes(wrong)} to {written_names([right])}"
    return Entered(ledger.respelt(wrong, right), line, [say("{} is now {} all through this sheet.", wrong, right)])


def _ended_hand(ledger: Ledger, number: int | None) -> PlayedHand:
    """Of this game; with no number, the last."""
    ended = [hand for hand in ledger.this_game() if hand.ended]
    number = len(ended) if number is None else number
    if not 1 <= number <= len(ended):
        template = "This game has {:finished hand}, and only those can be changed so. `sheet` lists them."
        raise WhistError(template, len(ended))
    return ended[number - 1]


def _fix_players(ledger: Ledger, was: PlayedHand, names: Sequence[str]) -> Entered:
    hand = was._replace(setting=was.setting.with_names([entrant(ledger.drive, name) for name in names]))
    setting, after = hand.setting, ledger.with_hand_replaced(was, hand)
    if setting.round == ledger.coming.round and setting.table and setting.table in ledger.drive.seats:
        seats = {**ledger.drive.seats, setting.table: tuple(setting.names)}
        after = after._replace(drive=ledger.drive._replace(seats=seats))
    line = f"fix hand {setting.number} players {written_names(setting.names)}"
    return Entered(after, line, totals_mended(ledger, after, was, hand))


def _delete(ledger: Ledger, text: str) -> Entered:
    number = re.fullmatch("hand ?([0-9]{1,6})", folded(text))
    if not number:
        raise WhistError("Say which hand of this game to take out: `delete hand 2`. `sheet` lists them.")
    was = _ended_hand(ledger, int(number[1]))
    after = ledger.with_hand_replaced(was, None)
    return Entered(after, f"delete hand {was.setting.number}", hand_deleted(after, was))


def _fix_totals(ledger: Ledger, was: PlayedHand, text: str) -> Entered:
    number = was.setting.number
    totals, anyway = totals_given(was.setting.names, text)
    line = f"fix hand {number} tricks {totals.dashed()}"
    if totals == was.won and not anyway:
        return Entered(ledger, line, [UNCHANGED])
    if not anyway and not totals.covers(won := was.record.won):
        template = "The cards entered for hand {} give {}. If they are wrong, write `{} anyway`."
        raise WhistError(template, number, won.dashed(), line)
    hand = was.without_cards(totals) if anyway else was._replace(claim=None, totals=totals)
    if hand.awaiting and was is not ledger.hand:
        raise WhistError("The penalties of hand {} would have to be chosen again, so `undo` back to it.", number)
    after = ledger.with_hand_replaced(was, hand)
    return Entered(after, f"{line} anyway" if anyway else line, totals_mended(ledger, after, was, hand))


def _fixed(ledger: Ledger, hand: PlayedHand, text: str) -> tuple[PlayedHand, str]:
    names = ledger.names
    if numbered := _numbered(names, text):
        number, leader, written = numbered
        cards = parse_played(written, names)
        return entering.with_trick_fixed(hand, number, cards, leader), _trick_in_full(number, leader, cards)
    line = split_line(text, names)
    if line.word == "dealer":
        dealer = seat_named(ledger.names, line.rest)
        return entering.with_dealer_fixed(hand, dealer), f"dealer {dealer:d}"
    if line.word in ("turn", "trump"):
        trumps = trumps_given(line.word, line.rest)
        return entering.with_trumps_fixed(hand, *trumps), trumps_line(*trumps)
    raise WhistError(
        "Say what to fix: `fix 3 KS 2S 5S 3H` for a trick, `fix turn 8H`, `fix dealer 2`, "
        "`fix hand 1 tricks 5-8` or `fix name Anne to Ann`."
    )


def _numbered(names: Sequence[str], text: str) -> tuple[int, Seat | None, str] | None:
    """`3 Bob: KS 2S` as the trick's number, its leader if named, and the rest."""
    trick = re.fullmatch(r"(?i)(?:trick ?)?([0-9]{1,3})\b[\s,;:]*(.*)", text)
    return (int(trick[1]), *seat_prefix(trick[2], names)) if trick else None


def _trick_in_full(number: int, leader: Seat | None, cards: Cards) -> str:
    return f"{number} {leader:d}: {codes(cards)}" if leader else f"{number} {codes(cards)}"


def _insert(ledger: Ledger, text: str) -> Entered:
    was, numbered = ledger.last("insert a trick in"), _numbered(ledger.names, text)
    if not numbered:
        raise WhistError("Give the skipped trick's number, then its cards in order of play: `insert 2 3D AD 4D 5D`.")
    number, leader, written = numbered
    trick = Trick(leader or was.setting.dealer)  # unless named, the leader is worked out again with all the others
    if missed := re.fullmatch(r"(?i)missed\b[\s,;:]*(.*)", written):
        winner = seat_named(ledger.names, missed[1])
        trick, leader, full = trick._replace(winner=winner), None, f"{number} missed {winner:d}"
    else:
        trick = trick._replace(cards=parse_played(written, ledger.names))
        full = _trick_in_full(number, leader, trick.cards)
    hand = entering.with_trick_inserted(was, number, trick, leader_named=leader is not None)
    return in_hand(ledger, hand, f"insert {full}", insertion(was, hand, number), then_standing=True)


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
    Line("undo", "Take back the last line", alone("undo", lambda ledger: ledger)),
)
