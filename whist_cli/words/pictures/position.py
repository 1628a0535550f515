"""A position, set out for a question."""

from collections.abc import Iterator, Set

from whist_cli.rules.scoring import Tally
from whist_cli.rules.view import View
from whist_cli.words.blocks import Block
from whist_cli.words.pictures.grid import TrickGrid
from whist_cli.words.pictures.table import TablePicture
from whist_cli.words.play import own_hand, trumps_shown
from whist_cli.words.scores import tally
from whist_cli.words.sentence import BLANK, Sentence, joined, say


def table_seen(view: View, score: Tally | None, goal: int | None = None) -> TablePicture:
    record, led = view.record, view.trick.led
    can_follow = led is not None and bool(view.holding(led)) if record.to_play is view.seat else None
    return TablePicture(record, view.seat, score, goal, can_follow=can_follow)


def choice_shown(view: View, with_hand: bool) -> Iterator[Block]:
    """For a choice of card: the earlier tricks, the table and the hand."""
    terms = view.terms
    if view.record.finished:
        yield TrickGrid(view.record.finished, view.seat)
    if agreed := _agreements(view):
        yield agreed.indented()
    score = terms.score if terms.score and any(terms.score) else None
    yield table_seen(view, score, terms.goal.of(view.seat.team) if terms.goal else None)
    if with_hand:
        yield own_hand(view)


def facts_shown(view: View, hidden: Set[str], with_last_winner: bool) -> Iterator[Block]:
    """For a question on the position itself, with nothing marked that might answer it."""
    record, terms = view.record, view.terms
    if "trumps" not in hidden:
        yield trumps_shown(record).indented()
    tricks = list(record.tricks)
    if not with_last_winner and record.finished:
        tricks[len(record.finished) - 1] = record.finished[-1]._replace(winner=None)
    if tricks and "tricks" not in hidden:
        yield TrickGrid(tricks, view.seat)
    score = say("Score: {}.", tally(terms.score, view.seat.team)) if terms.score and any(terms.score) else BLANK
    if score or _agreements(view):
        yield (score + _agreements(view)).indented()
    if "hand" not in hidden:
        yield say("Your hand: {:hand}", view.hand).indented()


def _agreements(view: View) -> Sentence:
    terms = view.terms
    return joined(
        [say("Honors count.") if view.honors_count else BLANK, say("Signals are on.") if terms.signals else BLANK]
    )
