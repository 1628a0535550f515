"""Questions as people type them, turned into commands. The first pattern that fits decides."""

import re
from difflib import SequenceMatcher

from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import folded
from whist_cli.tutor.glossary import find_term
from whist_cli.tutor.plays.table import find_play

_SEAT = r"(partner|player ?[1-4]|north|east|south|west|they|he|she)"
_SUIT = r"(trump|spade|heart|diamond|club)s?"
_PLAY = r"(?:play\w*|lead\w*|led|thr[eo]w\w*|discard\w*)"
_THAT = "(?:that|this|it)"
# Each command, with the patterns that ask for it. What a pattern captures goes after the command.
_PATTERNS = (
    ("explain simply", r"(?:i )?(?:still )?(?:do|did) not (?:understand|get|follow|see why).*|huh|what|eh"),
    ("explain simply", rf"i am (?:lost|confused)|what (?:do you|does {_THAT}) mean|(?:say|explain) {_THAT} again"),
    ("why", rf"why (?:did|does|would|has|is) {_SEAT} (lead|led)(?:ing)?(.*)"),
    ("why", rf"why (?:did|does|would|has|is) {_SEAT}(?: (?:{_PLAY}|ruff\w*|trump\w*|do|choose))?( .*)?"),
    ("why", rf"why(?: so| (?:is |was )?{_THAT}(?: one| card)?(?: \w+| a mistake| a good play)?)?|how (?:come|so)"),
    ("why", rf"what (?:did i do|was|is) wrong(?: with {_THAT})?|why not"),
    ("why", r"why (?:is|was) (.+?) (?:better|wrong|bad|best|good|right|doubtful|playable|a mistake|the hint)"),
    ("why", rf"why (?:not|(?:do|should|can|would)(?: not)? i(?: not)?)(?: just)?(?: {_PLAY})? (.+?)(?: instead)?"),
    ("why", rf"(?:what about|how about|what if i|what is wrong with)(?: {_PLAY})? (.+?)(?: instead| here| now)?"),
    ("why", rf"(?:should i|can i|could i|shall i|is it ok to)(?: {_PLAY})? (?!have a)(.+?)(?: instead| here| now)?"),
    ("why", r"(?:is|would) (the .+?) (?:be )?(?:ok|okay|good|better|right|safe|best)"),
    ("hint", rf"(?:what|which)(?: \w+)? (?:should|do|shall|would|to)(?: i| you)? (?:{_PLAY}|do)(?: now| here| next)?"),
    ("hint", r"what (?:now|next)|help me|(?:give me |can i have )?a hint|(?:what|which) is (?:the )?best(?: \w+)?"),
    ("hand", r"what (?:can|may) i (?:play|lead)|what (?:cards )?(?:do i|have i) (?:have|hold|got)"),
    ("hand", r"(?:what is |what are |show |show me )?my (?:hand|cards)"),
    ("count", rf"how many {_SUIT}\b.*|(?:are there )?any {_SUIT} (?:left|out)|where are the {_SUIT}"),
    ("count", rf"(?:what|which) {_SUIT} (?:are|have|is) .*(?:left|out|gone|played)"),
    ("count", rf"who (?:has|is out of|has no|is void in|has shown out of) {_SUIT}|who (?:has shown out|is void)"),
    ("count", r"(?:what|which)(?: cards)? (?:has|have|is|are) (?:been played|gone|fallen|left|out)"),
    ("last", rf"who (?:won|took) (?:{_THAT}|that trick|the last trick|the trick)|what was the last trick"),
    ("who has", r"(?:who (?:has got|has|holds|is holding|had|played)|where (?:is|was)) (.+)"),
    ("who has", r"(?:do|does|has|have) \w+(?: \d)? (?:have|hold|got) (.+)"),
    ("who has", r"(?:is|has) (the .+?) (?:still out|out|gone|been played)(?: yet)?"),
    ("plan", r"what is (?:the|my|our) plan|how many tricks .*need.*|what do (?:i|we) need.*|how (?:do|can) \w+ win.*"),
    ("score", r"what (?:is|are) the scores?(?: now)?|who is (?:winning|ahead)|how many (?:points|tricks).*"),
    ("trick", r"(?:whose|who is) (?:turn|go|lead)(?: is it)?(?: now)?|is it my (?:turn|go|lead)"),
    ("trick", r"who (?:leads|led|plays next|is next|is winning (?:this|the) trick)|what (?:suit )?was led"),
    ("trick", r"(?:what|which)(?: suit)? (?:is|are) (?:the trump suit|(?:the )?trumps|trump)(?: again)?"),
    ("show me", r"(?:can you )?show me(?: an example| why| how)?|(?:give me )?an example"),
    ("nudge", r"(?:give me )?a (?:nudge|clue)|what should i (?:think|be thinking) about"),
    ("rules", r"what are the rules|how (?:do i|do you|to) play(?: whist)?"),
    ("explain", r"(?:what is|what are|what does|what do you mean by|define|meaning of) (.+?)(?: mean)?"),
)
_SPELT_OUT = {"whats": "what is", "wheres": "where is", "whos": "who is", "dont": "do not", "didnt": "did not"}
_SPELT_OUT |= {"cant": "can not", "shouldnt": "should not", "im": "i am", "whys": "why is"}
_OPENINGS = re.compile(r"(why|what|who|whose|where|which|how|when|should|shall|can|could|is|are|do|does|would|i)\b")
EXAMPLES = (
    *("why", "why not the ace", "what should I play", "why did partner lead that", "who has the king of clubs"),
    *("what is a trump", "how many trumps are left", "what's the score", "whose turn is it", "what is the plan"),
)


def _plainly(text: str) -> str:
    words = re.sub("['\u2019]", "", folded(text)).replace(",", " ").rstrip("?!. ").split()
    spelt = " ".join(_SPELT_OUT.get(word, word) for word in words)
    return (
        re.sub(r"^((but|and|so|ok|please|tutor|tell me) )+| please$", "", spelt)
        .replace("who is got", "who has")
        .replace("my partner", "partner")
    )


def is_question(text: str) -> bool:
    return text.rstrip().endswith("?") or bool(_OPENINGS.match(_plainly(text)))


def as_command(text: str) -> str | None:
    words = _plainly(text)
    for command, pattern in _PATTERNS:
        if match := re.fullmatch(pattern, words):
            subject = " ".join(part.strip() for part in match.groups() if part)
            if command == "explain" and not (find_term(subject) or find_play(subject)) and len(subject.split()) > 2:
                return None
            return f"{command} {subject}".strip()
    return None


def not_understood(text: str) -> WhistError:
    words = _plainly(text)[:80]

    def nearness(example: str) -> float:
        return (
            len(set(words.split()) & set(_plainly(example).split())) / 4 + SequenceMatcher(None, words, example).ratio()
        )

    nearest = [f"`{example}`" for example in sorted(EXAMPLES, key=nearness, reverse=True)[:3]]
    return WhistError("That question is beyond the tutor. You could ask {:or}.", nearest)
