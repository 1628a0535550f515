"""What every mode is: a table of commands whose handlers yield lines and never touch the terminal."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from whist_cli.rules.errors import WhistError, quoted, takes_nothing
from whist_cli.storage.home import Home
from whist_cli.storage.journal import Journal
from whist_cli.words.blocks import Block, Columns
from whist_cli.words.errors import did_you_mean
from whist_cli.words.render import Voice
from whist_cli.words.sentence import BLANK, Sentence, say

if TYPE_CHECKING:
    from whist_cli.tutor.advisor import Advisor


class Working(NamedTuple):
    """A point at which long work may be stopped. With a label, it also moves a progress bar."""

    label: str = ""
    done: int = 0
    total: int = 0
    effort: str = ""  # spent on the next one, where that may take long


class Speaker(NamedTuple):
    """The lines that follow, to the end of this answer, are in another voice."""

    voice: Voice


class Complaint(NamedTuple):
    """A line for standard error."""

    sentence: Sentence


class Mark:
    """The place on the screen to which `Erase` goes back."""


class Erase:
    """Wipe out all since the `Mark`, what was typed too. Only for a sitting that `erases`."""


Output = Block | Working | Speaker | Complaint | Mark | Erase
Lines = Iterator[Output]

# The menu's commands, which work at every prompt: those that only tell, and those that start something else.
TELLING = ("progress", "review", "explain", "tips", "rules")
STARTING = ("learn", "ready", "train", "play", "resume", "practice", "drill", "referee", "analyse")
_WITH_A_NAME = ("learn", "ready", "practice", "drill", "explain")


@dataclass
class Sitting:
    home: Home
    interactive: bool  # a person is typing, so side questions may be asked
    make_advisor: Callable[[], "Advisor"]
    erases: bool = False  # that person has a screen that can be drawn over
    make_menu: Callable[["Sitting"], "Mode"] | None = None
    journals: list[Journal] = field(default_factory=list)

    def keep_saved(self, journal: Journal) -> None:
        """Have the loop make good any failed save to this file, even after the mode that wrote it has been left."""
        others = [each for each in self.journals if each.trouble or each.path != journal.path]
        self.journals = [*others, journal]

    @property
    def next_keys(self) -> str:
        """What goes on to the next thing. Enter does so only for a person."""
        return "Enter or `next`" if self.interactive else "`next`"

    @cached_property
    def advisor(self) -> "Advisor":
        """Made when first needed, so that the referee never waits for numpy."""
        return self.make_advisor()


class Command(NamedTuple):
    usage: str  # its name, then what it takes
    help: str
    run: Callable[[str], Iterable[Output]]
    words: Callable[[], Iterable[str]] = tuple  # what may follow it, for completion

    @property
    def name(self) -> str:
        return self.usage.split()[0]


class Mode:
    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.voice = Voice()
        self.menu: Mode | None = None  # if that is where this mode was chosen
        self.successor: Mode | None = None  # the mode to go on in
        self.notices: list[Sentence] = []  # said once, before the start
        self.done = False
        self._told_how_to_leave = False

    # For each mode to fill in

    def start(self) -> Iterable[Output]:
        """What is said on entering the mode, or on coming back to it."""
        return ()

    def prompt(self) -> Sentence:
        return say("whist")

    def status(self) -> list[Sentence]:
        """The line under the prompt. In a narrow window, its last parts are left out."""
        return [say("`help` lists the commands")]

    @property
    def busy(self) -> bool:
        """Something is under way, which one stray word should not leave."""
        return False

    def is_own_input(self, text: str) -> bool:
        """For a line that is a command of the menu too."""
        return False

    def own_commands(self) -> list[Command]:
        return []

    def typing_help(self) -> Sentence:
        """What may be typed besides the commands."""
        return BLANK

    def other(self, text: str) -> Iterable[Output]:
        """A line that is not a command."""
        raise self.unknown(text)

    def other_words(self) -> Iterable[str]:
        return ()

    def enter(self) -> Iterable[Output]:
        """An empty line, from a person."""
        return ()

    def stopped(self) -> Iterable[Output]:
        """After Ctrl-C has cut some work short."""
        yield say("Stopped.")

    def farewell(self) -> Iterable[Output]:
        return ()

    # The same for all

    @cached_property
    def commands(self) -> dict[str, Command]:
        shared = [Command("menu", "Go to the menu", self._menu)] if self.sitting.make_menu else []
        shared.append(Command("help [COMMAND]", "Show this list (also h or ?)", self.help, lambda: self.commands))
        shared.append(Command("quit", "Leave (also Ctrl-D)", self._quit))
        return {command.name: command for command in self.own_commands() + shared}

    def take(self, line: str) -> Iterable[Output]:
        """A line from the keyboard. The program's own advice names whole commands, so `whist` may come first."""
        words = line.split()
        from_the_shell = len(words) > 1 and words[0].lower() == "whist"
        word, *rest = words[from_the_shell:] or [""]
        word, command = word.lower(), " ".join(words[from_the_shell:])
        if word not in (*TELLING, *STARTING) or not self.sitting.make_menu:
            return self.handle(line)
        if word in self.commands:
            return self.handle(command if from_the_shell else line)
        is_plain = not rest or (word in _WITH_A_NAME and len(rest) == 1)
        return (
            self._by_the_menu(word, command)
            if from_the_shell or (is_plain and not self.is_own_input(line))
            else self.handle(line)
        )

    def _by_the_menu(self, word: str, command: str) -> Lines:
        if word in STARTING and self.busy:
            raise WhistError("`{}` would leave this unfinished. To do so, type `menu`, and then `{}`.", word, command)
        menu = self._the_menu()
        yield Speaker(Voice())
        yield from menu.handle(command)
        self.successor, menu.successor = menu.successor, None

    def _the_menu(self) -> "Mode":
        assert self.sitting.make_menu
        return self.menu or self.sitting.make_menu(self.sitting)

    def handle(self, line: str) -> Iterable[Output]:
        text = line.strip()
        if not text:
            return self.enter() if self.sitting.interactive else ()
        word, *rest = text.split(maxsplit=1)
        word = "help" if text.lower() == "h" or word == "?" else "quit" if text.lower() == "exit" else word.lower()
        word = "analyse" if word == "analyze" else word
        return self.run(word, "".join(rest)) if word in self.commands else self.not_a_command(text)

    def run(self, word: str, rest: str) -> Iterable[Output]:
        command = self.commands[word]
        if rest and command.usage == word:
            raise takes_nothing(word, rest)
        return command.run(rest)

    def not_a_command(self, text: str) -> Lines:
        yield from self.how_to_leave(text)
        yield from self.other(text)

    def how_to_leave(self, text: str) -> Lines:
        if text.lower() == "q" and not self._told_how_to_leave:
            self._told_how_to_leave = True
            yield say("(`q` means the queen. To leave, type `quit`.)")

    def unknown(self, text: str) -> WhistError:
        mend = did_you_mean(text.split()[0], self.commands) or say("`help` lists the commands.")
        return WhistError("{} is not a command. {}", quoted(text), mend)

    def completions(self, word: str | None) -> Iterable[str]:
        """What may follow a command, or else begin a line."""
        if word is None:
            return [*self.other_words(), *self.commands]
        return self.commands[word].words() if word in self.commands else ()

    def go_to(self, mode: "Mode") -> Iterable[Output]:
        if mode is not self.menu:
            mode.menu = self.menu
        mode._told_how_to_leave |= self._told_how_to_leave
        self.successor = mode
        return ()

    def help(self, name: str) -> Iterator[Block]:
        if name and name.lower() not in self.commands:
            raise self.unknown(name)
        if not name and self.typing_help():
            yield self.typing_help()
        commands = [self.commands[name.lower()]] if name else self.commands.values()
        yield Columns([(command.usage, say(command.help)) for command in commands])

    def _menu(self, _: str) -> Iterable[Output]:
        return self.go_to(self._the_menu())

    def _quit(self, _: str) -> Iterable[Output]:
        self.done = True
        return ()
