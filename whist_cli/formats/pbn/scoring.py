"""The boards of a PBN file as the events of a referee's sheet."""

from collections.abc import Collection, Iterator, Sequence

from whist_cli.formats.pbn.boards import dealer_of, names_of, whole_deal
from whist_cli.formats.pbn.reading import Board, Choice, read_boards
from whist_cli.game.played_hand import KnownDeal
from whist_cli.referee.importer.reading import Reading
from whist_cli.referee.language.draft import Draft
from whist_cli.referee.ledger.events import evening, play
from whist_cli.referee.ledger.events.event import Event
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.rules.errors import WhistError, quoted
from whist_cli.rules.scoring import Penalty
from whist_cli.rules.seats import DEFAULT_NAMES
from whist_cli.words.errors import FileError, message


def read_boards_played(
    reading: Reading, lines: Sequence[str], name: str, choice: Choice, left_out: Collection[int]
) -> None:
    """`left_out` has the lines of the faults whose boards a person has chosen to do without."""
    boards = [board for board in read_boards(lines, name, choice) if board.line not in left_out]
    played = [board for board in boards if isinstance(board, Board) and (board.tricks or board.result)]
    faults = [fault for fault in boards if isinstance(fault, FileError)]
    if not played and not faults:
        template = "No board here has any play or result. `--deal {}` referees one as it is played."
        raise FileError(name, None, template, name)
    for fault in faults:
        reading.fault(
            fault.line or 1, WhistError("{} Or pick another board with `--board N`.", fault.cause), matters=False
        )
    for board in played:
        with reading.entering(board.line) as draft:
            try:
                _enter(draft, board, last=board is played[-1])
            except WhistError as error:
                raise WhistError("Board {} cannot be scored. {}", board.number, message(error)) from None
        reading.astray = False  # each board stands alone, so every fault can be told
    reading.unplayed += [each.line for each in boards if isinstance(each, Board) and not (each.tricks or each.result)]


def _enter(draft: Draft, board: Board, last: bool) -> None:
    """Only the last may be left unfinished."""
    opening = list(_opening(board, draft.ledger))
    for event in opening:
        draft.enter(event, quiet=event is not opening[-1])  # the last says it all
    for event in _play(board):
        draft.enter(event)
    if not last and not (draft.ledger.hand and draft.ledger.hand.result):
        raise WhistError("It has no result, or a revoke with no penalty. `--board {}` opens it alone.", board.number)


def _opening(board: Board, ledger: Ledger) -> Iterator[Event]:
    hands, names = whole_deal(board), tuple(names_of(board))
    if hands and len(hands[0]) < 13:
        raise WhistError("It is an ending, and the referee scores whole hands.")
    if names != DEFAULT_NAMES:
        if ledger.mid_game and names != tuple(ledger.names):
            yield evening.Abandoned()  # these are other players, so theirs is another game
        yield evening.Players(names)
    if board.honors:
        yield evening.HonorsCount(on=True)
    yield evening.Dealer(dealer_of(board))
    if board.score:
        yield evening.ScoreSet(board.score)
    if hands and board.trump is not None:
        yield play.DealGiven(KnownDeal(hands, board.trump, board.turn_up))
    elif board.trump is not None:
        yield play.TrumpsSet(board.trump, board.turn_up)


def _play(board: Board) -> Iterator[Event]:
    if board.trump is None and board.tricks:
        raise WhistError("It has no contract, so trumps are not given. Choose a suit, as in `--trump hearts`.")
    yield from (play.CardsPlayed(trick.cards) for trick in board.tricks)
    if board.result and len(board.played) < 52:
        yield play.TricksTaken(board.result)
    yield from map(play.Revoked, board.revokes)
    for penalty in board.penalties:
        if penalty.lower() not in tuple(Penalty):
            raise WhistError("{} is not a penalty. Write add, deduct, take or none.", quoted(penalty))
        yield play.PenaltyChosen(Penalty(penalty.lower()))
