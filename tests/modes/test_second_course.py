"""What `whist check` cannot see in the second course: its shape, its written answers and its words."""

import pytest

from tests.advisors import REAL
from tests.helpers import commentary, said
from whist_cli.course.lessons.exercises import WrittenQuestion, meaning_of
from whist_cli.course.problems.scenario import Scenario
from whist_cli.formats.bundled import LESSONS
from whist_cli.formats.lesson import parse_lesson
from whist_cli.formats.scenario import read_scenario
from whist_cli.formats.yaml_text import read_yaml
from whist_cli.rules.cards import Card, Suit
from whist_cli.rules.signals import calls
from whist_cli.rules.stakes import stakes
from whist_cli.tutor.glossary import find_term, terms_in
from whist_cli.words.sentence import say

NAMES = (
    "planning",
    "reading-the-cards",
    "which-card-to-return",
    "fourth-best",
    "call-for-trumps",
    "entries",
    "forcing",
    "playing-to-the-score",
)
COURSE = {name: parse_lesson(read_yaml(LESSONS.paths[name], name), name) for name in NAMES}
PRACTICE = [scenario for lesson in COURSE.values() for scenario in lesson.scenarios]


def questions(name):
    return [step.task for step in COURSE[name].steps if not isinstance(step.task, Scenario)]


def test_the_second_course_follows_the_first_with_two_scenarios_of_its_own_to_a_lesson():
    assert tuple(LESSONS.paths)[16:24] == NAMES
    assert all(5 <= len(lesson.steps) <= 7 and len(lesson.scenarios) == 2 for lesson in COURSE.values())
    assert len(set(PRACTICE)) == 16
    assert "call for trumps" in COURSE["call-for-trumps"].teaches


@pytest.mark.parametrize("name", NAMES)
def test_every_question_has_a_hint_a_reason_and_an_answer_to_a_likely_error(name):
    for question in questions(name):
        assert all([question.nudge, question.because, question.wrong])
        if isinstance(answer := meaning_of(question.answer), Card):
            assert said(say("{}", answer)) not in said(question.nudge)


@pytest.mark.parametrize("name", ["which-card-to-return", "fourth-best", "call-for-trumps"])
def test_a_card_chosen_by_convention_is_the_tutors_hint(name):
    """Such cards often take the same tricks as their neighbours, so no verdict can tell them apart."""
    written = [each for each in questions(name) if isinstance(each, WrittenQuestion) and each.view]
    cards = [(each.view, card) for each in written if isinstance(card := meaning_of(each.answer), Card)]
    assert len(cards) >= 3
    for view, card in cards:
        assert REAL.hint(view) == card


def test_the_counts_are_those_of_the_positions():
    tops, hearts, eleven = questions("planning")[0], questions("reading-the-cards")[2], questions("fourth-best")[3]
    assert int(tops.answer) == sum(not tops.view.higher_out(card) for card in tops.view.hand)
    assert int(hearts.answer) == len(hearts.view.out(Suit.HEARTS))
    assert {seat for card in hearts.view.out(Suit.HEARTS) for seat in hearts.view.owners(card)} == {4}
    assert int(eleven.answer) == len(eleven.view.higher_out(eleven.view.trick.cards[0])) - 3


def test_the_calls_are_those_that_the_computer_players_read():
    spot, answer = (questions("call-for-trumps")[place] for place in (3, 5))
    assert list(calls(spot.view.record)) == [int(spot.answer)]
    for view in (answer.view, *(read_scenario(name)[0].deal.view() for name in COURSE["call-for-trumps"].scenarios)):
        assert view.terms.signals
        assert list(calls(view.record)) == [view.seat.partner]


def test_the_score_alone_changes_the_card():
    safe, bold = questions("playing-to-the-score")[3:5]
    assert (safe.view.hand, safe.view.record) == (bold.view.hand, bold.view.record)
    assert [stakes(each.view).to_win for each in (safe, bold)] == [8, 9]
    assert not safe.mark(bold.answer, commentary()).right
    assert not bold.mark(safe.answer, commentary()).right


@pytest.mark.parametrize("name", PRACTICE)
def test_a_scenario_turns_on_its_first_card_which_is_the_hint_and_is_named_only_afterwards(name):
    scenario = read_scenario(name)[0]
    key = scenario.solution[0]
    assert key != scenario.tempting[0]
    assert REAL.hint(scenario.deal.view()) == key
    assert said(say("{}", key)) not in said(scenario.title) + said(scenario.about)


@pytest.mark.parametrize(
    ("word", "used", "unrelated"),
    [
        ("drive", "We went to a whist drive.", "Drive out the ace, as the last club drives out the king."),
        ("drive", "In a drive there are no games.", "Your club drives the ace out."),
        ("cut", "Cut the pack.", "The hand was cut short, and partner is cut off."),
        ("shuffle", "The cards are shuffled.", "Ruff the second round."),
        ("rubber", "They won the rubber.", "They won the game."),
        ("block", "The suit is blocked.", "Unblock the king."),
    ],
)
def test_a_word_is_found_only_in_its_whist_sense(word, used, unrelated):
    term = find_term(word)
    assert term.word == word
    assert term in terms_in(say(used))
    assert term not in terms_in(say(unrelated))


def test_a_wrong_card_with_no_reason_of_its_own_is_not_spelt_out_as_in_the_first_lesson(whist):
    assert "Not quite. It is not the ♦K. When do you" in whist("learn", "reading-the-cards", lines=["kd"]).output
