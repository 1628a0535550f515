"""Counting one player's hand: the shape that is known, the shape that is likely, and the clues."""

from collections import Counter
from collections.abc import Iterator

from whist_cli.engine.evaluation import Evidence
from whist_cli.rules.cards import TEN, Card, Suit, of_suit
from whist_cli.rules.seats import Seat
from whist_cli.rules.view import View, can_deal
from whist_cli.tutor import facts
from whist_cli.tutor.measures import odds
from whist_cli.words.sentence import BLANK, Sentence, joined, say

_LAYOUTS = 600
_TELLING = 5  # a higher limit on a suit says nothing


def possible_lengths(view: View, seat: Seat) -> dict[Suit, range]:
    """How many of each suit the seat can hold now, by what has been seen."""
    lengths: dict[Suit, range] = {}
    for suit in Suit:
        own, others = (
            [view.owners(card) for card in view.out(suit)],
            [card for card in view.unseen if card.suit is not suit],
        )
        possible = [
            number
            for number in range(len(own) + 1)
            if _can_hold(view, seat, own, number, [view.owners(card) for card in others])
        ]
        lengths[suit] = range(possible[0], possible[-1] + 1)
    return lengths


def _can_hold(view: View, seat: Seat, own: list[frozenset[Seat]], number: int, others: list[frozenset[Seat]]) -> bool:
    """The cards of a suit differ in their possible owners only by the turn-up."""
    own = sorted(own, key=lambda owners: (seat not in owners, len(owners)))
    chosen = [owners & {seat} for owners in own[:number]] + [owners - {seat} for owners in own[number:]]
    return all(chosen) and can_deal(chosen + others, view.room)


def _so_many(lengths: range, suit: Suit) -> Sentence:
    if len(lengths) > 1:
        return (
            say("{} to {} {}", lengths[0], lengths[-1], suit)
            if lengths[0]
            else say("at most {}", _so_many(lengths[-1:], suit))
        )
    return say("no {}", suit) if not lengths[0] else say("{} {:one}{}", lengths[0], suit, "s" * (lengths[0] > 1))


def count_hand(view: View, seat: Seat, evidence: Evidence) -> Iterator[Sentence]:
    lengths = possible_lengths(view, seat)
    held = (hands[seat - 1].difference(view.record.cards) for hands in evidence.likely_hands(_LAYOUTS))
    layouts = [[len(of_suit(hand, suit)) for suit in Suit] for hand in held]
    known = [
        _so_many(lengths[suit], suit)
        for suit in Suit
        if lengths[suit][0] or lengths[suit][-1] < min(_TELLING, view.room[seat])
    ]
    yield say("Known: {} has {:card} left{}.", seat, view.room[seat], say(", with {}", known) if known else BLANK)
    if any(len(each) > 1 for each in lengths.values()):
        ((shape, times),) = Counter(map(tuple, layouts)).most_common(1)
        likeliest = [_so_many(range(number, number + 1), suit) for suit, number in zip(Suit, shape, strict=True)]
        if len(layouts) == 1:
            yield say("With the hands open: {}.", likeliest)
        else:
            yield say("Likeliest: {} ({}).", likeliest, odds(times / len(layouts)))
    clues = list(_clues(view, seat))
    yield say("Clues: {}", joined(clues)) if clues else say("There is no clue yet, beyond the cards that have gone.")


def _clues(view: View, seat: Seat) -> Iterator[Sentence]:
    record = view.record
    for suit in Suit:
        if view.shown_out(seat, suit):
            began = len(of_suit(record.played_by(seat), suit))
            start = say(", and so began with {}", began) if not record.earlier else BLANK
            yield say("{}{}.", facts.showed_out(view, seat, suit), start)
        elif len(void := [other for other in view.others if view.shown_out(other, suit)]) == 2 and view.out(suit):
            yield say("{} have no {}, so {} has all that are out.", void, suit, seat)
    if record.turn_up in view.unseen and record.dealer is seat:
        yield say("{} still holds the turn-up.", seat)
    for suit, number in list(facts.opened_by(view, seat).items())[:1]:
        led = record.tricks[number - 1].cards[0]
        if view.shown_out(seat, suit) or record.earlier:
            continue
        if view.terms.signals and led.rank < TEN and suit is not view.trump:
            yield _rule_of_eleven(view, seat, led)
        else:
            yield say("{} chose to lead {} at trick {}, which suggests a long suit.", seat, suit, number)


def _rule_of_eleven(view: View, seat: Seat, led: Card) -> Sentence:
    higher = 11 - led.rank
    seen = [card for card in view.holding(led.suit) if card > led]
    seen += [
        play.card
        for play in view.record.plays
        if play.seat is not seat and play.card.suit is led.suit and play.card > led
    ]
    if len(seen) > higher:
        return say("The {} that {} led was not fourth best: you have seen too many higher {}.", led, seat, led.suit)
    template = (
        "If the {0} was fourth best, the rule of eleven gives the other three hands {1} higher {2} (11 less {3}). "
        "You hold or have seen {4}, which leaves {5} for {6}."
    )
    hidden = [other for other in view.others if other is not seat]
    return say(template, led, higher, led.suit, led.rank, len(seen), higher - len(seen), hidden)
