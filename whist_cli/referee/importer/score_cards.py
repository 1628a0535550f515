"""A block of numbers as the score cards of a drive."""

from collections import Counter, defaultdict

from whist_cli.referee.drive.checks import adds_up
from whist_cli.referee.drive.events import CardGiven, Entrants
from whist_cli.referee.importer.jotting import Jotting, people_in
from whist_cli.referee.language.draft import Draft
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import folded
from whist_cli.words.errors import FileError

Place = tuple[tuple[str, int], ...]  # the labels that a hand has
Counts = list[Jotting]  # each with one side and one number
Card = dict[int, int | None]


def enter_score_cards(draft: Draft, places: dict[Place, Counts]) -> None:
    rounds = {place: tuple(label for label in place if label[0] != "table") for place in places}
    order = {labels: number for number, labels in enumerate(dict.fromkeys(rounds.values()), start=1)}
    plainly_numbered = all(len(labels) == 1 and 0 < labels[0][1] <= 999 for labels in order)
    cards: dict[str, Card] = defaultdict(dict)
    spelt: dict[str, str] = {}
    for place, counts in places.items():
        number = rounds[place][0][1] if plainly_numbered else order[rounds[place]]
        for count, name in ((each, name) for each in counts for name in people_in(each.core[0])):
            card, tricks = cards[spelt.setdefault(folded(name), name)], count.core[1].value
            again = number in card and (card[number] != tricks or "partner" not in count.notes)
            if again or count.numbers[0] > 13 or count.figures:
                template = (
                    "{} needs one number from 0 to 13 in each round. If two people have that name, add an initial."
                )
                raise FileError("", count.line, template, name)
            card[number] = tricks
    if not all("listed" in count.notes for counts in places.values() for count in counts):
        _check_they_add_up(list(cards.values()))
    for count in (count for counts in places.values() for count in counts):
        enter_as_headed(draft, count)
    for name, card in cards.items():
        tricks = tuple(map(card.get, range(1, max(card) + 1)))
        draft.enter(CardGiven(draft.ledger.drive.as_entered(name), tricks), quiet=True)


def enter_as_headed(draft: Draft, said: Jotting) -> None:
    """Under `Ladies` or `Gentlemen`."""
    if heading := said.notes.get("plays as"):
        drive = draft.ledger.drive
        for name in people_in(said.core[0]):
            if not drive.entrant(name) or drive.place(name) not in drive.plays_as:
                draft.enter(Entrants(((name,),), heading.value), quiet=True)


def _check_they_add_up(cards: list[Card]) -> None:
    """With no heading to say that these are people, their numbers must show it."""
    numbers = {number for card in cards for number in card}
    rounds = [Counter(tricks for card in cards if (tricks := card.get(number)) is not None) for number in numbers]
    if any(tricks.total() % 4 for tricks in rounds) or 2 * sum(map(adds_up, rounds)) <= len(rounds):
        raise WhistError(
            "From here, the numbers add up neither as one table's hands nor as the score cards of a drive. "
            "Check them; or for score cards, put the header `Name, Round 1, Round 2` above them."
        )
