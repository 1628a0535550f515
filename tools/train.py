"""Train the policy and value networks by self-play, and write their weights.

    pip install ".[train]"
    python tools/train.py --minutes 120 --out wide.npz    # then tools/distil.py

The method is PPO, with the value network as critic. Workers play hands with the engine's own code and the latest
weights, while this process learns from them, on a GPU if there is one. Left alone, self-play invents habits that no
human partner shares, so the book's card earns a small reward: its manners. For the same reason a quarter of the seats
are taken by ordinary players, who follow the book, some of them carelessly.

`--start FILE` goes on from weights that were trained before.

`--no-trumps` plays hands without trumps, and learns only the networks' adjustments for them. It needs `--start`, and
leaves the answers with trumps exactly as they were.

`--checkpoint FILE` saves the run there, and `--stop-after MINUTES` ends it early; the same command then goes on.
"""

import argparse
import os
import time
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # each worker has a core

import numpy as np
import torch
from book import dealt
from players import book_choice

from whist_cli.engine.features import seen_by_all, seen_by_player
from whist_cli.engine.network import (
    ADJUSTMENT,
    CEILING,
    FORMAT,
    INPUT,
    LAYERS,
    ONE,
    STEPS,
    Layers,
    Network,
    layer_of,
    shapes,
    widths_of,
)
from whist_cli.rules.seats import LEAD

WIDTHS = dict(zip(LAYERS, (96, 128, 64, 13, 128, 96, 192, 128, 14), strict=True))  # wide ones learn better
SHAPES = shapes(WIDTHS)
CARDS = 48  # the last trick has no choices
MANNERS = {"opening lead": 0.2, "lead": 0.06, "other": 0.03}  # in tricks
SLIPS = 0.02  # the share of cards played at random, so that both networks know what follows a blunder
ORDINARY, CARELESS, CARELESS_SLIPS = 0.25, 0.1, 0.15  # shares of all seats, and of a careless seat's cards
COPYING = 0.03  # the share of the run in which the policy also copies the book, to get started
POLICY_KEYS = "suits", "whole", "distinct", "chosen", "chance", "book", "manners", "advantage"
VALUE_KEYS = "all_suits", "all_whole", "left", "target"
TRACE, CLIP = 0.85, 0.2
RATE, ENTROPY = 0.002, (0.03, 0.008)


def in_steps(weights):
    """As the engine reads them. A bias is an activation, so it is scaled as one."""
    scaled = {
        name: each.detach().cpu().numpy() * (ONE if name.endswith("bias") else 1) for name, each in weights.items()
    }
    return {name: np.rint(each * STEPS).astype(np.int32) for name, each in scaled.items()}


def save(weights, path):
    np.savez_compressed(path, format=FORMAT, **in_steps(weights))


def from_steps(steps):
    return {
        name: torch.tensor(steps[name] / STEPS / (ONE if name.endswith("bias") else 1), dtype=torch.float32)
        for name in shapes(widths_of(steps))
    }


