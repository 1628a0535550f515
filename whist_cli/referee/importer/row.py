"""Gathering the cells of one row. Every cell must be what its heading says."""

import re

from whist_cli.referee.importer.columns import Column
from whist_cli.referee.importer.jotting import Jotting, Notes, NotUnderstoodError, jotting, pair_of
from whist_cli.referee.importer.tokens import PLACES, Token, tokens_in
from whist_cli.referee.ledger.names import unguarded
from whist_cli.rules.errors import WhistError, quoted
from whist_cli.rules.notation import find_trumps, folded, names_cards, written_cards
from whist_cli.rules.seats import Team

_BLANK = ("", "-", "--", "bye")
_NOT_SCORED = {
    "note": ".*",
    "time": r"(?:[-\d\s:./]|[ap]m|gmt|bst|utc|(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?)+",
    "rank": r"=?\d+(?:st|nd|rd|th|=|\.)?",
}


def is_a_card(cell: str) -> bool:
    """Perhaps with who played it, in brackets."""
    card = cell.partition("(")[0].strip()
    return names_cards(card) and written_cards(card)[0].suit is not None and not (card.isalpha() and card.istitle())


def _team(side: Token) -> Team:
    return Team(side.value[1] if side.kind == "S" else side.value.team)


class Row:
    def __init__(self, line: int, names: tuple[str, ...], has_cards: bool = False) -> None:
        self.line, self.names, self.has_cards = line, names, has_cards
        self.notes: Notes = {}
        self.people: dict[Team | str, list[Token]] = {}  # by their side, or by their run of columns
        self.values: list[Token] = []  # numbers or cards, each labelled with whose they are
        self.figures: list[Token] = []
        self.run = 0

    def add(self, column: Column, cell: str) -> None:
        if folded(cell) in _BLANK or re.fullmatch(_NOT_SCORED.get(column.role, ""), folded(cell)):
            return
        tokens = tokens_in(cell, self.line, self.names)
        said = jotting(tokens, self.line)
        if not said.core and said.notes.keys() in ({"total"}, {"standing"}):
            self.notes |= said.notes
        elif not self._took(column, Token("N", unguarded(cell), unguarded(cell), self.line), said):
            where = f"It is under {quoted(column.heading)}" if column.heading else "Its column has no heading"
            after_a_value = re.fullmatch(r"[-\d]+ +\(?([^\W\d][^)]*)\)?", cell) if column.role == "tricks" else None
            raise NotUnderstoodError(
                after_a_value[1] if after_a_value else cell, f"{where}. Correct it, or head the column `Notes`.", tokens
            )

    def _took(self, column: Column, whole: Token, said: Jotting) -> bool:
        role, cell = column.role, whole.text
        only = said.core[0] if len(said.core) == 1 and not said.notes and not said.figures else whole
        if self.has_cards and (role == "tricks" or (role == "leader" and is_a_card(cell))):
            return self._took_card(column, cell, said)
        if role in ("row", "suit") and (trumps := find_trumps(cell)) is not None:
            self.notes["suit"] = whole._replace(kind="suit", value=trumps)
        elif role in ("turn-up", "suit") and only.kind == "C":
            self.notes["turn-up"] = only
        elif (role in (*PLACES, "row", "hands") and only.kind == "#") or role in ("dealer", "leader", "winner"):
            self.notes[role] = only
        elif role in (*PLACES, "row") and said.notes and not said.core:
            self.notes |= {role if key == "row" else key: token for key, token in said.notes.items()}
        elif role == "points" and (only.kind == "#" or (only.kind == "X" and not column.side)):
            self.figures.append(only._replace(label=column.side))
        elif role == "average" and re.fullmatch(r"\d\d?(?:[.,]\d+)?", cell):
            self.figures.append(whole._replace(kind="average", value=float(cell.replace(",", "."))))
        elif role == "tricks" and said.fits("#" if column.side or column.number else "[#X]") and not said.notes:
            self.values.append(said.core[0]._replace(label=column.side))
            self.figures += [figure._replace(label=column.side) for figure in said.figures]
            self.run += 1
        elif role in ("name", "side") or (role == "tricks" and column.side and column.side.kind in "SD"):
            return self._took_people(column, only if only.kind in ("S", "D", "#", "X", "date") else whole)
        else:
            return False
        return True

    def _took_card(self, column: Column, cell: str, said: Jotting) -> bool:
        if names_cards(cell, hurried=True) and len(cards := written_cards(cell, hurried=True)) == 1:
            self.values.append(Token("C", cards[0], cell, self.line, column.side))
        elif said.fits("C_|_C") and not said.notes and not column.side:
            self.values.append(said.of("C")[0]._replace(label=said.sides[0]))
        else:
            return False
        if column.side:
            self.notes["by player"] = column.side
        return True

    def _took_people(self, column: Column, who: Token) -> bool:
        parts = re.split(r"\s*[&+/]\s*|\s+and\s+" + ("" if column.role == "name" else r"|,\s*"), who.text)
        is_a_pair = who.kind == "N" and len(parts) == 2 and all(parts) and who.text not in self.names
        self.run += is_a_pair or column.role == "side"
        key: Team | str = f"run {self.run}"
        if column.side and not column.side.text.lower().startswith("player"):  # Player 1 may partner 2 or 3
            key = _team(column.side)
        people = [who._replace(text=part) for part in parts] if is_a_pair else [who]
        called = column.side if column.side and column.side.kind == "S" else None
        self.people.setdefault(key, []).extend(person._replace(label=called) for person in people)
        if column.role == "name":
            self.notes["partner" if folded(column.heading) == "partner" else "listed"] = who
        return who.kind in "NSD" and not (column.side and re.search(r"\d", who.text))

    def sides(self) -> list[Token]:
        if any(len(people) > 2 for people in self.people.values()):
            raise WhistError("This row does not show who partners whom. Head the names North, East, South and West.")
        in_order = (self.people[key] for key in sorted(self.people, key=lambda key: key is Team.TWO))
        return [pair_of(*people)._replace(label=people[0].label) for people in in_order]

    def jotting(self) -> Jotting:
        sides, values, notes = self.sides(), self.values, self.notes
        labels = [value.label for value in values if value.label]
        numbers = Jotting(self.line, {}, values).numbers
        if "winner" in notes and len(sides) < len(numbers) <= 2 and not labels:
            core = [notes["winner"], Token("W", None, "won", self.line), *sides, *values]
        elif len(sides) == len(values) and all(label.kind == "S" for label in labels):
            in_order = sorted(values, key=lambda value: _team(value.label) if value.label else 0)
            core = [token for both in zip(sides, in_order, strict=True) for token in both]
        else:
            core = [*sides, *(token for value in values for token in (value.label, value) if token)]
        return Jotting(self.line, notes, core, self.figures)
