"""Plays that choose a plain suit to lead, and the card from it."""

from collections.abc import Iterator

from whist_cli.engine.tricks import NOW, Tricks
from whist_cli.rules.cards import ACE, JACK, KING, TEN, Card, Suit
from whist_cli.rules.seats import LEAD, SECOND
from whist_cli.rules.view import View
from whist_cli.tutor import facts
from whist_cli.tutor.case import Case
from whist_cli.tutor.claims import (
    Captures,
    Cashes,
    CatchesLittle,
    FallsTo,
    Holds,
    IsMaster,
    Lacks,
    MakesLater,
    More,
    NeverWins,
    Ruffs,
    Takes,
    Trial,
    WinsCheaply,
)
from whist_cli.tutor.measures import EVEN, FEW_OUT, LIKELY, LONG
from whist_cli.tutor.plays.play import Contrast, Play, Tip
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
        wins = good.tell("{}, and {}.", IsMaster(good.card, good.view.seat), Takes(good.me, "it"), least=EVEN)
        custom = good.leads and good.card.rank == KING and len(good.equals) > 1 and good.held[0].rank == ACE
        wins += say("From ace and king, the custom is to lead the king.") if wins and custom else BLANK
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
        if good.is_trump and 0 < len(good.out) <= 2:
            yield good.tell("{}.", Captures(good.out))
        if ruffed := bad.tell("If you wait, {}.", Ruffs(good.them, good.suit)):
            yield (say("{}.", facts.only_out(view, good.suit)) if len(good.out) <= FEW_OUT else BLANK) + ruffed
        if len(good.equals) == 1:
            yield bad.tell("If you wait, the chance may not come again: {}.", NeverWins(good.equals))
        if isinstance(view.trump, Suit) and not good.is_trump and not facts.they_may_have_trumps(view):
            yield good.tell("{}, so it cannot be ruffed.", Lacks(good.them, view.trump))
        if good.leads:
            yield say("Take the trick while you have the lead.")


class DriveOut(Play):
    id = "drive-out"
    summary = "Give up a high card to make the next one the master"
    nudge = "Which high cards stand in your side's way? Can you make them spend one?"

    def fits(self, case: Case) -> bool:
        splits = case.follows and case.view.place == SECOND and case.beats and not case.is_low
        return (splits or (case.leads and not case.ruffers)) and len(case.equals) > 1 and 0 < len(case.higher) <= 2

    def purpose(self, both: Contrast) -> Sentence:
        good = both.good
        others = tuple(card for card in good.equals if card != good.card)[:2]
        then = good.tell("Then {}.", MakesLater(others))
        if not then or _partner_ruffs(good) or good.tell("{}", Lacks(good.them, good.suit, good.card), least=LIKELY):
            return BLANK
        template = "Your {} are equal, so you can spare one to drive out the {:or}."
        return say(template, good.equals[:3], good.higher) + then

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
    drill, last_trick = "your lead, later in the hand", 7
    through = ("drive-out", "draw-trumps", "make-or-keep-an-entry")

    def bears(self, case: Case) -> bool:
        returned = {trick.led for trick in case.view.record.tricks if trick.leader is case.view.seat}
        return case.leads and any(suit is case.suit or suit not in returned for suit in facts.partners_suits(case.view))

    def keeps(self, case: Case) -> bool:
        return case.suit in facts.partners_suits(case.view)

    def amiss(self, case: Case) -> Sentence:
        return say("{} are not a suit that partner opened.", case.suit)

    def purpose(self, both: Contrast) -> Sentence:
        good, partner = both.good, both.good.view.seat.partner
        if good.is_trump or good.ruffers or not good.tell("{}", Holds(partner, good.out), least=LIKELY):
            return BLANK
        chose = say("Partner chose {} at trick {}.", good.suit, facts.partners_suits(good.view)[good.suit])
        wins = good.tell("Another round helps to set the suit up, and {}.", Cashes(good.partner, good.suit))
        wins = wins or good.tell("If you lead it back, {}.", Takes(good.partner))
        unblocks = len(good.held) == 2 and good.is_top and not good.is_low
        first = say("The {} goes first, to keep out of partner's way.", good.card) if unblocks else BLANK
        return chose + (wins or good.tell("{}.", Holds(partner, good.out))) + first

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
        good = both.good
        hopes = tuple(card for card in good.kept if good.view.higher_out(card))
        then = good.tell("Each round uses up theirs, so {}.", MakesLater(hopes)) if hopes else BLANK
        count = say(
            "You hold {}, and the other three have {}.", facts.so_many(len(good.held), good.suit), len(good.out)
        )
        return BLANK if _partner_ruffs(good) else then and count + then + _fourth_best(good)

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


def _partner_ruffs(good: Trial) -> bool:
    """Then the lead does nothing for the suit."""
    return Ruffs(good.partner, good.suit, NOW).chance(good) >= EVEN


def _fourth_best(case: Case) -> Sentence:
    if case.view.terms.signals and case.held[3:4] == (case.card,) and not facts.played(case.view, case.suit):
        return say("The {} is your fourth best, which shows partner three higher.", case.card)
    return BLANK


class LeadStrongSuit(Tip):
    id = "lead-strong-suit"
    title = "lead a strong suit"
    summary = "Lead from your strong suit"
    lecture = "Once the others run out of a long suit, even its small cards can win."
    departure = "The usual lead is from your strong suit, but not here."
    nudge = SetUpASuit.nudge
    drill, last_trick = "choosing a suit to lead", 4
    through = ("set-up-a-suit", "drive-out")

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
        good = both.good
        if good.is_trump or good.is_master or len(good.held) < LONG:
            return BLANK
        holds = say(
            "You hold {}, and each round brings your last ones nearer to winning.",
            facts.so_many(len(good.held), good.suit),
        )
        return holds + (_fourth_best(good) or _keeps_top(good))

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


def _keeps_top(good: Trial) -> Sentence:
    return BLANK if good.is_top else good.tell("You lead low, and {}.", MakesLater(good.top[:2]))


class LeadCard(Tip):
    id = "lead-card"
    title = "which card to lead"
    summary = "Lead the top of a sequence, or else low"
    lecture = (
        "High cards in sequence drive out what beats them; a high card on its own does better to wait. "
        "From ace and king, the custom is to lead the king."
    )
    nudge = "Are your high cards in sequence, or would one of them do better to wait?"
    drill, last_trick = "choosing the card to lead", 6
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
