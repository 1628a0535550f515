"""What a correction has changed, in words."""

from collections.abc import Iterator

from whist_cli.game.played_hand import PlayedHand
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.report.alarms import alarms
from whist_cli.referee.report.status import score_now, sides_with, status, trick_line, trumps
from whist_cli.words.blocks import Block
from whist_cli.words.scores import tally
from whist_cli.words.sentence import BLANK, Sentence, joined, say

CARDS_DROPPED = say("The cards entered for that hand are dropped, with any revoke that they showed.")


def hand_deleted(after: Ledger, was: PlayedHand) -> Iterator[Block]:
    news = say("Hand {} ({}) is deleted, and any after it move up.", was.setting.number, sides_with(was, was.won))
    yield news + score_now(after)
    yield from status(after)


def hand_mended(was: PlayedHand, hand: PlayedHand) -> Iterator[Sentence]:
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
    if hand.record.finished and not hand.ended:
        yield say("Tricks so far: {}.", tally(hand.won))
    yield from _revokes_changed(was, hand)


def earlier_hand_mended(before: Ledger, after: Ledger, number: int) -> Iterator[Block]:
    was = before.ended_hand(number)
    hand = next(each for each in after.newest_first() if each.setting.serial == was.setting.serial)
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
