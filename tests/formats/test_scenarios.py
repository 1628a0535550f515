import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import random_deal, write
from whist_cli.formats.scenario import parse_scenario, scenario_text
from whist_cli.formats.yaml_text import parse_yaml
from whist_cli.game.played_hand import PlayedHand
from whist_cli.rules.scoring import Tally
from whist_cli.rules.seats import SEATS
from whist_cli.rules.terms import Terms

CLEAN = """\
title: Partner's "small" spade, café
dealer: 2
turn_up: 7H
you: 1
hands:
  1: KT5.A93.Q863.J42
  2: [AS, 9S, 7H, KD]
  3: {spades: Q J 8 4, clubs: A K}
played: 4S 2S
score: 3-4
goal: 7
"""


@pytest.fixture
def checked(whist):
    return lambda text: json.loads(whist("check", write("deal.yaml", text), "--json").stdout)


def test_the_cards_written_stay_and_the_rest_are_filled_in(checked):
    deal = checked(CLEAN)
    assert [deal[key] for key in ("dealer", "trump", "turn_up", "you", "played", "score")] == [
        2,
        "H",
        "7H",
        1,
        ["4S", "2S"],
        [3, 4],
    ]
    assert deal["hands"]["1"][:4] == ["KS", "TS", "5S", "AH"]
    assert {"AS", "9S", "7H", "KD"} < set(deal["hands"]["2"])
    assert "2S" in deal["hands"]["4"]
    assert len({card for hand in deal["hands"].values() for card in hand}) == 52
    assert {seat: len(cards) for seat, cards in deal["filled"].items()} == {"2": 9, "3": 7, "4": 12}
    assert checked(CLEAN + "seed: 1")["hands"] != deal["hands"]


