"""The line under the referee's prompt. What is awaited comes first, so that a narrow window keeps it."""

from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.report.status import awaits_totals
from whist_cli.rules.seats import Team
from whist_cli.words.play import trumps_status
from whist_cli.words.sentence import Sentence, say

_MOST_NAMED = 8  # tables


def status_line(ledger: Ledger) -> list[Sentence]:
    hand, coming = ledger.hand, ledger.coming
    if hand and hand.awaiting:
        return [say("Type `add`, `deduct`, `take` or `none`")]
    if awaits_totals(ledger):
        return _of_a_drive(ledger)
    if playing := ledger.playing:
        record = playing.record
        parts = [say("{} to {}", record.to_play, "play" if record.trick.cards else "lead")]
        parts += [] if playing.trump is None else [trumps_status(playing.trump)]
        parts.append(say("Tricks {}", record.won.dashed()))
    elif coming.rotation or coming.known:
        parts = [say("{} to lead", coming.dealer.left)]
        parts += [trumps_status(trump) for trump in ((coming.known.trump,) if coming.known else coming.rotation[:1])]
    else:
        parts = [say("Type {:'s} turn-up", coming.dealer)]
    parts += [] if coming.drive else [say("Game {}", coming.score.dashed())]
    return [*parts, say("{} first", Team.ONE)] if ledger.playing or not coming.drive else parts


def _of_a_drive(ledger: Ledger) -> list[Sentence]:
    coming, late = ledger.coming, ledger.still_to_report
    if late:
        tables = say("{:table|tables} {}", len(late), late) if len(late) <= _MOST_NAMED else say("{:table}", len(late))
        awaited = say("To report: {}", tables)
    elif ledger.drive.entrants:
        awaited = say(
            "Type `prizes`"
            if coming.round and coming.round == ledger.drive.length
            else "Type `round`, `total` or `prizes`"
        )
    else:
        awaited = say("Type a result")
    if not coming.round:
        return [awaited]
    out_of = f" of {ledger.drive.length}" if ledger.drive.length else ""
    return [awaited, say("Round {}{}", coming.round, out_of), *map(trumps_status, coming.rotation[:1])]
