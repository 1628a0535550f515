"""An author's text as a sentence, its cards and suits kept as values so that every terminal can show them."""

import re

from whist_cli.formats.yaml_text import Node
from whist_cli.rules.cards import Suit
from whist_cli.rules.notation import parse_card
from whist_cli.words.sentence import BLANK, Sentence, Slot

_SUITS_WITH_SIGNS = {f"{suit.word} ({suit.sign})": suit for suit in Suit}
_VALUE = re.compile(rf"([♠♥♦♣](?:10|[2-9AKQJ])(?!\w)|{'|'.join(map(re.escape, _SUITS_WITH_SIGNS))})")


def prose(node: Node | None) -> Sentence:
    if node is None:
        return BLANK
    pieces = _VALUE.split(" ".join(node.prose.split()))
    return Sentence(tuple(_value(piece) if place % 2 else (piece, "") for place, piece in enumerate(pieces) if piece))


def _value(text: str) -> Slot:
    return (_SUITS_WITH_SIGNS[text], "sign") if text in _SUITS_WITH_SIGNS else (parse_card(text), "")
