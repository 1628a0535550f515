"""Deals to order, written to a folder or played at once."""

import os
from collections.abc import Generator, Iterator
from itertools import count
from pathlib import Path

from whist_cli.course.problems.deals_to_order import search
from whist_cli.course.problems.scenario import Scenario
from whist_cli.formats.scenario import full_text
from whist_cli.modes.mode import Lines, Output, Sitting, Working
from whist_cli.rules.errors import WhistError
from whist_cli.storage.text import cause_of, write_new
from whist_cli.tutor.plays.play import Play
from whist_cli.tutor.plays.registry import parse_topic
from whist_cli.words.sentence import say


def _next_found(finds: Iterator[Scenario | None], done: int, total: int) -> Generator[Output, None, Scenario]:
    while (found := next(finds)) is None:
        yield Working("Searching", done, total)
    return found


def one_deal(sitting: Sitting, topic: Play, seed: int) -> Generator[Output, None, Scenario]:
    return _next_found(search(sitting.advisor, topic, seed), 0, 1)


def write_deals(sitting: Sitting, name: str, wanted: int, seed: int, out: str, difficulty: str) -> Lines:
    """Each is written as it is found, under the next number that is free."""
    topic, folder = parse_topic(name), Path(os.path.expanduser(out))
    finds = search(sitting.advisor, topic, seed, difficulty)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except (OSError, ValueError) as error:
        raise WhistError("The folder {} cannot be made ({}). Give --out another.", out, cause_of(error)) from None
    paths = (folder / f"{topic.id}-{number:02d}.yaml" for number in count(1))
    for done in range(wanted):
        scenario = yield from _next_found(finds, done, wanted)
        path = next(path for path in paths if not os.path.lexists(path))
        write_new(path, full_text(scenario), overwrite=False)
        yield say("{}", str(path))
    yield say(
        "{:deal} written, from seed {}. `whist practice FILE` plays one, and `whist show` prints them.", wanted, seed
    )
