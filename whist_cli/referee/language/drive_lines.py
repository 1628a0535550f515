"""The lines that run a drive: entrants, rounds, tables, score cards and prizes."""

import re
from functools import partial

from whist_cli.referee.drive import events
from whist_cli.referee.drive.drive import MOST, Movement, PlaysAs
from whist_cli.referee.drive.seating import next_seats
from whist_cli.referee.language.draft import Draft
from whist_cli.referee.language.line import Line, alone
from whist_cli.referee.language.results import go_to_table
from whist_cli.referee.ledger.events.fixes import TotalsFixed
from whist_cli.referee.ledger.events.play import TricksTaken
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.ledger.names import entries_in, parse_name, parse_names
from whist_cli.referee.report.drive_answers import round_begun, round_mended
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import folded, parse_number


def _entrants(draft: Draft, text: str, plays_as: PlaysAs | None = None) -> None:
    entries = entries_in(text) if draft.stored else _entries_as_typed(draft, text)
    if plays_as and any(len(entry) > 1 for entry in entries):
        raise WhistError(
            "Put commas between the {}. Pairs who stay together are given with `entrants`.", plays_as.plural
        )
    draft.enter(events.Entrants(tuple(entries), plays_as))


def _entries_as_typed(draft: Draft, text: str) -> list[tuple[str, ...]]:
    """`and` joins partners only if every entry has it. Otherwise it ends a list."""
    entries = entries_in(text)
    if '"' in text or any(len(entry) > 1 for entry in entries):
        return entries
    parts = [tuple(filter(None, re.split(r"(?i)(?:^|\s)and\s", name))) for (name,) in entries]
    if len(parts) > 1 and all(len(part) == 2 for part in parts):
        return parts
    names = [name for part in parts for name in part]
    if len(names) == 1 and not draft.ledger.drive.entrants and len(names[0].split()) > 3:
        names = names[0].split()
    return [(name,) for name in names]


def _entrants_named(draft: Draft, text: str, example: str) -> tuple[str, ...]:
    drive = draft.ledger.drive
    entries = entries_in(text) if draft.stored else _entries_as_typed(draft, text)
    names = [text] if drive.entrant(text) else [name for entry in entries for name in entry]
    if not names:
        raise WhistError("Say who: `{}`.", example)
    return tuple(drive.entrants[drive.place(name)] for name in names)


def _withdraw(draft: Draft, text: str) -> None:
    draft.enter(events.Withdrawn(_entrants_named(draft, text, "withdraw Bob")))


def _stationary(draft: Draft, text: str) -> None:
    draft.enter(events.Stationary(() if folded(text) == "off" else _entrants_named(draft, text, "stationary Ann")))


def _movement(draft: Draft, text: str) -> None:
    if folded(text) not in tuple(Movement):
        raise WhistError("Write `movement fixed`, or say which pair moves: `movement winners` or `movement losers`.")
    draft.enter(events.MovementSet(Movement(folded(text))))


def _round(draft: Draft, text: str) -> None:
    before, given = draft.ledger, folded(text).removesuffix(" as seated")
    number = parse_number(given, 1, MOST, "The round") if given else before.last_round + 1
    go_to_round(draft, number, seating=given == folded(text))
    draft.say(round_begun(before, draft.ledger))


def go_to_round(draft: Draft, number: int, seating: bool = True) -> None:
    """If there are entrants and the round is new, it is seated."""
    before, entrants = draft.ledger, draft.ledger.drive.entrants
    if number == before.coming.round:
        return
    draft.enter(events.AtRound(number, bool(entrants)), quiet=True)
    draft.told = draft.told._replace(table=None)
    if seating and entrants and not draft.ledger.drive.seats:
        for table, four in next_seats(before).items():
            draft.enter(events.AtTable(table, tuple(entrants[place] for place in four)), quiet=True)


