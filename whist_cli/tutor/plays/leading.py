"""Plays that choose a plain suit to lead, and the card from it."""

from collections.abc import Iterator

from whist_cli.engine.tricks import Tricks
from whist_cli.rules.cards import JACK, KING, TEN, Card
from whist_cli.rules.seats import LEAD, SECOND
from whist_cli.rules.view import View
from whist_cli.tutor import facts
from whist_cli.tutor.aims import suits
from whist_cli.tutor.case import Case
from whist_cli.tutor.claims import (
    CatchesLittle,
    FallsTo,
    Holds,
    IsMaster,
    More,
    NeverWins,
    Ruffs,
    Takes,
    Trial,
    WinsCheaply,
)
from whist_cli.tutor.measures import EVEN, FEW_OUT, LIKELY, LONG
from whist_cli.tutor.plays.play import Contrast, Play, Tip, words_of
from whist_cli.words.sentence import BLANK, Sentence, say


class Cash(Play):
    id = "cash"
    summary = "Take a winner while you can"
    nudge = "Have you a card that nothing in its suit can beat? Will it still win if you wait?"

    def fits(self, case: Case) -> bool:
        view = case.view
        draws = case.is_trump and facts.they_may_have_trumps(view) and len(case.held) < len(view.hand)
        takes = case.follows and view.place == SECOND and not case.is_trump and not case.is_low
        return case.is_master and (takes or (case.leads and not draws))

    def misses(self, good: Case, bad: Case) -> bool:
        return not (bad.is_master and bad.suit is good.suit)

    def purpose(self, both: Contrast) -> Sentence:
        good, bad = both
        if good.leads:
            return words_of(suits.run_a_suit(good) or suits.cash_before_a_ruff(good) or suits.cash(good))
        wins = good.tell("{}, and {}.", IsMaster(good.card, good.view.seat), Takes(good.me, "it"), least=EVEN)
        return wins and wins + next(filter(None, self._why_now(good, bad)), BLANK)

    def fault(self, both: Contrast) -> Sentence:
        good, bad = both
        if bad.suit is good.suit:
            return bad.tell("After the {}, {}.", bad.card, WinsCheaply(good.card))
        return say("The {} leaves a winner waiting, when you could take it now.", bad.card)

    def seen(self, view: View, card: Card) -> Sentence:
        if view.place != LEAD or card != facts.master_of(view, card.suit):
            return BLANK
        does = "drew trumps and kept the lead" if card.suit is view.trump else "would win unless ruffed"
        if not view.record.has_trumps:
            does = "was sure to win"
        return say("It was the master, so it {}.", does)

    def _why_now(self, good: Trial, bad: Trial) -> Iterator[Sentence]:
        view = good.view
        if ruffed := bad.tell("If you wait, {}.", Ruffs(good.them, good.suit)):
            yield (say("{}.", facts.only_out(view, good.suit)) if len(good.out) <= FEW_OUT else BLANK) + ruffed
        if len(good.equals) == 1:
            yield bad.tell("If you wait, the chance may not come again: {}.", NeverWins(good.equals))


class DriveOut(Play):
    id = "drive-out"
    summary = "Give up a high card to make the next one the master"
    nudge = "Which high cards stand in your side's way? Can you make them spend one?"

    def fits(self, case: Case) -> bool:
        splits = case.follows and case.view.place == SECOND and case.beats and not case.is_low
        return (splits or (case.leads and not case.ruffers)) and len(case.equals) > 1 and 0 < len(case.higher) <= 2

    def purpose(self, both: Contrast) -> Sentence:
        return words_of(suits.drive_out(both.good))

    def fault(self, both: Contrast) -> Sentence:
        good, bad = both
        if bad.suit is good.suit:
            return bad.tell("After the {}, {}.", bad.card, WinsCheaply(good.card))
        return BLANK

    def misses(self, good: Case, bad: Case) -> bool:
        return bad.suit is not good.suit or not self.fits(bad)

    def seen(self, view: View, card: Card) -> Sentence:
        if view.place == LEAD and card.rank == KING and not facts.played(view, card.suit):
            return say("A king is usually led from ace and king, or from king and queen to drive out the ace.")
        return BLANK


class PartnersSuit(Tip):
    id = "partners-suit"
    title = "partner's suit"
    summary = "Return partner's suit"
    lecture = "It is probably long, and each round brings its small cards nearer to winning."
    departure = "You would usually return partner's suit, but not here."
    nudge = "Which suit has partner led? What was partner hoping for?"
    drill = "your lead, later in the hand"
    through = ("drive-out", "draw-trumps", "make-or-keep-an-entry")

    def bears(self, case: Case) -> bool:
        returned = {trick.led for trick in case.view.record.tricks if trick.leader is case.view.seat}
        return case.leads and any(suit is case.suit or suit not in returned for suit in facts.partners_suits(case.view))

    def keeps(self, case: Case) -> bool:
        return case.suit in facts.partners_suits(case.view)

    def amiss(self, case: Case) -> Sentence:
        return say("{} are not a suit that partner opened.", case.suit)

    def purpose(self, both: Contrast) -> Sentence:
        return words_of(suits.return_partners_suit(both.good))

    def fault(self, both: Contrast) -> Sentence:
        return say("The {} does nothing for the suit that partner chose.", both.bad.card)

    def seen(self, view: View, card: Card) -> Sentence:
        opener = view.record.to_play.partner
        if view.place == LEAD and (trick := facts.opened_by(view, opener).get(card.suit)):
            return say("{} chose {} at trick {}, and returning the suit helps to set it up.", opener, card.suit, trick)
        return BLANK


