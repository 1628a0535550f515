"""Hands in the export form of PBN 2.1. What whist adds to a board goes in tags that begin with `Whist`."""

import os
import re
from collections.abc import Iterator, Sequence

from whist_cli.formats.pbn.tags import as_a_name, tag_line
from whist_cli.game.played_hand import PlayedHand
from whist_cli.rules.cards import NO_TRUMPS
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import standard_deal
from whist_cli.rules.seats import DEFAULT_NAMES, FROM_LEADER, Seat

# PBN's lines end in CRLF, and on Windows a text file adds the CR by itself.
_LINE_END = "\n" if os.linesep == "\r\n" else "\r\n"


def asks_for_pbn(argument: str) -> bool:
    """Whether what follows `export` or `save-deal` names a PBN file."""
    return bool(re.search(r"(?i)\.pbn[\"']?(\s+anyway)?$", argument))


def can_be_written(hand: PlayedHand) -> bool:
    return hand.hands is not None and hand.trump is not None


def pbn_text(hands: Sequence[PlayedHand]) -> str:
    """Of those hands whose deal is known."""
    known = list(filter(can_be_written, hands))
    if not known:
        raise WhistError("A PBN board needs all 52 cards, and no hand here has them. Give a name that ends in .txt.")
    boards = (_LINE_END.join(_board(hand, number)) + _LINE_END for number, hand in enumerate(known, start=1))
    return f"% PBN 2.1{_LINE_END}% EXPORT{_LINE_END}" + _LINE_END.join(boards)


def _board(hand: PlayedHand, number: int) -> Iterator[str]:
    assert hand.hands is not None
    assert hand.trump is not None
    leader, names, terms = hand.record.rewound(0).to_play, hand.setting.names, hand.terms
    dealer, suit = leader.right, "NT" if hand.trump is NO_TRUMPS else hand.trump.letter
    tags = {
        "Event": "Whist",
        "Site": "?",
        "Date": "????.??.??",
        "Board": str(number),
        **{
            seat.name.title(): "?" if names == DEFAULT_NAMES else as_a_name(names[seat - 1])
            for seat in FROM_LEADER[Seat.WEST]
        },
        "Dealer": dealer.name[0],
        "Vulnerable": "None",
        "Deal": standard_deal(hand.hands, dealer),
        "Scoring": "?",
        "Declarer": dealer.name[0],
        "Contract": suit if hand.earlier else f"1{suit}",
        "Result": str(hand.won.of(dealer.team)) if hand.ended else "?",
    }
    rows = list(_rows(hand, leader))
    unshown = [revoke.seat for revoke in hand.revokes if not revoke.trick or revoke.trick > len(rows)]
    ours = {
        "WhistHonors": "yes" if terms.honors else "",
        "WhistPenalties": " ".join(hand.penalties),
        "WhistRevokes": " ".join(seat.name[0] for seat in unshown),
        "WhistScore": terms.score.dashed() if terms.score else "",
        "WhistTurnUp": hand.turn_up.code[::-1] if hand.turn_up and hand.turn_up in hand.hands[dealer - 1] else "",
    }
    yield from (tag_line(name, value) for name, value in tags.items())
    yield from (tag_line(name, value) for name, value in ours.items() if value)
    if rows:
        yield tag_line("Play", leader.name[0])
        yield from rows
        if len(rows) < hand.record.length or not hand.record.over:
            yield "*"


def _rows(hand: PlayedHand, first_column: Seat) -> Iterator[str]:
    """As far as the columns can give the order of play."""
    leader = first_column
    for trick in hand.tricks:
        if trick.leader is not leader or not trick.cards or not all(card.noted for card in trick.cards):
            return
        cards = {seat: card.code[::-1] for seat, card in trick.plays()}
        yield " ".join(cards.get(seat, "-") for seat in FROM_LEADER[first_column])
        leader = trick.winner or leader
