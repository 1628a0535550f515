"""Rulings for a real table. The numbers are those of the English club laws, as printed by Cavendish (1889)."""

import re

from whist_cli.rules.errors import WhistError, quoted
from whist_cli.rules.notation import folded
from whist_cli.words.errors import did_you_mean
from whist_cli.words.sentence import Sentence, say

RULINGS = {
    "revoke": (
        "To revoke is to play another suit while holding the suit led (law 71).",
        "It can be put right until the trick is turned, or the offender or partner plays to the next (law 73). "
        "The opponents may then call the wrong card later, or demand the highest or lowest of the suit now (law 76).",
        "After that the trick stands. When the hand ends, the opponents add 3 points, take off 3 points "
        "or take 3 tricks, once for each revoke (law 72). The offenders cannot pass 4 points on that hand (law 82).",
        "A claim is too late once the pack is cut for the next deal (law 78). `revoke NAME` records one.",
    ),
    "lead out of turn": (
        "If all four have played, the trick stands (law 63). Enter it with the leader's name: `Bob: KS 2S 5S 3H`.",
        "Otherwise those who followed take their cards back freely. The opponents may treat the card led as exposed, "
        "or name a suit for the offending side to lead when it next has the lead (law 62).",
        "A player who has none of the suit named has paid the penalty (law 66).",
    ),
    "play out of turn": (
        "If third hand plays before second, fourth hand may do so too. There is no other penalty (law 67).",
        "If fourth hand plays before both, second hand may be told to win the trick, or not to win it (law 68).",
        "Enter the cards in seat order all the same.",
    ),
    "exposed card": (
        "A card shown face up on or above the table is exposed, as are two played together. "
        "One that falls to the floor is not (law 56).",
        "It stays face up, and the opponents may call for it to be played at any trick until it has gone (law 65). "
        "No call can make its owner revoke (law 64).",
        "Its owner may play it whenever it is legal, and that ends the penalty.",
    ),
    "wrong number of cards": (
        "If one hand has 14 and another is short, it is a misdeal, however late it is found (law 44). Enter `misdeal`.",
        "If one hand is short, the rest are right, and its owner has played, the deal stands. "
        "The owner answers for any revoke as if holding the missing card (law 46).",
        "If someone failed to play to a trick and has played to the next, the opponents may have a new deal (law 69). "
        "A second card put in a trick goes back to its owner, who answers for any revoke meanwhile (law 70).",
        "If the pack is faulty, the same dealer deals again; earlier scores stand (laws 37 and 47). Enter `redeal`.",
    ),
    "misdeal": (
        "It is a misdeal if the cards are not dealt singly in turn, the last does not reach the dealer, "
        "or the hands are uneven (law 44). The deal passes left (law 43). Enter `misdeal`.",
        "The same dealer deals again if the pack is faulty or a card lies face up in it (law 37). If the dealer "
        "exposes a card, opponents who have not touched theirs may ask for a new deal (law 38). Enter `redeal`.",
        "A deal out of turn stands once the trump is turned (law 48). Enter `dealer NAME`.",
    ),
    "turn-up": (
        "The turn-up lies on the table until the dealer's turn in the first trick. "
        "Left there after that trick is turned, it may be called (law 52).",
        "Once it is picked up, anyone may ask which suit is trumps, but not which card it was (law 53).",
        "If it is picked up too soon, it must be put back on request (law 54).",
    ),
    "last trick": (
        "Anyone may see the last trick that was turned, but none before it (law 91). `last` shows it.",
        "Until a trick is gathered, anyone may ask who played which card to it (law 85). `trick` shows that.",
    ),
    "honors": (
        "The honors are the ace, king, queen and jack of trumps. Partners who were dealt three between them score 2, "
        "and for all four they score 4 (law 3).",
        "Tricks are scored first, so a side that reaches 5 by tricks wins before honors count (law 5).",
        "They must be claimed before the next trump is turned (law 6). Here they are off until `honors on`, "
        "and count at any score, though law 4 denies them to a side that starts the hand on 4.",
    ),
}
_OTHER_NAMES = {"honours": "honors", "turn up": "turn-up", "turnup": "turn-up", "renege": "revoke", "redeal": "misdeal"}


# The first that fits is the topic.
_MISHAPS = {
    "misdeal": r"mis-?deal|dealt? (\w+ )?(out of turn|wrong)|wrong (dealer|person dealt)",
    "lead out of turn": r"\b(led|lead).*(out of turn|wrong|too soon|early)|wrong (\w+ )?(led|lead)",
    "play out of turn": r"out of (turn|order|rotation)|play\w* (too soon|too early|early|before)",
    "revoke": r"revok|reneg|(not|nt|failed to) follow",
    "exposed card": r"\bdrop|expos|face up|flash|\bshow(ed|n)\b.*\b(card|hand)|card fell|two cards (at once|together)",
    "wrong number of cards": r"(1[24]|twelve|fourteen|too many|too few|extra|number of) card|cards? (is )?(short|miss)",
    "last trick": r"^(can|may)\b.*\b(see|look)\b.*\btrick",
}


def mishap(words: str) -> str | None:
    """The topic of the ruling on something that has happened, such as `cat dropped a card`."""
    return next((topic for topic, pattern in _MISHAPS.items() if re.search(pattern, words)), None)


def ruling(text: str) -> list[Sentence]:
    if not text:
        return [say("Ask for `ruling` and one of: {}.", ", ".join(RULINGS))]
    asked = folded(text).replace("-", " ").replace("_", " ")
    asked = _OTHER_NAMES.get(asked, asked)
    topics = [asked] if asked in RULINGS else [topic for topic in RULINGS if f" {asked}" in f" {topic}"]
    if not topics and (topic := mishap(asked)):
        topics = [topic]
    if len(topics) != 1:
        close = None if topics else did_you_mean(asked, RULINGS)
        mend = close or say("Ask for one of: {}.", ", ".join(topics or RULINGS))
        raise WhistError("There is no one ruling on {}. {}", quoted(text), mend)
    return [say(line).indented() for line in RULINGS[topics[0]]]
