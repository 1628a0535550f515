"""What the tutor may assert. A claim is a value with a chance, and its words follow from that chance."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from whist_cli.engine.evaluation import Evaluation
from whist_cli.engine.tricks import LATER, NOW, Tricks
from whist_cli.rules.cards import JACK, Card, Cards, Suit
from whist_cli.rules.seats import Seat
from whist_cli.rules.stakes import surely_wins_trick
from whist_cli.tutor import facts
from whist_cli.tutor.case import Case
from whist_cli.tutor.measures import ALMOST_SURE, BORNE_OUT, POSSIBLE, WIDE_GAP, Hedge, odds
from whist_cli.words.sentence import BLANK, UNSAID, Sentence, joined, say

if TYPE_CHECKING:
    from whist_cli.engine.outlook import Outlook

Seats = tuple[Seat, ...]


@dataclass(frozen=True)
class Trial(Case):
    """A card, with the layouts that it was tried on and the play-outs that followed."""

    evaluation: Evaluation

    @classmethod
    def of(cls, evaluation: Evaluation, card: Card) -> "Trial":
        return cls(evaluation.view, card, evaluation)

    @cached_property
    def outlook(self) -> "Outlook":
        return self.beside(self.card)

    def beside(self, card: Card) -> "Outlook":
        """The outlook after any legal card."""
        tried = self.evaluation.option(card).card
        outlook = self.evaluation.evidence.outlook(tried)
        return outlook if tried == card else outlook.exchanged(tried, card)

    def tell(self, template: str, *values: object, least: float = 0) -> Sentence:
        """One sentence on what holds after this card, or none if a claim among its values is too rare."""
        worded, made = list(values), []
        for place, claim in enumerate(values):
            if isinstance(claim, Claim):
                chance = claim.chance(self)
                if chance < max(least, claim.least):
                    return BLANK
                hedge = Hedge(chance, self.evaluation.exact or claim.proved(self))
                worded[place] = claim.words(self, hedge)
                made.append(Made(claim, self.card, *hedge))
        sentence = say(template, *worded).capitalized()
        return Sentence((*sentence.parts, (tuple(made), UNSAID)))


class Claim(ABC):
    least = POSSIBLE

    @abstractmethod
    def chance(self, trial: Trial) -> float: ...

    @abstractmethod
    def words(self, trial: Trial, hedge: Hedge) -> Sentence:
        """A clause, with no capital and no full stop."""

    def proved(self, trial: Trial) -> bool:
        """Whether the view alone makes it certain. Being true on every layout tried is not enough."""
        return False


@dataclass(frozen=True)
class Made:
    """A claim as it was made. It travels in its sentence, so that it can be checked."""

    claim: Claim
    after: Card
    chance: float
    proved: bool

    @property
    def gist(self) -> tuple[object, ...]:
        """The same for two claims that a listener would take for one."""
        return type(self.claim), self.after, getattr(self.claim, "seats", ())


def not_yet_said(sentence: Sentence, said: Sentence) -> Sentence:
    """Without the parts that have been said, in those words or others. If its first has, the rest adds nothing."""
    words = {piece.parts[:3] for piece in said.split()}
    claims = {made.gist for made in said.values(Made)}

    def is_new(piece: Sentence) -> bool:
        made = {each.gist for each in piece.values(Made)}
        return not made <= claims if made else piece.parts[:3] not in words

    pieces = sentence.split()
    return joined(filter(is_new, pieces)) if pieces and is_new(pieces[0]) else BLANK


def _who(trial: Trial, seats: Seats) -> Sentence:
    return say("{}", seats[0]) if len(seats) == 1 else say("your side" if trial.view.seat in seats else "they")


def _yours(cards: Cards) -> Sentence:
    """Any one of some cards of a suit."""
    if len(cards) <= 2:
        return say("your {:or}", cards)
    return say("one of your {}{}", "small " if cards[0].rank < JACK else "", cards[0].suit)


# Where the cards are


@dataclass(frozen=True)
class IsMaster(Claim):
    card: Card
    owner: Seat

    def chance(self, trial: Trial) -> float:
        return facts.is_master(trial.view, self.card)

    def proved(self, trial: Trial) -> bool:
        return True

    def words(self, trial: Trial, hedge: Hedge) -> Sentence:
        mastery, gone = facts.mastery(trial.view, self.card), facts.fallen_above(trial.view, self.card)
        if 0 < len(gone) <= 3:
            return say("with the {} gone, {:'s} {} is now {}", gone, self.owner, self.card, mastery)
        return say("{:'s} {} is {}", self.owner, self.card, mastery)


@dataclass(frozen=True)
class Holds(Claim):
    """The seat holds at least one of these cards of a suit."""

    seat: Seat
    cards: Cards

    def chance(self, trial: Trial) -> float:
        return trial.evaluation.evidence.chance_holds((self.seat,), self.cards)

    def proved(self, trial: Trial) -> bool:
        return any(trial.view.owners(card) == {self.seat} for card in self.cards)

    def words(self, trial: Trial, hedge: Hedge) -> Sentence:
        what = say("the {:or}", self.cards) if len(self.cards) <= 2 else say("more {}", self.cards[0].suit)
        turned = " (the turn-up)" if self.cards == (trial.view.record.turn_up,) else ""
        return say("{} {} {}{}", self.seat, hedge.has, what, turned)


@dataclass(frozen=True)
class Lacks(Claim):
    """None of the seats holds a card of the suit; or, with `over`, one that beats that card."""

    seats: Seats
    suit: Suit
    over: Card | None = None

    def _cards(self, trial: Trial) -> Cards:
        return trial.view.higher_out(self.over) if self.over else trial.view.out(self.suit)

    def chance(self, trial: Trial) -> float:
        return 1 - trial.evaluation.evidence.chance_holds(self.seats, self._cards(trial))

    def proved(self, trial: Trial) -> bool:
        return not any(trial.view.owners(card).intersection(self.seats) for card in self._cards(trial))

    def words(self, trial: Trial, hedge: Hedge) -> Sentence:
        view, (seat, *others) = trial.view, self.seats
        suits = say("trumps") if self.suit is view.trump else say("{}", self.suit)
        if not view.out(self.suit):
            return say("nobody else has any {} left", suits)
        if not others and view.shown_out(seat, self.suit):
            return say("{} showed out of {} at trick {}", seat, suits, view.record.voids[seat, self.suit])
        what = say("{:one} above the {}", self.suit, self.over) if self.over else suits
        has = say("{} {}", seat, hedge.has) if not others else say("they {}", hedge.has.replace("has", "have"))
        return say("{} no {}", has, what)


# This trick


@dataclass(frozen=True)
class Takes(Claim):
    """The trick in progress goes to one of these seats."""

    seats: Seats
    subject: str = ""  # where the card has just been named

    def chance(self, trial: Trial) -> float:
        return trial.outlook.chance(Tricks(self.seats, NOW))

    def proved(self, trial: Trial) -> bool:
        view = trial.view
        if view.seat.partner in self.seats or (self.seats == trial.me and not trial.leads):
            return self.chance(trial) == 1 and surely_wins_trick(view, trial.card)
        if self.seats == trial.me:
            return not trial.higher and (trial.is_trump or not view.out(view.trump))
        return view.trick.with_cards((trial.card,), view.trump).winner in self.seats

    def words(self, trial: Trial, hedge: Hedge) -> Sentence:
        who = say("the {}", trial.card) if self.seats == trial.me else _who(trial, self.seats)
        return say("{} {} win this trick", say(self.subject) or who, hedge.will)


@dataclass(frozen=True)
class FallsTo(Claim):
    """An opponent takes this trick with a higher card of the same suit."""

    card: Card

    def chance(self, trial: Trial) -> float:
        return trial.outlook.chance(Tricks(trial.them, NOW, won_with=trial.view.higher_out(self.card)))

    def words(self, trial: Trial, hedge: Hedge) -> Sentence:
        higher = trial.view.higher_out(self.card)
        seen = tuple(card for card in higher if trial.outlook.chance(Tricks(trial.them, NOW, won_with=(card,))))
        what = say("the {:or}", seen) if len(seen) <= 2 else say("a higher {:one}", self.card.suit)
        whose = say("the") if self.card == trial.card else say("partner's")
        return say("{} {} {} lose to {}", whose, self.card, hedge.will, what)


@dataclass(frozen=True)
class WinsCheaply(Claim):
    """An opponent takes this trick with a card that one of ours could have beaten."""

    under: Card

    def chance(self, trial: Trial) -> float:
        cheap = tuple(card for card in (*trial.view.trick.cards, *trial.out) if card.suit is trial.suit)
        return trial.outlook.chance(Tricks(trial.them, NOW, won_with=tuple(c for c in cheap if c < self.under)))

    def words(self, trial: Trial, hedge: Hedge) -> Sentence:
        return say("they {} win cheaply, with a {:one} that you could have beaten", hedge.will, trial.suit)


@dataclass(frozen=True)
class Captures(Claim):
    """One of these cards falls under ours, on this trick."""

    cards: Cards

    def chance(self, trial: Trial) -> float:
        return trial.outlook.chance(Tricks(trial.me, NOW, holding=self.cards))

    def proved(self, trial: Trial) -> bool:
        return trial.is_trump and trial.leads and trial.is_master and self.cards == trial.out

    def words(self, trial: Trial, hedge: Hedge) -> Sentence:
        return say("the {} {} bring down the {:or}", trial.card, hedge.will, self.cards)


@dataclass(frozen=True)
class CatchesLittle(Claim):
    """No jack or better falls on this trick, but for ours."""

    def chance(self, trial: Trial) -> float:
        pictures = tuple(card for card in trial.out if card.rank >= JACK)
        return 1 - trial.outlook.chance(Tricks(when=NOW, holding=pictures)) if pictures else 0

    def words(self, trial: Trial, hedge: Hedge) -> Sentence:
        return say("the {} {} catch only small cards", trial.card, hedge.will)


# This trick or later ones


@dataclass(frozen=True)
class Ruffs(Claim):
    """One of the seats wins a trick by ruffing the suit."""

    seats: Seats
    suit: Suit
    when: range = LATER

    def chance(self, trial: Trial) -> float:
        return trial.outlook.chance(Tricks(self.seats, self.when, self.suit, ruffed=True))

    def words(self, trial: Trial, hedge: Hedge) -> Sentence:
        seats = tuple(seat for seat in self.seats if Ruffs((seat,), self.suit, self.when).chance(trial))
        if self.when != NOW:
            return say("{} {} ruff a {:one}", _who(trial, seats), hedge.will, self.suit)
        if trial.ruffs:
            return say("{} {} overruff it", _who(trial, seats), hedge.will)
        return say("{} {} ruff it", _who(trial, seats), hedge.will)


@dataclass(frozen=True)
class MakesLater(Claim):
    """So many of these cards of ours win later tricks."""

    cards: Cards
    many: int = 1

    def chance(self, trial: Trial) -> float:
        return trial.outlook.chance(Tricks(trial.me, LATER, won_with=self.cards), self.many)

    def proved(self, trial: Trial) -> bool:
        return all(card.suit is trial.view.trump and not trial.view.higher_out(card) for card in self.cards) and (
            trial.card not in self.cards
        )

    def words(self, trial: Trial, hedge: Hedge) -> Sentence:
        if self.many > 1:
            return say("your {} {} {} win", self.cards, hedge.will, "both" if self.many == 2 else "all")
        return say("{} {} win a later trick", _yours(self.cards), hedge.will)


@dataclass(frozen=True)
class NeverWins(Claim):
    cards: Cards

    def chance(self, trial: Trial) -> float:
        return 1 - trial.outlook.chance(Tricks(trial.me, won_with=self.cards))

    def words(self, trial: Trial, hedge: Hedge) -> Sentence:
        return say(
            "your {} {} never win a trick", self.cards if len(self.cards) == 1 else self.cards[0].suit, hedge.will
        )


@dataclass(frozen=True)
class Cashes(Claim):
    """One of the seats wins a later trick in a suit that is led."""

    seats: Seats
    suit: Suit

    def chance(self, trial: Trial) -> float:
        return trial.outlook.chance(Tricks(self.seats, LATER, self.suit, ruffed=False))

    def words(self, trial: Trial, hedge: Hedge) -> Sentence:
        return say("{} {} win a later round of {}", _who(trial, self.seats), hedge.will, self.suit)


# Beside another card


@dataclass(frozen=True)
class Rarer(Claim):
    """Such a trick is won less often than after a better card. Its chance is the gap between the two."""

    tricks: Tricks
    better: Card
    least = WIDE_GAP

    def chance(self, trial: Trial) -> float:
        return trial.beside(self.better).chance(self.tricks) - trial.outlook.chance(self.tricks)

    def words(self, trial: Trial, hedge: Hedge) -> Sentence:
        tricks, chance = self.tricks, trial.outlook.chance(self.tricks)
        who = _yours(tricks.won_with) if tricks.won_with else _who(trial, tricks.by)
        what = "this trick" if tricks.when == NOW else "a trick"
        if 1 - chance >= ALMOST_SURE:
            return say("{} {} not win {}", who, hedge._replace(chance=1 - chance).will, what)
        better = odds(trial.beside(self.better).chance(tricks))
        return say("{} is less likely to win {}: {}, against {} with a better card", who, what, odds(chance), better)


@dataclass(frozen=True)
class More(Claim):
    """There are more such tricks than after another card. Its chance is how many more, on average."""

    tricks: Tricks
    other: Card
    least = BORNE_OUT

    def chance(self, trial: Trial) -> float:
        return trial.outlook.count(self.tricks) - trial.beside(self.other).count(self.tricks)

    def words(self, trial: Trial, hedge: Hedge) -> Sentence:
        by, _, led, ruffed, *_ = self.tricks
        who = _who(trial, by)
        if ruffed:
            how = say("by ruffing {}", led) if led is not None else say("by ruffing")
        else:
            how = say("in {}", say("trumps") if led in (None, trial.view.trump) else led)
        plural = by in (trial.me, trial.them)
        verb = ("win" if plural else "wins") if hedge.proved else "can expect"
        return say("{} {} more tricks {}", who, verb, how)


@dataclass(frozen=True)
class Reaches(Claim):
    """Our side ends the hand with at least so many tricks."""

    tricks: int
    least = 0

    def chance(self, trial: Trial) -> float:
        return trial.evaluation.evidence.chance_of(trial.evaluation.option(trial.card).card, self.tricks)

    def words(self, trial: Trial, hedge: Hedge) -> Sentence:
        return say("the {} gets there {}", trial.card, odds(hedge.chance))
