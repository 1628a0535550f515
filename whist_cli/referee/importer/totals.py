"""Checking a total, a score or a winner against the hands above it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, islice

from whist_cli.referee.drive.season import season
from whist_cli.referee.importer.jotting import Jotting, people_in
from whist_cli.referee.importer.reading import Reading
from whist_cli.referee.importer.sides import find_team, team_of
from whist_cli.referee.importer.tokens import Token
from whist_cli.referee.ledger.entering import check_adds_up
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.report.standings import standings
from whist_cli.rules.errors import WhistError, quoted
from whist_cli.rules.notation import folded
from whist_cli.rules.scoring import GAME, UNSCORED_TRICKS, Tally
from whist_cli.rules.seats import Team

_MOST_HANDS = 500  # that a total may reach back over


def _figures(ledger: Ledger) -> Iterator[list[Tally]]:
    """What a total might be, reaching back a hand at a time: the tricks, odd tricks, points, hands or games won."""
    yield from [[ledger.playing.won]] if ledger.playing else []
    totals = [Tally()] * 5
    for place, hand in enumerate(islice((hand for hand in ledger.newest_first() if hand.result), _MOST_HANDS)):
        result = hand.result_with(hand.penalties)
        score = result.score if result.winner or not place else Tally()
        odd = Tally(*(max(tricks - UNSCORED_TRICKS, 0) for tricks in hand.won))
        games = Tally().plus(result.winner, 1) if result.winner else Tally()
        gains = (hand.won, odd, score, Tally().plus(max(Team, key=hand.won.of), 1), games)
        totals = [Tally(total.one + gain.one, total.two + gain.two) for total, gain in zip(totals, gains, strict=True)]
        yield totals if place else [*totals, Tally(*(min(points, GAME) for points in score))]


def agrees(ledger: Ledger, given: Mapping[Team, int]) -> bool:
    return any(
        all(figure.of(team) == given[team] for team in given) for figure in chain.from_iterable(_figures(ledger))
    )


def _disagreement(ledger: Ledger, tokens: Sequence[Token]) -> WhistError:
    said = quoted(" ".join(token.text for token in tokens))
    if not ledger.has_results:
        return WhistError("{} is not a hand's tricks, and no hand comes before it. Write one as `8-5`.", said)
    tricks = Tally(*(sum(hand.won.of(team) for hand in ledger.hands) for team in Team))
    whose = "" if ledger.coming.drive else f", whose tricks come to {tricks.dashed()}"
    return WhistError("{} does not agree with the hands so far{}. Correct it, or put `# ` before it.", said, whose)


def check_figures(reading: Reading, ledger: Ledger, figures: Sequence[Token], first: Team) -> None:
    for figure in figures:
        if isinstance(figure.value, tuple):
            ways = [dict(zip((team, team.other), figure.value, strict=True)) for team in (first, reading.first)]
        else:
            ways = [
                {team: figure.value} for team in ([team_of(reading, ledger, figure.label)] if figure.label else Team)
            ]
        if not any(agrees(ledger, given) for given in ways):
            raise _disagreement(ledger, [figure])


def check_winner(reading: Reading, ledger: Ledger, side: Token, won: bool = True) -> None:
    """Of the last hand or game, or of the whole sheet."""
    if ledger.coming.drive and side.kind == "N":
        places = {folded(each.placed.mark.name): each.placed.place for each in season([ledger]) if each.placed.place}
        right = places.get(folded(side.text)) == (min if won else max)(places.values(), default=0)
    else:
        team, figures = team_of(reading, ledger, side), list(_figures(ledger))
        leads = [each.of(team) - each.of(team.other) for each in chain(*figures[:1], *figures[-1:])]
        right = any(lead > 0 if won else lead < 0 for lead in leads)
    if not right:
        raise WhistError("The hands above this line have another {}. Correct it.", "winner" if won else "loser")


def check_total(reading: Reading, ledger: Ledger, said: Jotting) -> None:
    """A line whose numbers are not a hand's tricks."""
    numbers, verbs = said.numbers, said.of("WLF")
    may_be_a_hand = not said.notes.keys() & {"total", "standing"} and not (ledger.playing and ledger.playing.tricks)
    if len(numbers) == 2 and may_be_a_hand and (11 <= sum(numbers) <= 15 or not ledger.latest):
        check_adds_up(numbers, 13, "tricks")  # so near 13, it is more likely a slip
    if verbs:
        check_winner(reading, ledger, said.sides[0], won=verbs[0].kind != "L")
        numbers.sort(reverse=verbs[0].kind != "L")
    if numbers and not _are_right(reading, ledger, said.sides, numbers):
        raise _disagreement(ledger, said.core)
    check_figures(reading, ledger, said.figures, reading.first)
    reading.checked.append(said.line)


def _are_right(reading: Reading, ledger: Ledger, sides: Sequence[Token], numbers: Sequence[int]) -> bool:
    if len(sides) == len(numbers) and any(side.kind in "NP" for side in sides):
        people = {folded(person.name): person.tricks for person in standings([ledger])}
        given = [(folded(name), total) for side, total in zip(sides, numbers, strict=True) for name in people_in(side)]
        if all(people.get(name) == total for name, total in given):
            return True
    if ledger.coming.drive and not all(find_team(reading, ledger, side) for side in sides):
        return False
    teams = [team_of(reading, ledger, side) for side in sides] or [reading.first]
    teams += [teams[0].other] if len(teams) < len(numbers) else []
    by_team = set(zip(teams, numbers, strict=False))
    return len(teams) == len(numbers) and len(by_team) == len(dict(by_team)) and agrees(ledger, dict(by_team))
