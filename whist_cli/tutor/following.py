"""How the tips bear on a card of the suit led. The findings that say most come first."""

from collections.abc import Iterator

from whist_cli.rules.cards import JACK, QUEEN, TEN, Card, Cards
from whist_cli.rules.seats import FOURTH, SECOND, THIRD
from whist_cli.rules.view import View
from whist_cli.tutor import facts
from whist_cli.tutor.tips import (
    PARTNERS_TRICK,
    REMEMBER_HIGH_CARDS,
    REMEMBER_TRUMPS,
    SECOND_HAND_LOW,
    THIRD_HAND_HIGH,
    WIN_CHEAPLY,
    Finding,
    Tip,
    broken,
    exception,
    followed,
)
from whist_cli.words.sentence import BLANK, Sentence, say


def findings(view: View, card: Card) -> Iterator[Finding]:
    by_place = {SECOND: _second_hand, THIRD: _third_hand, FOURTH: _fourth_hand}[view.place]
    for predicate in (by_place, _high_cards, _ruff_to_come):
        if finding := predicate(view, card):
            yield finding


def _best(view: View) -> Card:
    return view.trick.best(view.trump)[1]


def _cheapest_winners(view: View) -> Cards:
    winners = [card for card in view.legal if view.beats_trick(card)]
    return view.equals(winners[-1]) if winners else ()


def _left_is_void(view: View) -> bool:
    suit = view.legal[0].suit
    return view.shown_out(view.seat.left, suit) or not view.out(suit)


def _lowest(view: View, card: Card) -> Sentence:
    if card == view.legal[-1]:
        return say("The {} is your lowest {:one}.", card, card.suit)
    return say("The {} is equal to the {}, your lowest {:one}.", card, view.legal[-1], card.suit)


def _enough(view: View) -> Sentence:
    """Why the cheapest winner will do when the next player is void."""
    card = _cheapest_winners(view)[-1]
    return say(
        "{}, so the {} is as good as any {:one}.", facts.has_none(view, view.seat.left, card.suit), card, card.suit
    )


def _second_hand(view: View, card: Card) -> Finding:
    tip, led, top = SECOND_HAND_LOW, view.trick.cards[0], facts.top_run(view, card.suit)
    if card in facts.bottom_run(view, card.suit):
        best = top[0]
        saved = best.rank >= JACK and card not in top
        return followed(tip, _lowest(view, card) + (say("It keeps your {} for later.", best) if saved else BLANK))
    if view.beats_trick(card):
        if _left_is_void(view) and card in _cheapest_winners(view):
            return exception(tip, _enough(view))
        if facts.is_master(view, card) and led.rank >= JACK:
            return exception(tip, say("The {} is a high card, and your {} captures it.", led, card))
        if facts.is_master(view, card) and facts.fallen(view, card.suit) and card.suit is not view.trump:
            return exception(tip, say("{} have been played before, so take the {} while you can.", card.suit, card))
        if card in top and len(top) > 1 and len(view.higher_out(card)) <= 2:
            fact = say("{}, so you can spare one.", facts.touching(top)) + facts.what_beats(view, card)
            return exception(tip, fact)
        if card.rank < TEN:
            return broken(tip, say("The {} is lower than the {}.", view.legal[-1], card))
        return broken(tip, say("The {} is spent before partner has played; the {} is lower.", card, view.legal[-1]))
    return broken(tip, say("The {} does not even beat the {}; the {} is lower.", card, led, view.legal[-1]))


def _cannot_win(view: View, card: Card, tip: Tip) -> Finding:
    cannot = say("None of your {} beats the {}.", card.suit, _best(view))
    if card not in facts.bottom_run(view, card.suit):
        return broken(tip, cannot + say("The {} is enough to lose with.", view.legal[-1]))
    return (exception if tip is THIRD_HAND_HIGH else followed)(tip, cannot + _lowest(view, card))


