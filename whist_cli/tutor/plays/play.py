"""What every entry in the table of plays is made of."""

from typing import NamedTuple

from whist_cli.engine.tricks import EVER, LATER, NOW, Tricks
from whist_cli.rules.cards import NO_TRUMPS, PACK, Card, Cards, Suit, Trumps, of_suit
from whist_cli.rules.seats import Seat
from whist_cli.rules.view import View
from whist_cli.solver.ending import Ending
from whist_cli.tutor import facts
from whist_cli.tutor.aims.aim import Aim
from whist_cli.tutor.case import Case
from whist_cli.tutor.claims import Lacks, MakesLater, Rarer, Ruffs, Takes, Trial, WinsCheaply
from whist_cli.tutor.measures import ALMOST_SURE, LIKELY, VERY_FEW_OUT
from whist_cli.words.sentence import BLANK, Sentence, say

_WHOLE_SUITS: dict[Trumps, Cards] = {NO_TRUMPS: (), **{suit: of_suit(PACK, suit) for suit in Suit}}


class Contrast(NamedTuple):
    """Two cards, played out on the same layouts."""

    good: Trial
    bad: Trial

    def gain(self, tricks: Tricks) -> float:
        return self.good.outlook.count(tricks) - self.bad.outlook.count(tricks)

    def gain_in(self, suit: Trumps) -> float:
        """In the tricks that our side wins with cards of this suit, ruffs included."""
        return self.gain(Tricks(self.good.us, won_with=_WHOLE_SUITS[suit]))

    def saved_in(self, suit: Trumps) -> float:
        """The same, for the tricks that they are kept from."""
        return -self.gain(Tricks(self.good.them, won_with=_WHOLE_SUITS[suit]))

    @property
    def gain_now(self) -> float:
        return self.gain(Tricks(self.good.us, NOW))

    @property
    def total(self) -> float:
        return self.gain(Tricks(self.good.us))

    def harm_to(self, cards: Cards) -> Sentence:
        """How much less often one of these cards of ours wins, after the worse card."""
        good, bad = self
        opening = say("Played now") if bad.card in cards else say("After the {}", bad.card)
        return bad.tell("{}, {}.", opening, Rarer(Tricks(good.me, EVER, won_with=cards), good.card))

    def harm_now(self) -> Sentence:
        """The same for this trick."""
        good, bad = self
        rarer = bad.tell("Then {}.", Rarer(Tricks(good.us, NOW), good.card))
        return rarer and (bad.tell("Then {}.", Takes(good.them), least=ALMOST_SURE) or rarer)

    def cheap_win(self) -> Sentence:
        good, bad = self
        contested = bad.leads or bad.beats or bad.view.partner_winning
        return bad.tell("If you play lower, {}.", WinsCheaply(good.card)) if contested else BLANK

    def kept(self, opening: str = "Kept back", least: float = 0) -> Sentence:
        """That the worse card wins a trick if it is kept. With equals, it adds one only if they all win."""
        equals = self.bad.equals
        all_win = MakesLater(equals, len(equals))
        kept = (
            self.good.tell("{}, {}.", say(opening, self.bad.card), all_win, least=least) if len(equals) <= 3 else BLANK
        )
        if not kept and self.bad.discards and len(equals) > 1 and len(self.bad.higher) == 1:
            return say("Only the {} is above your {}, so they are all worth keeping.", self.bad.higher, equals)
        return kept

    def gain_by_keeping(self) -> float:
        """Through the worse card's winning later. It may then take the place of another winner, in any suit."""
        later = self.gain(Tricks(self.good.me, LATER, won_with=self.bad.held))
        return max(self.gain_in(self.bad.suit), min(later, self.total))


def why_short(trial: Trial, seats: tuple[Seat, ...]) -> Sentence:
    """The sign that one of the seats cannot follow the suit led."""
    lacks = Lacks((max(seats, key=lambda seat: Ruffs((seat,), trial.led, NOW).chance(trial)),), trial.led)
    if likely := trial.tell("{}.", lacks, least=LIKELY):
        return likely
    if len(trial.view.out(trial.led)) <= VERY_FEW_OUT:
        return say("{}.", facts.only_out(trial.view, trial.led))
    return trial.tell("From the play so far, {}.", lacks)


def ruff_looms(trial: Trial, seats: tuple[Seat, ...], opening: str, least: float = 0) -> Sentence:
    """That one of the seats ruffs this trick, with the sign of it."""
    ruffs = trial.tell("{}, {}.", say(opening, trial.card), Ruffs(seats, trial.led, NOW), least=least)
    return ruffs and why_short(trial, seats) + ruffs


def words_of(aim: Aim | None) -> Sentence:
    return aim.words if aim else BLANK


class Play:
    """A subclass that keeps its parent's id is another form of the same play."""

    id: str
    summary: str  # an imperative, for lists; of a tip, its maxim
    nudge: str  # what to think about, without the card
    drill = ""  # if it is a skill, the occasion for it; not the play, since that would be the answer
    tricks = range(1, 8)  # where its problems are sought: early, if that will do, so that they are real hands
    needs_trumps = False
    avoids = False  # it is about the harm of the other card, and does not say what this one is for
    needs_proof = False  # it is seldom the point of a card, so it is named only where it is seen to gain
    in_endings = False  # its problems are sought in endings with open hands, as whole deals seldom have one
    hard_form = False  # the book's card can fail by it
    through: tuple[str, ...] = ()  # the ids of other plays that are ways of making this one

    @property
    def name(self) -> str:
        return self.id.replace("-", " ")

    def fits(self, case: Case) -> bool:
        """Whether the card is an instance."""
        raise NotImplementedError

    def misses(self, good: Case, bad: Case) -> bool:
        """Whether the second card is a way of failing to make it."""
        return not self.fits(bad)

    def separates(self, good: Case, bad: Case) -> bool:
        return self.fits(good) and self.misses(good, bad)

    def may_arise(self, ending: Ending) -> bool:
        """A quick look at open hands, which spares the search for problems most of its work."""
        return True

    def size(self, both: Contrast) -> float:
        """The tricks by which the two cards differ through it."""
        return both.gain_in(both.good.suit)

    def purpose(self, both: Contrast) -> Sentence:
        """What the better card does. None if its main claim fails, and then it is not the reason."""
        return BLANK

    def fault(self, both: Contrast) -> Sentence:
        """What goes wrong after the worse card."""
        return BLANK

    def seen(self, view: View, card: Card) -> Sentence:
        """If another seat's card looks like this play, why it is made. `view` is the learner's, just before it."""
        return BLANK


class Tip(Play):
    """A play that the course teaches. Cards are marked by it, whether or not it makes a difference."""

    title: str  # as it is counted in a review
    lecture: str
    departure = ""  # said when the right card goes against it
    habit = True  # going against it is worth a word even when that costs nothing

    @property
    def name(self) -> str:
        return self.title

    def bears(self, case: Case) -> bool:
        """Whether this is an occasion for it."""
        raise NotImplementedError

    def keeps(self, case: Case) -> bool:
        """Whether the card is in keeping with it, on such an occasion."""
        raise NotImplementedError

    def amiss(self, case: Case) -> Sentence:
        """How a card that is not in keeping with it falls short. It does not name the right one."""
        raise NotImplementedError

    def is_behind(self, sentence: Sentence) -> bool:
        """Whether its maxim belongs before these words, which give a way of keeping it."""
        return True

    def fits(self, case: Case) -> bool:
        return self.bears(case) and self.keeps(case)

    def misses(self, good: Case, bad: Case) -> bool:
        return self.bears(bad) and not self.keeps(bad)
