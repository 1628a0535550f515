"""One set-up deal, and a second try at part of a hand."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from whist_cli.coach.assess import best_card
from whist_cli.coach.commentary import Commentary
from whist_cli.coach.open_figures import is_exact
from whist_cli.course.problems.moving import moved_against
from whist_cli.course.problems.scenario import Scenario
from whist_cli.game.deal import Deal
from whist_cli.game.played_hand import PlayedHand
from whist_cli.modes.learn.marking import Marking
from whist_cli.modes.learn.offer import Sequel
from whist_cli.modes.mode import Command, Lines, Mode, Output, Sitting
from whist_cli.modes.play.stores import OneDeal
from whist_cli.modes.play.table import Table
from whist_cli.rules.cards import Card
from whist_cli.rules.scoring import Tally
from whist_cli.rules.seats import SEATS, Seat
from whist_cli.solver.search import LONGEST
from whist_cli.tutor.verdict import Judgement
from whist_cli.words.pictures.grid import TrickGrid
from whist_cli.words.play import all_hands, dealing, seating
from whist_cli.words.scores import hand_result, tally
from whist_cli.words.sentence import BLANK, Sentence, say

_RETRY = "retry [N]", "Start again; after the hand, go back to your play at trick N"


def _set_out(table: Table, score: Tally, goal: int | None) -> Lines:
    record = table.hand.record
    standing = say("Score: {}.", tally(score, table.you.team)) if any(score) else BLANK
    yield seating(table.you) + dealing(record) + standing
    if record.finished:
        yield TrickGrid(record.finished, table.you)
    aim = say("{:trick} for your side, out of {}", goal, record.length) if goal else "as many tricks as you can"
    yield say("Goal: {}.", aim)
    yield from table.take_up()


def _retry(table: Table, store: OneDeal, score: Tally, goal: int | None, text: str) -> Lines:
    if text:
        store.retry(table.last_hand("retry N"), table.cards_before(text))
        yield from table.take_up()
    else:
        store.retry(table.hand, store.start)
        yield from _set_out(table, score, goal)


@dataclass
class Practice(ABC):
    """The host for a scenario. What comes after it depends on whether it is played by itself or within a lesson."""

    scenario: Scenario
    store: OneDeal
    marking: Marking | None  # None from another seat than the file's

    def table(self, sitting: Sitting, you: Seat, commentary: Commentary) -> Table:
        scenario = self.scenario

        def other_card(deal: Deal) -> Card:
            stored = scenario.line_card(deal) if self.store.moved_at is None else None
            return stored or best_card(sitting.advisor, deal, scenario.open_hands)

        def on_choice(judgement: Judgement, told: bool) -> Lines:
            yield from self.marking.choice(judgement, told) if self.marking else ()
            if scenario.move_cards and not scenario.open_hands and self.store.moved_at is None:
                before = table.deal.rewound(len(judgement.evaluation.view.record.cards))
                if moved := moved_against(sitting.advisor, judgement, before, scenario.goal_for(you)):
                    self.store.move_cards(moved)

        table = Table(sitting, self, self.store, other_card, you, commentary, scenario.open_hands)
        table.on_choice = on_choice
        table.say_after = scenario.say_after
        return table

    def opening(self, table: Table) -> Lines:
        scenario = self.scenario
        yield from filter(None, (scenario.title, scenario.about if table.you is scenario.you else BLANK))
        if scenario.source:
            yield say("From: {}", scenario.source)
        if scenario.open_hands and not scenario.deal.record.over and not is_exact(scenario.deal.view()):
            yield say("Until {} tricks are left, the tutor's figures for these open hands are estimates.", LONGEST)
        yield from _set_out(table, scenario.score, scenario.goal_for(table.you))

    def closing(self, table: Table) -> Lines:
        scenario, hand, you = self.scenario, table.hand, table.you
        won, goal = hand.won.of(you.team), scenario.goal_for(you)
        yield BLANK
        if goal:
            word = say("{:good}", "Goal met.") if won >= goal else say("{:bad}", "Goal missed.")
            yield word + say("Your side took {:trick}, and needed {}.", won, goal)
        if self.marking:
            yield from self.marking.ending(hand.record)
        table.explainer.told.clear()  # a `retry` is a new attempt
        if hand.result and not hand.earlier and (any(scenario.score) or scenario.deal.terms.honors or not goal):
            yield from hand_result(hand.won, hand.result, hand.honors, you.team)
        elif not goal:
            yield say("Your side took {} of the {}.", won, hand.record.length)
        if scenario.moral and you is scenario.you:
            yield scenario.moral
        if moved_at := self.store.moved_at:
            template = (
                "Your {} at trick {} would have got away with it, so some unseen cards were moved, in keeping with "
                "all the play. `retry` puts them back."
            )
            yield say(template, hand.record.cards[moved_at - 1], (moved_at + 3) // 4)
        yield say("The hands after that move:" if moved_at else "The hands as dealt:")
        yield all_hands({seat: hand.deal.dealt(seat) for seat in SEATS})
        yield from table.summary()
        yield self.what_next()

    @abstractmethod
    def what_next(self) -> Sentence: ...

    def commands(self, table: Table) -> list[Command]:
        scenario = self.scenario
        return [Command(*_RETRY, partial(_retry, table, self.store, scenario.score, scenario.goal_for(table.you)))]

    def farewell(self) -> Iterable[Output]:
        return ()


@dataclass
class OneScenario(Practice):
    sitting: Sitting
    sequel: Sequel

    def what_next(self) -> Sentence:
        again = say("`retry` plays it again, and `review` and `analyse` go through it.")
        return again + self.sequel().line(self.sitting)

    def commands(self, table: Table) -> list[Command]:
        return [*super().commands(table), Command("next", "After the hand, go on", lambda _: self._next(table))]

    def _next(self, table: Table) -> Lines:
        table.check_over()
        return self.sequel().take(table)


def second_table(
    sitting: Sitting, you: Seat, commentary: Commentary, played: PlayedHand, cards: int, game: Mode | None = None
) -> Table:
    """At the point where so many cards had been played."""
    store = OneDeal(played.at(played.deal.rewound(cards)), 0, played=played)
    return Table(
        sitting, SecondTry(store, game), store, lambda deal: sitting.advisor.hint(deal.view()), you, commentary
    )


class SecondTry(NamedTuple):
    """Part of a finished hand, played again. The game that it came from is not changed."""

    store: OneDeal
    game: Mode | None

    def opening(self, table: Table) -> Lines:
        if table.hand.ended:
            yield self.what_next()
            return
        stands = say("The score stands, and `back` returns to the game.") if self.game else BLANK
        yield say("A second try, for practice.") + stands
        yield from table.take_up()

    def closing(self, table: Table) -> Lines:
        yield BLANK
        now, before = (hand.won.of(table.you.team) for hand in (table.hand, self.store.finished[0]))
        yield say("This time your side took {:trick}; the first time, {}.", now, before)
        yield self.what_next()

    def what_next(self) -> Sentence:
        leaving = say("`back` returns to the game" if self.game else "`quit` leaves")
        return say("`retry N` goes back to your play at trick N, and {}.", leaving)

    def commands(self, table: Table) -> list[Command]:
        commands = [Command(*_RETRY, partial(_retry, table, self.store, Tally(), None))]
        if game := self.game:
            commands.append(Command("back", "Return to the game", lambda _: table.go_to(game)))
        return commands

    def farewell(self) -> Iterable[Output]:
        return self.game.farewell() if self.game else ()
