"""A few words on another seat's card, from what the learner can see."""

from whist_cli.rules.cards import TEN, Card
from whist_cli.rules.seats import LEAD, SECOND, THIRD
from whist_cli.rules.view import View
from whist_cli.tutor import facts
from whist_cli.words.sentence import BLANK, Sentence, say


def remark(view: View, card: Card) -> Sentence:
    """`view` is the learner's, just before the card."""
    if len(view.record.finished) + 1 == view.record.length:
        return BLANK  # nobody has a choice at the last trick
    kind = _on_lead if view.place == LEAD else _following if card.suit is view.trick.led else _void
    words, news = kind(view, card), _news(view, card)
    return say("{}; {}", words, news) if news else words


def _news(view: View, card: Card) -> Sentence:
    """What the card's fall means for the learner's own."""
    out, held = view.out(card.suit), view.holding(card.suit)
    if card.suit is view.trump and out == (card,):
        return say("no more trumps are out")
    if held and view.higher_out(held[0]) == (card,) and len(out) > 1:
        return say("your {} is now the best {:one} left", held[0], card.suit)
    return BLANK


def _on_lead(view: View, card: Card) -> Sentence:
    leader, suit = view.record.to_play, card.suit
    if suit in facts.opened_by(view, leader.partner):
        return say("returns {:'s} suit", leader.partner)
    led_before = any(trick.led is suit for trick in view.record.tricks)
    if card == facts.master_of(view, suit) and (led_before or facts.is_promoted(view, card)):
        return say("now the master" if facts.is_promoted(view, card) else "the master")
    if suit in facts.opened_by(view, leader):
        return say("trumps again") if suit is view.trump else say("keeps to that suit")
    if suit is view.trump:
        return say("probably strong in trumps") if view.record.trick_number <= 7 else say("a trump lead")
    if view.record.earlier:
        return BLANK
    if not view.record.tricks:
        return say("probably from a long suit")
    return say("goes back to {}", suit) if led_before else say("a suit not led before")


def _following(view: View, card: Card) -> Sentence:
    holder, best = view.trick.best(view.trump)
    ours, beats = holder is view.record.to_play.partner, card.beats(best, view.trump)
    if view.place == SECOND:
        if card.rank < TEN or not beats:
            return say("second hand low")
        return say(
            "second hand, but with the master" if card == facts.master_of(view, card.suit) else "high for second hand"
        )
    if ours and not beats:
        return say("leaves it to {}", holder)
    if not beats:
        return say("must follow suit") if best.suit is not card.suit else say("probably cannot beat the {}", best)
    if view.place == THIRD:
        return say("third hand high") if card.rank >= TEN else say("third hand, so probably no higher card to spare")
    return say("overtakes {}", holder) if ours else say("fourth hand takes it")


def _void(view: View, card: Card) -> Sentence:
    led, best = view.trick.cards[0].suit, view.trick.best(view.trump)[1]
    if card.suit is not view.trump:
        kind = "a discard"
    elif not card.beats(best, view.trump):
        kind = "too low a trump"
    else:
        kind = "an overruff" if best.suit is view.trump else "a ruff"
    news = view.out(led) and not view.shown_out(view.record.to_play, led)
    return say("{}: has no {}", kind, say("trumps") if led is view.trump else led) if news else say("{}", kind)
