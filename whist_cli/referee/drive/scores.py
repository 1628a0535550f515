"""The one fact of a drive: this person took so many tricks in this round. Tables, cards and totals all give it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import chain
from math import ceil

from whist_cli.referee.drive.ranking import Mark
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.ledger.roster import Roster
from whist_cli.rules.notation import folded

EVEN_SHARE = 6.5  # tricks a hand


@dataclass
class Scores:
    """One person's, in one evening."""

    name: str
    rounds: list[int] = field(default_factory=list)
    tricks: list[int] = field(default_factory=list)  # in each of those
    other_hands: int = 0  # for which only a total stands
    other_tricks: int = 0

    @property
    def mark(self) -> Mark:
        return Mark(self.name, sum(self.tricks) + self.other_tricks, len(self.tricks) + self.other_hands)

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
    """A table's result overrides a score card, and a total stands only for the rounds that neither gives."""
    people, cards = from_the_tables(ledger), ledger.drive.cards
    for key, card in cards.items():
        scores = people.setdefault(key, Scores(card.name))
        unreported = sorted(card.tricks.keys() - set(scores.rounds))
        scores.rounds += unreported
        scores.tricks += [card.tricks[number] for number in unreported]
    if any(card.total is not None for card in cards.values()):
        _add_totals(ledger, people)
    return people


def rounds_begun(ledger: Ledger, people: Mapping[str, Scores]) -> int:
    return max([ledger.last_round, *(max(scores.rounds, default=0) for scores in people.values())])


def rounds_in_totals(ledger: Ledger) -> int:
    """As the totals themselves suggest, since the room takes an even share."""
    totals = [card.total for card in ledger.drive.cards.values() if card.total is not None]
    if not totals:
        return 0
    playing = len(totals) // 4 * 4 if len(totals) > 4 else len(totals)
    return max(round(sum(totals) / EVEN_SHARE / playing), ceil(max(totals) / 13), 1)


def _add_totals(ledger: Ledger, people: Mapping[str, Scores]) -> None:
    drive, begun = ledger.drive, rounds_begun(ledger, people)
    scored = {number for scores in people.values() for number in scores.rounds}
    length = drive.length or (begun if scored or begun > 1 else rounds_in_totals(ledger))
    seated = {
        number: set(chain.from_iterable(tables.values()))
        for number, tables in drive.rounds(ledger.coming.round).items()
        if tables
    }
    for key, card in drive.cards.items():
        if card.total is None:
            continue
        scores, place = people[key], drive.places.get(key, -1)
        rest = card.total - sum(scores.tricks)
        # Where seats are unknown, one who has some rounds written down sat out those that only others have.
        until = length if rest and (place not in drive.withdrawn or not begun) else begun
        played = {number for number in range(1, until + 1) if number not in seated or place in seated[number]}
        played -= scored - seated.keys() if scores.rounds else set()
        hands = card.hands - len(scores.rounds) if card.hands else len(played - set(scores.rounds))
        if 0 <= rest <= 13 * hands:
            scores.other_hands, scores.other_tricks = hands, rest
