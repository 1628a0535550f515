"""Fit the tables by which the engine reads each kind of player.

    python tools/habits.py whist_cli/engine/habits.npz      # about two minutes

Run it again after a change to the book or to the networks.
"""

import sys

import numpy as np
from book import dealt
from players import KINDS

from whist_cli.engine import habits
from whist_cli.engine.bits import HOLDING, ROW_SHIFT, count
from whist_cli.engine.network import FORMAT

HANDS, ROUNDS = 8000, 25
DOUBT = 0.5  # imagined choices of each card, so that nothing is ruled out
# Without trumps, real players of each kind stray further from those fitted here, so the weights are taken to these
# powers. They come from tools/odds.py.
POWERS_WITHOUT_TRUMPS = (1, 0.7, 0.85, 0.9)
LARGEST = 60_000


def choices(player, hands, random, trumps):
    """For every real choice: each row's setting and suit, its cards of each part, and the row and part chosen."""
    deals, rows = dealt(hands, random, trumps), []
    for _ in range(48):
        cards, choice = player(deals, random), habits.choice(deals.views())
        parts, row = np.array(choice.parts), cards >> ROW_SHIFT
        part = (parts[:, row, np.arange(hands)] & cards & HOLDING).argmax(axis=0)
        real = count(parts).sum(axis=(0, 1)) > 1
        rows.append([each[..., real] for each in (choice.setting, choice.suit, count(parts), row, part)])
        deals.play(cards)
        if deals.place == 4:
            deals.give_lead(deals.winner)
    return [np.concatenate(each, axis=-1) for each in zip(*rows, strict=True)]


def fitted(setting, suit, counts, row, part):
    """By maximum likelihood: each weight is moved to its times chosen over its times expected."""
    size, parts = habits.SHAPES["cards"][1:3]
    cards, suits = np.ones(size * parts), np.ones(habits.SHAPES["suits"][1])
    offered_part, offered_row, number = np.nonzero(counts)
    many = counts[offered_part, offered_row, number]
    offered = setting[offered_row, number].astype(np.intp) * parts + offered_part, suit[offered_row, number]
    every = np.arange(len(row))
    chosen = setting[row, every].astype(np.intp) * parts + part, suit[row, every]
    for _ in range(ROUNDS):
        for table, on_offer, taken in zip((cards, suits), offered, chosen, strict=True):
            weights = many * cards[offered[0]] * suits[offered[1]]
            expected = np.bincount(on_offer, weights / np.bincount(number, weights)[number], len(table))
            table *= (np.bincount(taken, minlength=len(table)) + DOUBT) / (expected + DOUBT * 2 * table / (table + 1))
    by_rule = cards.reshape(-1, 4 * parts)  # only the cards of one rule are ever compared
    return (by_rule / by_rule.max(axis=1, keepdims=True)).reshape(size, parts), suits / suits.max()


def tables(trumps):
    stream, by_kind = np.random.default_rng(1), []
    for kind in habits.KINDS:
        played = [choices(player, HANDS // len(KINDS[kind]), stream, trumps) for player in KINDS[kind]]
        by_kind.append(fitted(*(np.concatenate(each, axis=-1) for each in zip(*played, strict=True))))
    powers = 1 if trumps else np.array(POWERS_WITHOUT_TRUMPS)
    return [
        np.ceil(np.stack(each, axis=-1) ** powers * LARGEST).astype(np.uint16) for each in zip(*by_kind, strict=True)
    ]


if __name__ == "__main__":
    both = [np.stack(each) for each in zip(tables(True), tables(False), strict=True)]
    np.savez_compressed(sys.argv[1], format=FORMAT, **dict(zip(habits.SHAPES, both, strict=True)))
