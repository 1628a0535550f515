"""Plays that go for the trick in progress."""

from whist_cli.engine.tricks import Tricks
from whist_cli.rules.cards import JACK, TEN, Card
from whist_cli.rules.seats import FOURTH, SECOND, THIRD
from whist_cli.rules.view import View
from whist_cli.tutor import facts
from whist_cli.tutor.case import Case
from whist_cli.tutor.claims import FallsTo, IsMaster, Lacks, MakesLater, More, Takes, WinsCheaply
from whist_cli.tutor.measures import ALMOST_SURE, EVEN
from whist_cli.tutor.plays.play import Contrast, Play, Tip
from whist_cli.words.sentence import BLANK, Sentence, say


class WinTheTrick(Play):
    id = "win-the-trick"
    summary = "Play high enough to take the trick"
    nudge = "Who is still to play, and what could they have? What does it take to win this trick?"

    def fits(self, case: Case) -> bool:
        return case.is_top if case.leads else case.follows and case.beats and not case.partner_has_it

    def misses(self, good: Case, bad: Case) -> bool:
        return bad.is_below(good) and not (bad.beats and good.view.place == FOURTH)

    def size(self, both: Contrast) -> float:
        return both.gain_now

    def purpose(self, both: Contrast) -> Sentence:
        good, view = both.good, both.good.view
        if view.place == FOURTH:
            spare = BLANK if good.is_top else say("Your {} can wait.", good.held[0])
            return good.tell("You play last, so {}.", Takes(good.me)) + spare
        wins = good.tell("{}, so {}.", IsMaster(good.card, view.seat), Takes(good.me, "it"), least=EVEN)
        to_come = good.them if good.leads else good.left
        wins = wins or good.tell("{}, so {}.", Lacks(to_come, good.suit, good.card), Takes(good.me), least=ALMOST_SURE)
        wins = wins or good.tell("{}.", Takes(good.me))
        return wins and wins + both.cheap_win()

    def fault(self, both: Contrast) -> Sentence:
        bad = both.bad
        if bad.view.place == FOURTH:
            return say("The {} loses to their {}, when you could have won the trick.", bad.card, bad.best)
        if bad.follows and not bad.beats and not bad.view.partner_winning:
            return say("The {} leaves their {} winning.", bad.card, bad.best) + both.harm_now()
        lost = bad.tell("After the {}, {}.", bad.card, WinsCheaply(both.good.card))
        return lost or (both.harm_now() and say("The {} does too little for this trick.", bad.card) + both.harm_now())


class ThirdHandHigh(WinTheTrick, Tip):
    id = "third-hand-high"
    title = "third hand high"
    summary = "Third hand plays high"
    lecture = "You are your side's last chance, so do not let the last player win cheaply."
    departure = "Third hand usually plays high, but not here."
    drill = "playing third"
    tricks = range(1, 7)
    through = ("win-the-trick",)

    def bears(self, case: Case) -> bool:
        return case.follows and case.view.place == THIRD

    def keeps(self, case: Case) -> bool:
        view = case.view
        adds_nothing = view.partner_winning and facts.threats(view, case.best) == facts.threats(view, case.card)
        return case.is_top and case.beats and not adds_nothing

    def fits(self, case: Case) -> bool:
        return Tip.fits(self, case)

    def amiss(self, case: Case) -> Sentence:
        if case.is_top:
            return say("The {} does no more for this trick than a small card.", case.card)
        return say("The {} is not your highest {:one}.", case.card, case.suit)

    def size(self, both: Contrast) -> float:
        return max(both.gain_now, both.gain_in(both.good.suit))

    def purpose(self, both: Contrast) -> Sentence:
        good, threats = both.good, facts.threats(both.good.view, both.good.card)
        equal = say("The {} is as good as your {}.", good.card, good.held[0]) if good.card != good.held[0] else BLANK
        if not good.tell("{}", FallsTo(good.card)) and (wins := super().purpose(both)):
            return equal + wins
        if not threats:
            return BLANK
        price = say("the {:or}", threats) if len(threats) <= 2 else say("a high card")
        pays = say("The {} makes {} spend {} to win with a {:one}.", good.card, good.view.seat.left, price, good.suit)
        more = good.tell("So {}.", More(Tricks(good.us, led=good.suit, ruffed=False), both.bad.card))
        return equal + pays + (both.cheap_win() or more)

    def seen(self, view: View, card: Card) -> Sentence:
        if view.place == THIRD and card.suit is view.trick.led and view.beats_trick(card):
            return say("Third hand plays high, to win the trick or make the last player pay for it.")
        return BLANK


