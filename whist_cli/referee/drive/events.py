"""The events that run a drive."""

from collections import Counter
from dataclasses import dataclass

from whist_cli.referee.drive.checks import wrong_total
from whist_cli.referee.drive.drive import MOST, Drive, Movement, PlaysAs
from whist_cli.referee.drive.scores import rounds_begun, scores_of
from whist_cli.referee.ledger.events.event import Event
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.ledger.names import check_name, check_names, in_quotes, written_names
from whist_cli.rules.cards import Suit
from whist_cli.rules.errors import WhistError, quoted
from whist_cli.rules.notation import folded

USUAL_TRUMPS = (Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES)
_GIVEN_ALREADY = "{} has given a {} already. Add `anyway` to replace it, or an initial if this is someone else."


@dataclass(frozen=True)
class DriveBegun(Event):
    @property
    def line(self) -> str:
        return "drive"

    def applied(self, ledger: Ledger) -> Ledger:
        return ledger.as_drive()


@dataclass(frozen=True)
class Entrants(Event):
    entries: tuple[tuple[str, ...], ...]  # each a person, or a pair who stay together
    plays_as: PlaysAs | None = None

    @property
    def names(self) -> list[str]:
        return [name for entry in self.entries for name in entry]

    @property
    def line(self) -> str:
        entries = (" & ".join(written_names([name]) for name in entry) for entry in self.entries)
        return f"{self.plays_as.plural if self.plays_as else 'entrants'} {', '.join(entries)}"

    def applied(self, ledger: Ledger) -> Ledger:
        drive = ledger.drive
        everyone = (*drive.entrants, *(name for name in self.names if not drive.entrant(name)))
        if not self.names or not (1 if self.plays_as or drive.entrants else 4) <= len(everyone) <= MOST:
            raise WhistError("Give 4 to {} names, with commas between: `entrants Ann, Bob, Cat, Dan, Ed`.", MOST)
        self._check_names(drive)
        drive = drive._replace(entrants=everyone)
        places, partners = set(map(drive.place, self.names)), dict(drive.partners)
        for one, other in (map(drive.place, entry) for entry in self.entries if len(entry) == 2):
            partners = {each: its for each, its in partners.items() if its not in (one, other)}
            partners |= {one: other, other: one}
        plays_as = {**drive.plays_as, **(dict.fromkeys(places, self.plays_as) if self.plays_as else {})}
        drive = drive._replace(plays_as=plays_as, partners=partners, withdrawn=drive.withdrawn - places)
        after = ledger.as_drive()._replace(drive=drive)
        return after if ledger.drive.entrants or after.coming.rotation else after.with_rotation(USUAL_TRUMPS)

    def _check_names(self, drive: Drive) -> None:
        """An entrant may be named again to come back, to take a partner or to play as the other."""
        times = Counter(map(folded, self.names))
        for entry in self.entries:
            for name in entry:
                check_name(name)
                place = drive.places.get(folded(name))
                here = place is not None and place not in drive.withdrawn
                as_before = place is not None and len(entry) == 1 and self.plays_as in (None, drive.plays_as.get(place))
                if times[folded(name)] > 1 or (here and as_before):
                    template = "{} would be entered twice. If two people have that name, add an initial."
                    raise WhistError(template, quoted(name))


@dataclass(frozen=True)
class Withdrawn(Event):
    names: tuple[str, ...]

    @property
    def line(self) -> str:
        return f"withdraw {written_names(self.names)}"

    def applied(self, ledger: Ledger) -> Ledger:
        drive = ledger.drive
        return ledger._replace(drive=drive._replace(withdrawn=drive.withdrawn.union(map(drive.place, self.names))))


@dataclass(frozen=True)
class Stationary(Event):
    names: tuple[str, ...]  # none, to let everyone move again

    @property
    def line(self) -> str:
        return f"stationary {', '.join(map(in_quotes, self.names)) or 'off'}"

    def applied(self, ledger: Ledger) -> Ledger:
        drive = ledger.drive
        stationary = drive.stationary.union(map(drive.place, self.names)) if self.names else frozenset()
        return ledger._replace(drive=drive._replace(stationary=stationary))


@dataclass(frozen=True)
class MovementSet(Event):
    movement: Movement

    @property
    def line(self) -> str:
        return f"movement {self.movement}"

    def applied(self, ledger: Ledger) -> Ledger:
        return ledger.as_drive()._replace(drive=ledger.drive._replace(movement=self.movement))


