"""A referee's sheet: read from a file, written from hands, and its results as JSON."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from whist_cli.formats.hand_table.reading import find_header, read_table
from whist_cli.formats.pbn.reading import NO_CHOICE, Choice, check_no_choice, is_pbn
from whist_cli.formats.pbn.scoring import read_boards_played
from whist_cli.game.played_hand import PlayedHand
from whist_cli.referee.drive.events import DriveBegun
from whist_cli.referee.importer.reading import Reading
from whist_cli.referee.importer.receipt import UnclearFileError
from whist_cli.referee.importer.sheet_file import SheetReader
from whist_cli.referee.ledger.events.evening import Dealer, HonorsCount, ScoreSet
from whist_cli.referee.ledger.events.event import Event
from whist_cli.referee.ledger.events.play import CardsPlayed, TrumpsSet
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.report.standings import Standing, standings
from whist_cli.referee.sheet import Sheet
from whist_cli.words.sentence import say


class SheetFile:
    """A person's file, with what they have said of its unclear lines. The file itself is never changed."""

    def __init__(
        self, name: str, lines: Sequence[str], first: Iterable[Event] = (), choice: Choice = NO_CHOICE
    ) -> None:
        self.name, self.lines, self.first, self.choice = name, lines, list(first), choice
        self.is_pbn = is_pbn(name, lines)
        self.retyped: dict[int, str] = {}  # by the line; empty, if it or its board is left out
        self.same: dict[int, bool] = {}  # by the line, whether it repeats what the sheet has
        self.reading = self.read(self.retyped)

    def read(self, retyped: Mapping[int, str]) -> Reading:
        reading = Reading(Sheet(self.first), self.same)
        lines = [retyped.get(number, line) for number, line in enumerate(self.lines, start=1)]
        if self.is_pbn:
            read_boards_played(reading, self.lines, self.name, self.choice, left_out=retyped.keys())
        else:
            check_no_choice(self.choice, self.name)
            if header := find_header(lines):
                read_table(reading, lines, *header)
            else:
                SheetReader(reading, lines).read()
        reading.receipt += [
            (line, say("Read as you said: `{}`.", text) if text else say("Left out, as you said."))
            for line, text in retyped.items()
        ]
        return reading

    @property
    def sheet(self) -> Sheet:
        """No results are given while any line is unclear."""
        if self.reading.faults:
            raise UnclearFileError(self.name, self.reading)
        return self.reading.sheet


def parse_sheet(lines: Sequence[str], name: str) -> Sheet:
    return SheetFile(name, lines).sheet


def events_of(hands: Sequence[PlayedHand]) -> Iterator[Event]:
    first = hands[0].setting
    if first.drive:
        yield DriveBegun()
    if first.honors:
        yield HonorsCount(on=True)
    if any(first.score):
        yield ScoreSet(first.score)
    for record in (hand.record for hand in hands):
        yield Dealer(record.dealer)
        yield TrumpsSet(record.trump, record.turn_up)
        for number, trick in enumerate(record.tricks):
            yield CardsPlayed(trick.cards, record.leader if number == 0 else None)


def sheets_json(ledgers: Mapping[str, Ledger], best: int | None = None) -> dict[str, object]:
    """Among several sheets, each hand names its own."""
    hands = [
        _hand_json(hand) | ({"sheet": name} if len(ledgers) > 1 else {})
        for name, ledger in ledgers.items()
        for hand in ledger.hands
    ]
    people = standings(list(ledgers.values()), best)
    return {"format": 1, "hands": hands, "standings": list(map(_standing_json, people))}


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
