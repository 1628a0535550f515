"""The greeting, and the way in to every other mode."""

from collections.abc import Generator, Iterable, Iterator
from contextlib import suppress

from whist_cli.course.subjects import DRILLS
from whist_cli.course.topics import TOPICS
from whist_cli.formats.bundled import LESSONS, SCENARIOS
from whist_cli.formats.pbn.reading import NO_CHOICE
from whist_cli.formats.progress import ProgressFile
from whist_cli.formats.saved_game import Game
from whist_cli.modes import launch, listings
from whist_cli.modes.analyse import board_for
from whist_cli.modes.hands import find_hands, open_hand
from whist_cli.modes.mode import Command, Complaint, Lines, Mode, Output, Sitting
from whist_cli.modes.next_step import next_step
from whist_cli.modes.progress import progress_report
from whist_cli.modes.referee.start import open_table
from whist_cli.modes.review import chosen_hands, review_lines
from whist_cli.modes.stored_play import usable_record
from whist_cli.referee.sheet import Sheet
from whist_cli.rules.errors import WhistError, quoted
from whist_cli.tutor import reference
from whist_cli.words.blocks import Columns
from whist_cli.words.sentence import BLANK, Sentence, say

_OFFERED = ("learn", "train", "play", "practice", "drill", "referee", "progress")


def _left_off(record: Game | Sheet) -> Iterator[tuple[Sentence, str]]:
    if isinstance(record, Sheet):
        setting = record.ledger.coming
        if record.ledger.playing or setting.number > 1:
            yield say("You left a real table in game {}, hand {}", setting.game, setting.number), "referee resume"
    elif (hands := record.match.hands) and not (hands[-1].result and hands[-1].result.winner):
        yield say("You left a game unfinished, in hand {}", hands[-1].setting.number), "resume"


class Menu(Mode):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self.suggested = "learn"

    def start(self) -> Lines:
        file = ProgressFile(self.sitting.home.progress)
        yield from file.notices
        unfinished = yield from self._unfinished()
        step = next_step(self.sitting.home, file.progress)
        if file.progress.untouched and not self.sitting.home.has_play():
            yield say("Welcome to whist, a card game for four. You need know nothing about cards.")
            lines = [(say("Start with {}", step.text), step.command)]
        else:
            yield say("Welcome back.")
            begun = step.verb == "learn" and step.name in file.progress.bookmarks
            coming = (say("You left off in {}" if begun else "Next: {}", step.text), step.command)
            lesson_last = begun and self._written_last_is_progress()
            lines = [coming, *unfinished] if lesson_last else [*unfinished, coming]
        self.suggested = lines[0][1]
        for place, (text, command) in enumerate(lines):
            enter = "press Enter or " if self.sitting.interactive and not place else ""
            yield say("{}: {}type `{}`.", text, enter, command)
        yield BLANK
        yield Columns([(name, self.commands[name].help) for name in (*_OFFERED, "quit")])

    def _written_last_is_progress(self) -> bool:
        home = self.sitting.home
        with suppress(OSError):
            return all(home.progress.stat().st_mtime_ns > time for time, _ in home.games.dated() + home.sheets.dated())
        return False

    def _unfinished(self) -> Generator[Sentence, None, list[tuple[Sentence, str]]]:
        """The latest game and the latest sheet, if they were left part way, the later first."""
        home, found = self.sitting.home, list[tuple[Sentence, str]]()
        for _, path in sorted(home.games.dated()[:1] + home.sheets.dated()[:1], reverse=True):
            with suppress(WhistError):  # resuming it says what is wrong with it
                record, warnings = usable_record(home, path)
                yield from warnings
                found += _left_off(record) if record else ()
        return found

    def own_commands(self) -> list[Command]:
        sitting, home, options = self.sitting, self.sitting.home, launch.GameOptions()
        return [
            Command(
                "learn [LESSON]",
                "Take the next lesson (`learn list` shows them all)",
                self._learn,
                lambda: ["list", *LESSONS.paths],
            ),
            Command(
                "play", "Play a game, with a tutor at your elbow", lambda _: self._open(launch.play(sitting, options))
            ),
            Command(
                "train", "Ten minutes of puzzles, past errors and memory", lambda _: self._open(launch.train(sitting))
            ),
            Command("resume", "Go on with your last game", lambda _: self._open(launch.resume(sitting, options))),
            Command("practice [NAME]", "Play a set-up deal", self._practice, lambda: [*SCENARIOS.paths, *TOPICS]),
            Command("drill [TOPIC]", "Answer questions on one topic", self._drill, lambda: DRILLS),
            Command("referee [resume]", "Keep the score for a real table", self._referee, lambda: ["resume"]),
            Command("progress", "See how you are getting on", lambda _: progress_report(home)),
            Command("review", "Go through your last hand", self._review),
            Command(
                "analyse [FILE]",
                "Go over your last hand, or another, with all the cards face up",
                lambda file: self._open(board_for(sitting, open_hand(home, file, NO_CHOICE))),
            ),
            Command("explain WORD", "Give the meaning of a word", lambda word: [reference.meaning(word or "trick")]),
            Command("tips", "Show the strategy tips", lambda _: reference.tips()),
            Command("rules", "Show the rules", lambda _: reference.rules()),
        ]

    def handle(self, line: str) -> Iterable[Output]:
        # The listings name whole commands, which work here too.
        return super().handle(line.strip().removeprefix("whist ").replace(" --", " ").replace("play resume", "resume"))

    def enter(self) -> Iterable[Output]:
        return self.handle(self.suggested)

    def _open(self, mode: Mode) -> Iterable[Output]:
        mode.menu, self.successor = self, mode
        return [BLANK]

    def _learn(self, name: str) -> Iterable[Output]:
        return listings.lessons(self.sitting.home) if name == "list" else self._open(launch.learn(self.sitting, name))

    def _practice(self, name: str) -> Lines:
        if name:
            yield from self._open((yield from launch.practice(self.sitting, name, launch.PracticeOptions())))
        else:
            yield from listings.scenarios(self.sitting.home)

    def _drill(self, topic: str) -> Iterable[Output]:
        return self._open(launch.drill(self.sitting, topic)) if topic else listings.drills()

    def _review(self, _: str) -> Lines:
        played = find_hands(self.sitting.home, None, NO_CHOICE, "review")
        yield from map(Complaint, played.warnings)
        yield from review_lines(self.sitting.advisor, chosen_hands(played, None))

    def _referee(self, text: str) -> Iterable[Output]:
        if text not in ("", "resume"):
            raise WhistError("`referee` takes `resume` or nothing, not {}.", quoted(text))
        return self._open(open_table(self.sitting, resume=bool(text)))
