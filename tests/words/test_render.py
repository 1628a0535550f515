import re

import pytest

from tests.helpers import card, cards, random_deal
from whist_cli.rules.cards import Suit
from whist_cli.rules.seats import SEATS, Seat, Team
from whist_cli.words.blocks import Columns
from whist_cli.words.blocks import lines as lines_of
from whist_cli.words.pictures.hands import Diagram
from whist_cli.words.render import Renderer, Style, Voice
from whist_cli.words.sentence import say

SENTENCE = say("{0} {0:plays|play} the {1}, from {2:hand}.", Seat.NORTH, card("TH"), cards("K5.T.."))
EVERYTHING = [
    (
        ["play", "--seed", 1],
        ["hint", "explain", "count", "help", "tips", "rules", "auto", "last", "hand", "trick", "score"],
    ),
    (["practice", "grand-coup"], ["jh", "auto hand", "review"]),
    (["referee"], ["7h", "ks 2 5 3h", "as 6 9 3", "revoke 2", "claim 1", "penalty add", "sheet", "help"]),
    (["learn", "1"], ["skip"] * 6),
    (["show", "first-lead", "--solution"], []),
    (["progress"], []),
]


@pytest.mark.parametrize(
    ("style", "voice", "text"),
    [
        (Style(), Voice(), "Player 1 plays the ♥10, from ♠ K 5   ♥ 10   ♦ -   ♣ -."),
        (Style(signs=False), Voice(Seat.NORTH), "You play the 10H, from S: K 5   H: 10   D: -   C: -."),
        (
            Style(plain=True),
            Voice(Seat.SOUTH),
            "Partner plays the ten of hearts, from spades: king, five; hearts: ten; diamonds: none; clubs: none.",
        ),
    ],
)
def test_one_sentence_in_each_style_and_voice(style, voice, text):
    assert Renderer(style, voice).line(SENTENCE) == text


def test_only_red_suits_are_coloured_so_that_a_light_background_reads_too():
    coloured = Renderer(Style(colour=True)).line(say("{:row}", cards("KS KH")))
    assert coloured == "♠K \x1b[31m♥K\x1b[0m"


def test_a_seat_a_team_and_a_number_that_are_equal_are_worded_apart():
    assert Renderer().line(say("{} {} {} {}", Seat.NORTH, Team.ONE, 1, Suit.HEARTS)) == "Player 1 Team 1 1 hearts"


def test_wide_letters_take_two_columns_when_lines_wrap():
    assert list(Renderer(Style(width=10)).wrapped(say("{}", "太郎 花子 次郎"))) == ["太郎 花子", "次郎"]


def test_marks_above_and_below_thai_letters_take_no_column():
    table = Columns([("สมศักดิ์", "1"), ("太郎", "2"), ("Zoë", "3")])
    assert list(lines_of(table, Renderer())) == ["  สมศักดิ์  1", "  太郎   2", "  Zoë    3"]


def test_columns_give_way_before_a_word_would_overflow():
    table = Columns([("a-long-name", "unbreakable-word")])
    assert list(lines_of(table, Renderer(Style(width=24)))) == ["a-long-name:", "unbreakable-word"]


def test_the_diagram_fits_any_window_and_stacks_the_hands_in_a_narrow_one():
    diagram = Diagram({seat: random_deal(1, 0).dealt(seat) for seat in SEATS})
    drawn = {width: list(lines_of(diagram, Renderer(Style(width=width)))) for width in range(20, 81)}
    assert [width for width, lines in drawn.items() if max(map(len, lines)) > width] == []
    assert drawn[56][::2] == ["Player 1 (North)", "Player 2 (East)", "Player 3 (South)", "Player 4 (West)"]
    assert drawn[80][5].split() == ["Player", "4", "(West)", "Player", "2", "(East)"]


def test_names_stay_as_typed():
    voice = Voice(names=("{0}", "b", "\x1b]0;x\x07", "d"))
    assert Renderer(voice=voice).line(say("{}", Team.ONE)) == "{0} & \\x1b]0;x\\x07"


def test_lines_wrap_between_words_and_never_inside_a_suit_or_a_command():
    sentence = say("{} `fix 1 KS` {:hand}", "x" * 32, cards("AKQJT98765432..."))
    assert list(Renderer(Style(width=40)).wrapped(sentence.indented()))[1:3] == [
        "  `fix 1 KS`",
        "  ♠ A K Q J 10 9 8 7 6 5 4 3 2   ♥ -",
    ]


@pytest.mark.parametrize(("arguments", "lines"), EVERYTHING)
def test_an_ascii_terminal_gets_letters_for_suits_within_80_columns(whist, arguments, lines):
    output = whist(*arguments, lines=lines, charset="cp1252").output
    assert output.isascii()
    assert not re.search(r"\?\w|\? [AKQJ\d]\b|\x1b", output)
    assert max(map(len, output.splitlines())) <= 80


@pytest.mark.parametrize(("arguments", "lines"), EVERYTHING)
def test_plain_has_no_escapes_symbols_or_column_art(whist, arguments, lines):
    output = whist("--plain", *arguments, lines=lines).output
    assert not re.search(r"[^\x20-\x7e\n]|\S  +\S|[`#]|\.\.\.\.", output)


def test_a_sentence_begins_with_a_capital_after_a_painted_one():
    renderer = Renderer(Style(colour=True), Voice(Seat.NORTH))
    assert renderer.line(say("{:bold} {} led.", "Trick 1.", Seat.NORTH)).endswith(" You led.")


def test_what_the_tutor_says_begins_with_a_capital():
    renderer = Renderer(Style(), Voice(Seat.NORTH))
    assert renderer.line(say("Tutor: {}", say("{} led.", Seat.SOUTH))) == "Tutor: Partner led."
