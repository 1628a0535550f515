"""Promises 1, 2 and 4: it never peeks, never contradicts itself, and does not scold noise."""

import pytest

from tests.advisors import QUICK, REAL
from tests.helpers import card, random_deal, said, view, with_unseen_shuffled
from whist_cli.coach.assess import assess
from whist_cli.coach.bots import bot_card
from whist_cli.coach.settings import Level
from whist_cli.engine.advisor import Advisor
from whist_cli.engine.evaluation import Evaluation, Option
from whist_cli.tutor import explain, wording
from whist_cli.tutor.verdict import judge

THIRD_HAND = view("KT5.A93.Q863.J42", "4S 2S")


def everything_said(deal):
    advisor = Advisor(QUICK.effort)  # with nothing remembered
    evaluation = assess(advisor, deal, open_hands=False)
    position = evaluation.view
    sentences = [wording.hint(evaluation, set()), explain.known(position), explain.likely(evaluation)]
    sentences += [wording.comment(judge(evaluation, each), set()) for each in position.legal]
    return list(map(said, sentences)), [bot_card(advisor, level, position) for level in Level]


@pytest.mark.parametrize("seed", range(20))
def test_cards_that_a_seat_cannot_see_change_nothing(seed):
    deal = random_deal(seed, 2 * seed)
    other = with_unseen_shuffled(deal, seed)
    assert other.hands != deal.hands
    assert everything_said(other) == everything_said(deal)


@pytest.mark.parametrize("seed", range(4))
def test_the_hint_and_its_equals_are_good_and_break_no_tip(seed):
    whole = random_deal(seed)
    for played in range(52):
        position = whole.rewound(played).view()
        evaluation = QUICK.evaluate(position)
        assert QUICK.hint(position) == evaluation.hint
        for equal in position.equals(evaluation.hint):
            judgement = judge(evaluation, equal)
            assert judgement.verdict == ("good" if len(position.legal) > 1 else "forced")
            assert "broken" not in judgement.tips.values()
        assert judge(evaluation, evaluation.book_card).verdict != "doubtful"
        assert played > 0 or all("lead-strong-suit" in judge(evaluation, each).tips for each in position.legal)


def measured(loss, error, book="KS"):
    """Third hand, where the hint is the king and the five loses this much."""
    options = [
        Option((card(code),), card(code), 7 - lost, lost, error) for code, lost in (("KS", 0), ("TS", 0), ("5S", loss))
    ]
    return Evaluation(THIRD_HAND, tuple(options), card("KS"), card(book), REAL.evaluate(THIRD_HAND).evidence)


@pytest.mark.parametrize(
    ("loss", "error", "book", "verdict"),
    [
        (0, 0, "KS", "playable"),
        (0.14, 0.01, "KS", "playable"),
        (0.15, 0.01, "KS", "doubtful"),
        (0.3, 0.16, "KS", "playable"),
        (0.49, 0.01, "KS", "doubtful"),
        (0.5, 0.01, "KS", "mistake"),
        (0.9, 0.46, "KS", "playable"),
        (0.49, 0.01, "5S", "playable"),
        (0.5, 0.01, "5S", "mistake"),
    ],
)
def test_a_verdict_needs_a_loss_beyond_the_noise(loss, error, book, verdict):
    judgement = judge(measured(loss, error, book), card("5S"))
    assert judgement.verdict == verdict
    assert "Third hand plays high" in said(wording.comment(judgement, set()))


def test_a_lecture_is_given_once():
    lectured = set()
    first, second = (said(wording.hint(REAL.evaluate(THIRD_HAND), lectured)) for _ in range(2))
    assert "last chance" in first
    assert "last chance" not in second
    assert "Third hand plays high" in second


def test_a_hint_that_departs_from_a_tip_says_so_and_why():
    evaluation = REAL.evaluate(view("A65.A93.Q863.J42", "KS"))
    assert "Second hand usually plays low, but not here. The ♠K is a high card" in said(wording.hint(evaluation, set()))


def test_the_mechanism_comes_from_the_play_outs():
    evaluation = REAL.evaluate(view("AQ3.A93.Q863.J42", "4S 2S 9S", turn_up="9H"))
    assert "The ♠Q wins this trick, and the ♠3 loses it." in said(wording.comment(judge(evaluation, card("3S")), set()))
