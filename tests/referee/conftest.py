import json

import pytest

from tests.helpers import NAMES, options, refereed
from whist_cli.modes.mode import Sitting
from whist_cli.modes.referee.start import open_table
from whist_cli.storage.home import Home


@pytest.fixture
def table(whist):
    """What the live table answers to the last of these lines."""

    def answer(*lines):
        output = whist("referee", lines=[NAMES, *lines]).flat
        return output.rsplit(f"> {lines[-1]}", 1)[1].split("The sheet is saved")[0].strip()

    return answer


@pytest.fixture
def hands(whist):
    return lambda *lines, key=None: [hand[key] if key else hand for hand in refereed(whist, [NAMES, *lines])]


@pytest.fixture
def ranked(whist):
    """Each person's name, hands, tricks, points and games won, the best first."""

    def standings(*lines):
        output = whist("referee", "-", "--json", lines=lines).stdout
        return [tuple(person.values()) for person in json.loads(output)["standings"]]

    return standings


@pytest.fixture
def typed_at_table(tmp_path):
    """Each hand's tricks, after a person has typed these lines."""

    def tricks(*lines):
        referee = open_table(Sitting(Home(tmp_path), True, None), options([NAMES, "dealer 1"]))
        for line in lines:
            list(referee.handle(line))
        return [hand.won for hand in referee.sheet.ledger.hands]

    return tricks
