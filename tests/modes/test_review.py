import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.advisors import QUICK
from tests.helpers import random_deal, sheet_of, write
from whist_cli.coach.hand_review import review_hand
from whist_cli.coach.review import review_deal
from whist_cli.formats.scenario import scenario_text
from whist_cli.formats.sheet import parse_sheet
from whist_cli.game.deal import Deal
from whist_cli.game.missing_cards import ways
from whist_cli.game.played_hand import PlayedHand
from whist_cli.rules.cards import PACK, Suit, codes, of_suit
from whist_cli.rules.record import Record
from whist_cli.rules.seats import SEATS, Seat

DEAL = random_deal(10)
SHEET = ["players Ann, Bob, Cat, Dan", *sheet_of(DEAL)]


def reviewed(whist, lines, seat="Bob"):
    return json.loads(whist("review", write("sheet", "\n".join(lines)), "--seat", seat, "--json").stdout)["hands"][0]


def test_every_error_that_is_counted_is_shown_and_can_be_retried(whist):
    """Random play, replayed through a scenario that holds the other seats to it."""
    cards = [play.card.code for play in DEAL.record.plays if play.seat is Seat.EAST]
    line = " ".join(card.code for card in DEAL.record.cards)
    write("deal.yaml", scenario_text(PlayedHand.of(DEAL), Seat.EAST) + f"score: 0-0\nsolution: {line}")
    errors = [play["trick"] for play in reviewed(whist, SHEET)["plays"] if play["verdict"] in ("doubtful", "mistake")]
    output = whist("practice", "deal.yaml", lines=[*cards, "review", *(f"retry {trick}" for trick in errors)]).flat
    played, review = output.split("whist> review")
    assert len(errors) >= 2
    assert f"Review: {len(errors)} errors in" in played
    assert played.count("was better)") == len(re.findall(r"Tutor: (Doubtful|Mistake)", played)) == len(errors)
    assert list(map(int, re.findall(r"\(`retry (\d+)`\)", review))) == errors
    assert all(re.search(rf"whist> retry {trick} ╭─+ Partner ─+╮ Trick {trick} ", review) for trick in errors)


def test_a_retry_in_a_game_leaves_the_game_as_it_was(whist, home):
    output = whist("play", "--seed", 1, lines=["auto hand", "retry 12", "auto hand", "back", "score"]).flat
    assert "This time your side took" in output
    assert "Back to the game. Game 1, hand 2." in output
    assert "back_to_hand" not in next((home / "games").iterdir()).read_text()
    assert "Game 1, hand 1. The play of Player 1." in whist("review").flat


def test_hindsight_tells_skill_from_luck_and_does_not_move_the_verdict():
    decisions = [
        each for seed in range(3) for seat in SEATS for each in review_deal(QUICK, random_deal(seed), seat).decisions
    ]
    unlucky = [each for each in decisions if "unlucky" in each.hindsight.words]
    assert all("it gains" in each.hindsight.words for each in decisions if "it worked" in each.hindsight.words)
    lucky = [each for each in decisions if "it worked" in each.hindsight.words]
    assert {each.is_error for each in unlucky} == {False}
    assert {each.is_error for each in lucky} == {True}


def test_hindsight_is_labelled(whist):
    output = whist("review", write("sheet", "\n".join(SHEET)), "--seat", 2).flat
    assert output.lower().count("as the cards lay") <= output.count("Hindsight:") > 0


def verdicts(review):
    """With a mistake as doubtful, which is all that can be said if it is only that in some ways."""
    return {play["trick"]: play["verdict"].replace("mistake", "doubtful") for play in review["plays"]}


@pytest.mark.parametrize("seat", SEATS)
def test_with_the_last_trick_claimed_the_verdicts_given_are_those_of_the_whole_hand(whist, seat):
    whole, cut_short = reviewed(whist, SHEET, int(seat)), reviewed(whist, [*SHEET[:-1], "claim Ann"], int(seat))
    assert len(verdicts(cut_short)) >= 2
    assert verdicts(cut_short).items() <= verdicts(whole).items()


def test_it_says_what_is_missing(whist):
    assert "3 cards of this hand went unentered" in reviewed(whist, [*SHEET[:-3], "claim Ann"])["gaps"]
    assert "No cards were entered" in reviewed(whist, ["tricks 8-5"], 1)["gaps"]


def test_it_never_shows_or_names_as_better_a_card_that_was_not_held():
    errors = []
    for deal in map(random_deal, range(2)):
        hand = parse_sheet(sheet_of(deal)[:-2], "sheet").ledger.hand
        errors += [(each, deal.dealt(seat)) for seat in SEATS for each in review_hand(QUICK, hand, seat).errors]
    assert errors
    assert all(error.hint in {None, *dealt} and error.view.hand <= dealt for error, dealt in errors)


