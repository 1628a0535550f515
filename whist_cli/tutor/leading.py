"""How the tips bear on a lead. The findings that say most come first."""

from collections.abc import Iterator

from whist_cli.rules.cards import JACK, TEN, Card, Suit
from whist_cli.rules.view import View
from whist_cli.tutor import facts
from whist_cli.tutor.tips import (
    LEAD_CARD,
    LEAD_STRONG_SUIT,
    LEAD_TRUMPS,
    PARTNERS_SUIT,
    PLAY_FOR_RUFFS,
    REMEMBER_HIGH_CARDS,
    REMEMBER_TRUMPS,
    Finding,
    broken,
    exception,
    followed,
)
from whist_cli.words.sentence import BLANK, Sentence, say

LONG = 4
MANY_TRUMPS = 5


def findings(view: View, card: Card) -> Iterator[Finding]:
    for predicate in (_high_cards, _trumps_out, _partners_suit, _strong_suit, _trump_lead, _ruffs, _which_card):
        if finding := predicate(view, card):
            yield finding


def _plain_suits(view: View) -> list[Suit]:
    return [suit for suit in Suit if suit is not view.trump and view.holding(suit)]


def _high_cards(view: View, card: Card) -> Finding | None:
    top = facts.top_run(view, card.suit)
    if facts.is_promoted(view, card):
        return followed(REMEMBER_HIGH_CARDS, facts.now_master(view, card), aside=bool(facts.ruffers(view, card.suit)))
    if facts.is_promoted(view, top[0]) and card not in top:
        return broken(REMEMBER_HIGH_CARDS, facts.now_master(view, top[0]))
    higher, gone = view.higher_out(top[0]), facts.fallen_above(view, top[0])
    if len(higher) != 1 or not gone or len(view.holding(card.suit)) == 1:
        return None
    behind = say("{}, but the {} is still out", facts.have_gone(gone), higher)
    if card not in top:
        return followed(REMEMBER_HIGH_CARDS, say("{}, so your {} waits.", behind, top[0]), aside=True)
    if len(top) > 1:
        return followed(REMEMBER_HIGH_CARDS, say("{}. Your {} are next in line.", behind, top[:2]), aside=True)
    return broken(REMEMBER_HIGH_CARDS, say("{} and beats your {}.", behind, card))


def _trumps_out(view: View, card: Card) -> Finding | None:
    plain = _plain_suits(view)
    if not facts.they_may_have_trumps(view):
        if card.suit is not view.trump:
            fact = say("{}, so they cannot ruff the {}.", facts.no_enemy_trumps(view), card)
            return followed(REMEMBER_TRUMPS, fact, aside=not facts.is_master(view, card))
        if plain and view.out(view.trump):
            return broken(
                REMEMBER_TRUMPS, say("{}, so a trump lead draws only partner's.", facts.no_enemy_trumps(view))
            )
        return followed(REMEMBER_TRUMPS, say("{}.", facts.no_enemy_trumps(view)), aside=True)
    if ruffers := facts.ruffers(view, card.suit):
        void = facts.has_none(view, ruffers[0], card.suit)
        if all(facts.ruffers(view, suit) for suit in plain):
            return exception(REMEMBER_TRUMPS, say("{}, but you have no plain suit that is safe from a ruff.", void))
        if ruffers == (view.seat.left,) and facts.is_master(view, card):
            return exception(REMEMBER_TRUMPS, say("{}, so {} needs a trump to beat the {}.", void, ruffers[0], card))
        return broken(REMEMBER_TRUMPS, say("{}, so {} may ruff the {}.", void, ruffers[0], card))
    if card.suit is view.trump and _drawing(view, card) and facts.fallen(view, view.trump):
        gone = facts.have_gone(facts.fallen(view, view.trump))
        return followed(REMEMBER_TRUMPS, say("{}, so just {}.", gone, facts.still_out(view, view.trump)), aside=True)
    for suit in plain:
        if ruffers := facts.ruffers(view, suit):
            void = facts.has_none(view, ruffers[0], suit)
            return followed(REMEMBER_TRUMPS, say("{}, so a {:one} lead risks a ruff.", void, suit), aside=True)
    return None


