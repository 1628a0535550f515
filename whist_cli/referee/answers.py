"""What the referee says to a line that it has accepted."""

from collections.abc import Iterator

from whist_cli.game.played_hand import PlayedHand
from whist_cli.referee.alarms import alarms
from whist_cli.referee.ledger import Ledger
from whist_cli.referee.standing import line_up, outcome, score_now, standing, trick_line, trumps
from whist_cli.words.blocks import Block
from whist_cli.words.scores import tally
from whist_cli.words.sentence import BLANK, Sentence, joined, say

_BETWEEN_HANDS = ("dealer", "deal", "misdeal", "redeal", "abandon")


def answer(line: str, before: Ledger, after: Ledger) -> Iterator[Block]:
    """`line` is as the sheet writes it in full."""
    word, hand = line.split()[0], after.hand
    if word == "players":
        yield line_up()
    elif word == "score":
        yield score_now(after)
    elif line in ("honors on", "honors off"):
        yield say("Honors are {} from the next hand.", line.split()[1])
    elif word in _BETWEEN_HANDS or hand is None:
        yield from filter(None, [_about_the_deal(word, before, after)])
        yield from standing(after)
    elif after is before:
        yield say("That is how it stands already.")
    else:
        yield from _about_the_hand(word, before.hand if before.closed is after.closed else None, hand)
        if hand.ended:
            yield from outcome(after)
        elif word in ("turn", "trump", "fix"):
            yield from standing(after)


def _about_the_deal(word: str, before: Ledger, after: Ledger) -> Sentence:
    return {
        "dealer": say("{} deals.", after.coming.dealer) if after.playing else BLANK,
        "misdeal": say("Misdeal: the hand is void, and the deal passes left."),
        "redeal": say("The hand is void, and is dealt again."),
        "abandon": say("Game {} ends with no winner.", before.coming.game),
    }.get(word, BLANK)


def _about_the_hand(word: str, was: PlayedHand | None, hand: PlayedHand) -> Iterator[Sentence]:
    if word == "fix" and was:
        yield from _corrections(was, hand)
    elif word == "revoke":
        yield _declared(hand)
    elif word == "honors" and hand.honors:
        yield say("Honors held: {}.", tally(hand.honors))
    elif word == "claim" and hand.claim:
        yield say("{0} {0:takes|take} the last {1:trick}.", hand.claim, 13 - len(hand.record.finished))
    elif word == "tricks" and was and was.tricks and not hand.tricks:
        yield say("The cards entered for this hand are dropped, with any revoke that they showed.")
    elif word not in ("turn", "trump", "tricks", "penalty"):
        yield from _cards_entered(was, hand)


def _declared(hand: PlayedHand) -> Sentence:
    seat = hand.revokes[-1].seat
    text = say("A revoke by {} is recorded.", seat)
    if (count := sum(revoke.seat is seat for revoke in hand.revokes)) > 1:
        text += say("That makes {} against {}; `undo` if it is one already counted.", count, seat)
    return text if hand.ended else text + say("The penalty is chosen when the hand ends.")


def _cards_entered(was: PlayedHand | None, hand: PlayedHand) -> Iterator[Sentence]:
    for number in range(was.record.trick_number if was else 1, len(hand.tricks) + 1):
        if number in hand.out_of_turn:
            due = hand.record.with_tricks(hand.tricks[: number - 1]).to_play
            yield say("It was {:'s} lead, but all four have played, so the trick stands (law 63). A slip? `undo`.", due)
        yield trick_line(hand, number)
    yield from alarms(was, hand)


def _corrections(was: PlayedHand, hand: PlayedHand) -> Iterator[Sentence]:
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
    kept = {revoke.identity for revoke in hand.revokes}
    for revoke in was.revokes:
        if revoke.trick and revoke.identity not in kept:
            yield say("There is no revoke by {} at trick {} after all.", revoke.seat, revoke.trick)
    yield from alarms(was, hand)
    if was.penalties and hand.revokes and not hand.penalties:
        yield say("The revokes have changed, so the penalties are chosen again.")
