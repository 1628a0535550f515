"""The tables of the next round."""

from collections import Counter

from whist_cli.referee.drive import movement
from whist_cli.referee.drive.drive import Four
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.rules.errors import WhistError
from whist_cli.rules.seats import Team


def next_seats(ledger: Ledger) -> list[Four]:
    drive, now = ledger.drive, ledger.coming.round
    rounds = drive.rounds(now)
    history = movement.History(tables.values() for tables in rounds.values())
    if not drive.winners_move or not now or not rounds.get(now):
        return movement.fixed(len(drive.entrants), history)
    if late := ledger.still_to_report:
        template = "The winners move on, so every result comes first. Still to report: {:table|tables} {}."
        raise WhistError(template, len(late), late)
    results, reported = [], ledger.reported
    for table, four in sorted(rounds[now].items()):
        hand = reported[table]
        tricks = hand.result.score if hand.result else hand.won
        sides = four[::2], four[1::2]
        results.append(sides if tricks.of(Team.ONE) > tricks.of(Team.TWO) else sides[::-1])
    if max(Counter(person for four in rounds[now].values() for person in four).values()) > 1:
        raise WhistError("Someone has two seats in this round. Give that table's four again: `table 2 A, B, C, D`.")
    return movement.winners_move(len(drive.entrants), history, results)
