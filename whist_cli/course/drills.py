"""Questions that never run out, found in random deals."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from itertools import count

from whist_cli.course.errors import PastErrors
from whist_cli.course.fact_questions import Master, ShownOut, TrumpsOut
from whist_cli.course.play_questions import BestCard, FollowsTip, card_prompt
from whist_cli.course.progress import Chose, Event, Mended
from whist_cli.course.questions import Question
from whist_cli.engine.advisor import Advisor, book_card
from whist_cli.game.deal import Deal, chance
from whist_cli.rules.cards import Suit
from whist_cli.rules.errors import WhistError
from whist_cli.rules.seats import SEATS
from whist_cli.rules.view import View
from whist_cli.rules.written_view import WrittenView
from whist_cli.tutor import facts
from whist_cli.tutor.findings import finding_on, follows
from whist_cli.tutor.tips import LEAD_STRONG_SUIT, PARTNERS_SUIT, SECOND_HAND_LOW, THIRD_HAND_HIGH, Status, Tip
from whist_cli.tutor.verdict import judge
from whist_cli.words.sentence import BLANK, Sentence, say

_LAST_TRICK = {SECOND_HAND_LOW: 5, THIRD_HAND_HIGH: 5, LEAD_STRONG_SUIT: 1, PARTNERS_SUIT: 5}  # so little need be read


def _positions(seed: int, number: int, last_trick: int) -> Iterator[Deal]:
    """A deal played by the book, before each card."""
    deal = Deal.from_seed(SEATS[chance(seed, number) % 4], "drill", seed, number)
    while deal.record.trick_number <= last_trick:
        yield deal
        deal = deal.play(book_card(deal.view())[0])


def what_to_play(advisor: Advisor, view: View, nudge: Sentence = BLANK) -> Question:
    return BestCard(prompt=card_prompt(view), view=view, nudge=nudge, accept=(advisor.hint(view),), lenient=True)


@dataclass(frozen=True, kw_only=True)
class PastError(BestCard):
    stored: WrittenView

    def outcome(self, right: bool) -> Event:
        return Mended(self.stored, date.today()) if right else Chose({}, self.stored, date.today())


def asked_again(advisor: Advisor, errors: PastErrors, chosen: Iterable[WrittenView]) -> Iterator[Question]:
    for stored in chosen:
        try:
            view = stored.parse()
            hint = advisor.hint(view)
        except WhistError:
            errors.standings.pop(stored)  # not a lawful position, so not one that we stored
            continue
        yield PastError(prompt=card_prompt(view), view=view, accept=(hint,), lenient=True, stored=stored)


def _about_tip(advisor: Advisor, tip: Tip, view: View) -> Question | None:
    keeping = [card for card in view.legal if follows(tip, view, card)]
    breaking = [card for card in view.legal if (found := finding_on(tip, view, card)) and found.status is Status.BROKEN]
    if not keeping or not breaking:
        return None
    if tip in (LEAD_STRONG_SUIT, PARTNERS_SUIT):
        clear = len({card.suit for card in keeping}) == 1 and not facts.ruffers(view, keeping[0].suit)
        return (
            FollowsTip(prompt=say("{}. Which lead follows that tip?", tip.maxim), view=view, tip=tip) if clear else None
        )
    evaluation = advisor.evaluate(view)
    kept = judge(evaluation, evaluation.hint)
    matters = any(
        judge(evaluation, card).verdict.is_error for card in (breaking if evaluation.hint in keeping else keeping)
    )
    nudge = say("{}. {}", tip.maxim, tip.why) if evaluation.hint in keeping else BLANK
    return what_to_play(advisor, view, nudge) if matters and tip.id in kept.tips and not kept.overruled else None


def tip_drill(advisor: Advisor, tip: Tip, seed: int) -> Iterator[Question | None]:
    """At most one question a deal. None marks a deal that gave none, so that the search can be stopped."""
    for number in count():
        views = (deal.view() for deal in _positions(seed, number, _LAST_TRICK.get(tip, 9)))
        yield next(filter(None, (_about_tip(advisor, tip, view) for view in views)), None)


def counting_drill(seed: int) -> Iterator[Question | None]:
    """Three questions on each deal, after some tricks have been watched."""
    for number in count():
        tricks = 4 + chance(seed, number, "tricks") % 4
        *_, deal = (each for each in _positions(seed, number, tricks + 1) if not each.record.trick.cards)
        view = deal.view()
        suits = [suit for suit in Suit if facts.fallen(view, suit) and facts.master_of(view, suit)]
        voids = [suit for suit in suits if sum(view.shown_out(seat, suit) for seat in view.others) == 1]
        if not suits or not facts.fallen(view, view.trump):
            yield None
            continue
        suit = suits[chance(seed, number, "master") % len(suits)]
        void = (voids or suits)[chance(seed, number, "void") % len(voids or suits)]
        again = frozenset({"trumps", "tricks", "hand"})
        yield TrumpsOut(prompt=say("How many trumps do the other three still hold?"), view=view)
        yield Master(prompt=say("Which card is now the master in {}?", suit), view=view, suit=suit, hidden=again)
        ask = say("Who else has shown out of {}? Give a player's number, `partner` or `nobody`.", void)
        yield ShownOut(prompt=ask, view=view, suit=void, hidden=again)
