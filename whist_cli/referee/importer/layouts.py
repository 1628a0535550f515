"""Finding the one layout that uses all of a line's tokens."""

from whist_cli.referee.importer import blocks, called_totals, hands, sides, tricks
from whist_cli.referee.importer.headings import go_to_place, head, under_headings
from whist_cli.referee.importer.jotting import Jotting
from whist_cli.referee.importer.reading import Reading
from whist_cli.referee.importer.totals import check_total

_AFTER_A_NUMBER = f"{hands.RESULT}|{blocks.COUNTS}|{tricks.TRICK}|_"


def lay_out(reading: Reading, said: Jotting, text: str) -> bool:
    """Returns whether the line fits one. Whatever is wrong with it then becomes a fault."""
    unnumbered = said._replace(core=said.core[1:])
    may_be_numbered = said.shape[:1] == "#" and not said.notes.keys() & {"row", "total", "trick"}
    if may_be_numbered and not said.fits(hands.RESULT) and unnumbered.fits(_AFTER_A_NUMBER):
        said = unnumbered._replace(notes=said.notes | {"row": said.core[0]})
    labels, hand = {*reading.place, *reading.deal, *said.notes}, reading.sheet.ledger.hand
    won = said.fits(tricks.WON) or (not said.core and "winner" in labels)
    of_a_trick = "trick" in labels or (
        "row" in said.notes and ("suit" in labels or reading.sheet.ledger.playing or reading.tricks_won)
    )
    after_a_trick = hand and hand.tricks and said.of("W") and said.of("ND") and "standing" not in labels
    if called_totals.are_totals(reading, said):
        with reading.entering(said.line) as draft:
            called_totals.enter_totals(reading, draft, under_headings(reading, said))
    elif called_totals.is_their_sum(reading, said):
        reading.checked.append(said.line)
    elif "hands" in said.notes:
        return False
    elif "nth" in said.notes or (said.fits(blocks.COUNTS) and _are_counts(said, labels)):
        reading.waiting.append(under_headings(reading, said) if said.core else said)
    elif not said.core and not said.figures and not labels & {"winner", "standing"}:
        head(reading, said.notes)
    elif said.fits(tricks.TRICK):
        with blocks.entering(reading, said.line) as draft:
            tricks.enter_trick(reading, draft, under_headings(reading, said))
    elif won and of_a_trick and not said.of("C"):
        with blocks.entering(reading, said.line) as draft:
            tricks.enter_winner(reading, draft, under_headings(reading, said))
    elif won and after_a_trick:
        with blocks.entering(reading, said.line) as draft:
            tricks.check_winner(reading, draft, said.core)
    elif sides.is_a_line_up(reading.sheet.ledger, said, text):
        with blocks.entering(reading, said.line) as draft:
            head(reading, said.notes)
            go_to_place(reading, draft, reading.place)
            sides.enter_line_up(reading, draft, said)
    elif said.fits(f"{hands.RESULT}|{hands.WINNER}"):
        with blocks.entering(reading, said.line) as draft:
            hands.enter_line(reading, draft, under_headings(reading, said))
    elif said.fits("(?:_#)+") or (said.figures and not said.core):
        with blocks.entering(reading, said.line) as draft:
            check_total(reading, draft.ledger, said)
    else:
        return False
    return True


def _are_counts(said: Jotting, labels: set[str]) -> bool:
    """Rather than one whole hand, or totals."""
    one_each = len(said.numbers) == len(said.sides) and "across" not in labels
    summing = said.notes.keys() & {"total", "standing"} or ("total" in labels and not said.notes)
    return not one_each or not (summing or min(said.numbers) > 13 or said.fits(hands.BOTH_SIDES))
