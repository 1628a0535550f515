"""The clue that decides a choice. It is proved by taking it away, and finding that the best card changes."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from whist_cli.course.problems.order import Problem
from whist_cli.engine.evaluation import DOUBTFUL, Evaluation
from whist_cli.rules.cards import JACK, QUEEN, TEN, Card, Cards, Suit
from whist_cli.rules.record import PlayedCard, Record, Trick
from whist_cli.rules.seats import FOURTH, LEAD, THIRD, Seat
from whist_cli.rules.view import View
from whist_cli.tutor import facts
from whist_cli.tutor.advisor import Advisor
from whist_cli.tutor.claims import Captures, FallsTo, Holds, Lacks, Made, Ruffs, Takes
from whist_cli.tutor.measures import ALMOST_SURE, LIKELY
from whist_cli.tutor.whereabouts import clue_in_words
from whist_cli.tutor.wording import for_and_against
from whist_cli.words.sentence import BLANK, Sentence, say

_FAIR = 0.85  # the least chance of what a clue is said to show
_TRUST = 2  # standard errors, by which the card must gain where the clue holds


class Clue(NamedTuple):
    seats: tuple[Seat, ...]
    cards: Cards
    held: bool  # that one of the seats holds one of the cards, or that none does
    words: Sentence


def forgetful(view: View) -> View:
    """The same cards and the same trick, with no memory of who played what, or of the turn-up."""
    record, trick = view.record, view.trick
    gone = frozenset(card for each in record.finished for card in each.cards)
    tricks = (Trick(trick.leader, trick.cards),) if trick.cards else ()
    return View(view.seat, view.hand, Record(record.dealer, record.trump, None, tricks, trick.leader, gone))


def may_decide(advisor: Advisor, view: View, right: Card, usual: Card) -> bool:
    """The quick tests: there is a clue in a suit at stake, and with no memory the policy chooses the usual card."""
    suits = {view.trick.led} if view.trick.cards else {right.suit, usual.suit}
    if not any(clue.cards[0].suit in suits for clue in _clues(view)):
        return False
    return usual in view.equals(advisor.instinct(forgetful(view)))


def deciding_clue(advisor: Advisor, problem: Problem) -> Sentence:
    """With what it shows. The reason must rest on it, and the best card must change without it."""
    evaluation, usual = problem.evaluation, problem.tempting
    view, right = evaluation.view, evaluation.hint
    claims = for_and_against(evaluation, problem.reason).values(Made)
    if not any(made.chance >= LIKELY and not isinstance(made.claim, Holds | Lacks) for made in claims):
        return BLANK  # nothing is said to follow from it
    clues = [
        clue
        for clue in _clues(view)
        if any(_rests_on(view, made, clue) for made in claims) and _is_fair(evaluation, clue)
    ]
    blind = advisor.study(forgetful(view)) if clues else None
    if not blind or blind.tricks.ahead(blind.tried(right), blind.tried(usual)) >= 0 or right in view.equals(blind.hint):
        return BLANK
    best, most = BLANK, DOUBTFUL
    for seats, cards, held, words in clues:
        gain, error = blind.gain_if(right, usual, seats, cards, held)
        if gain > max(most, _TRUST * error):
            best, most = words + _the_other_hand(evaluation, claims, seats), gain
    return best


def _the_other_hand(evaluation: Evaluation, claims: Sequence[Made], cleared: tuple[Seat, ...]) -> Sentence:
    """A clue that clears one seat of a card leaves two. What points to one of those?"""
    placed = next((made.claim for made in claims if isinstance(made.claim, Holds)), None)
    if not placed or len(cleared) > 1 or placed.seat in cleared:
        return BLANK
    play = evaluation.evidence.clue(placed.seat, placed.cards[0])
    return (
        clue_in_words(evaluation.view, play, placed.seat, placed.cards[0])
        if play and play.seat not in cleared
        else BLANK
    )


def _rests_on(view: View, made: Made, clue: Clue) -> bool:
    claim, suit = made.claim, clue.cards[0].suit
    if made.chance < LIKELY:
        return False
    if isinstance(claim, Holds):
        return made.chance >= ALMOST_SURE and claim.cards[0] in clue.cards and (claim.seat in clue.seats) == clue.held
    if isinstance(claim, Lacks | Ruffs):
        about = view.higher_out(claim.over) if isinstance(claim, Lacks) and claim.over else view.out(claim.suit)
        return bool(about) and set(about) <= set(clue.cards) and not clue.held and set(clue.seats) <= set(claim.seats)
    if isinstance(claim, Takes | FallsTo | Captures) and not facts.is_master(view, made.after):
        if any(facts.may_ruff(view, seat, suit) for seat in clue.seats if seat in view.opponents):
            return False  # then the void is a danger, and no reason to expect the trick
        still_to_play = view.others[: FOURTH - view.place]
        bears = clue.cards[0] == view.out(suit)[0] or (made.after.suit is suit and clue.cards[0] > made.after)
        return (
            (view.trick.cards or (made.after,))[0].suit is suit and bears and bool(set(still_to_play) & set(clue.seats))
        )
    return False


def _is_fair(evaluation: Evaluation, clue: Clue) -> bool:
    chance = evaluation.evidence.chance_holds(clue.seats, clue.cards)
    return (chance if clue.held else 1 - chance) >= _FAIR


def _clues(view: View) -> Iterator[Clue]:
    for suit in filter(view.out, Suit):
        yield from _proved(view, suit)
    for play in view.record.plays[: 4 * len(view.record.finished)]:
        clue = None if play.shows_out or play.seat is view.seat else _suggested(view, play)
        if clue and clue.cards and not view.shown_out(play.seat, play.led):
            yield clue


def _proved(view: View, suit: Suit) -> Iterator[Clue]:
    out, name = view.out(suit), say("trumps") if suit is view.trump else say("{}", suit)
    void = tuple(seat for seat in view.others if view.shown_out(seat, suit))
    signs = [facts.showed_out(view, seat, suit) for seat in void]
    for seat, sign in zip(void, signs, strict=True):
        shown = [play for play in view.record.plays if play.seat is seat and play.led is suit and play.shows_out]
        routine = seat is view.seat.partner and shown[0].card.suit is view.trump
        if len(shown) == 1 and shown[0].trick < len(view.record.finished) and not routine:  # or it takes no thought
            yield Clue((seat,), out, False, say("{}, and so has no {} left.", sign, name))
    if len(void) == 2:
        (holder,) = set(view.others).difference(void)
        words = say("{}, and {}. So {} has every {:one} that is out: the {}.", *signs, holder, suit, out)
        yield Clue(void, out, False, words)
    turn_up, dealer = view.record.turn_up, view.record.dealer
    if turn_up in out and turn_up.rank >= TEN:
        yield Clue(
            (dealer,),
            (turn_up,),
            True,
            say("{} turned up the {}, has not played it, and so still has it.", dealer, turn_up),
        )


def _suggested(view: View, play: PlayedCard) -> Clue | None:
    """Only the inferences that the course teaches."""
    number, seat, card, _ = play
    trick = view.record.tricks[number - 1]
    place, out = trick.cards.index(card), view.out(card.suit)
    if place == LEAD:
        below = tuple(each for each in out if each.rank == card.rank - 1 and card.rank in (QUEEN, JACK))
        template = "{} led the {} at trick {}, and such a lead is from the top of a sequence. So {} should have the {}."
        return Clue((seat,), below, True, say(template, seat, card, number, seat, below))
    holder, best = trick._replace(cards=trick.cards[:place]).best(view.trump)
    if card.rank >= TEN and not card.beats(best, view.trump):
        lower = tuple(each for each in out if each < card)
        template = "{} dropped the {} under the {} at trick {}. Nobody wastes a high card, so {} has no lower {:one}."
        return Clue((seat,), lower, False, say(template, seat, card, best, number, seat, card.suit))
    if place < THIRD or holder.team is seat.team:
        return None
    winner, top = trick.best(view.trump)
    if winner.team is not seat.team and top.suit is card.suit:
        higher = tuple(
            each for each in out if each > (top if place == FOURTH else max(card, best)) and each.rank != card.rank + 1
        )[:2]
        template = "{} played {} to trick {}, and could only manage the {}. So {} should not have the {:or}."
        return Clue(
            (seat,),
            higher,
            False,
            say(template, seat, "third" if place == THIRD else "last", number, card, seat, higher),
        )
    cheaper = tuple(each for each in out if place == FOURTH and winner is seat and best < each < card)
    template = "{} played last to trick {}, and needed the {} to beat the {}. So {} should not have the {:or}."
    return Clue((seat,), cheaper, False, say(template, seat, number, card, best, seat, cheaper))
