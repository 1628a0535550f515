import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import card, cards, random_deal, view
from whist_cli.game.deal import Deal
from whist_cli.game.match import Match
from whist_cli.rules.cards import PACK, Suit
from whist_cli.rules.errors import WhistError
from whist_cli.rules.record import Trick
from whist_cli.rules.seats import SEATS, Seat

seeds = st.integers(0, 10**6)


@pytest.mark.parametrize(
    ("played", "winner"),
    [("9S TS 2S 3S", 2), ("4S KD 2S 3S", 1), ("AS KS 2H QS", 3), ("AS 2H 3D 3H", 4), ("2H AS AD AC", 1)],
)
def test_the_highest_trump_wins_or_else_the_highest_of_the_suit_led(played, winner):
    assert Trick(Seat.NORTH).with_cards(cards(played), Suit.HEARTS).winner == winner


@given(seeds)
def test_random_play_uses_52_cards_in_13_tricks_and_follows_suit(seed):
    deal = random_deal(seed)
    record = deal.record
    assert sorted(record.cards) == sorted(PACK)
    assert sum(record.won) == 13
    assert record.turn_up in deal.dealt(record.dealer)
    assert [trick.leader for trick in record.tricks] == [record.dealer.left, *(t.winner for t in record.tricks[:-1])]
    for play in record.plays:
        later = [each.card.suit for each in record.plays if each.seat is play.seat and each.trick > play.trick]
        assert play.card in deal.dealt(play.seat)
        assert not (play.shows_out and play.led in later)


def test_each_seat_can_win_the_last_trick_for_its_side():
    records = {(record := random_deal(seed).record).tricks[-1].winner: record for seed in range(30)}
    assert set(records) == set(SEATS)
    for seat, record in records.items():
        assert record.won == record.rewound(48).won.plus(seat.team, 1)


@given(seeds, st.integers(0, 52))
def test_rewinding_restores_everything(seed, played):
    assert random_deal(seed).rewound(played) == random_deal(seed, played)


@given(seeds, st.integers(1, 51))
def test_only_legal_cards_are_taken(seed, played):
    deal = random_deal(seed, played)
    for other in set(PACK) - set(deal.view().legal):
        with pytest.raises(WhistError):
            deal.play(other)


def test_the_turn_up_shows_until_the_dealers_first_turn_and_may_be_played_to_it():
    assert view("A32.7.AKQ32.5432", "4H 2H 3H").legal == (card("7H"),)
    assert [random_deal(1, played).record.turn_up_showing for played in range(6)] == [True] * 4 + [False] * 2


def test_the_deal_passes_left_and_each_game_has_a_new_first_dealer():
    match = Match(5, honors=False)
    while not match.hands or match.hands[-1].setting.game < 3:
        match = match.dealt()
        deal = match.hands[-1].deal
        while not deal.record.over:
            deal = deal.play(deal.view().legal[0])
        match = match.with_deal(deal)
    for hand in match.hands:
        assert hand.deal.record.dealer is Seat(hand.setting.game).after(hand.setting.number - 1)
        assert (hand.setting.number == 1) == (hand.setting.score == (0, 0))


def test_a_seed_gives_the_same_deal_in_every_release():
    assert Deal.from_seed(Seat.NORTH, 1, 1, 1).dealt(Seat.NORTH) == set(cards("JT83.J862.Q6.QT8"))


def test_a_losing_card_on_the_table_does_not_part_two_of_ours():
    hand = "T54.53.AKQT5.KQT"
    assert view(hand, "AC 2C JC", turn_up="4S", dealer=1).choices == (cards("KC QC TC"),)
    assert view(hand, "3C 2C JC", turn_up="4S", dealer=1).choices == (cards("KC QC"), cards("TC"))
