"""What goes wrong after one card, and does not after a better. Each fault is there in their play-outs.

A fault never names the better card as such, so that a lesson can give it and let the learner try again.
"""

from collections.abc import Iterator
from typing import NamedTuple

from whist_cli.engine.evaluation import Forecast
from whist_cli.rules.cards import Card, Suit
from whist_cli.rules.seats import FOURTH, LEAD
from whist_cli.tutor import facts
from whist_cli.tutor.reasons.reason import Aim, Case, Kind, Reason, odds, this_trick
from whist_cli.tutor.tips import REMEMBER_TRUMPS
from whist_cli.words.sentence import BLANK, Sentence, say

CLEAR = 0.12  # the least difference worth a sentence, as a share of deals or in tricks


class Contrast(NamedTuple):
    case: Case  # the worse card
    better: Card
    good: Forecast
    bad: Forecast

    def gain(self, aim: Aim) -> float:
        return aim(self.good) - aim(self.bad)

    def card_gain(self, card: Card) -> float:
        """One of our cards wins more often, and not merely in place of another of its suit."""
        return min(
            self.good.card_wins[card] - self.bad.card_wins[card], 1.5 * self.gain(self.case.wins_with(card.suit))
        )

    def compared(self, card: Card, kept: str, spent: str) -> Sentence:
        """How often a card of ours wins a trick in each case."""
        if self.case.evaluation.exact:
            return say("{}, it wins a trick; {}, it does not.", kept, spent)
        good, bad = (odds(each.card_wins[card]) for each in (self.good, self.bad))
        return say("{}, it wins a trick {}; {}, {}.", kept, good, spent, bad)


def faults(contrast: Contrast) -> list[Reason]:
    """Those that a beginner can see at once come first, unless another is much larger."""
    view = contrast.case.view
    plain = _of_a_lead(contrast) if view.place == LEAD else _of_a_later_card(contrast)
    found = [(2 * each.size, each) for each in plain] + [(each.size, each) for each in _later_on(contrast)]
    return [each for _, each in sorted(found, key=lambda pair: -pair[0]) if each.size >= CLEAR]


def _of_a_lead(contrast: Contrast) -> Iterator[Reason]:
    case, better, good, bad = contrast
    view, card, suit = case.view, case.card, case.suit
    ruffed = [sum(each.trick.ruffed_by[seat] for seat in view.opponents) for each in (good, bad)]
    if ruffed[1] >= 0.3 and suit is not better.suit:
        yield _ruffed(case, ruffed[1])._replace(
            size=min(ruffed[1] - ruffed[0], 2 * contrast.gain(case.fewer_ruffs()) + 0.2)
        )
    if case.is_trump and not facts.they_may_have_trumps(view) and view.out(suit) and better.suit is not suit:
        text = say("{}, so the {} draws only partner's.", facts.no_enemy_trumps(view), card)
        yield Reason(
            Kind.KEEP_TRUMPS,
            text,
            tip=REMEMBER_TRUMPS,
            size=max(CLEAR, contrast.gain(case.ruffs(view.seat, view.seat.partner))),
        )
    elif case.is_trump and better.suit is not suit:
        text = say("The {} uses up trumps that your side could ruff with.", card)
        yield Reason(
            Kind.KEEP_TRUMPS,
            text,
            size=min(contrast.gain(case.ruffs(view.seat, view.seat.partner)), contrast.gain(_trump_tricks(case)) * 2),
        )
    turn_up = facts.partners_turn_up(view)
    if case.is_trump and turn_up and case.is_top and better.suit is suit and case.higher == (turn_up,):
        text = say(
            "Partner holds the {}, the turn-up, and may have to play it on your {}: two winners on one trick.",
            turn_up,
            card,
        )
        yield Reason(Kind.KEEP_HIGH_CARD, text, size=max(CLEAR, contrast.gain(case.our_tricks(suit))) + 1)
    elif case.is_top and 0 < len(case.higher) <= 2:
        yield Reason(
            Kind.KEEP_HIGH_CARD,
            say("The {} is led into the {:or}.", card, case.higher) + contrast.compared(card, "Kept", "led now"),
            size=contrast.card_gain(card),
        )
    if not case.is_top and better.suit is suit and better > card:
        price = "cheaply, with a card that you could have beaten or driven out"
        text = say("The {} lets them win {}.", card, price) + case.wins_it()
        yield Reason(
            Kind.DRIVE_OUT, text, size=min(contrast.gain(this_trick), 2 * contrast.gain(case.our_tricks(suit)) + 0.1)
        )
    if better.suit is not suit or better < card:
        if (pair := facts.tenace(view, suit)) and card >= pair[1]:
            text = say(
                "Leading from your {} gives the {} a trick. If they lead {} to you, both of yours can win.",
                pair,
                view.higher_out(pair[1]),
                suit,
            )
            yield Reason(Kind.KEEP_TENACE, text, size=contrast.gain(case.wins_with(suit)), cards=pair)
        elif not case.higher and view.out(suit) and not facts.played(view, suit):
            text = say("Led now, the {} catches only small cards, and leaves their high {} as winners.", card, suit)
            yield Reason(Kind.KEEP_HIGH_CARD, text, size=contrast.gain(_fewer_for_them(case, suit)))
    long = view.holding(better.suit)
    if (
        card in facts.plain_masters(view)
        and better.suit not in (suit, view.trump)
        and len(long) >= 3
        and view.higher_out(long[0])
    ):
        text = say(
            "The {} is an entry. Cashed now, it cannot get you back in once your {} are set up.", card, better.suit
        )
        yield Reason(Kind.ENTRY, text, size=contrast.gain(case.wins_with(better.suit)))
    if case.kept and better.suit is not suit and (case.higher != view.higher_out(case.kept)):
        text = say("The {} leads away from your {}.", card, case.kept) + contrast.compared(
            case.kept, "If you wait", "after this lead"
        )
        yield Reason(Kind.KEEP_TENACE, text, size=contrast.card_gain(case.kept), cards=(case.kept,))


