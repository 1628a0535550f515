"""Refereeing sheets that are in files: one, or one from each table of a room."""

import os
from collections.abc import Mapping, Sequence

from whist_cli.formats.pbn.reading import NO_CHOICE, Board, Choice, check_no_choice, is_pbn, read_boards
from whist_cli.formats.sheet import enter_board, read_sheet
from whist_cli.modes.mode import Complaint, Lines, Sitting
from whist_cli.modes.referee.live import Referee
from whist_cli.referee.importer.sheet_file import Aside, advice_on
from whist_cli.referee.language.splitting import HEADER
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.report.scoresheet import doubts, ranking, results
from whist_cli.referee.sheet import Sheet
from whist_cli.rules.errors import WhistError
from whist_cli.storage.journal import Journal
from whist_cli.words.errors import FileError, located, message
from whist_cli.words.render import Voice
from whist_cli.words.sentence import BLANK, say


def check_files(names: Sequence[str], resume: bool) -> None:
    if resume and len(names) > 1:
        raise WhistError("A table goes on from one sheet. Give one file, or leave out --resume to rank them together.")
    paths = [os.path.realpath(name) for name in names]
    if twice := next((name for name, path in zip(names, paths, strict=True) if paths.count(path) > 1), None):
        raise WhistError("{} is given twice, so its hands would count twice. Give each sheet once.", twice)


class Room:
    """Sheets that make one ranking. Each begins with the lines that the options stand for."""

    def __init__(self, texts: Mapping[str, Sequence[str]], options: Sequence[str], choice: Choice = NO_CHOICE) -> None:
        self.texts, self.choice = texts, choice
        self.sheets = {name: Sheet(options) for name in texts}
        self._reading = next(iter(self.sheets.values()))

    def voice(self) -> Voice:
        return Voice(names=self._reading.ledger.names)

    @property
    def ledgers(self) -> dict[str, Ledger]:
        return {name: sheet.ledger for name, sheet in self.sheets.items()}

    def _read(self, name: str, answering: bool) -> Lines:
        self._reading = self.sheets[name]
        if is_pbn(name, self.texts[name]):
            yield from self._read_boards(name, answering)
        else:
            check_no_choice(self.choice, name)
            for said in read_sheet(self._reading, self.texts[name], name, answering):
                yield Complaint(said.sentence) if isinstance(said, Aside) else said

    def _read_boards(self, name: str, answering: bool) -> Lines:
        boards = read_boards(self.texts[name], name, self.choice)
        yield from (Complaint(message(fault)) for fault in boards if isinstance(fault, FileError))
        played = [board for board in boards if isinstance(board, Board) and (board.tricks or board.result)]
        if not played:
            raise FileError(
                name, None, "No board here has any play or result. `--deal {}` referees one as it is played.", name
            )
        for board in played:
            try:
                rulings = enter_board(self._reading, board, last=board is played[-1])
            except FileError as fault:
                yield Complaint(message(fault))
                continue
            if answering:
                yield from rulings

    def read(self) -> Lines:
        """In silence, but for any doubt about the results."""
        for name, sheet in self.sheets.items():
            yield from self._read(name, answering=False)
            if advice := advice_on(sheet):
                yield Complaint(located(name, None, advice))
        self._check_alike()
        yield from map(Complaint, doubts(list(self.ledgers.values())))

    def rulings(self, sitting: Sitting) -> Lines:
        for name, sheet in self.sheets.items():
            if len(self.sheets) > 1:
                yield say("{:bold}", name)
            sheet.help = Referee(sitting, sheet, Journal(sitting.home.sheets.new(), HEADER)).help
            yield from self._read(name, answering=True)
            yield BLANK
            yield from results(sheet.ledger)
            if sheet.ledger.has_results or len(self.sheets) > 1:
                yield BLANK
        self._check_alike()
        if len(self.sheets) > 1:
            yield say("{:bold}", f"All {len(self.sheets)} sheets")
        yield from ranking(list(self.ledgers.values()))

    def _check_alike(self) -> None:
        played = {name: ledger for name, ledger in self.ledgers.items() if ledger.has_results}
        drives = [name for name, ledger in played.items() if ledger.coming.drive]
        others = [name for name in played if name not in drives]
        if drives and others:
            template = (
                "{0} is a drive and {1} is not, so they cannot be ranked together. "
                "If it is one, begin {1} with `drive`."
            )
            raise WhistError(template, drives[0], others[0])