def _drawing(view: View, card: Card) -> bool:
    return facts.is_master(view, card) and len(view.holding(view.trump)) + 1 >= len(view.out(view.trump))


def _partners_suit(view: View, card: Card) -> Finding | None:
    opened = {suit: trick for suit, trick in facts.opened_by(view, view.seat.partner).items() if view.holding(suit)}
    if not facts.they_may_have_trumps(view):
        opened.pop(view.trump, None)
    if card.suit in opened:
        fact = say("Partner led {} at trick {}, and the {} goes on with them.", card.suit, opened[card.suit], card)
        return followed(PARTNERS_SUIT, fact, aside=bool(facts.ruffers(view, card.suit)))
    returned = {trick.led for trick in view.record.tricks if trick.leader is view.seat}
    suit = next((suit for suit in opened if suit not in returned), None)
    if suit is None:
        return None
    led = say("Partner led {} at trick {}", suit, opened[suit])
    if ruffers := facts.ruffers(view, suit):
        return exception(PARTNERS_SUIT, say("{}, but {} may ruff them now.", led, ruffers[0]))
    if facts.is_master(view, card) and facts.fallen(view, card.suit):
        return exception(PARTNERS_SUIT, say("{}; they can wait while you lead a master.", led), aside=True)
    if card.suit is view.trump and len(view.holding(view.trump)) >= MANY_TRUMPS:
        return exception(PARTNERS_SUIT, say("{}; they can wait while you draw trumps.", led), aside=True)
    if facts.may_ruff(view, view.seat.partner, card.suit) and view.out(card.suit):
        return exception(PARTNERS_SUIT, say("{}; they can wait while you try for a ruff.", led), aside=True)
    return broken(PARTNERS_SUIT, say("{}, and you hold the {} to lead back.", led, view.holding(suit)[-1]))


def _length(view: View, suit: Suit) -> Sentence:
    return facts.so_many(len(view.holding(suit)), suit)


def _strong_suit(view: View, card: Card) -> Finding | None:
    opening = not view.record.tricks and not view.record.earlier
    plain = [suit for suit in _plain_suits(view) if not facts.ruffers(view, suit)]
    held, have = view.holding(card.suit), say("You hold {}", _length(view, card.suit))
    best = max(plain, key=lambda suit: (len(view.holding(suit)), facts.points(view.holding(suit))), default=card.suit)
    longest = view.holding(best)
    if card.suit is view.trump:
        if not opening:
            return None
        if len(held) >= MANY_TRUMPS or len(held) > len(longest):
            return followed(LEAD_STRONG_SUIT, say("{}, and they are trumps.", have), aside=len(held) >= MANY_TRUMPS)
        return broken(
            LEAD_STRONG_SUIT, say("{}, too few trumps to start on. Your {} are the suit to lead.", have, best)
        )
    if card.suit not in plain or card.suit in facts.opened_by(view, view.seat.partner):
        return None
    if card.suit in facts.opened_by(view, view.seat):
        own = len(held) + sum(p.seat is view.seat and p.card.suit is card.suit for p in view.record.plays)
        fact = say("You began with {}, and the {} goes on with them.", facts.so_many(own, card.suit), card)
        return followed(LEAD_STRONG_SUIT, fact) if own >= LONG else None
    if len(longest) < LONG and not opening:
        return None
    if len(held) == len(longest) and facts.points(held) + 4 >= facts.points(longest):
        rivals = [suit for suit in _plain_suits(view) if len(view.holding(suit)) >= len(held)]
        if len(rivals) == 1:
            return followed(LEAD_STRONG_SUIT, say("{}, your longest plain suit.", have))
        return followed(LEAD_STRONG_SUIT, say("{}, headed by the {}.", have, held[0]))
    if len(held) >= LONG and facts.points(held) > facts.points(longest):
        return followed(LEAD_STRONG_SUIT, say("{}, with better high cards than your {}.", have, best))
    if facts.is_master(view, card) and (len(view.equals(card)) > 1 or not opening):
        return exception(LEAD_STRONG_SUIT, say("{}, but the {} is a master.", have, card), aside=not opening)
    if len(held) == len(longest):
        return broken(LEAD_STRONG_SUIT, say("{}, but your {} are as long and much stronger.", have, best))
    return broken(LEAD_STRONG_SUIT, say("You hold only {}, but {}.", _length(view, card.suit), _length(view, best)))


