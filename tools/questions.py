"""Fit the matcher to the catalogue, or try it on lines that are not in the catalogue.

    python tools/questions.py            # after any change to whist_cli/questions/phrasings.txt
    python tools/questions.py FILE       # lines of `meaning<TAB>text`, such as tests/samples/questions.tsv

The model is a ridge regression from each phrasing's features, weighted by rarity, to its meaning.
"""

import gzip
import math
import sys
import time
from collections import Counter
from pathlib import Path

import numpy as np

from whist_cli.questions import matcher
from whist_cli.questions.masking import masked

RIDGE, SMALLEST = 0.5, 0.03  # smaller weights are left out


def phrasings():
    for line in (matcher.FOLDER / "phrasings.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            meaning = line.strip("[]")
        elif line and not line.startswith("#"):
            yield meaning, line
    yield from ((name, each.example) for name, each in matcher.meanings().items() if each.example)


def fitted():
    """The rows of the file of weights."""
    names, (labels, texts) = list(matcher.meanings()), zip(*phrasings(), strict=True)
    found = [matcher.features(masked(text)) for text in texts]
    spread = Counter(feature for each in found for feature in each)
    rarity = {feature: math.log(len(texts) / times) for feature, times in sorted(spread.items())}
    columns = {feature: column for column, feature in enumerate(rarity)}
    inputs = np.zeros((len(texts), len(columns)), np.float32)
    for row, each in enumerate(found):
        inputs[row, [columns[feature] for feature in each]] = [matcher.strength(f, rarity[f]) for f in each]
    inputs /= np.linalg.norm(inputs, axis=1, keepdims=True)
    wanted = np.eye(len(names), dtype=np.float32)[[names.index(label) for label in labels]]
    weights = inputs.T @ np.linalg.solve(inputs @ inputs.T + RIDGE * np.eye(len(texts), dtype=np.float32), wanted)
    yield f"\t{round(math.log(len(texts)) * matcher.SCALE)}"  # the rarity of a feature never seen
    for feature, row in zip(rarity, weights, strict=True):
        pairs = (f" {number} {round(row[number] * matcher.SCALE)}" for number in np.flatnonzero(abs(row) >= SMALLEST))
        yield f"{feature}\t{round(rarity[feature] * matcher.SCALE)}{''.join(pairs)}"


def tried(path):
    outcomes, times, answerable = Counter(), [], 0
    for meaning, text in (line.split("\t") for line in path.read_text("utf-8").splitlines()):
        start = time.perf_counter()
        try:
            outcome = "answered" if matcher.understood(text).meaning == meaning else "wrong"
        except matcher.NotUnderstoodError:
            outcome = "not answered"
        answerable += meaning != matcher.OFF
        times.append(time.perf_counter() - start)
        outcomes[outcome] += 1
    print(f"wrong answers: {outcomes['wrong']} of {len(times)} lines ({outcomes['wrong'] / len(times):.1%})")
    print(f"answered: {outcomes['answered']} of {answerable} with a meaning ({outcomes['answered'] / answerable:.1%})")
    print(f"the first took {times[0] * 1000:.0f} ms, with loading; the slowest other {max(times[1:]) * 1000:.1f} ms")


if __name__ == "__main__":
    if sys.argv[1:]:
        tried(Path(sys.argv[1]))
    else:
        matcher.WEIGHTS.write_bytes(gzip.compress("\n".join(fitted()).encode(), mtime=0))
