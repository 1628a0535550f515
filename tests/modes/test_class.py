"""What a teacher needs: handouts, reviews of set-up deals, and questions with one right card."""

import json
import re
from pathlib import Path

import pytest

from tests.helpers import random_deal, sheet_of, write
from whist_cli.rules.cards import codes
from whist_cli.rules.notation import pbn

LESSON = """title: Signals
steps:
  - say: The lower of equals shows the higher.
  - ask: What do you play?
    position: {dealer: 2, trump: hearts, hands: {1: KQ5.A93.Q863.J42}, played: 4S 2S}
    KEY: QS
    because: So partner can place the king.
"""


def test_several_scenarios_are_printed_with_their_answers_at_the_end(whist):
    problems, answers = whist("show", "grand-coup", "ace-and-queen", "--solution").output.split("Answers\n")
    assert (problems.count("Goal:"), problems.count("Solution"), answers.count("Solution")) == (2, 0, 2)
    assert "2. Two trumps left" in problems
    assert "2. Two trumps left" in answers


def test_a_handout_can_show_each_learners_hand_alone(whist):
    lines = whist("show", "grand-coup", "ace-and-queen", "--seat", "you").output.splitlines()
    assert [line[2:10] for line in lines if line.startswith("  Player")] == ["Player 4", "Player 1"]


def test_a_lesson_is_printed_without_its_answers_unless_they_are_asked_for(whist):
    write("a.yaml", LESSON.replace("KEY", "only"))
    assert "place the king" not in whist("show", "a.yaml").flat
    problems, answers = whist("show", "a.yaml", "--solution").flat.split("Answers")
    assert "Your hand: ♠ K Q 5" in problems
    assert "Question 1. The answer is the ♠Q. So partner can place the king." in answers


def test_a_seed_deals_only_the_missing_cards_another_way(whist):
    write("a.yaml", "trump: h\nhands: {1: KQ5.A93.Q863.J42}")
    one, two = (json.loads(whist("show", "a.yaml", "--json", "--seed", n).stdout)["deals"][0]["hands"] for n in (1, 2))
    assert one["1"] == two["1"]
    assert one["2"] != two["2"]


def test_a_scenario_is_reviewed_as_a_sheet_of_the_same_play_is(whist):
    deal = random_deal(3, 16)
    text = f"dealer: 4\nturn_up: {deal.record.turn_up.code}\nscore: 0-0\nhands: {pbn(deal.hands)}\n"
    write("a.yaml", text + f"played: {codes(deal.record.cards)}")
    dealer, turn, *tricks = sheet_of(deal)
    write("sheet", "\n".join([dealer, f"deal {pbn(deal.hands)} {turn}", *tricks]))
    scenario, sheet = (json.loads(whist("review", name, "--json").stdout)["hands"] for name in ("a.yaml", "sheet"))
    assert scenario == sheet
    assert scenario[0]["plays"]


def test_only_refuses_an_equal_card_that_accept_passes_and_check_says_so(whist):
    accept, only = (write(f"{key}.yaml", LESSON.replace("KEY", key)) for key in ("accept", "only"))
    assert "is equal to" in whist("learn", accept, lines=["KS"]).flat
    assert "accept.yaml:4: warning: `accept` also passes the ♠K" in whist("check", accept).stderr
    refused, right = whist("learn", only, lines=["KS", "QS"]).flat.split("> QS")
    assert "not the card that this question teaches" in refused
    assert "So partner can place the king" in right
    assert whist("check", write("b.yaml", only.read_text() + "    wrong: {KS: That denies the queen.}")).stderr == ""


CHOICES = """title: Forcing
steps:
  - ask: They ruff spades. What do you lead?
    choices: [A trump, Another spade, Plan, Why not a club]
    answer: [another spade, 3]
    wrong: {1: That spends your own.}
  - play: deal.yaml
"""


@pytest.fixture
def lesson():
    Path("class").mkdir()
    write("class/deal.yaml", "title: Beside it\ntrump: none\nhands: {1: KT5.A93.Q863.J42}")
    return write("class/lesson.yaml", CHOICES)


@pytest.mark.parametrize("typed", ["2", "Another spade", "spade", "another spade?", "plan"])
def test_a_choice_is_given_by_number_or_words_and_a_lesson_plays_the_file_beside_it(whist, lesson, typed):
    assert re.search(r"2 Another spade .*Right\. Beside it", whist("learn", lesson, lines=[typed]).flat)


@pytest.mark.parametrize(
    ("typed", "reply"),
    [
        ("trump", "Not quite. That spends your own."),
        ("why not a club", "Not quite."),
        ("5", "Give one of the 4 choices"),
    ],
)
def test_words_are_tried_as_an_answer_before_they_are_taken_for_a_question(whist, lesson, typed, reply):
    assert f"> {typed} {reply}" in whist("learn", lesson, lines=[typed]).flat


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("deal.yaml", "gone.yaml", "There is no file"),
        ("deal.yaml", "lesson.yaml", "is a lesson"),
        (", 3]", ", 7]", "not one of the `choices`"),
    ],
)
def test_a_faulty_class_lesson_is_named(whist, lesson, old, new, cause):
    write(lesson, CHOICES.replace(old, new))
    assert cause in whist("check", lesson, status=2).stderr


def test_a_handouts_answers_have_the_four_hands(whist):
    questions, answers = whist("show", "six-clubs", "one-club-left", "--seat", "you", "--solution").flat.split(
        "Answers"
    )
    assert ("K 10 8 4" in questions, "K 10 8 4" in answers) == (False, True)
