"""Another seat's card, as the learner can see it: a few words when it tells something, and its reason when asked."""

from whist_cli.rules.cards import Card
from whist_cli.rules.record import PlayedCard, Record
from whist_cli.rules.seats import LEAD
from whist_cli.rules.signals import calls
from whist_cli.rules.view import View
from whist_cli.tutor import facts
from whist_cli.tutor.plays.registry import FORMS
from whist_cli.words.sentence import BLANK, Sentence, say


def remark(view: View, card: Card, brief: bool = False) -> Sentence:
    """`view` is the learner's, just before the card. Most cards get none."""
    if len(view.record.finished) + 1 == view.record.length:
        return BLANK  # nothing is left to decide
    player = view.record.to_play
    if view.place == LEAD:
        shows = BLANK if brief else _lead_shows(view, card)
    elif (
        card.suit is not view.trick.led
        and view.out(led := view.trick.cards[0].suit)
        and not view.shown_out(player, led)
    ):
        shows = say("{} has no {}.", player, say("trumps") if led is view.trump else led)
    else:
        shows = BLANK
    call = calls(view.record.play(card)).get(player) if view.terms.signals else None
    if call and call.low.card == card:
        shows += say("{:'s} {}, after the {}, is a call for trumps.", player, card, call.high.card)
    return shows + _news(view, card)


def _news(view: View, card: Card) -> Sentence:
    """What the card's fall means for the learner's own."""
    out, held = view.out(card.suit), view.holding(card.suit)
    if card.suit is view.trump and out == (card,):
        return say("No more trumps are out.")
    if held and view.higher_out(held[0]) == (card,) and len(out) > 1:
        return say("Your {} is now the best {:one} left.", held[0], card.suit)
    return BLANK


def _lead_shows(view: View, card: Card) -> Sentence:
    record = view.record
    if facts.is_opening_lead(view):
        return say(
            "{} is probably {}.",
            record.to_play,
            say("strong in trumps") if card.suit is view.trump else say("long in {}", card.suit),
        )
    returned = any(trick.leader is record.to_play and trick.led is card.suit for trick in record.tricks)
    if record.to_play is view.seat.partner and card.suit in facts.opened_by(view, view.seat) and not returned:
        return say("Partner returns your suit.")
    return BLANK


def why_played(view: View, card: Card) -> Sentence:
    """The usual reason for such a card. The tutor cannot see the hand, so it says no more."""
    player = view.record.to_play
    if len(view.record.finished) + 1 == view.record.length:
        return say("The {} was {:'s} last card.", card, player)
    verb = "led" if view.place == LEAD else "played"
    why = next(filter(None, (play.seen(view, card) for play in FORMS)), BLANK)
    return say("{} {} the {} at trick {}.", player, verb, card, view.record.trick_number) + why


def why_allowed(record: Record, number: int, play: PlayedCard) -> Sentence:
    """By the rules. `number` counts the cards before it."""
    could = say("{} could play the {} at trick {}", play.seat, play.card, play.trick)
    if number % 4 == LEAD:
        return say("{} because it was the lead, and a leader may play any card.", could)
    if not play.shows_out:
        return say("{} because it follows suit, and any {:one} will do for that.", could, play.led)
    effect = "It is a trump, so it can win" if play.card.suit is record.trump else "It cannot win the trick"
    return say("{} because {} had no {} left, and so may play any card. {}.", could, play.seat, play.led, say(effect))