def _ruffed(case: Case, chance: float) -> Reason:
    view, card, suit = case.view, case.card, case.suit
    void = [seat for seat in view.opponents if view.shown_out(seat, suit) or not view.out(suit)]
    if len(void) == 2 and case.trick.won_by[view.seat] < 0.5:
        text = say(
            "Neither opponent has a {:one}, so one can ruff the {} while the other throws away a loser.", suit, card
        )
        return Reason(Kind.AVOID_RUFF_AND_DISCARD, text, tip=REMEMBER_TRUMPS)
    ruffer = max(view.opponents, key=lambda seat: case.trick.ruffed_by[seat])
    if view.shown_out(ruffer, suit):
        clue = say("{}.", facts.showed_out(view, ruffer, suit))
    elif case.evaluation.exact:
        clue = say("{} has no {}.", ruffer, suit)
    else:
        clue = say("{}.", facts.only_out(view, suit))
    text = clue + say("The {} is ruffed{}.", card, case.often(chance))
    return Reason(Kind.AVOID_RUFF, text, tip=REMEMBER_TRUMPS if view.shown_out(ruffer, suit) else None)


def _waste(contrast: Contrast) -> Sentence:
    """Why a high card does no good on this trick."""
    case, better, good, bad = contrast
    view, card = case.view, case.card
    if not case.beats:
        return say("The {} is thrown away on a trick that it cannot win.", card)
    leaves_it = view.partner_winning and not view.beats_trick(better)
    if leaves_it and good.trick.ours >= 0.5:
        return say("Partner's {} is winning, so the {} is not needed.", case.best, card)
    if leaves_it and contrast.gain(this_trick) > -0.1:
        return say("The {} adds nothing to partner's {}.", card, case.best)
    if bad.trick.won_by[view.seat] < 0.6 and (threats := facts.threats(view, card)):
        return say("The {} can fall to the {}.", card, threats[-1])
    if good.trick.ours >= 0.6:
        return say("The {} is more than this trick needs.", card)
    return BLANK


def _spent(contrast: Contrast) -> Iterator[Reason]:
    """A card that would have done more if kept."""
    case, better, good, bad = contrast
    view, card, waste = case.view, case.card, _waste(contrast)
    wins_later = good.card_wins[card]
    won_either_way = bad.trick.won_by[view.seat] >= 0.6 and good.trick.ours >= 0.6
    if waste and case.beats and (view.partner_winning or won_either_way):
        if wins_later >= 0.3:
            kept = say("Kept, it wins another trick{}.", case.often(wins_later))
            yield Reason(Kind.KEEP_HIGH_CARD, waste + kept, size=wins_later * good.trick.ours / 2)
    elif not case.beats:
        if contrast.gain(case.wins_with(case.suit)) > 0.03:
            kept = say("Kept, it wins a trick{}.", case.often(wins_later))
            yield Reason(Kind.KEEP_HIGH_CARD, waste + kept, size=wins_later)
    elif waste and contrast.card_gain(card) >= CLEAR:
        text = waste + contrast.compared(card, "Kept", "played now")
        yield Reason(Kind.KEEP_HIGH_CARD, text, size=contrast.card_gain(card))
    elif better.suit is card.suit and view.out(card.suit):
        text = say("The {} is spent too soon. Kept back, it would stop their {} for longer.", card, card.suit)
        yield Reason(Kind.HOLD_UP, text, size=contrast.gain(_fewer_for_them(case, card.suit)))


