"""The events that start a hand, give its play and end it."""

from collections.abc import Sequence
from dataclasses import dataclass

from whist_cli.game.played_hand import Claim, KnownDeal
from whist_cli.referee.ledger import entering
from whist_cli.referee.ledger.events.event import Event
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.rules.cards import Card, Cards, Trumps, codes
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import Written, in_play, pbn
from whist_cli.rules.scoring import Penalty, Tally
from whist_cli.rules.seats import Seat, Team


@dataclass(frozen=True)
class TrumpsSet(Event):
    trump: Trumps
    turn_up: Card | None = None

    @property
    def line(self) -> str:
        return f"turn {self.turn_up.code}" if self.turn_up else f"trump {self.trump.word}"

    def applied(self, ledger: Ledger) -> Ledger:
        return ledger.started(self.trump, self.turn_up)


@dataclass(frozen=True)
class DealGiven(Event):
    known: KnownDeal

    @property
    def line(self) -> str:
        return f"deal {pbn(self.known.hands)} {TrumpsSet(self.known.trump, self.known.turn_up).line}"

    def applied(self, ledger: Ledger) -> Ledger:
        return ledger.with_known(self.known)


@dataclass(frozen=True)
class CardsPlayed(Event):
    cards: Cards
    first: Seat | None = None  # who played the first, where the cards alone would not do

    @classmethod
    def written(
        cls, ledger: Ledger, written: Sequence[Written], first: Seat | None = None, trick: int | None = None
    ) -> "CardsPlayed":
        """From cards that may lack their suits, in a trick whose number may be given."""
        record = ledger.ready_for_cards().in_play().record
        check_trick_number(record.trick_number, trick)
        entering.check_line_fits(record, len(written))
        cards, due = in_play(written, record.trick.cards), record.to_play
        # A stored line never begins with an `x`, which could be a player's name.
        return cls(cards, None if first in (None, due) and cards[0].noted else first or due)

    @property
    def line(self) -> str:
        return f"{self.first:d}: {codes(self.cards)}" if self.first else codes(self.cards)

    def applied(self, ledger: Ledger) -> Ledger:
        ledger = ledger.ready_for_cards()
        return ledger.with_hand(entering.with_cards(ledger.in_play(), self.cards, self.first))


def check_trick_number(due: int, given: int | None) -> None:
    if given not in (None, due):
        template = (
            "This line says trick {}, but trick {} is next. Enter any that was skipped, `insert` it, or `missed NAME`."
        )
        raise WhistError(template, given, due)


@dataclass(frozen=True)
class TrickMissed(Event):
    winner: Seat

    @property
    def line(self) -> str:
        return f"missed {self.winner:d}"

    def applied(self, ledger: Ledger) -> Ledger:
        ledger = ledger if ledger.playing else ledger.started()
        return ledger.with_hand(entering.with_missed(ledger.in_play(), self.winner))


@dataclass(frozen=True)
class Claimed(Event):
    team: Team
    tricks: int | None = None  # or else all that are left

    @property
    def line(self) -> str:
        return f"claim {self.team:d}" if self.tricks is None else f"claim {self.team:d} {self.tricks}"

    def applied(self, ledger: Ledger) -> Ledger:
        hand = ledger.in_play()
        if self.tricks is None:
            return ledger.with_hand(hand._replace(claim=Claim(self.team)))
        left = 13 - len(hand.record.finished)
        if self.tricks > left:
            template = "Only {0:trick} {0:is|are} left to claim. If {1} is that side's total, write `tricks {2} {1}`."
            raise WhistError(template, left, self.tricks, self.team.seats[0])
        return ledger.with_hand(hand._replace(claim=Claim(self.team, self.tricks)))


@dataclass(frozen=True)
class TricksTaken(Event):
    """It ends the hand in progress, or is a whole hand."""

    tricks: Tally

    @property
    def line(self) -> str:
        return f"tricks {self.tricks.dashed()}"

    def applied(self, ledger: Ledger) -> Ledger:
        entering.check_adds_up(self.tricks, 13, "tricks")
        ledger = ledger if ledger.playing else ledger.started()
        return ledger.with_hand(ledger.in_play().with_totals(self.tricks))


@dataclass(frozen=True)
class CardsHeld(Event):
    seat: Seat
    cards: Cards

    @property
    def line(self) -> str:
        return f"held {self.seat:d} {codes(self.cards)}"

    def applied(self, ledger: Ledger) -> Ledger:
        hand = ledger.last("give the cards held in")
        if not hand.ended or not hand.tricks:
            raise WhistError("`held` follows a hand whose play was entered and then cut short, by `claim` or `tricks`.")
        return ledger.with_hand(entering.with_held(hand, self.seat, self.cards))


@dataclass(frozen=True)
class HonorsHeld(Event):
    held: Tally

    @property
    def line(self) -> str:
        return f"honors {self.held.dashed()}"

    def applied(self, ledger: Ledger) -> Ledger:
        return ledger.with_hand(ledger.last("give honors for").with_honors(self.held))


@dataclass(frozen=True)
class Revoked(Event):
    """Besides any that the cards already show."""

    seat: Seat

    @property
    def line(self) -> str:
        return f"revoke {self.seat:d}"

    def applied(self, ledger: Ledger) -> Ledger:
        return ledger.with_hand(ledger.last("record a revoke in").with_declared(self.seat))


@dataclass(frozen=True)
class PenaltyChosen(Event):
    penalty: Penalty

    @property
    def line(self) -> str:
        return f"penalty {self.penalty}"

    def applied(self, ledger: Ledger) -> Ledger:
        return ledger.with_hand(ledger.last("give a penalty in").with_penalty(self.penalty))


@dataclass(frozen=True)
class Voided(Event):
    deal_passes: bool

    @property
    def line(self) -> str:
        return "misdeal" if self.deal_passes else "redeal"

    def applied(self, ledger: Ledger) -> Ledger:
        return ledger.voided(self.deal_passes)
