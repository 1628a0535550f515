"""What the referee says as the ledger changes. It never accuses: an alarm may be a slip of the typist's."""

from collections.abc import Iterator

from whist_cli.game.entering import as_entered
from whist_cli.game.ledger import Ledger
from whist_cli.game.revokes import Revoke
from whist_cli.game.sheet_hand import SheetHand
from whist_cli.rules.cards import codes
from whist_cli.rules.record import Trick
from whist_cli.rules.scoring import PENALTY, Penalty
from whist_cli.rules.seats import Team
from whist_cli.rules.sentence import BLANK, Sentence, joined, say
from whist_cli.text.blocks import Block, Columns
from whist_cli.text.scores import game_won, hand_result, tally


def trick_line(hand: SheetHand, number: int) -> Sentence:
    trick = hand.tricks[number - 1]
    entered = say("Trick {}: {}.", number, as_entered(trick) if trick.cards else "missed")
    if not trick.winner:
        return entered
    return entered + say("{} wins. {}.", trick.winner, tally(hand.record.with_tricks(hand.tricks[:number]).won))


def trumps(hand: SheetHand) -> Sentence:
    if hand.trump is None:
        return BLANK
    return say("{} are trumps{}.", hand.trump, say(" ({} turned up)", hand.turn_up) if hand.turn_up else BLANK)


def standing(ledger: Ledger) -> Iterator[Block]:
    """Where things stand, and what is awaited."""
    hand, coming = ledger.hand, ledger.coming
    if hand and hand.awaiting:
        yield from _penalty_choices(hand, hand.awaiting)
    elif hand and not hand.ended:
        record = hand.record
        if record.trick.cards:
            yield trick_line(hand, record.trick_number) + say("{} is next.", record.to_play)
        else:
            yield trumps(hand) + say(
                "{} leads{}.", record.to_play, f" to trick {record.trick_number}" if hand.tricks else ""
            )
    else:
        heading = say("Game {}, hand {}. {} deals.", coming.game, coming.number, coming.dealer)
        if known := coming.known:
            yield heading + say("The hands are known. {} are trumps, and {} leads.", known.trump, coming.dealer.left)
        else:
            yield heading + say("Which card was turned up?")


def outcome(ledger: Ledger) -> Iterator[Block]:
    """For a hand that has just ended, or been rescored."""
    hand = ledger.hand
    if hand and hand.result:
        yield from hand_result(hand.won, hand.result, hand.honors)
        if hand.honors and sum(hand.honors) < 4 and not hand.result.winner:
            yield say(
                "Only {} of the 4 honors were entered. If a side held three or four, write `honors NAME 3`.",
                sum(hand.honors),
            )
        yield BLANK
    yield from standing(ledger)


def _penalty_choices(hand: SheetHand, revoke: Revoke) -> Iterator[Block]:
    offenders, later = revoke.seat.team, len(hand.revokes) - len(hand.penalties) - 1
    if not hand.penalties:
        yield say("Tricks: {}.", tally(hand.won))
    where = f" at trick {revoke.trick}" if revoke.trick else ", found at the table"
    yield say("{0} {0:chooses|choose} the penalty for {1:'s} revoke{2}.", offenders.other, revoke.seat, where) + (
        say("The scores shown leave out the {:revoke} still to come.", later) if later else BLANK
    )
    effects = {
        Penalty.ADD: f"gain {PENALTY} points",
        Penalty.DEDUCT: f"take off {PENALTY} points",
        Penalty.TAKE: f"take {PENALTY} tricks",
        Penalty.NONE: "waive it",
    }
    results = {penalty: hand.result_with((*hand.penalties, penalty)) for penalty in Penalty}
    yield Columns(
        [
            (f"penalty {penalty}", effects[penalty], say("{}.", tally(result.score)) + game_won(result))
            for penalty, result in results.items()
        ]
    )


def alarms(before: SheetHand | None, hand: SheetHand) -> Iterator[Sentence]:
    """The revokes that the cards have just proved."""
    known = {revoke.identity for revoke in before.revokes} if before else set()
    new = [(revoke, revoke.trick) for revoke in hand.revokes if revoke.trick and revoke.identity not in known]
    for revoke, number in new:
        trick = hand.tricks[number - 1]
        if revoke.shown_at:
            proof = say("played the {} at trick {}", revoke.held, revoke.shown_at)
        else:
            proof = (
                say("holds the {}, the turn-up", revoke.held)
                if revoke.held
                else say("holds a {:one} in the deal given", trick.led)
            )
        template = "{:bad} {} {}, but did not follow {} at trick {} ({})."
        yield say(template, "Possible revoke:", revoke.seat, proof, trick.led, number, as_entered(trick))
    if not new:
        return
    revoke, number = new[0]
    if before and len(hand.revokes) < len(before.revokes) + len(new) and any(not each.trick for each in before.revokes):
        yield say("That is taken to be the revoke already declared.")
    other = say(", or `fix {}` likewise", revoke.shown_at) if revoke.shown_at else BLANK
    mend = say("Mistyped? Correct the line `fix {} {}`{}.", number, codes(hand.tricks[number - 1].cards), other)
    if not revoke.shown_at and number == len(hand.tricks):
        mend += say("If the trick has not been turned, the card may still be changed: `undo`.")
    team = revoke.seat.team.other
    yield (
        mend
        if hand.ended
        else mend + say("If not, play on: {0} {0:chooses|choose} the penalty when the hand ends.", team)
    )


