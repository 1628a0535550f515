"""The one `why`: of a card that the learner may play or has played, of two such cards, or of another seat's."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from whist_cli.engine.evaluation import Evaluation
from whist_cli.questions.masking import Masked, masked
from whist_cli.questions.matcher import Question
from whist_cli.rules.cards import RANK_NAMES, Card, Suit
from whist_cli.rules.errors import CardNotHeldError, WhistError, quoted
from whist_cli.rules.notation import Written, folded, names_cards, one_written
from whist_cli.rules.record import PlayedCard
from whist_cli.rules.seats import FOURTH, LEAD
from whist_cli.rules.view import View
from whist_cli.tutor import explain, facts, remarks
from whist_cli.tutor.replies import seat_named
from whist_cli.words.sentence import BLANK, Sentence, say

OF_OTHERS = ("why-played", "why-could")
WHYS = ("why", "why-not", "mistake", "partner-winning", *OF_OTHERS)

_THEY = {"they", "he", "she"}
_LEADING = {"lead", "led", "leading"}
_JOINING = {"not", "a", "an", "my", "the", "with", "it", "and", "or", "at", "play", "played"}
_IN_A_COMMAND = {"CARD", "SUIT", "SEAT", "TRICK", "partner", *_THEY, *_LEADING, *_JOINING}


class Choice(NamedTuple):
    evaluation: Evaluation
    card: Card


class Focus(NamedTuple):
    view: View | None  # in which to find the others' cards
    choices: Sequence[Callable[[], Choice]]  # the likeliest to be meant first; one that is not to be had raises


class Answer(NamedTuple):
    lines: list[Sentence]
    choice: Choice | None = None  # that it judges


def parse(text: str) -> Question:
    """What follows `why` or `show me`. Anything wordier is for the matcher."""
    words = re.sub(r"^(not )?((a|an|my|the|with) )?|\?", "", folded(text))
    if words in ("", "last"):
        return Question("mistake" if words else "why", Masked(()))
    if names_cards(words):
        return Question("why-not", Masked(("CARD",), (one_written(words),)))
    line = masked(f"why {text}")
    if not all(word in _IN_A_COMMAND or Masked((word,)).of_trumps for word in line.words[1:]):
        raise WhistError("Name a card, a suit or a player, not {}.", quoted(text))
    of_others = line.seat or line.of_partner or _THEY.intersection(line.words)
    return Question("why-played" if of_others else "why-not", line)


def why(question: Question, focus: Focus) -> Answer:
    meaning, line = question
    if focus.view and is_of_others(question, focus.view):
        return Answer([_of_another(question, focus.view).indented()])
    choice, *others = meant(line, focus.choices)
    if others:
        lines = list(explain.compared(choice.evaluation, choice.card, others[0].card))
    else:
        first, *rest = explain.why(*choice)
        lines = [explain.rating(*choice) + first, *rest]
    if meaning == "partner-winning":
        lines.insert(0, _who_was_winning(choice.evaluation.view))
    return Answer([line.indented() for line in lines], choice)


def is_of_others(question: Question, view: View) -> bool:
    meaning, line = question
    if meaning in OF_OTHERS:
        return seat_named(view, line) is not view.seat
    if not line.card or len(line.named) > 1:
        return False
    suit, rank = line.card
    if suit is not None:
        return any(play.card == Card(suit, rank) and play.seat is not view.seat for play in view.record.plays)
    mine = (*view.hand, *view.record.played_by(view.seat)[-1:])
    return any(card.rank == rank for card in view.trick.cards) and all(card.rank != rank for card in mine)


def meant(line: Masked, choices: Sequence[Callable[[], Choice]]) -> list[Choice]:
    """The one or two cards that a line names, at the first of the choices that offered them."""
    errors = []
    for find in choices:
        try:
            evaluation, card = find()
            if line.trick not in (None, evaluation.view.record.trick_number):
                raise WhistError("Trick {} is not the one in hand. After the hand, `review` goes over it.", line.trick)
            cards = [_legal_card(evaluation, each) for each in _named(evaluation.view, line)] or [card]
            return [Choice(evaluation, each) for each in dict.fromkeys(cards)]
        except WhistError as error:
            errors.append(error)
    raise errors[0]


def _named(view: View, line: Masked) -> list[Written | Suit]:
    named = list(line.named[:2])
    if line.card and line.card.suit is None and line.suit is not None and "of" in line.words:
        return [Written(line.suit, line.card.rank)]
    if line.of_trumps and not named:
        return [facts.trump_suit(view)]
    return named


def _legal_card(evaluation: Evaluation, named: Written | Suit) -> Card:
    """Of a suit, its best."""
    view = evaluation.view
    if isinstance(named, Suit):
        if not view.holding(named):
            raise CardNotHeldError("You hold no {}.", named)
        view.allow(view.holding(named)[0])
        options = (each for each in evaluation.options if each.card.suit is named)
        return min(options, key=lambda each: (each.cost, each.card != evaluation.hint)).card
    if named.suit is not None:
        return view.allow(Card(named.suit, named.rank))
    ranked = [card for card in view.legal if card.rank == named.rank] or [c for c in view.hand if c.rank == named.rank]
    in_hints_suit = [card for card in ranked if card.suit is evaluation.hint.suit]
    if len(ranked) == 1 or in_hints_suit:
        return view.allow((in_hints_suit or ranked)[0])
    return view.read(RANK_NAMES[named.rank])


def _who_was_winning(view: View) -> Sentence:
    number = view.record.trick_number
    if view.place == LEAD:
        return say("Trick {} was yours to lead, so nobody was winning it yet.", number)
    holder, best = view.trick.best(view.trump)
    if not view.partner_winning:
        return say("At your turn in trick {}, partner was not winning: {} was, with the {}.", number, holder, best)
    to_come = say(", but {} was still to play", view.seat.left) if view.place != FOURTH else BLANK
    return say("At your turn in trick {}, partner's {} was winning{}.", number, best, to_come)


def _of_another(question: Question, view: View) -> Sentence:
    meaning, line = question
    plays = [(number, play) for number, play in enumerate(view.record.plays) if _fits(view, line, number, play)]
    if not plays:
        raise WhistError("There has been no such play in this hand. `last` shows the last trick.")
    if meaning == "why-could":
        return remarks.why_allowed(view.record, *([each for each in plays if each[1].shows_out] or plays)[-1])
    number, play = plays[-1]
    before = view.record.rewound(number)
    hand = view.hand.union(view.record.played_by(view.seat)).difference(before.cards)
    return remarks.why_played(View(view.seat, hand, before, view.terms), play.card)


def _fits(view: View, line: Masked, number: int, play: PlayedCard) -> bool:
    seat = seat_named(view, line)
    seats = (seat,) if seat else view.opponents if _THEY.intersection(line.words) else view.others
    if play.seat not in seats or line.trick not in (None, play.trick):
        return False
    if line.card:
        return play.card.rank == line.card.rank and line.card.suit in (None, play.card.suit)
    if _LEADING.intersection(line.words) and number % 4 != LEAD and not line.named[1:]:
        return False
    suits = line.named or ((view.trump,) if line.of_trumps else Suit)
    return play.card.suit in suits or (play.shows_out and play.led in line.named)
