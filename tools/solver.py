"""Time the exact search, and measure the estimate against exact figures.

    python tools/solver.py speed
    python tools/solver.py estimate      (needs whist-cli[solver])

Positions come from seeded deals played by the book. Times are CPU time, for every legal card of the leader.
"""

import argparse
import statistics
import time

from whist_cli.engine.engine import book_card
from whist_cli.engine.estimate import estimate
from whist_cli.engine.network import Network
from whist_cli.game.deal import Deal
from whist_cli.rules.seats import SEATS
from whist_cli.solver import dds, search


def position(seed, cards):
    deal = Deal.from_seed(SEATS[seed % 4], "solver", seed)
    for _ in range(cards):
        deal = deal.play(book_card(deal.view())[0])
    return deal


def speed(deals):
    for tricks in range(search.LONGEST - 2, search.LONGEST + 2):
        times = []
        for seed in range(deals):
            deal = position(seed, 52 - 4 * tricks)
            began = time.process_time()
            search.best_play(deal.view(), deal.unplayed)
            times.append(1000 * (time.process_time() - began))
        middle, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
        print(f"{tricks} tricks: median {middle:.0f} ms, p95 {slow:.0f} ms, slowest {max(times):.0f} ms")


def estimate_error(deals):
    network, errors = Network.load(), []
    for seed in range(deals):
        deal = position(seed, seed % (52 - 4 * search.LONGEST))
        exact, guess = dds.best_play(deal.view(), deal.unplayed), estimate(network, deal.view(), deal.unplayed)
        errors.append(statistics.mean(abs(guess[card] - exact[card]) for card in exact))
    error = statistics.stdev(errors) / len(errors) ** 0.5
    print(f"mean error of the estimate: {statistics.mean(errors):.2f} ±{error:.2f} tricks, over {deals} positions")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("what", choices=["speed", "estimate"])
    parser.add_argument("deals", nargs="?", type=int, default=100)
    options = parser.parse_args()
    (speed if options.what == "speed" else estimate_error)(options.deals)


if __name__ == "__main__":
    main()
