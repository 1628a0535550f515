"""What each card brings with all four hands open. The analysis board, open scenarios and hindsight all ask here."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from whist_cli.engine.estimate import estimate
from whist_cli.game.deal import Deal
from whist_cli.rules.cards import Card
from whist_cli.rules.view import View
from whist_cli.solver import dds, search
from whist_cli.tutor.advisor import Advisor

REAL_GAP = 0.5  # tricks; two estimates that are closer than this may well be the wrong way round


class OpenFigures(NamedTuple):
    tricks: Mapping[Card, float]  # for the side to play, over the whole hand
    exact: bool

    @property
    def most(self) -> float:
        return max(self.tricks.values())

    def loss(self, card: Card) -> float:
        return self.most - self.tricks[card]


def is_exact(view: View) -> bool:
    return search.solvable(view) or dds.installed()


@lru_cache(maxsize=256)
def solved(deal: Deal) -> Mapping[Card, int]:
    """Only where `is_exact`."""
    view = deal.view()
    return (search.best_play if search.solvable(view) else dds.best_play)(view, deal.unplayed)


def open_figures(advisor: Advisor, deal: Deal) -> OpenFigures:
    """For the seat to play."""
    if is_exact(deal.view()):
        return OpenFigures(solved(deal), exact=True)
    return OpenFigures(estimate(advisor.network, deal.view(), deal.unplayed), exact=False)
