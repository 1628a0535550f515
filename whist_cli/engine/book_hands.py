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
from whist_cli.rules.cards import Card, Cards, Hands
from whist_cli.rules.record import Record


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
    network: Network, deals: Sequence[tuple[Hands, Record]], signals: bool, tricks: range
) -> list[tuple[Cards, dict[int, Instinct]]]:
    """For each deal: its cards up to the last of these tricks, and the policy's instinct at each turn in them.

    The deals have one dealer, and either all have trumps or none has.
    """
    records = [record for _, record in deals]
    instincts: list[dict[int, Instinct]] = [{} for _ in deals]
    turns = iter(range(52))

    def player(playing: WatchedDeals) -> Codes:
        turn = next(turns)
        if turn // 4 + 1 in tricks:
            cards, sureness = network.favourite(playing)
            for noted, record, code, sure in zip(instincts, records, cards.tolist(), sureness.tolist(), strict=True):
                noted[turn] = Instinct(decode(code, record.trump), sure, {})
            for number, code, to_come in _foreseen(network, playing):
                instincts[number][turn].tricks[decode(code, records[number].trump)] = to_come
        return choose(playing.views(signals))[0]

    dealer = records[0].dealer
    start = WatchedDeals.dealt(np.zeros((4, 4, 1), np.uint16), records[0])
    start.dealer = np.array([dealer - 1], np.uint16)
    start.turn_up = np.array([bit(each.turn_up.rank) if each.turn_up else 0 for each in records], np.uint16)
    start.give_lead(np.array([dealer.left - 1], np.uint16))
    by_seat = [np.array([as_hand(hand, record.trump) for hand in hands]) for hands, record in deals]
    played = play_on(start.with_layouts(np.concatenate(by_seat, axis=-1)), player, 13, tricks[-1])
    by_deal = played[2:].T.reshape(len(deals), -1).tolist()
    lines = [tuple(decode(code, each.trump) for code in cards) for cards, each in zip(by_deal, records, strict=True)]
    return list(zip(lines, instincts, strict=True))
