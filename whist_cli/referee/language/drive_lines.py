"""The lines that run a drive: entrants, rounds, tables, score cards and prizes."""

import re
from collections import Counter
from collections.abc import Iterator

from whist_cli.referee.drive import movement
from whist_cli.referee.drive.drive import Drive, Four, ScoreCard
from whist_cli.referee.language.line import ALSO, Entered, Line
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.ledger.names import check_name, in_quotes, names_in, parse_name, parse_names, written_names
from whist_cli.referee.report.status import seating, status, trumps_are
from whist_cli.rules.cards import Suit
from whist_cli.rules.errors import WhistError, quoted, takes_nothing
from whist_cli.rules.notation import folded, parse_number
from whist_cli.rules.seats import Team
from whist_cli.words.blocks import Block
from whist_cli.words.sentence import BLANK, say

USUAL_TRUMPS = (Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES)
MOST = 999  # rounds, tables or entrants


def _drive(ledger: Ledger, text: str) -> Entered:
    if text:
        raise takes_nothing("drive", text)
    news = say(
        "A drive: each player scores the side's tricks. To have the rounds seated for you, give everyone's name: "
        "`entrants Ann, Bob, ...`. Or name both pairs with each result."
    )
    return Entered(ledger.as_drive(), "drive", [news])


def _entrants(ledger: Ledger, text: str) -> Entered:
    drive, names = ledger.drive, names_in(text)
    if len(names) == 1 and not drive.entrants:
        names = names[0].split()
    everyone = (*drive.entrants, *names)
    if not names or not 4 <= len(everyone) <= MOST:
        raise WhistError("Give 4 to {} names, with commas between: `entrants Ann, Bob, Cat, Dan, Ed`.", MOST)
    times = Counter(map(folded, everyone))
    for name in names:
        check_name(name)
        if times[folded(name)] > 1:
            raise WhistError("{} would be entered twice. If two people have that name, add an initial.", quoted(name))
    after = ledger.as_drive()._replace(drive=drive._replace(entrants=everyone))
    tables, byes = divmod(len(everyone), 4)
    news = say("{} entrants: {:table}{}.", len(everyone), tables, say(", with {} sitting out", byes) if byes else BLANK)
    if drive.entrants:
        news += say("{} {:plays|play} from the next round.", names, len(names))
    else:
        if not after.coming.rotation:
            after = after.with_rotation(USUAL_TRUMPS)
            news += say("Trumps go round: {}. `rotate` changes that.", USUAL_TRUMPS)
        news += say("Type `round` to seat them.")
    return Entered(after, f"entrants {written_names(names)}", [news])


def _movement(ledger: Ledger, text: str) -> Entered:
    news = {
        "fixed": "From the next round, everyone has a new partner for as long as there is one.",
        "winners": "From the next round, the winners move to the next table, and partners change.",
    }
    if (word := folded(text)) not in news:
        raise WhistError("Write `movement fixed` to have everyone partner everyone, or `movement winners`.")
    after = ledger.as_drive()._replace(drive=ledger.drive._replace(winners_move=word == "winners"))
    return Entered(after, f"movement {word}", [say(news[word])])


def _round(ledger: Ledger, text: str) -> Entered:
    """The seats are stored after it by name, so that no later release seats the round otherwise."""
    given, seated, _ = folded(text).partition(" as seated")
    now = ledger.coming.round
    latest = max([now or 0, *ledger.drive.other_rounds])
    number = parse_number(given, 1, MOST, "The round") if given else latest + 1
    if number == now:
        return Entered(ledger, "", _round_news(ledger, []))
    after = ledger.in_round(number)
    if not after.drive.entrants:
        return Entered(after, f"round {number}", status(after))
    lines = [f"round {number} as seated"]
    if not seated and not after.drive.seats:
        drive = after.drive.seated(dict(enumerate(_next_seats(ledger), start=1)))
        lines += [f"{ALSO}table {table} {written_names(names)}" for table, names in drive.seats.items()]
        after = after._replace(drive=drive).at_table(len(drive.seats))
    # A round with no result at all is one that the players are keeping on their own cards.
    late = ledger.still_to_report if ledger.reported and number > latest else []
    note = say("Round {0} lacks {1:table|tables} {2}: `round {0}` goes back to it.", now, len(late), late)
    return Entered(after, "\n".join(lines), _round_news(after, [note] if late else []))


def _round_news(ledger: Ledger, notes: list[Block]) -> Iterator[Block]:
    yield from notes
    coming = ledger.coming
    if not ledger.drive.entrants:
        yield from status(ledger)
        return
    yield say("Round {}.", coming.round) + (trumps_are(coming.rotation[0]) if coming.rotation else BLANK)
    yield from seating(ledger)
    if not ledger.latest:
        yield say("Give each result as `table 1 8-5`, with the first pair's tricks first.")


