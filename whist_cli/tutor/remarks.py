"""Another seat's card, as the learner can see it: a few words when it tells something, and its reason when asked."""

from whist_cli.rules.cards import TEN, Card
from whist_cli.rules.seats import LEAD, SECOND, THIRD
from whist_cli.rules.signals import calls
from whist_cli.rules.view import View
from whist_cli.tutor import facts
from whist_cli.words.sentence import BLANK, Sentence, joined, say


def remark(view: View, card: Card) -> Sentence:
    """`view` is the learner's, just before the card. Most cards get none."""
    if len(view.record.finished) + 1 == view.record.length:
        return BLANK  # nothing is left to decide
    player = view.record.to_play
    if view.place == LEAD:
        shows = _lead_shows(view, card)
    elif (
        card.suit is not view.trick.led
        and view.out(led := view.trick.cards[0].suit)
        and not view.shown_out(player, led)
    ):
        shows = say("has no {}", say("trumps") if led is view.trump else led)
    else:
        shows = BLANK
    call = calls(view.record.play(card)).get(player) if view.terms.signals else None
    calling = say("after the {}, a call for trumps", call.high.card) if call and call.low.card == card else BLANK
    return joined([shows, calling, _news(view, card)], "; ")


def _news(view: View, card: Card) -> Sentence:
    """What the card's fall means for the learner's own."""
    out, held = view.out(card.suit), view.holding(card.suit)
    if card.suit is view.trump and out == (card,):
        return say("no more trumps are out")
    if held and view.higher_out(held[0]) == (card,) and len(out) > 1:
        return say("your {} is now the best {:one} left", held[0], card.suit)
    return BLANK


def _lead_shows(view: View, card: Card) -> Sentence:
    record = view.record
    if not record.tricks and not record.earlier:
        return say("probably strong in trumps" if card.suit is view.trump else "probably from a long suit")
    returned = any(trick.leader is record.to_play and trick.led is card.suit for trick in record.tricks)
    if record.to_play is view.seat.partner and card.suit in facts.opened_by(view, view.seat) and not returned:
        return say("returns your suit")
    return BLANK


def why_played(view: View, card: Card) -> Sentence:
    """The usual reason for such a card. The tutor cannot see the hand, so it says no more."""
    player = view.record.to_play
    if len(view.record.finished) + 1 == view.record.length:
        return say("The {} was {:'s} last card.", card, player)
    verb = "led" if view.place == LEAD else "played"
    kind = _why_led if view.place == LEAD else _why_followed if card.suit is view.trick.led else _why_void
    return say("{} {} the {} at trick {}.", player, verb, card, view.record.trick_number) + kind(view, card)


def _why_led(view: View, card: Card) -> Sentence:
    leader, suit = view.record.to_play, card.suit
    if view.terms.signals and suit is view.trump and leader.partner in calls(view.record):
        return say("{} had called for trumps.", leader.partner)
    if card == facts.master_of(view, suit):
        return say(
            "It was the master, so it {}.",
            "drew trumps and kept the lead" if suit is view.trump else "would win unless ruffed",
        )
    if (
        suit is not view.trump
        and view.shown_out(leader.partner, suit)
        and not view.shown_out(leader.partner, view.trump)
    ):
        return say("{} had shown out of {}, so it offered a ruff.", leader.partner, suit)
    if trick := facts.opened_by(view, leader.partner).get(suit):
        return say("{} chose {} at trick {}, and returning the suit helps to set it up.", leader.partner, suit, trick)
    if suit is view.trump:
        return say("A trump lead usually comes from a strong hand, to draw the trumps that could ruff its winners.")
    if suit in facts.opened_by(view, leader):
        return say("That goes on with the same suit: each round brings its small cards nearer to winning.")
    if not view.record.tricks and not view.record.earlier:
        return say(
            "A first lead is probably from a long suit, so that its small cards can win once the others run out."
        )
    return say("A new suit may be a long one to set up, or a short one to ruff later. The card does not show which.")


def _why_followed(view: View, card: Card) -> Sentence:
    holder, best = view.trick.best(view.trump)
    ours = holder is view.record.to_play.partner
    if not card.beats(best, view.trump) and ours:
        return say("That side's {} was winning already, so there was no need to spend a high card.", best)
    if view.place == SECOND and (card.rank < TEN or not card.beats(best, view.trump)):
        return say("Second hand usually plays low, and leaves the trick to the partner who plays last.")
    if not card.beats(best, view.trump):
        return say("It could not beat the {}, and a player who cannot win gives up the lowest card.", best)
    if view.place == SECOND:
        return say("Second hand plays high with a master, with two equal high cards, or with nothing lower.")
    if view.place == THIRD:
        return say("Third hand plays high, to win the trick or make the last player pay for it.")
    return say("It beat the {}, and the last player wins as cheaply as possible.", best)


def _why_void(view: View, card: Card) -> Sentence:
    void = say("{} had no {}", view.record.to_play, view.trick.led)
    if card.suit is view.trump and card.beats(view.trick.best(view.trump)[1], view.trump):
        return say("{}, and ruffed to take the trick.", void)
    return say("{}, and a discard is usually the card that its owner needs least.", void)
