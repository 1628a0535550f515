"""What a view proves, as values and in words. Reasons are built from these, so that they are true."""

from whist_cli.rules.cards import JACK, Card, Cards, Suit, in_order, of_suit
from whist_cli.rules.seats import FOURTH, LEAD, Seat
from whist_cli.rules.view import View
from whist_cli.words.sentence import BLANK, Sentence, joined, say

_MOST_NAMED = 4


def is_master(view: View, card: Card) -> bool:
    """No higher card of its suit is out, or on the table."""
    on_table = any(other.suit is card.suit and other.rank > card.rank for other in view.trick.cards)
    return not on_table and not view.higher_out(card)


def master_of(view: View, suit: Suit) -> Card | None:
    """The highest card of a suit that is not in a finished trick."""
    return max(of_suit((*view.hand, *view.unseen, *view.trick.cards), suit), default=None)


def played(view: View, suit: Suit) -> Cards:
    """The cards of a suit that have left the hands, those on the table included."""
    return of_suit((*view.record.earlier, *view.record.cards), suit)


def fallen(view: View, suit: Suit) -> Cards:
    """The cards of a suit in finished tricks, highest first."""
    return tuple(card for card in played(view, suit) if card not in view.trick.cards)


def fallen_above(view: View, card: Card) -> Cards:
    return tuple(other for other in fallen(view, card.suit) if other.rank > card.rank)


def is_promoted(view: View, card: Card) -> bool:
    """It has become the master because higher cards have fallen."""
    return is_master(view, card) and bool(fallen_above(view, card))


def top_run(view: View, suit: Suit) -> Cards:
    """Our best card of a suit that we may play, and its equals."""
    return view.equals(view.holding(suit)[0])


def bottom_run(view: View, suit: Suit) -> Cards:
    return view.equals(view.holding(suit)[-1])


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
    return any(view.may_hold(seat, view.trump) for seat in view.opponents)


def _named(cards: Cards) -> Sentence:
    if len(cards) <= _MOST_NAMED:
        return say("{}", cards)
    return say("{} and {} more", joined((say("{}", card) for card in cards[:3]), ", "), len(cards) - 3)


def so_many(number: int, suit: Suit) -> Sentence:
    return say("{0} {1:one}{0:|s}", number, suit)


def still_out(view: View, suit: Suit) -> Sentence:
    out = len(view.out(suit))
    return say("{0} {1:is|are} still out", so_many(out, suit), out) if out else say("No more {} are out", suit)


def touching(equals: Cards) -> Sentence:
    named = equals[:3]
    unbroken = named[0].rank - named[-1].rank == len(named) - 1
    return say("Your {} are {}", named, "in sequence" if unbroken else "now equal")


def have_gone(cards: Cards) -> Sentence:
    return say("The {0} {1:has|have} gone", _named(cards), cards)


def now_master(view: View, card: Card, owner: Seat | None = None) -> Sentence:
    """For a promoted card."""
    owner = owner or view.seat
    return say("{}, so {:'s} {} is now {}.", have_gone(fallen_above(view, card)), owner, card, mastery(view, card))


def mastery(view: View, card: Card) -> str:
    """For a card with none higher out. It is not the only master if we hold a better."""
    return "a master" if any(held.rank > card.rank for held in view.holding(card.suit)) else "the master"


def what_beats(view: View, card: Card) -> Sentence:
    higher = view.higher_out(card)
    if not higher:
        return say("No higher {:one} is out.", card.suit)
    if len(higher) <= 2:
        return say("The only higher {0:one}{1:|s} out {1:is|are} the {1}.", card.suit, higher)
    return BLANK


def has_none(view: View, seat: Seat, suit: Suit) -> Sentence:
    """How we know that a seat is void."""
    if not view.shown_out(seat, suit):
        return still_out(view, suit)
    play = next(play for play in view.record.plays if play.seat is seat and play.led is suit and play.shows_out)
    return say("{} showed out of {} at trick {}, playing the {}", seat, suit, play.trick, play.card)


def no_enemy_trumps(view: View) -> Sentence:
    """How we know that neither opponent has a trump."""
    trump = view.trump
    if not view.out(trump):
        plays = [play for play in view.record.plays if play.card.suit is trump and play.seat is not view.seat]
        last = say(" (the last was the {}, at trick {})", plays[-1].card, plays[-1].trick) if plays else BLANK
        return say("No more trumps are out{}", last)
    if all(view.shown_out(seat, trump) for seat in view.opponents):
        return say("{}. {}. Neither opponent has a trump", *(has_none(view, seat, trump) for seat in view.opponents))
    return say("Neither opponent has a trump")


def has_prospects(view: View, card: Card, guards: int) -> bool:
    """Few cards beat it, and it has enough small ones with it to wait for those to go."""
    return len(view.higher_out(card)) <= min(2, guards)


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


def partners_turn_up(view: View) -> Card | None:
    """If it is still in partner's hand."""
    turn_up = view.record.turn_up
    return turn_up if view.record.dealer is view.seat.partner and turn_up in view.unseen else None


def showed_out(view: View, seat: Seat, suit: Suit) -> Sentence:
    return say("{} showed out of {} at trick {}", seat, suit, view.record.voids[seat, suit])


def only_out(view: View, suit: Suit) -> Sentence:
    return say("Only {}", still_out(view, suit)) if 0 < len(view.out(suit)) <= 6 else still_out(view, suit)
