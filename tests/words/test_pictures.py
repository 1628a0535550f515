import re

import click
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import card, random_deal, view
from whist_cli.coach.answers import count
from whist_cli.rules.scoring import Tally
from whist_cli.rules.seats import Seat
from whist_cli.words.blocks import lines
from whist_cli.words.pictures.grid import TrickGrid
from whist_cli.words.pictures.plot import Plot
from whist_cli.words.pictures.position import table_seen
from whist_cli.words.play import own_hand
from whist_cli.words.render import Renderer, Style, Voice, columns_of
from whist_cli.words.sentence import say

RUFFED = view("KT5.A93.Q863.J4", "AC 2H 3C 2C 4S 2S", dealer=1, turn_up="9H")
THIRD_HAND = view("KT5.A93.Q863.J42", "4S 2S")


def drawn(block, you=Seat.NORTH, names=(), **style):
    return list(lines(block, Renderer(Style(**style), Voice(None, names) if names else Voice(you))))


def pictures(position):
    record = position.record
    notes = {number: say("doubtful, against a tip") for number in (1, 3)}
    course = Plot([6.5, 7, 4.2, 9] * 4, [str(n) for n in range(16)], [say("Up and down.")], 0.5, {2})
    grid = TrickGrid(record.tricks, position.seat, notes=notes)
    return [table_seen(position, Tally(4, 3)), grid, next(count(position, "", None)), course]


@given(st.integers(0, 999), st.integers(1, 51), st.integers(30, 80), st.booleans())
def test_every_picture_fits_and_colour_adds_nothing_to_its_text(seed, played, width, signs):
    position = random_deal(seed, played).view()
    for picture in pictures(position):
        rows = drawn(picture, position.seat, width=width, signs=signs)
        painted = drawn(picture, position.seat, width=width, signs=signs, colour=True)
        assert max(map(columns_of, rows)) <= width
        assert signs or "".join(rows).isascii()
        assert [click.unstyle(row).rstrip() for row in painted] == rows
        assert not re.search(r"[^ -~]|\S  ", "".join(map(str.strip, drawn(picture, position.seat, plain=True))))


@given(st.integers(0, 999), st.integers(0, 51), st.sampled_from([40, 80]))
def test_the_table_has_each_card_at_its_seat(seed, played, width):
    position = random_deal(seed, played).view()
    rows = [row.split("│")[1] for row in drawn(table_seen(position, None), position.seat, width=width) if "│" in row]
    by_seat = {seat: Renderer().line(say("{}", each)) for seat, each in position.trick.plays()}
    places = {position.seat.left: rows[1][:18], position.seat.partner: rows[0], position.seat.right: rows[1][18:]}
    assert {seat: each for seat, text in places.items() for each in re.findall(r"[♠♥♦♣]\w+", text)} == by_seat
    assert "".join(rows).count("winning") == bool(by_seat)


def test_long_names_widen_the_table_or_have_it_said():
    picture, names = table_seen(THIRD_HAND, None), ("Ann", "太郎" * 7, "Cat", "Dan")
    assert len({columns_of(row) for row in drawn(picture, names=names) if row.startswith("  │")}) == 1
    assert "  Ann leads ♠4 (winning)" in drawn(picture, names=names, width=30)


def test_the_grid_marks_the_lead_and_the_winner():
    assert drawn(TrickGrid(RUFFED.record.tricks)) == [
        "  Trick  You    Player 2  Partner  Player 4  > led, * won",
        "  1       ♣2    >♣A        ♥2*      ♣3",
        "  2       ·      ·        >♠4       ♠2",
    ]


def test_the_count_has_each_card_in_its_column():
    assert drawn(next(count(RUFFED, "clubs", None)))[:2] == [
        "           A  K  Q  J  10  9  8  7  6  5  4  3  2   Out  Shown out",
        "  ♣        ·  ?  ?  J   ?  ?  ?  ?  ?  ?  4  ·  ·     8  Partner",
    ]


def test_a_plot_puts_each_value_on_its_row():
    rows = drawn(Plot([7, 7, 5, 6], list("abcd"), [], 1, {2}), width=18)
    assert rows == ["  7 ┤──────╮", "  6 ┤      │  ╭──", "  5 ┤      ╰x─╯", "      a  b  c  d"]


def test_the_hand_dims_what_cannot_be_played_and_brackets_the_hint():
    (row,) = drawn(own_hand(THIRD_HAND, card("KS")), colour=True)
    assert click.unstyle(row) == "  Your hand: ♠ [K] 10 5   ♥ A 9 3 (trumps)   ♦ Q 8 6 3   ♣ J 4 2"
    assert re.findall(r"\x1b\[2m(.)", row) == ["♥", "♦", "♣"]