def cards_entered(before: SheetHand | None, hand: SheetHand) -> Iterator[Sentence]:
    for number in range(before.record.trick_number if before else 1, len(hand.tricks) + 1):
        if number in hand.out_of_turn:
            due = hand.record.with_tricks(hand.tricks[: number - 1]).to_play
            yield say("It was {:'s} lead, but all four have played, so the trick stands (law 63). A slip? `undo`.", due)
        yield trick_line(hand, number)
    yield from alarms(before, hand)


def corrections(before: SheetHand, hand: SheetHand) -> Iterator[Sentence]:
    """What a `fix` has changed."""
    pairs = list(enumerate(zip(before.tricks, hand.tricks, strict=False), start=1))
    yield from (trick_line(hand, number) for number, (old, new) in pairs if old.cards != new.cards)
    moved = [(number, new) for number, (old, new) in pairs if old.cards == new.cards and old.winner is not new.winner]
    if moved:
        yield say("Now {}.", joined((_wins(number, trick) for number, trick in moved), ", "))
    if not hand.ended and hand.tricks and (moved or hand.won != before.won or not _ends_with_change(before, hand)):
        yield say("Tricks so far: {}.", tally(hand.won))
    kept = {revoke.identity for revoke in hand.revokes}
    for revoke in before.revokes:
        if revoke.trick and revoke.identity not in kept:
            yield say("There is no revoke by {} at trick {} after all.", revoke.seat, revoke.trick)
    yield from alarms(before, hand)
    if before.penalties and hand.revokes and not hand.penalties:
        yield say("The revokes have changed, so the penalties are chosen again.")


def _ends_with_change(before: SheetHand, hand: SheetHand) -> bool:
    return before.tricks[-1].cards != hand.tricks[-1].cards


def _wins(number: int, trick: Trick) -> Sentence:
    return say("{} wins trick {}", trick.winner, number)


def score_now(ledger: Ledger) -> Sentence:
    hand = ledger.hand
    if hand and hand.awaiting:
        return say("Game {}, before this hand: {}.", hand.setting.game, tally(hand.setting.score))
    text = say("Game {}: {}.", ledger.coming.game, tally(ledger.coming.score))
    return text + say("Tricks in this hand: {}.", tally(hand.won)) if hand and not hand.ended else text


def line_up() -> Sentence:
    return say("{} and {} play against {} and {}.", *Team.ONE.seats, *Team.TWO.seats)


def answer(word: str, before: Ledger, after: Ledger) -> Iterator[Block]:
    """To an accepted line, by its first word."""
    was, hand, coming = before.hand if before.closed is after.closed else None, after.hand, after.coming
    settings = {
        "players": line_up(),
        "dealer": say("{} deals.", coming.dealer) if after.playing else BLANK,
        "score": score_now(after),
        "deal": BLANK,
        "misdeal": say("Misdeal: the hand is void, and the deal passes left."),
        "redeal": say("The hand is void, and is dealt again."),
        "abandon": say("Game {} ends with no winner.", before.coming.game),
    }
    if word in settings or hand is None or (word == "honors" and hand is was):
        if text := settings.get(word, say("Honors are {} from the next hand.", "on" if coming.honors else "off")):
            yield text
        yield from standing(after) if word not in ("players", "score", "honors") else ()
    elif after is before:
        yield say("That is how it stands already.")
    else:
        yield from _about_the_hand(word, was, hand)
        if hand.ended:
            yield from outcome(after)
        elif word in ("turn", "trump", "fix"):
            yield from standing(after)


def _about_the_hand(word: str, was: SheetHand | None, hand: SheetHand) -> Iterator[Sentence]:
    if word == "fix" and was:
        if hand.setting.dealer is not was.setting.dealer:
            yield say("{} dealt, so every card moves to its right seat.", hand.setting.dealer)
        elif hand.ended and (hand.trump, hand.turn_up) != (was.trump, was.turn_up):
            yield trumps(hand)
        yield from corrections(was, hand)
    elif word == "revoke":
        seat = hand.revokes[-1].seat
        others = sum(revoke.seat is seat for revoke in hand.revokes) - 1
        also = (
            say("That makes {} against {}; `undo` if it is one already counted.", others + 1, seat) if others else BLANK
        )
        yield (
            say("A revoke by {} is recorded.", seat)
            + also
            + (BLANK if hand.ended else say("The penalty is chosen when the hand ends."))
        )
    elif word == "honors" and hand.honors:
        yield say("Honors held: {}.", tally(hand.honors))
    elif word == "claim" and hand.claim:
        yield say("{0} {0:takes|take} the last {1:trick}.", hand.claim, 13 - len(hand.record.finished))
    elif word == "tricks" and was and was.tricks and not hand.tricks:
        yield say("The cards entered for this hand are dropped, with any revoke that they showed.")
    elif word not in ("turn", "trump", "tricks", "penalty"):
        yield from cards_entered(was, hand)
