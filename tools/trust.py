"""How far a second judge agrees with the tutor.

    python tools/trust.py 100      # deals; about ten minutes

The judge is a network trained from another seed and without manners (tools/judge.npz). It plays every card out to the
end of the hand, on its own 500 draws of layouts. In the hands sampled, each seat mixes the four levels.
"""

import argparse
import random
from collections import Counter
from pathlib import Path

from whist_cli.coach.bots import bot_card
from whist_cli.coach.settings import Level
from whist_cli.engine.advisor import Advisor
from whist_cli.engine.inference import History, likely_layouts
from whist_cli.engine.network import Network
from whist_cli.engine.playouts import Playouts
from whist_cli.game.deal import Deal
from whist_cli.rules.seats import SEATS
from whist_cli.tutor.verdict import judge

JUDGE = Path(__file__).with_name("judge.npz")
CONFIRMED, POOR, GROSS = 0.05, 0.3, 0.6  # in tricks


def positions(advisor, deals, share=0.4):
    for seed in range(deals):
        chooser, deal = random.Random(seed), Deal.from_seed(SEATS[seed % 4], "trust", seed)
        while not deal.record.over:
            view = deal.view()
            if len(view.choices) > 1 and chooser.random() < share:
                yield view
            deal = deal.play(bot_card(advisor, chooser.choice(list(Level)), view))


def judged(network, view, draws=500):
    """The judge's tricks for each legal card."""
    history, cards = History(view), tuple(equals[-1] for equals in view.choices)
    layouts = likely_layouts(history, 40 * draws, draws, seed=view.fingerprint + 1)
    outcomes = Playouts(history, cards, layouts, network).outcomes()
    return {card: outcomes.mean(equals[-1]) for equals in view.choices for card in equals}


def report(advisor, cases):
    counts = Counter()
    for view, tricks in cases:
        evaluation, best = advisor.evaluate(view), max(tricks.values())
        counts.update(hints=1, poor=best - tricks[evaluation.hint] >= POOR, lost=best - tricks[evaluation.hint])
        counts.update(off_book=not evaluation.by_the_book)
        for option in evaluation.options:
            criticised, gross = judge(evaluation, option.card).verdict.is_error, best - tricks[option.card] >= GROSS
            confirmed = criticised and tricks[evaluation.hint] - tricks[option.card] >= CONFIRMED
            counts.update(criticised=criticised, confirmed=confirmed, gross=gross, caught=gross and criticised)
    for label, part, whole in (
        ("criticisms confirmed", "confirmed", "criticised"),
        ("gross errors caught", "caught", "gross"),
        (f"hints that lose {POOR}", "poor", "hints"),
        ("hints off the book", "off_book", "hints"),
    ):
        print(f"{label}: {counts[part]} of {counts[whole]} ({counts[part] / counts[whole]:.1%})")
    print(f"a hint loses {counts['lost'] / counts['hints']:.4f} on average")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("deals", type=int)
    tutor, second = Advisor(), Network.load(JUDGE)
    report(tutor, ((view, judged(second, view)) for view in positions(tutor, parser.parse_args().deals)))
