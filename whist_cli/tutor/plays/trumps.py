"""Plays that lead trumps, or keep them."""

from whist_cli.engine.tricks import EVER, LATER, NOW, Tricks
from whist_cli.rules.cards import Card, Suit
from whist_cli.rules.seats import LEAD
from whist_cli.rules.view import View
from whist_cli.solver.ending import Ending
from whist_cli.tutor import facts
from whist_cli.tutor.aims import with_trumps
from whist_cli.tutor.case import Case
from whist_cli.tutor.claims import Captures, FallsTo, Lacks, MakesLater, Ruffs, Takes, Trial
from whist_cli.tutor.measures import BORNE_OUT, ENDING, LIKELY, MANY_TRUMPS, WIDE_GAP
from whist_cli.tutor.plays.play import Contrast, Play, Tip, words_of
from whist_cli.tutor.plays.waiting import not_needed
from whist_cli.words.sentence import BLANK, Sentence, say


def _drawing(trial: Trial) -> Sentence:
    aims = with_trumps.draw_the_last_trumps, with_trumps.draw_trumps, with_trumps.return_trumps
    return words_of(next(filter(None, (aim(trial) for aim in aims)), None))


class DrawTrumps(Play):
    id = "draw-trumps"
    needs_trumps = True
    hard_form = True
    summary = "Take away the trumps that could ruff your winners"
    needs_proof = True
    nudge = "Count the trumps that are out. Could they spoil your side's winners?"

    def fits(self, case: Case) -> bool:
        return case.leads and case.is_trump and facts.they_may_have_trumps(case.view)

    def may_arise(self, ending: Ending) -> bool:
        """We lead, with as many trumps as either opponent, one of whom could ruff a top trick."""
        theirs = [seat for seat in ending.seat.team.other.seats if ending.holding(seat, ending.trump)]
        ours, plain = (
            len(ending.holding(ending.seat, ending.trump)),
            (suit for suit in Suit if suit is not ending.trump),
        )
        at_risk = any(len(ending.holding(seat, suit)) < ending.top_tricks(suit) for suit in plain for seat in theirs)
        strong = all(len(ending.holding(seat, ending.trump)) <= ours for seat in theirs)
        return ending.trick.leader is ending.seat and at_risk and strong

    def size(self, both: Contrast) -> float:
        plain = sum(map(both.gain_in, facts.plain_suits(both.good.view)))
        return min(plain, -both.gain(Tricks(both.good.them, ruffed=True)))

    def purpose(self, both: Contrast) -> Sentence:
        return _drawing(both.good) or both.bad.tell("Lead trumps first, or {}.", self._ruff(both), least=LIKELY)

    def fault(self, both: Contrast) -> Sentence:
        return both.bad.tell("The {} leaves them their trumps, and {}.", both.bad.card, self._ruff(both))

    def _ruff(self, both: Contrast) -> Ruffs:
        """The one that drawing trumps does most to stop."""
        them = both.good.them
        suit = min(facts.plain_suits(both.good.view), key=lambda suit: both.gain(Tricks(them, led=suit, ruffed=True)))
        return Ruffs(them, suit, EVER)

    def seen(self, view: View, card: Card) -> Sentence:
        if view.place == LEAD and card.suit is view.trump:
            return say("A trump lead usually comes from a strong hand, to draw the trumps that could ruff its winners.")
        return BLANK


def _strong_in_trumps(case: Case) -> bool:
    view, mine, out = case.view, len(case.trumps), len(case.view.out(case.view.trump))
    can_draw = mine > 0 and mine + 1 >= out and facts.is_master(view, case.trumps[0])
    return mine >= MANY_TRUMPS or can_draw or (mine > 1 and mine * 2 > out)


class LeadTrumps(Tip):
    id = "lead-trumps"
    needs_trumps = True
    title = "leading trumps"
    summary = "Lead trumps when your side is strong in them"
    lecture = "Each round takes away trumps that could ruff your winners."
    nudge = "How many trumps do you hold, and how many are out? Which side would a round of them help?"
    drill = "to lead trumps or not"
    tricks = range(1, 9)
    through = ("draw-trumps",)

    def _strong(self, case: Case) -> bool:
        return _strong_in_trumps(case) or case.view.trump in facts.partners_suits(case.view)

    def bears(self, case: Case) -> bool:
        choice = case.leads and 0 < len(case.trumps) < len(case.view.hand) and facts.they_may_have_trumps(case.view)
        return choice and (case.is_trump or _strong_in_trumps(case))

    def keeps(self, case: Case) -> bool:
        return case.is_trump == self._strong(case)

    def amiss(self, case: Case) -> Sentence:
        if case.is_trump:
            return say("You hold only {:trump}, and the other three have {}.", len(case.held), len(case.out))
        return say("The {} is not a trump.", case.card)

    def size(self, both: Contrast) -> float:
        return min(both.total, sum(map(both.gain_in, facts.plain_suits(both.good.view))))

    def purpose(self, both: Contrast) -> Sentence:
        return _drawing(both.good)


