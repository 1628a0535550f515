"""Questions in plain words, at the table and in a lesson."""

import re

import pytest

from tests.advisors import REAL
from tests.helpers import SAMPLES, write
from whist_cli.questions.matcher import meanings

EXAMPLES = [meaning.example for meaning in meanings().values() if meaning.example]

# Player 1 is third to play, holding KT5.A93.Q863.J42 after partner's four of spades and Player 4's two.
THIRD = "practice", SAMPLES / "scenario-1.yaml"
# Player 4 played third to the first trick and could only manage the nine of clubs.
CLUE = "dealer: 1\nturn_up: 7H\nhands: {1: KT5.A97.Q863.AJ2}\nplayed: 4C 3C 9C JC"


def answer(result):
    return result.flat.rsplit("> ", 1)[1]


@pytest.mark.parametrize(
    ("typed", "reply"),
    [
        ("do I have to follow suit?", "Yes, you must play a spade: the ♠K, ♠10 or ♠5."),
        ("am I allowed to trump", "No, you must follow suit"),
        ("should I trump this", "You have spades, so you must follow suit. Play the ♠K."),
        ("has the ace gone?", "The ♠A has not been played"),
        ("has the two of spades been played", "The ♠2 has gone: Player 4 played it at trick 1."),
        ("how many trumps are left", "The other three hold 10 trumps"),
        ("which is the highest heart left", "The highest heart left is the ♥A, which is in your hand."),
        ("who is winning this trick", "Partner is winning this trick, with the ♠4."),
        ("who plays after me?", "It is your turn. Then comes Player 2."),
        ("what are trumps?", "Hearts (♥) are trumps."),
        ("Why shouldn't I play the 10 of spades?", "The ♠10 at trick 1 is"),
        ("why did my partner lead that?", "Partner led the ♠4 at trick 1."),
        ("what is a finesse", "To finesse is"),
        ("is this a good hand", "You were dealt about an average hand, with 3 trumps and 4 cards"),
        ("can I take that back", "Type `undo`"),
        ("thanks that makes sense", "Carry on"),
        ("what is the capital of France", "I did not understand"),
    ],
)
def test_the_question_that_was_asked_is_answered_first(whist, typed, reply):
    assert answer(whist(*THIRD, lines=[typed], advisor=REAL)).removeprefix(typed).strip().startswith(reply)


def test_why_a_trick_was_won(whist):
    text = answer(whist("practice", write("a.yaml", CLUE), lines=["why did I win that trick?"]))
    assert "You won trick 1 because the ♣J was the highest club" in text


@pytest.mark.parametrize("question", [*EXAMPLES, "ks?", "the king?", "can I play the ten", "auto?", "is it raining"])
def test_a_question_plays_no_card_and_no_hidden_card_changes_its_answer(whist, question):
    outputs = {whist(*THIRD, "--seed", seed, lines=[question, "trick"]).output for seed in range(2)}
    (output,) = outputs
    assert "Trick 2" not in output
    assert question not in EXAMPLES or not re.search("Did you mean|I did not understand", output)
    assert re.match(r"  Your hand: ♠ \[?K\]? 10 5 ", output.splitlines()[-1])


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("why", "The ♠K at trick 1 is good. Third hand plays high."),
        ("why not the five", "The ♠5 at trick 1 is doubtful."),
        ("what about the ace", "You must follow suit"),
        ("why did partner lead that", "Partner led the ♠4 at trick 1. A first lead is probably from a long suit"),
        ("who has the seven of hearts", "Player 2 has the ♥7: it was the turn-up."),
        ("where is the two", "Player 4 played the ♠2 at trick 1."),
        ("how many trumps are left", "Trumps (hearts): 0 gone, 3 in your hand, 10 out."),
        ("I don't understand", "You are your side's last chance"),
        ("plan", "You need 7 more to reach the goal. Try to win this trick with the ♠K. Then return partner's spades."),
    ],
)
def test_answers_at_the_table(whist, question, expected):
    assert expected in answer(whist(*THIRD, lines=[question], advisor=REAL))


def test_who_has_gives_the_trick_and_the_card_that_suggest_it(whist):
    text = answer(whist("practice", write("a.yaml", CLUE), lines=["who has the king of clubs?"], advisor=REAL))
    assert re.search(r"(Probably|Perhaps) (partner|Player 2) \(\d times in 10\)\.", text)
    assert "Player 4 played third to trick 1 and could only manage the ♣9." in text


def test_a_nudge_names_no_card(whist):
    assert not re.search("[♠♥♦♣]", answer(whist(*THIRD, lines=["nudge"])))


def test_show_me_is_labelled_and_its_deal_fits_the_view(whist):
    text = answer(whist(*THIRD, lines=["show me the five"], advisor=REAL))
    assert "An example, not the real hands" in text
    assert "You ♠ K 10 5 ♥ A 9 3 ♦ Q 8 6 3 ♣ J 4 2" in text
    assert re.search(r"Trick 1 ♠4 ♠2 ♠K \S+ to .* ♠4 ♠2 ♠5 \S+ to", text)
    good, bad = re.search(r"the ♠K brings your side (\d+) tricks, and the ♠5 (\d+)", text).groups()
    assert int(good) > int(bad)


