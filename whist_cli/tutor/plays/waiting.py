"""Plays that keep a high card back from the trick in progress."""

from collections.abc import Iterator

from whist_cli.engine.tricks import LATER, Tricks
from whist_cli.rules.cards import TEN, Card
from whist_cli.rules.seats import FOURTH, SECOND
from whist_cli.rules.view import View
from whist_cli.tutor import facts
from whist_cli.tutor.case import Case
from whist_cli.tutor.claims import FallsTo, Holds, IsMaster, Lacks, MakesLater, More, Takes
from whist_cli.tutor.measures import ALMOST_SURE, EVEN, LIKELY, WIDE_GAP
from whist_cli.tutor.plays.play import Contrast, Play, Tip, ruff_looms
from whist_cli.words.sentence import BLANK, Sentence, say


def not_needed(both: Contrast) -> Sentence:
    """Why the worse card, a higher one or a trump, does this trick no good."""
    return next(filter(None, _needless(both)), BLANK)


def _needless(both: Contrast) -> Iterator[Sentence]:
    good, bad = both
    view, best, partner = good.view, good.best, good.view.seat.partner
    if view.partner_winning:
        if view.place == FOURTH:
            yield say("Partner's {} has won the trick.", best)
        yield good.tell("{}, so {}.", IsMaster(best, partner), Takes(good.partner, "it"), least=LIKELY)
        yield good.tell("Partner's {} is on top, and {}.", best, Takes(good.partner, "it"), least=LIKELY)
    if bad.discards:
        yield say("No discard can win this trick, so throw a low card.")
    if not bad.beats:
        if view.partner_winning:
            yield say("Partner's {} already beats your {}.", best, bad.card)
        if good.follows and best.suit is not good.led:
            yield say("They have ruffed with the {}, so no {:one} can win.", best, good.suit)
        if good.follows and not good.winners:
            yield say("None of your {} can beat their {}.", good.suit, best)
        yield say("The {} cannot beat their {}.", bad.card, best)
    if good.beats:
        if view.place == FOURTH:
            yield say("The {} is enough to beat their {}.", good.card, best)
        yield good.tell("{}, so {}.", Lacks(good.left, good.suit, good.card), Takes(good.me), least=ALMOST_SURE)
        yield good.tell("Even {}.", Takes(good.me), least=LIKELY)
    partners = good.tell("Even if you discard, {}." if good.discards else "If you play low, {}.", Takes(good.partner))
    if view.place == SECOND and view.higher_out(best) and partners:
        holds = good.tell("{}, and plays last.", Holds(partner, view.higher_out(best)[:1]), least=LIKELY)
        yield holds and holds + partners
    lost = BLANK if bad.ruffs else bad.tell("Played now, {}.", FallsTo(bad.card))
    yield (lost or ruff_looms(bad, bad.left, "If you play the {}")) + partners
    if both.gain_now > -WIDE_GAP:
        yield say("The {} would do little more for this trick.", bad.card)


class KeepAHighCard(Play):
    id = "keep-a-high-card"
    hard_form = True
    summary = "Save a high card for a later trick"
    nudge = "Would a high card gain anything on this trick? Which of yours could win a later one?"

    def fits(self, case: Case) -> bool:
        return not case.leads and not case.is_top

    def misses(self, good: Case, bad: Case) -> bool:
        return good.is_below(bad)

    def purpose(self, both: Contrast) -> Sentence:
        why = not_needed(both)
        return why and why + (both.kept() or say("So spend only the {}.", both.good.card))

    def fault(self, both: Contrast) -> Sentence:
        return not_needed(both) + (both.kept() or say("So the {} is wasted on it.", both.bad.card))

    def seen(self, view: View, card: Card) -> Sentence:
        if card.suit is not view.trick.led or view.beats_trick(card):
            return BLANK
        best = view.trick.best(view.trump)[1]
        return say("It could not beat the {}, and a player who cannot win gives up the lowest card.", best)

    def size(self, both: Contrast) -> float:
        wasted = not both.bad.beats or both.bad.partner_has_it
        return both.total if wasted else both.gain_by_keeping()


