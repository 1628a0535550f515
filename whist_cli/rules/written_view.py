"""A view as plain text, for the Python interface and for storing."""

from typing import NamedTuple

from whist_cli.rules.cards import codes, in_order
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import parse_card, parse_hand, parse_played, parse_seat, parse_suit
from whist_cli.rules.record import Record
from whist_cli.rules.view import View


class WrittenView(NamedTuple):
    seat: str
    hand: str
    dealer: str
    turn_up: str
    played: str
    trump: str
    leader: str
    gone: str

    @classmethod
    def of(cls, view: View) -> "WrittenView":
        record = view.record
        return cls(
            seat=f"{view.seat:d}",
            hand=codes(in_order(view.hand)),
            dealer=f"{record.dealer:d}",
            turn_up=record.turn_up.code if record.turn_up else "",
            played=codes(record.cards),
            trump=record.trump.letter,
            leader=f"{record.leader:d}" if record.leader else "",
            gone=codes(in_order(record.earlier)),
        )

    def record(self) -> Record:
        turn_up = parse_card(self.turn_up) if self.turn_up else None
        trump = parse_suit(self.trump) if self.trump else turn_up.suit if turn_up else None
        if trump is None or (turn_up and turn_up.suit is not trump):
            raise WhistError("Give either the turn-up or the trump suit; if both, they must agree.")
        leader = parse_seat(self.leader) if self.leader else None
        record = Record(parse_seat(self.dealer), trump, turn_up, (), leader, frozenset(parse_hand(self.gone).cards))
        for card in parse_played(self.played)[:53]:
            record = record.play(card)
        return record

    def parse(self) -> View:
        return View(parse_seat(self.seat), frozenset(parse_hand(self.hand).cards), self.record()).checked()
