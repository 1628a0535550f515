"""The engine measures every card of a view."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path

from whist_cli.engine.book import Rule
from whist_cli.engine.evaluation import Evaluation
from whist_cli.engine.inference import History, Layouts
from whist_cli.engine.network import SHIPPED, Network
from whist_cli.engine.playouts import Playouts, par
from whist_cli.engine.study import Effort, Study
from whist_cli.rules.cards import Card, Hands
from whist_cli.rules.view import View

USUAL = Effort()


def book_card(view: View) -> tuple[Card, Rule]:
    """The card that the book plays, and its rule."""
    return History(view).book_card()


class Engine:
    def __init__(self, effort: Effort = USUAL, weights: Path = SHIPPED) -> None:
        self.effort, self.network = effort, Network.load(weights)
        self.study = lru_cache(maxsize=16)(self._study)  # hint, verdict and review ask about the same views

    def _study(self, view: View) -> Study:
        return Study(view, self.network, self.effort)

    def evaluate(self, view: View) -> Evaluation:
        return self.study(view).evaluation

    def hint(self, view: View) -> Card:
        """Without the figures that could not change it."""
        return book_card(view)[0] if len(view.choices) == 1 else self.study(view).hint

    def strongest(self, view: View) -> Card:
        return book_card(view)[0] if len(view.choices) == 1 else self.study(view).strongest

    def play_out(self, view: View, hands: Sequence[Iterable[Card]]) -> dict[Card, int]:
        """Hindsight: our side's tricks after each legal card on one layout, given by seat, if all then play well."""
        outcomes = Playouts.of(History(view), view.legal, [Layouts.certain(view, hands)], self.network)[0].outcomes()
        return {card: round(outcomes.mean(card)) for card in view.legal}

    def par(self, view: View, hands: Hands, against_book: bool) -> float:
        return par(self.network, History(view), hands, against_book)
