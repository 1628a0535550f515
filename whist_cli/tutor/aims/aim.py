"""What a lead is for. An aim needs a fact that the player can see, and its effect in the play-outs."""

from typing import NamedTuple

from whist_cli.rules.cards import ACE, JACK, KING, QUEEN, TEN, Suit
from whist_cli.tutor import facts
from whist_cli.tutor.case import Case
from whist_cli.tutor.measures import LONG, VERY_FEW_OUT
from whist_cli.words.sentence import BLANK, Sentence, say

_RACE_OVER = 8  # cards in hand


class Aim(NamedTuple):
    play: str  # its id in the table of plays
    words: Sentence  # the aim, the evidence, and which card
    step: Sentence  # the same as a step of a plan: "draw trumps"
    follow_up: Sentence = BLANK  # the step that it prepares
    settles_it: bool = False  # nothing is left to plan
    waits_in: Suit | None = None  # a suit that it leaves for others to lead


def lengths(case: Case) -> Sentence:
    held = say("{:trump}", len(case.held)) if case.is_trump else facts.so_many(len(case.held), case.suit)
    return say("You hold {}, and the other three have {} between them.", held, len(case.out))


def which_card(case: Case) -> Sentence:
    """Why this card of the suit, where there is a rule for it."""
    top = case.held[0]
    if case.is_top and case.card.rank == KING and top.rank == ACE:
        return say("From ace and king, the custom is to lead the king.")
    if case.is_master and len(case.equals) == 1 and case.kept and len(gap := case.view.higher_out(case.kept[0])) == 1:
        return say("Take the {} first, and then the {} can drive out the {}.", case.card, case.kept[0], gap)
    if case.view.terms.signals and case.held[3:4] == (case.card,) and not facts.played(case.view, case.suit):
        return say("The {} is your fourth best, which shows partner three higher.", case.card)
    if case.is_top and len(case.equals) > 1 and case.higher and top.rank >= TEN and not case.is_low:
        return say("With high cards in sequence, lead the top one.")
    if case.is_master and len(case.equals) > 1:
        return say("Your {} are masters, so start with those.", case.equals[:3])
    if len(case.higher) == 1 < len(case.equals):
        return say("Your {} are equal, so one of them can drive out the {}.", case.equals[:2], case.higher)
    worth_keeping = top.rank >= JACK and len(case.view.higher_out(top)) <= 2 and len(case.out) > VERY_FEW_OUT
    if case.is_low and not case.is_top and worth_keeping:
        return say("Lead low, and keep the {} for later.", case.top[:2])
    return BLANK


def nothing_to_lose(case: Case) -> Sentence:
    top = case.held[0]
    in_the_race = not case.view.record.has_trumps and len(case.view.hand) > _RACE_OVER  # it may set up their suit
    if in_the_race or len(case.held) == len(case.view.hand):
        return BLANK
    if case.is_trump or case.ruffers or top.rank >= JACK or len(case.view.higher_out(top)) < 2:
        return BLANK
    return say("You have no high {0:one}, so a {0:one} lead gives away nothing of yours.", case.suit)


def by_its_length(case: Case) -> Sentence:
    """What the shape of the hand alone says for a suit."""
    view, length = case.view, len(case.held)
    others = [len(view.holding(suit)) for suit in facts.plain_suits(view) if suit is not case.suit]
    if case.ruffers:
        return BLANK
    if case.is_trump:
        spare = length >= LONG or (length > 2 and case.held[0].rank < JACK)
        return (
            say("You hold {:trump}, so you can spare a small one and open no new suit.", length)
            if spare and case.is_low
            else BLANK
        )
    if length <= 2 and len(case.trumps) > 1 and len(case.out) > length + 1:
        return say("You are short of {}, so leading one brings you nearer to ruffing them.", case.suit)
    if length > 2 and length >= max(others):
        return (
            say("You have no longer suit than {} to work on.", case.suit)
            if length in others
            else say(
                "{} are your longest suit{}, so the likeliest to bring you a late trick.",
                case.suit,
                " outside trumps" if case.trumps else "",
            )
        )
    return BLANK


def against_leading(case: Case, suit: Suit) -> Sentence:
    """What the player can see to be wrong with another suit, if anything."""
    view, held = case.view, case.view.holding(suit)
    if ruffers := facts.ruffers(view, suit):
        if len(ruffers) == 2:
            return say("Neither opponent has a {:one}, so one could ruff it while the other threw a loser.", suit)
        sign = facts.showed_out(view, ruffers[0], suit) if view.shown_out(ruffers[0], suit) else None
        return say("{}, and could ruff one.", sign) if sign else BLANK
    if len(view.out(suit)) == 1 and view.higher_out(held[0]) and suit is not view.trump:
        return say("Only the {} is out in {}, and it beats yours.", view.out(suit), suit)
    if suit is view.trump:
        if voids := [each for each in facts.own_voids(view) if len(view.out(each)) > 2]:
            return say("Your {:trump is|trumps are} better kept to ruff {:or}.", held, voids)
        if facts.their_trumps(view) and len(held) * 2 <= len(view.out(suit)):
            return say("You have too few trumps to draw theirs.")
    above = view.higher_out(held[0])
    if 0 < len(above) < min(len(held), 3) and len(view.equals(held[0])) == 1 and held[0].rank >= QUEEN:
        return say("Your {} has a better chance if someone else leads {}.", held[0], suit)
    return BLANK
