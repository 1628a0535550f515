"""Many whole hands played by the book at once, as raw material for set-up deals and puzzles."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from whist_cli.engine.bits import Codes, as_hand, bit, decode
from whist_cli.engine.book import choose
from whist_cli.engine.clues import WatchedDeals
from whist_cli.engine.deals import Deals
from whist_cli.engine.network import Network
from whist_cli.engine.playouts import Played, by_the_book, play_on
from whist_cli.rules.cards import Card, Cards, Hands, Suit
from whist_cli.rules.record import Record
from whist_cli.rules.seats import Seat


class Instinct(NamedTuple):
    """What the policy makes of one turn, with no search."""

    card: Card
    sureness: float  # the chance that it would choose that card


def _play(
    deals: Sequence[tuple[Hands, Suit]], start: Played, dealer: Seat, player: Callable[[Played], Codes]
) -> list[Cards]:
    start.give_lead(np.array([dealer.left - 1], np.uint16))
    hands = np.concatenate([np.array([as_hand(hand, trump) for hand in dealt]) for dealt, trump in deals], axis=-1)
    by_deal = play_on(start.with_layouts(hands), player, 13, 13)[2:].T.reshape(len(deals), 52)
    return [
        tuple(decode(code, trump) for code in cards) for cards, (_, trump) in zip(by_deal.tolist(), deals, strict=True)
    ]


def _undealt(kind: type[Played], dealer: Seat) -> Played:
    return kind.dealt(np.zeros((4, 4, 1), np.uint16), Record(dealer, Suit.SPADES, None))


def book_hands(deals: Sequence[tuple[Hands, Suit]], dealer: Seat, signals: bool) -> list[Cards]:
    """For each deal and its trumps, all 52 cards in order of play."""
    return _play(deals, _undealt(Deals, dealer), dealer, lambda playing: choose(playing.views(signals))[0])


def watched_hands(
    network: Network, deals: Sequence[tuple[Hands, Card]], dealer: Seat
) -> list[tuple[Cards, list[Instinct]]]:
    """For each deal and its turn-up: the cards in order, and the policy's instinct at each turn but the last four."""
    instincts: list[list[Instinct]] = [[] for _ in deals]

    def player(playing: WatchedDeals) -> Codes:
        cards, sureness = network.favourite(playing)
        for noted, (_, turn_up), code, sure in zip(instincts, deals, cards.tolist(), sureness.tolist(), strict=True):
            noted.append(Instinct(decode(code, turn_up.suit), sure))
        return by_the_book(playing)

    start = _undealt(WatchedDeals, dealer)
    start.dealer = np.array([dealer - 1], np.uint16)
    start.turn_up = np.array([bit(turn_up.rank) for _, turn_up in deals], np.uint16)
    lines = _play([(hands, turn_up.suit) for hands, turn_up in deals], start, dealer, player)
    return list(zip(lines, instincts, strict=True))
