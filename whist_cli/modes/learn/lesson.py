"""A lesson, step by step."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass

from whist_cli.coach.commentary import Commentary
from whist_cli.course.lessons.exercises import Question
from whist_cli.course.lessons.lesson import Lesson
from whist_cli.course.problems.scenario import Scenario
from whist_cli.course.progress.history import Agreed, Answered, Finished, Reached
from whist_cli.formats.bundled import LESSONS
from whist_cli.formats.progress_file import ProgressFile
from whist_cli.modes import listings
from whist_cli.modes.learn.marking import Marking
from whist_cli.modes.learn.offer import Sequel
from whist_cli.modes.learn.quiz import Quiz
from whist_cli.modes.mode import Command, Lines, Mode, Output, Sitting
from whist_cli.modes.play.stores import OneDeal
from whist_cli.modes.play.table import Table
from whist_cli.modes.study.practice import Practice
from whist_cli.rules.cards import codes
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import folded, parse_played
from whist_cli.words.sentence import BLANK, Sentence, say


class Learn(Quiz):
    def __init__(
        self,
        sitting: Sitting,
        lesson: Lesson,
        heading: Sentence,
        progress: ProgressFile,
        commentary: Commentary,
        sequel: Sequel,
        deals: Sequel | None,  # its scenarios
        open_lesson: Callable[[str], Mode],
    ) -> None:
        super().__init__(sitting, progress, commentary)
        self.lesson, self.heading, self.sequel, self.deals = lesson, heading, sequel, deals
        self.open_lesson = open_lesson
        bookmark = progress.progress.bookmarks.get(lesson.name, Reached(lesson.name, 0))
        self.step, self.played = (bookmark.step, bookmark.played) if bookmark.step < len(lesson.steps) else (0, "")
        self.begun = False
        self.problems: Sequel | None = None  # fresh ones, which come before the sequel
        commentary.known_terms.update(lesson.teaches)

    @property
    def over(self) -> bool:
        return self.step == len(self.lesson.steps)

    def start(self) -> Lines:
        if not self.begun:
            self.begun = True
            yield self.heading + (
                say("Going on from step {} of {}.", self.step + 1, len(self.lesson.steps)) if self.step else BLANK
            )
        yield from self.go_on()

    def prompt(self) -> Sentence:
        return say("whist") if self.over else say("answer {}/{}", self.step + 1, len(self.lesson.steps))

    def move_to(self, step: int, played: str = "") -> list[Sentence]:
        if step < 0:
            raise WhistError("This is the first step of the lesson, so there is none to go back to.")
        self.step, self.played, name = step, played, self.lesson.name
        return self.progress.record(Finished(name, self.lesson.teaches) if self.over else Reached(name, step, played))

    def solved(self) -> Iterable[Output]:
        return self.move_to(self.step + 1)

    def mark_first_attempt(self, question: Question, credit: float) -> Lines:
        if self.step not in self.progress.progress.answers.get(self.lesson.name, ()):
            yield from self.progress.record(Answered(self.lesson.name, self.step, credit > 0))
            yield from super().mark_first_attempt(question, credit)

    def go_on(self) -> Lines:
        self.question = None
        yield BLANK
        if self.over:
            yield from self.lesson.closing
            if self._teaches_signals and not self.progress.progress.signals:
                yield say("`signals on` has all four players use these signals in your games from now on.")
            yield say("{:good}", "Lesson finished.") + self._what_next()
            return
        step = self.lesson.steps[self.step]
        self.commentary.from_memory = step.from_memory
        yield from step.intro
        if isinstance(step.task, Scenario):
            yield from self.go_to(self._table(step.task))
        else:
            yield from self.ask(step.task)

    def _table(self, scenario: Scenario) -> Table:
        step, hand = self.step, scenario.hand
        with suppress(WhistError):  # the lesson has changed since, so the hand starts again
            hand = hand.at(scenario.deal.play(*parse_played(self.played)))
        store = OneDeal(hand, scenario.start, lambda cards: self.move_to(step, codes(cards)))
        fresh = self.lesson.name not in self.progress.progress.finished
        host = LessonHand(scenario, store, Marking(self.progress, scenario, fresh=fresh), self, step)
        return host.table(self.sitting, scenario.you, self.commentary)

    def _what_next(self) -> Sentence:
        deals = say("`practice` tries it out on a set-up deal.") if self.deals else BLANK
        skipping = say("`skip` goes past the problems.") if self.problems else BLANK
        return deals + (self.problems or self.sequel)().line(self.sitting) + skipping

    @property
    def _teaches_signals(self) -> bool:
        return "call for trumps" in self.lesson.teaches

    def no_question(self) -> WhistError:
        return WhistError("This lesson is finished. {}", self._what_next())

    def own_commands(self) -> list[Command]:
        commands = [
            *super().own_commands(),
            Command("skip", "Go on without answering", self._skip),
            Command("back", "Go back one step", self._back),
            Command("next", "When the lesson is finished, start the next", self._next),
            self.learn_command(self),
        ]
        if deals := self.deals:
            commands.append(Command("practice", "Play a set-up deal on this lesson", lambda _: deals().take(self)))
        if self._teaches_signals:
            commands.append(Command("signals on|off", "Use signals in your games, or not", self._signals))
        return commands

    def learn_command(self, here: Mode) -> Command:
        def run(name: str) -> Iterable[Output]:
            return (
                listings.lessons(self.sitting.home)
                if name in ("list", "--list")
                else here.go_to(self.open_lesson(name))
            )

        return Command(
            "learn [LESSON]",
            "Go to a lesson by name or number; `learn list` shows them",
            run,
            lambda: ["list", *LESSONS.paths],
        )

    def _signals(self, text: str) -> Lines:
        if folded(text) not in ("on", "off"):
            raise WhistError("Type `signals on` or `signals off`.")
        yield from self.progress.record(Agreed(folded(text) == "on"))
        yield say(
            "Signals are {} in every new game. Type `signals on` or `signals off` at the table to change that.",
            folded(text),
        )

    def _skip(self, _: str) -> Lines:
        if self.over:
            yield from self.sequel().take(self)
            return
        self.answered = self.question
        yield from self.move_to(self.step + 1)
        yield from self.go_on()

    def _back(self, _: str) -> Lines:
        yield from self.move_to(self.step - 1)
        yield from self.go_on()

    def _next(self, _: str) -> Iterable[Output]:
        if not self.over:
            raise WhistError("This lesson is not finished. Answer the question, or `skip` it.")
        return (self.problems or self.sequel)().take(self)

    def enter(self) -> Iterable[Output]:
        return self._next("") if self.over else ()

    def farewell(self) -> Lines:
        if not self.over and self.lesson.name in self.progress.progress.bookmarks and self.progress.saved:
            yield say("Your place is saved. The same lesson will go on from here.")


@dataclass
class LessonHand(Practice):
    """A step in which a hand is played."""

    learn: Learn
    step: int

    def closing(self, table: Table) -> Lines:
        yield from self.learn.move_to(self.step + 1)
        yield from super().closing(table)

    def what_next(self) -> Sentence:
        return say("{} goes on with the lesson. `review` goes through your play.", say(self.learn.sitting.next_keys))

    def commands(self, table: Table) -> list[Command]:
        return [
            *super().commands(table),
            Command("skip", "Go on with the lesson", lambda _: self._leave(table, self.step + 1)),
            Command("back", "Go back one step of the lesson", lambda _: self._leave(table, self.step - 1)),
            Command("next", "After the hand, go on with the lesson", lambda _: self._next(table)),
            self.learn.learn_command(table),
        ]

    def _leave(self, table: Table, step: int) -> Iterable[Output]:
        return [*self.learn.move_to(step), *table.go_to(self.learn)]

    def _next(self, table: Table) -> Iterable[Output]:
        if not table.hand.ended:
            raise WhistError("This hand is not over. Play a card, or `skip` it.")
        return self._leave(table, self.step + 1)

    def farewell(self) -> Iterable[Output]:
        return self.learn.farewell()
