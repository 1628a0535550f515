"""The terms on which a hand is played. All four players know them."""

from typing import NamedTuple

from whist_cli.rules.scoring import Tally


class Terms(NamedTuple):
    """With neither a goal nor a score, each side plays for as many tricks as it can."""

    score: Tally | None = None
    honors: bool = False
    goal: Tally | None = None  # the tricks that each side needs, in a set-up deal
    signals: bool = False

    def turned(self, steps: int) -> "Terms":
        """As `Record.turned`."""
        if steps % 2 == 0:
            return self
        score, goal = (Tally(each.two, each.one) if each else None for each in (self.score, self.goal))
        return self._replace(score=score, goal=goal)


FOR_TRICKS = Terms()
