"""Entering a hand's tricks. What a sheet says twice is checked, and counted once."""

from whist_cli.game.played_hand import PlayedHand
from whist_cli.referee.importer.parts import Cut
from whist_cli.referee.importer.reading import Reading
from whist_cli.referee.importer.totals import check_total
from whist_cli.referee.language.evening_lines import check_hand_number
from whist_cli.referee.report.status import sides_with
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import folded
from whist_cli.rules.scoring import Tally
from whist_cli.rules.seats import SEATS, Seat, Team
from whist_cli.words.sentence import say

ALL_FOUR = frozenset(SEATS)


class SameHandError(WhistError):
    """A result could be the rest of the last hand, or a new one."""

    def __init__(self, line: str, number: int, following: int) -> None:
        self.number, self.same, self.another = number, f"Hand {number}: {line}", f"Hand {following}: {line}"
        template = "This could be the rest of hand {}, or a new hand. Say which: `{}` or `{}`."
        super().__init__(template, number, self.same, self.another)


def enter_result(
    reading: Reading, cut: Cut, team: Team, first: int, second: int, said_by: frozenset[Seat] = ALL_FOUR
) -> None:
    """`said_by` has the players whose tricks the line gives."""
    tricks = Tally().plus(team, first).plus(team.other, second)
    if first + second != 13 or (
        "total" in cut.notes and not cut.labels and reading.ledger.latest and reading.ledger.latest.won == tricks
    ):
        check_total(reading, dict(zip(Team, tricks, strict=True)), labelled="total" in cut.notes)
        return
    if was := _reported(reading, cut):
        if "anyway" not in cut.notes:
            template = "Table {} has reported in this round: {}. To replace that, put `anyway` after the new result."
            raise WhistError(template, was.setting.table, sides_with(was, was.won))
        reading.enter("fix", f"hand {was.setting.number} tricks {tricks.dashed()} anyway")
    elif "anyway" in cut.notes:
        reading.enter("tricks", f"{tricks.dashed()} anyway")
    elif was := _said_before(reading, cut, tricks, said_by):
        reading.answer([say("That agrees with hand {}, and counts once.", was.setting.number)])
        said_by |= reading.said_by
    else:
        _check_the_four(reading)
        reading.start_hand()
        reading.enter("tricks", tricks.dashed())
    reading.played(said_by)
    if reading.ledger.drive.entrants:
        reading.labels = {}


def _reported(reading: Reading, cut: Cut) -> PlayedHand | None:
    """The result that this table has given in this round, unless the sheet says that this is another hand."""
    ledger = reading.ledger
    if ledger.drive.entrants and not ledger.playing:
        if not ledger.drive.seats:
            raise WhistError("Nobody is seated yet. Type `round` to start one.")
        if len(ledger.drive.seats) > 1 and "table" not in reading.labels and not reading.named:
            raise WhistError("Say which table: `table 2 8-5`.")
    elif "table" not in cut.labels or (reading.fresh and reading.in_rounds and "hand" in reading.labels):
        return None
    was = ledger.reported.get(ledger.coming.table)
    same_four = was and ledger.coming.drive and set(was.setting.names) == set(ledger.names)
    return was if ledger.coming.round or same_four else None


def _check_the_four(reading: Reading) -> None:
    """Nobody sits at two tables in one round."""
    ledger, coming = reading.ledger, reading.ledger.coming
    moved = ledger.latest and ledger.latest.setting.table not in (None, coming.table)
    if coming.table and coming.table not in ledger.drive.seats and moved and not reading.named:
        raise WhistError("Say who sat at table {0}: `Table {0}: Ann & Cat 8, Bob & Dan 5`.", coming.table)
    if not coming.round or (reading.in_rounds and "hand" in reading.labels):
        return
    four = set(map(folded, coming.names))
    for table, hand in ledger.reported.items():
        twice = [name for name in hand.setting.names if folded(name) in four]
        if twice and table != coming.table and (coming.table or len(twice) < 4):
            template = "{} has played in round {} already. If two people have that name, add an initial to one of them."
            raise WhistError(template, twice[0], coming.round)


def _said_before(reading: Reading, cut: Cut, tricks: Tally, said_by: frozenset[Seat]) -> PlayedHand | None:
    last, coming = reading.ledger.hand, reading.ledger.coming
    number = cut.labels.get("hand", reading.labels.get("hand") if reading.fresh and "row" not in cut.labels else None)
    if number is not None and not coming.round:
        return _numbered_hand(reading, number, tricks)
    if number is not None and number < coming.serial:  # as when a drive's own list of hands follows its results
        was = next((hand for hand in reading.ledger.newest_first() if hand.setting.serial == number), None)
        same_round = was and was.setting.round in (None, coming.round)
        if was and same_round and (was.setting.names, was.won) == (coming.names, tricks):
            return was
    if not last or not last.ended or reading.fresh or (reading.trumps and not coming.round):
        return None
    if (last.setting.round, last.setting.table, last.setting.names) != (coming.round, coming.table, coming.names):
        return None
    agrees = last.won == tricks
    if last.tricks and (last.awaiting or not reading.said_by):
        if last.record.over and not agrees:
            template = (
                "The cards give {0} for hand {1}. If they are wrong, write `{2} anyway`; "
                "for a new hand, `Hand {3}: {2}`."
            )
            raise WhistError(template, last.won.dashed(), last.setting.number, tricks.dashed(), coming.number)
        return last if agrees else None
    if not reading.said_by or said_by & reading.said_by:
        return None
    return (
        last
        if _is_the_other_half(reading, last, agrees, by_pairs=len(said_by) > 1 or len(reading.said_by) > 1)
        else None
    )


def _is_the_other_half(reading: Reading, last: PlayedHand, agrees: bool, by_pairs: bool) -> bool:
    """For a line that names only players whom the last did not. A sheet must keep to one way or the other."""
    following = reading.ledger.coming.number
    if not agrees and reading.in_halves and reading.in_file:
        template = "With the line before, this does not add up to 13. If it is a new hand, write `Hand {}: {}`."
        raise WhistError(template, following, reading.text)
    headed = reading.in_file and "hand" in reading.labels
    if agrees and not headed and (not by_pairs or reading.in_halves is False):
        raise SameHandError(reading.text, last.setting.number, following)
    reading.in_halves = agrees
    return agrees


def _numbered_hand(reading: Reading, number: int, tricks: Tally) -> PlayedHand | None:
    """An earlier hand may be given again, if it agrees."""
    coming, game = reading.ledger.coming, reading.labels.get("game")
    if number not in (coming.number, coming.serial) or (game or coming.game) < coming.game:
        settings = ((hand, hand.setting) for hand in reading.ledger.newest_first())
        numbered = (
            hand for hand, each in settings if number in (each.number, each.serial) and game in (None, each.game)
        )
        if (was := next(numbered, None)) and was.ended and was.won == tricks:
            return was
        check_hand_number(reading.ledger, number)
    return None
