from collections import Counter
from itertools import permutations

import numpy as np
import pytest

from tests.advisors import REAL
from tests.helpers import card, cards, random_deal, view
from whist_cli.engine import habits
from whist_cli.engine.bits import as_hand, count, encode
from whist_cli.engine.inference import WARY, Dealing, History
from whist_cli.engine.layouts import deal_one, share_out
from whist_cli.rules.seats import SEATS, Seat


@pytest.mark.parametrize("seed", range(26))
def test_every_layout_fits_the_hand_sizes_the_voids_and_the_turn_up(seed):
    position = random_deal(seed, 2 * seed).view()
    hands = Dealing(History(position), 200).drawn(200).hands
    assert (hands.sum(axis=0) == as_hand([*position.hand, *position.unseen], position.trump)).all()
    for seat in SEATS:
        assert (count(hands[seat - 1]).sum(axis=0) == position.room[seat]).all()
    for seat in position.others:
        barred = [each for each in position.unseen if seat not in position.owners(each)]
        assert not (hands[seat - 1] & as_hand(barred, position.trump)).any()


@pytest.mark.parametrize("seed", [3, 8, 15])
def test_before_weighing_every_possible_deal_is_equally_likely(seed):
    position, stream, draws = random_deal(seed, 44).view(), np.random.PCG64(1), 30000
    first, second, third = position.others
    possible = {
        tuple(tuple(as_hand(order[at : at + 2], position.trump).ravel()) for at in (0, 2))
        for order in permutations(position.unseen)
        if all(position.others[place // 2] in position.owners(each) for place, each in enumerate(order))
    }
    one = deal_one(position, first, draws, stream)
    two = share_out(position, as_hand(position.unseen, position.trump) ^ one, second, third, stream)
    drawn = Counter(zip(map(tuple, one.T), map(tuple, two.T), strict=True))
    assert set(drawn) == possible
    assert all(abs(times * len(possible) / draws - 1) < 0.25 for times in drawn.values())


def test_a_third_hand_that_played_low_probably_has_no_high_card():
    position = view("A83.A93.Q863.J42", "4S 2S 9S", turn_up="9H")
    evidence = REAL.evaluate(position).evidence
    assert evidence.chance_holds((position.seat.right,), cards("KS")) < 0.1
    assert evidence.chance_holds((position.seat.left,), (card("KS"),)) > 0.4


def chance_of(position, seat, code, *reading):
    layouts = Dealing(History(position), 4000).drawn(4000, *reading)
    return layouts.mean((layouts.hands[seat - 1] & as_hand(cards(code), position.trump)).any(axis=0))


def test_a_led_king_is_read_as_from_the_ace_or_the_queen():
    assert chance_of(view("Q83.A93.Q863.J42", "KS 2S", dealer=2), Seat.SOUTH, "AS") > 0.8


@pytest.mark.parametrize(("thrown", "kind"), [(("2C", "7C"), "book"), (("QC", "2C"), "careless")])
def test_a_seat_is_read_as_what_it_shows_itself_to_be(thrown, kind):
    """Player 4 plays a queen under the ace, or keeps it while it can."""
    position = view("A83.A53.Q863.J", "AC 3C 4C {} KC 5C 6C {}".format(*thrown))
    history = History(position)
    hands = deal_one(position, Seat.WEST, 500, np.random.PCG64(1))
    likelihood = history.likelihoods({Seat.WEST: hands})[0].sum(axis=0)
    assert max(("book", "careless"), key=lambda each: likelihood[habits.KINDS.index(each)]) == kind


def test_the_second_opinion_reads_less_into_a_card():
    position = view("A83.A93.Q863.J42", "4S 2S 9S", turn_up="9H")
    assert chance_of(position, Seat.SOUTH, "KS", WARY) > chance_of(position, Seat.SOUTH, "KS") > 0


@pytest.mark.parametrize("seed", range(16))
def test_for_every_kind_of_player_the_legal_cards_share_all_the_chance_and_none_is_ruled_out(seed):
    position = random_deal(seed, 3 * seed).view()
    views = History(position).deals.views()
    codes = np.array([[encode(each, position.trump)] for each in position.legal], np.uint16)
    chances = np.array([habits.shipped(True).chance(views, code) for code in codes])
    assert chances.min() > 0
    assert chances.sum(axis=0) == pytest.approx(1)
