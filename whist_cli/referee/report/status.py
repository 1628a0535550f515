"""The state of the referee's sheet in words."""

from collections.abc import Iterator

from whist_cli.game.played_hand import PlayedHand
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.report.alarms import penalty_choices
from whist_cli.rules.errors import WhistError
from whist_cli.rules.record import tricks_won
from whist_cli.rules.scoring import Tally
from whist_cli.rules.seats import Team
from whist_cli.words.blocks import Block, Columns
from whist_cli.words.play import as_entered, trumps_are
from whist_cli.words.scores import hand_result, tally
from whist_cli.words.sentence import BLANK, Sentence, say


def trick_line(hand: PlayedHand, number: int) -> Sentence:
    trick = hand.tricks[number - 1]
    entered = as_entered(trick) if trick.cards else "missed"
    if not trick.winner:
        return say("Trick {}: {}.", number, entered)
    return say("Trick {}: {}. {} wins. {}.", number, entered, trick.winner, tally(tricks_won(hand.tricks[:number])))


def sides_with(hand: PlayedHand, numbers: Tally) -> Sentence:
    """A number for each side, named as it was in that hand."""
    return say("{} {}, {} {}", hand.setting.side(Team.ONE), numbers.one, hand.setting.side(Team.TWO), numbers.two)


def trumps(hand: PlayedHand, with_card: bool) -> Sentence:
    if hand.turn_up and with_card:
        return say("{} are trumps ({} turned up).", hand.trump, hand.turn_up)
    return BLANK if hand.trump is None else trumps_are(hand.trump)


def awaits_totals(ledger: Ledger) -> bool:
    """Whether this is a drive that is kept by totals alone, where nobody wants to hear of dealers and turn-ups."""
    coming, latest = ledger.coming, ledger.latest
    if ledger.drive.entrants or ledger.drive.cards or (coming.drive and coming.round):
        return not ledger.playing
    trumps_given = coming.rotation or coming.known or (latest and latest.trump is not None)
    return coming.drive and not trumps_given


def _awaited(ledger: Ledger) -> Sentence:
    number, late = ledger.coming.round, ledger.still_to_report
    if not number:
        if ledger.drive.cards:
            return say("Give the next score card or total, or type `prizes`.")
        return (
            say("Type `round` to seat them.")
            if ledger.drive.entrants
            else say("Hand {} is next.", ledger.coming.number)
        )
    if late:
        return say("Still to report in round {}: {:table|tables} {}.", number, len(late), late)
    if ledger.drive.entrants and not ledger.drive.seats:
        return say("Type `round` to seat the next.")
    if ledger.drive.entrants and number == ledger.drive.length:
        return say("That ends the last round. Type `prizes`.")
    if ledger.drive.entrants:
        return say("Round {} is complete. Type `round` for the next, or `prizes` to finish.", number)
    return say("This is round {}.", number)


def seating(ledger: Ledger) -> Iterator[Block]:
    """Of the round, with any results."""
    reported, rows = ledger.reported, []
    for table, names in sorted(ledger.drive.seats.items()):
        result = reported[table].won.dashed() if table in reported else "v"
        rows.append((f"Table {table}", " & ".join(names[::2]), result, " & ".join(names[1::2])))
    yield Columns(rows)
    if byes := ledger.drive.byes:
        yield say("Sitting out: {}.", byes)


def status(ledger: Ledger) -> Iterator[Block]:
    """Where things stand, and what is awaited."""
    hand, coming = ledger.hand, ledger.coming
    if hand and hand.awaiting:
        yield from penalty_choices(hand, hand.awaiting)
    elif awaits_totals(ledger):
        yield _awaited(ledger)
    elif not hand or hand.ended:
        title = say("Hand {}.", coming.number) if coming.drive else say("Game {}, hand {}.", coming.game, coming.number)
        heading = title + say("{} deals.", coming.dealer)
        if known := coming.known:
            yield heading + say("The hands are known.") + trumps_are(known.trump) + say("{} leads.", coming.dealer.left)
        elif coming.rotation:
            yield heading + trumps_are(coming.rotation[0]) + say("{} leads.", coming.dealer.left)
        else:
            yield heading + say("Which card was turned up?")
    elif (record := hand.record).trick.cards:
        yield trick_line(hand, record.trick_number) + say("{} is next.", record.to_play)
    else:
        # Once the turn-up is picked up, the laws let nobody ask which card it was.
        where = f" to trick {record.trick_number}" if hand.tricks else ""
        yield trumps(hand, with_card=not hand.tricks) + say("{} leads{}.", record.to_play, where)


def outcome(ledger: Ledger) -> Iterator[Block]:
    """For a hand that has just ended, or been scored again."""
    hand = ledger.hand
    if hand and hand.setting.drive and (result := hand.result):
        after = say(" after the {:penalty|penalties}", len(hand.penalties)) if hand.penalties else BLANK
        place = say("Table {}", hand.setting.table) if hand.setting.table else say("Hand {}", hand.setting.number)
        yield say("{}{}: {}.", place, after, sides_with(hand, result.score))
        if awaits_totals(ledger):
            yield from status(ledger) if ledger.drive.entrants else ()
            return
        yield BLANK
    elif hand and (result := hand.result):
        honors = hand.honors
        yield from hand_result(hand.won, result, honors, penalties=hand.penalties)
        if honors and sum(honors) < 4 and min(honors) < 2 and not result.winner:
            yield say("Not all the honors are on the sheet. If a side held three or four, write `honors NAME 3`.")
        yield BLANK
    yield from status(ledger)


def score_now(ledger: Ledger) -> Sentence:
    hand = ledger.hand
    if ledger.coming.drive:
        return say("Tricks in this hand: {}.", tally(hand.won)) if hand and not hand.result else BLANK
    if hand and hand.awaiting:
        return say("Game {}, before this hand: {}.", hand.setting.game, tally(hand.setting.score))
    text = say("Game {}: {}.", ledger.coming.game, tally(ledger.coming.score))
    return text + say("Tricks in this hand: {}.", tally(hand.won)) if hand and not hand.ended else text


def line_up() -> Sentence:
    return say("{} and {} play against {} and {}.", *Team.ONE.seats, *Team.TWO.seats)


def last_tricks(ledger: Ledger) -> Iterator[Sentence]:
    hand = ledger.hand
    whole = len(hand.record.finished) if hand else 0
    if not hand or not whole:
        raise WhistError("No trick has been finished in this hand yet.")
    return (trick_line(hand, number) for number in range(1 if hand.ended else whole, whole + 1))
