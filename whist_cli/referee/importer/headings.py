"""The labels that any line may carry: its game, round, table and hand, the dealer and the trumps."""

from whist_cli.referee.importer.parts import Cut, cut_line
from whist_cli.referee.importer.reading import Reading
from whist_cli.referee.importer.remarks import changes_a_result
from whist_cli.referee.importer.result_forms import settle_rows
from whist_cli.referee.importer.trick_forms import leader_given
from whist_cli.referee.language.evening_lines import check_hand_number
from whist_cli.referee.language.play_lines import trumps_line
from whist_cli.rules.notation import parse_card
from whist_cli.rules.seats import SEATS
from whist_cli.words.sentence import say


def is_heading(reading: Reading, cut: Cut) -> bool:
    if set(cut.shape) & set("#XC?") or changes_a_result(reading.text) or (cut.shape and not reading.in_file):
        return False
    coming = reading.ledger.coming
    if cut.notes.keys() & {"suit", "turn-up"} or any(map(reading.seat_of, _said_of_a_seat(cut))):
        return True
    if "dealer" in cut.notes and reading.in_file and reading.unnamed(*SEATS):
        return True
    ahead = cut.labels.get("hand") in (coming.number, coming.serial) or cut.labels.keys() & {"round", "table", "game"}
    return bool(cut.labels.keys() - {"row"}) and (not cut.shape or (bool(ahead) and not set(cut.shape) & set("WL")))


def _said_of_a_seat(cut: Cut) -> list[str]:
    return [cut.notes[key] for key in ("dealer", "leader") if key in cut.notes]


def read_markdown_heading(reading: Reading, text: str) -> None:
    """`## Round 2` is a comment, but may still say which round comes, and its trumps."""
    if reading.in_file and not reading.stored and text.startswith("##"):
        cut = cut_line(text.lstrip("#"), reading.names)
        if not set(cut.shape) & set("#XC") and not reading.ledger.playing:
            labels = {label: cut.labels[label] for label in cut.labels.keys() & {"round", "table"}}
            go_to(reading, Cut("", (), labels, {"suit": cut.trumps}))


def go_to(reading: Reading, cut: Cut, heading: bool = False, keep_rows: bool = False) -> None:
    """Go to the game, round, table and hand that a line names, and note who dealt and what is trumps."""
    given = {label: number for label, number in cut.labels.items() if label != "trick"}
    changed = {label for label in given if reading.labels.get(label) != given[label]}
    if changed - {"row"} or not keep_rows:
        settle_rows(reading)
    if "game" in changed:
        _game(reading, given["game"])
    was, outer = reading.labels, changed & {"game", "round"}
    reading.labels = {label: number for label, number in was.items() if label != "hand" or not outer} | given
    reading.fresh |= bool(changed - {"table"}) and "C" not in cut.shape
    reading.in_rounds |= "round" in given
    ledger, number = reading.ledger, given.get("round")
    next_heading = heading and "hand" in was and given.get("hand") == was["hand"] + 1
    several_to_a_hand = next_heading and ledger.coming.drive and given["hand"] < ledger.coming.number
    if not reading.in_rounds and ("table" in reading.labels or several_to_a_hand):
        number = reading.labels.get("hand", reading.labels.get("game"))
    if number is not None and (number != ledger.coming.round or (heading and "round" in given)):
        reading.enter("round", str(number), quiet=not heading)
        reading.trumps = "" if "round" in given else reading.trumps
        if ledger.drive.entrants:
            reading.labels = given
    if "table" in reading.labels and ("table" in given or reading.ledger.coming.table != reading.labels["table"]):
        reading.enter("table", str(reading.labels["table"]), quiet=not heading)
    if heading and "hand" in given and not reading.ledger.coming.round and (ledger.latest or not cut.notes):
        check_hand_number(reading.ledger, given["hand"])
        reading.answer([] if reading.in_file else [say("This is hand {}.", given["hand"])])
    _note_the_deal(reading, cut, heading)


def _game(reading: Reading, number: int) -> None:
    """Some call each hand a game."""
    coming = reading.ledger.coming
    under_way = coming.number > 1 and not coming.drive and "table" not in reading.labels
    if number == coming.game + 1 and number != coming.serial and under_way:
        reading.enter("abandon", quiet=True)
        reading.asides += (
            say("Game {} begins before anyone has 5 points, so game {} has no winner.", number, coming.game),
        )


def _note_the_deal(reading: Reading, cut: Cut, heading: bool) -> None:
    notes, hand = cut.notes, reading.ledger.playing
    quiet = reading.in_file or not heading
    if "dealer" in notes and (dealer := reading.seat_of(notes["dealer"])):
        reading.dealer_given = True
        if dealer is not reading.ledger.coming.dealer or not quiet:
            reading.enter("dealer", f"{dealer:d}", quiet)
    elif "dealer" in notes and reading.unnamed(*SEATS):
        reading.dealer_to_find = notes["dealer"]
    elif "leader" in notes and heading:
        leader_given(reading, notes["leader"])
    turn_up = parse_card(notes["turn-up"]) if "turn-up" in notes else None
    trumps = turn_up.suit if turn_up else cut.trumps
    if trumps is not None and not (hand and hand.trump is trumps and turn_up in (None, hand.turn_up)):
        reading.trumps = trumps_line(trumps, turn_up)
        if hand or not (quiet or reading.ledger.coming.round):
            reading.enter_trumps(quiet)
