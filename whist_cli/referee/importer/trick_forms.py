"""The ways of writing a trick."""

import re

from whist_cli.referee.importer.parts import Cut
from whist_cli.referee.importer.reading import Numbers, Reading
from whist_cli.referee.language.play_lines import enter_cards, ready_for_cards
from whist_cli.referee.language.splitting import SheetLine, seat_prefix
from whist_cli.referee.ledger.entering import EnteredTwiceError
from whist_cli.rules.cards import codes
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import in_play, parse_card, parse_seat, written_cards
from whist_cli.rules.seats import FROM_LEADER, SEATS, Seat
from whist_cli.words.play import as_entered


def cards_in_order(reading: Reading, line: SheetLine) -> None:
    """`KS 2 5 3`, perhaps after a seat or a trick's number."""
    if reading.grid and reading.grid.players and not line.seat and ready_for_cards(reading.ledger).playing:
        template = (
            "Under the header, a row begins with its trick's number, and has a card for each of the four. "
            "For order of play, name the leader."
        )
        raise WhistError(template)
    if line.seat and len(written_cards(line.text, hurried=True)) < 4:
        leader_given(reading, f"{line.seat:d}")
    _enter(reading, _number_settled(reading, line))


def _enter(reading: Reading, line: SheetLine) -> None:
    reading.start_hand()
    if reading.dealer_to_find and not reading.dealer_given:
        reading.enter("dealer", reading.dealer_to_find, quiet=True)
    try:
        reading.take(enter_cards(reading.ledger, line))
    except EnteredTwiceError as twice:
        twice.refused = f"{line.seat:d}: {line.text}" if line.seat else line.text
        raise
    reading.played(frozenset())


def _number_settled(reading: Reading, line: SheetLine) -> SheetLine:
    """`2:` may be a seat or a trick."""
    if line.number is None:
        return line
    reading.start_hand()
    hand = ready_for_cards(reading.ledger).playing
    own_number = hand is not None and line.number == hand.record.trick_number
    if not line.seat and reading.numbers is Numbers.SEATS:
        raise WhistError("There is no seat {0}. Use 1 to 4, or for a trick's number write `Trick {0}:`.", line.number)
    if not line.seat or (own_number and reading.numbers is Numbers.TRICKS):
        seat, text = seat_prefix(line.text, reading.ledger.names)
        return SheetLine("", "", text, seat, line.number)
    if hand and reading.numbers is Numbers.DOUBTED and line.seat is not hand.record.to_play:
        template = "`{0}:` may be a trick's number. Write `Trick {0}:` if so, or `Player {0}:` for that seat."
        raise WhistError(template, line.number)
    if hand and own_number and reading.numbers is Numbers.UNSURE:
        out_of_turn = line.seat is not hand.record.to_play or line.number - 1 in hand.out_of_turn
        if reading.numbered == (hand.setting.serial, line.number - 1) and out_of_turn:
            raise TrickNumbersError(line.number)
        reading.numbered = hand.setting.serial, line.number
    return line


class TrickNumbersError(WhistError):
    """Two rows running that bear their tricks' numbers are too doubtful to be scored as leads out of turn."""

    def __init__(self, number: int) -> None:
        template = (
            "`{0}:` and `{1}:` look like trick numbers, but a number before a colon is a seat, so this would be "
            "scored with a lead out of turn. Write `Trick {0}:` and `Trick {1}:`, or else name the leaders."
        )
        super().__init__(template, number - 1, number)


def leader_given(reading: Reading, name: str) -> None:
    """The opening lead shows who dealt, if nothing else has."""
    ledger = reading.ledger
    hand = ledger.playing
    if reading.in_file and not reading.dealer_given and not (hand and hand.tricks) and ledger.coming.serial == 1:
        seat = reading.seat_of(name) or (Seat.NORTH if reading.unnamed(*SEATS) else parse_seat(name, ledger.names))
        reading.enter("dealer", f"{seat.after(3):d}", quiet=True)


