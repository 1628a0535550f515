"""The way in to every other mode. Each is imported when it is chosen, so that the greeting does not wait for numpy."""

from collections.abc import Iterable

from whist_cli.course.progress.history import ROUTES
from whist_cli.course.progress.skills import DRILLS
from whist_cli.formats.bundled import LESSONS, SCENARIOS
from whist_cli.formats.pbn.reading import NO_CHOICE
from whist_cli.modes import listings
from whist_cli.modes.greeting import greeting
from whist_cli.modes.mode import Command, Complaint, Lines, Mode, Output, Sitting
from whist_cli.modes.referee.start import open_table
from whist_cli.rules.errors import WhistError, quoted
from whist_cli.tutor import reference
from whist_cli.tutor.plays.registry import PLAYS
from whist_cli.words.blocks import Columns
from whist_cli.words.sentence import BLANK, Sentence, say

_OFFERED = ("learn", "ready", "train", "play", "practice", "drill", "referee", "progress")


class Menu(Mode):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self.suggested = "learn"

    def start(self) -> Lines:
        self.suggested = yield from greeting(self.sitting)
        yield BLANK
        yield Columns([(name, self.commands[name].help) for name in (*_OFFERED, "quit")])

    def status(self) -> list[Sentence]:
        return [say("Enter starts `{}`", self.suggested), *super().status()]

    def own_commands(self) -> list[Command]:
        return [
            Command(
                "learn [LESSON]",
                "Take the next lesson (`learn list` shows them all)",
                self._learn,
                lambda: ["list", *LESSONS.paths],
            ),
            Command(
                "ready [game|drive]",
                "Playing next week? Take just the lessons that matter most",
                self._ready,
                lambda: ROUTES,
            ),
            Command("train", "Ten minutes of puzzles, past errors and memory", self._train),
            Command(
                "play [--memory|--drive]",
                "Play a game, with a tutor at your elbow",
                self._play,
                lambda: ["memory", "drive"],
            ),
            Command("resume", "Go on with your last game", self._resume),
            Command("practice [NAME]", "Play a set-up deal", self._practice, lambda: [*SCENARIOS.paths, *PLAYS]),
            Command("drill [TOPIC]", "Answer questions on one topic", self._drill, lambda: DRILLS),
            Command("referee [--resume]", "Keep the score for a real table", self._referee, lambda: ["resume"]),
            Command("progress", "See how you are getting on", self._progress),
            Command("review", "Go through your last hand", self._review),
            Command("analyse [FILE]", "Go over your last hand, or another, with all the cards face up", self._analyse),
            Command("explain WORD", "Give the meaning of a word", lambda word: [reference.meaning(word or "trick")]),
            Command("tips", "Show the strategy tips", lambda _: reference.tips()),
            Command("rules", "Show the rules", lambda _: reference.rules()),
        ]

    def handle(self, line: str) -> Iterable[Output]:
        return super().handle(line.replace(" --", " ").replace("play resume", "resume"))

    def enter(self) -> Iterable[Output]:
        return self.handle(self.suggested)

    def _open(self, mode: Mode) -> Iterable[Output]:
        mode.menu, self.successor = self, mode
        return [BLANK]

    def _learn(self, name: str) -> Iterable[Output]:
        from whist_cli.modes import launch

        return listings.lessons(self.sitting.home) if name == "list" else self._open(launch.learn(self.sitting, name))

    def _ready(self, occasion: str) -> Iterable[Output]:
        from whist_cli.modes import launch

        return self._open(launch.short_route(self.sitting, occasion.lower()))

    def _train(self, _: str) -> Iterable[Output]:
        from whist_cli.modes import launch

        return self._open(launch.train(self.sitting))

    def _play(self, text: str) -> Iterable[Output]:
        from whist_cli.modes import launch

        if text not in ("", "memory", "drive"):
            raise WhistError("`play` takes `memory`, `drive` or nothing, not {}.", quoted(text))
        return self._open(launch.play(self.sitting, launch.GameOptions(memory=text == "memory", drive=text == "drive")))

    def _resume(self, _: str) -> Iterable[Output]:
        from whist_cli.modes import launch

        return self._open(launch.resume(self.sitting, launch.GameOptions()))

    def _practice(self, name: str) -> Lines:
        from whist_cli.modes import launch

        if name:
            yield from self._open((yield from launch.practice(self.sitting, name, launch.PracticeOptions())))
        else:
            yield from listings.scenarios(self.sitting.home)

    def _drill(self, topic: str) -> Iterable[Output]:
        from whist_cli.modes import launch

        return self._open(launch.drill(self.sitting, topic)) if topic else listings.drills()

    def _progress(self, _: str) -> Lines:
        from whist_cli.modes.learn.progress_report import progress_report

        return progress_report(self.sitting.home)

    def _review(self, _: str) -> Lines:
        from whist_cli.modes.study.hands import find_hands
        from whist_cli.modes.study.review import chosen_hands, review_lines

        played = find_hands(self.sitting.home, None, NO_CHOICE, "review")
        yield from map(Complaint, played.warnings)
        yield from review_lines(self.sitting.advisor, chosen_hands(played, None))

    def _analyse(self, file: str) -> Iterable[Output]:
        from whist_cli.modes.study.analyse import board_for
        from whist_cli.modes.study.hands import open_hand

        return self._open(board_for(self.sitting, open_hand(self.sitting.home, file, NO_CHOICE)))

    def _referee(self, text: str) -> Iterable[Output]:
        if text not in ("", "resume"):
            raise WhistError("`referee` takes `resume` or nothing, not {}.", quoted(text))
        return self._open(open_table(self.sitting, resume=bool(text)))
