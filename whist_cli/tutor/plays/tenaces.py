"""Plays that wait for a suit to be led by somebody else."""

from whist_cli.engine.tricks import Tricks
from whist_cli.tutor import facts
from whist_cli.tutor.case import Case
from whist_cli.tutor.claims import MakesLater, More
from whist_cli.tutor.plays.play import Contrast, Play
from whist_cli.words.sentence import Sentence, say


class KeepATenace(Play):
    id = "keep-a-tenace"
    hard_form = True
    summary = "Wait for a suit to be led up to you"
    nudge = "Which of your cards do better if someone else leads their suit?"
    avoids = True

    def fits(self, case: Case) -> bool:
        return case.leads

    def misses(self, good: Case, bad: Case) -> bool:
        return bad.suit is not good.suit and bool(facts.tenace(bad.view, bad.suit))

    def size(self, both: Contrast) -> float:
        return both.gain_in(both.bad.suit)

    def purpose(self, both: Contrast) -> Sentence:
        pair = both.bad.held[:2]
        return both.good.tell("If you leave {} for others to lead, {}.", both.bad.suit, MakesLater(pair, 2))

    def fault(self, both: Contrast) -> Sentence:
        pair = both.bad.held[:2]
        gap = both.bad.view.higher_out(pair[1])
        waiting = say("Your {} are waiting to catch the {}, so let someone else lead {}.", pair, gap, both.bad.suit)
        return waiting + both.harm_to(pair[1:])


class GiveUpTheLead(Play):
    id = "give-up-the-lead"
    summary = "Lose a trick, so that someone else must lead"
    nudge = "Would you rather that someone else led your best suit? Which card can you afford to lose?"
    avoids = True

    def fits(self, case: Case) -> bool:
        return case.leads and not case.is_master

    def misses(self, good: Case, bad: Case) -> bool:
        """It opens a suit in which our best card would rather be played last."""
        above = bad.view.higher_out(bad.held[0])
        return bad.suit is not good.suit and len(bad.top) == 1 and 0 < len(above) <= min(2, len(bad.kept))

    def size(self, both: Contrast) -> float:
        return both.gain_in(both.bad.suit)

    def purpose(self, both: Contrast) -> Sentence:
        top = both.bad.top
        harmed = both.harm_to(top)
        return harmed and both.good.tell("If you leave {} for others to lead, {}.", both.bad.suit, MakesLater(top))

    def fault(self, both: Contrast) -> Sentence:
        bad = both.bad
        return say("Your {} does better if someone else leads {}.", bad.top, bad.suit) + both.harm_to(bad.top)


class LeaveASuit(GiveUpTheLead):
    """Where the cards that would gain are partner's."""

    def misses(self, good: Case, bad: Case) -> bool:
        return bad.suit is not good.suit and not bad.is_trump and not bad.is_master

    def purpose(self, both: Contrast) -> Sentence:
        good, bad = both
        more = More(Tricks(good.partner, led=bad.suit, ruffed=False), bad.card)
        template = "A {:one} lead makes partner play before the last opponent. If you leave the suit alone, {}."
        return good.tell(template, bad.suit, more)

    def fault(self, both: Contrast) -> Sentence:
        return self.purpose(both)
