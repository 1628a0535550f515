"""Plays that take several tricks to make: the throw-in, the squeeze, the crossruff and trump control."""

from whist_cli.engine.evaluation import DOUBTFUL
from whist_cli.engine.tricks import LATER, NOW, Tricks
from whist_cli.rules.cards import Suit
from whist_cli.rules.stakes import sure_trumps
from whist_cli.solver.ending import Ending
from whist_cli.tutor import facts, lines
from whist_cli.tutor.case import Case
from whist_cli.tutor.claims import More, Ruffs, Takes
from whist_cli.tutor.measures import EVEN, LIKELY
from whist_cli.tutor.plays.play import Contrast, Play
from whist_cli.words.sentence import BLANK, Sentence, say


class Endplay(Play):
    """One that the exact search finds, as a pattern in the line of best play."""

    needs_proof = in_endings = hard_form = True
    pattern: lines.Pattern

    def steps(self, line: lines.Line) -> Sentence:
        raise NotImplementedError

    def fits(self, case: Case) -> bool:
        return case.leads and len(case.view.hand) > 1

    def misses(self, good: Case, bad: Case) -> bool:
        return True

    def size(self, both: Contrast) -> float:
        return both.total

    def purpose(self, both: Contrast) -> Sentence:
        good, works = both.good, lines.Works(self.pattern, both.bad.card)
        line = works.line(good) if both.total >= DOUBTFUL else None
        return say("{}.", self.steps(line)) + told if line and (told := good.tell("{}.", works)) else BLANK

    def fault(self, both: Contrast) -> Sentence:
        return say("The {} misses a {}.", both.bad.card, self.id)


class ThrowIn(Endplay):
    id = "throw-in"
    summary = "Lose a trick to an opponent who must then lead to your advantage"
    nudge = "Which suit would you rather that they led? Can you leave an opponent with nothing else to lead?"
    pattern = staticmethod(lines.throw_in)

    def steps(self, line: lines.Line) -> Sentence:
        *winners, loser = line.leads
        first = say("cash the {}, then ", tuple(winners)) if winners else BLANK
        return say("This is a throw-in: {}give up the lead with the {}", first, loser)


def _one_guards_two(ending: Ending) -> bool:
    """In two suits, our side has a card beyond its top tricks, and one opponent has a card to stop it."""
    ours, theirs = ending.seat.team.seats, ending.seat.team.other.seats
    threats = [suit for suit in Suit if max(len(ending.holding(seat, suit)) for seat in ours) > ending.top_tricks(suit)]
    return any(
        sum(len(ending.holding(seat, suit)) > ending.top_tricks(suit) for suit in threats) >= 2 for seat in theirs
    )


class Squeeze(Endplay):
    id = "squeeze"
    summary = "Cash a winner on which an opponent cannot discard safely"
    nudge = "Does one opponent guard two suits? What will that player throw on your last winner?"
    pattern = staticmethod(lines.squeeze)

    def fits(self, case: Case) -> bool:
        return super().fits(case) and case.is_master

    def may_arise(self, ending: Ending) -> bool:
        """They have no trumps, and we have all the tricks but one on top, and can make that too."""
        theirs = any(ending.holding(seat, ending.trump) for seat in ending.seat.team.other.seats)
        left = len(ending.hands[ending.seat - 1])
        one_short = not theirs and sum(map(ending.top_tricks, Suit)) == left - 1
        return one_short and _one_guards_two(ending) and ending.tricks == left

    def steps(self, line: lines.Line) -> Sentence:
        *winners, last = line.leads
        first = say("the {} and then ", tuple(winners)) if winners else BLANK
        return say("This is a squeeze: cash {}the {}", first, last)


