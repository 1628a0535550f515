"""Many whole hands played by the book at once, as raw material for set-up deals and puzzles."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from whist_cli.engine.bits import ROW_SHIFT, Codes, as_hand, bit, count, decode
from whist_cli.engine.book import choose
from whist_cli.engine.clues import WatchedDeals
from whist_cli.engine.features import seen_by_player
from whist_cli.engine.network import WHOLE, Network
from whist_cli.engine.playouts import play_on
from whist_cli.rules.cards import Card, Cards, Hands, Suit
from whist_cli.rules.record import Record
from whist_cli.rules.seats import Seat


class Instinct(NamedTuple):
    """What the networks make of one turn, with no search."""

    card: Card
    sureness: float  # the chance that it would choose that card
    tricks: dict[Card, float]  # to come for the player's side on the real hands, after the lowest of each run of equals


def _foreseen(network: Network, playing: WatchedDeals) -> Iterator[tuple[int, int, float]]:
    """For every choice in every deal: the deal's number, the card, and the tricks that the value network expects."""
    _, choices = seen_by_player(playing)
    ranks, rows, numbers = np.nonzero(choices.distinct)
    codes = (choices.cards[ranks, rows, numbers] | rows << ROW_SHIFT).astype(np.uint16)
    after, left = playing.taken(numbers), int(count(playing.hands[playing.place, :, 0]).sum())
    player = after.leader + after.place
    after.play(codes)
    won = np.zeros(1, np.bool)
    if after.place == 4:
        won, left = (after.winner - player) % 2 == 0, left - 1
        after.give_lead(after.winner)
    spread = network.tricks_to_come(after)
    to_come = (np.arange(len(spread))[:, None] * spread).sum(axis=0) / WHOLE
    tricks = won + np.where((after.leader + after.place - player) % 2 == 0, to_come, left - to_come)
    return zip(numbers.tolist(), codes.tolist(), tricks.tolist(), strict=True)


def book_hands(
    network: Network, deals: Sequence[tuple[Hands, Card]], dealer: Seat, signals: bool
) -> list[tuple[Cards, list[Instinct]]]:
    """For each deal and its turn-up: the cards in order, and the policy's instinct at each turn but the last four."""
    instincts: list[list[Instinct]] = [[] for _ in deals]

    def player(playing: WatchedDeals) -> Codes:
        cards, sureness = network.favourite(playing)
        for noted, (_, turn_up), code, sure in zip(instincts, deals, cards.tolist(), sureness.tolist(), strict=True):
            noted.append(Instinct(decode(code, turn_up.suit), sure, {}))
        for number, code, tricks in _foreseen(network, playing):
            instincts[number][-1].tricks[decode(code, deals[number][1].suit)] = tricks
        return choose(playing.views(signals))[0]

    start = WatchedDeals.dealt(np.zeros((4, 4, 1), np.uint16), Record(dealer, Suit.SPADES, None))
    start.dealer = np.array([dealer - 1], np.uint16)
    start.turn_up = np.array([bit(turn_up.rank) for _, turn_up in deals], np.uint16)
    start.give_lead(np.array([dealer.left - 1], np.uint16))
    hands = np.concatenate([np.array([as_hand(hand, card.suit) for hand in dealt]) for dealt, card in deals], axis=-1)
    by_deal = play_on(start.with_layouts(hands), player, 13, 13)[2:].T.reshape(len(deals), 52).tolist()
    lines = [
        tuple(decode(code, turn_up.suit) for code in cards) for cards, (_, turn_up) in zip(by_deal, deals, strict=True)
    ]
    return list(zip(lines, instincts, strict=True))
