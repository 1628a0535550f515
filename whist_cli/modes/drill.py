"""Endless questions on one topic."""

from collections.abc import Iterable, Iterator

from whist_cli.coach.commentary import Commentary
from whist_cli.course.drills import PastError, asked_again
from whist_cli.course.errors import TIMES_TO_MEND
from whist_cli.course.questions import Question
from whist_cli.formats.progress import ProgressFile
from whist_cli.modes.mode import Command, Lines, Output, Sitting, Working
from whist_cli.modes.quiz import Quiz
from whist_cli.rules.errors import WhistError
from whist_cli.words.sentence import BLANK, Sentence, say


class Drill(Quiz):
    def __init__(
        self,
        sitting: Sitting,
        heading: Sentence,
        questions: Iterator[Question | None],
        progress: ProgressFile,
        commentary: Commentary,
    ) -> None:
        super().__init__(sitting, progress, commentary)
        self.heading, self.questions = heading, questions
        self.asked = self.first_time = 0
        self.previous: Question | None = None
        self.waiting: list[Question] = []  # set aside by `back`

    def start(self) -> Lines:
        yield self.heading
        yield from self.go_on()

    def prompt(self) -> Sentence:
        return say("answer" if self.question else "whist")

    def mark_first_attempt(self, question: Question, credit: float) -> Iterable[Output]:
        self.asked += 1
        self.first_time += credit > 0
        if isinstance(question, PastError):
            return self.progress.record(question.outcome(credit > 0))
        return super().mark_first_attempt(question, credit)

    def go_on(self) -> Lines:
        self.previous, self.question = self.question or self.previous, None
        for question in [self.waiting.pop()] if self.waiting else self.questions:
            if question:
                yield BLANK
                yield from self.ask(question)
                return
            yield Working()
        yield say("No errors are waiting. They are collected as you play: `whist play`.")
        self.done = not self.menu

    def stopped(self) -> Lines:
        yield say("Stopped. `skip` looks for another question.")

    def no_question(self) -> WhistError:
        return WhistError("There is no question now. `skip` looks for another, and `quit` leaves.")

    def own_commands(self) -> list[Command]:
        return [
            *super().own_commands(),
            Command("skip", "Go on to another question", lambda _: self.go_on()),
            Command("back", "Go back to the last question", self._back),
        ]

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


class MistakesDrill(Drill):
    """The learner's own errors, each until it has been answered rightly twice."""

    def __init__(self, sitting: Sitting, progress: ProgressFile, commentary: Commentary) -> None:
        count = len(progress.progress.errors.unmended)
        heading = say(
            "Drill: {:error} from your games. Each comes back until you have it right {} times.", count, TIMES_TO_MEND
        )
        super().__init__(
            sitting, heading if count else say("Drill: your own errors."), self._errors(), progress, commentary
        )

    def _errors(self) -> Iterator[Question | None]:
        errors = self.progress.progress.errors
        while unmended := errors.unmended:
            yield from asked_again(self.commentary.advisor, errors, unmended)
