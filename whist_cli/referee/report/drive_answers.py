"""What the referee says when an event of a drive has been entered."""

from collections.abc import Iterable, Iterator

from whist_cli.referee.drive import events
from whist_cli.referee.drive.checks import card_doubts
from whist_cli.referee.ledger.events.event import Event
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.report.status import seating, status, trumps_are
from whist_cli.rules.notation import folded
from whist_cli.rules.seats import Team
from whist_cli.words.blocks import Block
from whist_cli.words.sentence import BLANK, Sentence, say

_A_DRIVE = say(
    "A drive: each player scores the side's tricks. To have the rounds seated for you, give everyone's name: "
    "`entrants Ann, Bob, ...`. Or name both pairs with each result."
)


def about_the_drive(event: Event, before: Ledger, after: Ledger) -> Iterable[Block]:
    match event:
        case events.DriveBegun():
            return [_A_DRIVE]
        case events.Entrants(names):
            return [_entered(before, after, names)]
        case events.MovementSet(True):
            return [say("From the next round, the winners move to the next table, and partners change.")]
        case events.MovementSet():
            return [say("From the next round, everyone has a new partner for as long as there is one.")]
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


def _entered(before: Ledger, after: Ledger, names: tuple[str, ...]) -> Sentence:
    everyone = len(after.drive.entrants)
    tables, byes = divmod(everyone, 4)
    news = say("{} entrants: {:table}{}.", everyone, tables, say(", with {} sitting out", byes) if byes else BLANK)
    if before.drive.entrants:
        return news + say("{} {:plays|play} from the next round.", names, len(names))
    if not before.coming.rotation:
        news += say("Trumps go round: {}. `rotate` changes that.", events.USUAL_TRUMPS)
    return news + say("Type `round` to seat them.")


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
    yield from seating(after)
    if not after.latest:
        yield say("Give each result as `table 1 8-5`, with the first pair's tricks first.")


def _handed_in(ledger: Ledger, news: Sentence, what: str) -> Iterator[Sentence]:
    drive = ledger.drive
    if due := [each for each in drive.entrants if folded(each) not in drive.cards]:
        yield news + say("Still to come: {}.", due if len(due) < 5 else say("{} {}s", len(due), what))
    elif not drive.entrants:
        yield news
    else:
        doubts = list(card_doubts(ledger))
        yield news + say("That is every {}.", what) + (BLANK if doubts else say("They add up. Type `prizes`."))
        yield from doubts
