"""The parts of which the referee's answers are made."""

from collections.abc import Iterable, Iterator

from whist_cli.game.played_hand import PlayedHand
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.report.alarms import alarms
from whist_cli.referee.report.scoresheet import ranking
from whist_cli.referee.report.status import outcome, score_now, sides_with, status, trick_line, trumps
from whist_cli.rules.cards import Cards
from whist_cli.rules.errors import WhistError
from whist_cli.rules.seats import Seat
from whist_cli.words.blocks import Block
from whist_cli.words.scores import tally
from whist_cli.words.sentence import BLANK, Sentence, joined, say

UNCHANGED = say("That is how it stands already.")
CARDS_DROPPED = say("The cards entered for that hand are dropped, with any revoke that they showed.")


def between_hands(after: Ledger, news: Sentence = BLANK) -> Iterator[Block]:
    if news:
        yield news
    yield from status(after)


def for_the_next_hand(after: Ledger, news: Sentence) -> Iterator[Block]:
    """For a line that leaves any hand in progress as it was."""
    yield news
    if not after.playing:
        yield from status(after)


def about_the_hand(
    before: Ledger, after: Ledger, news: Iterable[Sentence] = (), then_status: bool = False
) -> Iterator[Block]:
    """The news, and then the hand's result if it has ended."""
    if after.same_as(before):
        yield UNCHANGED
        return
    yield from news
    if not after.playing:
        yield from outcome(after)
    elif then_status:
        yield from status(after)


def score_asked(ledger: Ledger) -> Iterator[Block]:
    """Between the hands of a drive, the score is the ranking."""
    if now := score_now(ledger):
        yield now
    elif ledger.has_results:
        yield from ranking([ledger])
    else:
        yield say("No hand has been played yet.")


def last_tricks(ledger: Ledger) -> Iterator[Sentence]:
    hand = ledger.hand
    whole = len(hand.record.finished) if hand else 0
    if not hand or not whole:
        raise WhistError("No trick has been finished in this hand yet.")
    return (trick_line(hand, number) for number in range(1 if hand.ended else whole, whole + 1))


def hand_deleted(after: Ledger, was: PlayedHand) -> Iterator[Block]:
    news = say("Hand {} ({}) is deleted, and any after it move up.", was.setting.number, sides_with(was, was.won))
    return between_hands(after, news + score_now(after))


def declared(hand: PlayedHand, follows_another: bool) -> Sentence:
    seat = hand.revokes[-1].seat
    text = say("A revoke by {} is recorded.", seat)
    if (count := sum(revoke.seat is seat for revoke in hand.revokes)) > 1:
        text += say("That makes {} against {}; `undo` if it is one already counted.", count, seat)
    if follows_another and not hand.tricks and not hand.ended:
        return text + say(
            "It counts in this new hand, though no card has been played: the last hand is closed once the pack is "
            "cut again (law 78). If it was claimed before that, `undo` this line and the trumps, and enter it again."
        )
    return text if hand.ended else text + say("The penalty is chosen when the hand ends.")


def cards_held(hand: PlayedHand, seat: Seat, cards: Cards) -> Iterator[Sentence]:
    name = hand.setting.names[seat - 1]
    yield say("{} still held {}. That is kept for the review.", name, cards)
    for revoke in hand.revokes_held:
        if revoke.seat is seat and revoke.held:
            template = "{:bad} {} did not follow {} at trick {}. It is scored only if claimed, with `revoke {}`."
            yield say(template, "Possible revoke:", name, revoke.held.suit, revoke.trick, name)


def cards_entered(was: PlayedHand, hand: PlayedHand) -> Iterator[Sentence]:
    for number in range(was.record.trick_number, len(hand.tricks) + 1):
        if number in hand.out_of_turn:
            due = hand.record.with_tricks(hand.tricks[: number - 1]).to_play
            yield say("It was {:'s} lead, but all four have played, so the trick stands (law 63). A slip? `undo`.", due)
        yield trick_line(hand, number)
    yield from alarms(was, hand)


def corrections(was: PlayedHand, hand: PlayedHand, with_totals: bool = True) -> Iterator[Sentence]:
    if hand.setting.dealer is not was.setting.dealer:
        yield say("{} dealt, so every card moves to its right seat.", hand.setting.dealer)
    elif (hand.trump, hand.turn_up) != (was.trump, was.turn_up) and (hand.tricks or hand.ended):
        yield say("The turn-up was the {}.", hand.turn_up) if hand.turn_up else trumps(hand, with_card=False)
    pairs = list(enumerate(zip(was.tricks, hand.tricks, strict=False), start=1))
    yield from (trick_line(hand, number) for number, (old, new) in pairs if old.cards != new.cards)
    moved = [
        say("{} wins trick {}", new.winner, number)
        for number, (old, new) in pairs
        if old.cards == new.cards and old.winner is not new.winner
    ]
    if moved:
        yield say("Now {}.", joined(moved, ", "))
    if with_totals and hand.record.finished and not hand.ended:
        yield say("Tricks so far: {}.", tally(hand.won))
    yield from _revokes_changed(was, hand)


def totals_mended(before: Ledger, after: Ledger, was: PlayedHand, hand: PlayedHand) -> Iterator[Block]:
    table = say(", at table {},", hand.setting.table) if hand.setting.table else BLANK
    news = say("Hand {}{} is now {}.", hand.setting.number, table, sides_with(hand, hand.won))
    if after.coming.game > before.coming.game:
        news += say("That ends game {}; `sheet` shows how.", before.coming.game)
    elif after.coming.game < before.coming.game:
        news += say("So game {} is not over.", after.coming.game)
    yield news + score_now(after)
    if was.tricks and not hand.tricks:
        yield CARDS_DROPPED
    yield from status(after)


def insertion(was: PlayedHand, hand: PlayedHand, number: int) -> Iterator[Sentence]:
    """Every later trick has a new number, and may have new players, so all are shown."""
    yield from (trick_line(hand, each) for each in range(number, len(hand.record.finished) + 1))
    yield from _revokes_changed(was, hand)


def _revokes_changed(was: PlayedHand, hand: PlayedHand) -> Iterator[Sentence]:
    kept = {revoke.identity for revoke in hand.revokes}
    for revoke in was.revokes:
        if revoke.trick and revoke.identity not in kept:
            yield say("There is no revoke by {} at trick {} after all.", revoke.seat, revoke.trick)
    yield from alarms(was, hand)
    if was.penalties and hand.revokes and not hand.penalties:
        yield say("The revokes have changed, so the penalties are chosen again.")
