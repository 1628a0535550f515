"""The tutor's answers about one choice. The table, lessons and drills all give these."""

import re
from collections.abc import Callable, Iterator

from whist_cli.engine.evaluation import Evaluation, Evidence
from whist_cli.rules.cards import RANK_NAMES, Card, Suit
from whist_cli.rules.errors import AmbiguousCardError, CardNotHeldError, WhistError
from whist_cli.rules.notation import Written, find_seat, folded, names_cards, one_written, parse_suit, with_suit
from whist_cli.rules.seats import LEAD
from whist_cli.rules.view import View
from whist_cli.tutor import example, explain, facts, reference, remarks, wording
from whist_cli.tutor.glossary import terms_in
from whist_cli.tutor.shape import count_hand
from whist_cli.tutor.verdict import judge
from whist_cli.words.blocks import Block
from whist_cli.words.pictures.suit_count import SuitCount
from whist_cli.words.sentence import BLANK, Sentence, say

_RUFF = "(ruff|ruffing|trump|trumping|trumps)( it)?"
_SEAT = r"(partner|player ?[1-4]|north|east|south|west|they|he|she)\b"


def _bare(text: str) -> str:
    return re.sub(r"^(not )?((a|an|my|the|with) )?|\?", "", folded(text))


def _suit(words: str) -> Suit | None:
    return next((suit for suit in Suit if words in (suit.word, suit.word[:-1])), None)


def card_meant(evaluation: Evaluation, text: str) -> Card:
    """A legal card, from a question: `the ace`, `my ten of clubs`, `a trump` or `ruff`."""
    view, words = evaluation.view, _bare(text)
    suit = facts.trump_suit(view) if re.fullmatch(_RUFF, words) else _suit(words)
    if suit is not None:
        if not view.holding(suit):
            raise CardNotHeldError("You hold no {}.", suit)
        view.allow(view.holding(suit)[0])
        return min((each for each in evaluation.options if each.card.suit is suit), key=lambda each: each.cost).card
    written = one_written(words)
    held = [card for card in view.legal if card.rank == written.rank] or [
        c for c in view.hand if c.rank == written.rank
    ]
    return view.allow(held[0]) if written.suit is None and len(held) == 1 else view.read(words)


def is_subject(text: str) -> bool:
    """Whether it is something that `why` takes."""
    words = _bare(text)
    return bool(re.match(_SEAT, words) or re.fullmatch(_RUFF, words) or _suit(words) is not None) or names_cards(words)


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


def why(evaluation: Evaluation, card: Card) -> list[Sentence]:
    first, *rest = explain.why(evaluation, card)
    return [line.indented() for line in (explain.rating(evaluation, card) + first, *rest)]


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
    return example.show(evaluation, other)


def why_played(view: View, text: str) -> Sentence | None:
    """For `why partner`, perhaps with a card. None if the text names no other seat."""
    match = re.fullmatch(f"{_SEAT}(.*)", folded(text))
    if not match:
        return None
    seat = view.seat.partner if match[1] == "partner" else find_seat(match[1])
    plays = [
        (number, play)
        for number, play in enumerate(view.record.plays)
        if play.seat in ((seat,) if seat else view.opponents) and play.seat is not view.seat
    ]
    rest = match[2].strip()
    if rest.startswith(("lead", "led")):
        plays, rest = [(number, play) for number, play in plays if number % 4 == LEAD], rest.partition(" ")[2]
    if names_cards(rest):
        suit, rank = one_written(rest)
        plays = [(number, play) for number, play in plays if play.card.rank == rank and suit in (None, play.card.suit)]
    elif named := [suit for suit in Suit if suit.word[:-1] in rest or (suit is view.trump and "trump" in rest)]:
        plays = [(number, play) for number, play in plays if play.card.suit in named]
    if not plays:
        raise WhistError("There has been no such play in this hand. `last` shows the last trick.")
    number, play = plays[-1]
    before = view.record.rewound(number)
    hand = view.hand.union(view.record.played_by(view.seat)).difference(before.cards)
    return remarks.why_played(View(view.seat, hand, before, view.terms), play.card).indented()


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
