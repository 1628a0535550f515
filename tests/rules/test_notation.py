import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import card, said, view
from whist_cli.rules import errors
from whist_cli.rules.cards import PACK, Suit, codes
from whist_cli.rules.notation import dotted, parse_card, parse_hand, parse_pbn, parse_played, parse_seat
from whist_cli.words.errors import message


@pytest.mark.parametrize("text", ["QS", "sq", "Q♠", "♠Q", "♤q", "Q♠️", "queen of spades", "Queen Spades", "q s", "♠ Q"])
def test_every_spelling_of_a_card(text):
    assert parse_card(text).code == "QS"


@pytest.mark.parametrize("text", ["10h", "TH", "h10", "ten hearts", "10 h", "❤️10", "\uff11\uff10h"])
def test_every_spelling_of_a_ten(text):
    assert parse_card(text).code == "TH"


def test_a_line_that_begins_with_a_suit_is_governed_by_its_suits():
    assert codes(parse_hand("♠ K 10 5 ♥ A 9").cards) == "KS TS 5S AH 9H"
    assert codes(parse_hand("K s 10 h 5 d").cards) == "KS TH 5D"


def test_a_bare_rank_means_the_suit_led_in_its_own_trick():
    assert codes(parse_played("ks 2 5 3h 4c,k;a\t2")) == "KS 2S 5S 3H 4C KC AC 2C"


def test_a_dotted_hand_notes_its_voids():
    hand = parse_hand("KT5..-.1098")
    assert codes(hand.cards) == "KS TS 5S TC 9C 8C"
    assert hand.voids == {Suit.HEARTS, Suit.DIAMONDS}


def test_a_pbn_deal_goes_clockwise_from_its_seat():
    assert {int(seat): codes(hand.cards) for seat, hand in parse_pbn("W:A... - .K.. ...2").items()} == {
        4: "AS",
        2: "KH",
        3: "2C",
    }


@pytest.mark.parametrize(("text", "seat"), [("1", 1), ("Player 2", 2), ("south", 3), ("W", 4), ("jack", 2)])
def test_seats(text, seat):
    assert parse_seat(text, ("Ann", "Jack", "Cat", "Dan")) == seat


@given(st.sets(st.sampled_from(PACK), max_size=13))
def test_a_hand_reads_back_as_written(hand):
    assert set(parse_hand(dotted(hand)).cards) == set(parse_hand(codes(hand)).cards) == hand


@given(st.text() | st.text("akqjt1098765432shdc♠♥ .,:-N"))
def test_any_text_gives_cards_or_our_own_error(text):
    for parse in (parse_played, lambda text: parse_hand(text).cards, lambda text: [parse_card(text)]):
        try:
            assert set(parse(text)) <= set(PACK)
        except errors.WhistError as error:
            assert message(error)  # noqa: PT017 - either outcome is allowed


@pytest.mark.parametrize(
    ("played", "text", "kind", "mend"),
    [
        ("4S 2S", "zz", errors.UnreadableCardError, "such as QS"),
        ("", "3", errors.AmbiguousCardError, "♥3 or ♦3"),
        ("4S 2S", "AS", errors.CardNotHeldError, "♠K, ♠10 or ♠5"),
        ("4S 2S", "AH", errors.IllegalCardError, "♠K, ♠10 or ♠5"),
    ],
)
def test_four_bad_cards_get_four_messages_that_say_what_would_do(played, text, kind, mend):
    with pytest.raises(kind) as error:
        view("KT5.A93.Q863.J42", played).read(text)
    assert mend in said(message(error.value))


def test_a_rank_alone_follows_suit():
    assert view("KT5.A93.Q863.J42", "4S 2S").read("10") == card("TS")
