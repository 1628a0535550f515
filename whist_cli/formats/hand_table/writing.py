"""An evening as CSV, to open in a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from whist_cli.formats.hand_table.columns import COLUMNS, FORMAT, PLACE
from whist_cli.formats.hand_table.people import Cells, people_headings, people_rows, season_rows
from whist_cli.game.played_hand import PlayedHand
from whist_cli.referee.drive.season import Attendance
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.ledger.names import guarded
from whist_cli.referee.report.standings import games
from whist_cli.rules.scoring import Tally


def _row(hand: PlayedHand, carried: Tally, abandoned: bool) -> list[object]:
    setting, result, blank = hand.setting, hand.result, ("", "")
    won = f"Won by {setting.side(result.winner)}" if result and result.winner else ""
    revokes = zip_longest(hand.revokes, hand.penalties)
    return [
        "drive" if setting.drive else setting.game,
        setting.number,
        *map(guarded, setting.names),
        guarded(setting.names[setting.dealer - 1]),
        "" if hand.trump is None else hand.trump.word,
        *hand.won,
        *(result.score if result else blank),
        "Abandoned" if abandoned and result else guarded(won),
        ", ".join(f"Player {revoke.seat:d} {penalty or ''}".strip() for revoke, penalty in revokes),
        *((hand.honors or Tally()) if setting.honors else blank),
        *(setting.score if setting.score != carried else blank),
    ]


def table_text(ledger: Ledger) -> str:
    """The hands that have ended; and at a drive, a row for each person of whom they do not say all."""
    people = list(people_rows(ledger))
    hands = [row | {"Format": FORMAT if people else 1} for row in _hand_rows(ledger)]
    in_rounds = any(hand.setting.round or hand.setting.table for hand in ledger.hands)
    headings = [*COLUMNS, *(PLACE if in_rounds else ())] if hands or not people else ["Game", "Format"]
    return csv_text([*headings, *people_headings(people)], [*hands, *people])


def _hand_rows(ledger: Ledger) -> Iterator[Cells]:
    for game in games(ledger):
        carried = Tally()
        for hand in (hand for hand in game if hand.ended):
            following = hand.next_setting
            abandoned = hand is game[-1] and following.game == hand.setting.game != ledger.coming.game
            cells = [*_row(hand, carried, abandoned), None, hand.setting.round, hand.setting.table]
            yield {heading: cell for heading, cell in zip((*COLUMNS, *PLACE), cells, strict=True) if cell is not None}
            carried = following.score


def season_text(people: Sequence[Attendance], files: Sequence[str]) -> str:
    rows = list(season_rows(people, files))
    return csv_text(list(rows[0]), rows)


def csv_text(headings: Sequence[str], rows: Iterable[Cells]) -> str:
    """The byte-order mark tells a spreadsheet how the names are encoded."""
    text = io.StringIO()
    writer = csv.DictWriter(text, headings, lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return "\ufeff" + text.getvalue()
