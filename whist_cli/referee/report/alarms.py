"""Revokes in words. The referee never accuses, for an alarm may be a slip of the typist's."""

from collections.abc import Iterator

from whist_cli.game.played_hand import PlayedHand
from whist_cli.game.revokes import Revoke
from whist_cli.referee.report.by_player import header_advice
from whist_cli.rules.cards import PACK, UNNOTED, Suit, codes, of_suit
from whist_cli.rules.record import Trick
from whist_cli.rules.scoring import PENALTY, Penalty
from whist_cli.words.blocks import Block, Columns
from whist_cli.words.play import as_entered
from whist_cli.words.scores import game_won, tally
from whist_cli.words.sentence import BLANK, Sentence, say

_EFFECTS = {
    Penalty.ADD: f"gain {PENALTY} {{}}",
    Penalty.DEDUCT: f"take off {PENALTY} {{}}",
    Penalty.TAKE: f"take {PENALTY} tricks",
    Penalty.NONE: "waive it",
}


def _proof(revoke: Revoke, trick: Trick) -> Sentence:
    if revoke.held and not revoke.held.noted:
        return say("followed {} at trick {}", trick.led, revoke.shown_at)
    if revoke.shown_at:
        return say("played the {} at trick {}", revoke.held, revoke.shown_at)
    if revoke.held:
        return say("held the {}, the turn-up", revoke.held)
    return say("held a {:one} in the deal given", trick.led)


def alarms(before: PlayedHand, hand: PlayedHand) -> Iterator[Sentence]:
    """The revokes that the cards have just proved, and any other sign of a slip."""
    earlier = before.revokes
    known = {revoke.identity for revoke in earlier}
    new = [(revoke, revoke.trick) for revoke in hand.revokes if revoke.trick and revoke.identity not in known]
    for revoke, number in new:
        trick = hand.tricks[number - 1]
        failure = say("did not follow {} at trick {} ({})", trick.led, number, as_entered(trick))
        yield say("{:bad} {} {}, but {}.", "Possible revoke:", revoke.seat, _proof(revoke, trick), failure)
    if sum(not each.trick for each in hand.revokes) < sum(not each.trick for each in earlier):
        yield say("That is taken to be the revoke already declared.")
    if new:
        yield _mend(hand, *new[0])
    yield from _unnoted_doubts(before, hand)


def _mend(hand: PlayedHand, revoke: Revoke, number: int) -> Sentence:
    other = say(", or `fix {}` likewise", revoke.shown_at) if revoke.shown_at else BLANK
    mend = say("Mistyped? Correct the line `fix {} {}`{}.", number, codes(hand.tricks[number - 1].cards), other)
    if revoke.shown_at:
        mend += say("Skipped a trick? `insert` it.")
    if not revoke.shown_at and number == len(hand.tricks):
        mend += say("If the trick has not been turned, the card may still be changed: `undo`.")
    chooser = revoke.seat.team.other
    later = say("Otherwise play on: {0} {0:chooses|choose} the penalty when the hand ends.", chooser)
    return mend if hand.ended else mend + later


def _suit_overdrawn(hand: PlayedHand, suit: Suit) -> bool:
    """Whether the pack has too few cards of this suit that could have lost where an `x` did."""
    cards = hand.record.cards
    free = [card.rank for card in reversed(of_suit(PACK, suit)) if card not in cards]
    ceilings = sorted(trick.losing_below for trick in hand.tricks for card in trick.cards if card == (suit, UNNOTED))
    return len(ceilings) > len(free) or any(rank >= ceiling for rank, ceiling in zip(free, ceilings, strict=False))


def _unnoted_doubts(before: PlayedHand, hand: PlayedHand) -> Iterator[Sentence]:
    """Said once for a suit, at the line that leaves no card for an `x` to be."""
    for suit in sorted({card.suit for trick in hand.tricks for card in trick.cards if card.rank == UNNOTED}):
        if _suit_overdrawn(hand, suit) and not _suit_overdrawn(before, suit):
            yield say(
                "Check the {}: there are not enough low ones for every `x`. "
                "If one won its trick, or was of another suit, `fix` that trick.",
                suit,
            )


def penalty_choices(hand: PlayedHand, revoke: Revoke) -> Iterator[Block]:
    if not hand.penalties:
        yield say("Tricks: {}.", tally(hand.won))
        if advice := header_advice(hand):
            yield advice
    where = f" at trick {revoke.trick}" if revoke.trick else ", found at the table"
    later = len(hand.revokes) - len(hand.penalties) - 1
    caveat = say("These scores leave out the {:revoke|revokes} still to come.", later) if later else BLANK
    chooser = revoke.seat.team.other
    yield say("{0} {0:chooses|choose} the penalty for {1:'s} revoke{2}.", chooser, revoke.seat, where) + caveat
    results = {penalty: hand.result_with((*hand.penalties, penalty)) for penalty in Penalty}
    yield Columns(
        [
            (
                f"penalty {penalty}",
                _EFFECTS[penalty].format("tricks" if hand.setting.drive else "points"),
                say("{}.", tally(result.score)) + game_won(result),
            )
            for penalty, result in results.items()
        ]
    )
