"""Whether a learner solves a scenario: by choosing its key card with no help, and then meeting its goal."""

from whist_cli.course.problems.scenario import Scenario
from whist_cli.rules.cards import Card, Cards
from whist_cli.rules.record import Record
from whist_cli.tutor.verdict import Judgement, Verdict


def _key_play(scenario: Scenario) -> tuple[int | None, Card | None]:
    """The trick and the card of the learner's first real choice in the solution, from where the tempting line parts."""
    deal = scenario.deal
    for place, card in enumerate(scenario.solution):
        if place >= (scenario.fork or 0) and deal.record.to_play is scenario.you and len(deal.view().choices) > 1:
            return deal.record.trick_number, card
        deal = deal.play(card)
    return None, None


class Attempt:
    """Where the file gives no solution, the key card is any sound one at the learner's first real choice."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.trick, self._key = _key_play(scenario)
        self.told = False  # the latest choice at that trick was given away
        self._found: Cards = ()  # the play up to and with the key card, if that choice was it

    def choose(self, judgement: Judgement, told: bool) -> bool:
        """Returns False if this was the moment for the key card, and the learner did not find it."""
        view = judgement.evaluation.view
        if len(view.choices) > 1:
            self.trick = self.trick or view.record.trick_number
        if view.record.trick_number != self.trick:
            return True
        self.told = told
        self._found = (*view.record.cards, judgement.card) if self._is_key(judgement) and not told else ()
        return bool(self._found)

    def _is_key(self, judgement: Judgement) -> bool:
        key, card = self._key, judgement.card
        if key is None:
            return not judgement.verdict.is_error
        equals, fork = judgement.evaluation.view.equals(card), self.scenario.fork
        tempting = fork is not None and self.scenario.tempting[fork] in equals
        as_good = (
            (card.suit is key.suit or judgement.evaluation.exact) and judgement.verdict is Verdict.GOOD and not tempting
        )
        return key in equals or as_good

    def solves(self, record: Record) -> bool:
        """Given the hand as it ended."""
        found = self.trick is None or (bool(self._found) and record.cards[: len(self._found)] == self._found)
        return found and record.won.of(self.scenario.you.team) >= (self.scenario.goal or 0)
