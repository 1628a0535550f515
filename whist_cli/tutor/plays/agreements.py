"""Plays that the terms of the hand call for: the score, and signals."""

from dataclasses import replace

from whist_cli.engine.evaluation import DOUBTFUL
from whist_cli.rules.cards import Card
from whist_cli.rules.seats import LEAD
from whist_cli.rules.signals import calls
from whist_cli.rules.stakes import stakes, surely_wins_trick
from whist_cli.rules.view import View
from whist_cli.tutor import facts
from whist_cli.tutor.case import Case
from whist_cli.tutor.claims import Reaches
from whist_cli.tutor.measures import AGREED, LONG, NARROW_GAP, odds
from whist_cli.tutor.plays.play import Contrast, Play
from whist_cli.words.sentence import BLANK, Sentence, say


def target(view: View, saving: bool = False) -> str:
    """A set goal is called the game where it is just that."""
    stake = stakes(view)
    if stake.is_goal:
        game = stakes(replace(view, terms=view.terms._replace(goal=None)))
        if stake.to_win not in (game.to_win, game.to_save):
            return "reach the goal"
        saving = stake.to_win != game.to_win
    return "save the game" if saving else "win the game"


class WinTheGame(Play):
    """It is a reason only where the score decides: for tricks alone, the other card would do."""

    id = "win-the-game"
    summary = "Play for the tricks that win the game"
    needs_proof = True
    nudge = "Count the tricks that your side still needs. Which card makes surest of them?"
    saving = False
    tricks = range(9, 13)

    def needed(self, view: View) -> int:
        """The tricks over the whole hand; 0 if they are out of the question, or taken already."""
        stake, won = stakes(view), view.record.won.of(view.seat.team)
        needed = stake.to_save if self.saving else stake.to_win
        return needed if needed and won < needed <= won + len(view.hand) else 0

    def fits(self, case: Case) -> bool:
        return bool(self.needed(case.view))

    def misses(self, good: Case, bad: Case) -> bool:
        return True

    def size(self, both: Contrast) -> float:
        good, bad = both
        evaluation, reaches = good.evaluation, Reaches(self.needed(good.view))
        if not evaluation.for_the_game or evaluation.option(bad.card).loss >= DOUBTFUL:
            return 0
        gap = reaches.chance(good) - reaches.chance(bad)
        return AGREED + gap if gap >= NARROW_GAP or self._makes_sure(both) else 0

    def _makes_sure(self, both: Contrast) -> bool:
        good, bad = (both.good.evaluation.option(each.card).sure for each in both)
        return good and not bad and stakes(both.good.view).winnable != self.saving

    def purpose(self, both: Contrast) -> Sentence:
        good, bad = both
        view, reaches = good.view, Reaches(self.needed(good.view))
        if not self.size(both):
            return BLANK
        more = reaches.tricks - view.record.won.of(view.seat.team)
        need = say("Your side needs {0} more {0:trick|tricks} to {1}.", more, target(view, self.saving))
        if self._makes_sure(both):
            if more == 1 and surely_wins_trick(view, good.card):
                return need + say("The {} makes sure of this one.", good.card)
            return need + say("After the {}, you have {} for certain.", good.card, "it" if more == 1 else "them")
        if odds(reaches.chance(good)) == odds(reaches.chance(bad)):
            return need + say("The {} gets there a little more often than the {}.", good.card, bad.card)
        return need + good.tell("{}.", reaches) + bad.tell("{}.", reaches)


class SaveTheGame(WinTheGame):
    id = "save-the-game"
    summary = "Play for the tricks that keep the other side from game"
    nudge = "Look at the score. How many tricks do you need to stop them going out, and where are they safest?"
    saving = True


class Signal(Play):
    id = "signal"
    needs_trumps = True
    summary = "Make or answer a signal"
    nudge = "Signals are on. What has partner asked for, or what do you want to tell partner?"

    def fits(self, case: Case) -> bool:
        return case.view.terms.signals and bool(self._meaning(case))

    def size(self, both: Contrast) -> float:
        return AGREED

    def purpose(self, both: Contrast) -> Sentence:
        good, evaluation = both.good, both.good.evaluation
        begins_a_call = good.follows and not good.is_low
        meant = (evaluation.book_card, evaluation.book_play) == (good.card, self.id)
        return self._meaning(good) if meant or not begins_a_call else BLANK

    def _meaning(self, case: Case) -> Sentence:
        view, card = case.view, case.card
        if case.leads:
            call = calls(view.record).get(view.seat.partner)
            unanswered = view.trump not in facts.opened_by(view, view.seat) and facts.they_may_have_trumps(view)
            template = "Partner has called for trumps, by playing the {} and then the {}. The {} answers the call."
            return (
                say(template, call.high.card, call.low.card, card) if call and unanswered and case.is_trump else BLANK
            )
        call = calls(view.record.play(card)).get(view.seat)
        if call and call.low.card == card:
            template = "After the {}, the lower {} completes a call for trumps. It asks partner to lead one."
            return say(template, call.high.card, card)
        if case.follows and case.held[-2:-1] == (card,) and len(case.trumps) >= LONG:
            template = "You hold {:trump}, and want them led. The {} now and the {} next time is a call for trumps."
            return say(template, len(case.trumps), card, case.held[-1])
        return BLANK

    def seen(self, view: View, card: Card) -> Sentence:
        caller = view.record.to_play.partner
        answers = view.terms.signals and view.place == LEAD and card.suit is view.trump and caller in calls(view.record)
        return say("{} had called for trumps.", caller) if answers else BLANK
