"""Short answers from one seat's view. Each says first what was asked."""

from collections.abc import Callable

from whist_cli.questions.masking import Masked
from whist_cli.rules.cards import JACK, RANK_NAMES, Card, Suit
from whist_cli.rules.errors import AmbiguousCardError
from whist_cli.rules.seats import Seat
from whist_cli.rules.view import View
from whist_cli.tutor import explain, facts, plan
from whist_cli.tutor.measures import LONG, MANY_TRUMPS
from whist_cli.words.scores import tally
from whist_cli.words.sentence import Sentence, joined, say

_AVERAGE_POINTS, _TRUMP_POINTS = 10, 2  # in a hand's high cards; and what each trump over three adds


def suit_named(view: View, line: Masked) -> Suit | None:
    return facts.trump_suit(view) if line.suit is None and line.of_trumps else line.suit


def seat_named(view: View, line: Masked) -> Seat | None:
    return line.seat or (view.seat.partner if line.of_partner else None)


def card_named(view: View, line: Masked) -> Card:
    """Any card of the pack. A rank alone is of the suit spoken of or led, or else the only one still out."""
    assert line.card
    suits = (line.card.suit, suit_named(view, line), view.trick.led)
    if (suit := next((each for each in suits if each is not None), None)) is not None:
        return Card(suit, line.card.rank)
    ranked = [card for card in view.unseen if card.rank == line.card.rank]
    if len(ranked) != 1:
        choice = ranked or [Card(suit, line.card.rank) for suit in Suit]
        raise AmbiguousCardError("Which {}? Ask about the {:or}.", RANK_NAMES[line.card.rank], choice)
    return ranked[0]


def _legal(view: View, line: Masked) -> Sentence:
    led = view.trick.led
    if led is None:
        return say("You are to lead, so you may play any card. The others must follow its suit if they can.")
    if not view.holding(led):
        return say("You must follow suit when you can, but you have no {}. So you may play any card.", led)
    asks_whether = line.words[0] in ("do", "must", "have", "am", "is", "should")
    return say("{} must play a {:one}: the {:or}.", "Yes, you" if asks_whether else "You", led, view.legal)


def _can_play(view: View, line: Masked) -> Sentence:
    suit, rank = suit_named(view, line), line.card.rank if line.card else None
    suit = line.card.suit if line.card and line.card.suit is not None else suit
    held = [card for card in view.hand if suit in (None, card.suit) and rank in (None, card.rank)]
    if not held:
        return say("No, you hold no such card.") + _legal(view, line._replace(words=("",)))
    if allowed := [card for card in view.legal if card in held]:
        return say("Yes, you may play the {:or}.", allowed) + say("`why {}` says whether it is wise.", allowed[-1].code)
    return say("No, you must follow suit: {} were led. Play the {:or}.", view.trick.led, view.legal)


def _gone(view: View, line: Masked) -> Sentence:
    card = card_named(view, line)
    if play := next((play for play in view.record.plays if play.card == card), None):
        return say("The {} has gone: {} played it at trick {}.", card, play.seat, play.trick)
    if card in view.hand:
        return say("The {} has not been played: you hold it.", card)
    if card in view.unseen:
        return say("The {} has not been played: it is still out, in another hand.", card)
    return say("The {} has gone, in an earlier trick.", card)


def _count_suit(view: View, line: Masked) -> Sentence:
    suit = suit_named(view, line)
    assert suit is not None
    out, what = len(view.out(suit)), say("trump") if suit is view.trump else say("{:one}", suit)
    return say("The other three hold {0} {1}{0:|s} between them.", out, what) + joined(explain.count(view, suit))


def _master(view: View, line: Masked) -> Sentence:
    named = (line.card.suit if line.card else None, suit_named(view, line), view.trick.led)
    suits = [suit for suit in named if suit is not None][:1] or list(Suit)
    return joined(_master_of(view, suit) for suit in suits)


def _master_of(view: View, suit: Suit) -> Sentence:
    master = facts.master_of(view, suit)
    if master is None:
        return say("All the {} have gone.", suit)
    where = "in your hand" if master in view.hand else "still out" if master in view.unseen else "on the table"
    return say("The highest {:one} left is the {}, which is {}.", suit, master, where)


def _voids(view: View, line: Masked) -> Sentence:
    suit, seat = suit_named(view, line), seat_named(view, line)
    shown = [
        say("{}.", facts.showed_out(view, each, lacking))
        for each, lacking in sorted(view.record.voids)
        if each is not view.seat and seat in (None, each) and suit in (None, lacking)
    ]
    who = say("{} has not", seat) if seat and seat is not view.seat else say("Nobody else has")
    return joined(shown) or say("{} shown out of {} so far.", who, "any suit" if suit is None else suit)


def _good_hand(view: View, line: Masked) -> Sentence:
    dealt = (*view.hand, *view.record.played_by(view.seat))
    if view.record.earlier:
        return plan.sure_winners(view)
    if not view.record.has_trumps:
        longest = max(Suit, key=lambda suit: facts.began_with(view, suit))
        pictures, length = sum(card.rank >= JACK for card in dealt), facts.began_with(view, longest)
        template = "You were dealt {:card} of jack or better, where the average is 4, and {}."
        counts = say(template, pictures, facts.so_many(length, longest))
        return say("Without trumps, high cards and a long suit count.") + counts
    trumps, points = facts.began_with(view, view.trump), facts.points(dealt)
    above = points - _AVERAGE_POINTS + _TRUMP_POINTS * (trumps - LONG + 1)
    verdict = "a strong" if above >= MANY_TRUMPS else "a weak" if above <= -LONG else "about an average"
    pictures = sum(bool(facts.points((card,))) for card in dealt)
    template = (
        "You were dealt {} hand, with {:trump} and {:card} of jack or better. The average is 3 trumps and 4 such cards."
    )
    return say(template, verdict, trumps, pictures)


def score(view: View) -> Sentence:
    team, points, won = view.seat.team, view.terms.score, view.record.won
    tricks = say("Tricks in this hand: {}.", tally(won, team))
    if points is None:
        return tricks
    lead = points.of(team) - points.of(team.other)
    standing = "The game is level" if not lead else "Your side is ahead" if lead > 0 else "Your side is behind"
    return say("{}, {} to {} in points.", standing, points.of(team), points.of(team.other)) + tricks


def _partner(view: View, line: Masked) -> Sentence:
    template = "Your partner is Player {}, who sits opposite you, Player {}. You play against {} and {}."
    return say(template, int(view.seat.partner), int(view.seat), *view.opponents)


# These give nothing away that the table does not show.
OF_THE_RULES: dict[str, Callable[[View, Masked], Sentence]] = {
    "legal": _legal,
    "can-play": _can_play,
    "partner": _partner,
    "good-hand": _good_hand,
    "needed": lambda view, line: plan.needed(view),
}
# These do the learner's remembering.
FROM_MEMORY: dict[str, Callable[[View, Masked], Sentence]] = {
    "gone": _gone,
    "count-suit": _count_suit,
    "master": _master,
    "voids": _voids,
}
