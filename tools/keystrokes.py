"""How many keys a hand takes at the referee's table, Enter included.

python tools/keystrokes.py [HANDS]
"""

import statistics
import sys

from whist_cli.engine.engine import book_card
from whist_cli.game.deal import Deal
from whist_cli.referee.ledger.events.evening import Dealer
from whist_cli.referee.sheet import Sheet
from whist_cli.rules.seats import SEATS


def played(seed):
    """Sensible play, since it decides how often a player shows out and a suit must be typed."""
    deal = Deal.from_seed(SEATS[seed % 4], "keystrokes", seed)
    while not deal.record.over:
        deal = deal.play(book_card(deal.view())[0])
    return deal.record


def typed(record, gap):
    """The turn-up, and a line a trick, with a bare rank wherever a card follows suit."""
    lines = [record.turn_up.code]
    for trick in record.tricks:
        lead, *others = trick.cards
        lines.append(gap.join([lead.code, *(card.code[0] if card.suit is lead.suit else card.code for card in others)]))
    return [line.lower() for line in lines]


def keys(record, gap):
    lines = typed(record, gap)
    sheet = Sheet([Dealer(record.dealer)])
    for line in lines:
        sheet.enter(line)
    if sheet.ledger.hand.tricks != record.tricks:
        raise SystemExit(f"The referee read another hand from {lines}.")
    return sum(len(line) + 1 for line in lines)


if __name__ == "__main__":
    records = [played(seed) for seed in range(int(sys.argv[1]) if sys.argv[1:] else 200)]
    for style, gap in {"with spaces, `ks 2 5 3h`": " ", "run together, `ks253h`": ""}.items():
        counts = [keys(record, gap) for record in records]
        print(f"{style}: mean {statistics.mean(counts):.1f}, from {min(counts)} to {max(counts)}")
