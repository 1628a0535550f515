"""One of a few choices, by its number or its words."""

import re
from collections.abc import Sequence

from whist_cli.rules.notation import folded


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"\w+", folded(text).replace("'", "")) if word not in ("a", "an", "the")]


def find_choice(text: str, choices: Sequence[str]) -> int | None:
    """Its place, from 0. A whole choice comes first, then a number, then words that only one of them has."""
    typed, offered = _words(text), [_words(choice) for choice in choices]
    if typed and typed in offered:
        return offered.index(typed)
    if len(typed) == 1 and typed[0] in (numbers := [str(place + 1) for place in range(len(choices))]):
        return numbers.index(typed[0])
    fitting = [place for place, words in enumerate(offered) if typed and set(typed) <= set(words)]
    return fitting[0] if len(fitting) == 1 else None