def _seat(reading: Reading, name: str, turn: Seat) -> Seat:
    """In a file, a new name takes the seat whose turn it is, if that has none."""
    if reading.in_file and not reading.seat_of(name) and reading.unnamed(turn):
        reading.name_seats({turn: name})
    return parse_seat(reading.spelt(name), reading.ledger.names)


def trick(reading: Reading, cut: Cut) -> None:
    """Cards with a name before the first or before each, and perhaps the winner after them."""
    shape = cut.shape.lstrip("#")
    if cut.shape == "#CCCC" and not reading.grid and re.match(r"[0-9]+[,;\t|]", reading.text):
        raise WhistError(
            "If this row begins with its trick's number, write `Trick 1:` for cards in order of play; "
            "or, for a column for each player, put the header `Trick,{}` above it.",
            ",".join(reading.ledger.names),
        )
    number = cut.values[0] if shape != cut.shape else cut.labels.get("trick", cut.labels.get("row") or None)
    cut = cut.between(len(cut.shape) - len(shape), len(cut.shape))
    end = shape.rindex("C", 0, shape.index("WC") if "WC" in shape else None) + 1
    end += shape.startswith("CNCN")
    names, cards = cut.between(0, end).of("N"), cut.between(0, end).of("C")
    leader = cut.notes.get("leader") or (names[0] if names and "by seat" not in cut.notes else None)
    if leader:
        leader_given(reading, leader)
    reading.start_hand()
    turn = ready_for_cards(reading.ledger).in_play().record.to_play
    first = _seat(reading, leader, turn) if leader else turn
    if len(names) > 1:
        by_seat = {
            _seat(reading, name, first.after(place)): card
            for place, (name, card) in enumerate(zip(names, cards, strict=True))
        }
        if first is not turn and "leader" not in cut.notes:
            if list(by_seat) != list(SEATS):
                template = (
                    "It is {0:'s} turn, not {1:'s}. Check the trumps and the last trick; "
                    "or for a lead out of turn, write `{1}:` and the cards."
                )
                raise WhistError(template, turn, first)
            first = turn  # every trick is written from Player 1
        if set(by_seat) != set(FROM_LEADER[first][: len(names)]):
            raise WhistError("Give a card for each of {}, in one trick.", [*FROM_LEADER[first][: len(names)]])
        cards = [by_seat[seat] for seat in FROM_LEADER[first][: len(names)]]
    played = ready_for_cards(reading.ledger).in_play().record.trick.cards
    written = [card for text in cards for card in written_cards(text, hurried=True)]
    _enter(reading, SheetLine("", "", codes(in_play(written, played)), first, number))
    if end < len(shape):
        check_winner(reading, cut.between(end, len(shape)))


def missed(reading: Reading, cut: Cut) -> None:
    reading.start_hand()
    reading.enter("missed", cut.values[1])
    reading.played(frozenset())


def follows_a_trick(reading: Reading, cut: Cut) -> bool:
    hand = reading.ledger.hand
    return bool(reading.in_file and hand and hand.tricks and not reading.said_by and "game" not in reading.text)


def check_winner(reading: Reading, cut: Cut) -> None:
    hand = reading.ledger.last("name a trick's winner in")
    if not hand.tricks or not (last := hand.tricks[-1]).winner:
        raise WhistError("A winner is named before the trick is whole. Give its four cards, or `missed NAME`.")
    named = [_seat(reading, name, last.winner) for name in cut.of("N")]
    winning_card = dict(last.plays()).get(last.winner)
    if any(seat is not last.winner for seat in named) or any(parse_card(card) != winning_card for card in cut.of("C")):
        template = "The cards give trick {} to {} ({}), but this names another winner. Check the cards and the trumps."
        raise WhistError(template, len(hand.tricks), last.winner, as_entered(last))
