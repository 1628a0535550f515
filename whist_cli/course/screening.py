"""A first sieve for deals to order: which cards might be about a topic here. It measures nothing, so it is quick."""

from collections import Counter
from collections.abc import Iterator
from typing import NoReturn

from whist_cli.course.topics import Topic
from whist_cli.engine.evaluation import Evaluation, Option, TrickOdds, representative
from whist_cli.game.deal import Deal
from whist_cli.rules.cards import TEN, Card, Cards
from whist_cli.rules.record import Record
from whist_cli.rules.seats import LEAD, Seat
from whist_cli.rules.stakes import stakes
from whist_cli.rules.view import View
from whist_cli.tutor.advice import purposes
from whist_cli.tutor.findings import follows
from whist_cli.tutor.reasons.reason import Case, Kind
from whist_cli.tutor.tips import Tip

# Topics that are about the card not led, with how many opponents lack its suit.
AVOIDING = {Kind.AVOID_RUFF: 1, Kind.AVOID_RUFF_AND_DISCARD: 2}
WITHIN_A_SUIT = (Kind.FINESSE, Kind.HOLD_UP, Kind.UNBLOCK, Kind.COVER)  # a choice of cards in the suit led
_NEAR = 3  # tricks; the game is a reason only when it is this close


def worth_a_look(topic: Topic, hand: Record, played: int) -> bool:
    """Quicker still, for the rarest topics: from a finished hand's record, whether the suit led lay as they need."""
    if topic.theme not in WITHIN_A_SUIT:
        return True
    _, seat, _, led = hand.plays[played]
    holders = [play.seat for play in hand.plays[played:] if play.card.suit is led]
    if played % 4 == LEAD or holders.count(seat) < 2:
        return False
    if topic.theme is Kind.UNBLOCK:
        return holders.count(seat.partner) > holders.count(seat)
    if topic.theme is Kind.COVER:
        return hand.plays[played - 1].card.rank >= TEN
    return True


def cards_on(topic: Topic, deal: Deal) -> Cards:
    """Of the seat to play, one from each run of equals."""
    view, theme = deal.view(), topic.theme
    cards = tuple(representative(view, equals, view.legal[-1]) for equals in view.choices)
    if len(cards) < 2:
        return ()
    if isinstance(theme, Tip):
        return tuple(card for card in cards if follows(theme, view, card))
    if theme in (Kind.WIN_GAME, Kind.SAVE_GAME):
        needed = tricks_at_stake(topic, view)
        return cards if needed and 0 < needed - view.record.won.of(view.seat.team) <= _NEAR else ()
    if theme in AVOIDING:
        safe = tuple(card for card in cards if _lacking(view, card) < AVOIDING[theme])
        return safe if view.place == LEAD and len(safe) < len(cards) else ()
    options = tuple(Option(equals, card, 0, 0, 0) for equals, card in zip(view.choices, cards, strict=True))
    guess = Evaluation(view, options, cards[0], cards[0], _Guesses(deal))
    if theme is Kind.UNBLOCK:  # a high card that takes the trick from them is not played to unblock
        cards = cards[:1] if view.partner_winning or not view.beats_trick(cards[0]) else ()
    return tuple(card for card in cards if theme in _main_purposes(Case(guess, card)))


def _main_purposes(case: Case) -> Iterator[Kind]:
    """Those that the tutor would give first."""
    for reason in purposes(case):
        yield reason.kind
        if not reason.needs_proof:
            return


def tricks_at_stake(topic: Topic, view: View) -> int | None:
    """Those that win or save the game, if that is the topic."""
    if topic.theme is Kind.WIN_GAME:
        return stakes(view).to_win
    return stakes(view).to_save if topic.theme is Kind.SAVE_GAME else None


def _lacking(view: View, card: Card) -> int:
    """How many opponents are known to have none of a plain suit."""
    if card.suit is view.trump:
        return 0
    return sum(view.shown_out(seat, card.suit) or not view.out(card.suit) for seat in view.opponents)


class _Guesses:
    """In place of measured evidence: the real hands, and hopeful odds. Nothing said to a learner comes from these."""

    def __init__(self, deal: Deal) -> None:
        self.deal = deal

    def odds(self, card: Card) -> TrickOdds:
        record = self.deal.record
        led, partner = (record.trick.cards or (card,))[0].suit, record.to_play.partner
        suits = {each.suit for each in self.deal.held(partner)}
        ruffers = Counter([partner] if record.trump in suits and led not in suits else [])
        return TrickOdds(0.7, Counter(record.to_play.team.seats), ruffers)

    def chance_holds(self, seat: Seat, cards: Cards) -> float:
        return 1 if self.deal.held(seat).intersection(cards) else 0

    def clue(self, seat: Seat, card: Card) -> None:
        return None

    def _unmeasured(self, *_: object) -> NoReturn:
        raise NotImplementedError("What a card is for does not depend on play-outs.")

    forecasts = example = chance_of = _unmeasured