class SecondHandLow(KeepAHighCard, Tip):
    id = "second-hand-low"
    title = "second hand low"
    summary = "Second hand plays low"
    lecture = "Partner plays last and may win cheaply, so your high cards can wait."
    departure = "Second hand usually plays low, but not here."
    drill = "playing second"
    tricks = range(1, 7)
    through = ("keep-a-high-card",)

    def bears(self, case: Case) -> bool:
        return case.follows and case.view.place == SECOND

    def keeps(self, case: Case) -> bool:
        return case.is_low

    def fits(self, case: Case) -> bool:
        return Tip.fits(self, case)

    def amiss(self, case: Case) -> Sentence:
        if case.beats:
            return say("The {} is spent before partner has played.", case.card)
        return say("A lower {:one} than the {} would have lost just as well.", case.suit, case.card)

    def seen(self, view: View, card: Card) -> Sentence:
        if view.place != SECOND or card.suit is not view.trick.led:
            return BLANK
        if card.rank < TEN or not view.beats_trick(card):
            return say("Second hand usually plays low, and leaves the trick to the partner who plays last.")
        return say("Second hand plays high with a master, with two equal high cards, or with nothing lower.")


class PartnersTrick(Tip):
    id = "partners-trick"
    title = "partner's trick"
    summary = "Leave partner's trick alone"
    lecture = "A trick counts the same whichever of you wins it."
    nudge = "Who is winning this trick so far? Does it need anything from you?"
    drill = "when partner is winning"
    through = ("keep-a-high-card", "keep-trumps")

    def bears(self, case: Case) -> bool:
        return not case.leads and case.partner_has_it and (case.follows or bool(case.trumps))

    def keeps(self, case: Case) -> bool:
        return case.discards or (case.is_low and len(case.held) == len(case.view.legal))

    def amiss(self, case: Case) -> Sentence:
        return say("Partner's {} is winning, so the {} is not needed.", case.best, case.card)

    def seen(self, view: View, card: Card) -> Sentence:
        if card.suit is not view.trick.led or view.beats_trick(card):
            return BLANK
        holder, best = view.trick.best(view.trump)
        if holder is view.record.to_play.partner:
            return say("That side's {} was winning already, so there was no need to spend a high card.", best)
        return BLANK


class HoldUp(Play):
    id = "hold-up"
    summary = "Refuse a trick that you could win"
    tricks = range(3, 12)
    needs_proof = True
    nudge = "Must you win this trick now, or would your high card do more later?"

    def fits(self, case: Case) -> bool:
        view = case.view
        if not case.follows or case.beats or view.partner_winning or not case.winners:
            return False
        return not facts.threats(view, case.winners[0]) and (view.place != SECOND or case.best.rank >= TEN)

    def misses(self, good: Case, bad: Case) -> bool:
        return bad.beats and not facts.threats(bad.view, bad.card)

    def size(self, both: Contrast) -> float:
        return max(both.gain_in(both.good.suit), both.saved_in(both.good.suit))

    def purpose(self, both: Contrast) -> Sentence:
        good, bad = both
        waits = good.tell("{}, but {}.", Takes(good.them), MakesLater(bad.equals[:2]), least=EVEN)
        return waits and say("Hold up your {} for now.", bad.card) + (
            self._cuts_them_off(both) or waits + self._gain(both)
        )

    def _cuts_them_off(self, both: Contrast) -> Sentence:
        good, bad = both
        runs = bad.tell("If you take it now, {}.", More(Tricks(good.them, LATER, good.suit, False), good.card))
        if good.view.record.has_trumps or len(good.winners) > 1 or not runs:
            return BLANK
        template = "It is your only stopper in {}. Wait, and one opponent may run out, and have none to lead back."
        return say(template, good.suit) + runs

    def fault(self, both: Contrast) -> Sentence:
        return say("The {} takes the trick too soon.", both.bad.card) + self._gain(both)

    def _gain(self, both: Contrast) -> Sentence:
        good, bad = both
        ours = good.tell("If you wait, {}.", More(Tricks(good.us, led=good.suit, ruffed=False), bad.card))
        return ours or bad.tell("Once it has gone, {}.", More(Tricks(good.them, LATER, good.suit, False), good.card))
