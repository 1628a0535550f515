"""Writing files from a mode, and saying what became of them."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from whist_cli.rules.errors import WhistError
from whist_cli.storage.journal import Journal
from whist_cli.storage.text import write_new
from whist_cli.words.sentence import Sentence, say


def write_for_user(argument: str, text: str, command: str) -> Sentence:
    """Write to the file named after a command, which replaces one only if `anyway` follows."""
    name = re.sub(r"(?i)\s+anyway$", "", argument)
    if not name:
        raise WhistError("Name the file: `{} FILE`.", command)
    path = Path(os.path.expanduser(name.strip("\"'").replace("\0", "")))
    write_new(path, text, overwrite=name != argument)
    return say("Written to {}.", str(path))


def last_save(journal: Journal, saved: Sentence) -> Iterator[Sentence]:
    """On leaving: one more try at anything unsaved."""
    if journal.trouble:
        yield from journal.append()
    if journal.trouble:
        yield say("Whatever came after the warning is not saved ({}).", journal.trouble)
    elif saved:
        yield saved