def _trump_lead(view: View, card: Card) -> Finding | None:
    if card.suit is not view.trump:
        return None
    mine, out = len(view.holding(view.trump)), len(view.out(view.trump))
    if not _plain_suits(view):
        return exception(LEAD_TRUMPS, say("You have only trumps left."), aside=True)
    if not facts.they_may_have_trumps(view):
        return None
    count = say("You hold {:trump}, and the other three players have {} between them.", mine, out)
    if mine >= MANY_TRUMPS or _drawing(view, card) or (mine > 1 and mine * 2 > out):
        return followed(LEAD_TRUMPS, count)
    if view.trump in facts.opened_by(view, view.seat.partner):
        return followed(LEAD_TRUMPS, say("Partner has led trumps, and is probably strong in them."), aside=True)
    if mine >= LONG and all(len(view.holding(suit)) < LONG for suit in _plain_suits(view)):
        return exception(LEAD_TRUMPS, say("Trumps are your only long suit."), aside=True)
    return broken(LEAD_TRUMPS, count)


def _ruffs(view: View, card: Card) -> Finding | None:
    suit, partner = card.suit, view.seat.partner
    if suit is view.trump or facts.ruffers(view, suit):
        return None
    if facts.may_ruff(view, partner, suit) and view.out(suit) and not facts.is_master(view, card):
        return followed(PLAY_FOR_RUFFS, say("{}, and may ruff the {}.", facts.has_none(view, partner, suit), card))
    held, trumps = len(view.holding(suit)), len(view.holding(view.trump))
    if held <= min(2, trumps) and view.record.tricks and view.out(suit) and not facts.is_master(view, card):
        once = "it has" if held == 1 else "they have"
        few = say("You hold only {}, the {}", _length(view, suit), view.holding(suit))
        fact = say("{}. Once {} gone, you can ruff the suit.", few, once)
        return followed(PLAY_FOR_RUFFS, fact)
    return None


def _which_card(view: View, card: Card) -> Finding:
    held, top, equals = view.holding(card.suit), facts.top_run(view, card.suit), view.equals(card)
    if len(equals) > 1 and (equals[0].rank >= TEN or len(view.higher_out(card)) <= 2):
        return followed(
            LEAD_CARD, say("{}.", facts.touching(equals)) + facts.what_beats(view, card), aside=card not in top
        )
    if len(held) == 1:
        only = say("The {} is your only {:one}.", card, card.suit)
        return followed(LEAD_CARD, only + facts.what_beats(view, card), aside=True)
    if facts.is_master(view, card):
        if facts.fallen(view, card.suit) or len(held) > LONG:
            why = say(", before someone runs out of the suit") if card.suit is not view.trump else BLANK
            return exception(LEAD_CARD, say("The {} is the master, so it can be led now{}.", card, why), aside=True)
        return broken(LEAD_CARD, say("Led now, the {} will probably catch only small cards.", card))
    if len(top) > 1 and len(view.higher_out(top[0])) <= 2:
        return broken(LEAD_CARD, say("{}, and the {} is lower.", facts.touching(top), card))
    if card == held[-1] or (card not in top and card.rank < TEN):
        kept = say(", and keeps your {} for later", top[0]) if top[0].rank >= JACK and card not in top else BLANK
        size = "your lowest" if card == held[-1] else "a small"
        return followed(LEAD_CARD, say("The {} is {} {:one}{}.", card, size, card.suit, kept), aside=True)
    if card in top and (card.rank < JACK or len(held) == 2):
        why = say("You hold only two {}" if len(held) == 2 else "Your {} are all small", card.suit)
        return exception(LEAD_CARD, say("{}, so the {} will do.", why, card), aside=True)
    return broken(
        LEAD_CARD, say("The {} is not part of a sequence, and the {} is out.", card, view.higher_out(card)[-1])
    )
