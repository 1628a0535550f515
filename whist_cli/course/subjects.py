"""What there are drills on."""

from typing import NamedTuple

from whist_cli.rules.errors import WhistError, quoted
from whist_cli.rules.notation import folded
from whist_cli.tutor import tips
from whist_cli.words.errors import did_you_mean

FINESSE = "finesse"


class Subject(NamedTuple):
    title: str  # names the occasion and not the tip, since the tip would be the answer
    last_trick: int = 9  # early where that will do, so that little need be read


DRILLS = {
    tips.REMEMBER_TRUMPS.id: Subject("who still has trumps"),
    tips.REMEMBER_HIGH_CARDS.id: Subject("which high cards have gone"),
    tips.SECOND_HAND_LOW.id: Subject("playing second", 6),
    tips.THIRD_HAND_HIGH.id: Subject("playing third", 6),
    tips.WIN_CHEAPLY.id: Subject("playing last", 6),
    tips.PARTNERS_TRICK.id: Subject("when partner is winning"),
    tips.LEAD_STRONG_SUIT.id: Subject("choosing a suit to lead", 4),
    tips.PARTNERS_SUIT.id: Subject("your lead, later in the hand", 7),
    tips.LEAD_CARD.id: Subject("choosing the card to lead", 6),
    tips.RUFF.id: Subject("to ruff or not"),
    tips.DISCARD.id: Subject("when you cannot follow suit", 10),
    tips.PLAY_FOR_RUFFS.id: Subject("leading when a suit is running out"),
    tips.LEAD_TRUMPS.id: Subject("to lead trumps or not", 8),
    FINESSE: Subject("to finesse or not"),
    "counting": Subject("remembering the cards"),
    "mistakes": Subject("your own errors"),
}
_ALSO = {"trump-leads": tips.LEAD_TRUMPS.id, "discard": tips.DISCARD.id, "the-finesse": FINESSE, "memory": "counting"}


def parse_drill(text: str) -> str:
    tip, word = tips.find_tip(text), folded(text).replace(" ", "-")
    name = tip.id if tip else _ALSO.get(word, word)
    if name in DRILLS:
        return name
    mend = did_you_mean(word, [*DRILLS, *_ALSO]) or "`whist drill` lists them."
    raise WhistError("There is no drill called {}. {}", quoted(text), mend)
