"""What each rule of the book is worth, and what the network's policy is worth without any search.

    python tools/book.py [WEIGHTS]

A match of 60,000 deals takes a few seconds, so this is the way to try a new rule or threshold.
"""

import sys
from pathlib import Path

import numpy as np

from whist_cli.engine.bits import HOLDING
from whist_cli.engine.book import BOOK, choose
from whist_cli.engine.clues import WatchedDeals
from whist_cli.engine.network import SHIPPED, Network

DEALS = 60_000
LAST_RESORTS = ("least-harm", "only-trumps", "follow-low", "discard", "low-trump")
LAST_RESORTS_WITHOUT_TRUMPS = ("strong-suit", "follow-low", "keep-stoppers")  # without these, no card is chosen
SIGNALS = ("answer-call", "call-for-trumps")  # not used here


def dealt(number, random, trumps=True):
    """Random deals, with the last seat as dealer."""
    order = random.random((number, 52)).argsort(axis=1)
    suit, bits = (order // 13 - order[:, -1:] // 13) % 4, 1 << order % 13
    hands = [[(bits * (suit == row))[:, seat::4].sum(axis=1) for row in range(4)] for seat in range(4)]
    return WatchedDeals(
        hands=np.array(hands, np.uint16),
        unplayed=np.full((4, number), HOLDING, np.uint16),
        shown=np.zeros((4, 4, number), np.uint8),
        leader=np.zeros(number, np.uint16),
        trumps=trumps,
        clues=np.zeros((4, 2, 4, number), np.uint16),
        dealer=np.full(number, 3, np.uint16),
        turn_up=(bits[:, -1] * trumps).astype(np.uint16),
    )


def tricks_won(player, side, number, trumps):
    deals, won = dealt(number, np.random.default_rng(1), trumps), np.zeros(number)
    for _ in range(13):
        for place in range(4):
            deals.play(np.where((deals.leader + place) % 2 == side, player(deals), choose(deals.views())[0]))
        won += deals.winner % 2 == side
        deals.give_lead(deals.winner)
    return won


def report(name, player, trumps, number=DEALS):
    edge = (tricks_won(player, 0, number, trumps) + tricks_won(player, 1, number, trumps)) / 2 - 6.5
    print(f"{name:28}{edge.mean():+.3f} ±{1.96 * edge.std() / number**0.5:.3f} tricks a hand against the book")


if __name__ == "__main__":
    network = Network.load(Path(sys.argv[1]) if sys.argv[1:] else SHIPPED)
    for trumps, needed in ((True, LAST_RESORTS + SIGNALS), (False, LAST_RESORTS_WITHOUT_TRUMPS)):
        print("With trumps" if trumps else "Without trumps")
        report("the policy", network.choose, trumps, 10_000)
        for rule in BOOK:
            if rule.id not in needed and rule.trumps in (None, trumps):
                without = tuple(other for other in BOOK if other is not rule)
                report(f"without {rule.id}", lambda deals, book=without: choose(deals.views(), book)[0], trumps)
