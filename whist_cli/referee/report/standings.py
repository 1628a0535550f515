"""Who played each hand, and how each person stands over the evening."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from whist_cli.game.played_hand import PlayedHand
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.ledger.roster import Roster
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

    def mark(self, averaged: bool) -> float:
        """By which a drive is ranked."""
        return self.tricks / self.hands if averaged and self.hands else self.tricks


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


def everyone(ledgers: Sequence[Ledger]) -> Roster:
    """At a drive. A round on a score card counts only if no table has reported it."""
    room = Roster()
    for ledger in ledgers:
        entered = set(map(folded, ledger.drive.entrants))
        for name in ledger.drive.entrants:
            room.person(name).met |= entered
        for person in ledger.roster.people.values():
            room.join(person)
        if ledger.hand:
            room.add(ledger.hand)
    for ledger in ledgers:
        for card in ledger.drive.cards.values():
            person = room.person(card.name)
            person.met.update(ledger.drive.cards)
            for number in sorted(card.tricks.keys() - set(person.rounds)):
                person.score(number, card.tricks[number])
    return room


def by_average(ledgers: Sequence[Ledger], hands: Iterable[int]) -> bool:
    """Whether the referee has given byes, so that totals would be unfair."""
    return any(ledger.drive.entrants for ledger in ledgers) and len(set(hands) - {0}) > 1


def standings(ledgers: Sequence[Ledger]) -> list[Standing]:
    """The best first. Those who are level keep the order in which they sat down."""
    if not is_drive(ledgers):
        return sorted(_over_games(ledgers), key=lambda person: (-person.games_won, -person.points))
    scored = [(person.name, len(person.tricks), sum(person.tricks)) for person in everyone(ledgers).people.values()]
    people = [Standing(name, hands, tricks, points=tricks) for name, hands, tricks in scored]
    averaged = by_average(ledgers, (person.hands for person in people))
    return sorted(people, key=lambda person: -person.mark(averaged))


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
