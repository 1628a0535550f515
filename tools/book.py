"""What each rule of the book is worth: the book without that rule, against the whole book.

python tools/book.py

A match of 60,000 deals takes about a second, so this is the way to try a new rule or threshold.
"""

import numpy as np

from whist_cli.engine.bits import HOLDING
from whist_cli.engine.book import BOOK, choose
from whist_cli.engine.deals import Deals

DEALS = 60_000
LAST_RESORTS = ("least-harm", "only-trumps", "follow-low", "discard", "low-trump")  # without these, no card is chosen


def random_hands():
    """By seat, with the suit of the last seat's last card as trumps."""
    order = np.random.default_rng(1).random((DEALS, 52)).argsort(axis=1)
    suit = (order // 13 - order[:, -1:] // 13) % 4
    bits = 1 << order % 13
    return np.array(
        [[(bits * (suit == row))[:, seat::4].sum(axis=1) for row in range(4)] for seat in range(4)], np.uint16
    )


def tricks_won(hands, book, side):
    deals = Deals(
        hands.copy(), np.full((4, 1), HOLDING, np.uint16), np.zeros(hands.shape, np.uint8), np.zeros(1, np.uint16)
    )
    won = np.zeros(DEALS)
    for _ in range(13):
        for place in range(4):
            views, ours = deals.views(), (deals.leader + place) % 2 == side
            deals.play(np.where(ours, choose(views, book)[0], choose(views)[0]))
        won += deals.winner % 2 == side
        deals.give_lead(deals.winner)
    return won


if __name__ == "__main__":
    hands = random_hands()
    for rule in BOOK:
        if rule.id not in LAST_RESORTS:
            without = tuple(other for other in BOOK if other is not rule)
            worth = 6.5 - (tricks_won(hands, without, 0) + tricks_won(hands, without, 1)) / 2
            print(f"{rule.id:18}{worth.mean():+.3f} ±{1.96 * worth.std() / DEALS**0.5:.3f} tricks a hand")
