"""One run of the program: its screen and its home, and how it ends."""

import errno
import gc
import json
import os
import sys
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from whist_cli.modes.mode import Lines, Mode, Output, Sitting
from whist_cli.rules.errors import WhistError
from whist_cli.shell.ctrl_c import interruptible
from whist_cli.shell.keyboard import someone_is_typing
from whist_cli.shell.loop import Loop
from whist_cli.shell.screen import Screen
from whist_cli.storage.home import Home
from whist_cli.storage.text import cause_of, read_bytes, text_lines
from whist_cli.words.errors import message
from whist_cli.words.sentence import say

if TYPE_CHECKING:
    from whist_cli.tutor.advisor import Advisor

T = TypeVar("T")
BAD_INPUT, INTERRUPTED = 2, 130


class Program:
    def __init__(
        self, plain: bool, make_advisor: Callable[[], "Advisor"], make_menu: Callable[[Sitting], Mode]
    ) -> None:
        self.screen, self.home = Screen(plain), Home.find()
        typing = someone_is_typing()
        self.sitting = Sitting(self.home, typing, make_advisor, typing and self.screen.can_erase, make_menu)
        self.can_ask = typing and sys.stdout.isatty()  # a person would see the question

    def converse(self, mode: Mode) -> None:
        Loop(mode, self.screen).run()

    def show(self, outputs: Iterable[Output]) -> None:
        with interruptible():  # so that a progress bar is wiped
            self.screen.show(outputs)

    def result_of(self, work: Generator[Output, None, T]) -> T:
        """Show what the work says as it goes, and return what it returns."""
        results = []

        def working() -> Lines:
            results.append((yield from work))

        self.show(working())
        return results[0]

    def show_json(self, value: object) -> None:
        self.screen.write(json.dumps(value))

    def lines_of(self, name: str, limit: int) -> list[str]:
        """Of a file, or of standard input for `-`."""
        source = sys.stdin.buffer if name == "-" and sys.stdin else Path(name)
        return text_lines(read_bytes(source, name, limit), name)


@contextmanager
def running(
    plain: bool, make_advisor: Callable[[], "Advisor"], make_menu: Callable[[Sitting], Mode]
) -> Iterator[Program]:
    # The history kept for `undo` has no cycles, so frequent searches for them only slow a long sheet.
    gc.set_threshold(20_000)
    program = Program(plain, make_advisor, make_menu)
    try:
        yield program
    except WhistError as error:
        program.screen.complain(message(error))
        sys.exit(BAD_INPUT)
    except KeyboardInterrupt:
        program.screen.complain(say("Stopped."))
        sys.exit(INTERRUPTED)
    except OSError as error:
        # Python flushes standard output once more as it exits, and would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        closed_on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
        if not isinstance(error, BrokenPipeError) and not closed_on_windows:
            program.screen.complain(
                say("{} cannot be used ({}).", str(error.filename or "The output"), cause_of(error))
            )
            sys.exit(BAD_INPUT)
