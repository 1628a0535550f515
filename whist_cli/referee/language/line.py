"""What a kind of line on the sheet is, and the parts that several kinds share."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from whist_cli.referee.language.draft import Draft
from whist_cli.referee.language.splitting import seat_prefix
from whist_cli.referee.ledger.entering import check_adds_up
from whist_cli.referee.ledger.events.event import Event
from whist_cli.referee.ledger.names import find_side
from whist_cli.rules.errors import WhistError, takes_nothing
from whist_cli.rules.notation import find_pair, parse_number, parse_seat
from whist_cli.rules.scoring import Tally
from whist_cli.rules.seats import Seat, Team

Read = Callable[[Draft, str], None]  # takes what follows the line's word


class Line(NamedTuple):
    usage: str  # its word, then what it takes
    help: str
    read: Read
    words: Iterable[str] = ()  # what may follow it, for completion
    takes_name: bool = False


def alone(event: Event) -> Read:
    def read(draft: Draft, text: str) -> None:
        if text:
            raise takes_nothing(event.line, text)
        draft.enter(event)

    return read


def seat_named(names: Sequence[str], text: str) -> Seat:
    return seat_prefix(f"{text}:", names)[0] or parse_seat(text.rstrip(":"), names)


def side_named(names: Sequence[str], text: str) -> Team:
    """`Ann`, `Ann & Cat` or `Team 1`."""
    seats = find_side(text, names) or (seat_named(names, text),)
    if len(seats) > 1 and seats[0].partner is not seats[1]:
        template = "{} and {} are not partners. Name one player, or give the new seats with `players`."
        raise WhistError(template, *(names[seat - 1] for seat in seats))
    return seats[0].team


def side_and_number(text: str) -> tuple[str, str] | None:
    parts = re.fullmatch(r"(.+?)[\s,;:]+([0-9]+)", text)
    return (parts[1], parts[2]) if parts else None


def totals_given(names: Sequence[str], text: str) -> tuple[Tally, bool]:
    """A hand's tricks, and whether `anyway` follows them."""
    counts = re.sub(r"(?i)[\s,;]+anyway$", "", text)
    return by_side(names, counts, 13, "tricks"), counts != text


def by_side(names: Sequence[str], text: str, total: int, word: str) -> Tally:
    """`8-5`, or `Ann 8`."""
    seat_first = re.fullmatch(r"[1-4][\s,;]+[0-9]+", text)
    if not seat_first and (pair := find_pair(text)):
        check_adds_up(pair, total, word)
        return Tally(*pair)
    parts = side_and_number(text)
    if not parts:
        template = "Write `{0} Ann {1}` for one side, or `{0} {1}-{2}` for Team 1 and Team 2."
        raise WhistError(template, word, total // 2 + 1, (total - 1) // 2)
    team, count = side_named(names, parts[0]), parse_number(parts[1], 0, total, word.title())
    return Tally().plus(team, count).plus(team.other, total - count)
