"""The rules and the tips, for looking up during play."""

from collections.abc import Iterator

from whist_cli.rules.errors import WhistError, quoted
from whist_cli.tutor.glossary import TERMS, find_term
from whist_cli.tutor.tips import (
    LEAD_STRONG_SUIT,
    PARTNERS_SUIT,
    PRINCIPLES,
    REMEMBER_HIGH_CARDS,
    REMEMBER_TRUMPS,
    SECOND_HAND_LOW,
    THIRD_HAND_HIGH,
    Tip,
    find_tip,
)
from whist_cli.words.errors import did_you_mean
from whist_cli.words.sentence import BLANK, Sentence, say

RULES = (
    "Four people play, as two sides. Partners sit opposite each other.",
    "Each is dealt 13 cards, and aces are high. The dealer's last card is turned up, and its suit is trumps.",
    "The dealer's left leads. Going clockwise, each must follow suit if able, and otherwise may play anything.",
    "The highest trump wins the trick, or if there is none, the highest card of the suit led. The winner leads next.",
    "After 13 tricks, each trick over six scores a point, and the deal passes left. The first side to 5 wins.",
    "If honors are on, a side dealt three of the ace, king, queen and jack of trumps scores 2; all four score 4. "
    "Tricks are scored first.",
)
_THREE_TIPS = (
    ("Remember which trumps and high cards have fallen.", (REMEMBER_TRUMPS, REMEMBER_HIGH_CARDS)),
    ("Second hand plays low, and third hand plays high.", (SECOND_HAND_LOW, THIRD_HAND_HIGH)),
    ("Lead from your strong suits, and try to establish partner's long suit.", (LEAD_STRONG_SUIT, PARTNERS_SUIT)),
)


def rules() -> Iterator[Sentence]:
    return (say(rule).indented() for rule in RULES)


def _lecture(tip: Tip) -> Sentence:
    return say("{}. {}", tip.maxim, tip.why)


def tips() -> Iterator[Sentence]:
    for number, (advice, halves) in enumerate(_THREE_TIPS, start=1):
        yield say("{}. {:bold}", number, advice)
        yield from (_lecture(tip).indented() for tip in halves)
    yield say("Where those are silent:")
    yield from (say("{}.", tip.maxim).indented() for tip in PRINCIPLES)


def meaning(text: str) -> Sentence:
    """Of a word of the game, or of a tip."""
    term, tip = find_term(text), find_tip(text)
    if term or tip:
        return ((say("{}", term.meaning) if term else BLANK) + (_lecture(tip) if tip else BLANK)).indented()
    mend = did_you_mean(text, TERMS) or say("Try a word such as `explain ruff` or `explain finesse`.")
    raise WhistError("{} is not in the glossary. {}", quoted(text), mend)
