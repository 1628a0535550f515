"""The play of the cards, in words."""

from collections.abc import Iterable, Iterator, Mapping, Set
from itertools import chain

from whist_cli.rules.cards import Card
from whist_cli.rules.record import Record, Trick
from whist_cli.rules.seats import Seat
from whist_cli.rules.view import View
from whist_cli.words.blocks import Columns
from whist_cli.words.scores import tally
from whist_cli.words.sentence import BLANK, Sentence, joined, say


def as_entered(trick: Trick) -> Sentence:
    """Who played what."""
    return say(", ".join(["{} {}"] * len(trick.cards)), *chain.from_iterable(trick.plays()))


def seating(you: Seat) -> Sentence:
    return say("You are Player {}, and Player {} is your partner.", int(you), int(you.partner))


def dealing(record: Record) -> Sentence:
    if record.earlier:
        return say("{} are trumps, and {:trick} {:is|are} left.", record.trump, record.length, record.length)
    turns = say(" and {0:turns|turn} up the {1}", record.dealer, record.turn_up) if record.turn_up else BLANK
    return say("{0} {0:deals|deal}{1}. {2} are trumps.", record.dealer, turns, record.trump)


def trick_heading(record: Record, you: Seat, brief: bool = False) -> Sentence:
    turned = say(" ({} turned up)", record.turn_up) if record.turn_up_showing else BLANK
    won = (
        say("us {}, them {}", record.won.of(you.team), record.won.of(you.team.other))
        if brief
        else tally(record.won, you.team)
    )
    tricks = say("Tricks: {}.", won) if record.finished else BLANK
    return say("{:bold} Trumps: {}{}.", f"Trick {record.trick_number}.", record.trump, turned) + tricks


def card_played(seat: Seat, card: Card, leads: bool) -> Sentence:
    return say("{0} {0:leads|lead} {1}" if leads else "{0} {0:plays|play} {1}", seat, card).indented()


def cards_so_far(trick: Trick) -> Iterator[Sentence]:
    return (card_played(seat, card, seat is trick.leader) for seat, card in trick.plays())


def trick_won(record: Record, brief: bool = False) -> Sentence:
    winner, card = record.finished[-1].best(record.trump)
    return say("{0} {0:wins|win} the trick{1}.", winner, BLANK if brief else say(" with the {}", card)).indented()


def past_trick(record: Record, number: int, winner: bool = True) -> Sentence:
    trick = record.tricks[number - 1]
    return say("Trick {}: {}.", number, as_entered(trick)) + (say("{} won.", trick.winner) if winner else BLANK)


def past_tricks(record: Record) -> Iterator[Sentence]:
    return (past_trick(record, number).indented() for number in range(1, len(record.finished) + 1))


def play_so_far(record: Record) -> Iterator[Sentence]:
    """With the trick in progress."""
    yield from past_tricks(record)
    if record.trick.cards:
        yield say("Trick {} so far: {}.", record.trick_number, as_entered(record.trick)).indented()


def own_hand(cards: Iterable[Card]) -> Sentence:
    return say("Your hand: {:hand}", cards).indented()


def all_hands(hands: Mapping[Seat, frozenset[Card]]) -> Columns:
    return Columns([(say("{}", seat), say("{:hand}", cards)) for seat, cards in hands.items()])


def _terms_shown(view: View) -> Sentence:
    """What besides the cards may change the answer."""
    terms, team = view.terms, view.seat.team
    score = say("Score: {}.", tally(terms.score, team)) if terms.score and any(terms.score) else BLANK
    goal = say("Goal: {:trick}.", terms.goal.of(team)) if terms.goal else BLANK
    tricks = say("Tricks: {}.", tally(view.record.won, team)) if (score or goal) and view.record.finished else BLANK
    honors = say("Honors count.") if terms.honors else BLANK
    return joined([score, goal, tricks, honors, say("Signals are on.") if terms.signals else BLANK])


def trumps_shown(record: Record) -> Sentence:
    turned = say(" ({} turned up the {})", record.dealer, record.turn_up) if record.turn_up_showing else BLANK
    return say("{} are trumps{}.", record.trump, turned)


def view_shown(view: View, hidden: Set[str], with_last_winner: bool) -> Iterator[Sentence]:
    """For a question: the trumps, the play so far and the hand, but for what is hidden."""
    record, whole = view.record, len(view.record.finished)
    trumps = trumps_shown(record) if "trumps" not in hidden else BLANK
    tricks = [past_trick(record, number, with_last_winner or number < whole) for number in range(1, whole + 1)]
    if record.trick.cards:
        tricks.append(say("{}: {}.", f"Trick {whole + 1} so far" if whole else "So far", as_entered(record.trick)))
    tricks = tricks if "tricks" not in hidden else []
    lines = [trumps, *tricks] if whole else [joined([trumps, *tricks])]
    yield from (line.indented() for line in (*lines, _terms_shown(view)) if line)
    if "hand" not in hidden:
        yield own_hand(view.hand)
