"""Every threshold of the tutor's talk, and the words for a chance and for an amount of tricks."""

from typing import NamedTuple

from whist_cli.words.sentence import Sentence, say

# Chances
POSSIBLE = 0.25  # anything rarer is not said
EVEN = 0.45
LIKELY = 0.65
ALMOST_SURE = 0.95
WIDE_GAP = 0.12  # between two chances, for them to be quoted side by side
NARROW_GAP = 0.02  # between two chances of the game

# Tricks
BORNE_OUT = 0.06  # what a card must gain through a play, for that play to be a reason
AGREED = 13  # the size of a reason that the score or a signal gives, since no count of tricks outweighs it
RIVAL_COST = 0.3  # an error of about this size is the most instructive to set beside the hint

# Shares of the largest difference between two cards
AS_LARGE = 0.6  # among reasons this large, the most specific comes first
REAL = 0.3  # a smaller reason is beside the point

# Cards
LONG, MANY_TRUMPS = 4, 5
FEW_OUT, VERY_FEW_OUT = 6, 4  # of a suit, so that somebody may have none, or may well
ENDING = 5  # in each hand

# Words
WORDY = 36  # in two reasons, beyond which the usual card gets only the first


class Hedge(NamedTuple):
    """How firmly a claim may be made."""

    chance: float
    proved: bool

    @property
    def adverb(self) -> str:
        """Empty for what is proved, and for what only may be."""
        if self.proved or self.chance < LIKELY:
            return ""
        return "almost surely " if self.chance >= ALMOST_SURE else "probably "

    @property
    def will(self) -> str:
        return f"will {self.adverb}".strip() if self.chance >= LIKELY else "may"

    @property
    def has(self) -> str:
        return f"{self.adverb}has" if self.chance >= LIKELY else "may have"


def odds(chance: float) -> str:
    tenths = round(chance * 10)
    if tenths in (0, 10):
        return "almost always" if tenths else "almost never"
    return "1 time in 10" if tenths == 1 else f"{tenths} times in 10"


_AMOUNTS: dict[float, str] = {
    1 / 6: "a sixth of a trick",
    1 / 4: "a quarter of a trick",
    1 / 3: "a third of a trick",
    1 / 2: "half a trick",
    3 / 4: "three quarters of a trick",
    1: "a trick",
    3 / 2: "a trick and a half",
    **{whole: f"{whole} tricks" for whole in range(2, 14)},
}


def about(tricks: float) -> Sentence:
    return say("about {}", _AMOUNTS[min(_AMOUNTS, key=lambda amount: abs(amount - tricks))])
