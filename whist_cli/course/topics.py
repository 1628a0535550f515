"""What a deal can be ordered on: any kind of reason that the tutor gives, and any tip."""

import re
from typing import NamedTuple

from whist_cli.rules.errors import WhistError, quoted
from whist_cli.rules.notation import folded
from whist_cli.tutor.reasons.reason import Kind
from whist_cli.tutor.tips import DISCARD, TIPS, Tip, find_tip
from whist_cli.words.errors import did_you_mean


class Topic(NamedTuple):
    id: str
    theme: Kind | Tip
    summary: str

    @property
    def name(self) -> str:
        return self.theme.value if isinstance(self.theme, Kind) else self.theme.name


def _id(text: str) -> str:
    return re.sub("[ _]", "-", folded(text).replace("'", ""))


_SUMMARIES = {
    Kind.WIN_GAME: "Play for the tricks that win the game",
    Kind.SAVE_GAME: "Play for the tricks that keep the other side from game",
    Kind.CASH: "Take a winner while you can",
    Kind.DRAW_TRUMPS: "Take away the trumps that could ruff your winners",
    Kind.DRIVE_OUT: "Give up a high card to make the next one the master",
    Kind.SET_UP: "Lead a long suit until its small cards win",
    Kind.WIN_TRICK: "Play high enough to take the trick",
    Kind.FINESSE: "Try to win with a card that is not your best",
    Kind.COVER: "Play a higher card on their honor",
    Kind.KEEP_HIGH_CARD: "Save a high card for a later trick",
    Kind.KEEP_TENACE: "Wait for a suit to be led up to you",
    Kind.HOLD_UP: "Refuse a trick that you could win",
    Kind.UNBLOCK: "Get a high card out of partner's way",
    Kind.ENTRY: "Look after a way of reaching your side's winners",
    Kind.KEEP_TRUMPS: "Save your trumps for a better use",
    Kind.GIVE_RUFF: "Lead a suit that partner can trump",
    Kind.PREPARE_RUFF: "Get rid of a short suit, to trump it later",
    Kind.FORCE: "Make an opponent use up a trump",
    Kind.AVOID_RUFF: "Keep away from a suit that they can trump",
    Kind.AVOID_RUFF_AND_DISCARD: "Keep away from a suit that both opponents lack",
    Kind.KEEP_GUARD: "Keep the small card that protects a high one",
    Kind.THROW_LOSER: "Throw a card that would never win",
    Kind.GIVE_UP_LEAD: "Lose a trick, so that someone else must lead",
    Kind.SIGNAL: "Make or answer a signal",
}
_PLAYS = {_id(kind): Topic(_id(kind), kind, _SUMMARIES.get(kind, kind.capitalize())) for kind in Kind}
TOPICS = _PLAYS | {tip.id: Topic(tip.id, tip, tip.maxim) for tip in TIPS.values()}  # `ruff` is both, and means the tip
_SHORT = {"discard": DISCARD.id, "entry": _id(Kind.ENTRY), "tenace": _id(Kind.KEEP_TENACE)}


def _bare(topic_id: str) -> str:
    return re.sub(r"\b(a|an|the)-", "", topic_id)


def find_topic(text: str) -> Topic | None:
    """By id or name, with or without its `a` or `the`."""
    tip = find_tip(text)
    word = tip.id if tip else _SHORT.get(_id(text), _id(text))
    return next((topic for topic in TOPICS.values() if _bare(topic.id) == _bare(word)), None)


def parse_topic(text: str) -> Topic:
    if topic := find_topic(text):
        return topic
    mend = did_you_mean(_id(text), [*TOPICS, *_SHORT]) or "`whist deal` lists them."
    raise WhistError("There is no topic called {}. {}", quoted(text), mend)
