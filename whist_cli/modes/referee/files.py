"""Refereeing sheets that are in files: one, or one from each table of a room."""

import os
from collections.abc import Sequence
from pathlib import Path

from whist_cli.formats.hand_table.writing import season_text
from whist_cli.formats.sheet import SheetFile
from whist_cli.modes.mode import Complaint, Lines, Speaker
from whist_cli.referee.drive.scores import scores_of
from whist_cli.referee.drive.season import season
from whist_cli.referee.importer.receipt import UnclearFileError, receipt
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.report.scoresheet import doubts, ranking, results
from whist_cli.referee.report.standings import is_drive
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import folded
from whist_cli.storage.text import write_new
from whist_cli.words.errors import message
from whist_cli.words.render import Voice
from whist_cli.words.sentence import BLANK, joined, say

_TELLING = 3  # results; two evenings of the same four may well begin alike for fewer


def check_files(names: Sequence[str], resume: bool) -> None:
    if resume and len(names) > 1:
        raise WhistError("A table goes on from one sheet. Give one file, or leave out --resume to rank them together.")
    paths = [os.path.realpath(name) for name in names]
    if twice := next((name for name, path in zip(names, paths, strict=True) if paths.count(path) > 1), None):
        raise WhistError("{} is given twice, so its hands would count twice. Give each sheet once.", twice)


def _story(ledger: Ledger) -> list[object]:
    """What two copies of one evening share, whatever their formats, even if one was made before the end."""
    hands = [(tuple(map(folded, hand.setting.names)), hand.won) for hand in ledger.hands if hand.ended]
    cards = sorted(ledger.drive.cards.items())
    in_rounds = sorted((number, key, tricks) for key, card in cards for number, tricks in card.tricks.items())
    return [*hands, *in_rounds, *((key, card.total) for key, card in cards if card.total is not None)]


def _outcome(ledger: Ledger) -> frozenset[tuple[str, int]]:
    """What a drive's tables, its cards and its totals all come to."""
    return frozenset((key, scores.mark.tricks) for key, scores in scores_of(ledger).items() if scores.mark.hands)


def _gone_through(file: SheetFile) -> Lines:
    speaking = None
    for names, answer in file.reading.rulings:
        if names != speaking:
            yield Speaker(Voice(names=(speaking := names)))
        yield from answer
    yield BLANK
    yield from map(Complaint, receipt(file.name, file.reading))
    yield from results(file.sheet.ledger)


class Room:
    """Sheets that make one ranking. It is refused while a line of any is unclear."""

    def __init__(self, files: Sequence[SheetFile], best: int | None = None) -> None:
        if unclear := [UnclearFileError(file.name, file.reading) for file in files if file.reading.faults]:
            raise WhistError("{}", joined(map(message, unclear), "\n"))
        self.files, self.best = files, best
        self.ledgers = {file.name: file.sheet.ledger for file in files}
        self._check_alike()
        self._check_no_copies()
        if best:
            self._check_a_season("--best")

    def export(self, name: str) -> Lines:
        self._check_a_season("--export")
        if not name.lower().endswith(".csv"):
            raise WhistError("The table of a season is written as CSV. Give a name that ends in .csv.")
        if os.path.lexists(name):
            raise WhistError("{} exists. Give another name, or delete it first.", name)
        text = season_text(season(list(self.ledgers.values()), self.best), list(self.ledgers))
        write_new(Path(name), text, overwrite=False)
        yield Complaint(say("The table is written to {}.", name))

    def _check_a_season(self, option: str) -> None:
        if not is_drive(list(self.ledgers.values())):
            raise WhistError("{} is for a season of drives. Leave it out, or begin each sheet with `drive`.", option)

    def receipts(self) -> Lines:
        for file in self.files:
            yield from map(Complaint, receipt(file.name, file.reading))

    def doubts(self) -> Lines:
        return map(Complaint, doubts(self.ledgers))

    def rulings(self) -> Lines:
        several = len(self.files) > 1
        a_season = several and is_drive(list(self.ledgers.values()))
        for file in self.files:
            if a_season and not any(hand.revokes for hand in file.sheet.ledger.hands):
                yield from map(Complaint, receipt(file.name, file.reading))  # only the table is wanted
                continue
            if several:
                yield say("{:bold}", file.name)
            yield from _gone_through(file)
            if file.sheet.ledger.has_results or several:
                yield BLANK
        if several:
            yield say("{:bold}", "Both sheets" if len(self.files) == 2 else f"All {len(self.files)} sheets")
        yield from ranking(self.ledgers, self.best)

    def _check_no_copies(self) -> None:
        """One sheet may be another as it stood earlier in the evening."""
        begun: dict[object, list[tuple[str, list[object]]]] = {}
        outcomes: dict[object, str] = {}
        for name, ledger in self.ledgers.items():
            story, outcome = _story(ledger), _outcome(ledger)
            if outcome and outcomes.setdefault(outcome, name) != name:
                template = "{} and {} have the same results, which would count twice. Give each evening once."
                raise WhistError(template, outcomes[outcome], name)
            for other, its_story in begun.get(story[0], []) if story else ():
                shared = min(len(story), len(its_story))
                telling = _TELLING if ledger.latest else 4 * _TELLING  # a hand is four numbers on the cards
                if story[:shared] == its_story[:shared] and (shared >= telling or story == its_story):
                    template = (
                        "{} and {} begin with the same results, which would count twice. Give only the fuller one."
                    )
                    raise WhistError(template, other, name)
            if story:
                begun.setdefault(story[0], []).append((name, story))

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