def test_the_cards_still_held_bring_back_the_whole_review(whist):
    held = [f"held {seat:d} {codes(DEAL.record.played_by(seat)[-3:])}" for seat in SEATS]
    whole = {trick: verdict for trick, verdict in verdicts(reviewed(whist, SHEET)).items() if trick <= 10}
    for shown in (held[1:2], held):
        review = reviewed(whist, [*SHEET[:-3], "claim Ann", *shown])
        assert (verdicts(review), review["gaps"]) == (whole, None)


def test_it_goes_on_past_a_missed_trick(whist):
    missed = [*SHEET[:4], f"missed {DEAL.record.tricks[1].winner:d}", *SHEET[5:]]
    review = verdicts(reviewed(whist, missed))
    assert max(review) > 2
    assert review.items() <= verdicts(reviewed(whist, SHEET)).items()


@given(st.integers(0, 10**6), st.integers(4, 13), st.sets(st.integers(0, 12), max_size=2), st.sets(st.integers(0, 51)))
def test_every_way_is_a_lawful_deal_that_agrees_with_the_sheet(seed, played, missed, unnoted):
    record, lines = random_deal(seed).record, sheet_of(random_deal(seed, 0))
    for number, trick in enumerate(record.tricks[:played]):
        lost = [seat not in (trick.leader, trick.winner) and card.suit is trick.led for seat, card in trick.plays()]
        cards = ["x" if lost[at] and 4 * number + at in unnoted else card.code for at, card in enumerate(trick.cards)]
        lines.append(f"missed {trick.winner:d}" if number in missed else " ".join(cards))
    hand = parse_sheet(lines, "sheet").ledger.hand
    way = next(ways(hand))
    assert Deal(way.hands, record.rewound(0)).play(*way.record.cards).record == way.record
    assert record.turn_up in way.dealt(record.dealer)
    assert [trick.winner for trick in way.record.tricks] == [trick.winner for trick in hand.tricks]
    assert {play for play in hand.record.plays if play.card.noted} <= set(way.record.plays)


def test_all_four_seats_are_reviewed_in_turn(whist):
    path = write("sheet", "\n".join([*SHEET, "Hand 2: 8-5"]))
    hands = json.loads(whist("review", path, "--seat", "all", "--hand", 1, "--json").stdout)["hands"]
    assert [hand["seat"] for hand in hands] == [1, 2, 3, 4]
    assert whist("review", path, "--seat", "all", "--hand", 2).flat.count("No cards were entered") == 1


def test_the_table_reviews_the_last_hand_but_only_between_hands(whist):
    output = whist("referee", lines=[*SHEET, "review", "review bob", "7h", "review Bob"]).flat
    assert "`review Dan` or `review all`" in output
    assert whist("review", write("sheet", "\n".join(SHEET)), "--seat", "Bob").flat in output
    assert output.count("The play of Bob") == output.count("waits until this hand has ended") == 1


def test_a_review_stops_at_a_revoke(whist):
    review = reviewed(whist, ["7h", "ks 2 5 3h", "4c k a 2", "as 6 9 3", "claim 1", "penalty none"], 1)
    assert "from trick 1 on is not reviewed" in review["gaps"]


def test_with_nothing_to_review_or_no_such_seat_it_says_so(whist):
    assert "no finished hand" in whist("review", status=2).stderr
    assert "Ann, Bob, Cat, Dan" in whist("review", write("sheet", "\n".join(SHEET)), "--seat", "Ed", status=2).stderr


def test_cards_played_by_auto_earn_no_credit_but_are_listed(whist):
    output = whist("play", "--seed", 1, lines=["6", "auto hand"]).flat
    assert "Review: no errors in 1 choice." in output
    plays = json.loads(whist("review", "--json").stdout)["hands"][0]["plays"]
    assert [play["auto"] for play in plays] == [False] + [True] * (len(plays) - 1) != [False]
    assert "Tips kept" not in whist("play", "--seed", 1, lines=["auto hand", "review"]).flat


def test_par_follows_the_cards_and_not_the_play():
    deal = random_deal(5)
    ours, theirs = (
        review_deal(QUICK, deal, seat).par.tricks for seat in (deal.record.dealer.left, deal.record.dealer.partner)
    )
    assert abs(ours + theirs - 13) < 1.5
    all_trumps = Deal(tuple(frozenset(of_suit(PACK, suit)) for suit in Suit), Record(Seat.WEST, Suit.SPADES, None))
    while not all_trumps.record.over:
        all_trumps = all_trumps.play(all_trumps.view().legal[0])
    assert review_deal(QUICK, all_trumps, Seat.NORTH).par == (13, 13, 13)


def test_a_game_ends_with_two_turning_points_and_one_thing_to_work_on(whist):
    highest_first = [rank + suit for _ in range(40) for rank in "AKQJT98765432" for suit in "SHDC"]
    output = whist("play", "--seed", 1, "--tutor", "mistakes", lines=highest_first).flat
    assert re.search(r"Try `retry \d+`", output)
    turns = re.search(r"The game turned on these two: (.*?) `next`", output)[1]
    work = re.findall(r"work on: (.*?`whist .*?`)", output)[-1]
    assert turns.count("Hand ") == 2
    assert whist(*re.search("`whist (.*)`", work)[1].split()).output
