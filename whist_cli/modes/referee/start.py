"""Sitting down at a table: the options, and a stored sheet or a file to go on from."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from whist_cli.formats.pbn.reading import NO_CHOICE, Choice
from whist_cli.game.played_hand import KnownDeal
from whist_cli.modes.mode import Sitting
from whist_cli.modes.referee.live import Referee, Unfinished
from whist_cli.modes.referee.stored import (
    last_sheet,
    latest_in_use,
    open_sequel,
    read_stored_sheet,
    reopen_sheet,
    unfinished,
)
from whist_cli.referee.language.splitting import HEADER
from whist_cli.referee.ledger.events.evening import Dealer, HonorsCount, Players, ScoreSet
from whist_cli.referee.ledger.events.event import Event
from whist_cli.referee.ledger.events.play import CardsPlayed, DealGiven
from whist_cli.referee.ledger.names import parse_names
from whist_cli.referee.sheet import Sheet
from whist_cli.rules.errors import WhistError
from whist_cli.rules.seats import DEFAULT_NAMES
from whist_cli.storage.journal import Journal
from whist_cli.words.errors import FileError
from whist_cli.words.sentence import say


def first_events(players: str | None, honors: bool, deal: str | None, choice: Choice = NO_CHOICE) -> list[Event]:
    """Those for which the options stand."""
    events: list[Event] = [] if players is None else [Players(parse_names(players))]
    if honors:
        events.append(HonorsCount(on=True))
    return events if deal is None else events + _deal_events(deal, choice)


def _deal_events(name: str, choice: Choice) -> list[Event]:
    # Imported here, as only this option needs YAML and the table should not wait for it.
    from whist_cli.formats.set_deals import read_set_deal

    found = read_set_deal(name, choice=choice)
    scenario = found.to_play
    record = scenario.deal.record
    if scenario.filled or record.earlier:
        missing = len(record.earlier) + sum(map(len, scenario.filled.values()))
        template = "The referee needs all 52 cards written, and this leaves out {}. Add them to the hands."
        raise FileError(name, found.line, template, missing)
    if record.leader not in (None, record.dealer.left):
        raise FileError(
            name, found.line, "At the table the dealer's left leads. Take out `leader`, or change `dealer`."
        )
    return [
        *([HonorsCount(on=True)] if scenario.deal.terms.honors else []),
        Dealer(record.dealer),
        ScoreSet(scenario.score),
        DealGiven(KnownDeal(scenario.deal.hands, record.trump, record.turn_up)),
        *(CardsPlayed(trick.cards) for trick in record.tricks),
    ]


def go_on_from(sitting: Sitting, sheet: Sheet, name: str) -> Referee:
    """A live table that goes on from the end of a file. The file is the user's, so what follows is stored apart."""
    sheet, journal, notices = open_sequel(sitting.home, sheet, name)
    referee = Referee(sitting, sheet, journal, None if name == "-" else name)
    referee.notices = notices
    return referee


def open_table(sitting: Sitting, options: Sequence[Event] = (), resume: bool = False) -> Referee:
    """A live table, which is stored as it goes."""
    home = sitting.home
    if resume:
        sheet, journal, notices = reopen_sheet(last_sheet(home, options))
        if sheet.ledger.mid_game and sheet.ledger.names != DEFAULT_NAMES:
            # The names have picked the sheet. Given in another order, they must not change whose hands were whose.
            options = [event for event in options if not isinstance(event, Players)]
    else:
        sheet, journal, notices = Sheet(), Journal(home.sheets.new(), HEADER), []
    referee = Referee(sitting, sheet, journal)
    referee.notices = notices
    referee.set_up(options)
    if sitting.interactive and not resume and not sheet.ledger.hand:
        given = set(map(type, options))
        referee.questions = [word for word, kind in (("players", Players), ("dealer", Dealer)) if kind not in given]
        referee.earlier = None if options else _left_unfinished(sitting)
    return referee


def _left_unfinished(sitting: Sitting) -> Unfinished | None:
    with suppress(WhistError):
        if path := latest_in_use(sitting.home):
            ledger = read_stored_sheet(path)[0].ledger
            if where := unfinished(ledger):
                players = (
                    say("{} entrants", len(ledger.drive.entrants)) if ledger.drive.entrants else list(ledger.names)
                )
                return Unfinished(
                    say("You left {}, with {}.", where, players), partial(open_table, sitting, resume=True)
                )
    return None