def _next_seats(ledger: Ledger) -> list[Four]:
    drive, now = ledger.drive, ledger.coming.round
    rounds = drive.rounds(now)
    history = movement.History(tables.values() for tables in rounds.values())
    if not drive.winners_move or not now or not rounds.get(now):
        return movement.fixed(len(drive.entrants), history)
    if late := ledger.still_to_report:
        template = "The winners move on, so every result comes first. Still to report: {:table|tables} {}."
        raise WhistError(template, len(late), late)
    results, reported = [], ledger.reported
    for table, four in sorted(rounds[now].items()):
        hand = reported[table]
        tricks = hand.result.score if hand.result else hand.won
        sides = four[::2], four[1::2]
        results.append(sides if tricks.of(Team.ONE) > tricks.of(Team.TWO) else sides[::-1])
    if max(Counter(person for four in rounds[now].values() for person in four).values()) > 1:
        raise WhistError("Someone has two seats in this round. Give that table's four again: `table 2 A, B, C, D`.")
    return movement.winners_move(len(drive.entrants), history, results)


def _table(ledger: Ledger, text: str) -> Entered:
    parts = re.fullmatch(r"([0-9]+)(?:[\s:,]+(\D.*,.*))?", text)
    if not parts:
        raise WhistError("Give a table's result as `table 2 8-5`, or its seats as `table 2 Ann, Bob, Cat, Dan`.")
    drive, table = ledger.drive, parse_number(parts[1], 1, MOST, "The table")
    line = f"table {table}"
    if parts[2]:
        names = tuple(entrant(drive, name) for name in parse_names(parts[2]))
        ledger = ledger._replace(drive=drive._replace(seats={**drive.seats, table: names}))
        line += f" {written_names(names)}"
    elif drive.entrants and table not in drive.seats:
        if not drive.seats:
            raise WhistError("Nobody is seated yet. Type `round` to start one.")
        raise WhistError("There is no table {} in this round, which has {:table}.", table, len(drive.seats))
    if any(other != table for other in (*drive.seats, *ledger.reported) if isinstance(other, int)):
        ledger = ledger.as_drive()
    after = ledger.at_table(table)
    sides = [after.coming.side(team) for team in Team]
    return Entered(after, line, [say("Table {}: {} against {}.", table, *sides)] if table in after.drive.seats else [])


def entrant(drive: Drive, name: str) -> str:
    """As it was entered, if there are entrants."""
    found = drive.entrant(name) if drive.entrants else name
    if found is None:
        raise WhistError("{0} is not an entrant. Check the spelling, or add a latecomer with `entrants {0}`.", name)
    return found


def _card(ledger: Ledger, text: str) -> Entered:
    parts = re.fullmatch(r"(?i)(.+?)((?:[\s,;:+]+(?:[0-9]+|-|bye)(?!\w))+)(?: ?= ?([0-9]+))?( anyway)?", text)
    if not parts:
        raise WhistError("Give a name, and then the tricks in each round, with `-` for a bye: `card Ann 8 7 - 9`.")
    name, numbers = entrant(ledger.drive, parse_name(parts[1])), re.findall(r"\w+|-", parts[2])
    check_name(name)
    given = {
        number: parse_number(each, 0, 13, "A round's tricks (put `=` before a total)")
        for number, each in enumerate(numbers, start=1)
        if each.isdecimal()
    }
    if parts[3] and int(parts[3]) != sum(given.values()):
        template = "{}'s card adds up to {}, but its total says {}. Correct the one that is wrong."
        raise WhistError(template, name, sum(given.values()), parts[3])
    was = ledger.drive.cards.get(folded(name))
    if was and not parts[4] and set(was.tricks) & set(given):
        template = "{} has given a card already. Add `anyway` to replace it, or an initial if this is someone else."
        raise WhistError(template, was.name)
    card = ScoreCard(was.name, {**was.tricks, **given}) if was and not parts[4] else ScoreCard(name, given)
    drive = ledger.drive._replace(cards={**ledger.drive.cards, folded(name): card})
    written = " ".join(str(given.get(number, "-")) for number in range(1, len(numbers) + 1))
    news = say("{}: {:trick} in {:round}.", card.name, sum(card.tricks.values()), len(card.tricks))
    if drive.entrants:
        due = [each for each in drive.entrants if folded(each) not in drive.cards]
        news += say("Still to come: {}.", due if len(due) < 5 else say("{} cards", len(due))) if due else BLANK
        news += BLANK if due else say("That is every card. Type `prizes`.")
    line = f"card {in_quotes(name)} {written}{' anyway' if parts[4] else ''}"
    return Entered(ledger.as_drive()._replace(drive=drive), line, [news])


DRIVE_LINES = (
    Line("drive", "No games: each player scores the side's tricks", _drive),
    Line("entrants A, B, ...", "Name everyone at a drive; or again, to add latecomers", _entrants),
    Line(
        "movement fixed|winners", "Everyone partners everyone, or the winners move on", _movement, ("fixed", "winners")
    ),
    Line("round [N]", "Start the next round, and seat it; or go back to round N", _round),
    Line(
        "table N 8-5",
        "That table's result, the first pair first; `table N A, B, C, D` gives its seats",
        _table,
        takes_name=True,
    ),
    Line("card NAME 8 7 6", "A player's own score card, a number for each round", _card, takes_name=True),
)
