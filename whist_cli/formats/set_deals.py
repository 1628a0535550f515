"""Reading a set-up deal, which may be a scenario or a board of a PBN file."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from whist_cli.course.problems.scenario import Scenario
from whist_cli.formats.bundled import SCENARIOS
from whist_cli.formats.pbn.boards import filled_deal, placed, played_hand, with_trumps
from whist_cli.formats.pbn.reading import NO_CHOICE, Board, Choice, check_no_choice, pbn_lines, read_board
from whist_cli.formats.scenario import read_scenario
from whist_cli.rules.cards import in_order
from whist_cli.rules.seats import SEATS, Seat
from whist_cli.words.errors import located
from whist_cli.words.sentence import BLANK, Sentence, say


class SetDeal(NamedTuple):
    scenario: Scenario
    warnings: Sequence[Sentence]
    line: int  # at which it starts in its file
    finished: bool = False  # its play is the record of a hand that has ended, not the way to a position

    @property
    def to_play(self) -> Scenario:
        """A hand that has ended is played again from its start."""
        return replace(self.scenario, deal=self.scenario.deal.rewound(0)) if self.finished else self.scenario


def read_set_deal(name: str, seed: int | None = None, choice: Choice = NO_CHOICE) -> SetDeal:
    """By file or bundled name."""
    if (lines := pbn_lines(SCENARIOS.find(name), name)) is not None:
        return board_as_scenario(with_trumps(read_board(lines, name, choice), choice.trump), seed)
    check_no_choice(choice, name)
    scenario, root = read_scenario(name, seed)
    return SetDeal(scenario, root.source.warnings, root.line)


def board_title(board: Board) -> Sentence:
    return say("Board {}{}", board.number, say(": {}", board.event) if board.event else BLANK)


def board_as_scenario(board: Board, seed: int | None = None) -> SetDeal:
    """For a board whose trumps are known."""
    hand, warnings = played_hand(board, filled_deal(board, seed or 0)), []
    deal = hand.lawful_deal
    if len(deal.record.cards) < len(board.played):
        cause = say("warning: The play stops at trick {}, where there is a revoke.", deal.record.trick_number)
        warnings.append(located(board.file, board.line, cause))
    known = placed(board)
    scenario = Scenario(
        deal,
        you=deal.record.to_play if board.tricks and not hand.ended else Seat.NORTH,
        title=board_title(board),
        filled={seat: cards for seat in SEATS if (cards := in_order(deal.dealt(seat) - known[seat]))},
    )
    return SetDeal(scenario, warnings, board.line, hand.ended)
