"""Games in a row against the computer: every deal, and the score that follows from them."""

from dataclasses import dataclass, replace

from whist_cli.game.deal import Deal
from whist_cli.game.played_hand import PlayedHand, Setting
from whist_cli.rules.cards import Card
from whist_cli.rules.terms import Terms


@dataclass(frozen=True)
class Match:
    seed: int
    honors: bool
    hands: tuple[PlayedHand, ...] = ()
    signals: bool = False

    @property
    def finished(self) -> tuple[PlayedHand, ...]:
        return self.hands if not self.hands or self.hands[-1].ended else self.hands[:-1]

    def dealt(self, deal: Deal | None = None) -> "Match":
        """With the next hand begun: this deal, or else the one that the seed gives."""
        setting = self.hands[-1].next_setting if self.hands else Setting(honors=self.honors)
        deal = deal or Deal.from_seed(setting.dealer, self.seed, setting.game, setting.number)
        deal = replace(deal, terms=Terms(setting.score, self.honors, signals=self.signals))
        return replace(self, hands=(*self.hands, PlayedHand.of(deal, setting)))

    def with_signals(self, on: bool) -> "Match":
        """From now on, in the hand in play too."""
        match = replace(self, signals=on)
        if len(self.finished) == len(self.hands):
            return match
        return match.with_deal(self.hands[-1].deal.with_signals(on))

    def with_deal(self, deal: Deal) -> "Match":
        """With the latest hand at this point."""
        return replace(self, hands=(*self.hands[:-1], self.hands[-1].at(deal)))

    def played_on(self, card: Card, auto: bool = False, told: bool = False) -> "Match":
        return replace(self, hands=(*self.hands[:-1], self.hands[-1].played_on(card, auto, told)))

    def rewound(self, hand: int, cards: int) -> "Match":
        """Back in that hand, counted from 0, after so many cards."""
        deal = self.hands[hand].deal.rewound(cards).with_signals(self.signals)
        return replace(self, hands=self.hands[: hand + 1]).with_deal(deal)
