"""Harder problems, cards that move, and what a teacher's file may do."""

import json
from functools import cache
from itertools import count
from pathlib import Path

import pytest

from tests.advisors import QUICK, REAL
from tests.helpers import card, cards, random_deal, said, write
from whist_cli.coach.open_figures import solved
from whist_cli.course.problems import finder, puzzles
from whist_cli.course.problems.clues import forgetful
from whist_cli.course.problems.moving import moved_against
from whist_cli.course.problems.order import Order, Turn
from whist_cli.course.problems.scenario import Scenario
from whist_cli.engine.engine import book_card
from whist_cli.formats.scenario import full_text, read_scenario
from whist_cli.game.deal import Deal
from whist_cli.rules.cards import Suit
from whist_cli.rules.notation import parse_whole_deal
from whist_cli.rules.record import Record, Trick
from whist_cli.rules.seats import Seat
from whist_cli.tutor.lines import Line, Victim
from whist_cli.tutor.plays.registry import PLAYS
from whist_cli.tutor.verdict import judge


def test_a_hard_deal_beats_the_books_card_by_the_exact_search_and_passes_the_check(whist):
    whist("deal", "give-a-ruff", "--difficulty", "hard", "--seed", 1)
    scenario = read_scenario("give-a-ruff-01.yaml")[0]
    tricks, book = solved(scenario.deal), book_card(scenario.deal.view())[0]
    assert (scenario.difficulty, scenario.tips) == ("hard", ("give-a-ruff",))
    assert tricks[scenario.solution[0]] == scenario.goal > tricks[book] == tricks[scenario.tempting[0]]
    assert json.loads(whist("check", "give-a-ruff-01.yaml", "--json").stdout)["ok"]
    assert "ruff" not in whist("show", "give-a-ruff-01.yaml").output


def test_a_topic_with_no_hard_form_says_so(whist):
    assert "no hard form" in whist("deal", "win-cheaply", "--difficulty", "hard", status=2).stderr
    assert not list(Path().glob("*.yaml"))


def test_a_strong_learner_gets_some_open_endings_that_the_hint_misses(monkeypatch):
    monkeypatch.setattr(puzzles, "_ONE_OPEN_IN", 1)
    puzzle = next(filter(None, puzzles.search(QUICK, 2400, None, 1)))
    tricks = solved(puzzle.open_deal)
    assert tricks[puzzle.accept[0]] > tricks[QUICK.hint(puzzle.view)]


@cache
def lucky_error():
    """A position, an error that costs nothing as the cards lie, and the deal as it would be moved."""
    for deal in (random_deal(seed).rewound(36) for seed in count()):
        evaluation = QUICK.evaluate(deal.view())
        for error in evaluation.view.legal:
            if moved := moved_against(QUICK, judge(evaluation, error), deal, None):
                return deal, error, moved
    raise AssertionError


def test_moved_cards_fit_all_the_play_and_the_error_then_costs():
    deal, card, moved = lucky_error()
    view, hint = deal.view(), QUICK.hint(deal.view())
    assert moved.rewound(0).play(*deal.record.cards, card) == moved
    assert moved.dealt(view.seat) == deal.dealt(view.seat)
    lines = (QUICK.play_out(view, each.unplayed, (card, hint)) for each in (deal, moved.rewound(36)))
    before, after = ({first: line.won.of(view.seat.team) for first, line in each.items()} for each in lines)
    assert before[card] >= before[hint]
    assert after[card] < after[hint]


@pytest.mark.parametrize("moves", [True, False])
def test_only_a_scenario_that_allows_it_has_its_cards_moved(whist, moves):
    deal, card, _ = lucky_error()
    file = write("deal.yaml", full_text(Scenario(deal, deal.record.to_play, move_cards=moves)))
    output = whist("practice", file, lines=[card.code, "auto hand", "retry", "auto hand"]).flat
    assert output.count("some unseen cards were moved") == moves
    assert output.count("The hands as dealt") == 2 - moves


def test_a_file_speaks_after_a_right_card_and_a_handout_shows_the_cards_left(whist):
    text = "trump: hearts\nleader: 1\nopen: yes\nhands: {1: T.A.AQ.-, 2: J.K.KJ.-, 3: -.-.-.5432, 4: -.-.-.9876}\n"
    file = write("deal.yaml", text + "say_after: {TS: Well thrown.}\ntips: [throw-in]")
    assert "Well thrown." in whist("practice", file, lines=["AH", "TS"]).flat
    assert "Well thrown." not in whist("practice", file, lines=["TS"]).flat
    assert "♥ A" not in whist("show", write("later.yaml", text + "played: AH KH 2C 6C")).output


def reading_problem(played):
    """Player 1 is to lead, with one club left."""
    hands = parse_whole_deal("N:62.K8653.A62.Q76 Q85.7.QT5.KT9832 KJ9743.QT4.J8.A5 AT.AJ92.K9743.J4")
    deal = Deal(hands, Record(Seat.NORTH, Suit.HEARTS, card("KH"))).play(*cards(played))
    tricks = {equals[-1]: int(card("7C") in equals) for equals in deal.view().choices}
    turn = Turn(deal, book_card(deal.view())[0], card("7C"), tricks)
    return finder.to_order(REAL, Order(PLAYS["read-the-cards"]), turn)


def test_a_problem_on_reading_the_cards_has_another_best_card_once_its_clue_is_forgotten():
    found = reading_problem("2C 5C JC QC 3H 7H QH AH 4C 6C 8C AC TH 2H KH 3C")
    view, blind = found.evaluation.view, forgetful(found.evaluation.view)
    assert (found.evaluation.hint, found.tempting) == cards("7C 8H")
    assert (blind.hand, blind.unseen, blind.record.finished) == (view.hand, view.unseen, ())
    assert REAL.study(blind).hint != card("7C")
    assert "partner played last to trick 3, and needed the ♣a to beat the ♣8" in said(found.moral, Seat.NORTH).lower()


def test_a_throw_in_is_told_only_with_a_line_that_shows_it():
    line = Line(cards("AS 2H"), (Victim(Seat.EAST, (Suit.CLUBS,)),))
    first = Trick(Seat.NORTH, cards("AS 2S 3S 4S"), Seat.NORTH)
    for winner, led, shown in [(Seat.EAST, "2C", True), (Seat.WEST, "2C", False), (Seat.EAST, "2D", False)]:
        tricks = first, Trick(Seat.NORTH, cards("2H 3H 4H 5H"), winner), Trick(winner, cards(led))
        assert line.is_shown_by(tricks) == shown
