"""The answers that anyone at the table could give, from the record alone. The referee gives these too."""

from collections.abc import Callable

from whist_cli.questions.masking import Masked
from whist_cli.rules.record import Record
from whist_cli.rules.seats import FROM_LEADER
from whist_cli.words.play import as_entered, past_trick, trumps_are
from whist_cli.words.sentence import BLANK, Sentence, say

_NO_TRICK = say("No trick has been finished in this hand yet.")


def _turn(record: Record, line: Masked) -> Sentence:
    if record.over:
        return say("The hand is over, so it is nobody's turn.")
    player, *later = FROM_LEADER[record.trick.leader][len(record.trick.cards) :]
    then = say("Then {:comes|come} {}.", later, later) if later else say("That is the last card of this trick.")
    return say("It is {:'s} {}.", player, "turn" if record.trick.cards else "lead") + then


def _table(record: Record, line: Masked) -> Sentence:
    trick = record.trick
    if not trick.cards:
        return say("Nothing has been led to this trick yet.") + _turn(record, line)
    holder, best = trick.best(record.trump)
    winning = say("{0} {0:is|are} winning this trick, with the {1}.", holder, best)
    return winning + say("{} were led: {}.", trick.led, as_entered(trick))


def _not_played(record: Record, line: Masked) -> Sentence:
    if line.trick is None:
        return BLANK if record.finished else _NO_TRICK
    if not 1 <= line.trick <= len(record.finished):
        return say("Trick {} is not among the {} finished in this hand.", line.trick, len(record.finished))
    return BLANK


def _last_trick(record: Record, line: Masked) -> Sentence:
    if not_played := _not_played(record, line):
        return not_played
    number = line.trick or len(record.finished)
    trick, which = record.finished[number - 1], say("trick {}", number) if line.trick else say("the last trick")
    return say("{} won {}.", trick.winner, which) + (past_trick(record, number, winner=False) if trick.cards else BLANK)


def _order(record: Record, line: Masked) -> Sentence:
    if record.over:
        return _turn(record, line)
    why = "won the last trick" if record.finished else "had the first lead"
    first, *rest = FROM_LEADER[record.trick.leader]
    order = say("The order of play starts from whoever leads, and goes clockwise.")
    return order + say("{} {}, so this time it is {}, then {}.", first, say(why), first, rest)


def _why_won(record: Record, line: Masked) -> Sentence:
    if not_played := _not_played(record, line):
        return not_played
    tricks = [trick for number, trick in enumerate(record.finished, 1) if trick.cards and line.trick in (None, number)]
    if not tricks:
        return say("The cards of that trick were not noted.")
    trick = next((trick for trick in reversed(tricks) if trick.winner is line.seat), tricks[-1])
    (winner, best), number = trick.best(record.trump), record.tricks.index(trick) + 1
    if best.suit is not trick.led:
        why = say("the highest trump in it, and any trump beats any {:one}", trick.led)
    else:
        others = say(". A card of another suit cannot win") if len({c.suit for c in trick.cards}) > 1 else BLANK
        why = say("the highest {:one}, the suit that was led{}", best.suit, others)
    return say("{} won trick {} because the {} was {}.", winner, number, best, why)


def _dealer(record: Record, line: Masked) -> Sentence:
    return say("{} dealt this hand, and {} {:deals|deal} the next.", record.dealer, *[record.dealer.left] * 2)


FROM_THE_RECORD: dict[str, Callable[[Record, Masked], Sentence]] = {
    "trumps": lambda record, line: (
        say("{:sign} are trumps.", record.trump) if record.has_trumps else trumps_are(record.trump)
    ),
    "turn": _turn,
    "order": _order,
    "table": _table,
    "last-trick": _last_trick,
    "why-won": _why_won,
    "dealer": _dealer,
}
