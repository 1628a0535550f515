"""The one fact of a drive: this person took so many tricks in this round. Tables and score cards both give it."""

from dataclasses import dataclass, field

from whist_cli.referee.drive.ranking import Mark
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.ledger.roster import Roster
from whist_cli.rules.notation import folded


@dataclass
class Scores:
    """One person's, in one evening."""

    name: str
    rounds: list[int] = field(default_factory=list)
    tricks: list[int] = field(default_factory=list)  # in each of those

    @property
    def mark(self) -> Mark:
        return Mark(self.name, sum(self.tricks), len(self.tricks))

    def mark_in(self, rounds: range) -> Mark:
        tricks = [won for number, won in zip(self.rounds, self.tricks, strict=True) if number in rounds]
        return Mark(self.name, sum(tricks), len(tricks))


def from_the_tables(ledger: Ledger) -> dict[str, Scores]:
    """By the folded name, with every entrant."""
    people = {folded(name): Scores(name) for name in ledger.drive.entrants}
    latest = Roster()
    if ledger.hand:
        latest.add(ledger.hand)
    for key, person in (*ledger.roster.people.items(), *latest.people.items()):
        scores = people.setdefault(key, Scores(person.name))
        scores.rounds += [number or nth for nth, number in enumerate(person.rounds, start=len(scores.rounds) + 1)]
        scores.tricks += person.tricks
    return people


def scores_of(ledger: Ledger) -> dict[str, Scores]:
    """A round on a score card counts only if no table has reported it."""
    people = from_the_tables(ledger)
    for key, card in ledger.drive.cards.items():
        scores = people.setdefault(key, Scores(card.name))
        unreported = sorted(card.tricks.keys() - set(scores.rounds))
        scores.rounds += unreported
        scores.tricks += [card.tricks[number] for number in unreported]
    return people
