"""Deals to order, written to a folder or played at once."""

import os
import re
from collections.abc import Generator, Iterator
from itertools import count
from pathlib import Path

from whist_cli.course.problems.deals_to_order import search
from whist_cli.course.problems.order import Order
from whist_cli.course.problems.scenario import Scenario
from whist_cli.formats.scenario import full_text
from whist_cli.modes.mode import Lines, Output, Sitting, Working
from whist_cli.rules.errors import WhistError, quoted
from whist_cli.rules.notation import folded, parse_trumps
from whist_cli.rules.seats import Seat
from whist_cli.storage.text import cause_of, write_new
from whist_cli.tutor.plays.play import Play
from whist_cli.tutor.plays.registry import parse_topic
from whist_cli.words.sentence import say


def _next_found(finds: Iterator[Scenario | None], done: int, total: int) -> Generator[Output, None, Scenario]:
    tried = 0
    while (found := next(finds)) is None:
        tried += 1
        yield Working("Searching", done, total, f"{tried} hands tried")
    return found


def one_deal(sitting: Sitting, topic: Play, seed: int) -> Generator[Output, None, Scenario]:
    return _next_found(search(sitting.advisor, Order(topic), seed), 0, 1)


def parse_order(topic: str, difficulty: str | None, seat: Seat | None, tricks: str | None, trumps: str | None) -> Order:
    span = None if tricks is None else _parse_tricks(tricks)
    return Order(
        parse_topic(topic), difficulty or "", seat or Seat.NORTH, span, None if trumps is None else parse_trumps(trumps)
    )


def _parse_tricks(text: str) -> range:
    numbers = re.fullmatch(r"([0-9]{1,2})(?: ?(?:-|to|\.\.) ?([0-9]{1,2}))?", folded(text))
    first, last = (int(numbers[1]), int(numbers[2] or numbers[1])) if numbers else (0, 0)
    if not 1 <= first <= min(last, 12) or last > 13:
        template = "--tricks takes a trick or a range, such as 1-5, not {}. The last choice falls at trick 12."
        raise WhistError(template, quoted(text))
    return range(first, min(last, 12) + 1)


def write_deals(sitting: Sitting, order: Order, wanted: int, seed: int, out: str) -> Lines:
    """Each is written as it is found, under the next number that is free."""
    assert order.topic
    topic, folder = order.topic, Path(os.path.expanduser(out))
    finds = search(sitting.advisor, order, seed)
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
