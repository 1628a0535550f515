"""The rules and the tips, for looking up during play."""

from collections.abc import Iterator

from whist_cli.rules.errors import WhistError, quoted
from whist_cli.tutor.glossary import TERMS, find_term
from whist_cli.tutor.plays.play import Tip
from whist_cli.tutor.plays.registry import PRINCIPLES, THREE_TIPS, find_play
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


def rules() -> Iterator[Sentence]:
    return (say(rule).indented() for rule in RULES)


def lecture(tip: Tip) -> Sentence:
    return say("{}. {}", tip.summary, tip.lecture)


def tips() -> Iterator[Sentence]:
    for number, (advice, halves) in enumerate(THREE_TIPS.items(), start=1):
        yield say("{}. {:bold}", number, advice)
        yield from (lecture(tip).indented() for tip in halves)
    yield say("Where those are silent:")
    yield from (say("{}.", tip.summary).indented() for tip in PRINCIPLES)


def meaning(text: str) -> Sentence:
    """Of a word of the game, or of a play."""
    term, play = find_term(text), find_play(text)
    advice = lecture(play) if isinstance(play, Tip) else say("{}.", play.summary) if play and not term else BLANK
    if term or advice:
        return ((say("{}", term.meaning) if term else BLANK) + advice).indented()
    mend = did_you_mean(text, TERMS) or say("Try a word such as `explain ruff` or `explain finesse`.")
    raise WhistError("{} is not in the glossary. {}", quoted(text), mend)
