"""The table of forms, the labels that any of them may carry, and what may be skipped.

A line that could hold a result is never skipped and never guessed at.
"""

import re
from collections.abc import Callable
from copy import copy
from typing import NamedTuple

from whist_cli.referee import line_ups, result_forms, trick_forms
from whist_cli.referee.evening_lines import check_hand_number
from whist_cli.referee.parts import Cut, cut_line
from whist_cli.referee.play_lines import trumps_line
from whist_cli.referee.reading import Reading
from whist_cli.referee.totals import check_points_or_winner, check_summing_up
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import folded, parse_card
from whist_cli.rules.seats import SEATS
from whist_cli.words.sentence import say


class Form(NamedTuple):
    shape: str  # in the letters of `Cut`, with `_` for any name, pair or side
    read: Callable[[Reading, Cut], None]
    before: str = ""  # the shape of a remark that may come with it
    after: str = ""
    applies: Callable[[Reading, Cut], bool] = lambda reading, cut: True


_OPENING, _REMARK = "[NR]+", "[NPR][NPRSWLV]*"
FORMS = (
    Form("#?(N?C{4}|(NC){1,4}|(CN){4}|NC{2,3})(N|WN|NW|WC)?", trick_forms.trick, _OPENING, _REMARK),
    Form("WN|NW", trick_forms.check_winner, applies=trick_forms.follows_a_trick),
    Form("#?(P#[VWL]?P#|P#V?#P|PXP|P[VWL]?P(X|##))X*", result_forms.both_sides, _OPENING, _REMARK),
    Form("#?(_#[VWL]?_#|_#V?#_|_X_|_[VWL]_(X|##))X?", result_forms.both_sides, after=_REMARK),
    Form("#?(_[WL]R?(X|##)|(X|##)W_|X_W)", result_forms.one_side_and_score, after=_REMARK),
    Form("#?(_X|X_)", result_forms.one_side_and_score, applies=result_forms.names_a_side),
    Form("#?(X+|##|####)", result_forms.bare_scores, after=_REMARK),
    Form(
        "#?(_#+(=#)?)+",
        result_forms.people,
        applies=lambda reading, cut: len(cut.shape) > 2 or bool(reading.grid) or not is_remark(reading, reading.text),
    ),
    Form(
        "_#",
        result_forms.people,
        "[NRWL]+",
        "R",
        lambda reading, cut: (cut.values[1] or 0) > 13 and not is_remark(reading, reading.text),
    ),
    Form("#?_#{3,}", result_forms.people, after="R"),
    Form(
        "X",
        check_summing_up,
        "[NPRSWL]+",
        "[NPRSWLV]+",
        lambda reading, cut: sum(cut.values[0]) != 13 and reading.in_file and reading.ledger.has_results,
    ),
    Form("PV?P|[NS]PV?[NS]P|P[NS]V?P[NS]", line_ups.two_pairs, _OPENING, _REMARK, line_ups.may_sit_down),
    Form("NNNN|NNP", line_ups.four_names, "[NR]*R", "R[NR]*", line_ups.may_sit_down),
    Form("(NN){1,4}|SP|PS", line_ups.seats_named, applies=line_ups.names_seats),
    Form("[NS]V?[NS]", line_ups.two_sides, applies=line_ups.are_sides),
    Form("[PS]W?|NW", check_points_or_winner, after="R", applies=result_forms.says_who_won),
)
_CHANGES_A_RESULT = re.compile(
    r"\b(void|cancel|scratch|correct(ion|ed)|should (be|read|have been)|actually|sorry|oops|wrong|other way|ignore|"
    r"mis-?deal|revok|reneg|swap|took over|in for|sat in|replace)|(not|n't) count"
)
_SCORING = re.compile(
    r"(?i)\b(got|took|made|had|won|lost|beat|scored?|tricks|books|hand|up|down|odd)\b(?! to (5|five))"
)
_CLAUSE_END = re.compile(r"(?<=[^\W\d]{2}[.!?])(?<!\bvs\.) |(?<=[0-9♠♥♦♣)][.!])(?<!^[0-9]\.) (?=[A-Z])|; ")


