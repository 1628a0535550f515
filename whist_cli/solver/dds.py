"""Best play for a whole hand, from the DDS solver in endplay. That is an optional extra, and only this file uses it."""

from functools import cache

from whist_cli.rules.cards import Card, Hands
from whist_cli.rules.notation import parse_card, standard_deal
from whist_cli.rules.view import View


@cache
def installed() -> bool:
    try:
        import endplay.dds  # noqa: F401
    except (ImportError, OSError):  # the second, if its compiled library does not load
        return False
    return True


def best_play(view: View, hands: Hands) -> dict[Card, int]:
    """As `search.best_play`."""
    from endplay.dds.solve import solve_board
    from endplay.types import Deal, Denom, Player

    on_table = dict(view.trick.plays())
    before_trick = [
        hand.union(card for who, card in on_table.items() if who == seat) for seat, hand in enumerate(hands, 1)
    ]
    trump = Denom(view.trump) if view.record.has_trumps else Denom.nt
    deal = Deal(standard_deal(before_trick), first=Player(view.trick.leader - 1), trump=trump)
    for card in view.trick.cards:
        deal.play(card.code[::-1])
    won = view.record.won.of(view.seat.team)
    more = {parse_card(card.suit.name[0] + card.rank.abbr): tricks for card, tricks in solve_board(deal)}
    return {card: won + more[card] for card in view.legal}
