"""How well each level plays, and how quickly.

    python tools/strength.py expert club 400
    python tools/strength.py club beginner 400
    python tools/strength.py expert dds 200      # needs `pip install endplay`

Each deal is played twice, with the sides changing cards. `dds` plays as bridge programs do: it deals the unseen cards
20 times, solves each layout with all hands open, and takes the best average.
"""

import argparse
import statistics
import time
from collections import Counter
from functools import partial

from whist_cli.coach.bots import bot_card
from whist_cli.coach.settings import Level
from whist_cli.engine.bits import decode
from whist_cli.engine.engine import book_card
from whist_cli.engine.inference import History, Layouts
from whist_cli.game.deal import Deal
from whist_cli.game.fill import fill
from whist_cli.rules.notation import parse_card, pbn
from whist_cli.rules.seats import SEATS, Team
from whist_cli.tutor.advisor import Advisor


def dds_card(view, layouts=20):
    from endplay import dds, types

    record, tricks = view.record, Counter()
    known = {seat: set(record.played_by(seat)) for seat in SEATS}
    known[view.seat] |= view.hand
    known[record.dealer].add(record.turn_up)
    for layout in range(layouts):
        hands = fill(known, set(record.voids), view.fingerprint + layout)
        start = Deal(hands, record.with_tricks(record.finished))
        board = types.Deal(pbn([start.held(seat) for seat in SEATS]).replace("-", ""))
        board.trump, board.first = types.Denom(int(view.trump)), types.Player(view.trick.leader - 1)
        for card in view.trick.cards:
            board.play(card.code[::-1])
        for card, won in dds.solve_board(board):
            tricks[parse_card(card.rank.abbr + "SHDC"[card.suit])] += won
    book, _ = book_card(view)
    return max(view.legal, key=lambda card: (tricks[card], card == book, -card.rank))


def policy_card(network, view):
    """The network's first thought, with no search."""
    hands = [view.hand if seat is view.seat else () for seat in SEATS]
    deals = History(view).deals.with_layouts(Layouts.certain(view, hands).hands)
    return decode(int(network.choose(deals)[0]), view.trump)


class Player:
    def __init__(self, name):
        advisor = Advisor()
        others = {"dds": dds_card, "policy": partial(policy_card, advisor.network)}
        self.choose = others.get(name) or partial(bot_card, advisor, Level(name))
        self.times, self.off_book = [], 0

    def card(self, view):
        if len(view.legal) == 1:
            return view.legal[0]
        start = time.perf_counter()
        card = self.choose(view)
        self.times.append(time.perf_counter() - start)
        self.off_book += card not in view.equals(book_card(view)[0])
        return card


def tricks_won(deal, ours, theirs, team):
    while not deal.record.over:
        deal = deal.play((ours if deal.record.to_play.team is team else theirs).card(deal.view()))
    return deal.record.won.of(team)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for side in ("ours", "theirs"):
        parser.add_argument(side, choices=[*map(str, Level), "policy", "dds"])
    parser.add_argument("deals", type=int)
    options = parser.parse_args()
    ours, theirs = Player(options.ours), Player(options.theirs)
    deals = (Deal.from_seed(SEATS[seed % 4], "strength", seed) for seed in range(options.deals))
    edges = [statistics.mean(tricks_won(deal, ours, theirs, team) for team in Team) - 6.5 for deal in deals]
    interval = 1.96 * statistics.stdev(edges) / len(edges) ** 0.5
    print(f"{options.ours} against {options.theirs}: {statistics.mean(edges):+.2f} ±{interval:.2f} tricks a hand")
    for name, player in ((options.ours, ours), (options.theirs, theirs)):
        mean, slow = statistics.mean(player.times), statistics.quantiles(player.times, n=20)[-1]
        share = player.off_book / len(player.times)
        print(f"{name}: mean {mean * 1000:.0f} ms, p95 {slow * 1000:.0f} ms, off the book in {share:.1%} of choices")


if __name__ == "__main__":
    main()
