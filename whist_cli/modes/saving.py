"""Writing a file that the user names at a prompt."""

import os
import re
from pathlib import Path

from whist_cli.rules.errors import WhistError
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
