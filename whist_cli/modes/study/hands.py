"""Finding the played hands that a review or an analysis is about, and saving one as a deal."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from whist_cli.course.problems.scenario import Scenario
from whist_cli.formats.pbn.boards import filled_deal, played_hand, whole_deal, with_trumps
from whist_cli.formats.pbn.reading import Choice, pbn_lines, read_board
from whist_cli.formats.pbn.writing import asks_for_pbn, pbn_text
from whist_cli.formats.played_hands import Played, boards_played, is_scenario
from whist_cli.formats.saved_game import Game
from whist_cli.formats.scenario import scenario_text
from whist_cli.formats.set_deals import read_set_deal
from whist_cli.game.played_hand import PlayedHand
from whist_cli.modes.saving import write_for_user
from whist_cli.modes.study.stored_play import usable_record
from whist_cli.rules.errors import WhistError
from whist_cli.rules.seats import Seat
from whist_cli.storage.home import Home
from whist_cli.words.sentence import Sentence, joined, say

_FILLED = say("The cards that the file leaves out have been dealt at random.")


def _filling(scenario: Scenario) -> list[Sentence]:
    return [_FILLED] if scenario.filled else []


def _recorded_hands(home: Home, path: Path) -> Played:
    """The finished hands of a saved game or a sheet. A user's own sheet also has the hand in which it stops."""
    record, warnings = usable_record(home, path)
    if record is None:
        return Played((), warnings=warnings)
    if isinstance(record, Game):
        return Played(record.match.finished, record.seat, warnings)
    hands = [hand for hand in record.ledger.hands if hand.ended or not home.holds(path)]
    return Played(hands, warnings=warnings)


def _last_hands(home: Home) -> Played:
    warnings: list[Sentence] = []
    for _, path in sorted(home.games.dated() + home.sheets.dated(), reverse=True):
        played = _recorded_hands(home, path)
        warnings += played.warnings
        if played.hands:
            return played._replace(warnings=warnings)
    return Played((), warnings=warnings)


def find_hands(home: Home, file: str | None, choice: Choice, doing: str) -> Played:
    """Every hand of a file, or one by its place there; with no file, the last one played."""
    if not file:
        played = _last_hands(home)
    elif is_scenario(file):
        scenario, warnings, *_ = read_set_deal(file)
        played = Played([scenario.solved_hand], scenario.you, [*warnings, *_filling(scenario)])
    elif (lines := pbn_lines(Path(file), file)) is not None:
        return boards_played(lines, file, choice)
    else:
        played = _recorded_hands(home, Path(file))
    hands, number = played.hands, choice.board
    if choice.trump is not None:
        raise WhistError("--trump is for PBN files. Leave it out.")
    if not hands:
        none = say("There is no finished hand to {}{}. Play one out first.", doing, f" in {file}" if file else " yet")
        raise WhistError("{}", joined(played.warnings) + none)
    if number and number > len(hands):
        raise WhistError("There is no hand {}. Choose from 1 to {}.", number, len(hands))
    if number:
        return played._replace(hands=[hands[number - 1]])
    return played if file else played._replace(hands=hands[-1:])


class Opened(NamedTuple):
    """A hand to analyse."""

    hand: PlayedHand
    you: Seat
    start: int  # the cards after which the board opens
    played: int  # the cards that were really played, without any solution that follows
    notices: Sequence[Sentence]


def open_hand(home: Home, file: str | None, choice: Choice, trick: int | None = None) -> Opened:
    opened = _hand_in(home, file, choice)
    if trick is None:
        return opened
    record = opened.hand.lawful_deal.record
    if trick > (last := min(record.trick_number, record.length)):
        raise WhistError("The play does not reach trick {}. Choose from 1 to {}.", trick, last)
    return opened._replace(start=4 * (trick - 1), played=4 * (trick - 1))


def _hand_in(home: Home, file: str | None, choice: Choice) -> Opened:
    """The hand chosen; or else a PBN file's first board, or the last hand of a game or sheet."""
    if file and (lines := pbn_lines(Path(file), file)) is not None:
        board = with_trumps(read_board(lines, file, choice), choice.trump)
        hand = played_hand(board, filled_deal(board, seed=0))
        notices = [] if whole_deal(board) else [_FILLED]
        return Opened(hand, Seat.NORTH, 0, len(hand.lawful_deal.record.cards), notices)
    if file and is_scenario(file):
        scenario, warnings, *_ = read_set_deal(file, choice=choice)
        notices = [*warnings, *_filling(scenario)]
        start = 0 if scenario.deal.record.over else scenario.start
        return Opened(scenario.solved_hand, scenario.you, start, scenario.start, notices)
    hands, you, warnings = find_hands(home, file, choice, "analyse")
    notices = [say("This is the last of {} hands. `--hand N` opens another.", len(hands))] if len(hands) > 1 else []
    return Opened(hands[-1], you, 0, len(hands[-1].lawful_deal.record.cards), [*warnings, *notices])


def save_deal(name: str, hand: PlayedHand, you: Seat) -> Sentence:
    return write_for_user(name, pbn_text([hand]) if asks_for_pbn(name) else scenario_text(hand, you), "save-deal")
