"""The tips on remembering. Each is kept by making some other play that the fallen cards call for."""

from whist_cli.rules.cards import ACE, Cards
from whist_cli.rules.seats import FOURTH
from whist_cli.tutor import facts
from whist_cli.tutor.case import Case
from whist_cli.tutor.claims import Captures, IsMaster, Lacks, Made
from whist_cli.tutor.plays.play import Play, Tip
from whist_cli.words.sentence import Sentence, say


class Remembering(Tip):
    habit = False

    def called_for(self, case: Case) -> Cards:
        """The legal cards that one who remembered would choose among; none if memory has no say."""
        raise NotImplementedError

    def bears(self, case: Case) -> bool:
        return 0 < len(self.called_for(case)) < len(case.view.legal)

    def keeps(self, case: Case) -> bool:
        return not set(case.equals).isdisjoint(self.called_for(case))


class RememberTrumps(Remembering):
    id = "remember-trumps"
    needs_trumps = True
    title = "remember trumps"
    summary = "Remember the trumps"
    lecture = "Knowing who can still ruff tells you which suits are safe to lead."
    nudge = "Who has shown out of a suit, and who may still have trumps?"
    drill = "who still has trumps"
    through = ("avoid-a-ruff", "avoid-a-ruff-and-discard", "draw-trumps", "keep-trumps", "overruff")

    def called_for(self, case: Case) -> Cards:
        view = case.view
        if not case.leads:
            looms = not case.follows and case.left_is_void and facts.may_ruff(view, view.seat.left, case.led)
            return tuple(card for card in case.winners if looms and card not in view.equals(case.winners[-1]))
        if not facts.they_may_have_trumps(view):
            return tuple(card for card in view.legal if card.suit is not view.trump and view.out(view.trump))
        masters = tuple(card for card in case.trumps if not view.higher_out(card))
        if len(view.out(view.trump)) == 1 and masters:
            return masters
        return tuple(card for card in view.legal if not facts.ruffers(view, card.suit))

    def is_behind(self, sentence: Sentence) -> bool:
        return any(isinstance(made.claim, Lacks | Captures) and made.proved for made in sentence.values(Made))

    def amiss(self, case: Case) -> Sentence:
        if case.leads and case.ruffers:
            return say("{}.", facts.has_none(case.view, case.ruffers[0], case.suit))
        return say("The {} takes no account of who still has trumps.", case.card)


class RememberHighCards(Remembering):
    id = "remember-high-cards"
    title = "remember high cards"
    summary = "Remember the high cards"
    lecture = "Each one that falls moves the next card up."
    nudge = "Which high cards have gone? Which card is now the best of its suit?"
    drill = "which high cards have gone"
    through = ("cash", "win-the-trick", "third-hand-high", "keep-a-high-card", "keep-trumps")

    def called_for(self, case: Case) -> Cards:
        view = case.view
        promoted = tuple(card for card in view.legal if facts.is_promoted(view, card))
        if case.leads:
            return tuple(card for card in promoted if not facts.ruffers(view, card.suit))
        if view.place != FOURTH and view.partner_winning and facts.is_promoted(view, case.best):
            return tuple(card for card in view.legal if not view.beats_trick(card))
        if case.follows:
            return tuple(card for card in promoted if view.beats_trick(card) and view.place != FOURTH)
        worth_keeping = [card for card in promoted if card.suit is not view.trump and view.out(card.suit)]
        return tuple(card for card in view.legal if worth_keeping and card not in worth_keeping)

    def is_behind(self, sentence: Sentence) -> bool:
        return any(isinstance(made.claim, IsMaster) and made.claim.card.rank < ACE for made in sentence.values(Made))

    def amiss(self, case: Case) -> Sentence:
        return say("The {} takes no account of the high cards that have gone.", case.card)


class ReadTheCards(Play):
    """A topic for problems, which are proved by their clue. The reason for the card is always some other play."""

    id = "read-the-cards"
    summary = "Leave the usual card, because of what the play has shown"
    nudge = "Go back over the tricks. What has each player shown, or denied?"
    tricks = range(4, 11)

    def fits(self, case: Case) -> bool:
        return False
