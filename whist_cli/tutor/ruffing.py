"""How the tips bear on a ruff or a discard. The findings that say most come first."""

from collections.abc import Iterator

from whist_cli.rules.cards import JACK, TEN, Card, Suit
from whist_cli.rules.seats import FOURTH, SECOND, THIRD
from whist_cli.rules.view import View
from whist_cli.tutor import facts
from whist_cli.tutor.tips import (
    DISCARD,
    PARTNERS_TRICK,
    REMEMBER_HIGH_CARDS,
    REMEMBER_TRUMPS,
    RUFF,
    Finding,
    broken,
    exception,
    followed,
)
from whist_cli.words.sentence import BLANK, Sentence, say


def findings(view: View, card: Card) -> Iterator[Finding]:
    for predicate in (_partners_trick, _ruff, _high_cards, _overruff, _discard):
        if finding := predicate(view, card):
            yield finding


def _led(view: View) -> Suit:
    return view.trick.cards[0].suit


def _partner_has_it(view: View) -> Sentence:
    best = view.trick.best(view.trump)[1]
    if view.partner_winning and view.place == FOURTH:
        return say("Partner's {} has won the trick.", best)
    if view.partner_winning and not view.higher_out(best):
        return say("Partner's {} is winning, and no higher {:one} is out.", best, best.suit)
    return BLANK


def _overruff_looms(view: View) -> bool:
    return view.place < FOURTH and facts.may_ruff(view, view.seat.left, _led(view))


def _partners_trick(view: View, card: Card) -> Finding | None:
    safe = _partner_has_it(view)
    if not safe or not view.holding(view.trump):
        return None
    if card.suit is not view.trump:
        return followed(PARTNERS_TRICK, safe + say("The {} saves your trumps.", card))
    if view.hand == set(view.holding(view.trump)):
        return exception(PARTNERS_TRICK, safe + say("You have only trumps left."))
    if _overruff_looms(view):
        void = facts.has_none(view, view.seat.left, _led(view))
        return exception(PARTNERS_TRICK, say("{}, so partner's card may be ruffed unless you ruff first.", void))
    return broken(PARTNERS_TRICK, safe + say("The {} spends a trump on it.", card))


def _ruff(view: View, card: Card) -> Finding | None:
    led, best = _led(view), view.trick.best(view.trump)[1]
    ruffs = [trump for trump in view.holding(view.trump) if view.beats_trick(trump)]
    if not ruffs or _partner_has_it(view):
        return None
    none = say("You have no {}", led)
    if card in view.equals(ruffs[-1]):
        if view.partner_winning:
            doubt = say("partner's {} may lose to the {}", best, view.higher_out(best)[0])
            return followed(RUFF, say("{}, and {}. The {} is as low a trump as you have.", none, doubt, card))
        return followed(RUFF, say("{}, and a ruff with the {} is enough to beat the {}.", none, card, best))
    if card in ruffs:
        if _overruff_looms(view):
            return followed(RUFF, say("{}, and the {} beats the {}.", none, card, best), aside=True)
        return broken(RUFF, say("The {} is enough to beat the {}, and saves your {}.", ruffs[-1], best, card))
    if view.partner_winning:
        return exception(RUFF, say("Partner's {} is winning so far, and the {} saves your trumps.", best, card))
    if view.place == SECOND and len(view.out(led)) <= 2 and view.may_hold(view.seat.partner, view.trump):
        few = facts.still_out(view, led)
        return exception(RUFF, say("{}, so partner, who plays last, may be able to ruff instead.", few))
    if view.place == SECOND and view.higher_out(best) and len(view.holding(view.trump)) >= 4:
        return exception(RUFF, say("Partner may still beat the {}, and your trumps are worth keeping.", best))
    return broken(
        RUFF, say("{}, so a ruff with the {} would beat the {}. The {} does not.", none, ruffs[-1], best, card)
    )


def _high_cards(view: View, card: Card) -> Finding | None:
    best = view.trick.best(view.trump)[1]
    plain = [held for held in view.hand if held.suit is not view.trump]
    if (
        view.place == THIRD
        and view.partner_winning
        and facts.is_promoted(view, best)
        and view.holding(view.trump)
        and plain
    ):
        fact = facts.now_master(view, best, view.seat.partner)
        if card.suit is not view.trump:
            return followed(REMEMBER_HIGH_CARDS, fact)
        return None if _overruff_looms(view) else broken(REMEMBER_HIGH_CARDS, fact)
    masters = sorted(held for held in plain if facts.is_promoted(view, held) and view.out(held.suit))
    if card.suit is view.trump or not masters or all(facts.is_master(view, held) for held in plain):
        return None
    if card in masters:
        return broken(REMEMBER_HIGH_CARDS, facts.now_master(view, card))
    return followed(REMEMBER_HIGH_CARDS, facts.now_master(view, masters[-1]) + say("Keep it."), aside=True)


def _overruff(view: View, card: Card) -> Finding | None:
    ruffs = [trump for trump in view.holding(view.trump) if view.beats_trick(trump)]
    if card not in ruffs or view.place == FOURTH or len({view.equals(trump) for trump in ruffs}) == 1:
        return None
    cheapest = card in view.equals(ruffs[-1])
    if not facts.they_may_have_trumps(view):
        fact = say("{}, so any trump of yours is high enough.", facts.no_enemy_trumps(view))
        return (followed if cheapest else broken)(REMEMBER_TRUMPS, fact)
    if _overruff_looms(view) and not cheapest:
        void, left = facts.has_none(view, view.seat.left, _led(view)), view.seat.left
        return followed(REMEMBER_TRUMPS, say("{}, so {} may overruff. The {} makes that harder.", void, left, card))
    return None


def _discard(view: View, card: Card) -> Finding | None:
    if card.suit is view.trump and view.beats_trick(card) and not _partner_has_it(view):
        return None
    held = view.holding(card.suit)
    plain = [other for other in view.legal if other.suit is not view.trump]
    if card.suit is view.trump and plain:
        best = view.trick.best(view.trump)[1]
        wasted = say("The {} does not beat the {}, so it wastes a trump.", card, best)
        return None if view.beats_trick(card) else broken(DISCARD, wasted)
    if card not in facts.bottom_run(view, card.suit):
        return broken(DISCARD, say("The {} is lower than the {}, and in the same suit.", held[-1], card))
    above = view.higher_out(held[0])
    spare = [other for other in plain if other.suit is not card.suit and other.rank < TEN and view.higher_out(other)]
    if spare and facts.is_master(view, card) and view.out(card.suit):
        return broken(DISCARD, say("The {} is a master, and the {} is not.", card, spare[-1]))
    if spare and held[0].rank >= JACK and len(held) - 1 == len(above) > 0:
        return broken(
            DISCARD, say("Without the {}, your {} has too few cards with it to outlast the {}.", card, held[0], above)
        )
    if len(held) <= len(above):
        higher = say("{0} higher {1:one}{0:|s} {0:is|are} out", len(above), card.suit)
        return followed(
            DISCARD,
            say("Your best {:one} is the {}, and {}, so the {} is little loss.", card.suit, held[0], higher, card),
        )
    which = "only" if len(held) == 1 else "lowest"
    if card == held[-1]:
        return followed(DISCARD, say("The {} is your {} {:one}.", card, which, card.suit))
    return followed(DISCARD, say("The {} is equal to the {}, your lowest {:one}.", card, held[-1], card.suit))
