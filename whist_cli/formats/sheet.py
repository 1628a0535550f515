"""Deals written out: as a scenario, and as a referee's sheet."""

from collections.abc import Iterable, Iterator

from whist_cli.game.match import ScoredDeal
from whist_cli.rules.cards import Card, Cards, Suit, codes
from whist_cli.rules.notation import dotted
from whist_cli.rules.seats import SEATS, Seat


def by_trick(cards: Cards) -> Iterator[str]:
    return (codes(cards[start : start + 4]) for start in range(0, len(cards), 4))


def scenario_text(scored: ScoredDeal, you: Seat) -> str:
    """The position; or, once the hand is over, the deal from its start."""
    deal, record = scored.deal, scored.deal.record
    lines = ["format: 1", "title: A saved deal", f"dealer: {record.dealer:d}"]
    lines.append(f"turn_up: {record.turn_up.code}" if record.turn_up else f"trump: {record.trump.word}")
    lines += [f"leader: {record.leader:d}"] if record.leader else []
    lines += [f"you: {you:d}", "hands:", *(f"  {seat:d}: {dotted(deal.dealt(seat))}" for seat in SEATS)]
    if record.cards and not record.over:
        lines += ["played:", *(f"  - {trick}" for trick in by_trick(record.cards))]
    lines += [f"score: {scored.before.dashed()}", *(["honors: yes"] if scored.honors else [])]
    return "\n".join(lines) + "\n"


def trumps_line(trump: Suit, turn_up: Card | None) -> str:
    return f"turn {turn_up.code}" if turn_up else f"trump {trump.word}"


def sheet_lines(hands: Iterable[ScoredDeal]) -> Iterator[str]:
    for place, scored in enumerate(hands):
        record = scored.deal.record
        if place == 0 and scored.honors:
            yield "honors on"
        if place == 0 and any(scored.before):
            yield f"score {scored.before.dashed()}"
        yield f"dealer {record.dealer:d}"
        yield trumps_line(record.trump, record.turn_up)
        for number, trick in enumerate(record.tricks):
            yield f"{trick.leader:d}: {codes(trick.cards)}" if number == 0 and record.leader else codes(trick.cards)
