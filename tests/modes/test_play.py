import json
import re

import pytest

from tests.helpers import refereed
from whist_cli.formats.played_hands import read_record
from whist_cli.rules.scoring import Tally
from whist_cli.rules.terms import Terms

# With seed 1, Player 1 plays last to a diamond, and holds JT83.J862.Q6.QT8.
PLAY = "play", "--seed", 1


def saved(home):
    (path,) = (home / "games").iterdir()
    return read_record(path, stored=True).match


def after(output, line):
    return output.rsplit(f"whist> {line}", 1)[1].split("whist> ")[0]


def test_a_whole_game_its_export_and_undo_across_its_end(whist, home):
    result = whist(
        *PLAY, "--honors", lines=["hint", "explain", "auto game", "hands", "export game.txt", "undo", "score"]
    )
    winner = re.search(r"Score: your side (\d+), their side (\d+)\. \w+ side wins the game", result.flat)
    assert refereed(whist, (home.parent / "game.txt").read_text().splitlines())[-1]["score"] == list(
        map(int, winner.groups())
    )
    assert "as dealt" in after(result.flat, "hands")
    assert not saved(home).hands[-1].result
    assert max(map(int, re.findall(r"side (\d+)", after(result.flat, "score").split("Tricks")[0]))) < 5
    assert max(map(len, result.output.splitlines())) <= 80
    assert result.flat.count("`review` goes through your play") == 1 < result.flat.count("Review:")


def test_trumps_are_named_at_every_trick_and_the_turn_up_only_at_the_first(whist):
    headings = re.findall(r"Trumps  .*", whist(*PLAY, lines=["auto hand"]).output)[:13]
    assert headings[0].startswith("Trumps  hearts")
    assert set(headings[1:]) == {"Trumps  ♥"}
    assert ["♥J turned up" in heading for heading in headings] == [True] + [False] * 12


def test_bad_cards_and_questions_change_nothing(whist, home):
    lines = [
        "zz",
        "as",
        "js",
        "hnt",
        "q q",
        "hint",
        "explain",
        "explain 6",
        "count",
        "hand",
        "trick",
        "last",
        "tips",
        "rules",
        "h",
    ]
    output = whist(*PLAY, lines=lines).flat
    assert "You may play ♦Q or ♦6" in after(output, "zz")
    assert "You must follow suit" in after(output, "js")
    assert "Did you mean `hint`?" in output
    assert re.search(r"♥ trumps( [?\w]+){13} 9 ", output)
    assert len(saved(home).hands[0].deal.record.cards) == 3


def test_q_is_the_queen_and_says_how_to_leave_once(whist):
    output = whist(*PLAY, lines=["q", "undo", "q"]).flat
    assert (output.count("you ♦Q"), output.count("type `quit`")) == (2, 1)


def test_a_hint_or_an_undo_does_not_change_what_the_others_play(whist):
    plain = whist(*PLAY, "--tutor", "off", lines=["6"]).flat
    assert after(whist(*PLAY, "--tutor", "off", lines=["hint", "q", "undo", "6"]).flat, "6") == after(plain, "6")


def test_undo_goes_back_across_the_end_of_a_hand(whist, home):
    whist(*PLAY, lines=["auto hand", "undo"])
    (hand,) = saved(home).hands
    assert (hand.deal.record.trick_number, hand.deal.record.to_play, hand.setting.score) == (13, 1, (0, 0))


def test_a_resumed_game_goes_on_as_it_would_have(whist, home, monkeypatch):
    whist(*PLAY, "--seat", "south", "--level", "beginner", lines=["auto", "auto", "auto"])
    unbroken = saved(home)
    monkeypatch.setenv("WHIST_HOME", str(home / "other"))
    whist(*PLAY, "--seat", "south", "--level", "beginner", lines=["auto"])
    assert "keeps its deals" in whist("play", "--resume", "--seed", 2, status=2).stderr
    whist(*PLAY, "--resume", lines=["auto", "auto"])
    assert saved(home / "other") == unbroken


def test_explain_is_about_the_verdict_after_a_card_and_then_the_position(whist):
    output = whist(*PLAY, lines=["q", "explain", "explain now", "explain ruff", "explain qd", "explain fineese"]).flat
    assert "The ♦Q at trick 1 is" in output.split("whist> explain")[1]
    assert "Known:" in after(output, "explain now")
    assert "To ruff is" in after(output, "explain ruff")
    assert "The ♦Q at trick 1 is" in after(output, "explain qd")
    assert "Did you mean `finesse`?" in output


def test_the_tutor_can_be_turned_down_and_up_in_play(whist):
    assert "Tutor:" not in whist(*PLAY, "--tutor", "mistakes", lines=["6"]).output
    assert "(" not in after(whist(*PLAY, lines=["tutor off", "6"]).flat, "6").replace("(trumps)", "")
    assert "Tutor: Good." in whist(*PLAY, "--tutor", "off", lines=["tutor full", "6"]).output


def test_a_term_is_glossed_the_first_time_only(whist):
    assert whist(*PLAY, "--tutor", "full", lines=["auto hand"]).flat.count("To ruff is") == 1


def test_the_hands_are_hidden_until_the_hand_is_over(whist):
    assert "when a hand is over" in whist(*PLAY, lines=["hands"]).flat


def test_save_deal_writes_the_position(whist, home):
    whist(*PLAY, lines=["6", "save-deal now.yaml"])
    played = json.loads(whist("check", "now.yaml", "--json").stdout)["played"]
    assert played == [card.code for card in saved(home).hands[0].deal.record.cards]


@pytest.mark.parametrize("options", [["--seat", "5"], ["--level", "hard"], ["--resume"]])
def test_a_bad_option_gives_status_2(whist, options):
    assert whist("play", *options, status=2).stderr


def test_signals_can_be_turned_on_in_play_and_last_through_a_resume(whist, home):
    assert "Signals are off" in whist(*PLAY, lines=["signals", "signals on"]).flat
    assert "Signals are on" in whist("play", "--resume", lines=["auto hand", "undo"]).flat
    assert saved(home).hands[0].terms == Terms(Tally(), signals=True)


def test_a_game_plays_to_its_score_and_a_master_is_remembered(whist, home):
    whist(*PLAY, "--level", "master", "--signals", lines=["auto hand"])
    first, second = saved(home).hands
    assert second.deal.view().terms == Terms(first.result.score, signals=True)
    assert read_record(next((home / "games").iterdir()), stored=True).level == "master"


def test_from_memory_there_is_no_count_and_no_reminder_even_after_a_resume(whist):
    reminders = re.compile(r"\(has no |is now the best|no more trumps are out|still out|Known:")
    assert reminders.search(whist("play", "--seed", 1, lines=["auto hand"]).flat)
    from_memory = whist("play", "--seed", 1, "--memory", lines=["auto hand"]).flat
    assert not reminders.search(from_memory)
    assert "Tutor:" not in from_memory
    output = whist("play", "--resume", lines=["count", "how many trumps are left?", "help", "explain"])
    assert output.flat.count("from memory, so there is no `count`") == 2
    assert not re.search(r"count \[SUIT]|Known:|\x1b|Before you play", output.flat)
