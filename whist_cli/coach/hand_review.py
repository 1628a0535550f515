"""Reviewing a recorded hand, as far as the cards entered allow."""

from collections.abc import Iterator
from itertools import combinations

from whist_cli.coach.review import Decision, Review, as_decision, review_deal
from whist_cli.engine.advisor import Advisor
from whist_cli.game.deal import Deal
from whist_cli.game.played_hand import PlayedHand
from whist_cli.rules.cards import NO_TRUMPS, PACK, Card, of_suit
from whist_cli.rules.record import Record
from whist_cli.rules.seats import Seat
from whist_cli.rules.terms import Terms
from whist_cli.rules.view import View
from whist_cli.tutor.findings import findings
from whist_cli.tutor.tips import REMEMBERING
from whist_cli.tutor.verdict import judge
from whist_cli.tutor.wording import Said
from whist_cli.words.sentence import BLANK, say

_MOST_UNKNOWN = 6  # cards of one suit, each of which doubles the holdings to try


def review_hand(advisor: Advisor, hand: PlayedHand, seat: Seat, said: Said) -> Review:
    if hand.trump is NO_TRUMPS:
        return Review(seat, (), say("This hand had no trumps, and the review does not coach hands without trumps."))
    if hand.trump is None or not any(trick.cards for trick in hand.tricks):
        return Review(seat, (), say("No cards were entered for this hand, so there is nothing to review."))
    record, gaps = hand.record, BLANK
    revoked = [revoke.trick for revoke in hand.revokes if revoke.trick]
    missed = [number for number, trick in enumerate(hand.tricks, start=1) if trick.missed]
    if revoked or missed:
        end = min(revoked + missed)
        why = "a revoke there misled the table" if end in revoked else "it was missed, so what had gone is unknown"
        record, gaps = record.rewound(4 * (end - 1)), say("Play from trick {} on is not reviewed: {}.", end, why)
    if hand.hands:
        return review_deal(advisor, Deal(hand.hands, record, hand.terms), seat, said)._replace(gaps=gaps)

    own = frozenset(hand.record.played_by(seat))
    turns = list(_turns(record, seat, own, hand.terms))
    if len(own) == 13:
        judgements = (judge(advisor.evaluate(view), card) for view, card in turns if len(view.legal) > 1)
        return Review(seat, tuple(as_decision(judgement, said) for judgement in judgements), gaps)
    certain = filter(None, (_by_the_tips(hand, view, card, 13 - len(own)) for view, card in turns))
    unknown = say(
        "{:card} of this hand went unentered, so no play can be measured. "
        "A tip is checked only where those cards could not change the answer.",
        13 - len(own),
    )
    return Review(seat, tuple(certain), unknown + gaps)


def _turns(record: Record, seat: Seat, own: frozenset[Card], terms: Terms) -> Iterator[tuple[View, Card]]:
    for played, play in enumerate(record.plays):
        if play.seat is seat:
            before = record.rewound(played)
            yield View(seat, own.difference(before.cards), before, terms), play.card


def _by_the_tips(hand: PlayedHand, view: View, card: Card, missing: int) -> Decision | None:
    """For a card that followed suit, the label that every holding it might have come from agrees on."""
    whole = hand.record
    gapless = not hand.revokes and not any(trick.missed for trick in hand.tricks)
    ran_out = gapless and (view.seat, card.suit) in whole.voids
    unknown = () if ran_out else of_suit(set(PACK).difference(whole.cards), card.suit)
    if card.suit is not view.trick.led or len(unknown) > _MOST_UNKNOWN:
        return None
    sizes = range(min(missing, len(unknown)) + 1)
    views = [
        View(view.seat, view.hand.union(more), view.record) for size in sizes for more in combinations(unknown, size)
    ]
    found = [next((each for each in findings(guess, card) if each.tip not in REMEMBERING), None) for guess in views]
    first = found[0]
    if first is None or any(each is None or each[:2] != first[:2] for each in found):
        return None
    same_reason = all(each and each.fact.parts == first.fact.parts for each in found)
    label = say("{}: {}.", first.limit or first.tip.maxim, first.status.value)
    comment = label + (first.fact if same_reason else BLANK)
    return Decision(view.record.trick_number, view, card, {first.tip.id: first.status.value}, comment)
