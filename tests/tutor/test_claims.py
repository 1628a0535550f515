"""Claims and reasons, on play-outs that are written out here, so that every chance is known."""

import numpy as np
import pytest

from tests.helpers import card, cards, ending, said
from whist_cli.engine.evaluation import Evaluation, Option
from whist_cli.engine.outlook import Outlook
from whist_cli.engine.tricks import EVER, NOW, Tricks
from whist_cli.rules.cards import Suit
from whist_cli.rules.notation import parse_played
from whist_cli.rules.seats import Seat
from whist_cli.tutor import wording
from whist_cli.tutor.claims import (
    Captures,
    Cashes,
    FallsTo,
    Holds,
    Lacks,
    Made,
    MakesLater,
    More,
    NeverWins,
    Rarer,
    Ruffs,
    Takes,
    Trial,
    WinsCheaply,
)
from whist_cli.tutor.measures import Hedge, about, odds
from whist_cli.tutor.reasons import contrast, reasons
from whist_cli.tutor.verdict import judge

YOU, LEFT, PARTNER, RIGHT = Seat
KING, THREE = cards("KS 3S")
SECOND_HAND = ending("KS 3S", "AS 9S 5S 6S 2H", played="4S", leader=4)
# For each layout, the rest of the hand after the king and after the three.
ACE_ON_THE_LEFT = {KING: "KS AS 5S 9S 2H 6S 3S", THREE: "3S 9S 5S AS 2H 6S KS"}
ACE_WITH_PARTNER = {KING: "KS 5S 6S 3S 9S AS 2H", THREE: "3S 5S AS 6S 2H KS 9S"}


class Written:
    """Evidence from a few layouts, each drawn so many times."""

    def __init__(self, view, layouts):
        self.view, self.layouts = view, layouts

    def line(self, layout, first):
        record = self.view.record
        for each in parse_played(layout[first]):
            record = record.play(each)
        return record

    def outlook(self, first):
        each = [Outlook.certain(self.view, self.line(layout, first)) for layout, _ in self.layouts]
        parts = (np.concatenate([getattr(one, name) for one in each], axis=-1) for name in ("winners", "best", "cards"))
        return Outlook(self.view, *parts, np.array([times for _, times in self.layouts]))

    def chance_holds(self, seats, wanted):
        first = self.view.legal[0]
        held = [{c for seat in seats for c in self.line(layout, first).played_by(seat)} for layout, _ in self.layouts]
        drawn = [times for _, times in self.layouts]
        return sum(times for hand, times in zip(held, drawn, strict=True) if hand & set(wanted)) / sum(drawn)


def evaluation(*layouts, view=SECOND_HAND, hint=THREE):
    options = tuple(Option((each,), each, 1, *[0 if each == hint else 0.6] * 2) for each in view.legal)
    return Evaluation(view, options, hint, hint, "keep-a-high-card", hint, Written(view, layouts))


MIXED = evaluation((ACE_ON_THE_LEFT, 7), (ACE_WITH_PARTNER, 3))


@pytest.mark.parametrize(
    ("after", "claim", "chance"),
    [
        (KING, Holds(LEFT, cards("AS")), 0.7),
        (KING, Lacks((LEFT,), Suit.SPADES, KING), 0.3),
        (KING, Takes((YOU,)), 0.3),
        (KING, FallsTo(KING), 0.7),
        (KING, Captures(cards("5S")), 0.3),
        (KING, NeverWins((KING,)), 0.7),
        (KING, Ruffs((PARTNER,), Suit.SPADES), 0.7),
        (KING, Ruffs((PARTNER,), Suit.SPADES, NOW), 0),
        (THREE, WinsCheaply(KING), 0.7),
        (THREE, Takes((PARTNER,)), 0.3),
        (THREE, Cashes((LEFT,), Suit.SPADES), 0),
        (THREE, Rarer(Tricks((YOU,), EVER, won_with=(KING,)), KING), 0.3),
        (KING, More(Tricks((YOU,)), THREE), 0.3),
    ],
)
def test_a_claim_has_the_chance_that_the_layouts_give_it(after, claim, chance):
    assert claim.chance(Trial.of(MIXED, after)) == pytest.approx(chance)


