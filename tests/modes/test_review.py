import json
import re

from tests.advisors import QUICK
from tests.helpers import random_deal, sheet_of, write
from whist_cli.coach.review import review_deal
from whist_cli.formats.scenario import scenario_text
from whist_cli.game.played_hand import PlayedHand
from whist_cli.rules.seats import SEATS, Seat

DEAL = random_deal(3)
SHEET = ["players Ann, Bob, Cat, Dan", *sheet_of(DEAL)]


def reviewed(whist, lines, seat="Bob"):
    return json.loads(whist("review", write("sheet", "\n".join(lines)), "--seat", seat, "--json").stdout)["hands"][0]


def test_every_error_that_is_counted_is_shown_and_can_be_retried(whist):
    """Random play, replayed through a scenario that holds the other seats to it."""
    cards = [play.card.code for play in DEAL.record.plays if play.seat is Seat.EAST]
    line = " ".join(card.code for card in DEAL.record.cards)
    write("deal.yaml", scenario_text(PlayedHand.of(DEAL), Seat.EAST) + f"solution: {line}")
    errors = [play["trick"] for play in reviewed(whist, SHEET)["plays"] if play["verdict"] in ("doubtful", "mistake")]
    output = whist("practice", "deal.yaml", lines=[*cards, "review", *(f"retry {trick}" for trick in errors)]).flat
    played, review = output.split("whist> review")
    assert len(errors) >= 2
    assert f"Review: {len(errors)} errors in" in played
    assert played.count("was better") == len(re.findall(r"Tutor: (Doubtful|Mistake)", played)) == len(errors)
    assert list(map(int, re.findall(r"\(`retry (\d+)`\)", review))) == errors
    assert all(f"whist> retry {trick} Trick {trick}." in review for trick in errors)


def test_a_retry_in_a_game_leaves_the_game_as_it_was(whist, home):
    output = whist("play", "--seed", 1, lines=["auto hand", "retry 12", "auto hand", "back", "score"]).flat
    assert "This time your side took" in output
    assert "Back to the game. Game 1, hand 2." in output
    assert "back_to_hand" not in next((home / "games").iterdir()).read_text()
    assert "Game 1, hand 1. The play of Player 1." in whist("review").flat


def test_hindsight_tells_skill_from_luck_and_does_not_move_the_verdict():
    decisions = [
        each
        for seed in range(3)
        for seat in SEATS
        for each in review_deal(QUICK, random_deal(seed), seat, set()).decisions
    ]
    unlucky = [each for each in decisions if "unlucky" in each.hindsight.words]
    lucky = [each for each in decisions if "it worked" in each.hindsight.words]
    assert {each.is_error for each in unlucky} == {False}
    assert {each.is_error for each in lucky} == {True}


def test_hindsight_is_labelled(whist):
    output = whist("review", write("sheet", "\n".join(SHEET)), "--seat", 2).flat
    assert output.lower().count("as the cards lay") <= output.count("Hindsight:") > 0


def test_with_cards_unentered_it_reviews_what_is_certain_and_says_what_is_not(whist):
    review = reviewed(whist, [*SHEET[:-3], "claim Ann"])
    whole = {play["trick"]: play["tips"] for play in reviewed(whist, SHEET)["plays"]}
    assert "3 cards of this hand went unentered" in review["gaps"]
    assert review["plays"]
    assert all(
        play["verdict"] is None and play["tips"].keys() <= whole[play["trick"]].keys() for play in review["plays"]
    )
    assert "No cards were entered" in reviewed(whist, ["tricks 8-5"], 1)["gaps"]


def test_a_review_stops_at_a_revoke(whist):
    review = reviewed(whist, ["7h", "ks 2 5 3h", "4c k a 2", "as 6 9 3", "claim 1", "penalty none"], 1)
    assert "from trick 1 on is not reviewed" in review["gaps"]


def test_with_nothing_to_review_or_no_such_seat_it_says_so(whist):
    assert "no finished hand" in whist("review", status=2).stderr
    assert "Ann, Bob, Cat, Dan" in whist("review", write("sheet", "\n".join(SHEET)), "--seat", "Ed", status=2).stderr
