"""Questions in plain words, and the commands that answer them: at the table, in a quiz and on the analysis board."""

from collections.abc import Callable, Iterable
from itertools import chain

from whist_cli.coach.why import WHYS
from whist_cli.modes.mode import Command, Lines, Mode, Output
from whist_cli.questions.matcher import NotUnderstoodError, Question, meanings, understood
from whist_cli.questions.table_talk import FROM_THE_RECORD
from whist_cli.rules.errors import WhistError, quoted
from whist_cli.rules.notation import folded, names_cards
from whist_cli.rules.view import View
from whist_cli.tutor import reference, replies
from whist_cli.tutor.glossary import find_term, term_asked_about, term_to_define
from whist_cli.tutor.plays.registry import find_play
from whist_cli.words.play import own_hand
from whist_cli.words.sentence import Sentence, say

ASKING = {
    "hint": "Suggest a card, with the reason",
    "nudge": "What to think about, without the card",
    "why [CARD]": "Why the hint, or the card just played; `why not the ace` asks about another",
    "show me [CARD]": "An example deal, played on with the hint and with another card",
    "who has CARD": "Where a card probably is, and the clue",
    "plan": "The tricks needed, the aim now and the next one, and any danger",
    "count [SUIT|PLAYER]": "Show the trumps and high cards gone, and who has shown out; or one player's shape",
}
# The commands that only tell. A line that begins with one, but is not one, may be a question.
_TELLING = {"explain", "hand", "table", "last", "score", "tips", "rules", "help", *(each.split()[0] for each in ASKING)}
_BY_COMMAND = {"hint": "hint", "nudge": "nudge", "plan": "plan", "count": "count", "help": "help"}
_BY_COMMAND |= {"example": "show me", "simpler": "explain simply", "discard": "hint", "should-ruff": "hint"}
# For a wish to do something: the command that does it, and how to say so. A question never does it unasked.
_HOW_TO = {
    "undo": ("undo", "Type `undo` to take back your last card."),
    "quieter": (
        "tutor",
        "Type `tutor mistakes` to hear only of errors, or `tutor off` for silence. `tutor full` says most.",
    ),
    "quit": ("quit", "Type `quit` to stop. A game or a lesson is saved as you go, and `whist` offers it again."),
}


def asking_commands(**answers: Callable[[str], Iterable[Output]]) -> list[Command]:
    return [
        Command(usage, help, answers[usage.split()[0]]) for usage, help in ASKING.items() if usage.split()[0] in answers
    ]


def card_to_show(text: str) -> str:
    """From what follows `show`."""
    return folded(text).removeprefix("me").strip()


class Asked(Mode):
    """A mode in which a line that is neither its own kind of input nor a command is taken as a question."""

    def seen(self) -> View | None:
        """What the learner has before them, if a hand is being played."""
        return None

    def why(self, question: Question) -> Iterable[Output]:
        raise NotImplementedError

    def looking_back(self, meaning: str) -> Iterable[Output]:
        """How the last hand went."""
        return [say("No hand of yours has been played to its end here. `progress` has your past results.").indented()]

    def withheld(self, question: Question) -> Iterable[Output] | None:
        """What to say instead, if an answer from the view is not to be given here."""
        return None

    def is_input(self, text: str) -> bool:
        """Whether a line with no question mark is meant as a card, or as whatever else the mode takes."""
        return names_cards(text)

    def handle(self, line: str) -> Iterable[Output]:
        text, bare = line.strip(), line.strip().rstrip("?").strip()
        word, *rest = folded(bare).split() or [""]
        if word in _TELLING and word in self.commands:
            return self._command_or_question(bare, brief=len(rest) <= 1)
        if text != bare and names_cards(bare):
            return super().handle(f"why {bare}")
        if word not in self.commands and not self.is_input(bare) and (term := term_to_define(bare)):
            return [reference.meaning(term.word)]
        if not bare or (text == bare and (self.is_input(text) or not rest or word in self.commands)):
            return self._command_or_question(text, brief=True) if self._may_ask(word, text) else super().handle(line)
        return self.answer(understood(text))

    def _may_ask(self, word: str, text: str) -> bool:
        return bool(text) and word not in self.commands and not self.is_input(text) and len(word) > 2

    def _command_or_question(self, text: str, brief: bool) -> Lines:
        """A brief line that is neither keeps the command's own complaint, which knows of slips in typing."""
        try:
            lines = iter(super().handle(text))
            first = [next(lines)]
        except StopIteration:
            return
        except WhistError as refusal:
            try:
                question = understood(text)
            except NotUnderstoodError as doubt:
                raise (refusal if brief else doubt) from None
            first, lines = [], iter(self.answer(question))
        yield from chain(first, lines)

    def answer(self, question: Question) -> Iterable[Output]:
        meaning, line = question
        if fixed := meanings()[meaning].answer:
            return [say(fixed).indented()]
        if meaning in _HOW_TO:
            command, how = _HOW_TO[meaning]
            return [
                say(how if command in self.commands else "That cannot be done here. `help` says what can.").indented()
            ]
        if meaning in ("rules", "tips"):
            return reference.rules() if meaning == "rules" else reference.tips()
        if meaning == "define":
            word = term_asked_about(line.words)
            if not (find_term(word) or find_play(word)):
                raise NotUnderstoodError("I did not understand that: {} is not in the glossary.", quoted(word))
            return [reference.meaning(word)]
        if meaning in WHYS:
            return self.why(question)
        if meaning in ("result", "luck"):
            return self.looking_back(meaning)
        if meaning in _BY_COMMAND:
            return chain(self._yes_or_no(meaning), super().handle(_BY_COMMAND[meaning]))
        if (view := self.seen()) is None:
            return [say("No hand is being played just now. `hint` helps with what is asked.").indented()]
        return self._from_the_view(view, question)

    def _yes_or_no(self, meaning: str) -> Iterable[Sentence]:
        """Before the hint, where the question takes it that the learner cannot follow suit."""
        view = self.seen()
        if meaning not in ("discard", "should-ruff") or view is None or view.record.to_play is not view.seat:
            return ()
        led = view.trick.led
        if led is None:
            return [say("You are to lead, so there is nothing to trump or to throw away on.").indented()]
        if view.holding(led):
            return [say("You have {}, so you must follow suit.", led).indented()]
        return () if view.holding(view.trump) or meaning == "discard" else [say("You have no trumps.").indented()]

    def _from_the_view(self, view: View, question: Question) -> Iterable[Output]:
        meaning, line = question
        if (instead := self.withheld(question)) is not None:
            return instead
        if meaning == "table" and "table" in line.words:
            return self.handle("table")
        if meaning in FROM_THE_RECORD:
            return [FROM_THE_RECORD[meaning](view.record, line).indented()]
        if reply := (replies.OF_THE_RULES | replies.FROM_MEMORY).get(meaning):
            return [reply(view, line).indented()]
        if meaning == "hand":
            return [own_hand(view)]
        if meaning in ("score", "standings"):
            return [replies.score(view).indented()]
        if meaning == "who-has":
            return self.run("who", replies.card_named(view, line).code)
        return self.run("count", f"{replies.seat_named(view, line) or view.seat.left:d}")
