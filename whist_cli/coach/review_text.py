"""Explanations and reviews, laid out."""

from collections.abc import Iterable, Iterator, Mapping

from whist_cli.coach.review import Decision, Review, tips_kept
from whist_cli.engine.evaluation import Evaluation
from whist_cli.rules.cards import Card
from whist_cli.tutor import explain
from whist_cli.tutor.tips import Status
from whist_cli.tutor.verdict import Verdict, judge
from whist_cli.tutor.wording import Said
from whist_cli.words.blocks import Block, Columns
from whist_cli.words.play import as_entered
from whist_cli.words.sentence import BLANK, Sentence, joined, say


def position(evaluation: Evaluation, said: Said) -> Iterator[Block]:
    """Before a card: what is known and likely, the choices, and why the hint is the hint."""
    view = evaluation.view
    yield say("Known: {}", explain.known(view)).indented()
    if likely := explain.likely(evaluation):
        yield say("Likely, from the play: {}", likely).indented()
    if len(view.choices) > 1:
        yield from _choices(evaluation)
        yield say("Why the {}:", evaluation.hint).indented()
    yield from (line.indented(2 if len(view.choices) > 1 else 1) for line in explain.why(evaluation, said))


def choice(evaluation: Evaluation, card: Card, said: Said) -> Iterator[Block]:
    """One card: its verdict, and how it compares with the hint."""
    view = evaluation.view
    yield say(
        "The {} at trick {} is {}.", card, view.record.trick_number, _rating(judge(evaluation, card).verdict)
    ).indented()
    yield from (line.indented(2) for line in explain.why(evaluation, said, card))
    if len(view.choices) > 1:
        yield from _choices(evaluation)


def _rating(verdict: Verdict) -> str:
    return "a mistake" if verdict is Verdict.MISTAKE else verdict.value


def _choices(evaluation: Evaluation) -> Iterator[Block]:
    how = "with open cards and best play" if evaluation.exact else "averaged over trial deals"
    yield say("Your side's tricks in this hand, {}:", how).indented()
    yield Columns(
        [
            (
                say("{:row}", row.equals).indented(),
                f"{row.tricks:.{0 if evaluation.exact else 2}f}",
                joined([say("{}", row.verdict.value), row.note], ", "),
            )
            for row in explain.choices(evaluation)
        ]
    )


def tips_line(labels: Iterable[Mapping[str, str]]) -> Sentence:
    counts = [say("{} {}/{}", tip.name, kept, bore) for tip, (kept, bore) in tips_kept(labels).items() if bore]
    return say("Tips kept: {}.", joined(counts, ", ")) if counts else BLANK


def summary(review: Review, listed: bool = True) -> Iterator[Sentence]:
    """Two or three lines. Every error that is counted is named."""
    measured, errors = [each for each in review.decisions if each.verdict], review.errors
    if errors:
        named = [say("{} at trick {} ({} was better)", each.card, each.trick, each.hint) for each in errors]
        yield say(
            "Review: {:error} in {:choice}{}.", len(errors), len(measured), say(": {}", named) if listed else BLANK
        )
    elif measured:
        yield say("Review: no errors in {:choice}.", len(measured))
    elif not review.gaps:
        yield say("Review: you had no choice to make.")
    if line := tips_line(each.tips for each in review.decisions):
        yield line


def _decision(decision: Decision, retry: bool) -> Iterator[Sentence]:
    view = decision.view
    after = say(" after {}", as_entered(view.trick)) if view.trick.cards else BLANK
    verb = "played" if view.trick.cards else "led"
    yield say("{:bold} {} {} {}{}.", f"Trick {decision.trick}.", view.seat, verb, decision.card, after)
    if decision.verdict:
        yield say("Hand: {:hand}", view.hand).indented()
    again = say("(`retry {}`)", decision.trick) if retry and decision.is_error else BLANK
    yield (decision.comment + again).indented()
    if decision.hindsight:
        yield say("Hindsight: {}", decision.hindsight).indented()


def full_review(review: Review, retry: bool) -> Iterator[Sentence]:
    yield from summary(review, listed=False)
    shown = [each for each in review.decisions if each.is_error or each.hindsight or not each.verdict]
    for decision in shown:
        yield from _decision(decision, retry)
    rest = [each for each in review.decisions if each not in shown]
    against = [each for each in rest if Status.BROKEN in each.tips.values()]
    groups = {
        "Against a tip, at little or no cost": against,
        "Playable": [each for each in rest if each.verdict is Verdict.PLAYABLE and each not in against],
        "Good": [each for each in rest if each.verdict is Verdict.GOOD],
    }
    for label, group in groups.items():
        if group:
            yield say("{}: {}.", label, [say("{} at trick {}", each.card, each.trick) for each in group])
    if review.gaps:
        yield review.gaps
