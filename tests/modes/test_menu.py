"""The menu's commands work from the shell and at every prompt, or say where they do."""

import pytest

from tests.helpers import sitting
from whist_cli.cli import main
from whist_cli.modes.menu import Menu
from whist_cli.modes.mode import STARTING, TELLING

BUSY = [(["play", "--seed", 1], []), (["learn", 1], []), (["referee"], ["7h"]), (["drill", "ruff", "--seed", 1], [])]


def test_the_shell_and_every_prompt_know_all_that_the_menu_offers(home):
    offered = {command.name for command in Menu(sitting(home)).own_commands()}
    assert offered == {*STARTING, *TELLING}
    assert offered <= set(main.commands)


@pytest.mark.parametrize(("arguments", "lines"), BUSY)
def test_what_only_tells_is_told_and_nothing_under_way_is_left_by_one_word(whist, arguments, lines):
    output = whist(*arguments, lines=[*lines, "progress", "ready", "whist train", "menu", "ready"]).flat
    assert "Finished so far" in output
    assert output.count("type `menu`, and then") == 2
    assert output.count("The short route") == 1


def test_with_nothing_under_way_the_tutors_own_advice_can_be_typed(whist):
    output = whist("practice", "five-cards-left", lines=["auto hand", "whist drill ruff"]).flat
    assert "Drill:" in output


def test_a_player_may_have_the_name_of_a_command(whist):
    assert "Bob wins" in whist("referee", "--players", "Train,Bob,Cat,Dan", lines=["7h", "ks 2 5 3"]).flat
    assert "menu" not in whist("referee", "--players", "Train,Bob,Cat,Dan", lines=["7h", "train"]).flat


@pytest.mark.parametrize(("command", "words"), [("ready", "short route"), ("tips", "third hand"), ("rules", "13")])
def test_from_the_shell(whist, command, words):
    assert words in whist(command).flat
