"""A referee's sheet: read from a file, written from hands, and its results as JSON. The referee knows the lines."""

from collections.abc import Iterator, Mapping, Sequence

from whist_cli.formats.hand_table import find_header, read_table
from whist_cli.formats.pbn.boards import names_of, opening_lines, play_lines
from whist_cli.formats.pbn.reading import Board
from whist_cli.game.played_hand import PlayedHand
from whist_cli.referee.importer.sheet_file import Said, read_lines
from whist_cli.referee.language.play_lines import trumps_line
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.report.standings import Standing, standings
from whist_cli.referee.sheet import Sheet
from whist_cli.rules.cards import codes
from whist_cli.rules.errors import WhistError
from whist_cli.rules.seats import DEFAULT_NAMES
from whist_cli.words.blocks import Block
from whist_cli.words.errors import message


def enter_board(sheet: Sheet, board: Board, last: bool) -> list[Block]:
    """Returns the rulings. A board that cannot be scored changes nothing; only the last may be left unfinished."""
    before, steps = sheet.ledger, len(sheet.steps)
    rulings: list[Block] = []
    try:
        if before.mid_game and names_of(board) not in (DEFAULT_NAMES, tuple(before.names)):
            sheet.replay("abandon")  # these are other players, so theirs is another game
        for line in opening_lines(board):
            rulings = list(sheet.command(*_parted(line)).answer)  # the last says it all
        for line in play_lines(board):
            rulings += sheet.enter(line).answer
        if not last and not (sheet.ledger.hand and sheet.ledger.hand.result):
            raise WhistError(
                "It has no result, or a revoke with no penalty. `--board {}` opens it alone.", board.number
            )
    except WhistError as error:
        sheet.reading.ledger, sheet.steps = before, sheet.steps[:steps]
        raise board.error("Board {} is left out. {}", board.number, message(error)) from None
    return rulings


def _parted(line: str) -> tuple[str, str]:
    word, _, rest = line.partition(" ")
    return word, rest


def read_sheet(sheet: Sheet, lines: Sequence[str], name: str, answering: bool = False) -> Iterator[Said]:
    """From the referee's lines, or from a table of hands, which has no rulings to give."""
    if header := find_header(lines):
        yield from read_table(sheet, lines, name, *header)
    else:
        yield from read_lines(sheet, lines, name, answering)


def parse_sheet(lines: Sequence[str], name: str) -> Sheet:
    sheet = Sheet()
    for _ in read_sheet(sheet, lines, name):
        pass
    return sheet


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


def sheets_json(ledgers: Mapping[str, Ledger]) -> dict[str, object]:
    """Among several sheets, each hand names its own."""
    hands = [
        _hand_json(hand) | ({"sheet": name} if len(ledgers) > 1 else {})
        for name, ledger in ledgers.items()
        for hand in ledger.hands
    ]
    return {"format": 1, "hands": hands, "standings": list(map(_standing_json, standings(list(ledgers.values()))))}


def _standing_json(person: Standing) -> dict[str, object]:
    return {key: getattr(person, key) for key in ("name", "hands", "tricks", "points", "games_won")}


def _hand_json(hand: PlayedHand) -> dict[str, object]:
    result, setting = hand.result, hand.setting
    return {
        "game": setting.game,
        "dealer": setting.dealer,
        "trump": None if hand.trump is None else hand.trump.letter,
        "winners": [trick.winner for trick in hand.tricks if trick.winner],
        "tricks": hand.won,
        "revokes": [{"trick": revoke.trick, "seat": revoke.seat} for revoke in hand.revokes],
        "score": result.score if result else None,
        "winner": result.winner if result else None,
        "players": setting.names,
        "penalties": hand.penalties,
        "honors": hand.honors,
        "round": setting.round,
        "table": setting.table,
    }
