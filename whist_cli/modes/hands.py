"""Finding the played hands that a review or an analysis is about, and saving one as a deal."""

from pathlib import Path

from whist_cli.formats.pbn.reading import Choice, pbn_lines
from whist_cli.formats.pbn.writing import asks_for_pbn, pbn_text
from whist_cli.formats.played_hands import Played, boards_played, is_scenario, recorded_hands
from whist_cli.formats.scenario import scenario_text
from whist_cli.formats.set_deals import read_set_deal
from whist_cli.game.played_hand import PlayedHand
from whist_cli.modes.saving import write_for_user
from whist_cli.rules.errors import WhistError
from whist_cli.rules.seats import Seat
from whist_cli.storage.home import Home
from whist_cli.words.sentence import Sentence


def _last_hands(home: Home) -> Played:
    for _, path in sorted(home.games.dated() + home.sheets.dated(), reverse=True):
        if (played := recorded_hands(path, stored=True)).hands:
            return played
    return Played(())


def _scenario_played(name: str, choice: Choice) -> Played:
    """Its cards already played, and then its solution."""
    scenario, warnings, *_ = read_set_deal(name, choice=choice._replace(board=None))
    return Played([scenario.hand.at(scenario.deal.play(*scenario.solution))], scenario.you, warnings)


def find_hands(home: Home, file: str | None, choice: Choice, doing: str) -> Played:
    """Every hand of a file, or one by its place there; with no file, the last one played."""
    if not file:
        played = _last_hands(home)
    elif is_scenario(file):
        played = _scenario_played(file, choice)
    elif (lines := pbn_lines(Path(file), file)) is not None:
        return boards_played(lines, file, choice)
    else:
        played = recorded_hands(Path(file), home.holds(Path(file)))
    hands, number = played.hands, choice.board
    if choice.trump is not None:
        raise WhistError("--trump is for PBN files. Leave it out.")
    if not hands:
        raise WhistError(
            "There is no finished hand to {}{}. Play one out first.", doing, f" in {file}" if file else " yet"
        )
    if number and number > len(hands):
        raise WhistError("There is no hand {}. Choose from 1 to {}.", number, len(hands))
    if number:
        return played._replace(hands=[hands[number - 1]])
    return played if file else played._replace(hands=hands[-1:])


def save_deal(name: str, hand: PlayedHand, you: Seat) -> Sentence:
    return write_for_user(name, pbn_text([hand]) if asks_for_pbn(name) else scenario_text(hand, you), "save-deal")