class KeepTrumps(Play):
    """By not ruffing."""

    id = "keep-trumps"
    needs_trumps = True
    hard_form = True
    summary = "Save your trumps for a better use"
    nudge = "Is a trump needed here, or would it do more later?"

    def fits(self, case: Case) -> bool:
        return case.discards and bool(case.trumps)

    def misses(self, good: Case, bad: Case) -> bool:
        return bad.is_trump

    def size(self, both: Contrast) -> float:
        wasted = not both.bad.beats or both.bad.partner_has_it
        return both.total if wasted else both.gain(Tricks(both.good.me, LATER, won_with=both.good.trumps))

    def purpose(self, both: Contrast) -> Sentence:
        good = both.good
        why = self.fault(both)
        return why and why + say("Throw the {} instead.", good.card)

    def fault(self, both: Contrast) -> Sentence:
        if why := not_needed(both):
            return why + (both.kept() or say("So the {} would be a trump wasted.", both.bad.card))
        return both.kept("Even if you do not ruff", least=LIKELY)


class KeepTrumpsToRuff(KeepTrumps):
    """By not leading them."""

    avoids = True

    def fits(self, case: Case) -> bool:
        return case.leads and not case.is_trump

    def size(self, both: Contrast) -> float:
        return max(both.gain_in(both.bad.suit), min(both.total, both.gain(Tricks(both.good.us, ruffed=True))))

    def purpose(self, both: Contrast) -> Sentence:
        good = both.good
        ruffs = [(seat, suit) for seat in good.us for suit in facts.plain_suits(good.view) if suit is not good.suit]
        seat, suit = max(ruffs, key=lambda each: both.gain(Tricks(each[:1], led=each[1], ruffed=True)))
        gained = both.gain(Tricks(good.us, ruffed=True)) >= BORNE_OUT
        return good.tell("If you keep off trumps, {}.", Ruffs((seat,), suit, EVER)) if gained else BLANK

    def fault(self, both: Contrast) -> Sentence:
        bad = both.bad
        only_partners = (
            bad.tell("{}, so the {} can draw only partner's.", Lacks(bad.them, bad.suit), bad.card, least=LIKELY)
            if bad.out
            else BLANK
        )
        return (only_partners or say("The {} uses up your own side's trumps.", bad.card)) + self.purpose(both)


class LastTrumps(Play):
    id = "last-trumps"
    needs_trumps = True
    summary = "Make the most of the trumps at the end of a hand"
    tricks = range(9, 13)
    needs_proof = True
    nudge = "Which trumps are left, and who has them? Who should lead to the last tricks?"

    def fits(self, case: Case) -> bool:
        view = case.view
        return len(view.hand) <= ENDING and len(case.trumps) >= 2 and facts.they_may_have_trumps(view)

    def misses(self, good: Case, bad: Case) -> bool:
        return good.is_trump or bad.is_trump

    def size(self, both: Contrast) -> float:
        return both.gain_in(both.good.view.trump)

    def purpose(self, both: Contrast) -> Sentence:
        good, view = both.good, both.good.view
        kept = tuple(card for card in good.trumps if card != good.card)[:2]
        makes = MakesLater(kept, len(kept))
        theirs = tuple(card for card in view.out(view.trump) if kept[-1] < card)
        if good.is_trump and theirs and (drops := good.tell("{}, and then {}.", Captures(theirs[:2]), makes)):
            return drops
        if good.leads and good.is_below(both.bad) and both.bad.is_master:
            template = "{} whenever you play it. So lead the {} first: {}."
            if first := good.tell(template, MakesLater(kept[:1]), good.card, Takes(good.partner)):
                return first
        if theirs and not (good.leads and good.is_trump):
            template = "After the {}, {} and must lead, so that you need not lead trumps yourself. Then {}."
            taker = max((good.them, good.partner), key=lambda seats: Takes(seats).chance(good))
            moved = both.gain(Tricks(taker, NOW)) >= WIDE_GAP
            if moved and (waits := good.tell(template, good.card, Takes(taker), makes)):
                return waits
        return good.tell("{}, and {}.", Takes(good.me), makes)

    def fault(self, both: Contrast) -> Sentence:
        bad = both.bad
        spent = bad.tell("Played now, {}.", FallsTo(bad.card)) if bad.is_trump and bad.is_top else BLANK
        return spent or next(
            filter(None, (both.harm_to((card,)) for card in reversed(bad.trumps) if card != bad.card)), BLANK
        )


class ShedATrump(LastTrumps):
    """The grand coup, and its relations."""

    def fits(self, case: Case) -> bool:
        needless = case.is_trump and case.suit is not case.led and (case.partner_has_it or not case.beats)
        return super().fits(case) and needless and len(case.kept) >= 2

    def misses(self, good: Case, bad: Case) -> bool:
        return bad.discards

    def purpose(self, both: Contrast) -> Sentence:
        good = both.good
        template = (
            "The {} gets rid of a spare trump, which would make you ruff later and lead trumps yourself. Then {}."
        )
        return good.tell(template, good.card, MakesLater(good.kept[:2], 2))

    def size(self, both: Contrast) -> float:
        return both.total  # the spare trump would have won, so the gain shows in another suit
