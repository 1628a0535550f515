"""The commands with which the learner questions the tutor, the same at the table and in a quiz."""

from collections.abc import Callable, Container, Iterable

from whist_cli.modes.mode import Command, Output
from whist_cli.rules.notation import folded, names_cards
from whist_cli.tutor import asking
from whist_cli.tutor.glossary import find_term

ASKING = {
    "hint": "Suggest a card, with the reason",
    "nudge": "What to think about, without the card",
    "why [CARD]": "Why the hint, or the card just played; `why not the ace` asks about another",
    "show me [CARD]": "An example deal, played on with the hint and with another card",
    "who has CARD": "Where a card probably is, and the clue",
    "plan": "The tricks needed, the sure winners, where more can come from, and the danger",
    "count [SUIT]": "Show the trumps and high cards gone, and who has shown out",
}


def asking_commands(**answers: Callable[[str], Iterable[Output]]) -> list[Command]:
    return [
        Command(usage, help, answers[usage.split()[0]]) for usage, help in ASKING.items() if usage.split()[0] in answers
    ]


def card_to_show(text: str) -> str:
    """From what follows `show`."""
    return folded(text).removeprefix("me").strip()


def translated(line: str, commands: Container[str]) -> str:
    """A question as the command that answers it, and any other line as it is. No question is left to pass as a card."""
    if command := asking.as_command(line):
        return command
    bare = line.strip().rstrip("?").strip()
    if not bare or not asking.is_question(line):
        return line
    if names_cards(bare):
        return f"why {bare}"
    word, *rest = bare.lower().split()
    if word in commands and word not in _CHANGING and (word != "who" or not rest) and (word != "why" or len(rest) < 5):
        return bare
    if find_term(bare):
        return f"explain {bare}"
    raise asking.not_understood(line)


_CHANGING = ("auto", "undo", "retry", "next", "skip", "back", "export", "save-deal", "quit")
