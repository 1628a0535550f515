"""Who played each hand, and how each person stands over the evening."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from whist_cli.game.played_hand import PlayedHand
from whist_cli.referee.drive.season import season
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.rules.notation import folded
from whist_cli.rules.scoring import Tally
from whist_cli.rules.seats import SEATS


@dataclass
class Standing:
    name: str  # as first written, since case makes no other person
    hands: int = 0
    tricks: int = 0
    points: int = 0
    games: int = 0  # that were played to a win
    games_won: int = 0


def games(ledger: Ledger) -> list[list[PlayedHand]]:
    """The hands of each game, under the names of those who get the credit for them."""
    if ledger.coming.drive:
        return [[hand] for hand in ledger.hands]  # each stands alone
    return [_credited(list(hands)) for _, hands in groupby(ledger.hands, key=lambda hand: hand.setting.game)]


def _credited(hands: list[PlayedHand]) -> list[PlayedHand]:
    """A seat that is renamed takes its earlier hands to the new name, but a substitute leaves them where they were."""
    credited = hands[-1:]
    for hand in reversed(hands[:-1]):
        names = credited[-1].setting.names_for(hand.setting)
        credited.append(hand._replace(setting=hand.setting._replace(names=names)))
    return credited[::-1]


def is_drive(ledgers: Sequence[Ledger]) -> bool:
    return any(ledger.coming.drive and ledger.has_results for ledger in ledgers)


def standings(ledgers: Sequence[Ledger], best: int | None = None) -> list[Standing]:
    """The best first. In games, those who are level keep the order in which they sat down."""
    if not is_drive(ledgers):
        return sorted(_over_games(ledgers), key=lambda person: (-person.games_won, -person.points))
    marks = (each.placed.mark for each in season(ledgers, best))
    return [Standing(mark.name, mark.hands, mark.tricks, points=mark.tricks) for mark in marks]


def _over_games(ledgers: Sequence[Ledger]) -> Iterable[Standing]:
    people: dict[str, Standing] = {}
    for game in (game for ledger in ledgers for game in games(ledger)):
        counted = Tally()
        for hand in game:
            result = hand.result
            score = result.score if result else hand.setting.score
            for seat, name in zip(SEATS, hand.setting.names, strict=True):
                person, team = people.setdefault(folded(name), Standing(name)), seat.team
                person.points += score.of(team) - counted.of(team)
                if hand.ended:
                    person.hands += 1
                    person.tricks += hand.won.of(team)
                if result and result.winner:
                    person.games += 1
                    person.games_won += 1 if result.winner is team else 0
            counted = score
    return people.values()
