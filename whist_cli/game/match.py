"""Games in a row against the computer: every deal, and the score that follows from them."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from whist_cli.game.deal import Deal
from whist_cli.rules.scoring import Result, Tally, score_hand
from whist_cli.rules.seats import Seat


class ScoredDeal(NamedTuple):
    """A deal, and where it falls in the match."""

    deal: Deal
    before: Tally = Tally()
    honors: bool = False
    game: int = 1
    number: int = 1  # within the game

    @property
    def result(self) -> Result | None:
        record = self.deal.record
        return score_hand(self.before, record.won, self.deal.honors if self.honors else None) if record.over else None


@dataclass(frozen=True)
class Match:
    seed: int
    honors: bool
    hands: tuple[ScoredDeal, ...] = ()

    @property
    def finished(self) -> tuple[ScoredDeal, ...]:
        return self.hands if not self.hands or self.hands[-1].result else self.hands[:-1]

    def dealt(self, deal: Deal | None = None) -> "Match":
        """With the next hand begun: this deal, or else the one that the seed gives."""
        dealer, score, game, number = Seat.NORTH, Tally(), 1, 1
        if self.hands:
            last = self.hands[-1]
            if last.result is None:
                raise ValueError("the hand in progress is unfinished")
            if last.result.winner:
                dealer, game = Seat.NORTH.after(last.game), last.game + 1
            else:
                dealer, score, game, number = (
                    last.deal.record.dealer.left,
                    last.result.score,
                    last.game,
                    last.number + 1,
                )
        deal = deal or Deal.from_seed(dealer, self.seed, game, number)
        return replace(self, hands=(*self.hands, ScoredDeal(deal, score, self.honors, game, number)))

    def with_deal(self, deal: Deal) -> "Match":
        """With the latest hand at this point."""
        return replace(self, hands=(*self.hands[:-1], self.hands[-1]._replace(deal=deal)))

    def rewound(self, hand: int, cards: int) -> "Match":
        """Back in that hand, counted from 0, after so many cards."""
        return replace(self, hands=self.hands[: hand + 1]).with_deal(self.hands[hand].deal.rewound(cards))
