"""Questions that never run out, found in random deals; and the learner's own errors."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date

from whist_cli.course.lessons.exercises import Question
from whist_cli.course.lessons.play_exercises import BestCard, card_prompt
from whist_cli.course.problems import finder
from whist_cli.course.problems.order import Order
from whist_cli.course.progress.history import Chose, Event, Mended
from whist_cli.course.progress.past_errors import PastErrors
from whist_cli.game.deal import chance
from whist_cli.rules.cards import Trumps
from whist_cli.rules.errors import WhistError
from whist_cli.rules.seats import Seat
from whist_cli.rules.written_view import WrittenView
from whist_cli.tutor.advisor import Advisor
from whist_cli.tutor.plays.play import Play

_SURENESS = 0.9
_HANDS_FOR_AN_EXCEPTION = 60  # searched, before the usual play will do


def skill_drill(advisor: Advisor, skill: Play, seed: int, trumps: Trumps | None = None) -> Iterator[Question | None]:
    """One in three is an exception, if one is soon found. None marks a hand that gave no question."""
    order = Order(skill, trumps=trumps)
    asked = in_vain = 0
    for turns in finder.turns(advisor, order, "drill", skill.id, seed, sureness=_SURENESS):
        if chance(seed, asked) % 3 == 0 and in_vain < _HANDS_FOR_AN_EXCEPTION:
            problems = (
                finder.problem(advisor, turn, lambda right, rote: skill.separates(rote, right)) for turn in turns
            )
        else:
            problems = (finder.to_order(advisor, order, turn) for turn in turns)
        if found := next(filter(None, problems), None):
            asked, in_vain, view = asked + 1, 0, found.evaluation.view
            yield BestCard(prompt=card_prompt(view), view=view, accept=(found.evaluation.hint,), lenient=True)
        else:
            in_vain += 1
            yield None


@dataclass(frozen=True, kw_only=True)
class PastError(BestCard):
    stored: WrittenView

    def outcome(self, right: bool) -> Event:
        return Mended(self.stored, date.today()) if right else Chose({}, self.stored, date.today())


def asked_again(advisor: Advisor, errors: PastErrors, chosen: Iterable[WrittenView]) -> Iterator[Question]:
    for stored in chosen:
        try:
            view = stored.parse().from_seat(Seat.NORTH)
            hint = advisor.hint(view)
        except WhistError:
            errors.standings.pop(stored)  # not a lawful position, so not one that we stored
            continue
        yield PastError(prompt=card_prompt(view), view=view, accept=(hint,), lenient=True, stored=stored)
