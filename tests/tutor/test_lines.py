"""Plays over several tricks, plans, and counting a hand."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.advisors import QUICK
from tests.helpers import random_deal, said
from whist_cli.coach.assess import assess
from whist_cli.coach.open_figures import solved
from whist_cli.game.deal import Deal
from whist_cli.rules.cards import PACK, Card, Suit, of_suit
from whist_cli.rules.notation import parse_played, parse_whole_deal
from whist_cli.rules.record import Record
from whist_cli.rules.seats import Seat
from whist_cli.solver.ending import Ending
from whist_cli.tutor import wording
from whist_cli.tutor.plan import plan
from whist_cli.tutor.shape import count_hand, possible_lengths


def ending(hands, trump, leader=Seat.NORTH, played=""):
    hands = parse_whole_deal(f"N:{hands}")
    record = Record(leader.right, trump, None, (), leader, frozenset(PACK).difference(*hands))
    return Deal(hands, record).play(*parse_played(played))


THROW_IN = ending("T.A.AQ.- J.K.KJ.- -.-.-.5432 -.-.-.9876", Suit.HEARTS)
ENDINGS = {
    "throw-in": THROW_IN,
    "squeeze": ending("A.2.K.- -.KQ.A.- -.AJ.-.2 -.-.-.543", Suit.SPADES),
    "crossruff": ending("AK.32.-.- 3.AKQ.-.- QJ.-.32.- 2.-.AKQ.-", Suit.SPADES),
    "keep-trump-control": ending("K5.-.J62.- 2.-.QT.A8 3.94.-.K7 Q.62.-.J3", Suit.SPADES, Seat.WEST, "3C"),
}


@pytest.mark.parametrize("play", ENDINGS)
def test_the_hint_names_the_play(play):
    assert wording.hint(assess(QUICK, ENDINGS[play], open_hands=True)).play.id == play


def test_a_throw_in_is_told_in_order_by_the_hint_and_the_plan():
    evaluation = assess(QUICK, THROW_IN, open_hands=True)
    line = (
        "cash the ♥A, then give up the lead with the ♠10. Player 2 will win it and have to lead a diamond, up to your"
    )
    assert line in said(wording.hint(evaluation).sentence(), Seat.NORTH)
    assert any(line in said(each, Seat.NORTH) for each in plan(evaluation))


def test_the_hint_in_cavendishs_ending_names_the_throw_in(whist):
    assert "This is a throw-in: cash the ♠Q" in whist("practice", "throw-the-lead", lines=["hint"]).flat


def test_there_is_no_squeeze_where_the_two_guards_are_in_different_hands():
    split = ending("A.2.K.- -.KQ.-.6 -.AJ.-.2 -.-.A.43", Suit.SPADES)
    assert "squeeze" not in said(wording.hint(assess(QUICK, split, open_hands=True)).sentence())


@given(st.integers(0, 10**6), st.integers(32, 50))
def test_walking_an_ending_gives_the_figures_of_the_exact_search(seed, played):
    deal = random_deal(seed).rewound(played)
    view, walk = deal.view(), Ending.of(deal.view(), deal.unplayed)
    won = view.record.won.of(view.seat.team)
    assert {card: won + walk.play(card).tricks for card in view.legal} == solved(deal)


@pytest.mark.parametrize("seed", range(8))
def test_a_plan_gives_aims_and_names_only_cards_that_are_left(seed):
    view = random_deal(seed).rewound(4 + 3 * seed).view()
    _, steps, *danger = plan(QUICK.evaluate(view))
    assert len(danger) <= 1 <= len(steps.split()) <= 3
    assert set(steps.values(Card)) <= {*view.hand, *view.unseen}


@given(st.integers(0, 10**6), st.integers(0, 48))
def test_the_known_shape_is_never_false(seed, played):
    deal = random_deal(seed).rewound(played)
    for seat in deal.view().others:
        lengths = possible_lengths(deal.view(), seat)
        assert all(len(of_suit(deal.held(seat), suit)) in lengths[suit] for suit in Suit)


def test_three_suits_give_the_fourth_and_a_fourth_best_lead_places_the_high_cards():
    counted = ending("A2.-.A.2 -.-.K543.- K3.A.-.3 Q4.K.-.4", Suit.HEARTS, played="AS 3D 3S 4S 2C 4D 3C 4C KH AD 5D AH")
    assert possible_lengths(counted.view(Seat.NORTH), Seat.EAST)[Suit.DIAMONDS] == range(1, 2)
    hands = parse_whole_deal("N:AQT3.742.J86.985 542.AKQ.AKQ.AKQJ KJ87.JT9.T97.T76 96.8653.5432.432")
    deal = Deal(hands, Record(Seat.EAST, Suit.HEARTS, None)).with_signals(True).play(*parse_played("7S 9S"))
    *_, clues = count_hand(deal.view(), Seat.SOUTH, QUICK.evaluate(deal.view()).evidence)
    assert [value for value in clues.values(int) if type(value) is int][1:] == [4, 7, 4, 0]
