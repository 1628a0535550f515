"""The advisor measures every card of a view. It is made once, and handed to all that need it."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from pathlib import Path

from whist_cli.engine.evaluation import Evaluation
from whist_cli.engine.inference import History, Layouts
from whist_cli.engine.network import SHIPPED, Network
from whist_cli.engine.playouts import Playouts, par
from whist_cli.engine.study import Effort, Study
from whist_cli.rules.cards import Card, Hands
from whist_cli.rules.view import View

USUAL = Effort()


def book_card(view: View) -> tuple[Card, str]:
    """The card that the book plays, and the id of its rule."""
    return History(view).book_card()


class Advisor:
    """The hint leaves the book only where `explains` finds words for doing so. `tutor.advice` makes the usual one."""

    def __init__(self, explains: Callable[[Evaluation], bool], effort: Effort = USUAL, weights: Path = SHIPPED) -> None:
        self.explains, self.effort, self.network = explains, effort, Network.load(weights)
        # Hint, verdict and review ask about the same views.
        self.study, self.evaluate = lru_cache(maxsize=16)(self._study), lru_cache(maxsize=16)(self._evaluate)

    def _study(self, view: View) -> Study:
        return Study(view, self.network, self.effort)

    def _evaluate(self, view: View) -> Evaluation:
        study = self.study(view)
        evaluation = study.evaluation(study.hint)
        return evaluation if evaluation.by_the_book or self.explains(evaluation) else study.evaluation(study.book_card)

    def hint(self, view: View) -> Card:
        """Without the figures that could not change it."""
        if len(view.choices) == 1:
            return book_card(view)[0]
        study = self.study(view)
        return study.hint if study.hint == study.book_card else self.evaluate(view).hint

    def strongest(self, view: View) -> Card:
        return book_card(view)[0] if len(view.choices) == 1 else self.study(view).strongest

    def play_out(self, view: View, hands: Sequence[Iterable[Card]]) -> dict[Card, int]:
        """Hindsight: our side's tricks after each legal card on one layout, given by seat, if all then play well."""
        outcomes = Playouts(History(view), view.legal, Layouts.certain(view, hands), self.network).outcomes()
        return {card: round(outcomes.mean(card)) for card in view.legal}

    def par(self, view: View, hands: Hands, against_book: bool) -> float:
        return par(self.network, History(view), hands, against_book)
