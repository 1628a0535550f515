"""Noticing tricks that were written with a column for each player, but read in order of play."""

from collections.abc import Sequence

from whist_cli.game.played_hand import PlayedHand
from whist_cli.game.revokes import proven_revokes
from whist_cli.rules.cards import Cards
from whist_cli.rules.record import Trick
from whist_cli.rules.seats import FROM_LEADER, Seat
from whist_cli.words.sentence import BLANK, Sentence, say

_ADVICE = (
    "These rows make sense only with a column for each player, but they are read in order of play. "
    "If they are by player, give them in a file, under the header `Trick,{}`, each after its trick's number."
)


def _faults(hand: PlayedHand, rows: Sequence[Cards], first_column: Seat | None) -> int:
    """The revokes, and a turn-up that is not the dealer's. With no seat, the rows are in order of play."""
    dealer, tricks = hand.setting.dealer, []
    leader = dealer.left
    for row in rows:
        start = (leader - first_column) % 4 if first_column else 0
        tricks.append(hand.trick_with(Trick(leader), row[start:] + row[:start]))
        leader = tricks[-1].winner or leader
    stray = [seat for trick in tricks for seat, card in trick.plays() if card == hand.turn_up and seat is not dealer]
    return len(stray) + len(proven_revokes(tricks, dealer, hand.turn_up, None))


def header_advice(hand: PlayedHand | None, more: Sequence[Cards] = ()) -> Sentence:
    """If the hand's tricks, and any more, have two faults as they are read and none by player."""
    if not hand or hand.penalties or hand.out_of_turn or any(trick.missed for trick in hand.tricks):
        return BLANK
    rows = [*(trick.cards for trick in hand.record.finished), *more]
    if _faults(hand, rows, None) >= 2:
        for first in (Seat.NORTH, hand.setting.dealer.left):
            if not _faults(hand, rows, first):
                return say(_ADVICE, ",".join(hand.setting.names[seat - 1] for seat in FROM_LEADER[first]))
    return BLANK
