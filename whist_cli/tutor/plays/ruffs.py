"""Plays that win a ruff for our side, or deny them one."""

from whist_cli.engine.tricks import LATER, NOW, Tricks
from whist_cli.rules.cards import Card
from whist_cli.rules.seats import FOURTH, LEAD
from whist_cli.rules.stakes import sure_trumps
from whist_cli.rules.view import View
from whist_cli.tutor import facts
from whist_cli.tutor.aims import with_trumps
from whist_cli.tutor.case import Case
from whist_cli.tutor.claims import FallsTo, Lacks, More, Ruffs, Takes
from whist_cli.tutor.measures import FEW_OUT, LIKELY
from whist_cli.tutor.plays.play import Contrast, Play, Tip, ruff_looms, words_of
from whist_cli.words.sentence import BLANK, Sentence, say


class Ruff(Tip):
    id = "ruff"
    needs_trumps = True
    title = "ruffing"
    summary = "Ruff a trick that you would otherwise lose"
    lecture = "It turns a small trump into a winner."
    nudge = "You cannot follow suit. Who is winning the trick, and what would it take to be sure of it?"
    drill = "to ruff or not"

    def bears(self, case: Case) -> bool:
        return not case.leads and not case.follows and bool(case.winners) and not case.partner_has_it

    def keeps(self, case: Case) -> bool:
        return case.ruffs

    def amiss(self, case: Case) -> Sentence:
        return say("The {} cannot win this trick, and a trump could.", case.card)

    def size(self, both: Contrast) -> float:
        return both.gain_now

    def purpose(self, both: Contrast) -> Sentence:
        good, bad = both
        if good.view.partner_winning:
            risk = bad.tell("If you do not ruff, {}.", FallsTo(good.best))
            return risk and risk + good.tell("{}.", Takes(good.me))
        wins = good.tell("You have no {}, so you can ruff their {}, and {}.", good.led, good.best, Takes(good.me))
        return wins and wins + (
            say("Your higher trumps can wait.") if not good.is_top and good.is_cheapest_winner else BLANK
        )

    def fault(self, both: Contrast) -> Sentence:
        bad = both.bad
        if bad.view.place == FOURTH:
            return say("The {} leaves the trick to their {}, when you could have won it.", bad.card, bad.best)
        whose = "partner's" if bad.view.partner_winning else "their"
        return say("The {} leaves {} {} on top.", bad.card, whose, bad.best) + both.harm_now()

    def seen(self, view: View, card: Card) -> Sentence:
        if view.place != LEAD and card.suit is not view.trick.led and view.beats_trick(card):
            return say("{} had no {}, and ruffed to take the trick.", view.record.to_play, view.trick.led)
        return BLANK


class Overruff(Play):
    id = "overruff"
    needs_trumps = True
    hard_form = True
    summary = "Ruff higher than an opponent has, or can"
    nudge = "Who else cannot follow suit? How high a trump does this trick need?"

    def fits(self, case: Case) -> bool:
        return case.ruffs and case.best.suit is case.suit and not case.view.partner_winning

    def size(self, both: Contrast) -> float:
        return both.gain_now

    def purpose(self, both: Contrast) -> Sentence:
        good = both.good
        return good.tell("They have ruffed with the {}, but you can overruff: {}.", good.best, Takes(good.me))

    def fault(self, both: Contrast) -> Sentence:
        return say("The {} leaves their {} winning, when you could have overruffed it.", both.bad.card, both.bad.best)


class RuffHigh(Overruff):
    def fits(self, case: Case) -> bool:
        return case.ruffs and not case.is_cheapest_winner and case.view.place != FOURTH

    def misses(self, good: Case, bad: Case) -> bool:
        return bad.ruffs and bad.is_below(good)

    def purpose(self, both: Contrast) -> Sentence:
        danger = self.fault(both)
        return danger and danger + (both.good.tell("Ruff high, and {}.", Takes(both.good.me)) or say("So ruff high."))

    def fault(self, both: Contrast) -> Sentence:
        return ruff_looms(both.bad, both.bad.left, "If you ruff with the {}")


class GiveARuff(Play):
    id = "give-a-ruff"
    needs_trumps = True
    hard_form = True
    summary = "Lead a suit that partner can trump"
    nudge = "Which suit is partner short of? Could partner's trumps be put to use?"

    def fits(self, case: Case) -> bool:
        view, partner = case.view, case.view.seat.partner
        short = view.shown_out(partner, case.suit) or len(case.out) <= FEW_OUT
        return case.leads and not case.is_trump and short and view.may_hold(partner, view.trump)

    def misses(self, good: Case, bad: Case) -> bool:
        return bad.suit is not good.suit

    def size(self, both: Contrast) -> float:
        return both.gain(Tricks(both.good.partner, ruffed=True))

    def purpose(self, both: Contrast) -> Sentence:
        return words_of(with_trumps.give_a_ruff(both.good))

    def fault(self, both: Contrast) -> Sentence:
        return say("The {} misses a chance to give partner a ruff.", both.bad.card)

    def seen(self, view: View, card: Card) -> Sentence:
        ruffer = view.record.to_play.partner
        void = view.place == LEAD and card.suit is not view.trump and view.shown_out(ruffer, card.suit)
        if void and view.record.has_trumps and not view.shown_out(ruffer, view.trump):
            return say("{} had shown out of {}, so it offered a ruff.", ruffer, card.suit)
        return BLANK


