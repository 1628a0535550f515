"""Our own CSV read back, also after a spreadsheet has saved it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest

from whist_cli.formats.hand_table.columns import COLUMNS, FORMAT, HONORS, PLACE, PLAYERS, SCORE, START, TRICKS
from whist_cli.formats.hand_table.people import is_of_a_person, person_events
from whist_cli.referee.drive.events import AtRound, AtTable, DriveBegun
from whist_cli.referee.importer.columns import NOTE, split_row
from whist_cli.referee.importer.jotting import NotUnderstoodError
from whist_cli.referee.importer.reading import Reading
from whist_cli.referee.importer.titles import could_be_title
from whist_cli.referee.language.draft import Draft
from whist_cli.referee.language.splitting import HEADER_START, without_comment
from whist_cli.referee.ledger.events import evening, play
from whist_cli.referee.ledger.events.event import Event
from whist_cli.referee.ledger.names import check_names, unguarded
from whist_cli.rules.errors import WhistError, quoted
from whist_cli.rules.notation import folded, parse_number, parse_seat, parse_trumps
from whist_cli.rules.scoring import Penalty, Tally
from whist_cli.rules.seats import SEATS, Seat, Team, side_name
from whist_cli.storage.text import straightened
from whist_cli.words.errors import NewerFormatError
from whist_cli.words.printable import printable
from whist_cli.words.sentence import BLANK, say

_MOST_ABOVE_HEADER = 20  # rows

Row = Mapping[str, str]  # by the column's folded name


def _cells(line: str, delimiter: str) -> list[str]:
    return split_row([straightened(line)], 0, delimiter)[0]


def _heading(cell: str) -> str:
    return folded(cell.replace("_", " ")).replace("honours", "honors")


def _is_ours(headings: Sequence[str]) -> bool:
    """Not if each side's tricks follow its own two players, for then Players 1 and 2 are partners."""
    order = "".join("P" if each in map(folded, PLAYERS) else "T" * (each in map(folded, TRICKS)) for each in headings)
    has_hands = len(headings) > 4 and "T" in order and "P" in order and order not in ("PPTPPT", "TPPTPP")
    return has_hands or _has_only_people(headings)


def _has_only_people(headings: Sequence[str]) -> bool:
    return "name" in headings and "format" in headings and folded(TRICKS[0]) not in headings


def find_header(lines: Sequence[str]) -> tuple[int, str] | None:
    """Its place among the lines, and what parts its cells; or None, if this is not such a table."""
    for place, line in enumerate(lines[:_MOST_ABOVE_HEADER]):
        if line.startswith(HEADER_START):
            break  # that of a stored sheet, whatever its players are called
        for delimiter in ",;\t|":
            if not line.startswith("#") and _is_ours(list(map(_heading, _cells(line, delimiter)))):
                return place, delimiter
    return None


def read_table(reading: Reading, lines: Sequence[str], place: int, delimiter: str) -> None:
    """Scores are worked out again from the tricks, so a row can be mended in the spreadsheet."""
    for number, line in enumerate(lines[:place], start=1):
        text = without_comment(line).strip(' \t,;|"')
        if text and could_be_title(text):
            reading.receipt.append((number, say("Left as a title: {}.", quoted(text))))
        elif text:
            cause = WhistError("Only a title may come above the header. Put this in the rows, or take it out.")
            reading.fault(number, cause, matters=False)
    headings = list(map(_heading, _cells(lines[place], delimiter)))
    needed = ("Name",) if _has_only_people(headings) else (*PLAYERS, *TRICKS)
    if unsound := [column for column in needed if headings.count(folded(column)) != 1]:
        cause = WhistError("The header needs one column called {}, as `export` writes it.", quoted(unsound[0]))
        reading.fault(place + 1, cause)
        return
    teams = BLANK if _has_only_people(headings) else say("Team 1 is Players 1 and 3.")
    reading.receipt.append((place + 1, say("The columns are those that `export` writes.") + teams))
    rows = dict(_rows(reading, [straightened(line) for line in lines], place + 1, delimiter, headings))
    _read_hands(reading, {number: row for number, row in rows.items() if not row["name"]}, headings)
    for number, row in rows.items():
        if row["name"]:
            with reading.entering(number) as draft:
                for event in person_events(row):
                    draft.enter(event, quiet=True)
            reading.astray = False


def _read_hands(reading: Reading, rows: dict[int, Row], headings: Sequence[str]) -> None:
    if "game" in headings and "hand" in headings:
        rows = dict(sorted(rows.items(), key=lambda each: _place(each[1])))  # they may have been sorted otherwise
    last: Row = defaultdict(str)
    for number, row in rows.items():
        game, hand = _place(row)
        if hand > 1 + (0 if _in_another_game(row, last) else _place(last)[1]):
            reading.receipt.append((number, say("The hand before this has no row, so the score goes on without it.")))
        with reading.entering(number) as draft:
            if hand and _place(last) == (game, hand) and "game" in headings:
                raise WhistError("Hand {} has two rows. Take one out, or correct its number.", hand)
            for event in _events(row, last, draft, has_honors=folded(HONORS[0]) in headings):
                draft.enter(event, quiet=True)
        reading.astray, last = False, row  # each row stands alone, so every fault can be told


