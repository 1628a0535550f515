from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import SAMPLES, said
from whist_cli.questions import matcher
from whist_cli.questions.masking import masked
from whist_cli.questions.matcher import NotUnderstoodError, meanings, understood
from whist_cli.rules.cards import Suit
from whist_cli.rules.seats import Seat
from whist_cli.words.errors import message

PHRASINGS = (matcher.FOLDER / "phrasings.txt").read_text("utf-8").splitlines()


def meaning_of(text):
    try:
        return understood(text).meaning
    except NotUnderstoodError:
        return None


@pytest.mark.parametrize(
    ("text", "words", "card", "suit", "seat"),
    [
        ("why not KD", "why not CARD", (Suit.DIAMONDS, 13), None, None),
        ("has the heart ace gone", "has the CARD gone", (Suit.HEARTS, 14), None, None),
        ("did P4 play the \u266610?", "did SEAT play the CARD", (Suit.DIAMONDS, 10), None, Seat.WEST),
        ("my 7 of dimonds", "my CARD", (Suit.DIAMONDS, 7), None, None),
        ("is my 7 as good as a spade", "is my CARD as good as a SUIT", (None, 7), Suit.SPADES, None),
        ("do we need 3 tricks", "do we need 3 tricks", None, None, None),
    ],
)
def test_cards_suits_and_seats_are_taken_out_as_values(text, words, card, suit, seat):
    line = masked(text)
    assert (line.words, line.card, line.suit, line.seat) == (tuple(words.split()), card, suit, seat)


@pytest.mark.parametrize("text", ["who won trick 4", "who took the 4th trick", "fourth trick winner", "trick four?"])
def test_a_tricks_number_is_a_value_too(text):
    assert masked(text).trick == 4


def test_one_word_that_it_has_never_met_is_named():
    with pytest.raises(NotUnderstoodError) as doubt:
        understood("what is the weather in Ulaanbaatar")
    assert "ulaanbaatar" in said(message(doubt.value))


def test_lines_that_were_written_blind_are_mostly_answered_and_seldom_wrongly():
    rows = [line.split("\t") for line in (SAMPLES / "questions.tsv").read_text("utf-8").splitlines()]
    assert not {text.lower() for _, text in rows} & {line.lower() for line in PHRASINGS}
    found = [(meaning_of(text), None if meaning == "off" else meaning) for meaning, text in rows]
    outcomes = Counter("right" if given == meant else "wrong" if given else "unsure" for given, meant in found)
    answerable = [given == meant for given, meant in found if meant]
    assert sum(answerable) >= 0.8 * len(answerable)
    assert outcomes["wrong"] < 0.03 * len(rows)


def test_the_weights_were_fitted_to_this_catalogue():
    assert {line.strip("[]") for line in PHRASINGS if line.startswith("[")} == set(meanings())
    assert all(meaning_of(each.example) == name for name, each in meanings().items() if each.example)
    last_of_each = [PHRASINGS[place - 1] for place, line in enumerate([*PHRASINGS, ""]) if not line and place > 1]
    assert all(set(matcher.features(masked(line))) <= set(matcher._weights()) for line in last_of_each)


def test_when_it_is_unsure_it_offers_up_to_three_things_to_ask(monkeypatch):
    monkeypatch.setattr(matcher, "CLEAR_LEAD", 2)
    with pytest.raises(NotUnderstoodError) as doubt:
        understood("who won the last trick")
    assert said(message(doubt.value)).startswith("Did you mean `who won the last trick`")


@given(st.text(max_size=400))
def test_any_line_has_a_meaning_or_is_not_understood(text):
    assert meaning_of(text) in (*meanings(), None)
