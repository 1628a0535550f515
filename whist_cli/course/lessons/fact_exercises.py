"""Questions whose answers, and the reasons why others are wrong, are worked out from the position."""

from collections.abc import Iterable
from dataclasses import dataclass

from whist_cli.coach.commentary import Commentary
from whist_cli.course.lessons.exercises import Question, Reply, meaning_of, not_right
from whist_cli.rules.cards import Card, Suit
from whist_cli.rules.errors import CardNotHeldError, IllegalCardError, WhistError
from whist_cli.rules.notation import find_seat, one_written, parse_card, with_suit
from whist_cli.rules.record import Trick
from whist_cli.rules.seats import Seat
from whist_cli.rules.view import View
from whist_cli.tutor import facts
from whist_cli.tutor.plays.remembering import RememberHighCards, RememberTrumps
from whist_cli.words.sentence import BLANK, Sentence, say


def _seat(view: View, text: str) -> Seat | None:
    return {"you": view.seat, "partner": view.seat.partner}.get(str(meaning_of(text))) or find_seat(text)


@dataclass(frozen=True, kw_only=True)
class FactQuestion(Question):
    view: View
    suit: Suit = Suit.SPADES

    def check(self) -> None:
        """Refuse a position in which the question has no answer."""

    def right(self, reason: Sentence) -> Reply:
        return Reply(True, self.because or reason)


class Legal(FactQuestion):
    """Play any card that the rules allow."""

    @property
    def answer(self) -> str:
        return self.view.legal[-1].code

    def check(self) -> None:
        self.view.checked()

    def mark(self, text: str, commentary: Commentary) -> Reply:
        try:
            card = self.view.read(text)
        except CardNotHeldError:
            return not_right("That card is not in your hand.")
        except IllegalCardError:
            return not_right("{0} were led and you hold a {0:one}, so you must play one.", self.view.trick.led)
        return self.right(say("The {} is allowed.", card))

    def first_hint(self, commentary: Commentary) -> Sentence:
        return self.nudge or say("Do you hold any card of the same suit as the first one?")


class Winner(FactQuestion):
    """Which card won the last trick."""

    @property
    def trick(self) -> Trick:
        return self.view.record.tricks[-1]

    @property
    def answer(self) -> str:
        return self.trick.best(self.view.trump)[1].code

    def check(self) -> None:
        if not self.view.record.tricks or not self.trick.winner:
            raise WhistError("To ask who won, `played` must end with a whole trick.")

    def mark(self, text: str, commentary: Commentary) -> Reply:
        trick, trump = self.trick, self.view.trump
        written = (
            text if not (seat := _seat(self.view, text)) or text.strip().isdigit() else dict(trick.plays())[seat].code
        )
        card, best = with_suit(one_written(written), trick.led), trick.best(trump)[1]
        if card == best:
            return self.right(
                say("It is the highest {}.", say("trump") if best.suit is trump else say("{:one}", best.suit))
            )
        if card not in trick.cards:
            return not_right("The {} is not one of the four cards in this trick.", card)
        if card.suit is best.suit:
            return not_right("The {} is a {:one}, but there is a higher one.", card, card.suit)
        if card.suit is trick.led:
            return not_right("The {} follows suit, but someone has played a trump, and {} are trumps.", card, trump)
        neither = say(", and it is not a trump") if "trumps" not in self.hidden else BLANK
        return not_right("The {} cannot win: {} were led{}.", card, trick.led, neither)

    def first_hint(self, commentary: Commentary) -> Sentence:
        trumps = say("Look for a trump first. If there is none, only") if "trumps" not in self.hidden else say("Only")
        return self.nudge or trumps + say("the suit of the first card can win.")


