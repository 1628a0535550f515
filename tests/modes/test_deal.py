from dataclasses import replace
from pathlib import Path

import pytest

from tests.advisors import QUICK
from tests.helpers import random_deal, write
from whist_cli.course.problems import deals_to_order, finder
from whist_cli.course.problems.order import Order
from whist_cli.engine.book_hands import book_hands
from whist_cli.engine.engine import book_card
from whist_cli.formats.scenario import read_scenario
from whist_cli.rules.scoring import Tally
from whist_cli.rules.seats import SEATS
from whist_cli.rules.terms import Terms
from whist_cli.tutor.case import Case
from whist_cli.tutor.plays.registry import PLAYS, find_play


def test_deals_are_on_the_topic_pass_the_check_and_replace_nothing(whist):
    Path("out").mkdir()
    write("out/win-cheaply-01.yaml", "mine")
    whist("deal", "win", "cheaply", "--count", 2, "--seed", 1, "--out", "out")
    mine, *files = sorted(Path("out").iterdir())
    assert (mine.read_text(), len(files)) == ("mine", 2)
    assert whist("check", *files).stderr == ""
    for file in files:
        scenario, _ = read_scenario(str(file))
        assert all((scenario.goal, scenario.moral, scenario.about))
        kept = [
            PLAYS["win-cheaply"].fits(Case(scenario.deal.view(), line[0]))
            for line in (scenario.solution, scenario.tempting)
        ]
        assert kept == [True, False]


def test_practice_plays_the_deal_that_the_same_seed_writes(whist):
    whist("deal", "cash", "--seed", 2)
    fresh, written = (
        whist("practice", *each, lines=["auto hand"]).flat for each in (["cash", "--seed", 2], ["cash-01.yaml"])
    )
    assert fresh.partition("Goal met.")[:2] == (written.partition("Goal met.")[0], "Goal met.")
    assert "Goal met." in fresh


def test_in_a_finesse_the_error_is_a_higher_card_of_the_suit():
    scenario = next(filter(None, deals_to_order.search(QUICK, Order(PLAYS["finesse"]), 1)))
    right, error = scenario.solution[0], scenario.tempting[0]
    assert (right.suit, right < error) == (error.suit, True)
    assert "finesse" in scenario.moral.words


def test_every_tip_and_kind_of_reason_is_a_listed_topic(whist):
    listed = whist("deal").output.split()
    assert all(find_play(name).id in listed for name in PLAYS)
    assert [find_play(name).id for name in ("Save Game", "discard")] == ["save-the-game", "discard-low"]
    assert len({topic.summary for topic in PLAYS.values()}) == len(PLAYS)


@pytest.mark.parametrize(
    ("arguments", "mend"), [(["finese"], "Did you mean `finesse`?"), (["cash", "--out", "file"], "Give --out another")]
)
def test_a_bad_order_is_explained(whist, arguments, mend):
    write("file", "")
    assert mend in whist("deal", *arguments, status=2).stderr


def test_a_search_that_finds_nothing_says_so(whist, monkeypatch):
    monkeypatch.setattr(deals_to_order, "_PATIENCE", 3)
    monkeypatch.setattr(finder, "to_order", lambda *_: None)
    assert "Try another --seed" in whist("deal", "unblock", status=2, advisor=QUICK).stderr


def test_hands_played_together_are_played_as_each_would_be_alone():
    deals = [random_deal(seed, 0) for seed in (1, 5)]
    lines = book_hands(QUICK.network, [(deal.hands, deal.record) for deal in deals], False, range(1, 14))
    for deal, (cards, _) in zip(deals, lines, strict=True):
        for card in cards:
            assert card == book_card(deal.view())[0]
            deal = deal.play(card)


def test_a_teacher_chooses_the_seat_the_tricks_and_the_trumps(whist):
    whist("deal", "third-hand-high", "--seat", 3, "--tricks", "2-3", "--trumps", "none", "--seed", 1)
    scenario = read_scenario("third-hand-high-01.yaml")[0]
    record = scenario.deal.record
    assert (scenario.you, record.to_play, record.trick_number in (2, 3), record.has_trumps) == (3, 3, True, False)
    assert whist("check", "third-hand-high-01.yaml").stderr == ""


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        ("ruff --trumps none", "needs a trump suit"),
        ("squeeze --tricks 1-5", "five-card ending"),
        ("finesse --tricks 9-3", "--tricks takes"),
        ("read-the-cards --difficulty easy", "is hard"),
    ],
)
def test_an_order_that_cannot_be_met_is_refused_at_once(whist, monkeypatch, order, cause):
    monkeypatch.setattr(finder, "turns", None)
    assert cause in whist("deal", *order.split(), status=2).stderr


@pytest.mark.parametrize("seat", SEATS)
def test_a_turned_table_has_the_same_cards_for_the_seat_to_play(seat):
    deal = replace(random_deal(3, 22), terms=Terms(Tally(4, 1)))
    turned = deal.turned_to(seat)
    assert turned.rewound(0).play(*deal.record.cards) == turned
    assert turned.view() == deal.view().from_seat(seat)
    assert turned.terms.score.of(seat.team) == deal.terms.score.of(deal.record.to_play.team)
