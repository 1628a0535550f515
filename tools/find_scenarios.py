"""Search random deals for a position where a tip clearly gains, or clearly loses, and print it as a scenario.

    python tools/find_scenarios.py third-hand-high
    python tools/find_scenarios.py second-hand-low --loses --seed 500

The title, `about` and `moral` are left for the author. A change to the engine may outdate a scenario's lines:
`whist check` says which, and `--lines FILE` prints new ones.
"""

import argparse
from itertools import count
from typing import NamedTuple

from whist_cli.coach.assess import best_card
from whist_cli.engine.advisor import book_card
from whist_cli.formats.scenario import read_scenario, scenario_text
from whist_cli.game.deal import Deal
from whist_cli.game.played_hand import PlayedHand
from whist_cli.rules.cards import Card, codes
from whist_cli.rules.seats import SEATS
from whist_cli.tutor.advice import make_advisor
from whist_cli.tutor.findings import follows
from whist_cli.tutor.verdict import judge

CLEAR_LOSS = 0.3
ADVISOR = make_advisor()


class Find(NamedTuple):
    deal: Deal
    tip: str
    gains: bool
    tempting: Card
    loss: float


def finds(seed):
    deal = Deal.from_seed(SEATS[seed % 4], "scenario", seed)
    while deal.record.trick_number <= 11:
        view = deal.view()
        if len(view.choices) > 1:
            yield from _finds_at(deal)
        deal = deal.play(book_card(view)[0])


def _finds_at(deal):
    evaluation = ADVISOR.evaluate(deal.view())
    errors = [each for option in evaluation.options if (each := judge(evaluation, option.card)).verdict.is_error]
    for finding in judge(evaluation, evaluation.hint).findings:
        tip, gains = finding.tip, finding.status == "followed"
        if gains:
            tempting = [each for each in errors if each.tips.get(tip.id) == "broken"]
        else:
            tempting = [each for each in errors if follows(tip, evaluation.view, each.card)]
        # The most tempting error is the least bad one.
        best = min(tempting, key=lambda each: each.option.loss, default=None)
        if best and best.option.loss >= CLEAR_LOSS:
            yield Find(deal, tip.id, gains, best.card, best.option.loss)


def played_out(deal, open_hands=False):
    while not deal.record.over:
        deal = deal.play(best_card(ADVISOR, deal, open_hands))
    return deal.record


def lines(deal, tempting, open_hands=False):
    """The goal and both lines, with every seat playing the hint; None if the error happens to cost nothing."""
    team, start, part = deal.record.to_play.team, len(deal.record.cards), len(deal.record.trick.cards)
    right, wrong = played_out(deal, open_hands), played_out(deal.play(tempting), open_hands)
    if right.won.of(team) <= wrong.won.of(team):
        return None
    text = f"goal: {right.won.of(team)}\n"
    for key, record in (("solution", right), ("tempting", wrong)):
        cards = record.cards[start:]
        tricks = [codes(cards[: 4 - part]), *(codes(cards[at : at + 4]) for at in range(4 - part, len(cards), 4))]
        text += f"{key}:\n" + "".join(f"  - {trick}\n" for trick in tricks)
    return text


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("tip", nargs="?", default="third-hand-high")
    parser.add_argument("--loses", action="store_true")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--lines", metavar="FILE")
    options = parser.parse_args()
    if options.lines:
        scenario, _ = read_scenario(options.lines)
        print(lines(scenario.deal, scenario.tempting[0], scenario.open_hands) or "The error now costs nothing.")
        return
    for seed in count(options.seed):
        for find in finds(seed):
            wanted = find.tip == options.tip and find.gains != options.loses
            if wanted and (text := lines(find.deal, find.tempting)):
                print(f"# Seed {seed}: {find.tempting.code} loses {find.loss:.2f} tricks.")
                print(scenario_text(PlayedHand.of(find.deal), find.deal.record.to_play) + text)
                return


if __name__ == "__main__":
    main()
