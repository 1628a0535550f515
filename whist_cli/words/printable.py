"""Keeping users' text as text."""

import re
import unicodedata

_UNPRINTABLE = ("Cc", "Cf", "Cs", "Zl", "Zp")
_JOINERS = "\u200c\u200d"  # needed to spell Persian and Indic names, and some emoji


def _drives_terminal(char: str) -> bool:
    return unicodedata.category(char) in _UNPRINTABLE and char not in _JOINERS


def printable(text: str) -> str:
    """Users' text with every control character spelt out, so that none can drive the terminal."""
    if text.isprintable():
        return text
    spaced = re.sub(r"[\t\n\r]", " ", text)
    return "".join(ascii(char)[1:-1] if _drives_terminal(char) else char for char in spaced)
