"""The events that say who is playing, and on what terms."""

from dataclasses import dataclass

from whist_cli.referee.ledger.events.event import Event
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.ledger.names import check_names, in_quotes, written_names
from whist_cli.rules.cards import Trumps
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import folded
from whist_cli.rules.scoring import Tally
from whist_cli.rules.seats import Seat


@dataclass(frozen=True)
class Players(Event):
    names: tuple[str, ...]

    @property
    def line(self) -> str:
        return f"players {written_names(self.names)}"

    def applied(self, ledger: Ledger) -> Ledger:
        check_names(self.names)
        return ledger.with_names(self.names)


@dataclass(frozen=True)
class Substitute(Event):
    name: str
    seat: Seat

    @property
    def line(self) -> str:
        return f"substitute {written_names([self.name])} for {self.seat:d}"

    def applied(self, ledger: Ledger) -> Ledger:
        if folded(self.name) in map(folded, ledger.with_deferred.names):
            raise WhistError("{} is playing already. Name the newcomer first: `substitute NEW for OLD`.", self.name)
        return ledger.with_substitute(self.seat, self.name)


@dataclass(frozen=True)
class Swapped(Event):
    one: str
    other: str

    @property
    def line(self) -> str:
        return f"swap {in_quotes(self.one)} and {in_quotes(self.other)}"

    def applied(self, ledger: Ledger) -> Ledger:
        tables = (table for table, names in ledger.drive.seats.items() if self.one in names or self.other in names)
        if any(table in ledger.reported for table in tables):
            raise WhistError("One of them has played this round. To correct a result, `fix hand N players A, B, C, D`.")
        return ledger.with_swapped(self.one, self.other)


@dataclass(frozen=True)
class HonorsCount(Event):
    on: bool

    @property
    def line(self) -> str:
        return "honors on" if self.on else "honors off"

    def applied(self, ledger: Ledger) -> Ledger:
        return ledger.with_honors(self.on)


@dataclass(frozen=True)
class Dealer(Event):
    seat: Seat

    @property
    def line(self) -> str:
        return f"dealer {self.seat:d}"

    def applied(self, ledger: Ledger) -> Ledger:
        return ledger.with_dealer(self.seat)


@dataclass(frozen=True)
class ScoreSet(Event):
    score: Tally

    @property
    def line(self) -> str:
        return f"score {self.score.dashed()}"

    def applied(self, ledger: Ledger) -> Ledger:
        return ledger.with_score(self.score)


@dataclass(frozen=True)
class Rotation(Event):
    order: tuple[Trumps, ...]  # empty, if trumps are turned up

    @property
    def line(self) -> str:
        return f"rotate {', '.join(trumps.word for trumps in self.order) or 'off'}"

    def applied(self, ledger: Ledger) -> Ledger:
        return ledger.with_rotation(self.order)


@dataclass(frozen=True)
class Abandoned(Event):
    @property
    def line(self) -> str:
        return "abandon"

    def applied(self, ledger: Ledger) -> Ledger:
        return ledger.abandoned()
