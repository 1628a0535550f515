"""The boards of a PBN file, in whist's terms. The declarer, on the opening leader's right, is whist's dealer."""

import os
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from whist_cli.formats.pbn.tags import Game, Word, games
from whist_cli.rules.cards import NO_TRUMPS, Card, Cards, Trumps
from whist_cli.rules.errors import WhistError, quoted
from whist_cli.rules.notation import (
    find_pair,
    find_seat,
    find_trumps,
    parse_card,
    parse_number,
    parse_pbn,
)
from whist_cli.rules.record import Trick, tricks_won
from whist_cli.rules.scoring import Tally, running_score
from whist_cli.rules.seats import FROM_LEADER, SEATS, Seat
from whist_cli.storage.text import read_bytes, text_lines
from whist_cli.words.errors import FileError, blaming

LARGEST_PBN = 4 * 1024 * 1024

T = TypeVar("T")
_REMARK = re.compile(r"[!?]+|=[0-9]+=|\$[0-9]+|\^[Rr]")
_NO_CARD = ("-", "--", "+")


class Board(NamedTuple):
    file: str
    line: int  # of its deal
    number: int  # among the games of the file that have a deal
    event: str
    names: tuple[str, ...]  # by seat; any may be empty
    hands: Mapping[Seat, frozenset[Card]]  # those given
    dealer: Seat | None
    bids_first: Seat | None  # PBN's own Dealer
    trump: Trumps | None
    turn_up: Card | None
    tricks: tuple[Trick, ...]
    result: Tally | None
    score: Tally | None
    honors: bool
    revokes: tuple[Seat, ...]  # that the play does not show
    penalties: tuple[str, ...]

    @property
    def played(self) -> Cards:
        return tuple(card for trick in self.tricks for card in trick.cards)

    def error(self, template: str, *values: object) -> FileError:
        return FileError(self.file, self.line, template, *values)


class Choice(NamedTuple):
    """What the options `--board` and `--trump` say."""

    board: int | None = None
    trump: Trumps | None = None


NO_CHOICE = Choice()


def _named_pbn(name: str) -> bool:
    return name.lower().endswith(".pbn")


def is_pbn(name: str, lines: Sequence[str]) -> bool:
    """By its name, or else by how it begins."""
    first = next((line for line in lines if line.strip()), "")
    return _named_pbn(name) or bool(re.match(r'\s*(% ?PBN|\[\w+ ")', first))


def pbn_lines(path: Path, name: str) -> list[str] | None:
    """The lines of a file, if it is in PBN."""
    if _named_pbn(name):
        return text_lines(read_bytes(path, name, LARGEST_PBN), name)
    lines = peek(path)
    return lines if is_pbn(name, lines) else None


def peek(path: Path) -> list[str]:
    """A file's lines, to tell its kind by. Its own reader reports any fault, and a pipe can be read only once."""
    with suppress(WhistError):
        if os.path.isfile(path):
            return text_lines(read_bytes(path, str(path), LARGEST_PBN), str(path))
    return []


def check_no_choice(choice: Choice, name: str) -> None:
    if choice != NO_CHOICE:
        raise WhistError("--board and --trump are for PBN files, and {} is not one. Leave them out.", name)


def read_boards(lines: Sequence[str], name: str, choice: Choice = NO_CHOICE) -> list[Board | FileError]:
    """Every board, or the one chosen. In place of a faulty board stands its fault, unless none is sound."""
    found = [game for game in games(lines) if game.value("deal") or _lost_its_deal(game)]
    if not found:
        raise FileError(name, 1, 'There is no deal in this file. A board needs a tag such as [Deal "N:KT5.A93..."].')
    if not any(game.value("deal") for game in found):
        found = found[:1]  # each has lost its deal, and only the first fault is told
    if choice.board and choice.board > len(found):
        raise FileError(name, None, "There is no board {}. Choose from 1 to {}.", choice.board, len(found))
    boards: list[Board | FileError] = []
    for number, game in enumerate(found, start=1):
        if choice.board in (None, number):
            try:
                boards.append(_Reader(game, name).board(number, choice.trump))
            except FileError as fault:
                boards.append(fault)
    if isinstance(boards[0], FileError) and all(isinstance(board, FileError) for board in boards):
        raise boards[0]
    return boards


