"""Promises 1, 2 and 4: it never peeks, never contradicts itself, and does not scold noise."""

import pytest

from tests.advisors import QUICK, REAL
from tests.helpers import card, cards, commentary, random_deal, said, view, with_unseen_shuffled
from whist_cli.coach.assess import assess
from whist_cli.coach.bots import bot_card
from whist_cli.coach.settings import Level
from whist_cli.engine import study
from whist_cli.engine.evaluation import Evaluation, Option
from whist_cli.engine.inference import USUAL
from whist_cli.formats.scenario import read_scenario
from whist_cli.tutor import explain, plan, whereabouts, wording
from whist_cli.tutor.advisor import Advisor
from whist_cli.tutor.reasons import contrast, reasons
from whist_cli.tutor.verdict import judge

THIRD_HAND = view("KT5.A93.Q863.J42", "4S 2S")


def everything_said(deal):
    advisor = Advisor(QUICK.effort)  # with nothing remembered
    evaluation = assess(advisor, deal, open_hands=False)
    position = evaluation.view
    sentences = [
        wording.hint(evaluation).sentence(),
        *plan.plan(evaluation),
        wording.nudge(evaluation),
        explain.known(position),
        explain.likely(evaluation),
    ]
    sentences += [wording.comment(judge(evaluation, each)).sentence() for each in position.legal]
    sentences += [whereabouts.who_has(position, each, lambda: evaluation.evidence) for each in position.unseen[::5]]
    first, last = (evaluation.evidence.outlook(evaluation.options[place].card) for place in (0, -1))
    example = first.example(last)
    return list(map(said, sentences)), example, [bot_card(advisor, level, position) for level in Level]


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
        assert played > 0 or "lead-strong-suit" in judge(evaluation, evaluation.hint).tips


def measured(losses, book="KS"):
    """Third hand, where the hint is the king, and the ten and five lose this much."""
    lost = dict(zip(cards("KS TS 5S"), (0, *losses), strict=True))
    options = tuple(Option((each,), each, 7 - loss, loss, loss) for each, loss in lost.items())
    return Evaluation(
        THIRD_HAND, options, card("KS"), card(book), "third-hand-high", card("KS"), REAL.evaluate(THIRD_HAND).evidence
    )


@pytest.mark.parametrize(
    ("losses", "book", "verdict"),
    [
        ((0, 0), "5S", "good"),
        ((0, 0), "KS", "playable"),
        ((0, 0.14), "KS", "playable"),
        ((0, 0.15), "KS", "doubtful"),
        ((0, 0.49), "KS", "doubtful"),
        ((0, 0.5), "KS", "mistake"),
        ((0, 0.49), "5S", "playable"),
        ((0.3, 0.2), "TS", "playable"),
        ((0, 0.5), "5S", "mistake"),
    ],
)
def test_the_loss_sets_the_verdict_but_no_card_as_good_as_the_taught_one_is_doubtful(losses, book, verdict):
    assert judge(measured(losses, book), card("5S")).verdict == verdict


def test_a_reminder_to_remember_is_given_once_but_a_tip_on_play_every_time():
    tutor, promoted = commentary(), view("K852.93.Q86.J42", "AS 3S 4S 6S")
    first, second = (said(next(tutor.hint(REAL.evaluate(promoted)))) for _ in range(2))
    assert (first.count("Remember the high cards."), second.count("Remember")) == (1, 0)
    assert all("Third hand plays high" in said(next(tutor.hint(REAL.evaluate(THIRD_HAND)))) for _ in range(2))


def scenario_view(name, cards_on=0):
    scenario, _ = read_scenario(name)
    return scenario.deal.play(*scenario.solution[:cards_on]).view()


def test_slightly_better_odds_of_the_goal_are_no_reason_to_leave_the_book():
    position = scenario_view("what-comes-first", 4)
    assert REAL.hint(position) == card("KD")


def test_cashing_an_entry_too_soon_is_named_as_the_fault():
    evaluation = REAL.evaluate(scenario_view("hearts-or-clubs"))
    assert reasons(contrast(evaluation, evaluation.hint, card("AC")))[0].play.id == "make-or-keep-an-entry"


def test_a_large_loss_that_the_second_opinion_does_not_see_is_no_mistake():
    played = "QD AD 3D 2D 6H 5H 9H JH JD 4D KD 6D AH 2H 8H 4H 8S KS 2S 3S AS 6S QS 9S"
    position = view("754.3.7.K6", played, "2D", dealer=1)
    evaluation = REAL.evaluate(position)
    assert REAL.study(position).tricks.ahead(evaluation.hint, evaluation.option(card("7S")).card) > 0.7
    assert judge(evaluation, card("7S")).verdict == "doubtful"


def test_the_second_opinion_goes_by_its_own_wary_reading_of_the_play(monkeypatch):
    played = "KD 9D 3D 2D AD 2H 8D 6D 3C 2C QC 9H 2S 4S JS QS AH KH 7H 4H QH 3S 8H 7S KC 4D 8C"
    position = view("-.-.QJ.AT754", played, "AH", dealer=2)
    assert judge(REAL.evaluate(position), card("TC")).verdict == "doubtful"
    monkeypatch.setattr(study, "WARY", USUAL)
    assert judge(Advisor().evaluate(position), card("TC")).verdict == "playable"
