"""Tricks written as the rows of a table: numbered, and perhaps with a column for each player."""

import re
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from itertools import pairwise

from whist_cli.game.played_hand import PlayedHand
from whist_cli.referee.evening_lines import enter_players
from whist_cli.referee.ledger import Ledger
from whist_cli.referee.line import Entered
from whist_cli.referee.names import names_in, written_names
from whist_cli.referee.play_lines import ready_for_cards
from whist_cli.referee.splitting import SheetLine, seat_prefix
from whist_cli.rules.cards import codes
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import find_seat, in_play, names_cards, written_cards
from whist_cli.rules.seats import DEFAULT_NAMES, FROM_LEADER, SEATS, Seat
from whist_cli.words.sentence import say

_NUMBERED = re.compile(r"\W*([0-9]{1,2}) ?:")
_FIRST_CELL = re.compile(r"([0-9]{1,2})[\s,;|]+(.*)")
CELL_BREAK = re.compile(r"[,;\t|]")


class Numbers(Enum):
    """What `2:` means at the start of a row."""

    UNSURE = auto()
    DOUBTED = auto()  # rows have been refused for looking like tricks
    SEATS = auto()
    TRICKS = auto()


def numbers_in(lines: Iterable[str]) -> Numbers:
    """As far as a whole file shows: no seat comes after 4, and tricks only count up, or begin again at 1."""
    steps = list(pairwise(int(row[1]) for row in map(_NUMBERED.match, lines) if row))
    if (4, 5) in steps:
        return Numbers.TRICKS
    return Numbers.SEATS if any(1 < later <= earlier for earlier, later in steps) else Numbers.UNSURE


class Rows:
    """What the lines so far have shown of how the rows are laid out."""

    def __init__(self) -> None:
        self.numbers = Numbers.UNSURE
        self.columns: Sequence[tuple[str, Seat]] = ()  # from a header: each name, and where it sat then
        # The last hand and trick whose row began with that trick's number.
        self._numbered: tuple[int, int] | None = None

    def headed(self, ledger: Ledger, text: str) -> Entered:
        """For `Trick,Ann,Bob,Cat,Dan`. It names the players, unless they are named already."""
        names = names_in(text) if CELL_BREAK.search(text) else text.split()
        if len(names) != 4:
            raise WhistError(
                "`trick` alone shows the trick in progress. A header has four names: `Trick,Ann,Bob,Cat,Dan`."
            )
        seats = [seat for name in names if (seat := find_seat(name, ledger.names))]
        entered = Entered(ledger, "")
        if len(set(seats)) < 4:
            if ledger.names != DEFAULT_NAMES and not _between_line_ups(ledger):
                template = "The header must name each of {} once. If the players have changed, `players` comes first."
                raise WhistError(template, ledger.names)
            entered, seats = enter_players(ledger, written_names(names)), list(SEATS)
        self.columns = list(zip(names, seats, strict=True))
        news = say("Each row is now a trick's number, and then the cards of {}.", names)
        return entered._replace(answer=[*entered.answer, news])

    def in_order(self, line: SheetLine, ledger: Ledger) -> SheetLine:
        """A line of cards with its number settled, and its cards in order of play."""
        if self.columns and (line.number is not None or not line.seat) and (row := self._by_player(line, ledger)):
            return row
        if line.number is None:
            return line
        hand = ready_for_cards(ledger).playing
        own_number = hand is not None and line.number == hand.record.trick_number
        if not line.seat and self.numbers is Numbers.SEATS:
            raise WhistError(
                "There is no seat {0}. Use 1 to 4, or for a trick's number write `Trick {0}:`.", line.number
            )
        if not line.seat or (own_number and self.numbers is Numbers.TRICKS):
            seat, text = seat_prefix(line.text, ledger.names)
            return SheetLine("", "", text, seat, line.number)
        if hand and self.numbers is Numbers.DOUBTED and line.seat is not hand.record.to_play:
            template = "`{0}:` may be a trick's number. Write `Trick {0}:` if so, or `Player {0}:` for that seat."
            raise WhistError(template, line.number)
        if hand and own_number and self.numbers is Numbers.UNSURE:
            self._check_is_seat(hand, line.seat)
        return line

    def _check_is_seat(self, hand: PlayedHand, seat: Seat) -> None:
        """Two rows running that bear their tricks' numbers are too doubtful to be scored as leads out of turn."""
        number = int(seat)
        out_of_turn = seat is not hand.record.to_play or number - 1 in hand.out_of_turn
        if self._numbered == (hand.setting.serial, number - 1) and out_of_turn:
            self.numbers = Numbers.DOUBTED
            raise WhistError(
                "`{0}:` and `{1}:` look like trick numbers, but a number before a colon is a seat, so this would be "
                "scored with a lead out of turn. Write `Trick {0}:` and `Trick {1}:`, or else name the leaders.",
                number - 1,
                number,
            )
        self._numbered = hand.setting.serial, number

    def _by_player(self, line: SheetLine, ledger: Ledger) -> SheetLine | None:
        number, text = line.trick if line.number is None else line.number, line.text
        if number is None and (first := _FIRST_CELL.fullmatch(text)):
            number, text = int(first[1]), first[2]
        if number is None:
            if not ready_for_cards(ledger).playing or not names_cards(text, hurried=True):
                return None
            raise WhistError(
                "Under the header, a row begins with its trick's number. For order of play, name the leader."
            )
        hand = ready_for_cards(ledger).in_play()
        written = [card for cell in CELL_BREAK.split(text) for card in written_cards(cell, hurried=True)]
        if len(written) != 4 or hand.record.trick.cards:
            raise WhistError("Under the header, a row is one whole trick: its number, and a card for each of the four.")
        by_seat = dict(zip(self._seats(ledger), written, strict=True))
        cards = in_play([by_seat[seat] for seat in FROM_LEADER[hand.record.to_play]])
        return SheetLine("", "", codes(cards), trick=number)

    def _seats(self, ledger: Ledger) -> list[Seat]:
        """A column stays its player's if they change seats, and its seat's if they leave."""
        found = [seat for name, _ in self.columns if (seat := find_seat(name, ledger.names))]
        return found if len(set(found)) == 4 else [seat for _, seat in self.columns]


def _between_line_ups(ledger: Ledger) -> bool:
    """Whether the four who are named have played, and others may now sit down."""
    latest = ledger.latest
    return latest is not None and latest.setting.names == ledger.names and not ledger.mid_game
