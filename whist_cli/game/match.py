"""Games in a row against the computer: every deal, and the score that follows from them."""

from dataclasses import dataclass, replace

from whist_cli.game.deal import Deal
from whist_cli.game.played_hand import PlayedHand, Setting
from whist_cli.rules.cards import NO_TRUMPS, Card, Suit, Trumps
from whist_cli.rules.errors import WhistError, quoted
from whist_cli.rules.notation import find_trumps, folded
from whist_cli.rules.terms import Terms

ROTATION: tuple[Trumps, ...] = (Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES, NO_TRUMPS)  # as in most halls


def trumps_in_turn(text: str | None) -> tuple[Trumps, ...]:
    if text is None:
        return ()
    if folded(text) == "rotate":
        return ROTATION
    if (trump := find_trumps(text)) is None:
        raise WhistError("Trumps may be a suit, `none` or `rotate`, not {}.", quoted(text))
    return (trump,)


@dataclass(frozen=True)
class Match:
    seed: int
    honors: bool
    hands: tuple[PlayedHand, ...] = ()
    signals: bool = False
    trumps: tuple[Trumps, ...] = ()  # taken in turn; with none, the dealer turns up a card
    drive: bool = False  # there are no games: every trick counts, for one turn of the trumps

    @property
    def finished(self) -> tuple[PlayedHand, ...]:
        return self.hands if not self.hands or self.hands[-1].ended else self.hands[:-1]

    @property
    def decided(self) -> bool:
        """The latest game has been won, or the drive is over."""
        if self.drive:
            return len(self.finished) >= len(self.trumps)
        result = self.hands[-1].result if self.hands else None
        return bool(result and result.winner)

    def dealt(self, deal: Deal | None = None) -> "Match":
        """With the next hand begun: this deal, or else the one that the seed gives."""
        setting = self.hands[-1].next_setting if self.hands else Setting(honors=self.honors, drive=self.drive)
        deal = deal or self._from_the_seed(setting)
        deal = replace(deal, terms=Terms(None if self.drive else setting.score, self.honors, signals=self.signals))
        return replace(self, hands=(*self.hands, PlayedHand.of(deal, setting)))

    def _from_the_seed(self, setting: Setting) -> Deal:
        deal = Deal.from_seed(setting.dealer, self.seed, setting.game, setting.number)
        return deal.with_trumps(self.trumps[len(self.hands) % len(self.trumps)]) if self.trumps else deal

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
