"""The prizes of a drive."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from whist_cli.referee.drive.checks import card_doubts
from whist_cli.referee.drive.drive import Drive, Movement
from whist_cli.referee.drive.ranking import Mark, ranked
from whist_cli.referee.drive.scores import Scores, rounds_begun, scores_of
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.report.standings import is_drive
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import folded
from whist_cli.words.blocks import Block, Columns
from whist_cli.words.sentence import BLANK, Sentence, say

_PLACES = {1: "First", 2: "Second", 3: "Third"}
Prize = tuple[str, Sentence]


def prizes(ledger: Ledger) -> Iterator[Block]:
    if not is_drive([ledger]):
        raise WhistError("Prizes are for a drive that has some results. `sheet` ranks the players of any sheet.")
    return _prizes(ledger)


def _prizes(ledger: Ledger) -> Iterator[Block]:
    everyone = {scores.name: scores for scores in scores_of(ledger).values()}
    placed = ranked(scores.mark for scores in everyone.values())
    people = [everyone[each.mark.name] for each in placed if each.place]
    by_total = any(scores.other_hands for scores in people)
    halves = {} if by_total else _halves(ledger, people)
    for title, group in _groups(ledger.drive, people).items():
        if title:
            yield say("{:bold}", title)
        yield Columns(list(_prizes_among(group, halves)))
    if sitting := _longest_at_one_table(ledger, {folded(scores.name) for scores in people}):
        yield sitting
    if halves and not ledger.drive.length:
        yield say("The second half is from round {}.", halves["Second half"].start)
    if by_total:
        yield say("Totals do not show who won each half. For that, give every `card`.")
    elif (length := ledger.drive.length) and (begun := rounds_begun(ledger, everyone)) < length:
        yield say("This is after {} of the {} rounds.", begun, length)
    if too_few := [each.mark.name for each in placed if not each.place and each.mark.hands]:
        yield say("{} played under half the hands, and cannot win a prize.", too_few)
    if ledger.reported and (late := ledger.still_to_report):
        yield say("This leaves out {:table|tables} {}, still to report.", len(late), late)
    yield from card_doubts(ledger)


def _groups(drive: Drive, people: Sequence[Scores]) -> dict[str, list[Scores]]:
    """Those who compete with each other, under any title. A pair who have played every hand together are as one."""
    groups: dict[str, list[Scores]] = {"Ladies": [], "Gentlemen": [], "Pairs": [], "Others": []}
    at = {drive.places.get(folded(scores.name)): scores for scores in people}
    for scores in people:
        place = drive.places.get(folded(scores.name), -1)
        partner = at.get(drive.partners.get(place, -1))
        if not partner or replace(partner, name=scores.name) != scores:
            groups[drive.plays_as[place].plural.title() if place in drive.plays_as else "Others"].append(scores)
        elif place < drive.partners[place]:
            groups["Pairs"].append(replace(scores, name=f"{scores.name} & {partner.name}"))
    if not drive.plays_as:
        return {"": groups["Pairs"] + groups["Others"]}
    return {title: group for title, group in groups.items() if group}


def _longest_at_one_table(ledger: Ledger, eligible: set[str]) -> Sentence:
    """It consoles those whom the results kept from moving. So it is not for the fixed movement, or the stationary."""
    drive = ledger.drive
    tables: dict[str, dict[int, int]] = defaultdict(dict)
    for setting in (hand.setting for hand in ledger.hands if hand.ended):
        for name in setting.names if setting.round and setting.table else ():
            tables[name][setting.round or 0] = setting.table or 0
    one_table = len({table for each in tables.values() for table in each.values()}) < 2
    if one_table or (drive.entrants and drive.movement is Movement.FIXED):
        return BLANK
    stays = {
        name: max(len(list(stay)) for _, stay in groupby(by_round[number] for number in sorted(by_round)))
        for name, by_round in sorted(tables.items())
        if folded(name) in eligible and drive.places.get(folded(name)) not in drive.stationary
    }
    longest = max(stays.values(), default=0)
    names = [name for name in stays if stays[name] == longest]
    template = "Longest at one table: {}{}, for {} rounds."
    return say(template, names, " (tied)" if len(names) > 1 else "", longest) if longest > 1 else BLANK


def _halves(ledger: Ledger, people: Sequence[Scores]) -> dict[str, range]:
    last = ledger.drive.length or max((max(scores.rounds, default=0) for scores in people), default=0)
    half = (last + 1) // 2
    return {"First half": range(1, half + 1), "Second half": range(half + 1, last + 1)} if last > 1 else {}


def _prizes_among(people: Sequence[Scores], halves: dict[str, range]) -> Iterator[Prize]:
    marks = [scores.mark for scores in people]
    places = _by_place(marks)
    booby = places.pop(max(places)) if len(places) > 1 else []
    yield from ((_PLACES[place], _won_by(level, marks)) for place, level in places.items() if place in _PLACES)
    if booby:
        yield "Booby", _won_by(booby, marks)
    for half, rounds in halves.items():
        marks = [scores.mark_in(rounds) for scores in people]
        if best := _by_place(marks).get(1):
            yield half, _won_by(best, marks)


def _by_place(marks: Sequence[Mark]) -> dict[int, list[Mark]]:
    levels = groupby(ranked(marks), key=lambda each: each.place)
    return {place: [each.mark for each in level] for place, level in levels if place}


def _won_by(level: Sequence[Mark], among: Sequence[Mark]) -> Sentence:
    same_hands = len({mark.hands for mark in among} - {0}) == 1
    amount = say("{:trick}", level[0].tricks) if same_hands else say("{} tricks a hand", f"{level[0].average:.2f}")
    return say("{}{}, with {}", [mark.name for mark in level], " (tied)" if len(level) > 1 else "", amount)
