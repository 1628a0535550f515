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
from whist_cli.rules.errors import WhistError, quoted

FOLDER = Path(__file__).parent
WEIGHTS = FOLDER / "weights.tsv.gz"
OFF = "off"  # none of the meanings: off the subject, or a near miss
SCALE = 1000  # a stored weight of 1.0
SURE, CLEAR_LEAD = 0.25, 0.12  # the least score of an answer, and its lead over the next meaning
STRANGE = 0.08  # what each unknown word adds to both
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


def unknown_words(line: Masked) -> list[str]:
    return [word for word in line.words if len(word) > 2 and f"={word}" not in _weights()]


def is_sure(ranking: list[tuple[str, float]], unknown: int) -> bool:
    (_, best), (_, second), *_ = ranking
    return min(best - SURE, best - second - CLEAR_LEAD) >= STRANGE * unknown


def understood(text: str, names: tuple[str, ...] = ()) -> Question:
    line = masked(text, names)
    ranking, unknown = ranked(line, scores(line)), unknown_words(line)
    best = ranking[0][0]
    if best != OFF and is_sure(ranking, len(unknown)):
        return Question(best, line)
    offers = [f"`{example}`" for name, score in ranking[:3] if score >= NEAR and (example := meanings()[name].example)]
    if offers and not (best == OFF and is_sure(ranking, 0)):
        raise NotUnderstoodError("Did you mean {:or}?", offers)
    what = quoted(unknown[0]) if len(unknown) == 1 else "that"
    raise NotUnderstoodError("I did not understand {}. Ask about the game in a few words, or type `help`.", what)
