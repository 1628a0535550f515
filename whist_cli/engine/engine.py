"""The engine measures every card of a view."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path

from whist_cli.engine.bits import decode
from whist_cli.engine.book import Rule
from whist_cli.engine.evaluation import Evaluation
from whist_cli.engine.inference import History, Layouts
from whist_cli.engine.network import SHIPPED, Network
from whist_cli.engine.playouts import Playouts, par
from whist_cli.engine.study import Effort, Study
from whist_cli.rules.cards import Card, Cards, Hands
from whist_cli.rules.record import Record
from whist_cli.rules.view import View

USUAL = Effort()
_GLANCE = Effort(layouts=600, playouts=180, depth=1)


def book_card(view: View) -> tuple[Card, Rule]:
    """The card that the book plays, and its rule."""
    return History(view).book_card()


class Engine:
    def __init__(self, effort: Effort = USUAL, weights: Path = SHIPPED) -> None:
        self.effort, self.network = effort, Network.load(weights)
        self.study = lru_cache(maxsize=16)(self._study)  # hint, verdict and review ask about the same views
        self._evaluation = lru_cache(maxsize=16)(lambda view: self.study(view).evaluate())

    def _study(self, view: View) -> Study:
        return Study(view, self.network, self.effort)

    def instinct(self, view: View) -> Card:
        """The policy's card, with no search."""
        return decode(int(self.network.choose(History(view).deals)[0]), view.trump)

    def glance(self, view: View) -> Study:
        """A rough study, for sifting many positions."""
        return Study(view, self.network, _GLANCE)

    def evaluate(self, view: View) -> Evaluation:
        return self._evaluation(view)

    def hint(self, view: View) -> Card:
        """Without the figures that could not change it."""
        return book_card(view)[0] if len(view.choices) == 1 else self.study(view).hint

    def strongest(self, view: View) -> Card:
        return book_card(view)[0] if len(view.choices) == 1 else self.study(view).strongest

    def play_out(self, view: View, hands: Sequence[Iterable[Card]], cards: Cards) -> dict[Card, Record]:
        """Hindsight: the hand played on by the policy after each of these cards, on one layout, given by seat."""
        (playouts,) = Playouts.of(History(view), cards, [Layouts.certain(view, hands)], self.network)
        return {card: playouts.outlook(card).line(0) for card in cards}

    def par(self, view: View, hands: Hands, against_book: bool) -> float:
        return par(self.network, History(view), hands, against_book)