def come_back_from_mending(draft: Draft, before: Ledger) -> None:
    """A line that gives a result of an earlier round leaves the round in progress as it was."""
    now, mended = before.coming.round or 0, draft.ledger.coming
    replaced = any(isinstance(event, TotalsFixed) for event in draft.events)
    late = before.drive.entrants and any(isinstance(event, TricksTaken) for event in draft.events)
    if not (replaced or late) or not mended.table or (mended.round or 0) >= now:
        return
    go_to_round(draft, now, seating=False)
    for table, names in before.drive.seats.items():
        if table not in draft.ledger.drive.seats:  # without entrants, only one round's seats are kept
            draft.enter(events.AtTable(table, names), quiet=True)
    draft.answers = [round_mended(before, draft.ledger, mended)]


def _table(draft: Draft, text: str) -> None:
    parts = re.fullmatch(r"([0-9]+)(?:[\s:,]+(\D.*,.*))?", text)
    if not parts:
        raise WhistError("Give a table's result as `table 2 8-5`, or its seats as `table 2 Ann, Bob, Cat, Dan`.")
    names = tuple(map(draft.ledger.drive.as_entered, parse_names(parts[2]))) if parts[2] else ()
    go_to_table(draft, parse_number(parts[1], 1, MOST, "The table"), names, quiet=False)


def _card(draft: Draft, text: str) -> None:
    parts = re.fullmatch(r"(?i)(.+?)((?:[\s,;:+]+(?:[0-9]+|-|bye)(?!\w))+)(?: ?= ?([0-9]+))?( anyway)?", text)
    if not parts:
        raise WhistError("Give a name, and then the tricks in each round, with `-` for a bye: `card Ann 8 7 - 9`.")
    name = draft.ledger.drive.as_entered(parse_name(parts[1]))
    tricks = tuple(int(each) if each.isdecimal() else None for each in re.findall(r"\w+|-", parts[2]))
    if parts[3]:
        check_own_total(name, sum(filter(None, tricks)), int(parts[3]))
    draft.enter(events.CardGiven(name, tricks, anyway=bool(parts[4])))


def _total(draft: Draft, text: str) -> None:
    parts = re.fullmatch(r"(?i)(.+?)[\s,;:=]+([0-9]{1,6})(?: in ([0-9]+)(?: hands?| rounds?)?)?( anyway)?", text)
    if not parts:
        raise WhistError("Give a name, and the tricks taken in all the rounds: `total Ann 156`.")
    name = draft.ledger.drive.as_entered(parse_name(parts[1]))
    hands = parse_number(parts[3], 1, 99_999, "The hands") if parts[3] else None
    draft.enter(events.TotalGiven(name, int(parts[2]), hands, anyway=bool(parts[4])))


def _rounds(draft: Draft, text: str) -> None:
    if not text:
        raise WhistError("Give the length of the drive: `rounds 24`.")
    draft.enter(events.LengthSet(parse_number(text, 1, MOST, "The rounds")))


def check_own_total(name: str, tricks: int, total: int) -> None:
    if tricks != total:
        raise WhistError("{}'s card adds up to {}, but its total says {}. Correct one of them.", name, tricks, total)


DRIVE_LINES = (
    Line("drive", "No games: each player scores the side's tricks", alone(events.DriveBegun())),
    Line("entrants A, B, ...", "Name everyone, or latecomers; `A & B` is a pair who stay together", _entrants),
    Line("ladies A, B, ...", "Enter those who play as ladies", partial(_entrants, plays_as=PlaysAs.LADY)),
    Line("gentlemen A, B, ...", "Enter those who play as gentlemen", partial(_entrants, plays_as=PlaysAs.GENTLEMAN)),
    Line("withdraw NAME", "Someone has gone home, and keeps their results", _withdraw, takes_name=True),
    Line("stationary NAME", "Someone keeps one table; or `off`", _stationary, takes_name=True),
    Line("movement fixed|winners|losers", "Everyone partners everyone, or that pair moves", _movement, tuple(Movement)),
    Line("rounds N", "The length of the drive, which sets its halves, its cards and its end", _rounds),
    Line("round [N]", "Start the next round, and seat it; or go back to round N", _round),
    Line(
        "table N 8-5",
        "That table's result, the first pair first; `table N A, B, C, D` gives its seats",
        _table,
        takes_name=True,
    ),
    Line("card NAME 8 7 6", "A player's own score card, a number for each round", _card, takes_name=True),
    Line("total NAME 156", "A player's tricks in all the rounds; add `in 21 hands` for byes", _total, takes_name=True),
)
