"""What may stand above a sheet as its title: nothing that gives a result, names who played, or heads the rows."""

import re
from collections.abc import Iterable
from itertools import pairwise

from whist_cli.referee.importer.columns import delimiter_of, split_row
from whist_cli.referee.importer.jotting import jotting, was_a_score
from whist_cli.referee.importer.tokens import tokens_in
from whist_cli.referee.language.commands import LINES
from whist_cli.referee.language.splitting import split_line
from whist_cli.rules.notation import folded

_COMMANDS = LINES.keys() - {
    "score",
    "sheet",
    "last",
    "drive",
    "card",
    "hand",
    "deal",
    "table",
    "round",
    "rounds",
    "total",
    "ladies",
    "gentlemen",
    "trick",
    "tricks",
}
_HEAD_THE_ROWS = {"S", "W", "L", "dealer", "leader", "turn-up", "trumps"}


def could_be_title(text: str) -> bool:
    tokens = tokens_in(text, 0)
    said, kinds, words = jotting(tokens, 0), {token.kind for token in tokens}, len(re.findall(r"[^\W\d]{2,}", text))
    only_numbers = words < 3 and "occasion" not in kinds
    gives_a_result = (
        13 in map(sum, pairwise(said.numbers))
        or len(said.numbers) > (0 if only_numbers else 3)
        or (said.numbers and said.notes.keys() & {"hand", "round", "trick"})
        or (words < 2 and any(map(was_a_score, tokens)))
        or any(not card.text.isalpha() for card in said.of("C"))
    )
    names_players = re.search("[NP]V[NP]|P.*[P#]|DN.*DN", said.shape) or (
        len(said.of("N")) > 3 and "occasion" not in kinds
    )
    sets_terms = any(
        (token.kind == "suit" and len(token.text) > 2) or re.match("(?i)hono|running|cumulative", token.text)
        for token in tokens
        if token.kind != "occasion"
    )
    is_a_command = split_line(text, ()).word in _COMMANDS
    return not (gives_a_result or names_players or sets_terms or is_a_command or kinds & _HEAD_THE_ROWS)


def heads(title: str, below: str) -> bool:
    """Whether it has a cell above each of the next line's, and that line has numbers."""
    above, cells = (list(filter(None, split_row([text], 0, delimiter_of(below))[0])) for text in (title, below))
    return len(above) == len(cells) > 1 and sum(bool(re.fullmatch(r"[-\d/]+", cell)) for cell in cells) > 1


def names_someone(title: str, names: Iterable[str]) -> bool:
    words = (re.escape(folded(name)) for name in names if len(name) > 1)
    return bool(re.search(rf"(?<![\w'])(?:{'|'.join(words)}|$.)(?![\w'])", folded(title)))
