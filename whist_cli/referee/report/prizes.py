"""The prizes of a drive."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from whist_cli.referee.drive.checks import card_doubts
from whist_cli.referee.drive.ranking import Mark, ranked
from whist_cli.referee.drive.scores import Scores, rounds_begun, scores_of
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.report.standings import is_drive
from whist_cli.rules.errors import WhistError
from whist_cli.words.blocks import Block, Columns
from whist_cli.words.sentence import Sentence, say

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
    yield Columns(list(_prizes_among(people, halves)))
    if halves:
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
