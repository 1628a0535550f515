"""Hands without trumps, through every command."""

import json
import re

import pytest

from tests.advisors import QUICK
from tests.helpers import random_deal, said, write
from whist_cli import View, advise, judge
from whist_cli.formats.saved_game import read_stored_game
from whist_cli.game.deal import Deal
from whist_cli.rules.cards import NO_TRUMPS
from whist_cli.rules.seats import SEATS
from whist_cli.tutor import explain, plan, verdict, wording
from whist_cli.tutor.remarks import remark, why_played

ENDING = "trump: none\nleader: 1\nhands: {1: -.A.32.-, 2: AK.2.-.-, 3: -.3.-.32, 4: -.4.-.AK}\n"
BOARD = '[Deal "N:AKQJ.T98.765.432 T98.765.432.AKQJ 765432.432.AKQJ. .AKQJ.T98.T98765"]\n[Declarer "W"]\n'


def hands(home):
    return read_stored_game(max((home / "games").glob("*.jsonl"), key=lambda path: path.stat().st_mtime_ns))[
        0
    ].match.hands


@pytest.mark.parametrize(("trumps", "letters"), [("none", "NN"), ("clubs", "CC"), ("rotate", "HC")])
def test_set_trumps_turn_no_card_and_leave_the_seeds_deal_alone(whist, home, trumps, letters):
    whist("play", "--seed", 5, "--trumps", trumps, "--tutor", "off", lines=["auto hand"])
    first, second = hands(home)
    assert (first.trump.letter + second.trump.letter, first.turn_up) == (letters, None)
    assert first.hands == Deal.from_seed(SEATS[0], 5, 1, 1).hands
    assert "hand 2" in whist("play", "--resume").flat


def test_honors_do_not_count_without_trumps(whist, home):
    whist("play", "--seed", 5, "--trumps", "none", "--honors", lines=["auto hand", "export a.txt", "export a.pbn"])
    played = hands(home)[0]
    assert sum(played.result.score) == max(played.won) - 6
    for name in ("a.txt", "a.pbn"):
        (hand,) = json.loads(whist("referee", name, "--json").stdout)["hands"]
        assert (hand["trump"], hand["tricks"]) == ("N", list(played.won))
        assert json.loads(whist("review", name, "--json").stdout)["hands"][0]["plays"]


def test_nobody_can_ruff_in_a_scenario(whist):
    assert "Your side took 3 of the 3." in whist("practice", write("a.yaml", ENDING), lines=["claim"]).flat
    assert json.loads(whist("analyse", "a.yaml", "--json").stdout)["open"] == {"AH": 3, "3D": 3, "2D": 3}


@pytest.mark.parametrize(("tags", "options"), [('[Contract "3NT"]', []), ("", ["--trump", "none"])])
def test_a_board_is_played_without_trumps(whist, tags, options):
    assert "There are no trumps." in whist("practice", write("a.pbn", BOARD + tags), *options).flat


def test_the_public_names():
    view = View.parse(1, "KS TS 5S AH 9H 3H QD 8D 6D 3D JC 4C 2C", dealer=2, trump="none", played="4S 2S")
    assert (advise(view).card.code, judge(view, "KS").verdict) == ("KS", "good")


@pytest.mark.parametrize("seed", range(3))
def test_the_tutor_never_speaks_of_ruffs_or_trumps(seed):
    deal, talk = random_deal(seed, 0).with_trumps(NO_TRUMPS), []
    while not deal.record.over:
        view = deal.view()
        evaluation = QUICK.evaluate(view)
        other = deal.view(view.seat.left)
        talk += [wording.hint(evaluation).sentence(), wording.nudge(evaluation), explain.known(view)]
        talk += [wording.comment(verdict.judge(evaluation, each[0])).sentence() for each in view.choices]
        talk += [*plan.plan(evaluation), remark(other, evaluation.hint), why_played(other, evaluation.hint)]
        deal = deal.play(evaluation.hint)
    assert [text for text in map(said, talk) if re.search(r"ruff|(?<!ithout )trump", text)] == []


def test_a_review_counts_no_trumps_in_the_hands(whist):
    assert "of the 13 trumps" not in whist("play", "--trumps", "none", "--seed", 1, lines=["auto hand"]).flat
