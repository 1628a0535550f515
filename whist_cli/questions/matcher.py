"""Which meaning a line has, by a linear model over its words and letters that tools/questions.py fits."""

import gzip
import math
import tomllib
from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from whist_cli.questions.masking import Masked, masked
from whist_cli.rules.errors import WhistError

FOLDER = Path(__file__).parent
WEIGHTS = FOLDER / "weights.tsv.gz"
SCALE = 1000  # a stored weight of 1.0
SURE, CLEAR_LEAD = 0.2, 0.06  # the least score of an answer, and its lead over the next meaning
NEAR = 0.15  # the least score of a meaning that is offered


class Meaning(NamedTuple):
    example: str
    needs: Iterable[str] = ()
    answer: str = ""


class Question(NamedTuple):
    meaning: str
    line: Masked


class NotUnderstoodError(WhistError):
    """The line has no meaning that is sure enough to answer."""


@cache
def meanings() -> dict[str, Meaning]:
    written = tomllib.loads((FOLDER / "meanings.toml").read_text("utf-8"))
    return {name: Meaning(**fields) for name, fields in written.items()}


def features(line: Masked) -> Counter[str]:
    """Words, pairs of words, and runs of letters, which bear with slips of the finger."""
    words = ("^", *line.words, "$")
    found = Counter([*(f"={word}" for word in line.words), *(f"={one} {other}" for one, other in pairwise(words))])
    for word in (f"<{word}>" for word in line.words if not word.isupper()):
        found.update(word[start : start + size] for size in (3, 4) for start in range(len(word) - size + 1))
    return found


def strength(feature: str, rarity: float) -> float:
    """A word counts for more than any one run of its letters."""
    return rarity * (1.5 if feature.startswith("=") else 1)


@cache
def _weights() -> dict[str, str]:
    """For each feature, its rarity and then its weights by meaning. Only the few that a line has are parsed."""
    rows = gzip.decompress(WEIGHTS.read_bytes()).decode().splitlines()
    return dict(row.split("\t") for row in rows)


def scores(line: Masked) -> dict[str, float]:
    names, weights = list(meanings()), _weights()
    totals, length = dict.fromkeys(names, 0.0), 0.0
    for feature in features(line):
        rarity, *pairs = map(int, weights.get(feature, weights[""]).split())
        value = strength(feature, rarity / SCALE)
        length += value * value
        for number, weight in zip(pairs[::2], pairs[1::2], strict=True):
            totals[names[number]] += value * weight / SCALE
    return {name: total / math.sqrt(length) for name, total in totals.items()}


def ranked(line: Masked, found: dict[str, float]) -> list[tuple[str, float]]:
    """The likeliest first, without those that need a card or a suit that the line does not name."""
    possible = {name for name, (_, needs, _) in meanings().items() if not needs or any(map(line.names, needs))}
    return sorted(((name, score) for name, score in found.items() if name in possible), key=lambda each: -each[1])


def is_sure(ranking: list[tuple[str, float]]) -> bool:
    (_, best), (_, second), *_ = ranking
    return best >= SURE and best - second >= CLEAR_LEAD


def understood(text: str, names: tuple[str, ...] = ()) -> Question:
    line = masked(text, names)
    ranking = ranked(line, scores(line))
    best = ranking[0][0]
    if is_sure(ranking) and best != "off":
        return Question(best, line)
    offers = [f"`{example}`" for name, score in ranking[:3] if score >= NEAR and (example := meanings()[name].example)]
    if offers and best != "off":
        raise NotUnderstoodError("Did you mean {:or}?", offers)
    raise NotUnderstoodError("I did not understand that. Ask about the game in a few words, or type `help`.")
