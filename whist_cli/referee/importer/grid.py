"""A header, and the rows under it. The hands may run down the page or across it."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from whist_cli.referee.importer.columns import Column, cells_under, column_under, delimiter_of, split_row
from whist_cli.referee.importer.jotting import Jotting
from whist_cli.referee.importer.row import Row, is_a_card
from whist_cli.referee.importer.tokens import PLACES, Token
from whist_cli.rules.errors import WhistError

Cells = list[tuple[Column, str]]


class Grid:
    def __init__(self, header: str, delimiter: str, columns: Sequence[Column]) -> None:
        self.header, self.delimiter, self.columns = header, delimiter, columns
        self.hands = [column for column in columns if column.number is not None]  # if they run across
        self.in_use = False  # until then, a row of names says more of its columns
        self.sums: Counter[int] = Counter()  # of each of those, for a row of totals

    @classmethod
    def headed(cls, text: str, line: int, names: tuple[str, ...]) -> "Grid | None":
        """If every cell of this line could be a heading."""
        text = re.sub(r"(^|[\s|,;])#(?=\s\s|\s*[|,;\t])", r"\1№", text)  # which would begin a comment
        delimiter = delimiter_of(text)
        cells = split_row([text], 0, delimiter)[0]
        if len(cells) == 1 and re.fullmatch(r"[^\W\d]+(?:[ /][^\W\d]+)+|\w*(?: \d+){3,}", text.strip()):
            cells = text.split()
        while cells and not cells[-1]:
            cells.pop()
        columns: list[Column] = []
        for cell in cells:
            if not (column := column_under(cell.replace("№", "#"), line, names)):
                return None
            again = column.side and column.side.kind == "S" and any(each[:2] == column[:2] for each in columns)
            columns.append(column._replace(role="points") if again else column)
        grid = cls(text, delimiter, columns)
        return grid if len(columns) > 1 and grid._hands_are_in_step() else None

    def _hands_are_in_step(self) -> bool:
        """So that no result passes for a header, as `Ann 8 Bob 5` might."""
        if not self.hands:
            return True
        numbers = [column.number for column in self.hands if column.number]
        a_lone_number = len(self.hands) == 1 and self.hands[0].heading.isdecimal()
        in_step = all(later == number + 1 for number, later in pairwise(numbers))
        in_step &= not self.hands[0].heading.isdecimal() or numbers[:1] == [1] or len(numbers) > 3
        return in_step and not a_lone_number and not any(column.side for column in self.columns)

    def sample(self, lines: Sequence[str], below: Sequence[int], names: tuple[str, ...]) -> Jotting | None:
        """A row with tricks or cards, to bear out that this is a header. Names alone must have one right below."""
        only_names = all(not each.heading or (each.side and each.side.kind in "NP") for each in self.columns)
        for at in below[: 1 if only_names else 4]:
            cells = cells_under(self.header, self.columns, lines, at, self.delimiter)[0]
            try:
                jottings = self.jottings(cells, at + 1, names) if 2 * len(cells) > len(self.columns) else []
            except WhistError:
                jottings = []
            self.sums.clear()
            if found := next((each for each in jottings if _has_a_result(each)), None):
                return found
            other = None if jottings else Grid.headed(lines[at], at + 1, names)
            if other and len(other.columns) >= len(self.columns):
                break  # the rows are that header's
        return None

    def jottings(self, cells: Cells, line: int, names: tuple[str, ...]) -> list[Jotting]:
        """None, for a row that was made ready and never filled in, or that holds only a note."""
        row = Row(line, names, any(column.role in ("tricks", "leader") and is_a_card(cell) for column, cell in cells))
        if self.hands and not row.has_cards:
            return self._across(cells, row)
        scores = [column for column, _ in cells if re.search("(?i)score|result", column.heading)]
        counted = any(each.role == "tricks" and each not in scores and cell[:1].isdecimal() for each, cell in cells)
        for column, cell in cells:
            row.add(column._replace(role="points") if counted and column in scores else column, cell)
        lone = len(row.values) == 1 and row.values[0].kind == "#" and row.values[0].value < 7
        if lone and sum(bool(each.side) and each.role == "tricks" for each in self.columns) > 1:
            raise WhistError("This row has a number for one side only. Give the tricks of both, and not the points.")
        return [row.jotting()] if row.values or row.people or row.figures or "winner" in row.notes else []

    def _across(self, cells: Cells, row: Row) -> list[Jotting]:
        """The row's first words say what it holds: someone's tricks, the trumps, the dealers or the totals."""
        holds, line = "tricks", row.line
        for place, (column, cell) in enumerate(cells):
            if column.role in ("row", *PLACES) and not place and not cell.isdecimal():
                column = column._replace(role="side")
            heading = column_under(cell, line, row.names) if column.role in ("name", "side") else None
            if heading and heading.role in ("suit", "turn-up", "dealer", "points") and not heading.side:
                holds = heading.role
            elif column.number is None:
                row.add(column, cell)
        about, numbers = [], []
        for nth, column in enumerate(self.hands, start=1):
            hand = Row(line, row.names)
            cell = next((cell for each, cell in cells if each is column), "")
            hand.add(column._replace(role="tricks" if holds == "points" else holds), cell)
            numbers.append(hand.values[0] if hand.values else Token("#", None, "", line))
            if notes := hand.notes | ({"suit": column.suit} if column.suit else {}):
                about.append(Jotting(line, notes | {"nth": Token("#", nth, "", line)}))
        series = Jotting(
            line,
            row.notes | {"across": Token("?", None, self.hands[0].heading, line)},
            [*row.sides(), *numbers],
            row.figures,
        )
        if holds == "points":
            self._check_sums(series)
        self.sums.update(dict(enumerate(series.numbers)) if holds == "tricks" else {})
        return [*about, series] if holds == "tricks" else about

    def _check_sums(self, totals: Jotting) -> None:
        sums = [self.sums[place] for place in range(len(self.hands))]
        wrong_in_all = any(figure.kind == "#" and figure.value != sum(sums) for figure in totals.figures)
        if wrong_in_all or (any(totals.numbers) and totals.numbers != sums):
            raise WhistError("The columns above this row add up to {}. Correct it, or put `# ` before it.", sums)


def _has_a_result(said: Jotting) -> bool:
    return bool(said.of("#XC") or "winner" in said.notes or (said.figures and said.of("NP")))
