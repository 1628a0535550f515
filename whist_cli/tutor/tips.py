"""The documented tips, and principles for the plays that they leave open. They label a play, and never choose one."""

from enum import StrEnum
from typing import NamedTuple

from whist_cli.rules.errors import WhistError, quoted
from whist_cli.rules.notation import folded
from whist_cli.words.errors import did_you_mean
from whist_cli.words.sentence import Sentence


class Tip(NamedTuple):
    id: str
    name: str  # as it is counted in a review
    maxim: str  # said as a rule
    why: str  # the lecture, given once
    departure: str = ""  # said when the right card goes against it


REMEMBER_TRUMPS = Tip(
    "remember-trumps",
    "remember trumps",
    "Remember the trumps",
    "Knowing who can still ruff tells you which suits are safe to lead.",
)
REMEMBER_HIGH_CARDS = Tip(
    "remember-high-cards",
    "remember high cards",
    "Remember the high cards",
    "Each one that falls moves the next card up.",
)
SECOND_HAND_LOW = Tip(
    "second-hand-low",
    "second hand low",
    "Second hand plays low",
    "Partner plays last and may win cheaply, so your high cards can wait.",
    "Second hand usually plays low, but not here.",
)
THIRD_HAND_HIGH = Tip(
    "third-hand-high",
    "third hand high",
    "Third hand plays high",
    "You are your side's last chance, so do not let the last player win cheaply.",
    "Third hand usually plays high, but not here.",
)
LEAD_STRONG_SUIT = Tip(
    "lead-strong-suit",
    "lead a strong suit",
    "Lead from your strong suit",
    "Once the others run out of a long suit, even its small cards can win.",
    "The usual lead is from your strong suit, but not here.",
)
PARTNERS_SUIT = Tip(
    "partners-suit",
    "partner's suit",
    "Return partner's suit",
    "It is probably long, and each round brings its small cards nearer to winning.",
    "You would usually return partner's suit, but not here.",
)
REMEMBERING = (REMEMBER_TRUMPS, REMEMBER_HIGH_CARDS)
DOCUMENTED = (*REMEMBERING, SECOND_HAND_LOW, THIRD_HAND_HIGH, LEAD_STRONG_SUIT, PARTNERS_SUIT)

WIN_CHEAPLY = Tip(
    "win-cheaply",
    "fourth hand",
    "Fourth hand wins cheaply or plays low",
    "Nobody plays after you, so spend no more than the trick needs.",
)
PARTNERS_TRICK = Tip(
    "partners-trick",
    "partner's trick",
    "Leave partner's trick alone",
    "A trick counts the same whichever of you wins it.",
)
RUFF = Tip(
    "ruff",
    "ruffing",
    "Ruff a trick that you would otherwise lose",
    "It turns a small trump into a winner.",
)
DISCARD = Tip(
    "discard-low",
    "discards",
    "Discard what you need least",
    "A discard cannot win the trick, so keep the cards that may win later.",
)
LEAD_TRUMPS = Tip(
    "lead-trumps",
    "leading trumps",
    "Lead trumps when your side is strong in them",
    "Each round takes away trumps that could ruff your winners.",
)
PLAY_FOR_RUFFS = Tip(
    "play-for-ruffs",
    "playing for ruffs",
    "Look for a ruff for your side",
    "A trump that ruffs wins a trick that it might never win otherwise.",
)
LEAD_CARD = Tip(
    "lead-card",
    "which card to lead",
    "Lead the top of a sequence, or else low",
    "High cards in sequence drive out what beats them; a high card on its own does better to wait.",
)
PRINCIPLES = (WIN_CHEAPLY, PARTNERS_TRICK, RUFF, DISCARD, LEAD_TRUMPS, PLAY_FOR_RUFFS, LEAD_CARD)
TIPS = {tip.id: tip for tip in DOCUMENTED + PRINCIPLES}


class Status(StrEnum):
    FOLLOWED = "followed"
    BROKEN = "broken"
    EXCEPTION = "exception"


class Finding(NamedTuple):
    """How one tip bears on one card."""

    tip: Tip
    status: Status
    fact: Sentence  # true of the view, and worded to fit both before and after the card is played
    aside: bool = False  # worth saying only when there is nothing better


def followed(tip: Tip, fact: Sentence, aside: bool = False) -> Finding:
    return Finding(tip, Status.FOLLOWED, fact, aside)


def broken(tip: Tip, fact: Sentence) -> Finding:
    return Finding(tip, Status.BROKEN, fact)


def exception(tip: Tip, fact: Sentence, aside: bool = False) -> Finding:
    return Finding(tip, Status.EXCEPTION, fact, aside)


def find_tip(text: str) -> Tip | None:
    word = folded(text).replace("'", "").replace(" ", "-").replace("_", "-")
    return next((tip for tip in TIPS.values() if word in (tip.id, tip.name.replace("'", "").replace(" ", "-"))), None)


def parse_tip(text: str) -> Tip:
    if tip := find_tip(text):
        return tip
    mend = did_you_mean(text, TIPS) or f"The tips are {', '.join(tip.id for tip in DOCUMENTED)}."
    raise WhistError("{} is not a tip. {}", quoted(text), mend)
