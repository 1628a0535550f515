"""The table of forms: the shapes in which people write sides, results and tricks."""

import re
from collections.abc import Callable
from copy import copy
from typing import NamedTuple

from whist_cli.referee.importer import line_ups, result_forms, trick_forms
from whist_cli.referee.importer.headings import go_to, is_heading
from whist_cli.referee.importer.parts import Cut, cut_line
from whist_cli.referee.importer.reading import Reading
from whist_cli.referee.importer.remarks import changes_a_result, could_matter, is_remark, is_title, speaks_of_honors
from whist_cli.referee.importer.totals import check_points_or_winner, check_round_totals, check_summing_up
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import folded


class Form(NamedTuple):
    shape: str  # in the letters of `Cut`, with `_` for any name, pair or side
    read: Callable[[Reading, Cut], None]
    before: str = ""  # the shape of a remark that may come with it
    after: str = ""
    applies: Callable[[Reading, Cut], bool] = lambda reading, cut: True


def _is_no_remark(reading: Reading, cut: Cut) -> bool:
    return len(cut.shape) > 2 or bool(reading.grid) or not is_remark(reading, reading.text)


def _is_a_persons_total(reading: Reading, cut: Cut) -> bool:
    return (cut.values[1] or 0) > 13 and not is_remark(reading, reading.text)


def _is_under_score_cards(reading: Reading, cut: Cut) -> bool:
    trial = copy(reading)
    result_forms.settle_rows(trial)
    return bool(trial.ledger.drive.cards) and ("total" in cut.notes or all((each or 0) > 13 for each in cut.of("#")))


def _sums_up(reading: Reading, cut: Cut) -> bool:
    return sum(cut.values[0]) != 13 and reading.in_file and reading.ledger.has_results


_OPENING, _REMARK, _ANY_WORDS = "[NR]+", "[NPR][NPRSWLV]*", "[NPRSWLV]+"
# The first that fits the whole line reads it; or failing that, the first that fits with a remark.
FORMS = (
    # Ann KS, Bob 2S, Cat 5S, Dan 3H - Dan wins
    Form("#?(N?C{4}|(NC){1,4}|(CN){4}|NC{2,3})(N|WN|NW|WC)?", trick_forms.trick, _OPENING, _REMARK),
    # Trick 3: missed. Cat wins
    Form("[NR]NW(P#P#)?", trick_forms.missed, applies=lambda _, cut: folded(cut.values[0]) == "missed"),
    # Won by Dan
    Form("WN|NW", trick_forms.check_winner, applies=trick_forms.follows_a_trick),
    # Ann & Cat 8, Bob & Dan 5
    Form("#?(P#[VWL]?P#|P#V?#P|PXP|P[VWL]?P(X|##))X*", result_forms.both_sides, _OPENING, _REMARK),
    # Us 8 Them 5
    Form("#?(_#[VWL]?_#|_#V?#_|_X_|_[VWL]_(X|##))X?", result_forms.both_sides, after=_REMARK),
    # 8-5 to us
    Form("#?(_[WL]R?(X|##)|(X|##)W_|X_W)", result_forms.one_side_and_score, after=_REMARK),
    # Ann & Cat 8-5
    Form("#?(_X|X_)", result_forms.one_side_and_score, applies=result_forms.names_a_side),
    # Total 52 52 52
    Form("#+(=#)?", check_round_totals, applies=_is_under_score_cards),
    # 8-5, 6-7
    Form("#?(X+|##|####)", result_forms.bare_scores, after=_REMARK),
    # Ann 8 6 9 = 23
    Form("#?(_#+(=#)?)+", result_forms.people, applies=_is_no_remark),
    Form("#?_#{3,}", result_forms.people, after="R"),
    # Winner Ann with 23
    Form("_#", result_forms.people, "[NRWL]+", "R", _is_a_persons_total),
    # We stopped at 4 points to 3
    Form("X", check_summing_up, _ANY_WORDS, _ANY_WORDS, _sums_up),
    # Ann & Cat v Bob & Dan
    Form("PV?P|[NS]PV?[NS]P|P[NS]V?P[NS]", line_ups.two_pairs, _OPENING, _REMARK, line_ups.may_sit_down),
    # Ann, Bob, Cat, Dan
    Form("NNNN|NNP", line_ups.four_names, "[NR]*R", "R[NR]*", line_ups.may_sit_down),
    # North: Ann
    Form("(NN){1,4}|SP|PS", line_ups.seats_named, applies=line_ups.names_seats),
    # Oldies v Youngsters
    Form("[NS]V?[NS]", line_ups.two_sides, applies=line_ups.are_sides),
    # Ann & Cat win
    Form("[PS]W?|NW", check_points_or_winner, after="R", applies=result_forms.says_who_won),
)
_CLAUSE_END = re.compile(r"(?<=[^\W\d]{2}[.!?])(?<!\bvs\.) |(?<=[0-9♠♥♦♣)][.!])(?<!^[0-9]\.) (?=[A-Z])|; ")


def read_clauses(reading: Reading, text: str) -> bool:
    """The whole line as one form, or else each of its sentences."""
    if reading.in_file and re.search("[0-9]", text) and is_title(reading, text) and not cut_line(text, ()).notes:
        return False
    if read(reading, cut_line(text, reading.names)):
        return True
    clauses, trial = _CLAUSE_END.split(text), copy(reading)
    if len(clauses) == 1:
        return False
    unread = [clause for clause in clauses if not read(trial, cut_line(clause, trial.names))]
    if len(unread) == len(clauses) or any(could_matter(trial, clause) for clause in unread):
        return False
    reading.adopt(trial)
    return True


def _is_in_doubt(text: str, with_remark: bool) -> bool:
    return "?" in text or "~~" in text or (with_remark and (changes_a_result(text) or speaks_of_honors(text)))


def read(reading: Reading, cut: Cut) -> bool:
    for with_remark in (False, True):
        for form in FORMS:
            before, after = (form.before, form.after) if with_remark else ("", "")
            match = re.fullmatch(f"(?:{before})??({form.shape.replace('_', '[NPS]')})(?:{after})?", cut.shape)
            if match and form.applies(reading, core := cut.between(*match.span(1))):
                if (
                    _is_in_doubt(reading.text, with_remark)
                    and set(cut.shape) & set("#XC")
                    and form.read is not check_summing_up
                ):
                    template = (
                        "The words with this result may change it. Put `#` before them, "
                        "and record what happened with `fix`, `revoke` or `misdeal`."
                    )
                    raise WhistError(template)
                go_to(reading, cut, keep_rows=form.read is result_forms.people)
                form.read(reading, core)
                return True
    if not is_heading(reading, cut):
        return False
    go_to(reading, cut, heading=True)
    return True
