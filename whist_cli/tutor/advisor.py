"""The advisor: the engine's figures, with each lead chosen by its aim. It is made once, and handed round."""

from functools import lru_cache
from pathlib import Path

from whist_cli.engine.engine import USUAL, Engine
from whist_cli.engine.evaluation import Evaluation
from whist_cli.engine.network import SHIPPED
from whist_cli.engine.study import Effort
from whist_cli.rules.cards import Card
from whist_cli.rules.seats import LEAD
from whist_cli.rules.view import View
from whist_cli.tutor.aims.choice import with_an_aim


class Advisor(Engine):
    def __init__(self, effort: Effort = USUAL, weights: Path = SHIPPED) -> None:
        super().__init__(effort, weights)
        self._lead = lru_cache(maxsize=16)(lambda view: with_an_aim(self._evaluation(view)))

    def evaluate(self, view: View) -> Evaluation:
        return self._lead(view) if view.place == LEAD else super().evaluate(view)

    def hint(self, view: View) -> Card:
        return self._lead(view).hint if view.place == LEAD and len(view.choices) > 1 else super().hint(view)
