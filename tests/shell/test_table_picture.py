"""The table and the status line, on a real terminal."""

import re

import pytest

GAME = "play --seed 7"  # Player 2 leads the ♣K, partner plays the ♣5 and Player 4 the ♣10


def place_of(card, rows):
    return next((number, row.index(card)) for number, row in enumerate(rows) if card in row)


@pytest.mark.parametrize("columns", [30, 40, 80, 120])
def test_each_card_is_at_its_seat_and_no_row_overflows(terminal, columns):
    game = terminal(GAME, columns)
    game.until("whist>")
    left, far, right = (place_of(card, game.rows) for card in ("♣K", "♣5", "♣10"))
    assert far[0] < left[0] == right[0]
    assert left[1] < far[1] < right[1]
    assert game.rows[left[0] + 1].lstrip(" │").startswith("winning")
    assert game.status.startswith("Trumps ♠ | Tricks 0-0")
    game.type("count", "whist>", after="still out")
    printed = re.sub(r"\x1b\[[\d;]*m", "", game.written).split("\r\n")
    assert max(len(row) for row in printed if "\x1b" not in row) <= columns


def test_after_a_resize_the_table_and_the_status_fit_the_new_window(terminal):
    game = terminal(GAME, 80)
    game.until("whist>")
    assert "Type a club" in game.status
    game.resize(30)
    game.wait(lambda: game.status == "Trumps ♠ | Tricks 0-0")
    game.type("2", "whist>", after="Trick 2.")
    assert re.fullmatch("╰─+ You ─+╯", next(row for row in reversed(game.rows) if "You " in row))


def test_pasted_lines_leave_no_status_behind_and_the_terminal_is_never_asked(terminal):
    game = terminal(GAME)
    game.until("whist>")
    game.child.send("\x1b[200~2\n3\n6\x1b[201~\r")
    text = game.until("whist>", after="Trick 4 ")
    assert ("| Tricks" in text, "\x1b[6n" in game.written) == (False, False)
    assert game.status == "Trumps ♠ | Tricks 0-3 | Game 0-0 | Type a heart, `hint` or `help`"


def test_with_no_colour_there_is_none_and_the_words_say_as_much(terminal):
    game = terminal(GAME, NO_COLOR="1")
    text = game.until("whist>")
    assert set(re.findall(r"\x1b\[([\d;]*)m", game.written)) <= {"0"}
    assert all(words in text for words in ("winning", "Follow ♣", "5 3 (trumps)"))


def test_the_referees_status_has_who_is_next_and_the_tables_to_report(terminal):
    table = terminal("referee --players Ann,Bob,Cat,Dan")
    table.until("dealer>")
    table.type("7h", "Bob>")
    table.type("ks 2", "Dan>")
    assert table.status.startswith("Dan to play | Trumps ♥ | Tricks 0-0 | Game 0-0")
    hall = terminal("referee")
    hall.until("players>")
    hall.type("entrants A, B, C, D, E, F, G, H, I, J, K, L", "drive>")
    hall.type("round", "round 1>")
    hall.type("table 2 8-5", "round 1>", after="Still to report")
    assert hall.status == "To report: tables 1 and 3 | Round 1 | Trumps ♥"
