"""What is asked of the finder, and what it finds."""

from collections.abc import Mapping
from typing import NamedTuple

from whist_cli.engine.evaluation import Evaluation
from whist_cli.game.deal import Deal
from whist_cli.rules.cards import Card, Trumps
from whist_cli.rules.seats import Seat
from whist_cli.tutor.plays.play import Play
from whist_cli.tutor.reasons import Reason
from whist_cli.tutor.wording import for_and_against
from whist_cli.words.sentence import BLANK, Sentence, joined, say


class Order(NamedTuple):
    topic: Play | None = None
    difficulty: str = ""
    seat: Seat = Seat.NORTH
    tricks: range | None = None  # in which the choice may fall, if not the topic's own
    trumps: Trumps | None = None  # if no card is to be turned up

    @property
    def in_endings(self) -> bool:
        """With all four hands open."""
        topic = self.topic
        return bool(topic and topic.in_endings) or (self.difficulty == "hard" and (not topic or topic.hard_form))


class Turn(NamedTuple):
    """A choice that may make a problem."""

    deal: Deal
    book: Card
    instinct: Card  # what is probably the hint
    tricks: Mapping[Card, float]  # on the real hands, after the lowest of each run of equals
    open_hands: bool = False


class Problem(NamedTuple):
    """A position in which a card that a learner might play is an error, and the tutor can say why."""

    deal: Deal
    evaluation: Evaluation
    tempting: Card
    reason: Reason
    clue: Sentence = BLANK  # what the play has shown, if the problem turns on that

    @property
    def moral(self) -> Sentence:
        why = for_and_against(self.evaluation, self.reason)
        if not self.clue:
            return why
        # The clue has said who showed out.
        rest = joined(
            each for each in why.split() if "showed out" not in each.words or each.parts[0] not in self.clue.parts
        )
        return say("The usual card is the {}, but there is a clue.", self.tempting) + self.clue + rest
