"""Putting a learner's play of a set-up deal into their progress."""

from collections.abc import Iterator

from whist_cli.course.problems.attempt import Attempt
from whist_cli.course.problems.scenario import Scenario
from whist_cli.course.progress.history import Solved, Tried
from whist_cli.course.progress.skills import own_choice
from whist_cli.formats.progress_file import ProgressFile
from whist_cli.rules.record import Record
from whist_cli.tutor.verdict import Judgement
from whist_cli.words.sentence import Sentence, say


class Marking:
    """Only the first time through counts towards skills. Without a `name`, it is not listed as tried or solved."""

    def __init__(self, file: ProgressFile, scenario: Scenario, name: str = "", fresh: bool = True) -> None:
        self.file, self.scenario, self.name = file, scenario, name
        self.attempt = Attempt(scenario)
        self.fresh = fresh and self._untried
        self._tricks_counted = 0

    @property
    def _untried(self) -> bool:
        progress = self.file.progress
        return self.name not in progress.tried and self.name not in progress.solved

    def choice(self, judgement: Judgement, told: bool) -> Iterator[Sentence]:
        trick = judgement.evaluation.view.record.trick_number
        if self.fresh and trick > self._tricks_counted and (choice := own_choice(judgement, told)):
            # With the hands hidden again, the same card might be no error.
            yield from self.file.record(choice._replace(error=None) if self.scenario.open_hands else choice)
        self._tricks_counted = max(self._tricks_counted, trick)
        if not self.attempt.choose(judgement, told) and self.name and self._untried:
            yield from self.file.record(Tried(self.name, solved=False))

    def ending(self, record: Record) -> Iterator[Sentence]:
        if not self.name:
            return
        solved, goal = self.attempt.solves(record), self.scenario.goal
        if self._untried:
            yield from self.file.record(Tried(self.name, solved))
        if self.name in self.file.progress.solved:
            return
        if solved:
            yield from self.file.record(Solved(self.name))
        elif goal and record.won.of(self.scenario.you.team) >= goal:
            cause = "the tutor gave you the key card" if self.attempt.told else "you missed the key card"
            yield say("It is not marked solved yet, because {}, at trick {}.", cause, self.attempt.trick)
