"""What the referee says when an event has been entered."""

from collections.abc import Iterable, Iterator

from whist_cli.game.played_hand import PlayedHand
from whist_cli.referee.ledger.events import evening, fixes, play
from whist_cli.referee.ledger.events.event import Event
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.ledger.roster import Roster
from whist_cli.referee.report import corrections
from whist_cli.referee.report.alarms import alarms
from whist_cli.referee.report.drive_answers import about_the_drive
from whist_cli.referee.report.status import line_up, outcome, score_now, seating, status, trick_line
from whist_cli.rules.cards import Cards
from whist_cli.rules.notation import folded
from whist_cli.rules.seats import SEATS, Seat, Team
from whist_cli.words.blocks import Block
from whist_cli.words.scores import tally
from whist_cli.words.sentence import BLANK, Sentence, say

UNCHANGED = say("That is how it stands already.")


def answer(event: Event, before: Ledger, after: Ledger) -> Iterator[Block]:
    news = _news_of_the_hand(event, before, after.hand) if after.hand else None
    if news is None:
        yield from filter(None, _about_the_evening(event, before, after))
    elif after.same_as(before):
        yield UNCHANGED
    else:
        yield from news
        if not after.playing:
            yield from outcome(after)
        elif isinstance(event, fixes.TrickFixed | fixes.TrickInserted | fixes.TrumpsFixed | fixes.DealerFixed):
            yield from status(after)


def _news_of_the_hand(event: Event, before: Ledger, hand: PlayedHand) -> Iterable[Sentence] | None:
    """None, if the event is not about the latest hand."""
    was, left = before.hand or hand, 13 - len(hand.record.finished)
    match event:
        case play.CardsPlayed() | play.TrickMissed():
            return _cards_entered(before.playing or PlayedHand(hand.setting), hand)
        case play.Claimed(team, None):
            return [say("{0} {0:takes|take} the last {1:trick}.", team, left)]
        case play.Claimed(team, int(taken)):
            template = "Of the last {0:trick}, {1} {1:takes|take} {2} and {3} {4}."
            return [say(template, left, team, taken, team.other, left - taken)]
        case play.TricksTaken() | play.PenaltyChosen():
            return []
        case play.HonorsHeld(held):
            return [say("Honors held: {}.", tally(held))]
        case play.Revoked():
            return [_declared(hand, follows_another=before.closed is not None)]
        case fixes.CardsDropped():
            return [corrections.CARDS_DROPPED] if was.tricks else []
        case fixes.TrickFixed() | fixes.TrumpsFixed() | fixes.DealerFixed():
            return corrections.hand_mended(was, hand)
        case fixes.TrickInserted(number):
            return corrections.insertion(was, hand, number)
    return None


def _about_the_evening(event: Event, before: Ledger, after: Ledger) -> Iterable[Block]:
    between_hands = () if after.playing else status(after)
    match event:
        case play.TrumpsSet() | play.DealGiven():
            return status(after)
        case play.CardsHeld(seat, cards):
            return _cards_held(after.last("show"), seat, cards)
        case play.Voided(True):
            return [say("Misdeal: the hand is void, and the deal passes left."), *between_hands]
        case play.Voided():
            return [say("The hand is void, and is dealt again."), *between_hands]
        case evening.Players():
            return [line_up(), _renaming(before, after)]
        case evening.Substitute(name, seat):
            template = "{0} takes {1}'s seat from the next hand. Earlier hands stay {1}'s."
            return [say(template, name, before.with_deferred.names[seat - 1]), *between_hands]
        case evening.Swapped() if after.drive.seats:
            return seating(after)
        case evening.Swapped():
            sides = map(after.with_deferred.side, Team)
            return [say("From the next hand, {} play against {}.", *sides), *between_hands]
        case evening.HonorsCount(on):
            return [say("Honors are {} from the next hand.", "on" if on else "off")]
        case evening.Dealer(seat):
            return [say("{} deals.", seat) if after.playing else BLANK, *status(after)]
        case evening.ScoreSet():
            return [score_now(after)]
        case evening.Rotation(order):
            how = "go round: " + ", ".join(trumps.word for trumps in order) if order else "are turned up"
            return [say("From the next hand, trumps {}.", how), *between_hands]
        case evening.Abandoned():
            return [say("Game {} ends with no winner.", before.coming.game), *between_hands]
        case fixes.TotalsFixed(number) | fixes.PlayersFixed(number):
            return [UNCHANGED] if after is before else corrections.earlier_hand_mended(before, after, number)
        case fixes.HandDeleted(number):
            return corrections.hand_deleted(after, before.ended_hand(number))
        case fixes.NameFixed(wrong, right):
            return [say("{} is now {} all through this sheet.", wrong, right)]
    return about_the_drive(event, before, after)


def _renaming(before: Ledger, after: Ledger) -> Sentence:
    latest = before.latest
    played = before.mid_game and not before.coming.drive and latest and (latest.ended or latest.setting.number > 1)
    renamed = [
        say("{}'s earlier hands to {}", old, new)
        for seat, old, new in zip(SEATS, before.names, after.names, strict=True)
        if folded(old) != folded(new) and (before.playing or seat not in before.coming.substituted)
    ]
    template = (
        "Game {} is under way, so this gives {}. If someone new sat down, `undo`, and write `substitute NEW for OLD`."
    )
    return say(template, before.coming.game, renamed) if played and renamed else BLANK


def name_queries(before: Ledger, after: Ledger) -> Iterator[Sentence]:
    """A new name that is like an old one may be a slip."""
    seen = (*before.with_deferred.names, *before.drive.entrants)
    names = after.with_deferred.names
    if all(name in seen for name in names):
        return
    last = Roster()
    if before.hand and not before.mid_game:  # during a game, its names can still be changed
        last.add(before.hand)
    rosters, here = (after.roster, last), set(map(folded, names))
    if after.coming.round:  # nobody sits at two tables in one round
        here.update(
            folded(name) for hand in after.reported_in(after.coming.round).values() for name in hand.setting.names
        )
    for name in names:
        if name not in seen and not any(folded(name) in roster.people for roster in rosters):
            like = (roster.people[key].name for roster in rosters for key in roster.like(name) if key not in here)
            if other := next(like, None):
                yield say("{0} is new. Did you mean {1}? If so, `fix name {0} to {1}`.", name, other)


def _declared(hand: PlayedHand, follows_another: bool) -> Sentence:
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


def _cards_held(hand: PlayedHand, seat: Seat, cards: Cards) -> Iterator[Sentence]:
    name = hand.setting.names[seat - 1]
    yield say("{} still held {}. That is kept for the review.", name, cards)
    for revoke in hand.revokes_held:
        if revoke.seat is seat and revoke.held:
            template = "{:bad} {} did not follow {} at trick {}. It is scored only if claimed, with `revoke {}`."
            yield say(template, "Possible revoke:", name, revoke.held.suit, revoke.trick, name)


def _cards_entered(was: PlayedHand, hand: PlayedHand) -> Iterator[Sentence]:
    for number in range(was.record.trick_number, len(hand.tricks) + 1):
        if number in hand.out_of_turn:
            due = hand.record.with_tricks(hand.tricks[: number - 1]).to_play
            yield say("It was {:'s} lead, but all four have played, so the trick stands (law 63). A slip? `undo`.", due)
        yield trick_line(hand, number)
    yield from alarms(was, hand)