def _third_hand(view: View, card: Card) -> Finding:
    tip, best, top = THIRD_HAND_HIGH, _best(view), facts.top_run(view, card.suit)
    low = card in facts.bottom_run(view, card.suit)
    if view.partner_winning and (reason := _partner_needs_no_help(view)):
        if low:
            return exception(tip, reason + _lowest(view, card))
        if card in top and not (view.overtakes_partner(card) or _left_is_void(view)) and _gains_on_partner(view):
            return followed(tip, _highest(view, card))
        return broken(tip, reason + say("The {} is enough.", view.legal[-1]))
    if not view.beats_trick(top[0]):
        return _cannot_win(view, card, tip)
    if card in top:
        return followed(tip, _highest(view, card))
    if _left_is_void(view) and card in _cheapest_winners(view):
        return exception(tip, _enough(view))
    missing = view.higher_out(card)
    if view.beats_trick(card) and facts.is_master(view, top[0]) and len(missing) == 1:
        fact = say(
            "The {} is a finesse: it keeps your {}, and the only higher {:one} out is the {}.",
            card,
            top[0],
            card.suit,
            missing,
        )
        return exception(tip, fact)
    if view.beats_trick(card) or view.partner_winning:
        return broken(tip, say("The {} may let {} win cheaply; the {} is higher.", card, view.seat.left, top[-1]))
    return broken(tip, say("The {} does not beat the {}, and your {} does.", card, best, top[-1]))


def _gains_on_partner(view: View) -> bool:
    """Some card that would beat partner's would not beat our best."""
    return view.beats_trick(view.legal[0]) and view.higher_out(view.legal[0]) != view.higher_out(_best(view))


def _partner_needs_no_help(view: View) -> Sentence:
    best = _best(view)
    if not view.higher_out(best):
        return say("Partner's {} is winning, and no higher {:one} is out.", best, best.suit)
    if _left_is_void(view):
        return say("Partner's {} is winning. {}.", best, facts.has_none(view, view.seat.left, best.suit))
    if not _gains_on_partner(view):
        return say("Partner's {} is winning, and is as good as any {:one} of yours.", best, best.suit)
    return say("Partner's {} is winning, and is high enough to leave.", best) if best.rank >= QUEEN else BLANK


def _highest(view: View, card: Card) -> Sentence:
    if card == view.legal[0]:
        return say("The {} is your highest {:one}.", card, card.suit) + facts.what_beats(view, card)
    fact = say("The {} is equal to the {}, your highest {:one}.", card, view.legal[0], card.suit)
    return fact + facts.what_beats(view, card)


def _fourth_hand(view: View, card: Card) -> Finding:
    best, cheapest = _best(view), _cheapest_winners(view)
    if view.partner_winning:
        won = say("Partner's {} has won the trick.", best)
        if card in facts.bottom_run(view, card.suit):
            return followed(PARTNERS_TRICK, won + _lowest(view, card))
        return broken(PARTNERS_TRICK, won + say("The {} is enough.", view.legal[-1]))
    if not cheapest:
        return _cannot_win(view, card, WIN_CHEAPLY)
    if card in cheapest:
        return followed(WIN_CHEAPLY, say("The {} is just enough to beat the {}.", card, best))
    if view.beats_trick(card):
        return broken(WIN_CHEAPLY, say("The {} is enough to beat the {}, and saves your {}.", cheapest[-1], best, card))
    return broken(WIN_CHEAPLY, say("The {} loses to the {}, and your {} wins the trick.", card, best, cheapest[-1]))


def _high_cards(view: View, card: Card) -> Finding | None:
    if view.place == FOURTH or len(view.choices) == 1:
        return None
    best, top = _best(view), facts.top_run(view, card.suit)
    if view.partner_winning and facts.is_promoted(view, best):
        low = card in facts.bottom_run(view, card.suit)
        return (followed if low else broken)(REMEMBER_HIGH_CARDS, facts.now_master(view, best, view.seat.partner))
    if not view.beats_trick(top[0]) or _left_is_void(view) or view.overtakes_partner(top[0]):
        return None
    if facts.is_promoted(view, top[0]):
        if card in top:
            return followed(REMEMBER_HIGH_CARDS, facts.now_master(view, card))
        return broken(REMEMBER_HIGH_CARDS, facts.now_master(view, top[0]))
    higher, gone = view.higher_out(top[0]), facts.fallen_above(view, top[0])
    if view.place == SECOND and gone and len(higher) == 1 and len(top) == 1:
        fact = say("{}, but the {} is still out and beats your {}.", facts.have_gone(gone), higher, top[0])
        return (broken if card in top else followed)(REMEMBER_HIGH_CARDS, fact)
    return None


def _ruff_to_come(view: View, card: Card) -> Finding | None:
    left, cheapest = view.seat.left, _cheapest_winners(view)
    if view.place == FOURTH or not facts.may_ruff(view, left, card.suit) or len(view.choices) == 1:
        return None
    fact = say("{}, so {} may ruff whatever you play.", facts.has_none(view, left, card.suit), left)
    if card in cheapest or card in facts.bottom_run(view, card.suit):
        return followed(REMEMBER_TRUMPS, fact, aside=True)
    return broken(REMEMBER_TRUMPS, fact)