def self_play(network, hands, random, trumps):
    """Arrays with a row for each card of the hand, and a column for each deal."""
    deals, won, rows = dealt(hands, random, trumps), np.zeros(hands, np.int64), []
    kinds = random.random((4, hands))
    for played in range(52):
        player = kinds[(deals.leader + deals.place) & 3, np.arange(hands)]
        seen, choices = seen_by_player(deals)
        logits = network.card_logits(seen, choices.distinct) / ONE
        chances = np.exp(logits - logits.max(axis=0))
        chances /= chances.sum(axis=0)
        slip = random.random(hands) < np.where(player < CARELESS, CARELESS_SLIPS, SLIPS)
        steps = np.where(slip, choices.distinct.reshape(52, -1), chances).cumsum(axis=0)
        chosen = (steps > random.random(hands) * steps[-1]).argmax(axis=0)
        ordinary, by_the_book = player < ORDINARY, book_choice(deals, choices)
        chosen = np.where(ordinary & ~slip, by_the_book, chosen)
        if played < CARDS:
            everything = seen_by_all(deals)
            kind = "other" if deals.place != LEAD else "lead" if played else "opening lead"
            rows.append(
                {
                    **dict(
                        zip(("suits", "whole", "all_suits", "all_whole"), (*seen[:2], *everything[:2]), strict=True)
                    ),
                    "distinct": choices.distinct.reshape(52, -1),
                    "chosen": chosen,
                    "chance": chances[chosen, np.arange(hands)],
                    "slip": slip,
                    "ordinary": ordinary,
                    "book": by_the_book,
                    "manners": np.full(hands, MANNERS[kind], np.float32),
                    "first_side": (deals.leader + deals.place) % 2 == 0,
                    "won": won,
                    "left": np.full(hands, 13 - played // 4),
                }
            )
        deals.play(choices.card(chosen))
        if deals.place == 4:
            won = won + (deals.winner % 2 == 0)
            deals.give_lead(deals.winner)
    return {key: np.stack([row[key] for row in rows], axis=-2) for key in rows[0]} | {"result": won}


def layers_of(weights, trumps):
    return Layers(weights, lambda sums: sums.clamp(0, CEILING / ONE), trumps)


def _logits(network, suits, whole, half):
    with torch.autocast(suits.device.type, torch.bfloat16, half):
        kind = torch.bfloat16 if half else torch.float32
        suits, whole = suits.to(kind), whole.to(kind)
        return network(suits * (INPUT / ONE), whole * (INPUT / ONE), suits[0]).float()


def card_logs(layers, rows, half):
    """Log chances of each card."""
    logits = _logits(layers.card_logits, rows["suits"], rows["whole"], half).view(52, -1)
    return logits.masked_fill(~rows["distinct"], -1e4).log_softmax(0)


def trick_logs(layers, rows, half):
    """Log chances of each number of tricks to come."""
    logits = _logits(layers.trick_logits, rows["all_suits"], rows["all_whole"], half)
    return logits.masked_fill(torch.arange(14, device=logits.device)[:, None] > rows["left"], -1e4).log_softmax(0)


class Hands(torch.utils.data.IterableDataset):
    def __init__(self, weights, hands, seed, trumps):
        self.weights, self.hands, self.seed, self.trumps = weights, hands, seed, trumps

    def __iter__(self):
        random = np.random.default_rng([*self.seed, torch.utils.data.get_worker_info().id])
        while True:
            yield self_play(Network(in_steps(self.weights)), self.hands, random, self.trumps)


class Learner:
    def __init__(self, device, manners, half, start, trumps):
        first = from_steps(np.load(start)) if start else {name: self._fresh(name) for name in SHAPES}
        self.weights = {name: each.to(device) for name, each in first.items()}
        learned = [
            each.requires_grad_() for name, each in self.weights.items() if name.startswith(ADJUSTMENT) != trumps
        ]
        self.optimizer = torch.optim.AdamW(learned, betas=(0.9, 0.99), weight_decay=0.01, fused=True)
        self.trumps = trumps
        self.counts, self.manners = torch.arange(14, device=device)[:, None], manners
        self.half, self.trained = half, bool(start)

    @property
    def layers(self):
        return layers_of(self.weights, self.trumps)

    @staticmethod
    def _fresh(name):
        shape, layer = SHAPES[name], layer_of(name)
        if name.startswith(ADJUSTMENT):
            return torch.zeros(shape)
        inputs = sum(SHAPES[f"{layer}.{number}"][1] for number in range(len(LAYERS[layer])))
        gain = 0 if name.endswith("bias") else 0.1 if name.startswith(("policy_card", "value_tricks")) else 1
        return torch.randn(shape) * gain / inputs**0.5

    @torch.no_grad()
    def _targets(self, rows, result):
        """Each position's spread of tricks and each card's advantage, from the positions that followed."""
        to_come = torch.where(rows["first_side"], self.counts, rows["left"] - self.counts)
        total = (rows["won"] + to_come).clamp(0, 13)  # the first side's, at the end of the hand
        foreseen = torch.zeros(total.shape, device=total.device).scatter_add_(
            0, total, trick_logs(self.layers, rows, self.half).exp()
        )
        later, after = (self.counts == result).float(), []
        traces = (TRACE * ~rows["slip"]).chunk(CARDS)
        for spread, trace in zip(foreseen.chunk(CARDS, dim=1)[::-1], traces[::-1], strict=True):
            after.append(later)
            later = torch.lerp(spread, later, trace)
        after = torch.cat(after[::-1], dim=1)
        return {
            "target": after.gather(0, total) * (self.counts <= rows["left"]),
            "advantage": ((after - foreseen) * self.counts).sum(0) * (rows["first_side"] * 2 - 1),
        }

    def _policy_loss(self, rows, progress):
        logs = card_logs(self.layers, rows, self.half)
        chances, advantage = logs.exp(), rows["advantage"]
        ratio = chances.gather(0, rows["chosen"][None])[0] / rows["chance"].clamp(min=1e-6)
        gain = torch.minimum(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage)
        book_log, entropy = logs.gather(0, rows["book"][None])[0], -(chances * logs).sum(0)
        variety = np.interp(progress, (-1 if self.trained else 0, 1), ENTROPY)
        gain = gain + self.manners * rows["manners"] * book_log.exp() + variety * entropy
        if progress < COPYING and not self.trained:
            gain = gain + 0.1 * (1 - progress / COPYING) * book_log
        return -gain.mean(), {"entropy": entropy, "by the book": book_log.exp()}

    def learn(self, batch, progress, updates):
        rate = RATE / 2 if self.trained and self.trumps else RATE
        self.optimizer.param_groups[0]["lr"] = rate * min(0.2 + progress * 200, 1.005 - progress)
        result = batch.pop("result")
        rows = {key: each.flatten(-2) for key, each in batch.items()}
        rows |= self._targets(rows, result)
        meant = ~rows["slip"]
        choosing = _shuffled(meant & ~rows["ordinary"] & (rows["distinct"].sum(0) > 1))
        valued = _shuffled(meant)[: len(meant) // 2]  # neighbouring positions teach much the same
        for choices, positions in zip(choosing.chunk(updates), valued.chunk(updates), strict=True):
            policy_loss, report = self._policy_loss(_taken(rows, POLICY_KEYS, choices), progress)
            taken = _taken(rows, VALUE_KEYS, positions)
            value_loss = -(taken["target"] * trick_logs(self.layers, taken, self.half)).sum(0).mean()
            self.optimizer.zero_grad()
            (policy_loss + value_loss).backward()
            self.optimizer.step()
        return report | {"value loss": value_loss}


def _shuffled(wanted):
    indexes = wanted.nonzero()[:, 0]
    return indexes[torch.randperm(len(indexes), device=indexes.device)]


def _taken(rows, keys, indexes):
    return {key: rows[key].gather(-1, indexes.expand(*rows[key].shape[:-1], -1)) for key in keys}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--minutes", type=float, default=120)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--hands", type=int, default=256, help="in a batch")
    parser.add_argument("--updates", type=int, default=6, help="from each batch")
    parser.add_argument("--bfloat16", action="store_true", help="quicker on a processor that has it")
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--manners", type=float, default=1, help="scales the reward for the book's card")
    parser.add_argument("--start", type=Path)
    parser.add_argument("--no-trumps", dest="trumps", action="store_false")
    parser.add_argument("--checkpoint", type=Path)
    parser.add_argument("--stop-after", type=float, default=float("inf"))
    options = parser.parse_args()

    torch.manual_seed(options.seed)
    torch.set_num_threads(1)
    torch.set_float32_matmul_precision("high" if torch.cuda.is_available() else "highest")
    device = "cuda" if torch.cuda.is_available() else "cpu"
    learner, spent, hands = Learner(device, options.manners, options.bfloat16, options.start, options.trumps), 0, 0
    if options.checkpoint and options.checkpoint.exists():
        weights, state, spent, hands = torch.load(options.checkpoint, device)
        learner.optimizer.load_state_dict(state)
        for name, each in weights.items():
            learner.weights[name].data.copy_(each)
    shared = {name: each.detach().cpu().clone().share_memory_() for name, each in learner.weights.items()}
    source = Hands(shared, options.hands, (options.seed, hands), options.trumps)
    batches = torch.utils.data.DataLoader(
        source, None, num_workers=options.workers, prefetch_factor=1, pin_memory=device == "cuda", in_order=False
    )

    began, reported, end = time.monotonic() - spent * 60, spent, min(options.minutes, spent + options.stop_after)
    for batch in batches:
        report = learner.learn(
            {key: each.to(device, non_blocking=True) for key, each in batch.items()},
            spent / options.minutes,
            options.updates,
        )
        for name in (name for name in shared if "policy" in name):
            shared[name].copy_(learner.weights[name].detach())
        spent, hands = (time.monotonic() - began) / 60, hands + options.hands
        if spent >= min(reported + 0.5, end):
            figures = ", ".join(f"{name} {each.mean().item():.3f}" for name, each in report.items())
            print(f"{spent:.1f} minutes, {hands} hands: {figures}", flush=True)
            reported = spent
            save(learner.weights, options.out)
            if options.checkpoint:
                torch.save((learner.weights, learner.optimizer.state_dict(), spent, hands), options.checkpoint)
        if spent >= end:
            break


if __name__ == "__main__":
    main()
