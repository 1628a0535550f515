"""An evening as CSV, to open in a spreadsheet."""

import csv
import io
from collections.abc import Collection
from itertools import zip_longest

from whist_cli.formats.hand_table.columns import COLUMNS, FORMAT, PLACE
from whist_cli.game.played_hand import PlayedHand
from whist_cli.referee.drive.drive import ScoreCard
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
        FORMAT,
    ]


def table_text(ledger: Ledger) -> str:
    """Of the hands that have ended. The byte-order mark tells a spreadsheet how the names are encoded."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    if not ledger.latest and ledger.drive.cards:
        return cards_table(ledger.drive.cards.values())
    in_rounds = any(hand.setting.round or hand.setting.table for hand in ledger.hands)
    writer.writerow((*COLUMNS, *(PLACE if in_rounds else ())))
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
    writer.writerows((guarded(card.name), *map(card.tricks.get, numbers)) for card in cards)
    return "\ufeff" + text.getvalue()
