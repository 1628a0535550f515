"""A view as plain text, for the Python interface and for storing."""

from typing import NamedTuple

from whist_cli.rules.cards import codes, in_order
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import find_pair, parse_card, parse_hand, parse_played, parse_seat, parse_trumps
from whist_cli.rules.record import Record
from whist_cli.rules.scoring import Tally, running_score
from whist_cli.rules.terms import Terms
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
    score: str = ""  # these two as Team 1's number and Team 2's
    goal: str = ""
    honors: str = ""  # these two are "on" or empty
    signals: str = ""

    @classmethod
    def of(cls, view: View) -> "WrittenView":
        record, terms = view.record, view.terms
        return cls(
            seat=f"{view.seat:d}",
            hand=codes(in_order(view.hand)),
            dealer=f"{record.dealer:d}",
            turn_up=record.turn_up.code if record.turn_up else "",
            played=codes(record.cards),
            trump=record.trump.letter,
            leader=f"{record.leader:d}" if record.leader else "",
            gone=codes(in_order(record.earlier)),
            score=terms.score.dashed() if terms.score else "",
            goal=terms.goal.dashed() if terms.goal else "",
            honors="on" if terms.honors else "",
            signals="on" if terms.signals else "",
        )

    def record(self) -> Record:
        turn_up = parse_card(self.turn_up) if self.turn_up else None
        trump = parse_trumps(self.trump) if self.trump else turn_up.suit if turn_up else None
        if trump is None or (turn_up and turn_up.suit is not trump):
            raise WhistError(
                "Give either the turn-up or the trump suit, which may be `none`; if both, they must agree."
            )
        leader = parse_seat(self.leader) if self.leader else None
        record = Record(parse_seat(self.dealer), trump, turn_up, (), leader, frozenset(parse_hand(self.gone).cards))
        for card in parse_played(self.played)[:53]:
            record = record.play(card)
        return record

    def terms(self) -> Terms:
        score, goal = running_score(find_pair(self.score)) if self.score else None, find_pair(self.goal)
        return Terms(score, bool(self.honors), Tally(*goal) if goal else None, bool(self.signals))

    def parse(self) -> View:
        return View(
            parse_seat(self.seat), frozenset(parse_hand(self.hand).cards), self.record(), self.terms()
        ).checked()
