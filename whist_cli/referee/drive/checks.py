"""Doubts about what the players of a drive have handed in."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from whist_cli.referee.drive.drive import ScoreCard
from whist_cli.referee.drive.scores import EVEN_SHARE, Scores, from_the_tables, rounds_in_totals, scores_of
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.rules.notation import folded
from whist_cli.words.sentence import BLANK, Sentence, joined, say


def card_doubts(ledger: Ledger) -> Iterator[Sentence]:
    cards = ledger.drive.cards.values()
    if any(card.tricks for card in cards):
        yield from _round_doubts(ledger)
    if any(card.total is not None for card in cards):
        people = scores_of(ledger)
        yield from filter(None, (wrong_total(card, people[folded(card.name)]) for card in cards))
        yield from sum_doubts(ledger, people)


def wrong_total(card: ScoreCard, scores: Scores) -> Sentence:
    if card.total in (None, scores.mark.tricks):
        return BLANK
    if not scores.rounds:
        return say("{} cannot have taken {:trick}: there are not enough rounds for that.", card.name, card.total)
    template = "{}'s total says {}, but the {:hand} on the sheet {:makes|make} {}."
    return say(template, card.name, card.total, len(scores.rounds), len(scores.rounds), sum(scores.tricks))


def sum_doubts(ledger: Ledger, people: Mapping[str, Scores]) -> Iterator[Sentence]:
    """A hand gives its four players 26 tricks between them."""
    drive, marks = ledger.drive, [scores.mark for scores in people.values()]
    by_total = [drive.cards[key] for key, scores in people.items() if scores.other_hands]
    if all(card.hands for card in by_total):
        return  # whoever counted the hands may have left some out, as a season does
    if due := [mark.name for mark in marks if not mark.hands and folded(mark.name) not in drive.cards]:
        yield say("No total has come from {}.", due)
        return
    rounds, hands = max(mark.hands for mark in marks), sum(mark.hands for mark in marks)
    if not drive.length and rounds == rounds_in_totals(ledger) > ledger.last_round:
        yield say("The totals are taken to be for {:round}. If they are not, give `rounds N`.", rounds)
    if len(marks) % 4 and hands == rounds * len(marks):
        hands = rounds * (len(marks) // 4 * 4)
        template = (
            "With {} people, {} sat out each round, and the totals do not say who. They are ranked as they stand. "
            "To allow for byes, write `total NAME 140 in 21 hands`."
        )
        yield say(template, len(marks), len(marks) % 4)
    penalties = sum(2 * (sum(hand.result.score) - 13) for hand in ledger.hands if hand.penalties and hand.result)
    given, right = sum(mark.tricks for mark in marks), round(hands * EVEN_SHARE) + penalties
    if given != right:
        template = "The totals do not add up: they make {}, which is {} too {}. Each hand gives its players 26."
        yield say(template, given, abs(given - right), "many" if given > right else "few")


def _round_doubts(ledger: Ledger) -> Iterator[Sentence]:
    """In each round, partners have the same number, and their opponents have the rest of 13."""
    drive = ledger.drive
    all_in_full = not any(card.total is not None and not card.tricks for card in drive.cards.values())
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
        if not tables and not reported and all_in_full:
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
