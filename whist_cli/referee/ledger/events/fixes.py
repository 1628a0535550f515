"""The events that mend a slip."""

from dataclasses import dataclass

from whist_cli.referee.ledger import entering
from whist_cli.referee.ledger.events.event import Event
from whist_cli.referee.ledger.events.play import CardsPlayed, TrickMissed, TrumpsSet
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.ledger.names import in_quotes, written_names
from whist_cli.rules.errors import WhistError
from whist_cli.rules.record import Trick
from whist_cli.rules.scoring import Tally
from whist_cli.rules.seats import Seat


@dataclass(frozen=True)
class TrickFixed(Event):
    number: int
    played: CardsPlayed

    @property
    def line(self) -> str:
        return f"fix {self.number} {self.played.line}"

    def applied(self, ledger: Ledger) -> Ledger:
        hand = entering.with_trick_fixed(ledger.last("fix"), self.number, self.played.cards, self.played.first)
        return ledger.with_hand(hand)


@dataclass(frozen=True)
class TrickInserted(Event):
    number: int
    trick: CardsPlayed | TrickMissed

    @property
    def line(self) -> str:
        return f"insert {self.number} {self.trick.line}"

    def applied(self, ledger: Ledger) -> Ledger:
        hand = ledger.last("insert a trick in")
        anyone = hand.setting.dealer  # unless named, the leader is worked out again with all the others
        if isinstance(self.trick, TrickMissed):
            trick, leader = Trick(anyone, (), self.trick.winner), None
        else:
            trick, leader = Trick(self.trick.first or anyone, self.trick.cards), self.trick.first
        return ledger.with_hand(entering.with_trick_inserted(hand, self.number, trick, leader_named=bool(leader)))


@dataclass(frozen=True)
class TrumpsFixed(Event):
    trumps: TrumpsSet

    @property
    def line(self) -> str:
        return f"fix {self.trumps.line}"

    def applied(self, ledger: Ledger) -> Ledger:
        return ledger.with_hand(entering.with_trumps_fixed(ledger.last("fix"), self.trumps.trump, self.trumps.turn_up))


@dataclass(frozen=True)
class DealerFixed(Event):
    seat: Seat

    @property
    def line(self) -> str:
        return f"fix dealer {self.seat:d}"

    def applied(self, ledger: Ledger) -> Ledger:
        return ledger.with_hand(entering.with_dealer_fixed(ledger.last("fix"), self.seat))


@dataclass(frozen=True)
class CardsDropped(Event):
    """The last hand had these tricks, whatever was entered for it."""

    tricks: Tally

    @property
    def line(self) -> str:
        return f"tricks {self.tricks.dashed()} anyway"

    def applied(self, ledger: Ledger) -> Ledger:
        return ledger.with_hand(ledger.last("correct").without_cards(self.tricks))


@dataclass(frozen=True)
class TotalsFixed(Event):
    number: int
    tricks: Tally
    anyway: bool = False

    @property
    def line(self) -> str:
        return f"fix hand {self.number} tricks {self.tricks.dashed()}{' anyway' if self.anyway else ''}"

    def applied(self, ledger: Ledger) -> Ledger:
        was = ledger.ended_hand(self.number)
        if self.tricks == was.won and not self.anyway:
            return ledger
        if not self.anyway and not self.tricks.covers(won := was.record.won):
            template = "The cards entered for hand {} give {}. If they are wrong, write `{} anyway`."
            raise WhistError(template, self.number, won.dashed(), self.line)
        hand = was.without_cards(self.tricks) if self.anyway else was._replace(claim=None, totals=self.tricks)
        if hand.awaiting and was is not ledger.hand:
            template = "The penalties of hand {} would have to be chosen again, so `undo` back to it."
            raise WhistError(template, self.number)
        return ledger.with_hand_replaced(was, hand)


@dataclass(frozen=True)
class PlayersFixed(Event):
    number: int
    names: tuple[str, ...]

    @property
    def line(self) -> str:
        return f"fix hand {self.number} players {written_names(self.names)}"

    def applied(self, ledger: Ledger) -> Ledger:
        was = ledger.ended_hand(self.number)
        setting, drive = was.setting.with_names(self.names), ledger.drive
        after = ledger.with_hand_replaced(was, was._replace(setting=setting))
        if setting.round == ledger.coming.round and setting.table and setting.table in drive.seats:
            return after._replace(drive=drive._replace(seats={**drive.seats, setting.table: self.names}))
        return after


@dataclass(frozen=True)
class HandDeleted(Event):
    number: int

    @property
    def line(self) -> str:
        return f"delete hand {self.number}"

    def applied(self, ledger: Ledger) -> Ledger:
        return ledger.with_hand_replaced(ledger.ended_hand(self.number), None)


@dataclass(frozen=True)
class NameFixed(Event):
    wrong: str
    right: str

    @property
    def line(self) -> str:
        return f"fix name {in_quotes(self.wrong)} to {written_names([self.right])}"

    def applied(self, ledger: Ledger) -> Ledger:
        return ledger.respelt(self.wrong, self.right)
