"""A board as a played hand."""

from collections.abc import Sequence
from contextlib import suppress

from whist_cli.formats.pbn.reading import Board
from whist_cli.game.fill import fill
from whist_cli.game.played_hand import KnownDeal, PlayedHand, Setting
from whist_cli.referee.ledger.names import check_names
from whist_cli.rules.cards import NO_TRUMPS, PACK, Card, Hands, Suit, Trumps
from whist_cli.rules.errors import WhistError
from whist_cli.rules.record import Record
from whist_cli.rules.seats import DEFAULT_NAMES, SEATS, Seat
from whist_cli.rules.terms import Terms
from whist_cli.words.errors import blaming


def dealer_of(board: Board) -> Seat:
    """With nobody to lead, PBN's dealer will do."""
    return board.dealer or board.bids_first or Seat.WEST


def names_of(board: Board) -> Sequence[str]:
    """The board's, if all four will do at a table."""
    with suppress(WhistError):
        check_names(board.names)
        return board.names
    return DEFAULT_NAMES


def with_trumps(board: Board, chosen: Trumps | None) -> Board:
    """For the tutor. A board that was bid in no trumps may be tried with a suit, and its play is then no guide."""
    if board.trump is NO_TRUMPS and isinstance(chosen, Suit):
        return board._replace(trump=chosen, tricks=(), result=None)
    if board.trump is None:
        template = (
            "Board {} has no contract, so trumps are not given. Choose them, as in `--trump hearts` or `--trump none`."
        )
        raise board.error(template, board.number)
    return board


def placed(board: Board) -> dict[Seat, frozenset[Card]]:
    """The cards that each seat is known to have been dealt."""
    cards = {seat: set(board.hands.get(seat, ())) for seat in SEATS}
    for trick in board.tricks:
        for seat, card in trick.plays():
            cards[seat].add(card)
    if board.turn_up:
        cards[dealer_of(board)].add(board.turn_up)
    if len(board.hands) == 3:
        rest = set(PACK).difference(*board.hands.values())
        cards |= {seat: rest for seat in SEATS if seat not in board.hands}
    return {seat: frozenset(hand) for seat, hand in cards.items()}


def whole_deal(board: Board) -> Hands | None:
    return tuple(placed(board).values()) if len(board.hands) >= 3 else None


def filled_deal(board: Board, seed: int) -> Hands:
    """With any hands that are left out dealt at random."""
    shown = Record(dealer_of(board), Suit.SPADES, None, board.tricks).voids
    with blaming(board.file, board.line):
        return whole_deal(board) or fill(placed(board), set(shown), seed)


def played_hand(board: Board, hands: Hands | None) -> PlayedHand:
    """Each board stands alone: it is played for tricks, unless it gives a score."""
    known = KnownDeal(hands, board.trump, board.turn_up) if hands and board.trump is not None else None
    setting = Setting(number=board.number, dealer=dealer_of(board), names=names_of(board), honors=board.honors)
    hand = PlayedHand(
        setting._replace(known=known, score=board.score or setting.score),
        board.trump,
        board.turn_up,
        board.tricks,
        earlier=frozenset(PACK).difference(*hands) if hands else frozenset(),
        set_terms=Terms(board.score, board.honors),
    )
    if hand.earlier:
        hand = hand._replace(leader=hand.setting.dealer.left)
    if not hands:
        unplayed = ((seat, card) for seat, cards in board.hands.items() for card in cards if card not in board.played)
        hand = hand._replace(held=frozenset(unplayed))
    if board.result and not hand.record.over and board.result.covers(hand.record.won):
        hand = hand._replace(totals=board.result)
    return hand.settled()
