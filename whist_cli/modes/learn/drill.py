"""Questions from a stream: endless on one topic, or the learner's own errors."""

from collections.abc import Iterable, Iterator
from itertools import count

from whist_cli.coach.commentary import Commentary
from whist_cli.course.lessons.drills import PastError, asked_again
from whist_cli.course.lessons.exercises import Question
from whist_cli.course.lessons.fact_exercises import FactQuestion
from whist_cli.course.lessons.memory import QUESTIONS, memory_test, next_run
from whist_cli.course.progress.history import Remembered
from whist_cli.course.progress.past_errors import TIMES_TO_MEND
from whist_cli.formats.progress_file import ProgressFile
from whist_cli.modes.learn.quiz import Quiz
from whist_cli.modes.mode import Command, Lines, Output, Sitting, Working
from whist_cli.rules.errors import WhistError
from whist_cli.words.sentence import BLANK, Sentence, say

Stream = Iterator[Question | Sentence | None]  # a sentence heads the next question, and None is a place to stop


class Drill(Quiz):
    def __init__(self, sitting: Sitting, progress: ProgressFile, commentary: Commentary, stream: Stream) -> None:
        super().__init__(sitting, progress, commentary)
        self.stream = stream
        self.asked = self.first_time = 0
        self.previous: Question | None = None
        self.waiting: list[Question] = []  # set aside by `back`
        self.recalled: list[bool] = []  # in the latest test of memory

    def start(self) -> Lines:
        return self.show_question() if self.question else self.go_on()

    def prompt(self) -> Sentence:
        return say("answer" if self.question else "whist")

    def mark_first_attempt(self, question: Question, credit: float) -> Lines:
        self.asked += 1
        self.first_time += credit > 0
        if isinstance(question, PastError):
            yield from self.progress.record(question.outcome(credit > 0))
            return
        yield from super().mark_first_attempt(question, credit)
        if isinstance(question, FactQuestion):
            self.recalled = [credit > 0] if question.watched else [*self.recalled, credit > 0]
            if len(self.recalled) == QUESTIONS:
                tricks = len(question.view.record.finished)
                yield from self.progress.record(Remembered(next_run(tricks, sum(self.recalled))))

    def go_on(self) -> Lines:
        self.previous, self.question = self.question or self.previous, None
        yield BLANK
        for tried, item in enumerate([self.waiting.pop()] if self.waiting else self.stream):
            if isinstance(item, Question):
                yield from self.ask(item)
                return
            yield Working("Searching", 0, 1, f"{tried} positions tried") if item is None else item
        yield from self.ran_out()

    def ran_out(self) -> Iterable[Output]:
        self.done = not self.menu
        return ()

    def stopped(self) -> Lines:
        yield say("Stopped. `skip` looks for another question.")

    def no_question(self) -> WhistError:
        return WhistError("There is no question now. `skip` looks for another, and `quit` leaves.")

    def own_commands(self) -> list[Command]:
        return [
            *super().own_commands(),
            Command("skip", "Go on to another question", lambda _: self.skip()),
            Command("back", "Go back to the last question", self._back),
        ]

    def skip(self) -> Lines:
        return self.go_on()

    def _back(self, _: str) -> Lines:
        if self.previous is None:
            raise WhistError("There is no earlier question to go back to.")
        if self.question:
            self.waiting.append(self.question)
        previous, self.previous = self.previous, None
        yield from self.ask(previous)

    def farewell(self) -> Lines:
        if self.asked:
            yield say("Right first time: {} of {}.", self.first_time, self.asked)


def run_to_remember(sitting: Sitting, tricks: int, *seed: object) -> Stream:
    how = ", one at a time. Enter turns each one over" if sitting.erases else ""
    yield say("Watch {:trick}{}. Count the trumps, and note the high cards and who shows out.", tricks, how)
    yield from memory_test(tricks, *seed)


def counting(sitting: Sitting, progress: ProgressFile, seed: int) -> Stream:
    for number in count():
        yield from run_to_remember(sitting, progress.progress.run, seed, number)


def mistakes(progress: ProgressFile, commentary: Commentary) -> Stream:
    errors = progress.progress.errors
    if errors.unmended:
        template = "You have {:error} waiting. Each comes back until you have it right {} times."
        yield say(template, len(errors.unmended), TIMES_TO_MEND)
    while unmended := errors.unmended:
        yield from asked_again(commentary.advisor, errors, unmended)
    yield say("No errors are waiting. They are collected as you play: `whist play`.")