def read_clauses(reading: Reading, text: str) -> bool:
    """The whole line as one form, or else each of its sentences."""
    if reading.in_file and re.search("[0-9]", text) and _is_title(reading, text) and not cut_line(text, ()).notes:
        return False
    if read(reading, cut_line(text, reading.names)):
        return True
    clauses, trial = _CLAUSE_END.split(text), copy(reading)
    if len(clauses) == 1:
        return False
    unread = [clause for clause in clauses if not read(trial, cut_line(clause, trial.names))]
    if len(unread) == len(clauses) or any(_could_matter(trial, clause) for clause in unread):
        return False
    reading.adopt(trial)
    return True


def read(reading: Reading, cut: Cut) -> bool:
    for with_remark in (False, True):
        for form in FORMS:
            before, after = (form.before, form.after) if with_remark else ("", "")
            match = re.fullmatch(f"(?:{before})??({form.shape.replace('_', '[NPS]')})(?:{after})?", cut.shape)
            if match and form.applies(reading, core := cut.between(*match.span(1))):
                in_doubt = "?" in reading.text or (with_remark and _changes_a_result(reading.text))
                if in_doubt and set(cut.shape) & set("#XC") and form.read is not check_summing_up:
                    template = (
                        "The words with this result may change it. Put `#` before them, "
                        "and record what happened with `fix`, `revoke` or `misdeal`."
                    )
                    raise WhistError(template)
                _place(reading, cut, keep_rows=form.read is result_forms.people)
                form.read(reading, core)
                return True
    if not _is_heading(reading, cut):
        return False
    _place(reading, cut, heading=True)
    return True


def _is_heading(reading: Reading, cut: Cut) -> bool:
    if set(cut.shape) & set("#XC?") or _changes_a_result(reading.text) or (cut.shape and not reading.in_file):
        return False
    coming = reading.ledger.coming
    if cut.notes.keys() & {"suit", "turn-up"} or any(map(reading.seat_of, _said_of_a_seat(cut))):
        return True
    if "dealer" in cut.notes and reading.in_file and reading.unnamed(*SEATS):
        return True
    ahead = cut.labels.get("hand") in (coming.number, coming.serial) or cut.labels.keys() & {"round", "table", "game"}
    return bool(cut.labels.keys() - {"row"}) and (not cut.shape or (bool(ahead) and not set(cut.shape) & set("WL")))


def _said_of_a_seat(cut: Cut) -> list[str]:
    return [cut.notes[key] for key in ("dealer", "leader") if key in cut.notes]


def read_markdown_heading(reading: Reading, text: str) -> None:
    """`## Round 2` is a comment, but may still say which round comes, and its trumps."""
    if reading.in_file and not reading.stored and text.startswith("##"):
        cut = cut_line(text.lstrip("#"), reading.names)
        if not set(cut.shape) & set("#XC") and not reading.ledger.playing:
            labels = {label: cut.labels[label] for label in cut.labels.keys() & {"round", "table"}}
            _place(reading, Cut("", (), labels, {"suit": cut.trumps}))


def _place(reading: Reading, cut: Cut, heading: bool = False, keep_rows: bool = False) -> None:
    """Go to the game, round, table and hand that a line names, and note who dealt and what is trumps."""
    given = {label: number for label, number in cut.labels.items() if label != "trick"}
    changed = {label for label in given if reading.labels.get(label) != given[label]}
    if changed - {"row"} or not keep_rows:
        result_forms.settle_rows(reading)
    if "game" in changed:
        _game(reading, given["game"])
    was, outer = reading.labels, changed & {"game", "round"}
    reading.labels = {label: number for label, number in was.items() if label != "hand" or not outer} | given
    reading.fresh |= bool(changed - {"table"}) and "C" not in cut.shape
    reading.in_rounds |= "round" in given
    ledger, number = reading.ledger, given.get("round")
    several_to_a_hand = heading and (
        ledger.coming.drive
        and given.get("hand", ledger.coming.number) == was.get("hand", -1) + 1 < ledger.coming.number
    )
    if not reading.in_rounds and ("table" in reading.labels or several_to_a_hand):
        number = reading.labels.get("hand", reading.labels.get("game"))
    if number is not None and (number != ledger.coming.round or (heading and "round" in given)):
        reading.enter("round", str(number), quiet=not heading)
        reading.trumps = "" if "round" in given else reading.trumps
        if ledger.drive.entrants:
            reading.labels = given
    if "table" in reading.labels and ("table" in given or reading.ledger.coming.table != reading.labels["table"]):
        reading.enter("table", str(reading.labels["table"]), quiet=not heading)
    if heading and "hand" in given and not reading.ledger.coming.round and (ledger.latest or not cut.notes):
        check_hand_number(reading.ledger, given["hand"])
        reading.answer([] if reading.in_file else [say("This is hand {}.", given["hand"])])
    _note_the_deal(reading, cut, heading)


