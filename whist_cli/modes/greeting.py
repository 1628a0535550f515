"""What a bare `whist` says first. After years of use it must still come at once, so it reads little."""

from collections.abc import Generator, Iterator
from contextlib import suppress
from pathlib import Path

from whist_cli.formats.progress_file import glance
from whist_cli.formats.saved_game import Game, ends_in_mid_hand
from whist_cli.modes.learn.next_step import next_step
from whist_cli.modes.mode import Output, Sitting
from whist_cli.modes.referee.stored import unfinished
from whist_cli.modes.study.stored_play import usable_record
from whist_cli.referee.sheet import Sheet
from whist_cli.rules.errors import WhistError
from whist_cli.storage.home import Home
from whist_cli.words.sentence import Sentence, say

_LONG_GAME, _LONG_SHEET = 40_000, 12_000  # bytes: about a tenth of a second to play through
Suggestion = tuple[Sentence, str]  # with its command


def greeting(sitting: Sitting) -> Generator[Output, None, str]:
    """Returns the command that it suggests first."""
    home = sitting.home
    progress, notices = glance(home.progress)
    yield from notices
    latest = sorted(home.games.dated(1) + home.sheets.dated(1), reverse=True)
    left: list[Suggestion] = []
    for _, path in latest:
        with suppress(WhistError, OSError):  # resuming it says what is wrong with it
            left += yield from _unfinished(home, path)
    step = next_step(home, progress)
    if progress.untouched and not progress.trained and not latest:
        yield say("Welcome to whist, a card game for four. You need know nothing about cards.")
        lines = [(say("Start with {}", step.text), step.command)]
    else:
        yield say("Welcome back.")
        begun = step.verb == "learn" and step.name in progress.bookmarks
        coming = (say("You left off in {}" if begun else "Next: {}", step.text), step.command)
        lesson_last = begun and all(_written(home.progress) > time for time, _ in latest)
        lines = [coming, *left] if lesson_last or step.verb == "train" else [*left, coming]
    for place, (text, command) in enumerate(lines):
        enter = "press Enter or " if sitting.interactive and not place else ""
        yield say("{}: {}type `{}`.", text, enter, command)
    return lines[0][1]


def _written(path: Path) -> int:
    with suppress(OSError):
        return path.stat().st_mtime_ns
    return 0


def _unfinished(home: Home, path: Path) -> Generator[Sentence, None, list[Suggestion]]:
    if path.suffix == home.sheets.suffix and path.stat().st_size > _LONG_SHEET:
        return [(say("Your last real table is saved"), "referee resume")]
    if path.stat().st_size > _LONG_GAME:
        return [(say("You left a game unfinished" if ends_in_mid_hand(path) else "Your games are saved"), "resume")]
    record, warnings = usable_record(home, path)
    yield from warnings
    return list(_left_off(record)) if record else []


def _left_off(record: Game | Sheet) -> Iterator[Suggestion]:
    if isinstance(record, Sheet):
        if where := unfinished(record.ledger):
            yield say("You left {}", where), "referee resume"
    elif (match := record.match).hands and not match.decided:
        template = (
            "You left a drive unfinished, in round {}" if match.drive else "You left a game unfinished, in hand {}"
        )
        yield say(template, match.hands[-1].setting.number), "resume"
