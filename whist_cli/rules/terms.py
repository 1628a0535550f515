"""The terms on which a hand is played. All four players know them."""

from typing import NamedTuple

from whist_cli.rules.scoring import Tally


class Terms(NamedTuple):
    """With neither a goal nor a score, each side plays for as many tricks as it can."""

    score: Tally | None = None
    honors: bool = False
    goal: Tally | None = None  # the tricks that each side needs, in a set-up deal
    signals: bool = False


FOR_TRICKS = Terms()
