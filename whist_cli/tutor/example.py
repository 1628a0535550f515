"""`show me`: one likely deal face up, played on after each of two cards. It is drawn from the view alone."""

from collections.abc import Iterator

from whist_cli.engine.evaluation import NEGLIGIBLE, Evaluation
from whist_cli.rules.cards import Card
from whist_cli.rules.record import Record, tricks_won
from whist_cli.rules.seats import SEATS
from whist_cli.rules.view import View
from whist_cli.tutor.measures import odds
from whist_cli.words.blocks import Block, Columns
from whist_cli.words.play import all_hands
from whist_cli.words.sentence import BLANK, Sentence, say


def show(evaluation: Evaluation, other: Card) -> Iterator[Block]:
    view, cards = evaluation.view, (evaluation.hint, evaluation.option(other).card)
    if not evaluation.exact and evaluation.option(other).cost <= NEGLIGIBLE:
        yield say("The {} and {} do about as well, so any gap in the deal below is luck.", *cards).indented()
    hinted, instead = map(evaluation.evidence.outlook, cards)
    hands, records, ahead, behind = hinted.example(instead)
    if evaluation.exact:
        yield say("The hands, with best play after each card:").indented()
    else:
        yield say("An example, not the real hands: one deal that fits what you have seen.").indented()
    yield all_hands(dict(zip(SEATS, hands, strict=True)))
    first = view.record.trick_number
    numbers = range(first, _parting(view, records) + 1)
    rows = [(say("Trick {}", number), *(_trick(record, number) for record in records)) for number in numbers]
    yield Columns([(BLANK, *(say("With the {}", card) for card in cards)), *rows])
    good, bad = (record.won.of(view.seat.team) for record in records)
    if good == bad:
        yield say("Played to the end, both cards bring your side {:trick}.", good).indented()
    else:
        yield say(
            "Played to the end, the {} brings your side {:trick}, and the {} {}.", cards[0], good, cards[1], bad
        ).indented()
    if not evaluation.exact:
        template = "Over all such deals, the {} comes out ahead {}, and behind {}."
        yield say(template, cards[0], odds(ahead), odds(behind)).indented()


def _parting(view: View, records: tuple[Record, Record]) -> int:
    """The trick from which one line stays ahead; or, if they end level, the next trick."""
    first, last, team = view.record.trick_number, view.record.length, view.seat.team

    def lead_after(number: int) -> int:
        one, other = (tricks_won(record.tricks[:number]).of(team) for record in records)
        return one - other

    final = lead_after(last)
    if not final:
        return min(first + 1, last)
    return next(
        number for number in range(first, last + 1) if all(lead_after(n) * final > 0 for n in range(number, last + 1))
    )


def _trick(record: Record, number: int) -> Sentence:
    trick = record.tricks[number - 1]
    return say("{:row} to {}", trick.cards, trick.winner)
