"""What one line says, or one row of a grid, before anything is known of the hands above it."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from whist_cli.referee.importer.tokens import PLACES, Token
from whist_cli.rules.cards import Suit
from whist_cli.rules.errors import WhistError, quoted
from whist_cli.rules.notation import find_trumps, folded
from whist_cli.words.sentence import say

# By PLACES, or by row, suit, turn-up, dealer, leader, winner, total or standing. A grid adds how it was laid out:
# across, nth, by player, listed and partner.
Notes = dict[str, Token]


class Jotting(NamedTuple):
    line: int
    notes: Notes
    core: Sequence[Token] = ()  # the sides, numbers and cards, in order
    figures: Sequence[Token] = ()  # points or running scores, labelled with their sides; they are only checked

    @property
    def shape(self) -> str:
        return "".join(token.kind if len(token.kind) == 1 else "?" for token in self.core)

    def fits(self, layout: str) -> re.Match[str] | None:
        """A layout is a pattern in the letters of `Token`, with `_` for any player or side."""
        return re.fullmatch(layout.replace("_", "[NPSD]"), self.shape)

    def of(self, kinds: str) -> list[Token]:
        return [token for token, kind in zip(self.core, self.shape, strict=True) if kind in kinds]

    @property
    def sides(self) -> list[Token]:
        return self.of("NPSD")

    @property
    def people(self) -> frozenset[str]:
        """Those of its first side, for comparing."""
        return frozenset(map(folded, people_in(self.core[0])))

    @property
    def numbers(self) -> list[int]:
        return [each or 0 for token in self.of("#X") for each in (token.value if token.kind == "X" else [token.value])]


class NotUnderstoodError(WhistError):
    def __init__(self, words: str, mend: str, tokens: Iterable[Token] = ()) -> None:
        self.words, self.question = words, say("Not understood: {}.", quoted(words))
        if date := next(filter(was_a_score, tokens), None):
            self.question = say(
                "{} looks like a score that a spreadsheet has made a date or a time.", quoted(date.text)
            )
            mend = "Format the cells as text, and type the score again."
        super().__init__("{} {}", self.question, mend)


def was_a_score(token: Token) -> bool:
    """A day and a month that make 13, or a spreadsheet's bare number for a date."""
    return token.kind == "date" and (len(token.value) == 1 or 13 in map(sum, pairwise(token.value)))


def people_in(side: Token) -> tuple[str, ...]:
    return tuple(side.value) if side.kind == "P" else (side.text,)


def pair_of(one: Token, other: Token | None = None) -> Token:
    return Token("P", (one.text, other.text), f"{one.text} & {other.text}", one.line) if other else one


def jotting(tokens: Sequence[Token], line: int) -> Jotting:
    """The labels that any line may carry are taken out. One that is given twice stays, and is not understood."""
    notes: Notes = {}
    kept, core = _with_pairs(_with_sums_marked(tokens)), []
    for key, kinds in (("turn-up", "C"), ("dealer", "ND"), ("leader", "ND")):
        _take_beside(kept, key, kinds, notes)
    _take_the_trumps(kept, notes)
    for token in kept:
        short_for_trick = token.kind == "table" and token.text[1].isdigit() and any(each.kind == "C" for each in kept)
        key = "trick" if short_for_trick else token.kind
        if key in ("total", "standing") or (key in (*PLACES, "row", "suit") and key not in notes):
            notes[key] = token
        else:
            core.append(token)
    return _with_figures_apart(Jotting(line, notes, core))


def _with_sums_marked(tokens: Sequence[Token]) -> Iterable[Token]:
    """In `8 (14)` the second is a running total or the points, and in `8 6 (total 14)` it is their sum."""
    after_a_number = False
    for before, token in zip([None, *tokens], tokens, strict=False):
        if after_a_number and token.kind in ("#", "X") and before and before.text in ("(", "["):
            yield token._replace(kind="points")
        elif token.kind == "=" or (after_a_number and (token.kind == "total" or token.text == "->")):
            yield token._replace(kind="=" if after_a_number else "_")
        else:
            yield token
        after_a_number = token.kind in ("#", "X") or (after_a_number and token.kind == "_")


