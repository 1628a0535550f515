"""Errors in words, and their places in files."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches

from whist_cli.rules.errors import WhistError
from whist_cli.words.sentence import BLANK, Sentence, say


def message(error: WhistError) -> Sentence:
    return say(error.template, *error.values)


def did_you_mean(word: str, known: Iterable[str]) -> Sentence:
    close = get_close_matches(word.lower()[:40], list(known), n=1, cutoff=0.7)
    return say("Did you mean `{}`?", close[0]) if close else BLANK


def located(name: str, line: int | None, sentence: Sentence) -> Sentence:
    return say("{}: {}", name if line is None else f"{name}:{line}", sentence)


class FileError(WhistError):
    def __init__(self, name: str, line: int | None, template: str, *values: object) -> None:
        self.line, self.cause = line, say(template, *values)
        super().__init__("{}", located(name, line, self.cause))


class NewerFormatError(WhistError):
    def __init__(self, found: int) -> None:
        super().__init__(
            "This is in format {}, from a newer release. Upgrade whist to open it; it has not been touched.", found
        )


@contextmanager
def blaming(name: str, line: int | None) -> Iterator[None]:
    """Give any of our errors a place in a file."""
    try:
        yield
    except FileError:
        raise
    except WhistError as error:
        raise FileError(name, line, error.template, *error.values) from error