SAME_FILE = {
    "utf-8 with a mark": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "windows-1252": CLEAN.encode("cp1252"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "non-breaking spaces": CLEAN.replace(" ", "\xa0"),
    "curly quotes": CLEAN.replace("'", "\u2019")
    .replace('"small"', "\u201csmall\u201d")
    .replace("7H\n", "\u201c7H\u201d\n"),
    "a dash": CLEAN.replace("3-4", "3\u20134").encode("cp1252"),
    "another case": CLEAN.replace("dealer", "Dealer").replace("turn_up", "TURN UP").replace("spades", "Spades"),
    "accents apart": CLEAN.replace("é", "e\u0301"),
    "a code fence": f"```yaml\n{CLEAN}```\n",
    "a full stop": CLEAN.replace("4S 2S", "4S 2S."),
    "empty rows": CLEAN.replace("\n", "\n\n"),
    "a score with a colon": CLEAN.replace("3-4", "3:4"),
    "a score as a list": CLEAN.replace("3-4", "[3, 4]"),
    "named seats": CLEAN.replace("dealer: 2", "dealer: east").replace("  1:", "  N:").replace("  3:", "  Player 3:"),
    "suit signs": CLEAN.replace("KT5.A93.Q863.J42", "♠ K 10 5 ♥ A 9 3 ♦ Q 8 6 3 ♣ J 4 2"),
    "a line of cards": CLEAN.replace("[AS, 9S, 7H, KD]", "AS 9S 7H KD"),
    "a bare rank": CLEAN.replace("4S 2S", "[4s, 2]"),
    "an unlisted turn-up": CLEAN.replace(" 7H,", ""),
}


@pytest.mark.parametrize("form", SAME_FILE)
def test_a_file_as_people_save_it_reads_as_the_clean_one(checked, form):
    assert checked(SAME_FILE[form]) == checked(CLEAN)


def test_what_yaml_would_take_for_numbers_and_booleans_is_read_as_typed(checked):
    deal = checked("title: no\nabout: 072\ntrump: s\nscore: 4:3\nhands:\n  1: {spades: 1098}\n")
    assert (deal["title"], deal["about"], deal["score"]) == ("no", "072", [4, 3])
    assert {"TS", "9S", "8S"} < set(deal["hands"]["1"])


def test_the_fill_respects_voids_shown_and_written(checked):
    for seed in range(5):
        hands = checked(f"trump: h\nseed: {seed}\nhands:\n  1: AK.-.3.2\n  3: {{clubs: '-'}}\nplayed: AS 2D")["hands"]
        assert not [
            card for seat, suit in (("1", "H"), ("2", "S"), ("3", "C")) for card in hands[seat] if card[1] == suit
        ]


def test_a_pbn_deal(checked):
    assert checked("trump: h\nhands: E:AKQJT98765432... .AKQJT98765432.. - -")["hands"]["3"][0] == "AH"


def test_an_ending_has_nothing_dealt_at_random(checked):
    deal = checked("trump: h\nleader: 2\nhands: {1: AS, 2: KS, 3: QS, 4: 2H}")
    assert (deal["hands"], deal["filled"], deal["leader"]) == (
        {"1": ["AS"], "2": ["KS"], "3": ["QS"], "4": ["2H"]},
        {},
        2,
    )


BAD_FILES = [
    (CLEAN.replace("  3:", "  north:"), 8, "given twice, here and on line 6"),
    (CLEAN.replace("dealer", "deeler"), 2, "Did you mean `dealer`?"),
    (CLEAN.replace("  2:", "\t2:"), 7, "Use spaces"),
    ("trump: h\nhands:\n  1:\n    spades: -\n", 4, 'write "-" in quotes'),
    ("trump: h\nhands:\n  1: 9.8765\n", 3, "`9.8765` has 2 suits"),
    (CLEAN.replace("AS, 9S", "KS, 9S"), 7, "already in Player 1's hand"),
    (CLEAN.replace("turn_up: 7H", "turn_up: AH"), 3, "it is in Player 1's hand"),
    (CLEAN.replace("4S 2S", "4S 2S 3H"), 9, "The cards that would do are ♠K, ♠10 and ♠5"),
    (CLEAN.replace("4S 2S", "KS"), 9, "it is in Player 1's hand"),
    (CLEAN.replace("3-4", "5-0"), 10, "from 0 to 4"),
    (CLEAN.replace("goal: 7", "goal: 14"), 11, "from 1 to 13"),
    (CLEAN.replace("KD]", "KD"), 7, "not closed"),
    (CLEAN.replace("turn_up: 7H\n", ""), 1, "Trumps are not given"),
    (CLEAN + "trump: spades\n", 12, "cannot be spades"),
    (CLEAN + "format: 4\nnew_key: 1\n", 12, "newer release"),
    (CLEAN + "solution: KS KD\n", 12, "Player 2 cannot play the ♦K"),
    ("Club night deals\n" + CLEAN, 1, "put `#` or `title: ` before it"),
    ("trump: h\nleader: 2\nhands: {1: AS 2S, 2: KS, 3: QS, 4: 2H}", 3, "four equal hands"),
    ("", 1, "empty"),
    (b"PK\x03\x04\x00\x00\x01", 1, "not a text file"),
    ("title: !!python/object/apply:os.getcwd []\n", 1, "YAML tag"),
    ("a: " + "[" * 900, 1, "nested more than 20"),
    ("a: " + "x" * 3000, 1, "over 2000 characters"),
    ("# padding\n" * 20000, 1, "over the limit of 128 KB"),
    ("a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9)), 5, "5000 values"),
]


@pytest.mark.parametrize("command", ["check", "practice", "show"])
@pytest.mark.parametrize(("text", "line", "cause"), BAD_FILES, ids=[cause for _, _, cause in BAD_FILES])
def test_a_bad_file_gets_its_line_and_cause(whist, command, text, line, cause):
    result = whist(command, write("bad.yaml", text), status=2)
    assert result.stderr.startswith(f"bad.yaml:{line}: ")
    assert cause in result.stderr
    assert not result.stdout


def test_text_lost_to_a_comment_is_warned_of_but_a_real_comment_is_not(checked):
    assert "`#4 of the book` is read as a comment" in checked(CLEAN + "about: Hand #4 of the book")["warnings"][0]
    assert checked(CLEAN + 'about: "Hand #4"    # a note')["warnings"] == []


@given(st.integers(0, 10**6), st.integers(0, 51), st.sampled_from(SEATS), st.booleans())
def test_a_saved_deal_reads_back_the_same(seed, played, you, honors):
    deal = replace(random_deal(seed, played), terms=Terms(Tally(1, 4), honors, Tally(5, 9), signals=not honors))
    scenario = parse_scenario(parse_yaml(scenario_text(PlayedHand.of(deal), you).encode(), "deal"))
    assert (scenario.deal, scenario.you) == (deal, you)
