"""Plays that put the lead in the right hand."""

from whist_cli.engine.tricks import LATER, NOW, Tricks
from whist_cli.rules.cards import TEN, Suit, in_order
from whist_cli.rules.seats import THIRD, Seat
from whist_cli.tutor import facts
from whist_cli.tutor.case import Case
from whist_cli.tutor.claims import Cashes, FallsTo, Holds, MakesLater, More, Rarer, Takes
from whist_cli.tutor.measures import EVEN, LIKELY
from whist_cli.tutor.plays.play import Contrast, Play
from whist_cli.words.sentence import BLANK, Sentence, say


class Unblock(Play):
    id = "unblock"
    tricks = range(3, 11)
    summary = "Get a high card out of partner's way"
    needs_proof = True
    nudge = "Think about the next rounds of partner's suit. Could one of your cards get in the way?"

    def fits(self, case: Case) -> bool:
        view = case.view
        needless = case.discards or (
            case.follows and (view.partner_winning or not case.beats or not case.is_cheapest_winner)
        )
        if view.place == THIRD and case.follows and case.beats and not (view.partner_winning and case.best.rank >= TEN):
            return False  # that is just third hand high
        in_the_way = any(card < case.card and view.seat.partner in view.owners(card) for card in case.out)
        return needless and case.is_top and in_the_way and not case.is_trump and len(case.out) > len(case.kept)

    def misses(self, good: Case, bad: Case) -> bool:
        return bad.is_below(good) or (good.discards and good.is_master and bad.discards)

    def size(self, both: Contrast) -> float:
        return min(both.gain(self._partners(both)), both.gain_in(both.good.suit))

    def _partners(self, both: Contrast) -> Tricks:
        return Tricks(both.good.partner, LATER, both.good.suit, ruffed=False)

    def purpose(self, both: Contrast) -> Sentence:
        good, bad = both
        blocks = bad.tell("If you keep it, {}, and leave partner without the lead.", MakesLater(good.equals[:1]))
        frees = good.tell("With the {} out of the way, {}.", good.card, More(self._partners(both), bad.card))
        return blocks and frees and say("The {} unblocks partner's {}.", good.card, good.suit) + blocks + frees

    def fault(self, both: Contrast) -> Sentence:
        return say(
            "After the {}, you are left with a high {:one} that blocks partner's.", both.bad.card, both.good.suit
        )


def _best_suit(both: Contrast, seats: tuple[Seat, ...], besides: Suit | None = None) -> Tricks:
    """The later tricks that these seats gain most of, in one suit."""
    return max((Tricks(seats, LATER, suit, False) for suit in Suit if suit is not besides), key=both.gain)


class Entry(Play):
    """Leading to partner's high card."""

    id = "make-or-keep-an-entry"
    summary = "Look after a way of reaching your side's winners"
    needs_proof = True
    nudge = "Who needs the lead, you or partner? How can it be got there?"

    def fits(self, case: Case) -> bool:
        if not case.leads or not case.higher:
            return False
        owners = case.view.owners(case.higher[0])
        return case.view.seat.partner in owners and (not case.is_trump or len(owners) == 1)

    def misses(self, good: Case, bad: Case) -> bool:
        return bad.suit is not good.suit and (good.is_trump or not bad.is_trump)

    def size(self, both: Contrast) -> float:
        return min(both.gain(Tricks(both.good.partner, ruffed=False)), both.total)

    def purpose(self, both: Contrast) -> Sentence:
        good, bad = both
        holds = good.tell(
            "{}, so {}.", Holds(good.view.seat.partner, good.higher[:1]), Takes(good.partner), least=LIKELY
        )
        return holds and holds + good.tell("With the lead there, {}.", More(_best_suit(both, good.partner), bad.card))

    def fault(self, both: Contrast) -> Sentence:
        good, bad = both
        missed = Rarer(Tricks(good.partner, NOW), good.card)
        return bad.tell("Partner needs the lead. After the {}, {}.", bad.card, missed)


class MakeAnEntry(Entry):
    """The Deschapelles coup: giving up a high card, so that partner's lower one wins."""

    def fits(self, case: Case) -> bool:
        return case.leads and case.is_top and len(case.higher) == 1 and len(case.out) > 1

    def misses(self, good: Case, bad: Case) -> bool:
        return not self.fits(bad)

    def purpose(self, both: Contrast) -> Sentence:
        good = both.good
        holds = Holds(good.view.seat.partner, good.out[1:2])
        entry = good.tell("{}, which then becomes an entry to partner's winners.", holds, least=EVEN)
        drives = good.tell("{}.", FallsTo(good.card))
        return entry and drives and say("The {} drives out the {}.", good.card, good.higher) + entry


class Overtake(Entry):
    def fits(self, case: Case) -> bool:
        return not case.leads and case.partner_has_it and case.beats

    def misses(self, good: Case, bad: Case) -> bool:
        return not bad.beats

    def size(self, both: Contrast) -> float:
        return both.gain(_best_suit(both, both.good.me))

    def purpose(self, both: Contrast) -> Sentence:
        good, bad = both
        overtakes = good.tell(
            "Partner's {} is winning, but if you overtake it, {}.", good.best, Takes(good.me), least=LIKELY
        )
        needed = good.tell("With the lead, {}.", More(_best_suit(both, good.me), bad.card))
        return overtakes and needed and overtakes + needed

    def fault(self, both: Contrast) -> Sentence:
        return say("The {} leaves the lead with partner, when you need it.", both.bad.card)


class WinHigh(Entry):
    """So that the lower card can be led to partner later."""

    def fits(self, case: Case) -> bool:
        return (
            case.follows
            and case.beats
            and not case.is_cheapest_winner
            and not facts.threats(case.view, case.winners[-1])
        )

    def misses(self, good: Case, bad: Case) -> bool:
        return bad.is_cheapest_winner

    def size(self, both: Contrast) -> float:
        return both.gain(Tricks(both.good.partner, LATER, both.good.suit, ruffed=False))

    def purpose(self, both: Contrast) -> Sentence:
        good, bad = both
        template = "Win with the {}, and keep the {} as a way to give partner the lead: {}."
        entry = good.tell(template, good.card, bad.card, Cashes(good.partner, good.suit))
        others = [(card,) for card in in_order(good.view.hand) if card.suit is not good.suit]
        gains = (good.tell("Then {}.", MakesLater(cards)) for cards in others if both.harm_to(cards))
        return entry and entry + next(filter(None, gains), BLANK)

    def fault(self, both: Contrast) -> Sentence:
        return say(
            "After the {}, your last high {:one} is too high for partner to overtake.", both.bad.card, both.bad.suit
        )


class KeepAnEntry(Entry):
    avoids = True

    def fits(self, case: Case) -> bool:
        return case.leads and not case.is_trump and len(case.held) >= 3 and bool(case.view.higher_out(case.held[0]))

    def misses(self, good: Case, bad: Case) -> bool:
        return bad.is_master and not bad.is_trump and len(bad.equals) == 1

    def size(self, both: Contrast) -> float:
        return min(both.gain(Tricks(both.good.me, LATER, both.good.suit, False)), both.gain_in(both.good.suit))

    def purpose(self, both: Contrast) -> Sentence:
        good, bad = both
        template = "Keep the {} as an entry: {}, and get you back in when your {} are set up."
        return good.tell(template, bad.card, MakesLater(bad.equals), good.suit, least=LIKELY)

    def fault(self, both: Contrast) -> Sentence:
        good, bad = both
        return say(
            "The {} is an entry. Cashed now, it cannot get you back in once your {} are set up.", bad.card, good.suit
        )
