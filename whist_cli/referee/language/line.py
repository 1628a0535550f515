"""What a kind of line on the sheet is, and the parts that several kinds share."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from whist_cli.game.played_hand import PlayedHand
from whist_cli.referee.language.splitting import seat_prefix
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.ledger.names import find_side
from whist_cli.referee.report.answers import about_the_hand, between_hands
from whist_cli.rules.errors import WhistError, takes_nothing
from whist_cli.rules.notation import find_pair, parse_number, parse_seat
from whist_cli.rules.scoring import Tally
from whist_cli.rules.seats import Seat, Team
from whist_cli.words.blocks import Block
from whist_cli.words.sentence import Sentence, say

ALSO = "and "  # begins a stored line that came from the same typed line as the one before, and is undone with it


class Entered(NamedTuple):
    ledger: Ledger  # after the line
    line: str  # in full, as it is stored; empty for a question
    answer: Iterable[Block] = ()


Enter = Callable[[Ledger, str], Entered]


class Line(NamedTuple):
    usage: str  # its word, then what it takes
    help: str
    enter: Enter
    words: Iterable[str] = ()  # what may follow it, for completion
    takes_name: bool = False


def in_hand(
    ledger: Ledger, hand: PlayedHand, line: str, news: Iterable[Sentence] = (), then_standing: bool = False
) -> Entered:
    """For a line that changes the latest hand."""
    after = ledger.with_hand(hand)
    return Entered(after, line, about_the_hand(ledger, after, news, then_standing))


def alone(word: str, change: Callable[[Ledger], Ledger], news: str = "") -> Enter:
    """`news` may name the game's number."""

    def enter(ledger: Ledger, text: str) -> Entered:
        if text:
            raise takes_nothing(word, text)
        after = change(ledger)
        return Entered(after, word, between_hands(after, say(news, ledger.coming.game)))

    return enter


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
        if sum(pair) != total:
            raise WhistError("Those add up to {}, but the {} must add up to {}.", sum(pair), word, total)
        return Tally(*pair)
    parts = side_and_number(text)
    if not parts:
        template = "Write `{0} Ann {1}` for one side, or `{0} {1}-{2}` for Team 1 and Team 2."
        raise WhistError(template, word, total // 2 + 1, (total - 1) // 2)
    team, count = side_named(names, parts[0]), parse_number(parts[1], 0, total, word.title())
    return Tally().plus(team, count).plus(team.other, total - count)
