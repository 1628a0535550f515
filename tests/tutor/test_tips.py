import pytest

from tests.advisors import QUICK, REAL
from tests.helpers import card, ending, random_deal, view
from whist_cli.engine.book import BOOK
from whist_cli.tutor.case import Case
from whist_cli.tutor.plays.registry import PLAYS, TIPS, find_play
from whist_cli.tutor.verdict import judge

HAND = "KT5.A93.Q863.J42"
SPADE_RUFFED = "AS 2D 3S 4S"  # Player 2 has shown out

# For each tip: a position, a card that keeps it, and one that goes against it.
CASES = [
    ("second-hand-low", view(HAND, "4S"), "5S", "KS"),
    ("third-hand-high", view(HAND, "4S 2S"), "KS", "5S"),
    ("third-hand-high", view("KQ5.A93.Q863.J42", "4S 2S"), "QS", "5S"),
    ("lead-strong-suit", view(HAND), "3D", "2C"),
    ("lead-strong-suit", view(HAND), "3D", "3H"),
    ("lead-strong-suit", view("K5.Q9632.A84.J42"), "2H", "5S"),
    ("lead-strong-suit", view("AKQT.93.T6432.42"), "AS", "2C"),
    ("partners-suit", view("53.A93.Q863.J42", "4S 2S KS 6S", dealer=2), "5S", "2C"),
    ("remember-high-cards", view("K852.93.Q86.J42", "AS 3S 4S 6S"), "KS", "2S"),
    ("remember-trumps", view("9852.93.Q86.J42", SPADE_RUFFED), "6D", "2S"),
    ("remember-trumps", ending("KH AS", "2H 3S 4S 5S 4D 5D", played="AH 2D 3H 3C"), "AS", "KH"),
    ("win-cheaply", view("AQ3.A93.Q863.J42", "4S 2S 9S", turn_up="9H"), "QS", "AS"),
    ("partners-trick", view(".A93.Q8632.J5432", "4S AS 9S", turn_up="9H"), "2C", "3H"),
    ("partners-trick", view(HAND, "AS 2S"), "5S", "KS"),
    ("ruff", view(".A93.Q8632.J5432", "KS"), "3H", "2C"),
    ("discard-low", view(".A93.Q8632.J5432", "AS 2S"), "2C", "QD"),
    ("lead-trumps", view("K5.Q9632.A84.J42"), "2H", "2C"),
    ("lead-card", view("KQJ3.A93.Q86.J42"), "KS", "3S"),
    ("play-for-ruffs", view("9532.A93.Q863.4", "AC 3C 5C 6C"), "4C", "2S"),
]


@pytest.mark.parametrize(("tip", "position", "keeps", "breaks"), CASES)
def test_a_tip_tells_two_cards_apart(tip, position, keeps, breaks):
    good, bad = Case(position, card(keeps)), Case(position, card(breaks))
    assert (TIPS[tip].separates(good, bad), TIPS[tip].separates(bad, good)) == (True, False)
    assert TIPS[tip].amiss(bad)
    assert good.card not in TIPS[tip].amiss(bad).values(type(good.card))


def test_every_tip_has_a_case_and_every_rule_of_the_book_names_a_play():
    assert {tip for tip, *_ in CASES} == set(TIPS)
    assert {rule.play for rule in BOOK} | {each for play in PLAYS.values() for each in play.through} <= set(PLAYS)
    assert all(find_play(play.name) is play and play.nudge for play in PLAYS.values())


@pytest.mark.parametrize(
    ("position", "code", "tip", "status"),
    [
        (view(HAND, "4S 2S"), "KS", "third-hand-high", "followed"),
        (view(HAND, "4S 2S"), "5S", "third-hand-high", "broken"),
        (view("AQ5.A93.Q863.J42", "4S 2S"), "QS", "third-hand-high", "exception"),
        (view(HAND, "4S AS"), "5S", "third-hand-high", "exception"),
        (view("KQ5.A93.Q863.J42", "4S"), "QS", "second-hand-low", "exception"),
        (view(HAND, "AS 2S"), "KS", "partners-trick", "broken"),
        (view(HAND, "AS 2S"), "KS", "third-hand-high", None),  # a card that is too high does not break it
    ],
)
def test_a_card_is_marked(position, code, tip, status):
    assert judge(REAL.evaluate(position), card(code)).tips.get(tip) == status


def test_a_suit_that_partner_only_returned_is_not_partners_suit():
    position = view("KQJ63.A.A4.K72", "9H 2H KH 3H 4H 5H QH 6H", turn_up="5H")
    assert not TIPS["partners-suit"].bears(Case(position, card("AH")))


@pytest.mark.parametrize("seed", range(5))
def test_neither_a_good_card_nor_the_books_breaks_a_tip_and_equal_cards_are_treated_alike(seed):
    whole = random_deal(seed)
    for played in range(48):
        evaluation = QUICK.evaluate(whole.rewound(played).view())
        for option in evaluation.options:
            first, *others = (judge(evaluation, each) for each in option.equals)
            assert all((each.verdict, each.tips) == (first.verdict, first.tips) for each in others)
            if first.verdict == "good" or option.card == evaluation.book_card:
                assert "broken" not in first.tips.values()
