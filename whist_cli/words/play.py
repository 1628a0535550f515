"""The play of the cards, in words."""

from collections.abc import Mapping
from itertools import chain

from whist_cli.rules.cards import Card, Suit, Trumps
from whist_cli.rules.record import Record, Trick
from whist_cli.rules.seats import Seat
from whist_cli.rules.view import View
from whist_cli.words.blocks import Columns
from whist_cli.words.render import Held
from whist_cli.words.sentence import BLANK, Sentence, say


def as_entered(trick: Trick) -> Sentence:
    """Who played what."""
    return say(", ".join(["{} {}"] * len(trick.cards)), *chain.from_iterable(trick.plays()))


def seating(you: Seat) -> Sentence:
    return say("You are Player {}, and Player {} is your partner.", int(you), int(you.partner))


def trumps_are(trump: Trumps) -> Sentence:
    return say("{} are trumps.", trump) if isinstance(trump, Suit) else say("There are no trumps.")


def dealing(record: Record) -> Sentence:
    if record.earlier:
        return trumps_are(record.trump) + say("{0:trick} {0:is|are} left.", record.length)
    turns = say(" and {0:turns|turn} up the {1}", record.dealer, record.turn_up) if record.turn_up else BLANK
    return say("{0} {0:deals|deal}{1}.", record.dealer, turns) + trumps_are(record.trump)


def card_played(seat: Seat, card: Card, leads: bool) -> Sentence:
    return say("{0} {0:leads|lead} {1}" if leads else "{0} {0:plays|play} {1}", seat, card).indented()


def past_trick(record: Record, number: int, winner: bool = True) -> Sentence:
    trick = record.tricks[number - 1]
    return say("Trick {}: {}.", number, as_entered(trick)) + (say("{} won.", trick.winner) if winner else BLANK)


def trick_finished(record: Record) -> Sentence:
    """The last that has been, as it is won."""
    trick = record.finished[-1]
    return say("Trick {0}: {1}. {2} {2:wins|win}.", len(record.finished), as_entered(trick), trick.winner).indented()


def own_hand(view: View, hinted: Card | None = None) -> Sentence:
    led = view.trick.led
    must_follow = view.record.to_play is view.seat and led is not None and view.holding(led)
    return say("Your hand: {}", Held(view.hand, view.trump, led if must_follow else None, hinted)).indented()


def all_hands(hands: Mapping[Seat, frozenset[Card]]) -> Columns:
    return Columns([(say("{}", seat), say("{:hand}", cards)) for seat, cards in hands.items()])


def trumps_shown(record: Record) -> Sentence:
    if not record.turn_up_showing:
        return trumps_are(record.trump)
    return say("{} are trumps ({} turned up the {}).", record.trump, record.dealer, record.turn_up)


def trumps_status(trump: Trumps) -> Sentence:
    return say("Trumps {:mark}", trump) if isinstance(trump, Suit) else say("No trumps")
