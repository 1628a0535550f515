"""`whist play --drive`."""

import json
import re

import pytest

from whist_cli.formats.saved_game import parse_game
from whist_cli.referee.drive.rehearsal import ENTRANTS, YOU, evening, your_table
from whist_cli.referee.drive.scores import scores_of
from whist_cli.rules.errors import WhistError
from whist_cli.storage.home import Home

DRIVE = "play", "--drive", "--seed", 3, "--tutor", "off"


def saved_lines():
    return Home.find().games.latest().read_text("utf-8").splitlines()


def test_an_evening_goes_round_the_trumps_moves_the_winners_and_gives_prizes(whist):
    text = whist(*DRIVE, lines=["auto game", "next"]).flat
    game = parse_game(saved_lines(), "game")
    hands, tables = game.match.hands, [your_table(each) for each in game.rounds]
    tricks = [hand.won.one for hand in hands]
    assert [hand.trump.letter for hand in hands] == list("HCDSN")
    assert all(hand.terms.score is None and hand.turn_up is None for hand in hands)
    for won, (table, seated), (next_table, next_seated) in zip(tricks, tables, tables[1:], strict=False):
        assert next_table == (table % 3 + 1 if won > 6 else table)
        assert next_seated.from_you()[2] != seated.from_you()[2]
    totals = {each.name: each.mark.tricks for each in scores_of(evening(game.rounds, tricks)).values()}
    assert (sum(totals.values()), totals[YOU]) == (len(ENTRANTS) * 5 * 13 // 2, sum(tricks))
    assert re.search(f"First .*with {max(totals.values())} tricks .*Booby .*with {min(totals.values())} tricks", text)
    assert f"Your total of {sum(tricks)} " in text


def test_a_drive_is_resumed_and_taken_back_like_a_game(whist):
    whist(*DRIVE, lines=["auto hand", "auto"])
    before = parse_game(saved_lines(), "game").rounds
    assert "Round 2 of 5." in whist("play", "--resume", lines=["undo", "undo"]).flat
    assert parse_game(saved_lines(), "game").rounds == before[:1]


@pytest.mark.parametrize("damage", [{"seats": "You Ann"}, {"tricks": [7, 14, 2]}, {"tricks": [7, [], 2]}])
def test_a_damaged_round_is_refused(whist, damage):
    whist(*DRIVE)
    header, deal, *_ = saved_lines()
    with pytest.raises(WhistError):
        parse_game([header, json.dumps(json.loads(deal) | damage)], "game")


def test_a_drive_has_no_honors(whist):
    assert "Leave out --trumps and --honors" in whist(*DRIVE, "--honors", status=2).flat


def test_its_hands_are_exported_as_a_drive_and_not_as_a_game(whist):
    whist(*DRIVE, lines=["auto hand", "export own.txt"])
    (hand,) = json.loads(whist("referee", "own.txt", "--json").stdout)["hands"]
    assert hand["score"] == hand["tricks"]


def test_a_plan_at_a_drive_asks_for_every_trick_and_not_for_seven(whist):
    assert "Take as many as you can." in whist("play", "--drive", "--seed", 5, lines=["plan"]).flat
    assert "7 more to score" in whist("play", "--seed", 5, lines=["plan"]).flat
