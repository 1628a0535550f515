import json
import re
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.advisors import QUICK
from tests.helpers import NAMES, random_deal, sheet_of, sitting, with_unseen_shuffled, write
from whist_cli.coach.analysis import Outcome, course_of, position
from whist_cli.game.played_hand import PlayedHand
from whist_cli.modes.study.analyse import AnalysisBoard
from whist_cli.rules.cards import PACK
from whist_cli.rules.errors import WhistError
from whist_cli.rules.seats import Team

# The ending of Cavendish's hand XXVIII. Only the king makes an entry for partner's diamond.
COUP = "trump: spades\nleader: 3\nyou: 3\nhands: {1: -.Q7.K95.-, 2: -.A8.T.JT, 3: -.K5432.-.-, 4: -.JT9.8.6}\n"
DEAL = random_deal(3)


@pytest.fixture
def board(whist):
    return lambda *lines: whist("analyse", write("sheet", "\n".join([NAMES, *sheet_of(DEAL)])), lines=lines).output


def last_answer(output):
    return " ".join(output.rsplit("\nanalysis", 2)[-2 if output.rstrip().endswith(">") else -1].split())


def test_json_gives_both_figures_for_every_legal_card(whist):
    figures = json.loads(whist("analyze", write("a.yaml", COUP), "--json").stdout)
    fair = figures.pop("fair")
    assert figures == {"format": 1, "seat": 3, "exact": True, "open": {"KH": 2, "5H": 1, "4H": 1, "3H": 1, "2H": 1}}
    assert fair.keys() == figures["open"].keys()


def test_an_estimate_is_marked_and_a_finished_hand_needs_a_trick(whist, board):
    assert "~ marks an estimate" in board()
    assert "--trick N" in whist("analyse", "sheet", "--json", status=2).stderr
    exact = [json.loads(whist("analyse", "sheet", "--json", "--trick", n).stdout)["exact"] for n in (5, 6)]
    assert exact == [False, True]


def test_the_fair_figures_do_not_depend_on_the_hidden_cards():
    deal = random_deal(4, 24)
    here, elsewhere = (position(QUICK, each) for each in (deal, with_unseen_shuffled(deal, 1)))
    assert here.fair.options == elsewhere.fair.options
    assert here.open != elsewhere.open


def test_why_and_show_me_explain_a_coup_on_the_real_hands(whist):
    output = whist("analyse", write("a.yaml", COUP), lines=["why not the king?", "show me"]).flat
    assert "With all hands open: The ♥K drives out the ♥A" in output
    assert "the ♥K brings your side 2 tricks, and the ♥2 1" in output


def test_stepping_trying_another_card_and_returning(board):
    other = next(card for card in DEAL.rewound(40).view().legal if card != DEAL.record.cards[40])
    there = last_answer(board("trick 11")).split("Trick 11 ")[1]
    assert last_answer(board("trick 10", "next trick")).endswith(there)
    assert last_answer(board("trick 12", "next", "back 5")).endswith(there)
    assert last_answer(board(f"go {DEAL.record.cards[40].code}")).endswith(there)
    output = board("trick 11", other.code, "next 20", "line")
    assert "analysis (what if)>" in output
    assert "As played:" in output
    assert last_answer(output).endswith(there)


def test_another_seats_card_is_tried_at_that_seats_turn(whist):
    output = whist("analyse", write("a.yaml", COUP), lines=["AH", "KH", "9H", "7H", "8H", "back", "QH", "TD"]).flat
    assert "The ♥A is Player 2's, and it is Player 3's turn" in output
    assert re.search(r"Player 1 ─.*♥Q.*Player 4 ♥9 \? Player 2.*♥K", output.split("> QH")[1].split("> TD")[0])
    assert "Player 2 must follow suit" in output


def test_the_chart_moves_only_at_the_cards_that_it_names():
    points = [point for point in course_of(QUICK, DEAL, Team.ONE) if point.exact]
    assert points[-1].tricks == DEAL.record.won.one
    moves = {after.cards: after.tricks - before.tricks for before, after in pairwise(points)}
    assert any(moves.values())
    for point in points[1:]:
        turn = point.turn if point.turn and point.turn.outcome is not Outcome.WORKED else None
        assert moves[point.cards] == (0 if not turn else -turn.size if turn.play.seat.team is Team.ONE else turn.size)


def test_the_chart_is_drawn(whist):
    output = whist("analyse", write("a.yaml", COUP + "played: 2H 9H QH AH"), lines=["chart"]).flat
    assert re.search(r"2 ┤─+╮ 1 ┤ ╰x─+ 0 1 Trick 1 Player 3's ♥2 was", output)
    assert "`go 2H`" in output


def test_the_table_and_the_referee_open_the_board_only_after_a_hand_and_take_it_back(whist):
    output = whist("practice", "grand-coup", lines=["analyse", "auto hand", "analyze", "done", "score"]).output
    assert "`analyse` is for when a hand is over" in output
    assert output.count("Analysis.") == output.count("One trump too many") == 1
    assert "Tricks in this hand" in output
    sheet = sheet_of(DEAL)
    output = whist("referee", lines=[NAMES, *sheet[:4], "analyse", *sheet[4:], "analyse", "done", "score"]).flat
    assert "The analysis waits" in output
    assert "Tricks for Bob & Dan" in output or "Tricks for Ann & Cat" in output
    assert "The sheet is saved" in output
    assert "Analysis." in whist("analyse").output


def test_a_scenario_that_is_played_to_its_end_opens_at_its_start(whist):
    text = "trump: s\nleader: 1\nhands: {1: AS, 2: 2S, 3: 3S, 4: 4S}\nplayed: AS 2S 3S 4S"
    assert "Player 1 to lead" in whist("analyse", write("a.yaml", text)).output


def test_a_hand_with_cards_missing_is_refused(whist):
    assert "Not all 52 cards" in whist("analyse", write("s", "\n".join(sheet_of(DEAL)[:6])), status=2).stderr


MOVES = ["next", "next 7", "back", "back trick", "trick 13", "trick 12", "line", "why", "show me", "count", "hint"]


@settings(max_examples=15)
@given(st.lists(st.sampled_from(MOVES) | st.sampled_from([c.code for c in PACK if c in DEAL.record.cards[40:]])))
def test_whatever_is_typed_the_line_stays_lawful(tmp_path_factory, lines):
    mode = AnalysisBoard(sitting(tmp_path_factory.getbasetemp()), PlayedHand.of(DEAL), at=44)
    for line in lines:
        before = mode.line, mode.at
        try:
            list(mode.handle(line))
        except WhistError:
            assert (mode.line, mode.at) == before
        assert DEAL.rewound(0).play(*mode.line.record.cards).record.cards[: mode.at] == mode.deal.record.cards
    assert mode.as_played.record == DEAL.record
