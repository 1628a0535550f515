"""Checking a total, a score or a winner against the hands above it."""

from collections.abc import Iterator, Mapping

from whist_cli.referee.importer.line_ups import find_team
from whist_cli.referee.importer.parts import Cut, Side
from whist_cli.referee.importer.reading import Reading
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.report.standings import standings
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import folded
from whist_cli.rules.scoring import GAME, Tally
from whist_cli.rules.seats import Team
from whist_cli.words.sentence import say


def _figures(ledger: Ledger) -> Iterator[Tally]:
    """What a total might be: a score; or the tricks, odd tricks, points, hands or games won since any hand."""
    yield from [ledger.hand.won] if ledger.hand else []
    totals = [Tally()] * 5
    for place, hand in enumerate(hand for hand in ledger.newest_first() if hand.result):
        result = hand.result_with(hand.penalties)
        gains = (
            hand.won,
            Tally(*(max(tricks - 6, 0) for tricks in hand.won)),
            result.score if result.winner or not place else Tally(),
            Tally().plus(max(Team, key=hand.won.of), 1),
            Tally().plus(result.winner, 1) if result.winner else Tally(),
        )
        totals = [Tally(total.one + gain.one, total.two + gain.two) for total, gain in zip(totals, gains, strict=True)]
        yield from totals
        if result.winner or not place:
            yield from (result.score, Tally(*(min(points, GAME) for points in result.score)))
            yield from (result.trick_points, result.honor_points)


def check_total(reading: Reading, given: Mapping[Team, int], labelled: bool = True) -> None:
    """Two numbers that come near 13, with no word to say that they are a total, are more likely a slip."""
    total, ledger = sum(given.values()), reading.ledger
    may_be_one = labelled or not 11 <= total <= 15 or (ledger.playing and ledger.playing.tricks)
    if may_be_one and any(all(figure.of(team) == given[team] for team in given) for figure in _figures(ledger)):
        reading.answer([] if reading.in_file else [say("That agrees with the hands so far.")])
        return
    if not labelled and (total <= 15 or not ledger.latest):
        raise WhistError("Those add up to {}, but the tricks must add up to 13.", total)
    template = (
        "This does not agree with the hands above it, whose tricks come to {}-{}. Correct it, or put `#` before it."
    )
    raise WhistError(template, *(sum(hand.won.of(team) for hand in ledger.hands) for team in Team))


def check_own_total(reading: Reading, side: Side, total: int) -> None:
    person = next((each for each in standings([reading.ledger]) if folded(each.name) == folded(side[0])), None)
    if person and total in (person.tricks, person.points):
        return
    if (team := find_team(reading, side)) and not reading.ledger.coming.drive:
        check_total(reading, {team: total})
        return
    template = "A total is checked against the hands above it, which give {} {:trick}. Correct it, or list each hand."
    raise WhistError(template, " & ".join(side), person.tricks if person else 0)


def check_summing_up(reading: Reading, cut: Cut) -> None:
    """`We stopped at 4 points to 3`, in which either side may come first."""
    if not any(sorted(figure) == sorted(cut.values[0]) for figure in _figures(reading.ledger)):
        check_total(reading, dict(zip(Team, cut.values[0], strict=True)))


def check_round_totals(reading: Reading, cut: Cut) -> None:
    """The row under some score cards."""
    cards, given = reading.ledger.drive.cards.values(), cut.of("#")
    sums = [sum(card.tricks.get(number, 0) for card in cards) for number in range(1, len(given) + 1)]
    if given not in (sums, [*sums[:-1], sum(sums)]):
        raise WhistError(
            "The cards above this line add up to {}. Correct it, or put `#` before it.", list(filter(None, sums))
        )


def check_points_or_winner(reading: Reading, cut: Cut) -> None:
    """`Ann & Cat score 2 points`, or `Ann & Cat win`. Neither gives a hand's tricks."""
    team = find_team(reading, cut.sides[0])
    if not team or cut.labels.keys() & {"hand", "row"}:
        raise WhistError("This does not say how many tricks were taken. Write it as `Ann & Cat 8, Bob & Dan 5`.")
    if "points" in cut.notes:
        check_total(reading, {team: cut.notes["points"]})
    elif not any(figure.of(team) > figure.of(team.other) for figure in _figures(reading.ledger)):
        raise WhistError("The hands above this line have another winner. Correct it, or put `#` before it.")