def _with_pairs(tokens: Iterable[Token]) -> list[Token]:
    """Without the punctuation. A side's other name is joined to it, as in `Us: Ann, Cat` and `Ann & Cat (NS)`."""
    kept: list[Token] = []
    for token in tokens:
        if token.kind == "N" and [each.kind for each in kept[-2:]] == ["N", "&"]:
            kept[-2:] = [pair_of(kept[-2], token)]
        else:
            kept.append(token)
    kept = [token for token in kept if token.kind not in ("_", "&")]
    for match in reversed(list(re.finditer("SP|PS|SNN(?!N)", Jotting(0, {}, kept).shape))):
        label, *names = sorted(kept[match.start() : match.end()], key=lambda token: token.kind != "S")
        kept[match.start() : match.end()] = [pair_of(*names)._replace(label=label)]
    return kept


def _take_beside(tokens: list[Token], key: str, kinds: str, notes: Notes) -> None:
    """The name or card that a key word is about: `Ann deals`, or `dealer Ann`."""
    place = next((place for place, token in enumerate(tokens) if token.kind == key), None)
    if place is None:
        return
    near = {each: token.kind for each, token in enumerate(tokens) if abs(each - place) == 1}
    comes_first = key == "turn-up" or tokens[place].text.lower().endswith(("er", "by"))
    beside = next((each for each in sorted(near, reverse=comes_first) if near[each] in kinds), None)
    if beside is not None:
        notes[key] = tokens[beside]
    if key == "leader" and "C" in near.values():
        del tokens[place]  # the name stays with its card
    elif beside is not None:
        del tokens[min(place, beside) : max(place, beside) + 1]
    elif key == "turn-up" and "suit" in near.values():
        del tokens[place]


def _take_the_trumps(tokens: list[Token], notes: Notes) -> None:
    """A letter is a suit after the word `trumps`, or where it is all that stands with a score."""
    letters = "".join("t" if each.kind == "trumps" else Jotting(0, {}, [each]).shape for each in tokens)
    beside_the_word = re.search("(?<=t)[ND]|[ND](?=t)", letters)
    spot = beside_the_word or re.search("^[?#]*([ND])(?:X|##|[PS]#[PS]#)$|^[?#]*(?:X|##|[PS]#[PS]#)([ND])$", letters)
    place = spot.start(spot.lastindex or 0) if spot else 0
    if (
        spot
        and (trumps := find_trumps(tokens[place].text)) is not None
        and (beside_the_word or isinstance(trumps, Suit))
    ):
        tokens[place] = tokens[place]._replace(kind="suit", value=trumps)
    if "t" in letters and ("turn-up" in notes or any(token.kind == "suit" for token in tokens)):
        del tokens[letters.index("t")]


def _with_figures_apart(said: Jotting) -> Jotting:
    """Beside a hand's tricks, points are only checked. Alone, they are what the line says."""
    in_points = [token for token in said.core if re.search(r"(?i)\d ?(point|pt|odd|game)", token.text)]
    if in_points and all(token in in_points for token in said.of("#X")):
        numbers = [token._replace(kind="#") if token.kind == "points" else token for token in said.core]
        return said._replace(core=numbers, notes=said.notes | {"standing": in_points[0]})
    core: list[Token] = []
    figures: list[Token] = []
    for token in said.core:
        follows_a_hand = token.kind == "X" and sum(said._replace(core=core).numbers[-2:]) == 13
        is_a_figure = token.kind == "points" or (follows_a_hand and sum(token.value) != 13)
        (figures if is_a_figure else core).append(token)
    return said._replace(core=core, figures=figures)
