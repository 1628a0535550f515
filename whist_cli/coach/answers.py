"""The tutor's answers about one choice. The table, lessons and drills all give these."""

import re
from collections.abc import Callable, Iterator

from whist_cli.engine.evaluation import Evaluation, Evidence
from whist_cli.rules.cards import RANK_NAMES, Card, Suit
from whist_cli.rules.errors import AmbiguousCardError, WhistError
from whist_cli.rules.notation import Written, find_seat, folded, one_written, parse_suit, with_suit
from whist_cli.rules.view import View
from whist_cli.tutor import example, explain, facts, reference, wording
from whist_cli.tutor.glossary import terms_in
from whist_cli.tutor.shape import count_hand
from whist_cli.tutor.verdict import judge
from whist_cli.words.blocks import Block
from whist_cli.words.pictures.suit_count import SuitCount
from whist_cli.words.sentence import BLANK, Sentence, say


def unseen_card_meant(view: View, text: str) -> Card:
    """Any card of the pack. A rank alone is of the suit led, or else the only one still out."""
    words = re.sub(
        "(?<= )trumps?$", lambda _: facts.trump_suit(view).word, folded(text).removeprefix("has").strip(" ?")
    )
    if not words:
        raise WhistError("Name the card: `who has the king of clubs`.")
    suit, rank = one_written(words)
    out = [card for card in view.unseen if card.rank == rank]
    if suit is None and view.trick.led is None and out:
        if len(out) > 1:
            raise AmbiguousCardError("Which {}? Ask about the {:or}.", RANK_NAMES[rank], out)
        return out[0]
    return with_suit(Written(suit, rank), view.trick.led)


def simply(evaluation: Evaluation, card: Card) -> list[Sentence]:
    """The reason again, with the tip behind it and the meaning of every word of the game in it."""
    speech = wording.assessment(judge(evaluation, card))
    lecture = reference.lecture(speech.tip) if speech.tip else BLANK
    meanings = [
        say("{}", term.meaning) for term in terms_in(lecture + speech.body) if term.glossed or term.word == "trump"
    ]
    lines = [explain.rating(evaluation, card) + lecture, speech.sentence(with_tip=False), *meanings[:4]]
    if len(evaluation.view.choices) > 1:
        lines.append(say("`show me` plays it out with the cards face up."))
    return [line.indented() for line in lines]


def show_me(evaluation: Evaluation, card: Card) -> Iterator[Block]:
    """The hint beside this card; or, if this is the hint, beside its nearest rival."""
    other = explain.rival(evaluation) if evaluation.hint in evaluation.view.equals(card) else card
    if other is None:
        raise WhistError(
            "There is no choice at trick {}, so there is nothing to compare.", evaluation.view.record.trick_number
        )
    if other != card:
        yield say(
            "The {} is the hint at trick {}. It is set beside its nearest rival, the {}.",
            card,
            evaluation.view.record.trick_number,
            other,
        ).indented()
    yield from example.show(evaluation, other)


def count(view: View, text: str, evidence: Callable[[], Evidence]) -> Iterator[Block]:
    """Of every suit, of one suit, or of one player's hand."""
    word = folded(text).removesuffix(" hand").removesuffix("'s")
    if len(word) > 1 or word.isdigit():  # `s` is spades
        seat = view.seat.partner if word == "partner" else find_seat(word)
        if seat is view.seat:
            raise WhistError("That is your own hand. Name another player, as in `count {}`.", f"Player {seat.left:d}")
        if seat:
            return (line.indented() for line in count_hand(view, seat, evidence()))
    only = None if not word else facts.trump_suit(view) if word in ("trump", "trumps") else parse_suit(word)
    suits = sorted(Suit, key=lambda suit: suit is not view.trump) if only is None else [only]
    return iter([SuitCount(view, suits, list(explain.count(view, only)))])
