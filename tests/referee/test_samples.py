"""Sheets that were written blind. Each is read rightly, or stops at just the lines that it should."""

import json
import re

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from tests.helpers import SAMPLES
from whist_cli.formats.sheet import SheetFile, parse_sheet, sheets_json
from whist_cli.referee.importer.columns import NOTE
from whist_cli.referee.report.standings import standings
from whist_cli.referee.sheet import sheet_text
from whist_cli.words.render import Renderer

SHEETS = [json.loads(line) for line in (SAMPLES / "sheets.jsonl").read_text("utf-8").splitlines()]
READABLE = [sheet for sheet in SHEETS if not sheet["stops_at"]]


def facts(ledger):
    hands = ledger.hands
    tricks = [(hand, trick) for hand in hands for trick in hand.record.finished]
    return {
        "hands": [list(hand.won) for hand in hands if hand.ended],
        "trumps": "".join(hand.trump.letter if hand.trump is not None else "?" for hand in hands if hand.ended),
        "totals": {person.name.casefold(): person.tricks for person in standings([ledger])},
        "winners": [hand.setting.names[trick.winner - 1].casefold() for hand, trick in tricks],
        "winning_cards": [dict(trick.plays())[trick.winner].code for _, trick in tricks if trick.cards],
    }


@pytest.mark.parametrize("sheet", SHEETS, ids=lambda sheet: sheet["name"])
def test_a_sample_has_its_own_outcome(sheet):
    file = SheetFile(sheet["name"], sheet["text"].splitlines())
    assert sorted(file.reading.faults) == sheet["stops_at"]
    if sheet["stops_at"]:
        return
    found = facts(file.sheet.ledger)
    truth = {key: json.loads(json.dumps(sheet[key], ensure_ascii=False).casefold()) for key in found if key in sheet}
    assert truth
    assert truth == {key: json.loads(json.dumps(found[key], ensure_ascii=False).casefold()) for key in truth}
    stored = parse_sheet(sheet_text(file.sheet.lines).splitlines(), "stored").ledger
    assert (stored.hands, stored.drive) == (file.sheet.ledger.hands, file.sheet.ledger.drive)


def titles_of(file):
    return {line for line, said in file.reading.receipt if "title" in Renderer().line(said)}


@given(st.sampled_from(READABLE), st.data(), st.sampled_from(["zorb", "{} zorb", "Zorb {}"]))
def test_a_nonsense_word_is_refused_or_changes_the_result(sheet, data, nonsense):
    assume(not re.search(rf"(?i)\b(?:{NOTE})\b", sheet["text"]))
    lines = sheet["text"].splitlines()
    clean = SheetFile("sheet", lines)
    used = [at for at, line in enumerate(lines) if at + 1 not in titles_of(clean) and not re.search("# |//", line)]
    at, word = data.draw(st.sampled_from([(at, word) for at in used for word in re.finditer(r"\w+", lines[at])]))
    lines[at] = lines[at][: word.start()] + nonsense.format(word[0]) + lines[at][word.end() :]
    spoilt = SheetFile("sheet", lines)
    changed = spoilt.reading.faults or sheets_json({"": spoilt.sheet.ledger}) != sheets_json({"": clean.sheet.ledger})
    assert changed or at + 1 in titles_of(spoilt)
