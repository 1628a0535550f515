"""Proving content: every stored line is replayed, and the engine is asked about every card called right or wrong."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from whist_cli.coach.assess import assess
from whist_cli.coach.commentary import Commentary
from whist_cli.coach.settings import Tutoring
from whist_cli.course.lessons.lesson import Lesson
from whist_cli.course.lessons.play_exercises import BestCard, OnlyCards
from whist_cli.course.problems.scenario import Scenario
from whist_cli.rules.cards import Cards
from whist_cli.tutor.advisor import Advisor
from whist_cli.tutor.verdict import Verdict, judge
from whist_cli.words.sentence import Sentence, say


class Objection(NamedTuple):
    where: str | int  # a scenario's key, or a line of a lesson
    cause: Sentence
    certain: bool = False  # a matter of fact, not the engine's opinion


@dataclass
class Checked:
    """A file, and all that was found against it."""

    name: str
    content: Scenario | Lesson | None = None
    errors: list[Sentence] = field(default_factory=list)
    warnings: list[Sentence] = field(default_factory=list)


def prove_scenario(advisor: Advisor, scenario: Scenario) -> Iterator[Objection]:
    solution, tempting, fork = scenario.solution, scenario.tempting, scenario.fork
    yield from _prove_line(advisor, scenario, "solution", solution, 0, None)
    yield from _prove_line(advisor, scenario, "tempting", tempting, fork or 0, fork)


def _prove_line(
    advisor: Advisor, scenario: Scenario, key: str, line: Cards, start: int, error_at: int | None
) -> Iterator[Objection]:
    deal = scenario.deal.play(*line[:start])
    for place, card in enumerate(line[start:], start):
        seat, trick = deal.record.to_play, deal.record.trick_number
        verdict = (
            judge(assess(advisor, deal, scenario.open_hands), card).verdict
            if len(deal.view().choices) > 1
            else Verdict.GOOD
        )
        play = say("{:'s} {} at trick {}", seat, card, trick)
        if place == error_at and seat is not scenario.you:
            yield Objection(
                key,
                say("The two lines part at {}, which is not the learner's card. Make them agree there.", play),
                True,
            )
        elif place == error_at and not verdict.is_error:
            yield Objection(
                key,
                say("{} is the tempting error, but the tutor finds it {}. Choose a clearer one.", play, verdict.value),
            )
        elif seat is not scenario.you and verdict is Verdict.MISTAKE:
            yield Objection(
                key, say("This line needs a mistake from another seat: {}. Give that seat a sounder card.", play)
            )
        elif seat is scenario.you and key == "solution" and verdict.is_error:
            yield Objection(
                key, say("The tutor rates {} as {}. Give a card that the learner could find.", play, verdict.value)
            )
        deal = deal.play(card)
    won = deal.record.won.of(scenario.you.team)
    if line and deal.record.over and scenario.goal and (won >= scenario.goal) != (key == "solution"):
        template = "The {} line takes {:trick}, and the goal is {}. Change the line or the goal."
        yield Objection(key, say(template, key, won, scenario.goal), True)


def prove_lesson(advisor: Advisor, lesson: Lesson) -> Iterator[Objection]:
    for step in lesson.steps:
        task = step.task
        if isinstance(task, Scenario):
            yield from (objection._replace(where=step.line) for objection in prove_scenario(advisor, task))
        elif isinstance(task, BestCard):
            # With `only`, the author has said that a card may be wrong without costing a trick.
            for card in task.accept if isinstance(task, OnlyCards) else (*task.accept, *task.wrong):
                verdict, accepted = judge(task.evaluation(advisor), card).verdict, card in task.accept
                if verdict.is_error == accepted:
                    template = "The {} is {}, but the tutor finds it {}. Change the answers or the position."
                    yield Objection(
                        step.line, say(template, card, "accepted" if accepted else "called wrong", verdict.value)
                    )


def other_cards_passed(advisor: Advisor, lesson: Lesson) -> Iterator[Objection]:
    """Where `accept` would also pass cards that the author did not list."""
    commentary = Commentary(advisor, Tutoring.FULL)
    for step in lesson.steps:
        task = step.task
        if isinstance(task, BestCard):
            unlisted = (card for card in task.view.legal if card not in task.accept)
            if passed := [card for card in unlisted if task.mark(card.code, commentary).right]:
                template = "`accept` also passes the {}. List {:it|them} too, or write `only` in place of `accept`."
                yield Objection(step.line, say(template, passed, passed))
