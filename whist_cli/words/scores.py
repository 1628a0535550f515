"""Tricks and points in words."""

from collections.abc import Iterator, Sequence

from whist_cli.rules.scoring import GAME, Penalty, Result, Tally
from whist_cli.rules.seats import Team
from whist_cli.words.sentence import BLANK, Sentence, joined, say


def tally(numbers: Tally, first: Team = Team.ONE) -> Sentence:
    return say("{} {}, {} {}", first, numbers.of(first), first.other, numbers.of(first.other))


def hand_result(
    won: Tally, result: Result, honors: Tally | None, first: Team = Team.ONE, penalties: Sequence[Penalty] = ()
) -> Iterator[Sentence]:
    gains = [say("{:Penalty|Penalties}: {}.", len(penalties), ", ".join(penalties))] if penalties else []
    gains += [
        say("{0} {0:scores|score} {1} for {2}.", team, points.of(team), what)
        for what, points in (("tricks", result.trick_points), ("honors", result.honor_points))
        for team in Team
        if points.of(team)
    ]
    if honors and max(honors) > 2 and not any(result.honor_points):
        gains.append(say("Honors come too late to count."))
    elif honors == (2, 2):
        gains.append(say("Honors are even, and score nothing."))
    if result.held_back:
        gains.append(say("A side that has revoked stops at {}.", GAME - 1))
    yield say("Tricks: {}.", tally(won, first)) + joined(gains)
    yield say("Score: {}.", tally(result.score, first)) + game_won(result)


def game_won(result: Result) -> Sentence:
    return say("{0} {0:wins|win} the game.", result.winner) if result.winner else BLANK
