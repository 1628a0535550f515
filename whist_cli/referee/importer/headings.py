"""The labels above a hand, or on its own line: its game, round, table and number, the dealer and the trumps."""

from whist_cli.referee.importer.jotting import Jotting, Notes
from whist_cli.referee.importer.reading import Reading
from whist_cli.referee.importer.sides import seat_for
from whist_cli.referee.language.draft import Draft
from whist_cli.referee.language.drive_lines import go_to_round
from whist_cli.referee.language.results import go_to_hand, go_to_table, leave_the_last_hand
from whist_cli.referee.ledger.events.evening import Abandoned, Dealer
from whist_cli.referee.ledger.events.play import TrumpsSet
from whist_cli.rules.cards import Card
from whist_cli.rules.errors import WhistError
from whist_cli.words.errors import blaming
from whist_cli.words.sentence import say

_OF_A_DEAL = ("suit", "turn-up", "dealer", "leader", "trick")
_ENDED_BY = {"game": ("hand", "row", "shared"), "round": ("hand", "row", "shared"), "hand": ("row", "shared")}


def head(reading: Reading, notes: Notes) -> None:
    """A line of labels alone. A new game, round or hand ends what was said of the last."""
    for key in notes.keys() & reading.deal.keys():
        raise WhistError("Line {} gives this already, and no hand comes between. Take one out.", reading.deal[key].line)
    _move(reading, {key: token for key, token in notes.items() if key not in _OF_A_DEAL})
    reading.deal |= {key: token for key, token in notes.items() if key in _OF_A_DEAL}
    if "suit" in notes and reading.place.keys() & {"round", "hand"}:
        reading.place["shared"] = notes["suit"]  # by every table


def _move(reading: Reading, labels: Notes) -> None:
    place = reading.place
    changed = [key for key in labels if key not in place or place[key].value != labels[key].value]
    ended = {inner for key in changed for inner in (*_ENDED_BY.get(key, ()), "total")}
    reading.place = {key: token for key, token in place.items() if key not in ended} | labels


def under_headings(reading: Reading, said: Jotting) -> Jotting:
    """With the labels from above it. Its own game, round and table head the lines below."""
    _move(reading, {key: said.notes[key] for key in ("game", "round", "table") if key in said.notes})
    above = {
        key: token for key, token in reading.place.items() if key != "total" or not said.notes.keys() & {"hand", "row"}
    }
    for key in said.notes.keys() & reading.deal.keys():
        if said.notes[key].value != reading.deal[key].value:
            raise WhistError("This does not agree with line {}. Correct one of them.", reading.deal[key].line)
    notes, reading.deal = above | reading.deal | said.notes, {}
    return said._replace(notes=notes)


def go_to_place(reading: Reading, draft: Draft, notes: Notes) -> None:
    coming, game, table = draft.ledger.coming, notes.get("game"), notes.get("table")
    is_next = game and game.value == coming.game + 1 != coming.serial  # some call each hand a game
    if (
        game
        and is_next
        and game is not reading.labels.get("game")
        and coming.number > 1
        and not (coming.drive or table)
    ):
        draft.enter(Abandoned(), quiet=True)
        news = say("Game {} begins before anyone has 5 points, so game {} has no winner.", game.value, coming.game)
        reading.receipt.append((game.line, news))
    if number := next((notes[key].value for key in ("round", *(("hand", "game") if table else ())) if key in notes), 0):
        go_to_round(draft, number)
    if table and not (draft.ledger.playing and draft.ledger.coming.table == table.value):
        go_to_table(draft, table.value)


def new_number(reading: Reading, notes: Notes) -> int | None:
    """The hand's number, unless an earlier hand has had it from the same heading."""
    label = notes.get("hand") or notes.get("row")
    return label.value if label and label is not reading.labels.get("hand") else None


def check_number(reading: Reading, draft: Draft, notes: Notes, of_cards: bool) -> None:
    """A sheet may count on from any game's first hand, and a record of play may begin at any hand."""
    number, last, ledger = new_number(reading, notes), reading.labels, draft.ledger
    new_game = "game" in notes and ("game" not in last or notes["game"].value != last["game"].value)
    step = number - last["hand"].value if number is not None and "hand" in last else None
    if ledger.hand and ledger.hand.tricks and number == ledger.hand.setting.number != ledger.coming.number:
        step = 0  # the totals of the cards just above
    if number is not None:
        label = notes.get("hand") or notes["row"]
        begins = (number == 1 and new_game) or (of_cards and ledger.coming.serial == 1)
        with blaming("", label.line):
            if not (begins or step == 0 or (step == 1 and not ledger.playing) or ledger.coming.drive):
                go_to_hand(draft, number)
        last["hand"] = label
    if new_game or (number is not None and step != 0):
        leave_the_last_hand(draft)
    last |= {"game": notes["game"]} if "game" in notes else {}


def start_hand(reading: Reading, draft: Draft, notes: Notes, of_cards: bool) -> None:
    """With the dealer and the trumps."""
    check_number(reading, draft, notes, of_cards)
    ledger, hand, last = draft.ledger, draft.ledger.playing, draft.ledger.latest
    if "dealer" in notes:
        dealer = seat_for(draft, notes["dealer"], ledger.coming.dealer if of_cards else None)
        with blaming("", notes["dealer"].line):
            draft.enter(Dealer(dealer), quiet=True) if dealer is not ledger.coming.dealer else None
        reading.dealt = ledger.coming.serial
    at_another_table = last and not hand and ledger.coming.drive and last.setting.names != ledger.names
    given = [notes[key] for key in ("turn-up", "suit") if key in notes]
    given = given or ([notes["shared"]] if "shared" in notes and at_another_table else [])
    if not given:
        return
    turn_up = Card(*given[0].value) if given[0].kind == "C" else None
    trump = turn_up.suit if turn_up else given[0].value
    with blaming("", given[0].line):
        if given[-1].kind == "suit" and given[-1].value is not trump:
            raise WhistError("The turn-up is the {}, so trumps are not {}. Correct one.", turn_up, given[-1].text)
        if not (hand and hand.trump is trump and turn_up in (None, hand.turn_up)):
            draft.enter(TrumpsSet(trump, turn_up), quiet=not of_cards)
