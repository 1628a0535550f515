"""An evening's results in words: by hand, by game and by person."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain

from whist_cli.game.played_hand import PlayedHand, Setting
from whist_cli.referee.drive.checks import card_doubts
from whist_cli.referee.drive.season import season
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.ledger.roster import Roster
from whist_cli.referee.report.drive_table import drive_table
from whist_cli.referee.report.standings import Standing, games, is_drive, standings
from whist_cli.referee.report.status import score_now
from whist_cli.rules.cards import NO_TRUMPS
from whist_cli.rules.notation import folded
from whist_cli.rules.seats import DEFAULT_NAMES, Team
from whist_cli.words.blocks import Block, Columns
from whist_cli.words.errors import located
from whist_cli.words.sentence import BLANK, Sentence, say


def _notes(hand: PlayedHand) -> list[str]:
    result, names = hand.result, hand.setting.names
    notes = [f"after a misdeal by {names[seat - 1]}" for seat in hand.setting.misdealers]
    notes += [
        f"revoke by {names[revoke.seat - 1]}" + (f" ({hand.penalties[place]})" if place < len(hand.penalties) else "")
        for place, revoke in enumerate(hand.revokes)
    ]
    if result and any(result.honor_points):
        notes.append(f"{max(result.honor_points)} for honors")
    if not hand.ended:
        notes.append("in play")
    return notes


def _trumps(hand: PlayedHand) -> str:
    return "not given" if hand.trump is None else hand.trump.word


def _without_empty_notes(rows: list[list[str]], heads: list[str]) -> Columns:
    kept = len(heads) if any(row[-1] for row in rows) else -1
    return Columns([row[:kept] for row in rows], heads[:kept])


def _game(hands: list[PlayedHand], coming: Setting) -> Iterator[Block]:
    first, last = hands[0].setting, hands[-1]
    winner = last.result.winner if last.result else None
    unfinished = "In play" if first.game == coming.game else "Abandoned"
    ending = f"Won by {last.setting.side(winner)}" if winner else unfinished
    yield say("Game {}: {} against {}. {}.", first.game, first.side(Team.ONE), first.side(Team.TWO), ending)
    rows, seated = [], first.names
    for hand in hands:
        setting, result = hand.setting, hand.result
        notes = [f"{new} for {old}" for new, old in zip(setting.names, seated, strict=True) if new != old]
        dealer, score = setting.names[setting.dealer - 1], result.score.dashed() if result else "to come"
        rows.append(
            [str(setting.number), dealer, _trumps(hand), hand.won.dashed(), score, "; ".join(notes + _notes(hand))]
        )
        seated = setting.names
    yield _without_empty_notes(rows, ["Hand", "Dealer", "Trumps", "Tricks", "Score", "Notes"])


def _drive(hands: list[PlayedHand]) -> Columns:
    rows = []
    in_rounds = all(hand.setting.round and hand.setting.table for hand in hands)
    for hand in hands:
        setting, tricks = hand.setting, hand.result.score if hand.result else hand.won
        trumps = [] if hand.trump is None else ["no trumps" if hand.trump is NO_TRUMPS else hand.trump.word]
        place = [str(number) for number in (setting.number, setting.round, setting.table)][: 3 if in_rounds else 1]
        notes = "; ".join(trumps + _notes(hand))
        rows.append([*place, setting.side(Team.ONE), tricks.dashed(), setting.side(Team.TWO), notes])
    heads = ["Hand", "Round", "Table"][: 3 if in_rounds else 1]
    return _without_empty_notes(rows, [*heads, "Side", "Tricks", "Against", "Notes"])


def results(ledger: Ledger) -> Iterator[Block]:
    if not ledger.has_results:
        yield say("No hand has been played yet.")
    elif not ledger.latest:
        yield say("These results are as {:player} handed them in.", len(ledger.drive.cards))
    elif ledger.coming.drive:
        yield _drive(ledger.hands)
    else:
        for hands in games(ledger):
            yield from _game(hands, ledger.coming)
    if ledger.coming.misdealers and not ledger.playing:
        names = [ledger.names[seat - 1] for seat in ledger.coming.misdealers]
        yield say("The coming hand follows a misdeal by {}.", names)


def ranking(sheets: Mapping[str, Ledger], best: int | None = None) -> Iterator[Block]:
    """`sheets` goes by the name of each one's file."""
    ledgers = list(sheets.values())
    if is_drive(ledgers):
        yield from drive_table(season(ledgers, best), list(sheets), best)
    elif people := standings(ledgers):
        rows = [(each.name, f"{each.games_won} of {each.games}", str(each.points)) for each in people]
        yield Columns(rows, ("Player", "Games won", "Points"))
    yield from doubts(sheets)


def doubts(sheets: Mapping[str, Ledger]) -> Iterator[Sentence]:
    """About who is who, and about the score cards."""
    ledgers = list(sheets.values())
    if len(ledgers) > 1 and sum(any(each.setting.names == DEFAULT_NAMES for each in one.hands) for one in ledgers) > 1:
        yield say("Sheets with no `players` line are ranked as though the same four had played at each.")
    if is_drive(ledgers):
        yield from _played_too_often(standings(ledgers))
    for name, other in _who_has_met(ledgers).alike():
        template = "Is {0} the same person as {1}? If so, correct the spelling, or add `fix name {0} to {1}`."
        yield say(template, name, other)
    for file, ledger in sheets.items():
        yield from (located(file, None, doubt) if len(sheets) > 1 else doubt for doubt in card_doubts(ledger))


def _who_has_met(ledgers: Sequence[Ledger]) -> Roster:
    room = Roster()
    for ledger in ledgers:
        if not ledger.coming.drive:
            for hand in chain.from_iterable(games(ledger)):
                room.add(hand)
            continue
        for names in (ledger.drive.entrants, [card.name for card in ledger.drive.cards.values()]):
            listed = set(map(folded, names))
            for name in names:
                room.person(name).met |= listed
        for person in ledger.roster.people.values():
            room.person(person.name).met |= {*person.met, *ledger.roster.in_one_round(person.name)}
        if ledger.hand:
            room.add(ledger.hand)
            beside = ledger.reported_in(ledger.hand.setting.round).values()
            in_its_round = {folded(name) for hand in beside for name in hand.setting.names}
            for name in in_its_round:
                room.person(name).met |= in_its_round
    return room


def _played_too_often(people: Sequence[Standing]) -> Iterator[Sentence]:
    most, second = sorted(people, key=lambda person: -person.hands)[:2] if len(people) > 4 else (None, None)
    if most and second and most.hands >= 2 * second.hands > 0:
        template = "{} has {} hands, and nobody else has more than {}. If two people have that name, add an initial."
        yield say(template, most.name, most.hands, second.hands)


def scoresheet(ledger: Ledger) -> Iterator[Block]:
    yield from results(ledger)
    if ledger.has_results:
        yield BLANK
        yield from ranking({"": ledger})


def score_asked(ledger: Ledger) -> Iterator[Block]:
    """Between the hands of a drive, the score is the ranking."""
    if now := score_now(ledger):
        yield now
    elif ledger.has_results:
        yield from ranking({"": ledger})
    else:
        yield say("No hand has been played yet.")
