"""The quieter table, claims, and what a review leads with."""

import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.advisors import QUICK, REAL
from tests.helpers import SAMPLES, card, ending, random_deal, returned, said, sitting, view, write
from whist_cli.coach.commentary import Commentary
from whist_cli.coach.review import Par, Review, as_decision, review_deal
from whist_cli.coach.review_text import against_par, summary
from whist_cli.coach.settings import Tutoring
from whist_cli.engine.engine import book_card
from whist_cli.game.match import Match
from whist_cli.modes import launch
from whist_cli.rules.errors import WhistError
from whist_cli.rules.seats import Seat
from whist_cli.tutor.cashing_out import cashing_order
from whist_cli.tutor.claims import Made
from whist_cli.tutor.verdict import judge

THIRD_HAND = view("KT5.A93.Q863.J42", "4S 2S")
ALL_MINE = "trump: hearts\nleader: 1\nhands: {1: AK.A.-.-, 2: Q.K.2.-, 3: 2.-.43.-, 4: J3.-.5.-}\n"


def comment(tutor, code, position=THIRD_HAND):
    return next(tutor.on_own_card(judge(REAL.evaluate(position), card(code)), auto=False))


def test_a_reason_is_given_in_full_once_a_game_and_then_by_name():
    tutor = Commentary(REAL, Tutoring.BRIEF)
    first, second = comment(tutor, "KS"), comment(tutor, "KS")
    assert (bool(first.values(Made)), said(second)) == (True, "Tutor: Good. Third hand plays high.")
    tutor.new_hand(new_game=True)
    assert comment(tutor, "KS").values(Made)
    full = Commentary(REAL, Tutoring.FULL)
    assert said(comment(full, "KS")) == said(comment(full, "KS"))


def test_a_criticism_does_not_repeat_the_hint_just_shown():
    tutor = Commentary(REAL, Tutoring.BRIEF)
    hint = next(tutor.hint(REAL.evaluate(THIRD_HAND)))
    repeated = {said(each) for each in hint.split()} & {said(each) for each in comment(tutor, "5S").split()}
    assert repeated <= {"Third hand plays high."}


def test_every_card_gets_a_comment_and_no_long_sentence_comes_three_times(whist):
    deal, lines = Match(3, False).dealt().hands[-1].deal, []
    while not deal.record.over:
        position = deal.view()
        chosen = QUICK.hint(position) if position.seat is Seat.SOUTH else book_card(position)[0]
        lines += [chosen.code] * (position.seat is Seat.NORTH)
        deal = deal.play(chosen)
    hand = whist("play", "--seed", 3, lines=lines).output.split("hand 2.")[0]
    assert len(hand.splitlines()) < 180
    assert len(re.findall("[A-Za-z]{2,}", hand)) < 600
    text = " ".join(hand.split())
    assert text.count("Tutor:") == 13
    assert max(Counter(each for each in re.split(r"(?<=\.) ", text) if len(each.split()) >= 8).values()) <= 2


def test_enter_plays_a_forced_card_for_a_person_but_no_other(home):
    table = returned(
        launch.practice(sitting(home, interactive=True), str(write("a.yaml", ALL_MINE)), launch.PracticeOptions())
    )
    list(table.start())
    for line in ("", "AH", "AS", ""):
        list(table.handle(line))
        assert table.hand.record.cards[:1] in ((), (card("AH"),))
    assert table.hand.ended


def test_a_good_claim_ends_the_hand_and_a_bad_one_says_what_could_go_wrong(whist):
    assert "Your side took 3 of the 3." in whist("practice", write("a.yaml", ALL_MINE), lines=["claim"]).flat
    refused = whist("practice", SAMPLES / "scenario-1.yaml", lines=["claim", "trick"]).flat
    assert ("You cannot claim yet" in refused, "Follow ♠" in refused.split("> trick")[1]) == (True, True)
    with pytest.raises(WhistError, match="could ruff"):
        cashing_order(ending("AS KS", "2H 3S 4S 5S 4D 5D"))


@given(st.integers(0, 10**6))
def test_a_claim_that_is_allowed_wins_every_trick_however_the_opponents_play(seed):
    whole = random_deal(seed)
    for deal in map(whole.rewound, range(32, 52)):
        position = deal.view()
        try:
            order = cashing_order(position)
        except WhistError:
            continue
        while not deal.record.over:
            now = deal.view()
            lowest = min(now.legal, key=lambda each: (each.suit is now.trump, each.rank))
            theirs = max(now.legal, key=lambda each: (each.suit is now.trump, each.rank))
            mine = now.seat is position.seat
            deal = deal.play(
                min(now.legal, key=order.index) if mine else theirs if now.seat in position.opponents else lowest
            )
        team = position.seat.team
        assert deal.record.won.of(team) - position.record.won.of(team) == len(position.hand)


def test_a_review_leads_with_one_habit_and_sets_the_errors_beside_par():
    error = as_decision(judge(REAL.evaluate(THIRD_HAND), card("5S")))._replace(loss=1.2)
    review = Review(Seat.NORTH, (error,), par=Par(10.8, 7, 6))
    assert "`whist drill third-hand-high`" in said(next(summary(review)))
    assert against_par(review).values(int) == [7, 11, 1]
    assert said(against_par(review)).endswith("The rest was luck: how the other three happened to play.")


def test_a_card_that_was_hinted_gets_no_praise():
    reviews = ((deal, review_deal(QUICK, deal, Seat.NORTH).best) for deal in map(random_deal, range(20)))
    deal, best = next((deal, best) for deal, best in reviews if best)
    assert review_deal(QUICK, deal, Seat.NORTH, told=frozenset([best.card])).best != best


def test_the_short_route_ends_with_a_real_pack_and_learn_works_within_a_lesson(whist):
    text = whist(lines=["ready", "learn list", "learn 17", "learn a-real-pack"]).flat
    places = [text.index(each) for each in ("9 lessons to go", "At a real table:", "Lesson 17", "Player 3 (partner)")]
    assert places == sorted(places)
