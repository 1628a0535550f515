"""What a drive keeps besides its hands: who came, where they sit, and the score cards that they hand in."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple

from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import folded

MOST = 999  # rounds, tables or entrants
Four = tuple[int, ...]  # places in the list of entrants, clockwise


class Movement(StrEnum):
    FIXED = "fixed"
    WINNERS = "winners"
    LOSERS = "losers"


class PlaysAs(StrEnum):
    LADY = "lady"
    GENTLEMAN = "gentleman"

    @property
    def plural(self) -> str:
        return "ladies" if self is PlaysAs.LADY else "gentlemen"


class ScoreCard(NamedTuple):
    name: str
    tricks: Mapping[int, int] = MappingProxyType({})  # by the round
    total: int | None = None  # if it was called out, for all the rounds
    hands: int | None = None  # in that total, if they were given with it


@lru_cache(maxsize=4)
def _places(entrants: tuple[str, ...]) -> Mapping[str, int]:
    return {folded(name): place for place, name in enumerate(entrants)}


class Drive(NamedTuple):
    entrants: tuple[str, ...] = ()
    length: int | None = None  # in rounds
    movement: Movement = Movement.FIXED
    plays_as: Mapping[int, PlaysAs] = MappingProxyType({})  # these four go by the place in the list of entrants
    partners: Mapping[int, int] = MappingProxyType({})  # of those who stay together
    stationary: frozenset[int] = frozenset()
    withdrawn: frozenset[int] = frozenset()
    seats: Mapping[int, tuple[str, ...]] = MappingProxyType({})  # in this round, by the table
    other_rounds: Mapping[int, Mapping[int, Four]] = MappingProxyType({})  # kept only if there are entrants
    cards: Mapping[str, ScoreCard] = MappingProxyType({})  # by the folded name

    @property
    def places(self) -> Mapping[str, int]:
        """Of the entrants, by the folded name."""
        return _places(self.entrants)

    @property
    def present(self) -> list[int]:
        return [place for place in range(len(self.entrants)) if place not in self.withdrawn]

    def entrant(self, name: str) -> str | None:
        place = self.places.get(folded(name))
        return None if place is None else self.entrants[place]

    def place(self, name: str) -> int:
        if not self.entrants:
            raise WhistError("That is for a drive with `entrants`. At one table, write `substitute NEW for OLD`.")
        return self.places[folded(self.as_entered(name))]

    def as_entered(self, name: str) -> str:
        """If there are entrants, it must be one of them."""
        found = self.entrant(name) if self.entrants else name
        if found is None:
            raise WhistError("{0} is not an entrant. Check the spelling, or add a latecomer with `entrants {0}`.", name)
        return found

    def card(self, name: str) -> ScoreCard:
        return self.cards.get(folded(name), ScoreCard(name))

    def with_card(self, card: ScoreCard) -> "Drive":
        return self._replace(cards={**self.cards, folded(card.name): card})

    @property
    def byes(self) -> list[str]:
        seated = {name for names in self.seats.values() for name in names}
        return [self.entrants[place] for place in self.present if self.entrants[place] not in seated]

    def rounds(self, now: int | None) -> dict[int, Mapping[int, Four]]:
        """The seats of every round, this one too."""
        rounds = dict(self.other_rounds)
        if now and self.entrants and self.seats:
            places = {name: place for place, name in enumerate(self.entrants)}
            rounds[now] = {
                table: tuple(places[name] for name in names)
                for table, names in self.seats.items()
                if set(names) <= places.keys()
            }
        return rounds

    def at_round(self, number: int, now: int | None) -> "Drive":
        rounds = self.rounds(now)
        return self._replace(other_rounds=rounds).seated(rounds.pop(number, {}))

    def seated(self, tables: Mapping[int, Four]) -> "Drive":
        seats = {table: tuple(self.entrants[place] for place in four) for table, four in tables.items()}
        return self._replace(seats=seats)

    def reseated(self, moved: Callable[[str], str]) -> "Drive":
        return self._replace(seats={table: tuple(map(moved, names)) for table, names in self.seats.items()})

    def respelt(self, respell: Callable[[str], str]) -> "Drive":
        cards = [card._replace(name=respell(card.name)) for card in self.cards.values()]
        return self.reseated(respell)._replace(
            entrants=tuple(map(respell, self.entrants)), cards={folded(card.name): card for card in cards}
        )
