"""The day's training: errors that are due, fresh puzzles, and a test of memory."""

from collections.abc import Iterable
from datetime import date, timedelta

from whist_cli.coach.commentary import Commentary
from whist_cli.course.lessons.drills import PastError, asked_again
from whist_cli.course.lessons.exercises import Question
from whist_cli.course.lessons.memory import QUESTIONS
from whist_cli.course.problems import puzzles
from whist_cli.course.problems.puzzles import Puzzle
from whist_cli.course.progress.history import Puzzled, Trained
from whist_cli.formats.progress_file import ProgressFile
from whist_cli.game.deal import chance
from whist_cli.modes.learn.drill import Drill, Stream, run_to_remember
from whist_cli.modes.learn.offer import Sequel
from whist_cli.modes.mode import Command, Lines, Output, Sitting
from whist_cli.rules.errors import WhistError
from whist_cli.tutor.plays.registry import SKILLS, TIPS
from whist_cli.words.sentence import BLANK, Sentence, say

POSITIONS, MOST_ERRORS = 10, 4  # at about 45 seconds each, which leaves two minutes for the test of memory
_FIRST_TIPS = ("win-cheaply", "third-hand-high", "partners-trick")
_WEAK_POINTS = 3  # to which every other puzzle leans


class Train(Drill):
    def __init__(
        self, sitting: Sitting, progress: ProgressFile, commentary: Commentary, seed: int, sequel: Sequel
    ) -> None:
        super().__init__(sitting, progress, commentary, self._programme(seed))
        self.sequel, self.finished = sequel, False
        before = progress.progress
        self.rating, self.run_before, self.weak = before.rating, before.run, self._weak_skills()
        self.errors_right: list[bool] = []
        self.puzzles_right: list[bool] = []

    def _weak_skills(self) -> list[str]:
        return [skill for skill in self.progress.progress.weak_skills if skill in SKILLS]

    def _programme(self, seed: int) -> Stream:
        progress = self.progress.progress
        due = progress.errors.due(date.today())[:MOST_ERRORS]
        errors = list(asked_again(self.commentary.advisor, progress.errors, due))
        wanted = POSITIONS - len(errors)
        past = say("{0} past {0:error|errors}, ", len(errors)) if errors else BLANK
        counts = not progress.is_beginner or "counting-trumps" in progress.finished
        yield say(
            "{:bold} {}{} puzzles{}.", "Today's training:", past, wanted, " and a test of memory" if counts else ""
        )
        yield say("First answers count. `hint` gives a nudge, which halves a puzzle's worth, and then the answer.")
        yield BLANK
        for number, error in enumerate(errors, start=1):
            yield say("{:bold} You have had this position before.", f"Past error {number} of {len(errors)}.")
            yield error
        for number in range(1, wanted + 1):
            yield say("{:bold}", f"Puzzle {number} of {wanted}.")
            for found in self._on_a_tip(seed, number) if progress.is_beginner else self._puzzles(seed):
                yield found
                if isinstance(found, Puzzle):
                    break
        if counts:
            yield say("{:bold}", "Memory.")
            yield from run_to_remember(self.sitting, progress.run, seed, progress.rating.puzzles)

    def _on_a_tip(self, seed: int, number: int) -> Stream:
        """Only what has been taught. Where the lessons have taught too little, the first tips are taught here."""
        progress = self.progress.progress
        tips = (
            list(dict.fromkeys([*progress.taught, *_FIRST_TIPS]))
            if len(progress.taught) < len(_FIRST_TIPS)
            else progress.taught
        )
        tip = TIPS[tips[(number - 1) % len(tips)]]
        if tip.id not in progress.taught:
            yield self.commentary.first_time(say(f"A tip for this one: {tip.summary.lower()}. {tip.lecture}")) or None
        yield from puzzles.on_a_tip(self.commentary.advisor, tip, seed, progress.rating.puzzles)

    def _puzzles(self, seed: int) -> Stream:
        rating, weak = self.progress.progress.rating, self._weak_skills()[:_WEAK_POINTS]
        skill = SKILLS[weak[chance(seed, rating.puzzles) % len(weak)]] if weak and rating.puzzles % 2 else None
        return puzzles.search(self.commentary.advisor, rating.value, skill, seed, rating.puzzles)

    def mark_first_attempt(self, question: Question, credit: float) -> Lines:
        if isinstance(question, Puzzle):
            self.puzzles_right.append(credit > 0)
            yield from self.progress.record(Puzzled(date.today(), question.difficulty, credit))
        elif isinstance(question, PastError):
            self.errors_right.append(credit > 0)
        yield from super().mark_first_attempt(question, credit)

    def skip(self) -> Lines:
        if self.finished:
            raise self.no_question()
        if self.question:
            yield from self.attempt(right=False)
            yield from self.commentary.glossed(self.question.solution(self.commentary).indented())
            self.answered = self.question
        yield from self.go_on()

    def ran_out(self) -> Lines:
        if not self.finished:
            self.finished = True
            yield from self.progress.record(Trained(date.today()))
            yield say("{:good}", "That is today's training done.")
            yield from self._what_moved()
            if due := len(self.progress.progress.errors.due(date.today() + timedelta(1))):
                yield say("Tomorrow, {:error} {:is|are} due.", due, due).indented()
        yield self.sequel().line(self.sitting)

    def _what_moved(self) -> Iterable[Sentence]:
        progress, lines = self.progress.progress, []
        if self.errors_right:
            lines.append(say("Past errors: {} of {} right.", sum(self.errors_right), len(self.errors_right)))
        if self.puzzles_right:
            solved = say("Puzzles: {} of {} right.", sum(self.puzzles_right), len(self.puzzles_right))
            before, now = round(self.rating.value), round(progress.rating.value)
            first = say("Your first rating is about {}.", round(now, -1))
            lines.append(solved + (first if self.rating.is_being_found else _change("Your rating", before, now)))
        if len(self.recalled) == QUESTIONS:
            recalled = say("Memory: {} of {} right.", sum(self.recalled), QUESTIONS)
            lines.append(recalled + _change("The run of tricks", self.run_before, progress.run))
        weak = self._weak_skills()
        if mended := [SKILLS[skill].name for skill in self.weak if skill not in weak]:
            lines.append(say("No longer a weak point: {}.", mended))
        if weak:
            lines.append(say("Your weakest topic: {} (`whist drill {}`).", SKILLS[weak[0]].name, weak[0]))
        return (line.indented() for line in lines)

    def no_question(self) -> WhistError:
        if self.finished:
            return WhistError("Today's training is done. {}", self.sequel().line(self.sitting))
        return super().no_question()

    def own_commands(self) -> list[Command]:
        commands = [each for each in super().own_commands() if each.name != "skip"]
        return [
            *commands,
            Command("skip", "See the answer and go on. It counts as a miss", lambda _: self.skip()),
            Command("next", "When the training is done, start the next thing", self._next),
        ]

    def _next(self, _: str) -> Iterable[Output]:
        if not self.finished:
            raise WhistError("The training is not finished. Answer the question, or `skip` it.")
        return self.sequel().take(self)

    def enter(self) -> Iterable[Output]:
        return self._next("") if self.finished and not self.question else ()

    def farewell(self) -> Lines:
        if (self.errors_right or self.puzzles_right) and not self.finished:
            yield say("So far today:")
            yield from self._what_moved()


def _change(what: str, before: int, after: int) -> Sentence:
    if before == after:
        return say("{} stays at {}.", what, after)
    return say("{} goes {} from {} to {}.", what, "up" if after > before else "down", before, after)
