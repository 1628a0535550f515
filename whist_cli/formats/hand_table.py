"""An evening as CSV, a row a hand, to open in a spreadsheet and to read back."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import zip_longest

from whist_cli.game.played_hand import PlayedHand
from whist_cli.referee.drive.drive import ScoreCard
from whist_cli.referee.importer.sheet_file import Aside
from whist_cli.referee.language.splitting import HEADER_START
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.ledger.names import parse_names, written_names
from whist_cli.referee.report.standings import games
from whist_cli.referee.sheet import Sheet
from whist_cli.rules.errors import WhistError, quoted
from whist_cli.rules.notation import find_seat, folded, parse_number
from whist_cli.rules.scoring import Tally
from whist_cli.rules.seats import DEFAULT_NAMES, SEATS
from whist_cli.storage.text import straightened
from whist_cli.words.errors import FileError, NewerFormatError, blaming, located
from whist_cli.words.sentence import say

FORMAT = 1
_PLAYERS = DEFAULT_NAMES
_TRICKS, _SCORE, _HONORS, _START = (
    (f"Team 1 {what}", f"Team 2 {what}") for what in ("tricks", "score", "honors", "set to")
)
_COLUMNS = (
    "Game",
    "Hand",
    *_PLAYERS,
    "Dealer",
    "Trumps",
    *_TRICKS,
    *_SCORE,
    "Result",
    "Revokes",
    *_HONORS,
    *_START,
    "Format",
)
_PLACE = ("Round", "Table")  # only if the sheet has any
_MOST_ABOVE_HEADER = 20  # rows

# A spreadsheet takes a cell that begins so for a formula, and may begin a cell at a semicolon. An apostrophe stops it.
_FORMULA_START = "[ ']*[-=+@\uff1d\uff0b\uff0d\uff20]"
_TO_GUARD = re.compile(f"(^|;)(?={_FORMULA_START})")
_GUARDED = re.compile(f"(^|;)'(?={_FORMULA_START})")

Row = Mapping[str, str]  # by the column's folded name


def _as_text(name: str) -> str:
    return _TO_GUARD.sub(r"\1'", name)


def _row(hand: PlayedHand, carried: Tally, abandoned: bool) -> list[object]:
    setting, result, blank = hand.setting, hand.result, ("", "")
    won = f"Won by {setting.side(result.winner)}" if result and result.winner else ""
    revokes = zip_longest(hand.revokes, hand.penalties)
    return [
        "drive" if setting.drive else setting.game,
        setting.number,
        *map(_as_text, setting.names),
        _as_text(setting.names[setting.dealer - 1]),
        "" if hand.trump is None else hand.trump.word,
        *hand.won,
        *(result.score if result else blank),
        "Abandoned" if abandoned and result else _as_text(won),
        ", ".join(f"Player {revoke.seat:d} {penalty or ''}".strip() for revoke, penalty in revokes),
        *((hand.honors or Tally()) if setting.honors else blank),
        *(setting.score if setting.score != carried else blank),
        FORMAT,
    ]


def table_text(ledger: Ledger) -> str:
    """Of the hands that have ended. The byte-order mark tells a spreadsheet how the names are encoded."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    if not ledger.latest and ledger.drive.cards:
        return cards_table(ledger.drive.cards.values())
    in_rounds = any(hand.setting.round or hand.setting.table for hand in ledger.hands)
    writer.writerow((*_COLUMNS, *(_PLACE if in_rounds else ())))
    for game in games(ledger):
        carried = Tally()
        for hand in (hand for hand in game if hand.ended):
            following = hand.next_setting
            abandoned = hand is game[-1] and following.game == hand.setting.game != ledger.coming.game
            writer.writerow(
                _row(hand, carried, abandoned) + ([hand.setting.round, hand.setting.table] if in_rounds else [])
            )
            carried = following.score
    return "\ufeff" + text.getvalue()


def cards_table(cards: Collection[ScoreCard], rounds: int = 0) -> str:
    """A row for each person, and a column for each round."""
    numbers = range(1, max([rounds, *(number for card in cards for number in card.tricks)]) + 1)
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(("Name", *(f"Round {number}" for number in numbers)))
    writer.writerows((_as_text(name), *map(tricks.get, numbers)) for name, tricks in cards)
    return "\ufeff" + text.getvalue()


def _cells(line: str, delimiter: str) -> list[str]:
    return [
        cell.strip() for cell in next(csv.reader([straightened(line)], delimiter=delimiter, skipinitialspace=True), [])
    ]


def _heading(cell: str) -> str:
    return folded(cell.replace("_", " ")).replace("honours", "honors")


def _is_ours(headings: Sequence[str]) -> bool:
    """Not if each side's tricks follow its own two players, for then Players 1 and 2 are partners."""
    order = "".join("P" if each in map(folded, _PLAYERS) else "T" * (each in map(folded, _TRICKS)) for each in headings)
    return len(headings) > 4 and "T" in order and "P" in order and order not in ("PPTPPT", "TPPTPP")


def find_header(lines: Sequence[str]) -> tuple[int, str] | None:
    """Its place among the lines, and what parts its cells; or None, if this is not such a table."""
    for place, line in enumerate(lines[:_MOST_ABOVE_HEADER]):
        if line.startswith(HEADER_START):
            break  # that of a stored sheet, whatever its players are called
        for delimiter in ",;\t|":
            if not line.startswith("#") and _is_ours(list(map(_heading, _cells(line, delimiter)))):
                return place, delimiter
    return None


