"""In a game played from memory, a question now and then on what has gone."""

from collections.abc import Iterable

from whist_cli.course.lessons.exercises import Question
from whist_cli.course.lessons.memory import questions_on
from whist_cli.formats.progress_file import ProgressFile
from whist_cli.game.deal import chance
from whist_cli.modes.learn.quiz import Quiz
from whist_cli.modes.mode import Command, Lines, Output
from whist_cli.modes.play.table import Table
from whist_cli.rules.errors import WhistError
from whist_cli.words.sentence import Sentence, say

_SPELLS = (range(4, 7), range(8, 11))  # of tricks, in each of which there is one question


def question_now(table: Table) -> Question | None:
    view = table.deal.view(table.you)
    seed, trick = sorted(table.deal.dealt(table.you)), view.record.trick_number
    if trick not in (spell[chance(seed, spell.start) % len(spell)] for spell in _SPELLS):
        return None
    questions = questions_on(view, seed, trick)
    return questions[chance(seed, trick) % len(questions)] if questions else None


class Recall(Quiz):
    def __init__(self, table: Table, progress: ProgressFile, question: Question) -> None:
        super().__init__(table.sitting, progress, table.commentary)
        self.table, self.question = table, question
        self.voice = table.voice

    def start(self) -> Lines:
        yield say("Before you play: {}", self._asking().prompt)

    def prompt(self) -> Sentence:
        return say("answer")

    def go_on(self) -> Iterable[Output]:
        return self.go_to(self.table)

    def no_question(self) -> WhistError:
        return WhistError("`skip` goes back to the game.")

    def own_commands(self) -> list[Command]:
        return [*super().own_commands(), Command("skip", "Go back to the game", lambda _: self.go_on())]

    def farewell(self) -> Iterable[Output]:
        return self.table.farewell()
