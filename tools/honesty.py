"""Whether the tutor's claims about the play come true about as often as it reckons.

    python tools/honesty.py 40      # hands; about four minutes

Each claim in a hint or a criticism is settled by the real deal, played on as in a game: partner and the learner by the
hint, and the opponents at club level.
"""

import argparse
from collections import defaultdict
from statistics import fmean

from whist_cli.coach.bots import bot_card
from whist_cli.coach.hindsight import came_true
from whist_cli.coach.settings import Level
from whist_cli.game.deal import Deal
from whist_cli.rules.seats import SEATS, Seat
from whist_cli.tutor import explain, wording
from whist_cli.tutor.advisor import Advisor
from whist_cli.tutor.claims import Made, More, Rarer
from whist_cli.tutor.measures import Hedge
from whist_cli.tutor.verdict import judge

YOU = Seat.NORTH


def next_card(advisor, deal):
    view = deal.view()
    return bot_card(advisor, Level.EXPERT if view.seat.team is YOU.team else Level.CLUB, view)


def played_out(advisor, deal):
    while not deal.record.over:
        deal = deal.play(next_card(advisor, deal))
    return deal.record


def settled(advisor, deal):
    """Each claim at one turn, and whether it came true. Those that only compare two cards have no such answer."""
    evaluation = advisor.evaluate(deal.view())
    said = (
        wording.hint(evaluation).sentence() + wording.comment(judge(evaluation, explain.rival(evaluation))).sentence()
    )
    claims = {made for made in said.values(Made) if not isinstance(made.claim, More | Rarer)}
    lines = {card: played_out(advisor, deal.play(card)) for card in {made.after for made in claims}}
    return [(made, came_true(made, evaluation, deal, lines)) for made in claims]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("hands", type=int)
    advisor, results = Advisor(), defaultdict(list)
    for seed in range(parser.parse_args().hands):
        deal = Deal.from_seed(SEATS[seed % 4], "honesty", seed)
        while not deal.record.over:
            if deal.record.to_play is YOU and len(deal.view().choices) > 1:
                for made, true in settled(advisor, deal):
                    results[Hedge(made.chance, made.proved).will].append((made.chance, true))
            deal = deal.play(next_card(advisor, deal))
    for words, claims in sorted(results.items()):
        reckoned, true = map(fmean, zip(*claims, strict=True))
        print(f"{words}: {len(claims)} claims, reckoned {reckoned:.0%}, true {true:.0%}")


if __name__ == "__main__":
    main()