@pytest.mark.parametrize(
    ("times", "words"),
    [
        (24, ""),
        (25, "may"),
        (64, "may"),
        (65, "will probably"),
        (95, "will almost surely"),
        (100, "will almost surely"),
    ],
)
def test_the_chance_picks_the_words_and_a_rare_danger_is_not_named(times, words):
    trial = Trial.of(evaluation((ACE_ON_THE_LEFT, times), (ACE_WITH_PARTNER, 100 - times)), KING)
    told = trial.tell("{}.", FallsTo(KING))
    assert said(told) == (f"The ♠K {words} lose to the ♠A." if words else "")
    assert told.values(Made) == ([Made(FallsTo(KING), KING, times / 100, False)] if words else [])


def test_only_what_is_proved_has_no_hedge():
    assert (Hedge(1, proved=True).will, Hedge(1, proved=True).has) == ("will", "has")
    assert (Hedge(0.7, proved=False).has, Hedge(0.3, proved=False).has) == ("probably has", "may have")


def test_two_chances_are_quoted_with_the_worse_cards_first():
    trial = Trial.of(evaluation((WAITING_GAINS, 6), (ALL_ONE, 2), (KING_WINS, 2), view=NO_TRUMPS), KING)
    told = trial.tell("{}.", Rarer(Tricks((YOU,), won_with=(KING,)), THREE))
    assert said(told, YOU).endswith("2 times in 10, against 6 times in 10 with a better card.")


def test_chances_and_amounts_in_words():
    assert [odds(each) for each in (0.02, 0.1, 0.68, 0.97)] == [
        "almost never",
        "1 time in 10",
        "7 times in 10",
        "almost always",
    ]
    assert [said(about(each)) for each in (0.52, 1.1, 2.2)] == ["about half a trick", "about a trick", "about 2 tricks"]


# With no trumps left, the king makes a trick if it waits for the ace, and none if it is played into it.
NO_TRUMPS = ending("KS 3S", "AS 9S 5S 6S 7S", played="4S", leader=4)
WAITING_GAINS = {KING: "KS AS 5S 9S 6S 7S 3S", THREE: "3S AS 5S 9S 6S 7S KS"}
KING_WINS = {KING: "KS 5S 6S 3S 9S AS 7S", THREE: "3S 5S 6S AS 7S KS 9S"}
ALL_ONE = {KING: "KS AS 5S 9S 6S 7S 3S", THREE: "3S 9S 5S AS 6S 7S KS"}


@pytest.mark.parametrize(("times", "plays"), [(5, []), (7, ["second-hand-low", "keep-a-high-card"])])
def test_a_play_is_a_reason_only_where_the_play_outs_bear_it_out(times, plays):
    measured = evaluation((WAITING_GAINS, times), (ALL_ONE, 100 - times), view=NO_TRUMPS)
    assert [reason.play.id for reason in reasons(contrast(measured, THREE, KING))] == plays


def test_the_card_that_is_kept_is_the_one_said_to_win_later():
    measured = evaluation((WAITING_GAINS, 1), view=NO_TRUMPS)
    made = wording.criticism(judge(measured, KING)).body.values(Made)
    assert [(each.claim, each.after) for each in made] == [(FallsTo(KING), KING), (MakesLater((KING,)), THREE)]


@pytest.mark.parametrize(("hint", "tried", "way"), [(THREE, KING, "lower"), (KING, THREE, "higher")])
def test_with_no_fault_to_name_a_learner_is_pointed_the_right_way(hint, tried, way):
    measured = evaluation((ALL_ONE, 1), view=NO_TRUMPS, hint=hint)
    assert f"a {way} spade" in said(wording.objection(judge(measured, tried)).body)


def test_an_equal_card_has_the_play_outs_of_the_one_that_was_tried():
    outlook = MIXED.evidence.outlook(KING).exchanged(KING, card("QS"))
    assert [outlook.chance(Tricks(won_with=cards(code))) for code in ("KS", "QS")] == [0, 0.3]
