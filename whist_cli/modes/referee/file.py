"""A sheet read from a file: the same rulings as at the table, or the results as JSON."""

from collections.abc import Sequence

from whist_cli.game.played_hand import PlayedHand
from whist_cli.modes.mode import Lines, Sitting
from whist_cli.modes.referee.live import Referee
from whist_cli.modes.referee.start import last_sheet, reopen_sheet
from whist_cli.referee.lines import Sheet
from whist_cli.referee.scoresheet import scoresheet
from whist_cli.referee.splitting import HEADER
from whist_cli.storage.journal import Journal
from whist_cli.words.errors import blaming
from whist_cli.words.sentence import BLANK


class SheetFile:
    """Reading stops at the first bad line, since every later card would go to the wrong seat."""

    def __init__(self, sitting: Sitting, first_lines: Sequence[str]) -> None:
        self.referee = Referee(sitting, Sheet(), None)
        self.referee.set_up(first_lines)

    def stored(self) -> list[str]:
        """The lines of the last live table."""
        return reopen_sheet(last_sheet(self.referee.sitting.home))[1].lines

    def _answers(self, lines: Sequence[str], name: str) -> Lines:
        for number, line in enumerate(lines, start=1):
            with blaming(name, number):
                yield from self.referee.handle(line)
            if self.referee.done:
                break

    def _read(self, lines: Sequence[str], name: str) -> Sheet:
        self.referee.answering = False
        for _ in self._answers(lines, name):
            pass
        return self.referee.sheet

    def rulings(self, lines: Sequence[str], name: str) -> Lines:
        yield from self._answers(lines, name)
        yield BLANK
        yield from scoresheet(self.referee.sheet.ledger)

    def as_json(self, lines: Sequence[str], name: str) -> dict[str, object]:
        return {"format": 1, "hands": [_hand_as_json(hand) for hand in self._read(lines, name).ledger.hands]}

    def live(self, lines: Sequence[str], name: str) -> Referee:
        """A table that goes on from the end of the file, in a stored sheet of its own."""
        sitting, sheet = self.referee.sitting, self._read(lines, name)
        journal = Journal(sitting.home.tables.new(), HEADER)
        referee = Referee(sitting, sheet, journal)
        referee.notices = journal.append(*(step.line for step in sheet.steps))
        return referee


def _hand_as_json(hand: PlayedHand) -> dict[str, object]:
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
    }
