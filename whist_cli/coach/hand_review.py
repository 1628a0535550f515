"""Reviewing a recorded hand. Where cards are missing, it gives the verdicts that hold however they lay."""

from collections.abc import Sequence
from itertools import islice

from whist_cli.coach.review import Decision, Review, as_decision, review_deal
from whist_cli.game.deal import Deal
from whist_cli.game.missing_cards import ways
from whist_cli.game.played_hand import PlayedHand
from whist_cli.rules.cards import Card
from whist_cli.rules.record import Record
from whist_cli.rules.seats import Seat
from whist_cli.rules.view import View
from whist_cli.tutor.advisor import Advisor
from whist_cli.tutor.claims import Made
from whist_cli.tutor.marks import Status
from whist_cli.tutor.measures import about
from whist_cli.tutor.verdict import Judgement, Verdict, judge
from whist_cli.tutor.wording import verdict_word
from whist_cli.words.sentence import BLANK, Sentence, say

_DRAWS = 48  # of whole deals, when one card of each hand is missing; fewer as more are, since then none repeat
_EVALUATIONS = 72  # shared among a seat's plays, each of which is judged over at least the fewest ways
_FEWEST_WAYS, _MOST_WAYS = 6, 12  # the other three can share a missed trick in six ways
_REVOKED = "Play from trick {} on is not reviewed: a revoke there misled the table."


CAVEAT = say("A verdict is given only if it held in each way tried for the missing cards.")
HELD = say("After a claim, `held NAME CARDS` gives more of them.")


def unreviewable(hand: PlayedHand) -> Sentence:
    """Why no seat's play can be reviewed, if that is so."""
    if hand.trump is None or not any(trick.cards for trick in hand.tricks):
        return say("No cards were entered for this hand, so there is nothing to review.")
    return say(_REVOKED, 1) if _first_revoke(hand) == 1 else BLANK


def _first_revoke(hand: PlayedHand) -> int | None:
    return min((revoke.trick for revoke in (*hand.revokes, *hand.revokes_held) if revoke.trick), default=None)


def review_hand(advisor: Advisor, hand: PlayedHand, seat: Seat, against_book: bool = False) -> Review:
    if why := unreviewable(hand):
        return Review(seat, (), why)
    record, stop = hand.record, BLANK
    if revoked := _first_revoke(hand):
        record, stop = record.rewound(4 * (revoked - 1)), say(_REVOKED, revoked)
    if hand.hands and record.fully_noted:
        return review_deal(
            advisor,
            Deal(hand.hands, record, hand.terms),
            seat,
            auto=hand.auto,
            told=hand.told,
            against_book=against_book,
        )._replace(gaps=stop)
    review = _review_over_ways(advisor, hand, record, seat)
    return review._replace(gaps=review.gaps + stop)


def _review_over_ways(advisor: Advisor, hand: PlayedHand, record: Record, seat: Seat) -> Review:
    known = hand.setting.known
    own = known.hands[seat - 1] if known else hand.entered_for(seat)
    if hand.turn_up and seat is record.dealer:
        own |= {hand.turn_up}
    plays = [play for play in record.plays if play.seat is seat and play.card.noted]
    certain = len(own) == 13 and record.fully_noted
    draws = max(_MOST_WAYS, _DRAWS // max(1, 13 - len(own)))
    deals = [] if certain or not plays else list(islice(ways(hand), draws))
    share = min(_MOST_WAYS, max(_FEWEST_WAYS, _EVALUATIONS // max(1, len(plays))))

    decisions, sound, unsettled = [], [], []
    for play in plays:
        turn = 4 * (play.trick - 1) + record.tricks[play.trick - 1].cards.index(play.card)
        before = record.rewound(turn)
        entered = View(seat, own.difference(before.cards), before, hand.terms)
        views = list(dict.fromkeys(deal.rewound(turn).view(seat) for deal in deals))
        if len(own) == 13 and before.fully_noted:
            views = [entered]
        judgements = _judged(advisor, views, play.card, share)
        verdicts = {each.verdict if each else Verdict.FORCED for each in judgements}
        if verdicts == {Verdict.FORCED}:
            continue
        if len(verdicts) == 1 or verdicts == {Verdict.DOUBTFUL, Verdict.MISTAKE}:
            decisions.append(_agreed(list(filter(None, judgements)), entered))
        elif verdicts and not any(verdict.is_error for verdict in verdicts):
            sound.append(play.trick)
        else:
            unsettled.append(play.trick)
    if not certain and plays and not deals:
        gaps = say("No deal was found that fits the cards entered, so look for a slip or a revoke on the sheet.")
    else:
        gaps = BLANK if certain else _what_is_missing(hand, 13 - len(own))
    return Review(seat, tuple(decisions), gaps + _left_open(sound, unsettled), record=record)


def _judged(advisor: Advisor, views: Sequence[View], card: Card, share: int) -> list[Judgement | None]:
    """None where the card was forced. An error is tried in more ways than its share, before anyone is told of it."""
    judgements: list[Judgement | None] = []
    choices = sorted(views[:_MOST_WAYS], key=lambda view: len(view.legal) > 1)  # the forced cost nothing to judge
    for view in choices:
        measured = list(filter(None, judgements))
        if len(measured) >= share and not all(each and each.verdict.is_error for each in judgements):
            break
        judgements.append(judge(advisor.evaluate(view), card) if len(view.legal) > 1 else None)
    return judgements


def _agreed(judgements: Sequence[Judgement], entered: View) -> Decision:
    """The least that all of them say, with no word of a card that was only supposed."""
    if len(judgements) == 1:
        return as_decision(judgements[0])
    decisions = sorted((as_decision(each) for each in judgements), key=lambda each: each.loss)
    mildest = decisions[0]
    tips = {
        tip: status for tip, status in mildest.tips.items() if all(each.tips.get(tip) == status for each in decisions)
    }
    hint = mildest.hint if all(each.hint == mildest.hint for each in decisions) else None
    verdict = (
        Verdict.DOUBTFUL if any(each.verdict is Verdict.DOUBTFUL for each in judgements) else judgements[0].verdict
    )
    comment = verdict_word(verdict)
    if all(_gist(each.comment) == _gist(mildest.comment) for each in decisions):
        comment = mildest.comment
    elif verdict.is_error:
        better = say("the {}", hint) if hint else say("another card")
        comment += say("However the missing cards lay, {} was better, by {} or more.", better, about(mildest.loss))
        broken = [tip.replace("-", " ") for tip, status in tips.items() if status == Status.BROKEN]
        comment += say("It went against the tip on {}.", broken) if broken else BLANK
    return mildest._replace(view=entered, verdict=verdict, tips=tips, hint=hint, comment=comment)


def _gist(comment: Sentence) -> tuple[list[type], list[Card]]:
    """What it claims and of which cards, but not the measured figures, which differ a little in each way."""
    return [type(made.claim) for made in comment.values(Made)], comment.values(Card)


def _what_is_missing(hand: PlayedHand, cards: int) -> Sentence:
    what = (
        say("{0:card} of this hand went unentered and {0:is|are} not shown", cards)
        if cards
        else say("Some of the play went unentered")
    )
    text = say("{}.", what) + CAVEAT
    more = cards and len(hand.tricks) < 13 and hand.ended
    return text + HELD if more else text


def _left_open(sound: Sequence[int], unsettled: Sequence[int]) -> Sentence:
    text = say("No error in any way tried: {:trick|tricks} {}.", len(sound), sound) if sound else BLANK
    return text + say("Cannot be judged: {:trick|tricks} {}.", len(unsettled), unsettled) if unsettled else text