def read_board(lines: Sequence[str], name: str, choice: Choice) -> Board:
    """The one chosen, or else the first."""
    board = read_boards(lines, name, choice._replace(board=choice.board or 1))[0]
    assert isinstance(board, Board)
    return board


def _lost_its_deal(game: Game) -> bool:
    return bool(game.faults) and "deal" not in game.tags


def _seat(text: str) -> Seat:
    if seat := find_seat(text.removeprefix("^")):
        return seat
    raise WhistError("{} is not a seat. Write N, E, S or W.", quoted(text))


def _trumps(contract: str) -> Trumps | None:
    word = contract.lower().replace(" ", "")
    if word in ("pass", "p", "ap", "-"):
        return None
    trumps = find_trumps(word.lstrip("1234567").rstrip("x"))
    if trumps is None:
        raise WhistError("{} is not a contract. Write one such as 4H, 3NT or Pass.", quoted(contract))
    return trumps


def _hands(deal: str) -> dict[Seat, frozenset[Card]]:
    if re.search("(?i)[shdc][2-9tjqka]", deal.partition(":")[2]):
        raise WhistError("A deal has no suit letters. Put a dot between the suits, from spades down: KT5.A93.Q863.J42.")
    hands = {seat: hand.cards for seat, hand in parse_pbn(deal).items()}
    cards = [card for hand in hands.values() for card in hand]
    if len(set(cards)) < len(cards):
        raise WhistError("The {} is dealt twice. Each card comes once.", max(cards, key=cards.count))
    sizes = [len(hand) for hand in hands.values()]
    if not cards or len(set(sizes)) > 1 or sizes[0] > 13 or (sizes[0] < 13 and len(sizes) < 4):
        raise WhistError("The hands have {} cards. Give 13 to each, or four equal hands for an ending.", sizes or 0)
    return {seat: frozenset(hand) for seat, hand in hands.items()}


