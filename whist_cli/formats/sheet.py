"""Hands written as a referee's sheet. The referee reads it, line by line."""

from collections.abc import Iterator, Sequence

from whist_cli.game.played_hand import PlayedHand
from whist_cli.referee.lines import trumps_line
from whist_cli.rules.cards import codes


def sheet_lines(hands: Sequence[PlayedHand]) -> Iterator[str]:
    first = hands[0].setting
    if first.honors:
        yield "honors on"
    if any(first.score):
        yield f"score {first.score.dashed()}"
    for record in (hand.record for hand in hands):
        yield f"dealer {record.dealer:d}"
        yield trumps_line(record.trump, record.turn_up)
        for number, trick in enumerate(record.tricks):
            yield f"{trick.leader:d}: {codes(trick.cards)}" if number == 0 and record.leader else codes(trick.cards)
