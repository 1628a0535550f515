import json
import random
from pathlib import Path

from tests.advisors import QUICK
from whist_cli.coach.commentary import Commentary
from whist_cli.coach.settings import Tutoring
from whist_cli.game.deal import Deal
from whist_cli.game.fill import fill
from whist_cli.modes.mode import Sitting
from whist_cli.referee.sheet import Sheet
from whist_cli.rules.cards import PACK, codes
from whist_cli.rules.notation import parse_card, parse_hand
from whist_cli.rules.seats import SEATS
from whist_cli.rules.written_view import WrittenView
from whist_cli.storage.home import Home
from whist_cli.words.render import Renderer, Voice

ROOT = Path(__file__).resolve().parent.parent
SAMPLES = ROOT / "tests" / "samples"

NAMES = "players Ann, Bob, Cat, Dan"

card = parse_card


def cards(text):
    return parse_hand(text).cards


def view(hand, played="", turn_up="7H", dealer=4, seat=None, **terms):
    """The view of the seat to play, holding `hand` now."""
    written = WrittenView("1", hand, str(dealer), turn_up, played, "", "", "", **terms)
    return written._replace(seat=str(int(seat or written.record().to_play))).parse()


def ending(hand, others, trump="H", played="", leader=1, **terms):
    """A view late in a hand. `others` is every card that the other three still hold."""
    gone = set(PACK) - set(cards(hand)) - set(cards(others)) - set(cards(played))
    written = WrittenView("1", hand, "4", "", played, trump, str(leader), codes(gone), **terms)
    return written._replace(seat=str(int(written.record().to_play))).parse()


def random_deal(seed, played=52):
    """A deal with this many legal cards played at random."""
    chooser, deal = random.Random(seed), Deal.from_seed(SEATS[seed % 4], "test", seed)
    for _ in range(played):
        deal = deal.play(chooser.choice(deal.view().legal))
    return deal


def with_unseen_shuffled(deal, seed):
    """Another deal that looks the same to the seat to play."""
    seat, record = deal.record.to_play, deal.record
    known = {each: set(record.played_by(each)) for each in SEATS}
    known[seat] = set(deal.dealt(seat))
    known[record.dealer].add(record.turn_up)
    return Deal(fill(known, set(record.voids), seed), record)


def commentary():
    return Commentary(QUICK, Tutoring.FULL)


def sitting(home, interactive=False):
    return Sitting(Home(home), interactive, lambda: QUICK)


def returned(work):
    """What a generator returns."""
    while True:
        try:
            next(work)
        except StopIteration as stop:
            return stop.value


def said(sentence, you=None):
    return Renderer(voice=Voice(you)).line(sentence)


def sheet_of(deal):
    record = deal.record
    return [f"dealer {record.dealer:d}", f"turn {record.turn_up.code}", *(codes(each.cards) for each in record.tricks)]


def refereed(whist, lines, *options):
    return json.loads(whist("referee", "-", "--json", *options, lines=lines).stdout)["hands"]


def write(name, text):
    path = Path(name)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def typed_in(lines):
    """The sheet after a person has typed these lines."""
    sheet = Sheet()
    for line in lines:
        sheet.enter(line)
    return sheet


def options(lines):
    return [event for entry in typed_in(lines).entries for event in entry.events]
