"""What the referee says when an event of a drive has been entered."""

from collections import Counter
from collections.abc import Iterable, Iterator

from whist_cli.game.played_hand import Setting
from whist_cli.referee.drive import events
from whist_cli.referee.drive.checks import card_doubts
from whist_cli.referee.drive.drive import Drive, Movement, PlaysAs
from whist_cli.referee.ledger.events.event import Event
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.report.status import seating, sides_with, status
from whist_cli.rules.notation import folded
from whist_cli.rules.seats import Team
from whist_cli.words.blocks import Block
from whist_cli.words.play import trumps_are
from whist_cli.words.sentence import BLANK, Sentence, joined, say

_A_DRIVE = say(
    "A drive: each player scores the side's tricks. To have the rounds seated for you, give everyone's name: "
    "`entrants Ann, Bob, ...`. Or name both pairs with each result."
)


def about_the_drive(event: Event, before: Ledger, after: Ledger) -> Iterable[Block]:
    match event:
        case events.DriveBegun():
            return [_A_DRIVE]
        case events.Entrants():
            return [_entered(before, after, event)]
        case events.Withdrawn(names):
            return [_withdrawn(after, names)]
        case events.Stationary(()):
            return [say("From the next round, anyone may move.")]
        case events.Stationary(names):
            return [say("{} {:keeps|keep} one table from now on.", names, len(names))]
        case events.MovementSet():
            return [_how_they_move(after.drive)]
        case events.AtTable(number) if number in after.drive.seats:
            return [say("Table {}: {} against {}.", number, *map(after.coming.side, Team))]
        case events.LengthSet(rounds):
            halves = say("The second half is from round {}.", (rounds + 1) // 2 + 1) if rounds > 1 else BLANK
            return [say("The drive has {:round}.", rounds) + halves]
        case events.CardGiven(name):
            card = after.drive.card(name)
            news = say("{}: {:trick} in {:round}.", card.name, sum(card.tricks.values()), len(card.tricks))
            return _handed_in(after, news, "card")
        case events.TotalGiven(name, total):
            return _handed_in(after, say("{}: {:trick}.", after.drive.card(name).name, total), "total")
    return ()


def _headcount(drive: Drive) -> Sentence:
    tables, byes = divmod(len(drive.present), 4)
    kinds = Counter(drive.plays_as[place] for place in drive.present if place in drive.plays_as)
    counts = [
        say("{} {}", kinds[kind], kind.plural if kinds[kind] > 1 else str(kind)) for kind in PlaysAs if kinds[kind]
    ]
    counts += [say("{:pair}", len(drive.partners) // 2)] if drive.partners else []
    return say(
        "{:entrant}{}: {:table}{}.",
        len(drive.present),
        say(" ({})", counts) if counts else BLANK,
        tables,
        say(", with {} sitting out", byes) if byes else BLANK,
    )


def _entered(before: Ledger, after: Ledger, event: events.Entrants) -> Sentence:
    drive, news = after.drive, _headcount(after.drive)
    here = {before.drive.entrants[place] for place in before.drive.present}
    names = list(map(drive.as_entered, event.names))
    if event.plays_as and (changed := [name for name in names if name in here]):
        news += say("{} now {:plays|play} among the {}.", changed, len(changed), event.plays_as.plural)
    if before.coming.round:
        new = [name for name in names if name not in here]
        return news + (say("{} {:plays|play} from the next round.", new, len(new)) if new else BLANK)
    if not before.coming.rotation:
        news += say("Trumps go round: {}. `rotate` changes that.", events.USUAL_TRUMPS)
    if len(set(drive.plays_as.values())) == 1 and len(drive.plays_as) == len(drive.entrants):
        return news + say("Now give the `{}`.", "gentlemen" if event.plays_as is PlaysAs.LADY else "ladies")
    return news + say("Type `round` to seat them.")


def _withdrawn(ledger: Ledger, names: tuple[str, ...]) -> Sentence:
    drive = ledger.drive
    news = say("{} will not be seated again, and {:keeps|keep} any results.", names, len(names)) + _headcount(drive)
    due = [name for table in ledger.still_to_report for name in drive.seats[table] if name in names]
    if due and drive.byes:
        news += say("{0} still has a seat in this round. `swap {0} and {1}` gives it up.", due[0], drive.byes[0])
    elif due:
        news += say("{} still has a seat in this round. If it is not played, seat it again after `undo`.", due[0])
    return news


def _how_they_move(drive: Drive) -> Sentence:
    if drive.movement is Movement.FIXED:
        changing = "opponents" if drive.partners else "a partner"
        return say("From the next round, everyone has {} that they have not had, while there is any.", changing)
    if drive.partners:
        how = "to the next table up"
    elif drive.plays_as:
        how = "apart: the lady up a table, and the gentleman down"
    else:
        how = "to the next table up, and partners change"
    return say("From the next round, the {} move {}.", str(drive.movement), how)


def _who_moves(ledger: Ledger) -> Sentence:
    """Since the round before."""
    drive, now = ledger.drive, ledger.coming.round or 0
    before = drive.other_rounds.get(now - 1, {})
    was_at = {drive.entrants[place]: table for table, four in before.items() for place in four}
    arriving = {table: [name for name in four if was_at.get(name) != table] for table, four in drive.seats.items()}
    moves = [say("{} to table {}", names, table) for table, names in sorted(arriving.items()) if names]
    return say("Moving: {}.", joined(moves, "; ")) if before and moves else BLANK


def round_begun(before: Ledger, after: Ledger) -> Iterator[Block]:
    coming, was = after.coming, before.coming.round
    if not after.drive.entrants:
        yield from status(after)
        return
    # A round with no result at all is one that the players are keeping on their own cards.
    if before.reported and (late := before.still_to_report) and (coming.round or 0) > before.last_round:
        yield say("Round {0} lacks {1:table|tables} {2}: `round {0}` goes back to it.", was, len(late), late)
    out_of = f" of {after.drive.length}" if after.drive.length else ""
    yield say("Round {}{}.", coming.round, out_of) + (trumps_are(coming.rotation[0]) if coming.rotation else BLANK)
    if (coming.round or 0) > before.last_round and (moves := _who_moves(after)):
        yield moves
    yield from seating(after)
    if not after.latest and not before.coming.round:
        yield say("Give each result as `table 1 8-5`, with the first pair's tricks first.")


def round_mended(before: Ledger, after: Ledger, place: Setting) -> Iterator[Block]:
    # In this order, since the roster is up to date with `before`, and starts again whenever it goes back.
    was, hand = (ledger.reported_in(place.round).get(place.table) for ledger in (before, after))
    if hand:
        news = say("Round {}, table {} is now {}.", place.round, place.table, sides_with(hand, hand.won))
        other_winners = was and (was.won.one > was.won.two) != (hand.won.one > hand.won.two)
        moved = other_winners and after.drive.movement is not Movement.FIXED
        yield news + (say("The wrong pair moved, but the seats already given stay.") if moved else BLANK)
    yield from status(after)


def _handed_in(ledger: Ledger, news: Sentence, what: str) -> Iterator[Sentence]:
    drive = ledger.drive
    if due := [name for place in drive.present if folded(name := drive.entrants[place]) not in drive.cards]:
        yield news + say("Still to come: {}.", due if len(due) < 5 else say("{} {}s", len(due), what))
    elif not drive.entrants:
        yield news
    else:
        doubts = list(card_doubts(ledger))
        yield news + say("That is every {}.", what) + (BLANK if doubts else say("They add up. Type `prizes`."))
        yield from doubts
