"""Who has a card, and the clue that suggests it."""

from collections.abc import Callable

from whist_cli.engine.evaluation import Evidence
from whist_cli.rules.cards import Card, Suit
from whist_cli.rules.record import PlayedCard
from whist_cli.rules.seats import LEAD, THIRD, Seat
from whist_cli.rules.view import View
from whist_cli.tutor import facts
from whist_cli.tutor.measures import LIKELY, odds
from whist_cli.words.sentence import BLANK, Sentence, joined, say


def who_has(view: View, card: Card, evidence: Callable[[], Evidence], open_hands: bool = False) -> Sentence:
    """`evidence` is asked for only if the cards do not settle it."""
    if card in view.hand:
        return say("You have the {}.", card)
    if play := next((play for play in view.record.plays if play.card == card), None):
        return say("{} played the {} at trick {}.", play.seat, card, play.trick)
    if card not in view.unseen:
        return say("The {} went in an earlier trick.", card)
    owners = sorted(view.owners(card))
    if card == view.record.turn_up:
        return say("{} has the {}: it was the turn-up.", owners[0], card)
    void = joined(
        say("{}.", facts.showed_out(view, seat, card.suit)) for seat in view.others if view.shown_out(seat, card.suit)
    )
    if len(owners) == 1:
        return say("{} has the {}.", owners[0], card) + void
    chances = {seat: evidence().chance_holds((seat,), (card,)) for seat in owners}
    holder = max(chances, key=lambda seat: chances[seat])
    if open_hands:
        return say("{} has the {}.", holder, card)
    clue = evidence().clue(holder, card)
    if chances[holder] < 0.5 or (not clue and not void and chances[holder] < LIKELY):
        shares = joined((say("{} {}", seat, odds(chance)) for seat, chance in chances.items()), "; ")
        return say("The play gives no clear sign yet. The {} is with {}.", card, shares) + void
    guess = say("{} {} ({}).", "Probably" if chances[holder] >= LIKELY else "Perhaps", holder, odds(chances[holder]))
    room = say("The others have shown more cards in the other suits, which leaves them less room for it.")
    return (
        guess
        + void
        + (clue_in_words(view, clue, holder, card) if clue else BLANK if void else _length(view, holder) or room)
    )


def clue_to(view: View, card: Card, holder: Seat, evidence: Evidence, open_hands: bool) -> Sentence:
    """What the table has seen that points to this seat, if anything has."""
    if open_hands:
        return BLANK
    void = [seat for seat in view.others if view.shown_out(seat, card.suit)]
    if len(view.owners(card)) == 1 and len(void) == 2:
        return say("{} have both shown out of {}.", void, card.suit)
    clue = evidence.clue(holder, card)
    if clue and clue.seat is holder and view.record.tricks[clue.trick - 1].leader is not holder:
        clue = None  # too slight for a beginner to go by
    return (
        clue_in_words(view, clue, holder, card)
        if clue
        else joined(say("{}.", facts.showed_out(view, seat, card.suit)) for seat in void)
    )


def _length(view: View, holder: Seat) -> Sentence:
    short = [suit for suit in Suit if view.shown_out(holder, suit)]
    return (
        say("{}, and so has more room for the other suits.", facts.showed_out(view, holder, short[0]))
        if short
        else BLANK
    )


def clue_in_words(view: View, play: PlayedCard, holder: Seat, card: Card) -> Sentence:
    seat, number, played = play.seat, play.trick, play.card
    earlier = view.record.tricks[number - 1].cards
    place = earlier.index(played)
    if seat is holder:
        if place == LEAD:
            return say("{} led the {} at trick {}, as a player with the {} often would.", seat, played, number, card)
        return say("{} played the {} at trick {}, as a player with the {} often would.", seat, played, number, card)
    if place >= THIRD and played < card and not play.shows_out:
        order = "third" if place == THIRD else "last"
        return say("{} played {} to trick {} and could only manage the {}.", seat, order, number, played)
    if place != LEAD and played > card:
        return say(
            "{} played the {} at trick {}, and would usually have spared a lower {:one}.",
            seat,
            played,
            number,
            card.suit,
        )
    verb = "led" if place == LEAD else "played"
    return say(
        "{} {} the {} at trick {}, which is less likely from a hand with the {}.", seat, verb, played, number, card
    )
