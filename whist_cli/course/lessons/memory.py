"""Tests of memory: questions on what has gone, after some tricks have been watched."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from whist_cli.course.lessons.exercises import PARTS
from whist_cli.course.lessons.fact_exercises import FactQuestion, Master, ShownOut, TrumpsOut
from whist_cli.course.progress.history import LONGEST_RUN, SHORTEST_RUN
from whist_cli.engine.engine import book_card
from whist_cli.game.deal import Deal, chance, shuffled
from whist_cli.rules.cards import ACE, Card, Suit
from whist_cli.rules.seats import SEATS, Seat
from whist_cli.rules.view import View
from whist_cli.tutor import facts
from whist_cli.words.sentence import say

QUESTIONS = 3  # in a test


def next_run(tricks: int, right: int) -> int:
    """One trick longer after a perfect test, and one shorter after two wrong answers."""
    change = 1 if right == QUESTIONS else 0 if right == QUESTIONS - 1 else -1
    return min(max(tricks + change, SHORTEST_RUN), LONGEST_RUN)


def questions_on(view: View, *seed: object) -> list[FactQuestion]:
    """Those worth asking: on trumps, on a master, and on who has shown out. They show nothing of the play."""
    hidden, questions = frozenset(PARTS), list[FactQuestion]()
    suits = shuffled([suit for suit in Suit if facts.master_of(view, suit)], *seed)
    if facts.fallen(view, view.trump):
        questions.append(
            TrumpsOut(prompt=say("How many trumps do the other three still hold?"), view=view, hidden=hidden)
        )
    if changed := [suit for suit in suits if Card(suit, ACE) in facts.fallen(view, suit)]:
        ask = say("Which card is now the master in {}?", changed[0])
        questions.append(Master(prompt=ask, view=view, suit=changed[0], hidden=hidden))
    led = [suit for suit in suits if any(trick.led is suit for trick in view.record.finished)]
    if voids := [suit for suit in led if any(view.shown_out(seat, suit) for seat in view.others)] or led:
        ask = say("Who else has shown out of {}? Give a player's number, `partner` or `nobody`.", voids[-1])
        questions.append(ShownOut(prompt=ask, view=view, suit=voids[-1], hidden=hidden))
    return questions


def memory_test(tricks: int, *seed: object) -> Iterator[FactQuestion | None]:
    """The questions on one run of tricks. None marks a deal that was passed over."""
    for number in count():
        deal = Deal.from_seed(SEATS[chance(*seed, number) % 4], "memory", *seed, number)
        while len(deal.record.finished) < tricks:
            deal = deal.play(book_card(deal.view())[0])
        questions = questions_on(deal.view().from_seat(Seat.NORTH), *seed, number)
        if len(questions) == QUESTIONS:
            yield replace(questions[0], hidden=frozenset(), watched=True)
            yield from questions[1:]
            return
        yield None
