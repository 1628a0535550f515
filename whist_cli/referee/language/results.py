"""Entering a hand's tricks as a person gives them. What is said twice is checked, and counted once."""

from whist_cli.game.played_hand import PlayedHand
from whist_cli.referee.drive.events import AtTable
from whist_cli.referee.language.draft import Draft, Told
from whist_cli.referee.ledger.entering import check_adds_up
from whist_cli.referee.ledger.events.fixes import CardsDropped, TotalsFixed
from whist_cli.referee.ledger.events.play import TricksTaken
from whist_cli.referee.report.status import sides_with
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import folded
from whist_cli.rules.scoring import Tally
from whist_cli.rules.seats import SEATS, Seat
from whist_cli.words.sentence import BLANK, say

ALL_FOUR = frozenset(SEATS)


def go_to_table(draft: Draft, number: int, names: tuple[str, ...] = (), quiet: bool = True) -> None:
    draft.enter(AtTable(number, names), quiet)
    draft.told = draft.told._replace(table=number)


def go_to_hand(draft: Draft, number: int) -> None:
    """People count hands within the game or through the evening, and either will do."""
    coming = draft.ledger.coming
    if number not in (coming.number, coming.serial) and not coming.round:
        game = BLANK if coming.drive else say(" of game {}", coming.game)
        state = "in progress. End it" if draft.ledger.playing else "next. Enter any hand that was skipped"
        template = "This line says hand {}, but hand {}{} is {}, or correct the number."
        raise WhistError(template, number, coming.number, game, state)
    leave_the_last_hand(draft)


def leave_the_last_hand(draft: Draft) -> None:
    """So that the next result is of a new one, whatever it agrees with."""
    if (hand := draft.ledger.hand) and hand.ended:
        draft.told = draft.told._replace(hand=hand.setting.serial, seats=ALL_FOUR)


def enter_tricks(draft: Draft, tricks: Tally, anyway: bool) -> None:
    """For `tricks 8-5`, which is a hand of its own except where it agrees with 13 tricks just above it."""
    last = draft.ledger.hand
    if last and last.record.over and last.won == tricks and not (draft.stored or anyway or _told_by(draft, last)):
        agree_with(draft, last, tricks)
    else:
        draft.enter(CardsDropped(tricks) if anyway else TricksTaken(tricks))
        draft.told = Told()


def enter_result(draft: Draft, tricks: Tally, by: frozenset[Seat] = ALL_FOUR, anyway: bool = False) -> None:
    """`by` has the players whose tricks the line gives."""
    check_adds_up(tricks, 13, "tricks")
    last = draft.ledger.hand
    if was := _reported(draft):
        if not anyway:
            template = "Table {} has reported in this round: {}. To replace that, put `anyway` after the new result."
            raise WhistError(template, was.setting.table, sides_with(was, was.won))
        draft.enter(TotalsFixed(was.setting.number, tricks, anyway=True))
        draft.told = Told()
    elif anyway:
        enter_tricks(draft, tricks, anyway)
    elif last and _is_of_the_last_hand(draft, last, tricks, by):
        agree_with(draft, last, tricks, by)
    else:
        _check_the_four(draft)
        draft.told = Told(draft.ledger.coming.serial, by)
        draft.enter(TricksTaken(tricks))


def agree_with(draft: Draft, hand: PlayedHand, tricks: Tally, by: frozenset[Seat] = ALL_FOUR) -> None:
    if hand.won != tricks:
        given = "The cards give" if hand.tricks else "The sheet has"
        template = "{0} {1} for hand {2}. If that is wrong, write `{3} anyway`; for a new hand, `Hand {4}: {3}`."
        following = draft.ledger.coming.number
        raise WhistError(template, given, hand.won.dashed(), hand.setting.number, tricks.dashed(), following)
    draft.say([say("That agrees with hand {}, and counts once.", hand.setting.number)])
    draft.told = Told(hand.setting.serial, by | _told_by(draft, hand))


def _told_by(draft: Draft, hand: PlayedHand) -> frozenset[Seat]:
    if draft.told.hand == hand.setting.serial:
        return draft.told.seats
    return ALL_FOUR if hand.totals else frozenset()


def _reported(draft: Draft) -> PlayedHand | None:
    """The result that this table has given in this round."""
    ledger = draft.ledger
    if ledger.playing or not (ledger.drive.entrants or draft.told.table):
        return None
    if ledger.drive.entrants and not ledger.drive.seats:
        raise WhistError("Nobody is seated yet. Type `round` to start one.")
    if len(ledger.drive.seats) > 1 and not draft.told.table:
        raise WhistError("Say which table: `table 2 8-5`.")
    was = ledger.reported.get(ledger.coming.table)
    same_four = was and ledger.coming.drive and set(was.setting.names) == set(ledger.names)
    return was if ledger.coming.round or same_four else None


def _check_the_four(draft: Draft) -> None:
    """Nobody sits at two tables in one round."""
    ledger, coming = draft.ledger, draft.ledger.coming
    moved = ledger.latest and ledger.latest.setting.table not in (None, coming.table)
    if coming.table and coming.table not in ledger.drive.seats and moved:
        raise WhistError("Say who sat at table {0}: `Table {0}: Ann & Cat 8, Bob & Dan 5`.", coming.table)
    four = set(map(folded, coming.names))
    for table, hand in ledger.reported.items() if coming.round else ():
        twice = [name for name in hand.setting.names if folded(name) in four]
        if twice and table != coming.table and (coming.table or len(twice) < 4):
            template = "{} has played in round {} already. If two people have that name, add an initial to one of them."
            raise WhistError(template, twice[0], coming.round)


def _is_of_the_last_hand(draft: Draft, last: PlayedHand, tricks: Tally, by: frozenset[Seat]) -> bool:
    coming, told = draft.ledger.coming, _told_by(draft, last)
    here = (last.setting.round, last.setting.table, last.setting.names) == (coming.round, coming.table, coming.names)
    if not last.ended or not here:
        return False
    if last.tricks and not told:
        return last.record.over or last.won == tricks
    if by & told or last.won != tricks:
        return False
    if len(by) > 1 or len(told) > 1:
        return True
    numbers = last.setting.number, coming.number
    mend = say("Say which it is: `Hand {0}: {2}` for the same hand, or `Hand {1}: {2}`.", *numbers, tricks.dashed())
    return draft.is_the_same(say("That fits hand {}.", last.setting.number), mend)