def _of_a_later_card(contrast: Contrast) -> Iterator[Reason]:
    case, better = contrast.case, contrast.better
    view, card = case.view, case.card
    if (size := contrast.gain(this_trick)) > 0:
        yield Reason(Kind.WIN_TRICK, _loses_the_trick(contrast), size=size)
    if card.beats(better, view.trump) or not view.beats_trick(better):
        yield from _spent(contrast)
    discarded = card.suit not in (view.trick.led, view.trump)
    if discarded and not case.is_top and card.suit is not better.suit:
        top, guards = case.held[0], len(case.held) - 1
        if len(higher := view.higher_out(top)) == guards <= 3:
            text = say("Without the {}, your {} has too few guards to outlast the {}.", card, top, higher)
            yield Reason(Kind.KEEP_GUARD, text, size=contrast.card_gain(top), cards=(top,))


def _loses_the_trick(contrast: Contrast) -> Sentence:
    case, better, good, bad = contrast
    view, card, left = case.view, case.card, case.view.seat.left
    if view.place == FOURTH:
        could = "ruffed" if better.suit is not view.trick.led else "won"
        return say("The {} leaves the trick to their {}, when you could have {} it.", card, case.best, could)
    if not case.beats and not view.partner_winning:
        what = say("The {} leaves their {} winning.", card, case.best)
    elif case.is_trump and card.suit is not view.trick.led:
        what = say("The {} can be overruffed.", card)
    elif not case.beats:
        what = say("The {} leaves partner's {} for {} to beat.", card, case.best, left)
    else:
        what = say("The {} lets {} win cheaply.", card, left)
    if case.evaluation.exact:
        return what
    if bad.trick.ours < 0.05:
        after = say("After it your side almost never wins the trick")
    else:
        after = say("After it your side wins the trick {}", odds(bad.trick.ours))
    return what + say("{}; with a better card, {}.", after, odds(good.trick.ours))


def _trump_tricks(case: Case) -> Aim:
    view = case.view
    led, ruffs = case.our_tricks(view.trump), case.ruffs(view.seat, view.seat.partner)
    return lambda forecast: led(forecast) + ruffs(forecast)


def _fewer_for_them(case: Case, suit: Suit) -> Aim:
    return lambda forecast: -sum(forecast.suit_tricks[seat, suit] for seat in case.view.opponents)


def _seldom_wins(case: Case, chance: float) -> str:
    if case.evaluation.exact:
        return "never wins a trick"
    return "almost never wins a trick" if chance < 0.05 else f"wins a trick only {odds(chance)}"


def _later_on(contrast: Contrast) -> Iterator[Reason]:
    case, better, good, bad = contrast
    view, card, partner = case.view, case.card, case.view.seat.partner
    if (
        not view.higher_out(better)
        and better.suit is not view.trump
        and (view.place == LEAD or view.beats_trick(better))
    ):
        then = _seldom_wins(case, bad.card_wins[better])
        text = say("After the {}, your {} is left too late: it {}.", card, better, then)
        yield Reason(
            Kind.CASH, text, size=2 * contrast.card_gain(better) if bad.card_wins[better] < 0.75 else 0, cards=(better,)
        )
    for suit in (suit for suit in Suit if suit is not view.trump):
        if better.suit is view.trump and view.place == LEAD and not case.is_trump:
            more = sum(bad.ruffs[seat, suit] - good.ruffs[seat, suit] for seat in view.opponents)
            text = say("After the {}, they are left with trumps to ruff {}.", card, suit)
            yield Reason(Kind.DRAW_TRUMPS, text, size=min(more, contrast.gain(case.fewer_ruffs())))
        lost = good.suit_tricks[partner, suit] - bad.suit_tricks[partner, suit]
        ours = min(lost, contrast.gain(case.our_tricks(suit)))
        if (
            suit is better.suit
            and better > card
            and case.suit is suit
            and good.trick.won_by[view.seat] <= bad.trick.won_by[view.seat] + 0.1
        ):
            text = say("After the {}, you are left with a high {:one} that blocks the run of partner's.", card, suit)
            yield Reason(Kind.UNBLOCK, text, size=ours)
        elif case.beats and case.suit is suit:
            text = say("After the {}, partner wins fewer tricks with {}.", card, suit)
            yield Reason(Kind.ENTRY, text, size=ours * 0.7)
        elif view.place == LEAD and suit is better.suit and suit is not case.suit:
            text = say("The {} leaves partner's {} waiting, and fewer of them win.", card, suit)
            yield Reason(Kind.ENTRY, text, size=ours * 0.7)
        if suit is case.suit and (view.place == LEAD or case.suit is not view.trick.led) and better.suit is not suit:
            text = (
                say("The {} helps them to set up their {}.", card, suit)
                if view.place == LEAD
                else say("Without the {}, you have too few {} to stop theirs.", card, suit)
            )
            yield Reason(
                Kind.KEEP_GUARD if view.place != LEAD else Kind.SET_UP,
                text,
                size=min(contrast.gain(_fewer_for_them(case, suit)), 2 * contrast.gain(case.our_tricks(suit))),
            )