class WinCheaply(Tip):
    id = "win-cheaply"
    title = "fourth hand"
    summary = "Fourth hand wins cheaply or plays low"
    lecture = "Nobody plays after you, so spend no more than the trick needs."
    nudge = "You play last. What is the least that this trick needs?"
    drill = "playing last"
    tricks = range(1, 7)
    through = ("win-the-trick", "keep-a-high-card")

    def bears(self, case: Case) -> bool:
        return case.follows and case.view.place == FOURTH and not case.view.partner_winning

    def keeps(self, case: Case) -> bool:
        return case.is_cheapest_winner if case.winners else case.is_low

    def amiss(self, case: Case) -> Sentence:
        if case.beats:
            return say("A lower {:one} than the {} would have won as well.", case.suit, case.card)
        if case.winners:
            return say("The {} gives up a trick that you could win.", case.card)
        return say("A lower {:one} than the {} would have lost just as well.", case.suit, case.card)

    def seen(self, view: View, card: Card) -> Sentence:
        if view.place == FOURTH and card.suit is view.trick.led and view.beats_trick(card):
            return say(
                "It beat the {}, and the last player wins as cheaply as possible.", view.trick.best(view.trump)[1]
            )
        return BLANK


class Finesse(Play):
    id = "finesse"
    hard_form = True
    summary = "Try to win with a card that is not your best"
    nudge = "Which missing cards matter here, and who is likely to hold them? Might less than your best do?"
    drill = "to finesse or not"

    def fits(self, case: Case) -> bool:
        """Just one card lies between it and our best, and the next player might hold that."""
        view = case.view
        if not (case.follows and case.beats) or view.place == FOURTH or case.is_top or case.left_is_void:
            return False
        above_top = view.higher_out(case.held[0])
        lone = view.place == SECOND and case.is_low
        return len(case.higher) == len(above_top) + 1 <= 2 and not lone

    def misses(self, good: Case, bad: Case) -> bool:
        return bad.is_top and good.is_below(bad)

    def purpose(self, both: Contrast) -> Sentence:
        good, left = both.good, both.good.view.seat.left
        keeps = good.tell("Then {}.", MakesLater(good.top[:2]))
        if marked := good.tell("{}, so finesse it.", Lacks(good.left, good.suit, good.card), least=ALMOST_SURE):
            return marked + (good.tell("{}, and {}.", Takes(good.me), MakesLater(good.top[:2])) or keeps)
        hope = say("The {} is a finesse: it hopes that {} has not got the {}.", good.card, left, good.higher[-1])
        gain = good.tell("{}, and {}.", Takes(good.me), MakesLater(good.top[:2]))
        return gain and hope + gain

    def fault(self, both: Contrast) -> Sentence:
        return say("The {} spends your best {:one} when a lower one might have won.", both.bad.card, both.bad.suit)


class Cover(Play):
    id = "cover"
    tricks = range(1, 11)
    summary = "Play a higher card on their honor"
    nudge = "Could you make the next player pay more for this trick?"

    def fits(self, case: Case) -> bool:
        if not (case.follows and case.view.place == SECOND and case.beats and case.best.rank >= TEN):
            return False
        return bool(facts.threats(case.view, case.card)) and not case.is_low

    def misses(self, good: Case, bad: Case) -> bool:
        return not bad.beats

    def purpose(self, both: Contrast) -> Sentence:
        good = both.good
        price = facts.threats(good.view, good.card)
        if len(price) > 2:
            return BLANK
        covers = say(
            "The {} covers their {}: to beat it in {}, they must spend the {:or} as well.",
            good.card,
            good.best,
            good.suit,
            price,
        )
        return covers + good.tell("So {}.", More(Tricks(good.us, led=good.suit, ruffed=False), both.bad.card))

    def fault(self, both: Contrast) -> Sentence:
        return say("The {} leaves their {} winning.", both.bad.card, both.bad.best) + both.harm_now()


class Capture(WinTheTrick):
    """Second hand takes a high card with the master."""

    def fits(self, case: Case) -> bool:
        return case.view.place == SECOND and super().fits(case) and case.is_master and case.best.rank >= JACK

    def purpose(self, both: Contrast) -> Sentence:
        good = both.good
        worth = good.tell(
            "Their {} is a high card, worth capturing, and {}.", good.best, IsMaster(good.card, good.view.seat)
        )
        return worth + (good.tell("{}.", Takes(good.me, "it"), least=EVEN) or say("Only a trump can beat it."))

    def size(self, both: Contrast) -> float:
        return max(both.gain_now, both.gain_in(both.good.suit))
