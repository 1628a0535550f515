"""Plays that choose what to throw away."""

from whist_cli.rules.cards import JACK, TEN, Card, Cards
from whist_cli.rules.seats import LEAD
from whist_cli.rules.view import View
from whist_cli.tutor import facts
from whist_cli.tutor.case import Case
from whist_cli.tutor.claims import Lacks, MakesLater, NeverWins
from whist_cli.tutor.measures import ALMOST_SURE, LIKELY
from whist_cli.tutor.plays.play import Contrast, Play, Tip
from whist_cli.words.sentence import BLANK, Sentence, say

_MOST_GUARDS = 3


def _guarded(case: Case) -> Cards:
    """The high card of its suit, if any, that would have too few cards with it to outlast the higher ones."""
    for place, card in enumerate(case.held[: case.held.index(case.equals[0])]):
        higher = len(case.view.higher_out(card))
        if 0 < higher <= _MOST_GUARDS and len(case.held) == place + 1 + higher:
            return (card,)
    return ()


class ThrowALoser(Play):
    id = "throw-a-loser"
    summary = "Throw a card that would never win"
    nudge = "Which of your cards is least likely ever to win a trick?"

    def fits(self, case: Case) -> bool:
        return case.discards and case.is_low

    def misses(self, good: Case, bad: Case) -> bool:
        return bad.discards and bad.suit is not good.suit and not _guarded(bad)

    def size(self, both: Contrast) -> float:
        return both.gain_by_keeping()

    def purpose(self, both: Contrast) -> Sentence:
        good, bad = both
        spare = bad.tell("{}, so you can spare it.", NeverWins((good.card,)), least=LIKELY)
        if NeverWins((bad.card,)).chance(good) >= ALMOST_SURE:
            return BLANK  # as much could be said for the other card
        if spare and not good.out:
            spare = good.tell("{}, so nobody will lead one to you.", Lacks(good.view.others, good.suit)) + spare
        elif spare and good.is_master:
            why = (
                "it would be ruffed, or left too late"
                if good.view.out(good.view.trump)
                else "you get no chance to cash it"
            )
            if len(facts.plain_masters(good.view)) == len(good.view.hand):
                why = "you have more masters than there are tricks to come"
            spare = bad.tell("Although it is a master, {}: {}.", NeverWins((good.card,)), say(why))
        kept = both.kept("If you hold on to the {}")
        return (spare or (kept and say("Something must go, and you will miss the {} least.", good.card))) + kept

    def fault(self, both: Contrast) -> Sentence:
        kept = both.kept()
        return kept and say("The {} is too good to throw away.", both.bad.card) + kept


class KeepAGuard(Play):
    id = "keep-a-guard"
    summary = "Keep the small card that protects a high one"
    nudge = "Which of your high cards need small ones with them? Which card would you miss least?"
    avoids = True

    def fits(self, case: Case) -> bool:
        return case.discards and not _guarded(case)

    def misses(self, good: Case, bad: Case) -> bool:
        return bad.discards and bad.suit is not good.suit and bool(_guarded(bad))

    def size(self, both: Contrast) -> float:
        return max(both.gain_in(both.bad.suit), both.saved_in(both.bad.suit))

    def purpose(self, both: Contrast) -> Sentence:
        bad, guarded = both.bad, _guarded(both.bad)
        needs = say(
            "Your {} needs the {} as a guard, to outlast the {}.", guarded, bad.card, bad.view.higher_out(guarded[0])
        )
        stops = BLANK if bad.view.record.has_trumps else say("It is your stopper in {}.", bad.suit)
        return both.good.tell("{}", MakesLater(guarded)) and needs + stops

    def fault(self, both: Contrast) -> Sentence:
        return self.purpose(both) + both.harm_to(_guarded(both.bad))


class DiscardLow(Tip):
    id = "discard-low"
    title = "discards"
    summary = "Discard what you need least"
    lecture = "A discard cannot win the trick, so keep the cards that may win later."
    nudge = ThrowALoser.nudge
    drill = "when you cannot follow suit"
    tricks = range(1, 11)
    through = ("throw-a-loser", "keep-a-guard", "keep-a-high-card")

    def bears(self, case: Case) -> bool:
        return case.discards

    def keeps(self, case: Case) -> bool:
        view = case.view
        others = (card for card in view.legal if card.suit not in (case.suit, view.trump))
        has_spare = any(card.rank < TEN and view.higher_out(card) for card in others)
        precious = (case.is_master and bool(case.out)) or any(card.rank >= JACK for card in _guarded(case))
        return case.is_low and not (precious and has_spare)

    def amiss(self, case: Case) -> Sentence:
        if not case.is_low:
            return say("You hold a lower {:one} than the {}.", case.suit, case.card)
        if case.is_master:
            return say("The {} is a master.", case.card)
        return say("The {} guards your {}.", case.card, _guarded(case))

    def seen(self, view: View, card: Card) -> Sentence:
        if view.place == LEAD or card.suit is view.trick.led:
            return BLANK
        return say(
            "{} had no {}, and a discard is usually the card that its owner needs least.",
            view.record.to_play,
            view.trick.led,
        )