def _game(reading: Reading, number: int) -> None:
    """Some call each hand a game."""
    coming = reading.ledger.coming
    under_way = coming.number > 1 and not coming.drive and "table" not in reading.labels
    if number == coming.game + 1 and number != coming.serial and under_way:
        reading.enter("abandon", quiet=True)
        reading.asides += (
            say("Game {} begins before anyone has 5 points, so game {} has no winner.", number, coming.game),
        )


def _note_the_deal(reading: Reading, cut: Cut, heading: bool) -> None:
    notes, hand = cut.notes, reading.ledger.playing
    quiet = reading.in_file or not heading
    if "dealer" in notes and (dealer := reading.seat_of(notes["dealer"])):
        reading.dealer_given = True
        if dealer is not reading.ledger.coming.dealer or not quiet:
            reading.enter("dealer", f"{dealer:d}", quiet)
    elif "dealer" in notes and reading.unnamed(*SEATS):
        reading.dealer_to_find = notes["dealer"]
    elif "leader" in notes and heading:
        trick_forms.leader_given(reading, notes["leader"])
    turn_up = parse_card(notes["turn-up"]) if "turn-up" in notes else None
    trumps = turn_up.suit if turn_up else cut.trumps
    if trumps is not None and not (hand and hand.trump is trumps and turn_up in (None, hand.turn_up)):
        reading.trumps = trumps_line(trumps, turn_up)
        if hand or not (quiet or reading.ledger.coming.round):
            reading.enter_trumps(quiet)


def _changes_a_result(text: str) -> bool:
    return bool(_CHANGES_A_RESULT.search(folded(text)))


def _is_title(reading: Reading, text: str) -> bool:
    """Then one number may be a date, or a count of something else."""
    cut = cut_line(text, reading.names)
    scores = [score for score in cut.of("X") if sum(score) == 13]
    few = len(cut.of("#X")) <= 1 and not scores and not cut.of("CP") and not any(map(reading.seat_of, cut.of("N")))
    return few and not reading.ledger.has_results and bool(re.search(r"(?i)\b(whist|drive)\b", text))


def _could_matter(reading: Reading, text: str) -> bool:
    """One number among many words is no result, unless it stands by a player's name or a word for scoring."""
    cut, ledger, words = cut_line(text, reading.names), reading.ledger, len(re.findall(r"[^\W\d]{2,}", text))
    if _is_title(reading, text):
        return False
    known = "".join(
        "K" if kind in "NPS" and line_ups.find_team(reading, cut.between(place, place + 1).sides[0]) else kind
        for place, kind in enumerate(cut.shape)
    )
    small = [number for number in cut.of("#") if number is not None and number <= 13]
    by_a_player = re.search("K[WL]?#|#W?K|P#", known) or ("K" in known and cut.labels.keys() & {"row", "hand"})
    brief = words <= 2 and (small or "?" in known or re.search("N#", known))
    if cut.of("XC") or len(small) > 1 or brief or ("points" in cut.notes and cut.sides):
        return True
    if (small and (cut.labels or _SCORING.search(text))) or (by_a_player and (small or words <= 4)):
        return True
    of_honors = re.search(r"(?i)(?<!no )(?<!without )honou?rs?\b(?! (not|off))", text) and not ledger.coming.honors
    of_a_penalty = re.search("(?i)penalt", text) and not (ledger.latest and ledger.latest.penalties)
    return bool(of_honors or of_a_penalty or (ledger.has_results and _changes_a_result(text)))


def is_remark(reading: Reading, text: str) -> bool:
    return reading.in_file and not _could_matter(reading, text)
