"""Make trained networks narrower, and so quicker, while keeping their answers.

    pip install ".[train]"
    python tools/distil.py wide.npz --out whist_cli/engine/weights.npz

The narrow networks start as the most telling units of the wide ones. They then learn to give the same chances, in
hands that the wide ones play, with trumps and without.
"""

import argparse
import time
from pathlib import Path

import numpy as np
import torch
from train import CARDS, card_logs, from_steps, in_steps, layers_of, save, self_play, trick_logs

from whist_cli.engine.network import LAYERS, Network, layer_of

WIDTHS = dict(zip(LAYERS, (48, 40, 32, 13, 96, 72, 128, 80, 14), strict=True))
HANDS, POSITIONS = 1024, 512  # played at once, and learned from at once
BETWEEN_TRICKS = 4  # times as many positions for the value as at any other place, since play-outs stop there
RATE = 0.002
LOGS = {"policy": card_logs, "value": trick_logs}
KEYS = {"policy": ("suits", "whole", "distinct"), "value": ("all_suits", "all_whole", "left")}


def lessons(wide, trumps, random):
    """Batches of positions for each network, with the wide one's answers."""
    played = self_play(Network(in_steps(wide)), HANDS, random, trumps)
    share = np.where(np.arange(CARDS) % 4, 1 / BETWEEN_TRICKS, 1)[:, None]
    wanted = {"policy": played["distinct"].sum(axis=0) > 1, "value": random.random((CARDS, HANDS)) < share}
    for network, keys in KEYS.items():
        flat = {key: played[key].reshape(*played[key].shape[:-2], -1) for key in keys}
        order = random.permutation(np.flatnonzero(wanted[network]))
        for numbers in order[: len(order) // POSITIONS * POSITIONS].reshape(-1, POSITIONS):
            rows = {key: torch.from_numpy(each.take(numbers, axis=-1)) for key, each in flat.items()}
            yield network, trumps, rows, LOGS[network](layers_of(wide, trumps), rows, False).exp().half()


def narrowed(wide, batches):
    """Keep the units on which the chance of the wide network's own answer depends most."""
    scales = {name: torch.ones(len(wide[f"{name}.bias"]), requires_grad=True) for name in LAYERS}
    telling = {name: torch.zeros(len(scale)) for name, scale in scales.items()}
    for network, trumps, rows, chances in batches:
        scaled = {name: (each.t() * scales[layer_of(name)]).t() for name, each in wide.items()}
        answers = torch.multinomial(chances.float().t(), 1).t()
        LOGS[network](layers_of(scaled, trumps), rows, False).gather(0, answers).sum().backward()
        for name in (name for name in scales if name.startswith(network)):
            telling[name] += scales[name].grad ** 2
            scales[name].grad = None
    kept = {name: each.topk(WIDTHS[name]).indices.sort().values for name, each in telling.items()}
    narrow = {}
    for name, each in wide.items():
        part = name.rsplit(".", 1)[1]
        source = None if part == "bias" else LAYERS[layer_of(name)][int(part)]
        units = each[kept[layer_of(name)]]
        narrow[name] = (units[:, kept[source]] if source in kept else units).requires_grad_()
    return narrow


def report(narrow, batches):
    """On positions that it has not learned from."""
    differences = {}
    for network, trumps, rows, wanted in batches:
        chances = LOGS[network](layers_of(narrow, trumps), rows, False).detach().exp()
        if network == "policy":
            measure, difference = "other cards", (chances.argmax(0) != wanted.argmax(0)).float()
        else:
            measure, difference = "tricks apart", (torch.arange(14.0) @ (chances - wanted)).abs()
        differences.setdefault(measure + ("" if trumps else " without trumps"), []).append(difference)
    return ", ".join(f"{measure} {torch.cat(each).mean():.3f}" for measure, each in differences.items())


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("wide", type=Path)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--minutes", type=float, default=15)
    parser.add_argument("--hands", type=int, default=120_000, help="to learn from; a thousand take 25 MB")
    parser.add_argument("--bfloat16", action="store_true", help="quicker on a processor that has it")
    options = parser.parse_args()

    torch.manual_seed(1)
    torch.set_num_threads(1)
    random, wide = np.random.default_rng(1), from_steps(np.load(options.wide))
    unseen = [batch for trumps in (True, False) for batch in lessons(wide, trumps, random)]
    batches = [batch for number in range(options.hands // HANDS) for batch in lessons(wide, number % 4 > 0, random)]
    narrow = narrowed(wide, batches[:1000])
    optimizer = torch.optim.AdamW(narrow.values(), betas=(0.9, 0.99), weight_decay=0.01, fused=True)

    began, reported, progress = time.monotonic(), 0, 0
    while progress < 1:
        network, trumps, rows, chances = batches[random.integers(len(batches))]
        optimizer.param_groups[0]["lr"] = RATE * (1 - progress)
        optimizer.zero_grad()
        logs = LOGS[network](layers_of(narrow, trumps), rows, options.bfloat16)
        (-(chances * logs).sum(0).mean()).backward()
        optimizer.step()
        progress = (time.monotonic() - began) / 60 / options.minutes
        if progress >= min(reported + 0.1, 1):
            print(f"{progress:.0%}: {report(narrow, unseen)}", flush=True)
            save(narrow, options.out)
            reported = progress


if __name__ == "__main__":
    main()
