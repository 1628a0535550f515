from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import card, ending, random_deal, view
from whist_cli.engine.book import BOOK
from whist_cli.engine.engine import book_card
from whist_cli.engine.inference import History, Layouts
from whist_cli.engine.playouts import Playouts
from whist_cli.game.deal import Deal
from whist_cli.rules.cards import NO_TRUMPS
from whist_cli.rules.record import Record


def without_trumps(position):
    return replace(position, record=replace(position.record, trump=NO_TRUMPS, turn_up=None))


EXAMPLES = {
    "answer-call": (view("743.93.Q652.75", "AC 4C 9C 3C KC 6C 2C 8C", signals="on"), "9H"),
    "draw-trumps": (ending("AH 5H 3S", "KH 4S 5S 6S 2D 3D 4D 2C 3C"), "AH"),
    "long-trumps": (view("K5.Q9632.A84.J42"), "2H"),
    "return-trumps": (view("K53.9.A8432.J42", "2H 3H AH 4H", dealer=2), "9H"),
    "run-suit": (without_trumps(view("A2.93.AKQJ6.J432")), "KD"),
    "cash-master": (view("K852.93.Q86.J42", "AS 3S 4S 6S"), "KS"),
    "give-ruff": (view("9852.93.Q86.J4", "AS 3S 2D 6S AC 3C 5C 6C"), "2S"),
    "return-suit": (view("53.A93.Q863.J42", "4S 2S KS 6S", dealer=2), "5S"),
    "force": (ending("AS 2D 3C", "2S 3S 4H 5H 6H 9D 8D 9C 8C", played="KS 4D 4S 5S"), "AS"),
    "short-suit": (view("9532.A93.Q863.4", "AC 3C 5C 6C"), "4C"),
    "sequence": (view("9532.3.KQ8.8742", "AC 3C 5C 6C"), "KD"),
    "strong-suit": (view("K9532.A93.Q8.J42"), "2S"),
    "least-harm": (ending("2S 3S", "4H 5H 9D 8D 9C 8C"), "3S"),
    "only-trumps": (ending("2H", "4H 5H 9D"), "2H"),
    "unblock": (ending("JS 4S 2D 3C", "TS 9S 8S AD KD QD AC KC QC JC", played="KS 8D 2S 7C QS 7D", leader=3), "JS"),
    "win-cheaply": (view("AQ3.A93.Q863.J42", "4S 2S 9S", turn_up="9H"), "QS"),
    "take-with-master": (view("A53.A93.Q863.J42", "KS"), "AS"),
    "split-sequence": (view("KQ3.A93.Q863.J42", "4S"), "QS"),
    "finesse": (view("AQ3.A93.Q863.J42", "4S 2S"), "QS"),
    "third-high": (view("KQ3.A93.Q863.J42", "4S 2S"), "QS"),
    "call-for-trumps": (view("K53.AQ932.Q86.J4", "4S", signals="on"), "5S"),
    "follow-low": (view("K53.A93.Q863.J42", "4S"), "3S"),
    "leave-to-partner": (ending("2H 3D", "4H 5H 9D 8D 3S", played="2S"), "3D"),
    "ruff-high": (ending("2H KH", "4H 5H 9D 8D", played="2S 3S"), "KH"),
    "ruff": (view(".A93.Q8632.J5432", "KS"), "3H"),
    "keep-stoppers": (without_trumps(view(".K2.AKQJ43.87653", "AS 2S")), "3C"),
    "discard": (view(".A93.K8632.87543", "AS 2S"), "3C"),
    "low-trump": (ending("2H 9H", "4H 9D 8D", played="2S AS KH"), "2H"),
}


def by_the_book(position):
    chosen, rule = book_card(position)
    return chosen, rule.id


def test_every_rule_has_an_example():
    assert list(EXAMPLES) == [rule.id for rule in BOOK]


@pytest.mark.parametrize("rule", EXAMPLES)
def test_the_rule_chooses_its_card(rule):
    position, code = EXAMPLES[rule]
    assert by_the_book(position) == (card(code), rule)


@pytest.mark.parametrize(("spades", "code"), [("J3.A93.Q863.J42", "JS"), ("J53.A93.Q86.J42", "3S")])
def test_it_returns_the_higher_of_two_and_the_lowest_of_three(spades, code):
    assert by_the_book(view(spades, "4S 2S AS 6S", dealer=2)) == (card(code), "return-suit")


@pytest.mark.parametrize(
    ("hand", "code"), [("AK53.93.Q86.J432", "KS"), ("AKQ53.93.Q86.J42", "KS"), ("A9653.93.Q86.J42", "AS")]
)
def test_it_leads_the_king_from_ace_and_king(hand, code):
    assert book_card(view(hand))[0] == card(code)


def test_it_does_not_ruff_the_king_that_partner_led():
    assert by_the_book(view(".A93.K8632.87543", "KS 2S")) == (card("3C"), "discard")


def test_third_hand_with_ace_and_queen_takes_the_king_with_the_ace():
    position = view("AQ3.A93.Q863.J42", "4S KS")
    assert book_card(position)[0] == card("AS")
    assert position.equals(card("AS")) == (card("AS"),)


@given(st.integers(0, 10**6), st.integers(0, 51))
def test_the_book_card_is_legal_and_the_same_from_any_seat(seed, played):
    deal = random_deal(seed, played)
    record = deal.record
    turned = Deal(deal.hands[-1:] + deal.hands[:-1], Record(record.dealer.left, record.trump, record.turn_up))
    chosen = book_card(deal.view())
    assert chosen[0] in deal.view().legal
    assert book_card(turned.play(*record.cards).view()) == chosen


@pytest.mark.parametrize("seed", range(12))
def test_a_play_out_of_many_positions_matches_the_book_played_one_card_at_a_time(seed):
    start = random_deal(seed, 18 + seed)
    expected = {}
    for first in start.view().legal:
        deal = start.play(first)
        while not deal.record.over:
            deal = deal.play(book_card(deal.view())[0])
        expected[first] = deal.record.won.of(start.record.to_play.team)
    position = start.view()
    outcomes = Playouts.of(History(position), position.legal, [Layouts.certain(position, start.unplayed)], None)[
        0
    ].outcomes()
    assert {first: outcomes.mean(first) for first in position.legal} == expected