class _Reader:
    def __init__(self, game: Game, name: str) -> None:
        self.game, self.name = game, name

    def _read(self, tag: str, parse: Callable[[str], T]) -> T | None:
        if not self.game.value(tag):
            return None
        with blaming(self.name, self.game.tags[tag].line):
            return parse(self.game.value(tag))

    def board(self, number: int, chosen: Trumps | None) -> Board:
        game = self.game
        for cause, line in game.faults:
            raise FileError(self.name, line, "{}", cause)
        hands = self._read("deal", _hands) or {}
        first_column = self._read("play", _seat)
        declarer, bid = self._auction()
        length = len(next(iter(hands.values())))
        dealer = self._read("declarer", _seat) or (first_column.right if first_column else declarer)
        if first_column and length < 13:
            dealer = first_column.right  # in an ending anyone may have the lead, and `Play` says who
        turn_up, trump = self._read("whistturnup", parse_card), self._read("contract", _trumps)
        passed_out = game.value("contract").lower() in ("pass", "p", "ap")
        if trump is None:
            trump = turn_up.suit if turn_up else chosen if bid is None or game.value("contract") else bid
        if turn_up and (turn_up.suit is not trump or not dealer or turn_up not in hands.get(dealer, {turn_up})):
            template = "The {} cannot be the turn-up, for it is not one of the declarer's trumps. Take out this tag."
            raise FileError(self.name, game.tags["whistturnup"].line, template, turn_up)
        tricks = self._tricks(hands, first_column, dealer.left, trump) if dealer and first_column else ()
        return Board(
            file=self.name,
            line=game.tags["deal"].line,
            number=number,
            event=game.value("event"),
            names=tuple(game.value(seat.name.lower()) for seat in SEATS),
            hands=hands,
            dealer=dealer,
            bids_first=self._read("dealer", _seat),
            trump=trump,
            turn_up=turn_up,
            tricks=tricks,
            result=None
            if passed_out
            else self._read("result", lambda text: self._result(text, dealer, tricks, length)),
            score=self._read("whistscore", lambda text: running_score(find_pair(text))),
            honors=game.value("whisthonors").lower() == "yes",
            revokes=self._read("whistrevokes", lambda text: tuple(map(_seat, text.split()))) or (),
            penalties=tuple(game.value("whistpenalties").split()),
        )

    def _result(self, text: str, declarer: Seat | None, tricks: Sequence[Trick], length: int) -> Tally | None:
        """None while play goes on, for then the tag counts only the tricks so far."""
        side = re.match(r"(?i)(NS|EW) *([0-9]+)", text)
        seat = _seat(side[1][0]) if side else declarer
        play = [word.text for word in self.game.tags["play"].words] if "play" in self.game.tags else []
        if seat is None or text.startswith("^") or text == "-" or "+" in play:  # ^ marks one that was awarded
            return None
        taken, won = parse_number(side[2] if side else text, 0, length, "The result"), tricks_won(tricks)
        ended = not play or sum(won) == length or any(word.endswith("*") for word in play)
        if not ended and taken == won.of(seat.team):  # a larger one is a claim, whose * was left out
            return None
        return Tally().plus(seat.team, taken).plus(seat.team.other, length - taken)

    def _auction(self) -> tuple[Seat | None, Trumps | None]:
        """The declarer and the trumps, from an auction that has ended."""
        first = find_seat(self.game.value("auction"))
        words = (_REMARK.sub("", word.text).lower() for word in self.game.tags["auction"].words) if first else ()
        calls = [word for word in words if word not in ("", "*")]
        bids = [
            (place, find_trumps(call[1:])) for place, call in enumerate(calls) if re.fullmatch("[1-7](nt|[shdc])", call)
        ]
        if not first or not bids or not (calls[-1] == "ap" or calls[-3:] == ["pass"] * 3):
            return None, None
        last, trumps = bids[-1]
        return first.after(next(place for place, bid in bids if bid is trumps and (last - place) % 2 == 0)), trumps

    def _tricks(
        self, hands: Mapping[Seat, frozenset[Card]], first_column: Seat, leader: Seat, trump: Trumps | None
    ) -> tuple[Trick, ...]:
        """In order of play, as far as that is known."""
        tricks, seen = [], set()
        for row in self._rows():
            by_seat, trick = self._by_seat(row, hands, first_column), Trick(leader)
            for seat in FROM_LEADER[leader]:
                if (card := by_seat[seat]) is None:
                    break
                if card in seen:
                    raise FileError(self.name, row[0].line, "The {} is played twice. Correct one of the two.", card)
                seen.add(card)
                trick = trick.with_cards((card,), NO_TRUMPS if trump is None else trump)
            if trick.cards:
                tricks.append(trick)
            if trick.winner is None or trump is None:  # with trumps unknown, so is the next leader
                break
            leader = trick.winner
        return tuple(tricks)

    def _rows(self) -> Iterator[list[Word]]:
        row: list[Word] = []
        for word in self.game.tags["play"].words:
            text = _REMARK.sub("", word.text)
            if text.upper().startswith("^L"):
                return  # after a lead out of turn, the columns do not give the order
            if text.rstrip("*"):
                row.append(Word(text.rstrip("*"), word.line))
            if len(row) == 4:
                yield row
                row = []
            if text.endswith("*"):
                break
        if row:
            yield row

    def _by_seat(
        self, row: list[Word], hands: Mapping[Seat, frozenset[Card]], first_column: Seat
    ) -> dict[Seat, Card | None]:
        cards: list[Card | None] = [None] * 4
        for column, word in enumerate(row):
            with blaming(self.name, word.line):
                cards[column] = None if word.text in _NO_CARD else parse_card(word.text)

        def misplaced(first: Seat) -> list[tuple[Seat, Card]]:
            given = frozenset().union(*hands.values())
            return [
                (seat, card)
                for seat, card in zip(FROM_LEADER[first], cards, strict=True)
                if card and (card not in hands[seat] if seat in hands else card in given)
            ]

        # Some programs start each row with its leader, so a row is turned until it fits the hands.
        for first in FROM_LEADER[first_column]:
            if not misplaced(first):
                return dict(zip(FROM_LEADER[first], cards, strict=True))
        seat, card = misplaced(first_column)[0]
        template = "The {} is in the column of {}, who was not dealt it. Check this trick against the deal."
        raise FileError(self.name, row[0].line, template, card, seat.name.title())