class SetUpASuit(Play):
    id = "set-up-a-suit"
    summary = "Lead a long suit until its small cards win"
    nudge = "In which suit could your side's small cards win, once the others run out?"

    def fits(self, case: Case) -> bool:
        long = len(case.held) >= LONG or (len(case.held) > 1 and facts.began_with(case.view, case.suit) >= LONG)
        return case.leads and long and not (case.is_trump or case.is_master or case.ruffers)

    def misses(self, good: Case, bad: Case) -> bool:
        return bad.suit is not good.suit

    def purpose(self, both: Contrast) -> Sentence:
        return words_of(suits.set_up_a_suit(both.good))

    def fault(self, both: Contrast) -> Sentence:
        return say("The {} does nothing for your long suit.", both.bad.card)

    def seen(self, view: View, card: Card) -> Sentence:
        if (
            view.place == LEAD
            and card.suit is not view.trump
            and card.suit in facts.opened_by(view, view.record.to_play)
        ):
            return say("That goes on with the same suit: each round brings its small cards nearer to winning.")
        return BLANK


class LeadStrongSuit(Tip):
    id = "lead-strong-suit"
    title = "lead a strong suit"
    summary = "Lead from your strong suit"
    lecture = "Once the others run out of a long suit, even its small cards can win."
    nudge = SetUpASuit.nudge
    drill = "choosing a suit to lead"
    tricks = range(1, 5)
    through = ("set-up-a-suit",)

    def bears(self, case: Case) -> bool:
        view = case.view
        if not case.leads or facts.is_opening_lead(view):
            return case.leads
        spoken_for = case.is_trump or case.ruffers or case.suit in facts.partners_suits(view)
        return not spoken_for and bool(facts.strong_suits(view))

    def keeps(self, case: Case) -> bool:
        return case.suit in facts.strong_suits(case.view)

    def misses(self, good: Case, bad: Case) -> bool:
        return not self.keeps(bad) and len(bad.held) <= len(good.held)

    def amiss(self, case: Case) -> Sentence:
        return say("You hold {}, and another suit is longer or stronger.", facts.so_many(len(case.held), case.suit))

    def purpose(self, both: Contrast) -> Sentence:
        return words_of(suits.set_up_a_suit(both.good))

    def seen(self, view: View, card: Card) -> Sentence:
        if view.place != LEAD or card.suit is view.trump:
            return BLANK
        if facts.is_opening_lead(view):
            return say(
                "A first lead is probably from a long suit, so that its small cards can win once the others run out."
            )
        if not view.record.has_trumps:
            return say("Without trumps, a new suit is usually a long one to set up.")
        return say(
            "A new suit may be a long one to set up, or a short one to ruff later. The card does not show which."
        )


class LeadCard(Tip):
    id = "lead-card"
    title = "which card to lead"
    summary = "Lead the top of a sequence, or else low"
    lecture = (
        "High cards in sequence drive out what beats them; a high card on its own does better to wait. "
        "From ace and king, the custom is to lead the king."
    )
    nudge = "Are your high cards in sequence, or would one of them do better to wait?"
    drill = "choosing the card to lead"
    tricks = range(1, 7)
    through = ("drive-out", "keep-a-high-card")

    def bears(self, case: Case) -> bool:
        return case.leads and len(case.equals) < len(case.held)

    def keeps(self, case: Case) -> bool:
        view, top = case.view, case.held[0]
        if len(case.top) > 1 and len(view.higher_out(top)) <= 2:
            return case.is_top
        ripe = not view.higher_out(top) and (bool(facts.fallen(view, case.suit)) or len(case.held) > LONG)
        if case.is_top:
            return ripe or (bool(case.higher) and (top.rank < JACK or len(case.held) == 2))
        return case.is_low or case.equals[-1].rank < TEN or len(case.equals) > 1

    def misses(self, good: Case, bad: Case) -> bool:
        return bad.suit is good.suit and not self.keeps(bad)

    def amiss(self, case: Case) -> Sentence:
        if len(case.top) > 1 and not case.is_top:
            return say("You have high {} in sequence, and the {} is below them.", case.suit, case.card)
        return say("The {} is a high card with no equal beside it.", case.card)


class KeepAHighCardBack(Play):
    """On lead."""

    id = "keep-a-high-card"
    hard_form = True
    avoids = True

    def fits(self, case: Case) -> bool:
        return case.leads

    def misses(self, good: Case, bad: Case) -> bool:
        return len(bad.higher) <= 2 and not bad.is_low and not bad.is_below(good)

    def size(self, both: Contrast) -> float:
        return both.gain_in(both.bad.suit)

    def purpose(self, both: Contrast) -> Sentence:
        good, bad = both
        more = More(Tricks(good.us, led=bad.suit, ruffed=False), bad.card)
        return self._wasted(bad) + good.tell("If you keep the {} back, {}.", bad.card, more)

    def fault(self, both: Contrast) -> Sentence:
        return self.purpose(both)

    def _wasted(self, bad: Trial) -> Sentence:
        if not bad.higher:
            return bad.tell("Led now, {}.", CatchesLittle(), least=LIKELY)
        partners = Holds(bad.view.seat.partner, bad.higher[:1])
        clash = bad.tell(
            "{}, and {} over your {}: two high cards on one trick.", partners, Takes(bad.partner), bad.card, least=EVEN
        )
        return clash or bad.tell("Led now, {}.", FallsTo(bad.card))