def read_table(sheet: Sheet, lines: Sequence[str], name: str, place: int, delimiter: str) -> Iterator[Aside]:
    """Scores are worked out again from the tricks, so a row can be mended in the spreadsheet."""
    for number, line in enumerate(lines[:place], start=1):
        if _is_play(line):
            raise FileError(
                name, number, "Only a title may come above the header. Put this in the rows, or take it out."
            )
    headings = list(map(_heading, _cells(lines[place], delimiter)))
    if unsound := [column for column in (*_PLAYERS, *_TRICKS) if headings.count(folded(column)) != 1]:
        raise FileError(
            name, place + 1, "The header needs one column called {}, as `export` writes it.", quoted(unsound[0])
        )
    rows = {
        number: defaultdict(str, zip(headings, cells, strict=False))
        for number, line in enumerate(lines[place + 1 :], start=place + 2)
        if any(cells := _cells(line, delimiter)) and not line.startswith("# ")
    }
    places = {}
    for number, row in rows.items():
        with blaming(name, number):
            places[number] = _place(row)
    if "game" in headings and "hand" in headings:
        rows = dict(sorted(rows.items(), key=lambda each: places[each[0]]))  # they may have been sorted otherwise
    last: Row = defaultdict(str)
    for number, row in rows.items():
        with blaming(name, number):
            game, hand = places[number]
            if hand and _place(last) == (game, hand) and "game" in headings:
                raise WhistError("Hand {} has two rows. Take one out, or correct its number.", hand)
            if hand > 1 + (0 if _in_another_game(row, last) else _place(last)[1]):
                yield Aside(
                    located(name, number, say("The hand before this has no row, so the score goes on without it."))
                )
            for word, rest in _lines_of(row, last, sheet, has_honors=folded(_HONORS[0]) in headings):
                sheet.command(word, rest)
        last = row


def _place(row: Row) -> tuple[int, int]:
    """Its game and hand, or 0 for either that is not given."""
    game, hand = (
        0 if folded(row[folded(each)]) in ("", "drive") else _number(row, each, 999_999) for each in ("Game", "Hand")
    )
    return game, hand


def _in_another_game(row: Row, last: Row) -> bool:
    return _place(row)[0] != _place(last)[0]


def _is_play(line: str) -> bool:
    sheet = Sheet()
    with suppress(WhistError):
        sheet.replay(line)
    return bool(sheet.steps)


def _number(row: Row, column: str, most: int) -> int:
    return parse_number(re.sub(r"[.,]0+$", "", row[folded(column)]), 0, most, column)


def _pair(row: Row, columns: Sequence[str], most: int) -> Tally | None:
    given = any(row[folded(column)] for column in columns)
    return Tally(*(_number(row, column, most) for column in columns)) if given else None


def _name(cell: str) -> str:
    return " ".join(_GUARDED.sub(r"\1", cell).split())


def _lines_of(row: Row, last: Row, sheet: Sheet, has_honors: bool) -> Iterator[tuple[str, str]]:
    """The lines that a row stands for, as word and rest. Each is entered before the next is made."""
    if row["format"] and (found := _number(row, "Format", 999)) > FORMAT:
        raise NewerFormatError(found)
    tricks, honors = Tally(*(_number(row, column, 13) for column in _TRICKS)), _pair(row, _HONORS, 4)
    if folded(row["game"]) == "drive":
        yield "drive", ""
    elif _in_another_game(row, last) and sheet.ledger.coming.number > 1:
        yield "abandon", ""  # its last row has been deleted
    if row["round"] and sheet.ledger.coming.round != (number := _number(row, "Round", 999)):
        yield "round", str(number)
    if row["table"]:
        yield "table", str(_number(row, "Table", 999))
    yield from _seating([_name(row[folded(column)]) for column in _PLAYERS], sheet)
    if has_honors:
        yield "honors", "on" if honors else "off"
    if find_seat(_name(row["dealer"]), sheet.ledger.names):  # a player may have been renamed in the other columns
        yield "dealer", _name(row["dealer"])
    if start := _pair(row, _START, 4):
        yield "score", start.dashed()
    if row["trumps"]:
        yield "trump", row["trumps"]
    yield "tricks", tricks.dashed()
    if honors and (sum(honors) >= 4 or max(honors) == 3):  # with fewer known, neither side scored
        yield "honors", honors.dashed() if sum(honors) >= 4 else f"{honors.index(3) + 1} 3"
    yield from _revokes(row["revokes"])
    if folded(row["result"]) == "abandoned" and sheet.ledger.coming.number > 1:
        yield "abandon", ""


def _seating(names: Sequence[str], sheet: Sheet) -> Iterator[tuple[str, str]]:
    names = parse_names(written_names(names))
    if not sheet.ledger.mid_game:
        yield "players", written_names(names)
        return
    changed = [seat for seat in SEATS if folded(names[seat - 1]) != folded(sheet.ledger.names[seat - 1])]
    for seat in changed:  # one who moves to another seat must first leave their own
        if folded(sheet.ledger.names[seat - 1]) in map(folded, names):
            yield "substitute", f"empty seat {seat:d} for {seat:d}"
    for seat in changed:
        yield "substitute", f"{written_names([names[seat - 1]])} for {seat:d}"


def _revokes(cell: str) -> Iterator[tuple[str, str]]:
    revokes = []
    for text in filter(str.strip, re.split("[,;]", cell)):
        revoke = re.fullmatch(r"player ?([1-4]) ?(\w*)", folded(text))
        if not revoke:
            raise WhistError("Write each revoke as its seat and penalty, such as `Player 2 add`, not {}.", quoted(text))
        revokes.append(revoke)
    yield from (("revoke", revoke[1]) for revoke in revokes)
    yield from (("penalty", revoke[2]) for revoke in revokes if revoke[2])
