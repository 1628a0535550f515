"""Many whole hands played by the book at once, as raw material for set-up deals."""

from collections.abc import Sequence

import numpy as np

from whist_cli.engine.bits import Codes, as_hand, decode
from whist_cli.engine.book import choose
from whist_cli.engine.deals import Deals
from whist_cli.engine.playouts import play_on
from whist_cli.rules.cards import Cards, Hands, Suit
from whist_cli.rules.record import Record
from whist_cli.rules.seats import Seat


def book_hands(deals: Sequence[tuple[Hands, Suit]], dealer: Seat, signals: bool) -> list[Cards]:
    """For each deal and its trumps, all 52 cards in order of play."""

    def player(playing: Deals) -> Codes:
        return choose(playing.views(signals))[0]

    hands = np.concatenate([np.array([as_hand(hand, trump) for hand in dealt]) for dealt, trump in deals], axis=-1)
    start = Deals.dealt(hands[..., :1], Record(dealer, Suit.SPADES, None))
    start.give_lead(np.array([dealer.left - 1], np.uint16))
    by_deal = play_on(start.with_layouts(hands), player, 13, 13)[2:].T.reshape(len(deals), 52)
    return [
        tuple(decode(code, trump) for code in cards) for cards, (_, trump) in zip(by_deal.tolist(), deals, strict=True)
    ]
