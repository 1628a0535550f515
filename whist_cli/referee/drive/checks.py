"""Doubts about what the players of a drive have handed in."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from whist_cli.referee.drive.scores import from_the_tables
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.rules.notation import folded
from whist_cli.words.sentence import Sentence, joined, say


def card_doubts(ledger: Ledger) -> Iterator[Sentence]:
    """In each round, partners have the same number, and their opponents have the rest of 13."""
    drive = ledger.drive
    if not drive.cards:
        return
    rounds, seats = sorted({n for card in drive.cards.values() for n in card.tricks}), drive.rounds(ledger.coming.round)
    scored = from_the_tables(ledger)
    for number in rounds:
        given = {card.name: card.tricks[number] for card in drive.cards.values() if number in card.tricks}
        reported = {
            name: person.tricks[person.rounds.index(number)]
            for name in given
            if (person := scored.get(folded(name))) and number in person.rounds
        }
        for name in (name for name in reported if reported[name] != given[name]):
            template = "Round {}: {}'s card says {}, but the table gave {}, and that is what counts."
            yield say(template, number, name, given[name], reported[name])
        tables = [[drive.entrants[place] for place in four] for four in seats.get(number, {}).values()]
        unreported = {name: given[name] for name in given if name not in reported}
        for names in tables:
            yield from _at_a_table(number, names, unreported)
        seated = {name for names in tables for name in names}
        if tables and (out := [name for name in given if name not in seated]):
            yield say("Round {}: {} sat out, so the card should have `-` there.", number, out)
        if not tables and not reported:
            yield from _in_the_room(number, given)


def _at_a_table(number: int, names: Sequence[str], given: Mapping[str, int]) -> Iterator[Sentence]:
    first_pair = {
        name: 13 - given[name] if seat % 2 else given[name] for seat, name in enumerate(names) if name in given
    }
    votes = Counter(first_pair.values()).most_common()
    if len(votes) == 2 and votes[0][1] > votes[1][1]:
        (odd,) = (name for name in first_pair if first_pair[name] == votes[1][0])
        right = 13 - votes[0][0] if names.index(odd) % 2 else votes[0][0]
        yield say(
            "Round {}: {}'s card says {}, but the others at that table make it {}.", number, odd, given[odd], right
        )
    elif len(votes) > 1:
        yield say("Round {}: the cards of {} do not agree. Ask that table.", number, list(first_pair))


def adds_up(tricks: Counter[int]) -> bool:
    return all(times % 2 == 0 and times == tricks[13 - each] for each, times in tricks.items())


def _in_the_room(number: int, given: Mapping[str, int]) -> Iterator[Sentence]:
    tricks = Counter(given.values())
    if len(given) % 4:
        yield say("Round {} is on {:card}, which is not a whole number of tables. Is one missing?", number, len(given))
    elif not adds_up(tricks):
        mends = [
            say("{:or} should have {}, not {}", [name for name in given if given[name] == wrong], right, wrong)
            for wrong in tricks
            for right in range(14)
            if adds_up(tricks - Counter([wrong]) + Counter([right]))
        ]
        cause = say("{}.", joined(mends, "; or ")) if mends else say("more than one card is wrong.")
        yield say("Round {} does not add up:", number) + cause