def _rows(
    reading: Reading, lines: Sequence[str], at: int, delimiter: str, headings: Sequence[str]
) -> Iterator[tuple[int, Row]]:
    """By the line on which each begins."""
    of_any = {"game", "format", *(each for each in headings if re.fullmatch(NOTE, each))}
    of_a_hand, of_a_person = {*of_any, *map(folded, (*COLUMNS, *PLACE))}, {*of_any, *filter(is_of_a_person, headings)}
    while at < len(lines):
        number, (cells, taken) = at + 1, split_row(lines, at, delimiter, comments=lines[at].startswith(("#", "//")))
        at += taken
        if not any(cell.strip(":-") for cell in cells):
            continue
        row = defaultdict(str, zip(headings, cells, strict=False))
        known = of_a_person if row["name"] else of_a_hand
        stray = [cell for heading, cell in zip_longest(headings, cells) if cell and heading not in known]
        try:
            if any(re.fullmatch(r"(grand )?totals?|sum", folded(cell)) for cell in cells[:1]) and not row["name"]:
                raise NotUnderstoodError(cells[0], "Delete this row: the totals are worked out again.")
            if row["format"] and (found := _number(row, "Format", 999)) > FORMAT:
                raise NewerFormatError(found)
            if stray:
                mend = "`export` writes nothing in that column of such a row. Head it `Notes` if it holds remarks."
                raise NotUnderstoodError(stray[0], mend)
            _place(row)
        except WhistError as error:
            reading.fault(number, error, matters=False)
        else:
            yield number, row


def _place(row: Row) -> tuple[int, int]:
    """Its game and hand, or 0 for either that is not given."""
    game, hand = (
        0 if folded(row[folded(each)]) in ("", "drive") else _number(row, each, 999_999) for each in ("Game", "Hand")
    )
    return game, hand


def _in_another_game(row: Row, last: Row) -> bool:
    return _place(row)[0] != _place(last)[0]


def _number(row: Row, column: str, most: int) -> int:
    return parse_number(re.sub(r"[.,]0+$", "", row[folded(column)]), 0, most, column)


def _pair(row: Row, columns: Sequence[str], most: int) -> Tally | None:
    given = any(row[folded(column)] for column in columns)
    return Tally(*(_number(row, column, most) for column in columns)) if given else None


def _events(row: Row, last: Row, draft: Draft, has_honors: bool) -> Iterator[Event]:
    """Each is entered before the next is made."""
    tricks, honors = Tally(*(_number(row, column, 13) for column in TRICKS)), _pair(row, HONORS, 4)
    names = tuple(printable(unguarded(row[folded(column)])) for column in PLAYERS)
    _check_what_is_worked_out(row, names)
    if folded(row["game"]) == "drive":
        yield DriveBegun()
    elif _in_another_game(row, last) and draft.ledger.coming.number > 1:
        yield evening.Abandoned()  # its last row has been deleted
    if row["round"]:
        yield AtRound(_number(row, "Round", 999))
    if row["table"]:
        yield AtTable(_number(row, "Table", 999))
    yield from _seating(names, draft)
    if has_honors:
        yield evening.HonorsCount(on=bool(honors))
    if row["dealer"]:
        yield evening.Dealer(parse_seat(unguarded(row["dealer"]), names))
    if start := _pair(row, START, 4):
        yield evening.ScoreSet(start)
    if row["trumps"]:
        yield play.TrumpsSet(parse_trumps(row["trumps"]))
    yield play.TricksTaken(tricks)
    if honors and (sum(honors) >= 4 or max(honors) == 3):  # with fewer known, neither side scored
        yield play.HonorsHeld(honors if sum(honors) >= 4 else Tally(*(each or 1 for each in honors)))
    yield from _revokes(row["revokes"])
    if folded(row["result"]) == "abandoned" and draft.ledger.coming.number > 1:
        yield evening.Abandoned()


def _check_what_is_worked_out(row: Row, names: Sequence[str]) -> None:
    """These cells change nothing, so they may be out of date. But they must not hide a remark."""
    _pair(row, SCORE, 99)
    sides = [side_name(names, team) for team in Team] + [" & ".join(names[start::2]) for start in (0, 1)]
    if folded(unguarded(row["result"])) not in ("", "abandoned", *(folded(f"Won by {side}") for side in sides)):
        template = "{} names no side of this row. Empty the cell: the result is worked out again."
        raise WhistError(template, quoted(row["result"]))


def _seating(names: tuple[str, ...], draft: Draft) -> Iterator[Event]:
    check_names(names)
    if not draft.ledger.mid_game:
        yield evening.Players(names)
    for seat, name in zip(SEATS, names, strict=True):
        sits = next((each for each in SEATS if folded(draft.ledger.names[each - 1]) == folded(name)), None)
        if sits is not seat:
            yield evening.Swapped(name, draft.ledger.names[seat - 1]) if sits else evening.Substitute(name, seat)


def _revokes(cell: str) -> Iterator[Event]:
    revokes = []
    for text in filter(str.strip, re.split("[,;]", cell)):
        revoke = re.fullmatch(rf"player ?([1-4]) ?({'|'.join(Penalty)}|)", folded(text))
        if not revoke:
            raise WhistError("Write each revoke as its seat and penalty, such as `Player 2 add`, not {}.", quoted(text))
        revokes.append(revoke)
    yield from (play.Revoked(Seat(int(revoke[1]))) for revoke in revokes)
    yield from (play.PenaltyChosen(Penalty(revoke[2])) for revoke in revokes if revoke[2])
