"""After a game: where it turned, and one thing to work on."""

from collections.abc import Iterator, Sequence

from whist_cli.coach.review import Review
from whist_cli.coach.review_text import habit
from whist_cli.game.played_hand import PlayedHand
from whist_cli.rules.seats import Team
from whist_cli.words.sentence import Sentence, say


def debrief(reviews: Sequence[tuple[PlayedHand, Review]]) -> Iterator[Sentence]:
    points = sorted(_moments(reviews), key=lambda each: -each[0])[:2]
    yield say("The game turned {}:", "on these two" if len(points) > 1 else "here")
    yield from (text.indented() for _, _, text in sorted(points, key=lambda each: each[1]))
    if any(review.own for _, review in reviews):
        errors = [error for _, review in reviews for error in review.errors]
        if not errors:
            yield say("Nothing went wrong in this game. To sharpen your memory, try `whist drill counting`.")
        elif habit(errors).parts != habit(reviews[-1][1].errors).parts:
            yield habit(errors, "From the whole game, work on")


def _moments(reviews: Sequence[tuple[PlayedHand, Review]]) -> Iterator[tuple[float, tuple[int, int], Sentence]]:
    """Each with its size and its place in the game. The learner's own plays count for more than the cards dealt."""
    for hand, review in reviews:
        number = hand.setting.number
        for error in review.errors:
            text = say(
                "Hand {}, trick {}: you played the {}, where the {} was better.",
                number,
                error.trick,
                error.card,
                error.hint,
            )
            yield error.cost, (number, error.trick), text
        if best := review.best:
            yield (
                best.merit / 2,
                (number, best.trick),
                say("Hand {}, trick {}: you found the {}.", number, best.trick, best.card),
            )
        if hand.result:
            gains = {team: hand.result.score.of(team) - hand.setting.score.of(team) for team in Team}
            team = max(Team, key=lambda team: gains[team])
            text = say("Hand {}: {} took {:trick}, and scored {}.", number, team, hand.won.of(team), gains[team])
            yield gains[team] / 10, (number, 14), text