def test_why_after_a_card_is_about_that_card(whist):
    assert "The ♠5 at trick 1 is " in answer(whist(*THIRD, lines=["5", "why"], advisor=REAL))


@pytest.mark.parametrize("seed", range(3))
def test_explain_fits_24_rows_with_the_reasons_first_and_all_has_every_card(whist, seed):
    output = whist("play", "--seed", seed, "--seat", 2, lines=["explain all", *["explain now", "auto"] * 12]).output
    everything, *short = (part.split("whist> ")[0] for part in re.split("whist> explain.*\n", output)[1:])
    assert all(text.startswith("  Why the") and text.count("\n") <= 22 for text in short)
    assert len(re.findall("[♠♥♦♣]", everything.split("trial deals:")[1].split("(")[0])) == 13


ASKED_IN_A_LESSON = [*EXAMPLES, "why not the king", "king?", "show me", "plan", "nudge", "I don't understand"]


@pytest.mark.parametrize("question", ASKED_IN_A_LESSON)
def test_no_question_gives_away_a_lessons_card_or_counts_as_an_answer(whist, question):
    text = answer(whist("learn", "third-hand", lines=[question]))
    assert "♠K" not in text or "♠K, ♠10 or ♠5" in text
    assert not re.search("Right|Not quite", text)


@pytest.mark.parametrize("question", ["how many trumps are left", "count", "who has the ace of hearts", "why"])
def test_a_question_on_counting_is_not_counted_for_the_learner(whist, question):
    text = answer(whist("learn", "counting-trumps", lines=[question]))
    assert "have a try first" in text
    assert "9" not in text


def test_in_a_lesson_why_follows_up_a_wrong_answer_and_then_a_right_one(whist):
    wrong, right = whist("learn", "third-hand", lines=["5", "why", "k", "why"]).flat.split("> why")[1:]
    assert "♠K" not in wrong.split(">")[0]
    assert "In the last question: The ♠K at trick 1 is good." in right


def test_the_grand_coup_is_explained_as_shedding_a_trump(whist):
    text = whist("practice", "grand-coup", lines=["why"], advisor=REAL).flat
    assert "The ♣5 gets rid of a spare trump" in text


def test_an_example_between_cards_that_do_as_well_says_that_any_gap_is_luck(whist):
    text = whist("play", "--seed", "7", lines=["show me"], advisor=REAL).flat
    assert "The ♣2 and ♣6 do about as well" in text


# Player 1 ruffed trick 1, Player 4 discarded on trick 2, and Player 1 is to lead from the top three spades.
LATER = """dealer: 1
turn_up: 7H
hands: {1: AKQ54.A973.AJ32.-, 4: [4D]}
played: 4C 3C 9C 3H AD 5D 6D 4D
"""


@pytest.mark.parametrize(
    ("typed", "reply"),
    [
        ("why the king and not the ace?", "The ♠K and ♠A are equal"),
        ("why the king of spades and not the 2 of diamonds", "The ♠K "),
        ("who won trick 1", "You won trick 1."),
        ("who won trick 9", "Trick 9 is not among the 2 finished"),
        ("why did I win the first trick", "You won trick 1 because the ♥3 was the highest trump"),
        ("why 9c", "Player 4 played the ♣9 at trick 1."),
        (
            "why was player 2 allowed to play the 4 of clubs",
            "Player 2 could play the ♣4 at trick 1 because it was the lead",
        ),
        ("why is player 2 after me now", "The order of play starts from whoever leads"),
        ("did we win?", "The hand is not over yet."),
        ("what order do the trumps rotate in?", "At a drive no card is turned up"),
        ("what if Player 2 had the king of clubs", "To try the cards lying another way"),
        ("what does tenace mean", "A tenace is"),
    ],
)
def test_each_why_gets_its_own_answer(whist, typed, reply):
    assert (
        answer(whist("practice", write("a.yaml", LATER), lines=[typed])).removeprefix(typed).strip().startswith(reply)
    )


def test_why_another_player_could_leave_the_suit(whist):
    scenario = write("a.yaml", "dealer: 1\nturn_up: 7H\nhands: {1: KT5.A97.Q863.AJ2}\nplayed: 4C 3C 2D")
    text = answer(whist("practice", scenario, lines=["why is player 4 allowed to play a diamond?"]))
    assert "Player 4 could play the ♦2 at trick 1 because Player 4 had no clubs left" in text


def test_after_a_hand_it_says_who_won_and_whose_doing_that_was(whist):
    result = whist("play", "--seed", 7, lines=["auto hand", "did we win?", "was that bad luck or my fault?"])
    won = re.search(r"Your side (won|lost) the last hand, by (\d+) tricks? to (\d+)", result.flat)
    assert (int(won[2]) + int(won[3]), won[1] == "won") == (13, int(won[2]) > 6)
    assert f"no error in your play. Your side took {won[2]} trick" in answer(result)