class TrumpsOut(FactQuestion):
    """How many trumps the other three still hold."""

    def skills(self, commentary: Commentary) -> Iterable[str]:
        return [RememberTrumps.id]

    @property
    def answer(self) -> str:
        return str(len(self.view.out(self.view.trump)))

    def mark(self, text: str, commentary: Commentary) -> Reply:
        view, given = self.view, meaning_of(text)
        if type(given) is not int:
            raise WhistError("Answer with a number.")
        gone, held, out = facts.played(view, view.trump), len(view.holding(view.trump)), int(self.answer)
        ruffs = [play.card for play in view.record.plays if play.shows_out and play.card.suit is view.trump]
        if given == out:
            return Reply(
                True, say("13, less {} played and {} in your hand, leaves {}.", len(gone), held, out) + self.because
            )
        if given == out + held:
            return not_right("That counts your own trumps too. Take those off.")
        if given == len(gone):
            return not_right("That is how many have been played. Take them, and your own, from 13.")
        if ruffs and out < given <= out + len(ruffs):
            return not_right("Too many. Did you count the {}, played on another suit?", ruffs)
        return not_right(
            "Too {}. The trumps played so far are: {:row}.", "many" if given > out else "few", gone or ["none"]
        )

    def first_hint(self, commentary: Commentary) -> Sentence:
        return self.nudge or say("There are 13. Take off those that have been played, and then those in your hand.")


class Master(FactQuestion):
    """The best card left in a suit."""

    def skills(self, commentary: Commentary) -> Iterable[str]:
        return [RememberHighCards.id]

    @property
    def answer(self) -> str:
        return repr(facts.master_of(self.view, self.suit))

    def check(self) -> None:
        if facts.master_of(self.view, self.suit) is None:
            raise WhistError("All the {} have gone, so there is no master to ask for.", self.suit)

    def mark(self, text: str, commentary: Commentary) -> Reply:
        view = self.view
        card: Card = with_suit(one_written(text), self.suit)
        if card.suit is not self.suit:
            return not_right("The {} is a {:one}, and the question is about {}.", card, card.suit, self.suit)
        if card.code == self.answer:
            gone = facts.fallen_above(view, card)
            return Reply(
                True, (say("{}.", facts.have_gone(gone)) if gone else say("It has not been played yet.")) + self.because
            )
        if card in facts.fallen(view, self.suit):
            when = next((f" at trick {play.trick}" for play in view.record.plays if play.card == card), "")
            way = "Go down from there" if card > parse_card(self.answer) else "Start again from the ace"
            return not_right("The {} was played{}. {}.", card, when, way)
        return not_right("The {} has not been played, but a higher {:one} is left too.", card, self.suit)

    def first_hint(self, commentary: Commentary) -> Sentence:
        return self.nudge or say("Start at the ace and go down, until you come to one that has not been played.")


class ShownOut(FactQuestion):
    """Who else has failed to follow a suit."""

    def skills(self, commentary: Commentary) -> Iterable[str]:
        return [RememberTrumps.id]

    @property
    def seats(self) -> list[Seat]:
        return [seat for seat in self.view.others if self.view.shown_out(seat, self.suit)]

    @property
    def answer(self) -> str:
        seats = self.seats
        return "nobody" if not seats else "partner" if seats[0] is self.view.seat.partner else f"Player {seats[0]:d}"

    def mark(self, text: str, commentary: Commentary) -> Reply:
        view, suit, seat = self.view, self.suit, _seat(self.view, text)
        if seat is None:
            if meaning_of(text) not in ("nobody", "no one", "no-one", "no", 0):
                raise WhistError("Answer with a player's number, `partner` or `nobody`.")
            if not self.seats:
                return self.right(say("All three have followed to every round of {}.", suit))
            return not_right("Somebody has, at trick {}.", min(view.record.voids[each, suit] for each in self.seats))
        if seat in self.seats:
            return Reply(True, say("{}.", facts.has_none(view, seat, suit)) + self.because)
        if seat is view.seat:
            return not_right("The question is about the other three.")
        rounds = [play for play in view.record.plays if play.seat is seat and play.led is suit]
        if not rounds:
            return not_right("{} has not yet had to follow {}.", seat, suit)
        return not_right(
            "{} played the {} to the last round of {}, at trick {}.", seat, rounds[-1].card, suit, rounds[-1].trick
        )

    def first_hint(self, commentary: Commentary) -> Sentence:
        return self.nudge or say(
            "In the tricks that began with a {:one}, did anyone play a card of another suit?", self.suit
        )


FACTS: dict[str, type[FactQuestion]] = {
    "legal": Legal,
    "winner": Winner,
    "trumps-out": TrumpsOut,
    "master": Master,
    "shown-out": ShownOut,
}
