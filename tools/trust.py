"""How far a second judge, and the real deals, agree with the tutor.

    python tools/trust.py 100      # deals; about ten minutes

Each seat is taken by one of four players, with some cards at random. The judge knows which, and weighs its layouts by
what that very player would have done, so it shares none of the tutor's reading. It plays every card to the end by a
network of its own (tools/judge.npz). A dispute is tried again on four times the layouts.
"""

import argparse
from collections import Counter, defaultdict
from statistics import fmean

import numpy as np
from players import STRANGER, by_the_book, like_the_hint, novice, slipping, steady_stranger
from tables import copies, played, seated

from whist_cli.engine import habits
from whist_cli.engine.bits import HOLDING, ROW_SHIFT, as_hand, count, encode
from whist_cli.engine.clues import WatchedDeals
from whist_cli.engine.inference import Dealing, History
from whist_cli.engine.playouts import Playouts, play_on
from whist_cli.rules.seats import LEAD, SEATS
from whist_cli.tutor.advisor import Advisor
from whist_cli.tutor.verdict import Verdict, judge

PLAYERS = ((by_the_book, 0.05), (like_the_hint, 0.05), (steady_stranger, 0.05), (novice, 0.15))  # with their slips
CONFIRMED, POOR, GROSS = 0.05, 0.3, 0.6  # in tricks
DRAWS, TRIES = 300, 12


class Informed(History):
    """The hand so far, for one who knows who is playing."""

    def __init__(self, view, table):
        super().__init__(view)
        self.table = table

    def likelihoods(self, hands):
        return [self._likelihood(*each) for each in hands.items()]

    def _likelihood(self, seat, hands):
        view, record, (player, slips) = self.view, self.view.record, self.table[seat - 1]
        dealt = np.repeat([as_hand(record.played_by(each), view.trump) for each in SEATS], hands.shape[-1], axis=-1)
        dealt[seat - 1] |= hands
        deals = WatchedDeals.dealt(dealt[..., :1], record).with_layouts(dealt)
        deals.dealer, deals.turn_up, chance = self.deals.dealer, self.deals.turn_up, np.ones(hands.shape[-1])
        for number, play in enumerate(record.plays):
            code = encode(play.card, view.trump)
            if number % 4 == LEAD:
                deals.give_lead(np.array([play.seat - 1], np.uint16))
            if play.seat is seat:
                held = count(deals.hands[deals.place] & HOLDING)
                legal = held.sum(axis=0) if number % 4 == LEAD or play.shows_out else held[code >> ROW_SHIFT]
                chance *= (1 - slips) * (player(deals, None) == code) + slips / legal
            deals.play(np.full(len(chance), code, np.uint16))
        return np.repeat(chance[:, None], len(habits.KINDS), axis=1)


def positions(deals, share=0.25):
    for seed in range(deals):
        random = np.random.default_rng(seed)
        table = [PLAYERS[number] for number in random.integers(len(PLAYERS), size=4)]
        whole = played([slipping(*each) for each in table], random, "trust", seed)
        for deal in map(whole.rewound, range(48)):
            if len(deal.view().choices) > 1 and random.random() < share:
                yield deal, table


def judged(view, table, draws):
    """The judge's tricks for each legal card."""
    history, cards = Informed(view, table), tuple(equals[-1] for equals in view.choices)
    layouts = Dealing(history, 20 * draws, seed=view.fingerprint + draws).drawn(draws)
    outcomes = Playouts.of(history, cards, [layouts], STRANGER)[0].outcomes()
    return {card: outcomes.mean(equals[-1]) for equals in view.choices for card in equals}


def really(deal, table):
    """The tricks still to come after each legal card, on the real deal, with the same players going on."""
    view = deal.view()
    deals, left = copies(deal, TRIES * len(view.choices)), len(view.hand)
    deals.play(np.repeat(np.array([encode(equals[-1], view.trump) for equals in view.choices], np.uint16), TRIES))
    player = seated([slipping(*each) for each in table], np.random.default_rng(view.fingerprint))
    won = (play_on(deals, player, left, left)[0] % 2 == (view.seat - 1) % 2).sum(axis=0).reshape(-1, TRIES).mean(axis=1)
    return {card: tricks for equals, tricks in zip(view.choices, won, strict=True) for card in equals}


def tally(evaluation, tricks):
    hint, best = tricks[evaluation.hint], max(tricks.values())
    counts = Counter(hints=1, poor=best - hint >= POOR, off_book=not evaluation.by_the_book)
    for option in evaluation.options:
        criticised, gross = judge(evaluation, option.card).verdict.is_error, best - tricks[option.card] >= GROSS
        confirmed = criticised and hint - tricks[option.card] >= CONFIRMED
        counts.update(criticised=criticised, confirmed=confirmed, gross=gross, caught=gross and criticised)
    return counts


def report(advisor, cases):
    counts, losses = Counter(), defaultdict(list)
    for deal, table in cases:
        view = deal.view()
        evaluation, real = advisor.evaluate(view), really(deal, table)
        found = tally(evaluation, judged(view, table, DRAWS))
        if found["poor"] or found["confirmed"] < found["criticised"] or found["caught"] < found["gross"]:
            found = tally(evaluation, judged(view, table, 4 * DRAWS))
        counts.update(found)
        for card in (option.card for option in evaluation.options if option.card != evaluation.hint):
            losses[judge(evaluation, card).verdict].append(real[evaluation.hint] - real[card])
    for label, part, whole in (
        ("criticisms confirmed", "confirmed", "criticised"),
        ("gross errors caught", "caught", "gross"),
        (f"hints that lose {POOR}", "poor", "hints"),
        ("hints off the book", "off_book", "hints"),
    ):
        print(f"{label}: {counts[part]} of {counts[whole]} ({counts[part] / counts[whole]:.1%})")
    for verdict in (each for each in Verdict if losses[each]):
        print(f"on the real deals, a {verdict} card loses {fmean(losses[verdict]):.2f} ({len(losses[verdict])} cards)")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("deals", type=int)
    report(Advisor(), positions(parser.parse_args().deals))
