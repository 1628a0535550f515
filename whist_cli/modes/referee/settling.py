"""Asking a person about each line of a file that could not be read."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from whist_cli.formats.sheet import SheetFile
from whist_cli.modes.mode import Lines, Mode, Output, Sitting
from whist_cli.referee.importer.jotting import NotUnderstoodError
from whist_cli.referee.importer.reading import Fault
from whist_cli.referee.language.draft import SameOrAnotherError
from whist_cli.rules.errors import WhistError, quoted
from whist_cli.words.blocks import Columns
from whist_cli.words.sentence import BLANK, Sentence, say


class Way(NamedTuple):
    """One way to settle a line."""

    said: Sentence
    retyped: str | None = None
    same: bool | None = None


class Settling(Mode):
    def __init__(self, sitting: Sitting, file: SheetFile) -> None:
        super().__init__(sitting)
        self.file = file
        self.ways: list[Way] = []

    @property
    def fault(self) -> Fault:
        return self.file.reading.faults[min(self.file.reading.faults)]

    def start(self) -> Lines:
        count = len(self.file.reading.faults)
        what = "board" if self.file.is_pbn else "line"
        yield say(
            "{0} has {1} that {2:is|are} not clear. Your answers will not change the file.",
            self.file.name,
            say(f"{{:{what}}}", count),
            count,
        )
        yield from self._ask()

    def prompt(self) -> Sentence:
        return say("line {}", self.fault.line)

    def typing_help(self) -> Sentence:
        retyping = "" if self.file.is_pbn else ", or the line as it should be"
        return say("Type {:or}{}. `quit` gives up.", list(range(1, len(self.ways) + 1)), retyping)

    def _ask(self) -> Lines:
        fault, file = self.fault, self.file
        text = file.retyped.get(fault.line, file.lines[fault.line - 1]).strip()
        self.ways = list(self._ways(fault, text))
        yield BLANK
        yield say("{:bold} {}", f"Line {fault.line}:", text)
        yield fault.error.question if isinstance(fault.error, NotUnderstoodError | SameOrAnotherError) else fault.cause
        yield Columns([(str(number), way.said) for number, way in enumerate(self.ways, start=1)])
        yield self.typing_help()

    def _ways(self, fault: Fault, text: str) -> Iterable[Way]:
        if isinstance(fault.error, SameOrAnotherError):
            yield Way(say("It is the same, and counts once"), same=True)
            yield Way(say("It is another"), same=False)
            return
        yield Way(say("Leave out this board" if self.file.is_pbn else "Leave the line out, as a note"), retyped="")
        rest = "".join(text.rsplit(fault.error.words, 1)) if isinstance(fault.error, NotUnderstoodError) else ""
        rest = re.sub(r"\(\W*\)", "", rest).strip()
        if rest and fault.line not in self.file.read({**self.file.retyped, fault.line: rest}).faults:
            yield Way(say("Read only {}", quoted(rest)), retyped=rest)

    def handle(self, line: str) -> Iterable[Output]:
        text = line.strip()
        if not text or text.lower() in ("help", "?"):
            return [self.typing_help()]
        if text.lower() in ("quit", "exit"):
            return self._quit("")
        if text in map(str, range(1, len(self.ways) + 1)):
            return self._settle(self.ways[int(text) - 1])
        if self.file.is_pbn or text.isdecimal():
            raise WhistError("{}", self.typing_help())
        return self._settle(Way(BLANK, retyped=text))

    def _settle(self, way: Way) -> Lines:
        file, line = self.file, self.fault.line
        if way.same is not None:
            file.same[line] = way.same
        retyped = file.retyped if way.retyped is None else {**file.retyped, line: way.retyped}
        file.reading, file.retyped = file.read(retyped), retyped
        if file.reading.faults:
            yield from self._ask()
        else:
            self.done = True
            yield BLANK