@dataclass(frozen=True)
class AtRound(Event):
    """It seats nobody. The seats are stored after it by name, so that no later release seats the round otherwise."""

    number: int
    with_entrants: bool = False

    @property
    def line(self) -> str:
        return f"round {self.number} as seated" if self.with_entrants else f"round {self.number}"

    def applied(self, ledger: Ledger) -> Ledger:
        if (length := ledger.drive.length) and self.number > length:
            template = "The drive has only {:round}. Type `prizes` to finish, or `rounds {}` to play on."
            raise WhistError(template, length, self.number)
        return ledger if self.number == ledger.coming.round else ledger.in_round(self.number)


@dataclass(frozen=True)
class AtTable(Event):
    number: int
    names: tuple[str, ...] = ()  # if it is seated now

    @property
    def line(self) -> str:
        return f"table {self.number} {written_names(self.names)}".rstrip()

    def applied(self, ledger: Ledger) -> Ledger:
        drive = ledger.drive
        if self.names:
            check_names(self.names)
            ledger = ledger._replace(drive=drive._replace(seats={**drive.seats, self.number: self.names}))
        elif drive.entrants and not drive.seats:
            raise WhistError("Nobody is seated yet. Type `round` to start one.")
        elif drive.entrants and self.number not in drive.seats:
            raise WhistError("There is no table {} in this round, which has {:table}.", self.number, len(drive.seats))
        if any(other != self.number for other in (*drive.seats, *ledger.reported) if isinstance(other, int)):
            ledger = ledger.as_drive()
        return ledger.at_table(self.number)


@dataclass(frozen=True)
class CardGiven(Event):
    name: str
    tricks: tuple[int | None, ...]  # in each round from the first
    anyway: bool = False

    @property
    def line(self) -> str:
        written = " ".join("-" if each is None else str(each) for each in self.tricks)
        return f"card {in_quotes(self.name)} {written}{' anyway' if self.anyway else ''}"

    def applied(self, ledger: Ledger) -> Ledger:
        check_name(self.name)
        given = {number: tricks for number, tricks in enumerate(self.tricks, start=1) if tricks is not None}
        if max(given.values(), default=0) > 13:
            raise WhistError("A round has 13 tricks, and this gives {}. Put `=` before a total.", max(given.values()))
        if (length := ledger.drive.length) and max(given, default=0) > length:
            raise WhistError("This card has {} rounds, and the drive has {}. Correct one of them.", max(given), length)
        was = ledger.drive.card(self.name)
        if was.tricks.keys() & given.keys() and not self.anyway:
            raise WhistError(_GIVEN_ALREADY, was.name, "card")
        card = was._replace(tricks=given if self.anyway else {**was.tricks, **given})
        return ledger.as_drive()._replace(drive=ledger.drive.with_card(card))


@dataclass(frozen=True)
class TotalGiven(Event):
    name: str
    total: int
    hands: int | None = None
    anyway: bool = False

    @property
    def line(self) -> str:
        hands = f" in {self.hands} hands" if self.hands else ""
        return f"total {in_quotes(self.name)} {self.total}{hands}{' anyway' if self.anyway else ''}"

    def applied(self, ledger: Ledger) -> Ledger:
        check_name(self.name)
        if ledger.latest and not ledger.coming.drive:
            raise WhistError("A total is handed in at a drive. If this is one, type `drive` first.")
        if len(ledger.drive.cards) > MOST:
            raise WhistError("A drive has at most {} people. Part the list into several sheets.", MOST)
        was = ledger.drive.card(self.name)
        if was.total is not None and not self.anyway:
            raise WhistError(_GIVEN_ALREADY, was.name, "total")
        card = was._replace(total=self.total, hands=self.hands)
        after = ledger.as_drive()._replace(drive=ledger.drive.with_card(card))
        if wrong := wrong_total(card, scores_of(after)[folded(self.name)]):
            raise WhistError("{} Correct one of them.", wrong)
        return after


@dataclass(frozen=True)
class LengthSet(Event):
    rounds: int

    @property
    def line(self) -> str:
        return f"rounds {self.rounds}"

    def applied(self, ledger: Ledger) -> Ledger:
        after = ledger.as_drive()._replace(drive=ledger.drive._replace(length=self.rounds))
        if (begun := rounds_begun(after, scores_of(after))) > self.rounds:
            raise WhistError("The drive has come to round {}, so give that many or more.", begun)
        return after
