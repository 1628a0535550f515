"""What is left on a real terminal's screen."""

import re

import pytest

from whist_cli.formats.saved_game import read_stored_game


@pytest.mark.parametrize("columns", [80, 30])
def test_tricks_to_remember_are_shown_one_at_a_time_and_erased(terminal, columns):
    drill = terminal("drill counting --seed 5", columns)
    assert "Trick 1:" in drill.until("1 of 3, Enter>")
    drill.type("a line long enough to wrap in a narrow window", "1 of 3, Enter>", after="turns this trick over")
    second = drill.type("", "2 of 3, Enter>")
    assert ("Trick 1:" in second, "Trick 2:" in second) == (False, True)
    drill.type("", "3 of 3, Enter>")
    asked = drill.type("", "answer>")
    assert "Trick " not in asked
    assert all(words in asked for words in ("Drill:", "are trumps", "Your hand", "How many trumps"))


def test_nothing_is_erased_for_a_screen_reader(terminal):
    text = terminal("drill counting --seed 5 --plain").until("answer>")
    assert all(f"Trick {number}:" in text for number in (1, 2, 3))


def test_a_game_from_memory_keeps_only_the_last_trick_on_the_screen_and_asks_what_has_gone(terminal, home):
    game, tricks = terminal("play --memory --seed 1 --tutor off"), 0
    text = game.until("whist>")
    while not text.endswith("answer>"):
        view = read_stored_game(next((home / "games").glob("*.jsonl")))[0].match.hands[-1].deal.view()
        tricks = view.record.trick_number
        text = game.type(view.legal[0].code, ("whist>", "answer>"), after=f"Trick {tricks + 1} ")
        assert re.findall(r"Trick (\d+)", text) == [str(tricks), str(tricks + 1)]
    assert 3 <= tricks <= 5
    assert "Before you play:" in text
    assert "Game 1, hand 1." in game.type("skip", "whist>")
