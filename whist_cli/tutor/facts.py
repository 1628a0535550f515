"""What a view proves, as values and in words. Reasons are built from these, so that they are true."""

from whist_cli.rules.cards import JACK, Card, Cards, Suit, Trumps, in_order, of_suit
from whist_cli.rules.errors import WhistError
from whist_cli.rules.seats import FOURTH, LEAD, Seat
from whist_cli.rules.view import View
from whist_cli.tutor.measures import FEW_OUT, LONG, MANY_TRUMPS
from whist_cli.words.sentence import Sentence, joined, say

_MOST_NAMED = 4
_ACE_POINTS = 4


def is_master(view: View, card: Card) -> bool:
    """No higher card of its suit is out, or on the table."""
    on_table = any(other.suit is card.suit and other.rank > card.rank for other in view.trick.cards)
    return not on_table and not view.higher_out(card)


def master_of(view: View, suit: Suit) -> Card | None:
    """The highest card of a suit that is not in a finished trick."""
    return max(of_suit((*view.hand, *view.unseen, *view.trick.cards), suit), default=None)


def played(view: View, suit: Trumps) -> Cards:
    """The cards of a suit that have left the hands, those on the table included."""
    return of_suit((*view.record.earlier, *view.record.cards), suit)


def fallen(view: View, suit: Trumps) -> Cards:
    """The cards of a suit in finished tricks, highest first."""
    return tuple(card for card in played(view, suit) if card not in view.trick.cards)


def fallen_above(view: View, card: Card) -> Cards:
    return tuple(other for other in fallen(view, card.suit) if other.rank > card.rank)


def is_promoted(view: View, card: Card) -> bool:
    """It has become the master because higher cards have fallen."""
    return is_master(view, card) and bool(fallen_above(view, card))


def points(cards: Cards) -> int:
    """A rough measure of high cards: 4 for an ace, down to 1 for a jack."""
    return sum(card.rank - JACK + 1 for card in cards if card.rank >= JACK)


def opened_by(view: View, seat: Seat) -> dict[Suit, int]:
    """The suits that a seat was first to lead, each with its trick. For trumps, first on its own side is enough."""
    first: dict[Suit, tuple[Seat, int]] = {}
    for number, trick in enumerate(view.record.tricks, start=1):
        if trick.led is not None and (trick.led is not view.trump or trick.leader.team is seat.team):
            first.setdefault(trick.led, (trick.leader, number))
    return {suit: number for suit, (leader, number) in first.items() if leader is seat}


def may_ruff(view: View, seat: Seat, suit: Suit) -> bool:
    """Known to have none of a plain suit, and not known to be out of trumps."""
    void = view.shown_out(seat, suit) or not view.out(suit)
    return suit is not view.trump and void and view.may_hold(seat, view.trump)


def ruffers(view: View, suit: Suit) -> tuple[Seat, ...]:
    return tuple(seat for seat in view.opponents if may_ruff(view, seat, suit))


def they_may_have_trumps(view: View) -> bool:
    return bool(their_trumps(view))


def _named(cards: Cards) -> Sentence:
    if len(cards) <= _MOST_NAMED:
        return say("{}", cards)
    return say("{} and {} more", joined((say("{}", card) for card in cards[:3]), ", "), len(cards) - 3)


def so_many(number: int, suit: Suit) -> Sentence:
    return say("{0} {1:one}{0:|s}", number, suit)


def still_out(view: View, suit: Suit) -> Sentence:
    out = len(view.out(suit))
    return say("{0} {1:is|are} still out", so_many(out, suit), out) if out else say("No more {} are out", suit)


def have_gone(cards: Cards) -> Sentence:
    return say("The {0} {1:has|have} gone", _named(cards), cards)


def mastery(view: View, card: Card) -> str:
    """For a card with none higher out. It is not the only master if we hold a better."""
    return "a master" if any(held.rank > card.rank for held in view.holding(card.suit)) else "the master"


def has_none(view: View, seat: Seat, suit: Suit) -> Sentence:
    """How we know that a seat is void."""
    if not view.shown_out(seat, suit):
        return still_out(view, suit)
    play = next(play for play in view.record.plays if play.seat is seat and play.led is suit and play.shows_out)
    return say("{} showed out of {} at trick {}, playing the {}", seat, suit, play.trick, play.card)


def threats(view: View, card: Card) -> Cards:
    """The higher cards of its suit that an opponent still to play to this trick may hold."""
    later = view.opponents if view.place == LEAD else () if view.place == FOURTH else (view.seat.left,)
    return tuple(other for other in view.higher_out(card) if view.owners(other).intersection(later))


def plain_masters(view: View) -> Cards:
    return tuple(card for card in in_order(view.hand) if card.suit is not view.trump and not view.higher_out(card))


def tenace(view: View, suit: Suit) -> Cards:
    """Our best two of a suit, if the first is the master and just one card out lies between them."""
    held = view.holding(suit)
    return held[:2] if len(held) > 1 and not view.higher_out(held[0]) and len(view.higher_out(held[1])) == 1 else ()


def plain_suits(view: View) -> list[Suit]:
    return [suit for suit in Suit if suit is not view.trump]


def own_voids(view: View) -> list[Suit]:
    """The plain suits of which we hold no card."""
    return [suit for suit in plain_suits(view) if not view.holding(suit)]


def is_opening_lead(view: View) -> bool:
    return not view.record.tricks and not view.record.earlier


def began_with(view: View, suit: Trumps) -> int:
    return len(of_suit((*view.hand, *view.record.played_by(view.seat)), suit))


def partners_suits(view: View) -> dict[Suit, int]:
    """Those that partner opened and may still hold, and that we can lead back; each with its trick."""
    partner = view.seat.partner
    return {
        suit: trick
        for suit, trick in opened_by(view, partner).items()
        if view.holding(suit)
        and view.may_hold(partner, suit)
        and (suit is not view.trump or they_may_have_trumps(view))
    }


def strong_suits(view: View) -> list[Suit]:
    """The longest plain suit, any as long and nearly as good, and a long one that is better or has been begun."""
    plain = {suit: view.holding(suit) for suit in plain_suits(view) if view.holding(suit) and not ruffers(view, suit)}
    longest = max(plain.values(), key=lambda held: (len(held), points(held)), default=())
    opening = is_opening_lead(view)
    strong = []
    for suit, held in plain.items():
        as_long = len(held) == len(longest) and points(held) + _ACE_POINTS >= points(longest)
        better = len(held) >= LONG and points(held) > points(longest)
        begun = suit in opened_by(view, view.seat) and began_with(view, suit) >= LONG
        if (as_long and (opening or len(held) >= LONG)) or better or begun:
            strong.append(suit)
    trumps = view.holding(view.trump)
    many = len(trumps) >= MANY_TRUMPS or len(trumps) > len(longest)
    return [*strong, trumps[0].suit] if opening and many else strong


def showed_out(view: View, seat: Seat, suit: Suit) -> Sentence:
    return say("{} showed out of {} at trick {}", seat, suit, view.record.voids[seat, suit])


def only_out(view: View, suit: Suit) -> Sentence:
    return say("Only {}", still_out(view, suit)) if 0 < len(view.out(suit)) <= FEW_OUT else still_out(view, suit)


def trump_suit(view: View) -> Suit:
    """For a question that speaks of trumps."""
    if not isinstance(view.trump, Suit):
        raise WhistError("There are no trumps in this hand. The highest card of the suit led wins every trick.")
    return view.trump


def their_trumps(view: View) -> Cards:
    """Those that an opponent may hold."""
    return tuple(card for card in view.out(view.trump) if view.owners(card).intersection(view.opponents))
