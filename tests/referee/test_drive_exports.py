"""Whatever a drive exports reads back to the same standings."""

import csv
import io
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import typed_in, write
from whist_cli.formats.hand_table.writing import season_text, table_text
from whist_cli.formats.sheet import parse_sheet
from whist_cli.referee.drive.season import season
from whist_cli.referee.ledger.names import in_quotes
from whist_cli.referee.report.standings import standings
from whist_cli.referee.sheet import sheet_text
from whist_cli.rules.errors import WhistError

NAMES = [
    "Jack King",
    "Guest #1",
    "-Al",
    "# 2",
    "Total",
    "Hearts",
    "Ann & Bob",
    "O'Neil, Jr",
    "=Zoë",
    "Round 2",
    "Ed; +1",
]
names = st.sampled_from(NAMES).map(in_quotes)
tricks = st.integers(0, 13)
lines = st.one_of(
    st.sampled_from(["round", "round", "movement winners", "rounds 6", "round 1 table 1 7-6 anyway", "delete hand 1"]),
    st.builds(lambda table, won: f"table {table} {won}-{13 - won}", st.integers(1, 2), tricks),
    st.builds(lambda table, won: f"table {table} {won}-{13 - won}", st.integers(1, 2), tricks),
    st.builds(
        lambda name, card: f"card {name} {' '.join(card)}", names, st.lists(st.sampled_from("-4789"), max_size=4)
    ),
    st.builds("total {} {}".format, names, st.integers(0, 40)),
    st.builds("{} {}".format, st.sampled_from(["withdraw", "entrants", "ladies", "gentlemen"]), names),
    st.sampled_from(["revoke 1", "penalty add", "7h"]),
)


@st.composite
def drives(draw):
    entrants = draw(st.lists(names, min_size=4, unique=True))
    sheet = typed_in(["entrants " + ", ".join(entrants), *draw(st.sampled_from([["round"], []]))])
    for line in draw(st.lists(lines, min_size=8, max_size=30)):
        with suppress(WhistError):
            sheet.enter(line)
    return sheet


def resaved(text, delimiter):
    """As a spreadsheet does it, with every row as long as the longest."""
    rows, saved = list(csv.reader(text.splitlines())), io.StringIO()
    width = max(map(len, rows))
    csv.writer(saved, delimiter=delimiter).writerows(row + [""] * (width - len(row)) for row in rows)
    return saved.getvalue()


def read_back(text):
    return standings([parse_sheet(text.removeprefix("\ufeff").splitlines(), "").ledger])


@given(drives(), st.sampled_from(",;\t"))
def test_a_drive_reads_back_as_text_or_csv(sheet, delimiter):
    table = table_text(sheet.ledger).removeprefix("\ufeff")
    for text in (sheet_text(sheet.lines), table, resaved(table, delimiter)):
        assert read_back(text) == standings([sheet.ledger])


@given(st.lists(drives().filter(lambda sheet: sheet.ledger.has_results), min_size=1, max_size=3), st.integers(1, 3))
def test_a_season_reads_back(sheets, best):
    ledgers = [sheet.ledger for sheet in sheets]
    table = season_text(season(ledgers, best), ["a;=b, c.txt"] * len(ledgers)).removeprefix("\ufeff")
    assert read_back(table) == read_back(resaved(table, ";")) == standings(ledgers, best)


@pytest.mark.parametrize("name", ["d.pbn", "d.PBN anyway"])
def test_pbn_cannot_hold_a_drive(whist, name):
    assert "cannot hold a drive" in whist("referee", lines=["drive", "8-5", f"export {name}"]).flat
    assert not list(Path().glob("d.*"))


def test_like_names_at_two_tables_of_one_round_are_two_people(whist):
    tables = "Round 1\nTable 1: Ann & Dan 8, Bob & Flo 5\n{}Table 2: Ian & Gus 7, Hope & Joy 6\n"
    assert "fix name" not in whist("referee", write("one.txt", tables.format(""))).output
    assert "fix name Ian to Dan" in whist("referee", write("two.txt", tables.format("Round 2\n"))).flat


def test_a_season_prints_its_table_and_not_each_evening(whist):
    files = [write(f"{n}.txt", f"entrants A, B, C, D\nround\nA {n}\n") for n in (8, 9)]
    assert [line.split()[0] for line in whist("referee", *files).stdout.splitlines()[:3]] == ["Both", "Place", "1="]


def test_a_row_of_sums_under_our_own_table_is_named_as_one(whist):
    whist("referee", lines=["entrants A, B, C, D", "round", "A 8", "export d.csv"])
    write("d.csv", Path("d.csv").read_text("utf-8") + "Total" + "," * 18 + "6\n")
    assert "Delete this row" in whist("referee", "d.csv", status=2).flat
