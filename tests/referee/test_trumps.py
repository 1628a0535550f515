"""Hands without trumps, and trumps by rotation."""

import json
from pathlib import Path

from tests.helpers import random_deal
from whist_cli.rules.cards import NO_TRUMPS, codes

ROTATE = "rotate hearts, clubs, no trumps"


def test_without_trumps_only_the_suit_led_wins_and_there_are_no_honors(hands, table):
    (hand,) = hands("honors on", "trump none", "2d as ah ac", "3d ks qs js", "tricks 6-7")
    assert (hand["trump"], hand["winners"], hand["honors"], hand["score"]) == ("N", [2, 2], None, [0, 1])
    assert hands("7s", "2d as ah ac", "fix trump none", key="winners") == [[2]]
    assert "has no honors" in table("honors on", "trump none", "honors 3-1")


def test_a_hand_without_trumps_can_be_saved_and_reviewed(whist):
    deal = random_deal(1, 0).with_trumps(NO_TRUMPS)
    while not deal.record.over:
        deal = deal.play(deal.view().legal[0])
    tricks = [codes(trick.cards) for trick in deal.record.tricks]
    whist("referee", lines=["dealer 2", "trump none", *tricks, "save-deal deal.yaml"])
    assert "trump: none" in Path("deal.yaml").read_text()
    assert json.loads(whist("review", "--json").stdout)["hands"][0]["plays"]


def test_totals_use_a_turn_of_the_rotation_and_a_void_hand_does_not(hands):
    lines = ROTATE, "tricks 13-0", "misdeal", "ks", "redeal", "tricks 7-6", "missed Bob", "claim Ann", "7h"
    assert hands(*lines, key="trump") == ["H", "C", "N", "H"]


def test_under_a_rotation_a_lone_card_is_a_lead(table):
    assert table(ROTATE).endswith("Ann deals. Hearts are trumps. Bob leads.")
    assert table(ROTATE, "7d") == "Trick 1: Bob ♦7."


def test_a_rotation_starts_with_the_next_hand_and_outlasts_a_correction(hands):
    assert hands("7s", ROTATE, "tricks 7-6", "tricks 6-7 anyway", "2d", key="trump") == ["S", "H"]
    assert hands("7s", ROTATE, "misdeal", "2d", key="trump") == ["H"]
    assert hands(ROTATE, "trump spades", "tricks 7-6", "tricks 7-6", "rotate off", "2d", key="trump") == ["S", "C", "D"]
