"""What a file may skip as a title or a remark. A line that could hold a result is never skipped."""

import re

from whist_cli.referee.importer.line_ups import find_team
from whist_cli.referee.importer.parts import cut_line
from whist_cli.referee.importer.reading import Reading
from whist_cli.rules.notation import folded

_CHANGES_A_RESULT = re.compile(
    r"\b(void|cancel|scratch|correct(ion|ed)|should (be|read|have been)|actually|sorry|oops|wrong|other way|ignore|"
    r"mis-?deal|revok|reneg|swap|took over|in for|sat in|replace|twice)|(not|n't) count|~~"
)
_SCORING = re.compile(
    r"(?i)\b(got|took|made|had|won|lost|beat|scored?|tricks|books|hand|up|down|odd)\b(?! to (5|five))"
)


def changes_a_result(text: str) -> bool:
    return bool(_CHANGES_A_RESULT.search(folded(text)))


def speaks_of_honors(text: str) -> bool:
    return bool(re.search(r"(?i)(?<!no )(?<!without )honou?rs?\b(?! (not|off))", text))


def is_title(reading: Reading, text: str) -> bool:
    """Then one number may be a date, or a count of something else."""
    cut = cut_line(text, reading.names)
    scores = [score for score in cut.of("X") if sum(score) == 13]
    few = len(cut.of("#X")) <= 1 and not scores and not cut.of("CP") and not any(map(reading.seat_of, cut.of("N")))
    return few and not reading.ledger.has_results and bool(re.search(r"(?i)\b(whist|drive)\b", text))


def could_matter(reading: Reading, text: str) -> bool:
    """One number among many words is no result, unless it stands by a player's name or a word for scoring."""
    cut, ledger, words = cut_line(text, reading.names), reading.ledger, len(re.findall(r"[^\W\d]{2,}", text))
    if is_title(reading, text):
        return False
    known = "".join(
        "K" if kind in "NPS" and find_team(reading, cut.between(place, place + 1).sides[0]) else kind
        for place, kind in enumerate(cut.shape)
    )
    small = [number for number in cut.of("#") if number is not None and number <= 13]
    by_a_player = re.search("K[WL]?#|#W?K|P#", known) or ("K" in known and cut.labels.keys() & {"row", "hand"})
    brief = words <= 2 and (small or "?" in known or re.search("N#", known))
    if ("V" in cut.shape and "P" in cut.shape) or re.search(r"(?i)\b(slam|same again|ditto)\b", text):
        return True
    if cut.of("XC") or len(small) > 1 or brief or ("points" in cut.notes and cut.sides):
        return True
    if (small and (cut.labels or _SCORING.search(text))) or (by_a_player and (small or words <= 4)):
        return True
    of_honors = speaks_of_honors(text) and not ledger.coming.honors
    of_a_penalty = re.search("(?i)penalt", text) and not (ledger.latest and ledger.latest.penalties)
    return bool(of_honors or of_a_penalty or (ledger.has_results and changes_a_result(text)))


def is_remark(reading: Reading, text: str) -> bool:
    return reading.in_file and not could_matter(reading, text)
