"""Our own errors. Each names the cause and the mend."""


class WhistError(Exception):
    """Its cards and seats stay values, for `words.errors.message` to put in a sentence."""

    def __init__(self, template: str, *values: object) -> None:
        super().__init__(template, *values)
        self.template, self.values = template, values


class UnreadableCardError(WhistError):
    """The text is not a card."""


class AmbiguousCardError(WhistError):
    """The text could be more than one card."""


class CardNotHeldError(WhistError):
    """The card is not in the hand."""


class IllegalCardError(WhistError):
    """The card is held, but does not follow suit."""


def quoted(text: str) -> str:
    """Input as a message repeats it: short enough to leave room for the mend."""
    return f"`{text if len(text) <= 40 else text[:37] + '...'}`"


def takes_nothing(word: str, rest: str) -> WhistError:
    return WhistError("`{}` takes nothing after it. Leave out {}.", word, quoted(rest))
