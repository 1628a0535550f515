"""The advisor measures every card of a view. It is made once, and handed to all that need it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from whist_cli.engine.bits import decode
from whist_cli.engine.book import BOOK, choose
from whist_cli.engine.evaluation import Evaluation, Option, representative
from whist_cli.engine.inference import History, Layouts, likely_layouts
from whist_cli.engine.playouts import Playouts
from whist_cli.rules.cards import Card
from whist_cli.rules.view import View


class Effort(NamedTuple):
    layouts: int = 4000  # dealt and weighed
    playouts: int = 3600  # shared among the distinct cards
    margin: float = 0.07  # by which a card must beat the book card, in tricks
    noise: float = 1.25  # and in standard errors


USUAL = Effort()
# Taking a trick from partner looks like a blunder, so it has to be plainly right.
MARGIN_OVER_PARTNER = 0.5


def _by_the_book(history: History) -> tuple[Card, str]:
    cards, rules = choose(history.deals.views())
    return decode(int(cards[0]), history.view.trump), BOOK[rules[0]].id


def book_card(view: View) -> tuple[Card, str]:
    """The card that the book plays, and the id of its rule."""
    return _by_the_book(History(view))


def _left_to_the_book(view: View) -> bool:
    """All the cards are equal, or all must follow suit and lose. Measuring the latter gains next to nothing."""
    following = view.legal[0].suit is view.trick.led
    return len(view.choices) == 1 or (following and not view.beats_trick(view.legal[0]))


def play_out(view: View, hands: Sequence[Iterable[Card]]) -> dict[Card, int]:
    """Hindsight: our side's tricks after each legal card on one layout, given by seat, if all then keep to the book."""
    layout = Layouts.certain(view, hands)
    playouts = Playouts(view, view.legal, History(view).deals, layout)
    return {card: round(playouts.tricks(card)) for card in view.legal}


class Advisor:
    def __init__(self, effort: Effort = USUAL) -> None:
        self.effort = effort
        self.evaluate = lru_cache(maxsize=16)(self._evaluate)  # hint, verdict and review ask about the same views

    def hint(self, view: View) -> Card:
        """The hint alone, without play-outs where they could not change it."""
        return book_card(view)[0] if _left_to_the_book(view) else self.evaluate(view).hint

    def _evaluate(self, view: View) -> Evaluation:
        history, effort = History(view), self.effort
        book, _ = _by_the_book(history)
        cards = tuple(representative(view, equals, book) for equals in view.choices)
        layouts = likely_layouts(history, effort.layouts, effort.playouts // max(3, len(cards)))
        playouts = Playouts(view, cards, history.deals, layouts)

        def beats_the_book(card: Card) -> bool:
            gain, error = playouts.gain(card, book)
            margin = MARGIN_OVER_PARTNER if view.overtakes_partner(card) else effort.margin
            return gain > max(margin, effort.noise * error)

        better = () if _left_to_the_book(view) else filter(beats_the_book, cards)
        hint = max(better, key=lambda card: (playouts.tricks(card), -card.rank), default=book)
        options = tuple(
            Option(equals, card, playouts.tricks(card), *playouts.gain(hint, card))
            for equals, card in zip(view.choices, cards, strict=True)
        )
        return Evaluation(view, options, hint, book, playouts)
