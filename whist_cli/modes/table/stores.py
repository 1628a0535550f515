"""Where a table keeps the hand in play."""

from collections.abc import Callable, Iterable

from whist_cli.formats.saved_game import SavedGame
from whist_cli.game.played_hand import PlayedHand
from whist_cli.rules.cards import Card, Cards
from whist_cli.words.sentence import Sentence


class OneDeal:
    """A hand that is kept in memory. `on_change` may store the cards played since the start."""

    many_hands = unsaved = False

    def __init__(
        self,
        hand: PlayedHand,
        start: int,
        on_change: Callable[[Cards], Iterable[Sentence]] = lambda cards: (),
        played: PlayedHand | None = None,  # in a second try, the hand as it really went
    ) -> None:
        self.hands, self.start, self.on_change = [hand], start, on_change
        self.played = played
        self.finished = [played] if played else []  # those that may be shown and reviewed

    def _keep(self, hand: PlayedHand) -> Iterable[Sentence]:
        self.hands = [hand]
        if hand.ended and not self.played:
            self.finished = self.hands
        return self.on_change(hand.record.cards[self.start :])

    def play(self, card: Card, auto: bool = False, told: bool = False) -> Iterable[Sentence]:
        return self._keep(self.hands[0].played_on(card, auto, told))

    def rewind(self, hand: int, cards: int) -> Iterable[Sentence]:
        return self._keep(self.hands[hand].at(self.hands[hand].deal.rewound(cards)))

    @property
    def signals(self) -> bool:
        return self.hands[0].terms.signals

    def set_signals(self, on: bool) -> Iterable[Sentence]:
        self.hands = [self.hands[0].at(self.hands[0].deal.with_signals(on))]
        return ()

    def retry(self, hand: PlayedHand, cards: int) -> None:
        self.hands = [hand.at(hand.deal.rewound(cards).with_signals(self.signals))]


# Each change to either returns what the user should be told about saving it.
DealStore = SavedGame | OneDeal