class Crossruff(Play):
    id = "crossruff"
    needs_trumps = True
    summary = "Ruff back and forth with partner, and leave trumps alone"
    nudge = "Which suit does partner lack, and which do you? Would your trumps win more together, or one at a time?"
    needs_proof = in_endings = hard_form = True

    def fits(self, case: Case) -> bool:
        view = case.view
        has_a_void = any(view.out(suit) for suit in facts.own_voids(view))
        return case.leads and not case.is_trump and bool(case.trumps) and has_a_void

    def misses(self, good: Case, bad: Case) -> bool:
        return bad.is_trump

    def may_arise(self, ending: Ending) -> bool:
        """We lead, and each of us has two trumps or more and lacks a suit that the other holds."""
        we = ending.seat, ending.seat.partner
        return ending.trick.leader is ending.seat and all(
            len(ending.holding(seat, ending.trump)) > 1
            and any(ending.holding(seat.partner, suit) and not ending.holding(seat, suit) for suit in Suit)
            for seat in we
        )

    def size(self, both: Contrast) -> float:
        return both.gain(Tricks(both.good.us, ruffed=True))

    def purpose(self, both: Contrast) -> Sentence:
        good, view = both.good, both.good.view
        ruffs_twice = good.outlook.chance(Tricks(good.partner, ruffed=True), 2) >= EVEN
        if not ruffs_twice and (len(good.trumps) > 2 or sure_trumps(view, good.trumps) == good.trumps):
            return BLANK  # our own trumps would win anyway, so only partner's one ruff gains
        voids = facts.own_voids(view)
        back = max((Ruffs(good.me, suit, range(1, 2)) for suit in voids), key=lambda claim: claim.chance(good))
        template = "This is a crossruff: {}, and then {}. Your trumps win one at a time, and do not fall together."
        return good.tell(template, Ruffs(good.partner, good.suit, NOW), back, least=EVEN)

    def fault(self, both: Contrast) -> Sentence:
        return say("The {} spends two of your side's trumps on one trick, and spoils a crossruff.", both.bad.card)


class KeepTrumpControl(Play):
    id = "keep-trump-control"
    needs_trumps = True
    summary = "Give up a trick now, so that you are not the first to run out of trumps"
    nudge = "Count their trumps and yours. What happens once yours have gone?"
    needs_proof = in_endings = hard_form = True

    def fits(self, case: Case) -> bool:
        declines = case.discards and bool(case.winners) and not case.view.partner_winning
        ducks = case.leads and case.is_trump and not case.is_master and not case.view.higher_out(case.held[0])
        return (declines or ducks) and len(case.trumps) > 1 and facts.they_may_have_trumps(case.view)

    def misses(self, good: Case, bad: Case) -> bool:
        return bad.is_trump and bad.is_master if good.leads else bad.ruffs

    def may_arise(self, ending: Ending) -> bool:
        """An opponent has nearly as many trumps as we have, and one leads a suit that we lack."""
        seat, leader = ending.seat, ending.trick.leader
        ours = len(ending.holding(seat, ending.trump))
        rival = any(0 <= ours - len(ending.holding(each, ending.trump)) <= 1 for each in seat.team.other.seats)
        lacking = [suit for suit in Suit if not ending.holding(seat, suit) and len(ending.holding(leader, suit)) > 1]
        return 1 < ours < 4 and rival and leader.team is not seat.team and bool(lacking)

    def size(self, both: Contrast) -> float:
        return both.total

    def purpose(self, both: Contrast) -> Sentence:
        good = both.good
        loses = good.tell(
            "Keep trump control: {}, but you keep your {}.", Takes(good.them), self._kept(good), least=LIKELY
        )
        harm = self._runs(both, "If you lead the {} first" if good.leads else "If you ruff")
        return loses and harm and loses + harm

    def fault(self, both: Contrast) -> Sentence:
        return self._runs(both, "After the {}")

    def _kept(self, good: Case) -> Sentence:
        return say("{}", good.held[0]) if good.leads else say("{:trump}", len(good.trumps))

    def _runs(self, both: Contrast, opening: str) -> Sentence:
        """Their suit, which we could stop only with a trump; or ours, which they could then ruff."""
        good, bad = both
        view = good.view
        tricks = [More(Tricks(bad.them, LATER, suit, ruffed=False), good.card) for suit in facts.own_voids(view)]
        if len(view.out(view.trump)) >= len(good.trumps):
            tricks.append(More(Tricks(bad.them, LATER, ruffed=True), good.card))
        most = max(tricks, key=lambda claim: claim.chance(bad), default=None)
        template = "{}, you run short of trumps, and {}."
        return bad.tell(template, say(opening, bad.card), most, least=EVEN) if most else BLANK
