from pathlib import Path

import pytest

from tests.advisors import QUICK
from tests.helpers import random_deal, write
from whist_cli.course.problems import deals_to_order
from whist_cli.engine.book_hands import book_hands
from whist_cli.engine.engine import book_card
from whist_cli.formats.scenario import read_scenario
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
    scenario = next(filter(None, deals_to_order.search(QUICK, PLAYS["finesse"], 1)))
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
    monkeypatch.setattr(deals_to_order, "on_topic", lambda *_: None)
    assert "Try another --seed" in whist("deal", "unblock", status=2, advisor=QUICK).stderr


def test_hands_played_together_are_played_as_each_would_be_alone():
    deals = [random_deal(seed, 0) for seed in (1, 5)]
    lines = book_hands(
        QUICK.network, [(deal.hands, deal.record.turn_up) for deal in deals], deals[0].record.dealer, signals=False
    )
    for deal, (cards, _) in zip(deals, lines, strict=True):
        for card in cards:
            assert card == book_card(deal.view())[0]
            deal = deal.play(card)
