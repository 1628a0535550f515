"""The layouts of a trick: its cards in order of play or by player, or only its winner."""

from collections.abc import Sequence

from whist_cli.referee.importer.hands import enter_hand
from whist_cli.referee.importer.headings import go_to_place, start_hand
from whist_cli.referee.importer.jotting import Jotting, Notes
from whist_cli.referee.importer.reading import Reading
from whist_cli.referee.importer.sides import name_seats, seat_for, team_of, unnamed
from whist_cli.referee.importer.tokens import Token
from whist_cli.referee.language.draft import Draft
from whist_cli.referee.ledger.events.evening import Dealer
from whist_cli.referee.ledger.events.play import CardsPlayed, TrickMissed, check_trick_number
from whist_cli.rules.cards import Trumps
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import find_seat
from whist_cli.rules.record import Record
from whist_cli.rules.seats import FROM_LEADER, SEATS, Seat
from whist_cli.words.errors import blaming
from whist_cli.words.play import as_entered

WON = "[WF]?_W?|W_C"
TRICK = f"((?:_C){{1,4}}|(?:C_){{4}}|_?C{{2,4}}|C)(?:{WON})??"


def begin(reading: Reading, draft: Draft, notes: Notes, leader: Token | None) -> Seat | None:
    """Start the hand, if these are its first cards. The opening lead shows who dealt, if nothing else has."""
    go_to_place(reading, draft, notes)
    ledger = draft.ledger
    opening = not (ledger.playing and ledger.playing.tricks)
    if leader and opening and "dealer" not in notes and reading.dealt != ledger.coming.serial:
        draft.enter(Dealer(seat_for(draft, leader, Seat.NORTH).right), quiet=True)
        reading.dealt = ledger.coming.serial
    start_hand(reading, draft, {key: token for key, token in notes.items() if key != "row"}, of_cards=True)
    return seat_for(draft, leader, _record(draft).to_play) if leader else None


def _record(draft: Draft) -> Record:
    return draft.ledger.ready_for_cards().in_play().record


def enter_trick(reading: Reading, draft: Draft, said: Jotting) -> None:
    layout, notes = said.fits(TRICK), said.notes
    end = layout.end(1) if layout else 0
    names, cards = (said._replace(core=said.core[:end]).of(kinds) for kinds in ("NDPS", "C"))
    winner, number = [*said.core[end:], *filter(None, [notes.get("winner")])], notes.get("trick") or notes.get("row")
    seats = [find_seat(name.text, draft.ledger.names) for name in names]
    if "by player" in notes and len(names) != 4:
        raise WhistError("Under the header, a row is one whole trick, with a card for each of the four.")
    if "by player" in notes and not all(seats):
        _seat_the_columns(draft, names)
    # Some write every trick from the first seat, whoever led it.
    by_player = "by player" in notes or (
        seats == list(SEATS) and bool(draft.ledger.playing and draft.ledger.playing.tricks)
    )
    named = names[0] if names and not by_player else None
    out_of_turn = len(names) == 1 and len(cards) == 4 and "leader" not in notes  # as `Bob: KS 2S 5S 3H` may be
    leader = begin(reading, draft, notes, notes.get("leader") or (None if out_of_turn else named))
    record = _record(draft)
    first = seat_for(draft, named, record.to_play) if named else record.to_play
    if leader not in (None, record.to_play) or (first is not record.to_play and not out_of_turn):
        template = (
            "It is {0:'s} turn, not {1:'s}. Check the trumps and the last trick; "
            "or for a lead out of turn, write `{1}:` and the cards."
        )
        raise WhistError(template, record.to_play, first if first is not record.to_play else leader)
    cards = _in_order(draft, names, cards, first) if len(names) > 1 or by_player else cards
    if by_player and not record.tricks and not reading.dealt and not draft.ledger.coming.known:
        _check_the_lead(cards, first, draft.ledger.ready_for_cards().in_play().trump)
    draft.enter(CardsPlayed.written(draft.ledger, [card.value for card in cards], first, number and number.value))
    check_winner(reading, draft, winner)


def enter_winner(reading: Reading, draft: Draft, said: Jotting) -> None:
    """Of a trick with no cards. A side's are only counted, since the ledger keeps a player for each."""
    winner, number = (
        [*said.sides, *filter(None, [said.notes.get("winner")])][0],
        said.notes.get("trick") or said.notes.get("row"),
    )
    if find_seat(winner.text, draft.ledger.names) and not reading.tricks_won:
        begin(reading, draft, said.notes, said.notes.get("leader"))
        check_trick_number(
            draft.ledger.playing.record.trick_number if draft.ledger.playing else 1, number and number.value
        )
        draft.enter(TrickMissed(seat_for(draft, winner)))
        return
    check_trick_number(len(reading.tricks_won) + 1, number and number.value)
    reading.tricks_won.append(said._replace(core=[winner]))
    teams = [team_of(reading, draft.ledger, each.core[0]) for each in reading.tricks_won]
    if len(teams) == 13:
        notes = {key: token for key, token in reading.tricks_won[0].notes.items() if key not in ("row", "winner")}
        reading.tricks_won = []
        enter_hand(
            reading, draft, Jotting(said.line, notes), [teams.count(reading.first), teams.count(reading.first.other)]
        )


def _seat_the_columns(draft: Draft, names: Sequence[Token]) -> None:
    if not unnamed(draft.ledger, *SEATS) and (draft.ledger.mid_game or not draft.ledger.latest):
        with blaming("", names[0].line):
            raise WhistError(
                "The header must name each of {} once. For other players, `players` comes first.", draft.ledger.names
            )
    seats = (
        name.label.value if name.label and name.label.kind == "D" else seat
        for seat, name in zip(SEATS, names, strict=True)
    )
    name_seats(draft, {seat: name.text for seat, name in zip(seats, names, strict=True)})


def _in_order(draft: Draft, names: Sequence[Token], cards: Sequence[Token], first: Seat) -> list[Token]:
    seats = [seat_for(draft, name, first.after(place)) for place, name in enumerate(names)]
    due = FROM_LEADER[first][: len(cards)]
    if sorted(seats) != sorted(due):
        raise WhistError("This trick needs a card for each of {}, and no others.", list(FROM_LEADER[first]))
    return [cards[seats.index(seat)] for seat in due]


def _check_the_lead(cards: Sequence[Token], first: Seat, trump: Trumps | None) -> None:
    """Columns do not show who led, and with two plain suits and no trump among them, that decides the trick."""
    suits = {card.value.suit for card in cards} - {None}
    if len(suits) > 1 and trump not in suits:
        raise WhistError("The winner depends on who led. Say so above the tricks, as in `{} leads`.", first)


def check_winner(reading: Reading, draft: Draft, winner: Sequence[Token]) -> None:
    hand = draft.ledger.last("name a trick's winner in")
    last = hand.tricks[-1]
    if winner and not last.winner:
        raise WhistError("A winner is named before the trick is whole. Give its four cards, or `missed NAME`.")
    if last.winner and not (
        all(seat_for(draft, token, last.winner) is last.winner for token in winner if token.kind in "ND")
        and all(team_of(reading, draft.ledger, token) is last.winner.team for token in winner if token.kind in "PS")
        and all(token.value == dict(last.plays()).get(last.winner) for token in winner if token.kind == "C")
    ):
        template = "The cards give trick {} to {} ({}), but this names another winner. Check the cards and the trumps."
        raise WhistError(template, len(hand.tricks), last.winner, as_entered(last))
