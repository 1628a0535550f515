"""Our own errors. Each names the cause and the mend."""

from collections.abc import Iterable
from difflib import get_close_matches

from whist_cli.words.sentence import BLANK, Sentence, say


class WhistError(Exception):
    def __init__(self, template: str, *values: object) -> None:
        self.sentence = say(template, *values)
        super().__init__(self.sentence)


class UnreadableCardError(WhistError):
    """The text is not a card."""


class AmbiguousCardError(WhistError):
    """The text could be more than one card."""


class CardNotHeldError(WhistError):
    """The card is not in the hand."""


class IllegalCardError(WhistError):
    """The card is held, but does not follow suit."""


def did_you_mean(word: str, known: Iterable[str]) -> Sentence:
    close = get_close_matches(word.lower()[:40], list(known), n=1, cutoff=0.7)
    return say("Did you mean `{}`?", close[0]) if close else BLANK


def quoted(text: str) -> str:
    """Input as a message repeats it: short enough to leave room for the mend."""
    return f"`{text if len(text) <= 40 else text[:37] + '...'}`"