class PrepareARuff(Play):
    id = "prepare-a-ruff"
    needs_trumps = True
    hard_form = True
    summary = "Get rid of a short suit, to trump it later"
    nudge = "How could your small trumps win a trick?"

    def fits(self, case: Case) -> bool:
        spare = len(case.trumps) > len(sure_trumps(case.view, case.trumps))
        short = len(case.held) <= 2 and len(case.out) > len(case.held) + 1 and not case.is_master
        return (case.discards or (case.leads and not case.is_trump and not case.ruffers)) and spare and short

    def misses(self, good: Case, bad: Case) -> bool:
        as_short = len(bad.held) <= len(good.held) and self.fits(bad)
        return bad.suit is not good.suit and bad.discards == good.discards and not as_short

    def size(self, both: Contrast) -> float:
        return min(both.gain(Tricks(both.good.me, led=both.good.suit, ruffed=True)), both.gain_in(both.good.view.trump))

    def purpose(self, both: Contrast) -> Sentence:
        return words_of(with_trumps.make_a_void(both.good))

    def fault(self, both: Contrast) -> Sentence:
        return say("The {} does nothing to give your small trumps a ruff.", both.bad.card)


class PlayForRuffs(Tip):
    id = "play-for-ruffs"
    needs_trumps = True
    title = "playing for ruffs"
    summary = "Look for a ruff for your side"
    lecture = "A trump that ruffs wins a trick that it might never win otherwise."
    nudge = "Which suit are you or partner short of?"
    drill, habit = "leading when a suit is running out", False
    through = ("give-a-ruff", "prepare-a-ruff")

    def bears(self, case: Case) -> bool:
        return case.leads and any(self.keeps(Case(case.view, card)) for card in case.view.legal)

    def keeps(self, case: Case) -> bool:
        view = case.view
        if case.is_trump or case.ruffers or case.is_master or not case.out or not view.record.tricks:
            return False
        return facts.may_ruff(view, view.seat.partner, case.suit) or len(case.held) <= min(2, len(case.trumps))

    def amiss(self, case: Case) -> Sentence:
        return say("The {} brings no ruff nearer.", case.card)


class Force(Play):
    id = "force"
    tricks = range(3, 10)
    needs_trumps = True
    summary = "Make an opponent use up a trump"
    needs_proof = True
    nudge = "Can you make an opponent use up a trump?"

    def fits(self, case: Case) -> bool:
        return case.leads and len(case.ruffers) == 1

    def size(self, both: Contrast) -> float:
        """A forced trump is one fewer to stop our trumps, or to ruff another suit."""
        good = both.good
        return max(both.gain_in(good.view.trump), both.gain(Tricks(good.us, LATER, good.suit)))

    def purpose(self, both: Contrast) -> Sentence:
        good = both.good
        gain = good.tell(
            "Then {}.", More(Tricks(good.us, won_with=good.view.out(good.view.trump) + good.trumps), both.bad.card)
        )
        forces = good.tell(
            "Lead one, and {} with a trump that is needed later.", Ruffs(good.ruffers, good.suit, NOW), least=LIKELY
        )
        sign = say("{}.", facts.has_none(good.view, good.ruffers[0], good.suit))
        return words_of(with_trumps.force(good)) or (gain and forces and sign + forces + gain)

    def fault(self, both: Contrast) -> Sentence:
        return say("The {} misses a chance to make them use up a trump.", both.bad.card)

    def misses(self, good: Case, bad: Case) -> bool:
        return not bad.ruffers and not bad.is_trump


class AvoidARuff(Play):
    id = "avoid-a-ruff"
    needs_trumps = True
    hard_form = True
    summary = "Keep away from a suit that they can trump"
    nudge = "Who has shown out of a suit, and may still have trumps?"
    avoids = True

    def fits(self, case: Case) -> bool:
        return case.leads and not case.ruffers

    def misses(self, good: Case, bad: Case) -> bool:
        short = bool(bad.ruffers) or len(bad.out) <= FEW_OUT
        return bad.suit is not good.suit and not bad.is_trump and short and facts.they_may_have_trumps(bad.view)

    def size(self, both: Contrast) -> float:
        good, bad = both
        ruffed_now = -both.gain(Tricks(good.them, NOW, ruffed=True))
        lost = both.total if bad.ruffers else max(both.saved_in(good.view.trump), both.gain_in(bad.suit))
        return min(ruffed_now, lost)

    def purpose(self, both: Contrast) -> Sentence:
        return ruff_looms(both.bad, both.bad.them, "If you lead the {}")

    def fault(self, both: Contrast) -> Sentence:
        return ruff_looms(both.bad, both.bad.them, "When you lead the {}")


class AvoidARuffAndDiscard(AvoidARuff):
    id = "avoid-a-ruff-and-discard"
    needs_trumps = True
    hard_form = False
    summary = "Keep away from a suit that both opponents lack"
    nudge = "Is there a suit that neither opponent can follow?"

    def fits(self, case: Case) -> bool:
        return case.leads and len(case.ruffers) < 2

    def misses(self, good: Case, bad: Case) -> bool:
        view = bad.view
        return super().misses(good, bad) and (
            len(bad.out) <= 2 or all(view.shown_out(seat, bad.suit) for seat in bad.them)
        )

    def size(self, both: Contrast) -> float:
        return both.total  # the trick may be lost in any suit

    def purpose(self, both: Contrast) -> Sentence:
        bad = both.bad
        lack = bad.tell("{}.", Lacks(bad.them, bad.suit), least=LIKELY)
        template = "A {:one} lead gives a ruff and discard: {}, while the other opponent throws away a loser."
        gift = bad.tell(template, bad.suit, Ruffs(bad.them, bad.suit, NOW))
        return lack and gift and lack + gift

    def fault(self, both: Contrast) -> Sentence:
        return self.purpose(both)
