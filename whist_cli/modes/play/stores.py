"""Where a table keeps the hand in play."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from whist_cli.formats.saved_game import SavedGame
from whist_cli.game.deal import Deal
from whist_cli.game.played_hand import PlayedHand
from whist_cli.rules.cards import Card, Cards
from whist_cli.words.sentence import Sentence


class OneDeal:
    """A hand that is kept in memory. `on_change` may store the cards played since the start."""

    many_hands = unsaved = decided = False

    def __init__(
        self,
        hand: PlayedHand,
        start: int,
        on_change: Callable[[Cards], Iterable[Sentence]] = lambda cards: (),
        played: PlayedHand | None = None,  # in a second try, the hand as it really went
    ) -> None:
        self.hands, self.start, self.on_change = [hand], start, on_change
        self.played = played
        self._as_dealt = hand
        self.moved_at: int | None = None  # how many cards had been played, when unseen ones were moved
        self.finished = [played] if played else []  # those that may be shown and reviewed

    def _keep(self, hand: PlayedHand) -> Iterable[Sentence]:
        self.hands = [hand]
        if hand.ended and not self.played:
            self.finished = self.hands
        return self.on_change(hand.record.cards[self.start :])

    def play(self, card: Card, auto: bool = False, told: bool = False) -> Iterable[Sentence]:
        return self._keep(self.hands[0].played_on(card, auto, told))

    def rewind(self, hand: int, cards: int) -> Iterable[Sentence]:
        return self._keep(self.hands[hand].at(self._rewound(self.hands[hand], cards)))

    def _rewound(self, hand: PlayedHand, cards: int) -> Deal:
        """To before any move, the cards are as they were dealt."""
        deal = hand.deal.rewound(cards)
        if self.moved_at is None or cards >= self.moved_at:
            return deal
        self.moved_at = None
        return replace(deal, hands=self._as_dealt.deal.hands)

    def move_cards(self, deal: Deal) -> None:
        self.hands, self.moved_at = [self.hands[0].at(deal)], len(deal.record.cards)

    @property
    def signals(self) -> bool:
        return self.hands[0].terms.signals

    def set_signals(self, on: bool) -> Iterable[Sentence]:
        self.hands = [self.hands[0].at(self.hands[0].deal.with_signals(on))]
        return ()

    def retry(self, hand: PlayedHand, cards: int) -> None:
        self.hands = [hand.at(self._rewound(hand, cards).with_signals(self.signals))]


# Each change to either returns what the user should be told about saving it.
DealStore = SavedGame | OneDeal
