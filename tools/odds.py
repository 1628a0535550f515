"""Whether the tutor's odds on where the cards are come true, against each kind of player.

    python tools/odds.py 150      # hands for each kind; about five minutes

At five points in each hand, each other seat has a chance of holding the best card still out in each suit. Surprise is
the mean of -log2 of the chance given to the real holder; with no reading of the play it is about 1.33.
"""

import argparse
import math
from statistics import fmean

import numpy as np
from players import by_the_book, novice, slipping, stranger
from tables import played

from whist_cli.engine.bits import as_hand
from whist_cli.engine.engine import USUAL
from whist_cli.engine.inference import Dealing, History
from whist_cli.game.deal import Deal
from whist_cli.rules.cards import NO_TRUMPS, Suit
from whist_cli.rules.seats import SEATS
from whist_cli.tutor.advisor import Advisor

BANDS = ((0, 0.15), (0.15, 0.35), (0.35, 0.65), (0.65, 0.85), (0.85, 1.01))


def by_the_hint(seed, trumps):
    advisor, deal = Advisor(), Deal.from_seed(SEATS[seed % 4], "odds", seed)
    deal = deal if trumps else deal.with_trumps(NO_TRUMPS)
    while len(deal.record.cards) < 44:
        deal = deal.play(advisor.hint(deal.view()))
    return deal


def by(player):
    return lambda seed, trumps: played([player] * 4, np.random.default_rng(seed), "odds", seed, trumps=trumps)


TABLES = {"book": by(by_the_book), "hint": by_the_hint, "network": by(stranger), "careless": by(slipping(novice, 0.15))}


def claims(deal):
    """For each card and seat that the view leaves in doubt: the chance, and whether it is so."""
    view = deal.view()
    layouts = Dealing(History(view), USUAL.layouts).drawn(USUAL.layouts)
    for card in (out[0] for suit in Suit if (out := view.out(suit)) and len(view.owners(out[0])) > 1):
        for seat in view.owners(card):
            holds = (layouts.hands[seat - 1] & as_hand([card], view.trump)).any(axis=0)
            yield layouts.mean(holds), card in deal.held(seat)


def report(name, found):
    surprise = fmean(-math.log2(max(chance, 0.001)) for chance, true in found if true)
    bands = ([each for each in found if low <= each[0] < high] for low, high in BANDS)
    cells = ("{:.0%} {:.0%} ({})".format(*map(fmean, zip(*band, strict=True)), len(band)) for band in bands)
    print(f"{name}: surprise {surprise:.2f}; said, true (claims):", " | ".join(cells), flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("hands", type=int)
    parser.add_argument("--no-trumps", dest="trumps", action="store_false")
    options = parser.parse_args()
    for name, table in TABLES.items():
        deals = [table(seed, options.trumps) for seed in range(options.hands)]
        points = [deal.rewound(cards) for seed, deal in enumerate(deals) for cards in range(5 + seed % 8, 44, 8)]
        report(name, [claim for deal in points for claim in claims(deal)])
