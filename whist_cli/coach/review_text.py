"""Reviews, laid out."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from whist_cli.coach.review import Decision, Review, tips_kept
from whist_cli.tutor.marks import Status
from whist_cli.tutor.plays.play import Play, Tip
from whist_cli.tutor.verdict import Verdict
from whist_cli.words.play import as_entered
from whist_cli.words.sentence import BLANK, Sentence, joined, say

_USUAL_TRUMPS = range(5, 9)  # for a side


def tips_line(labels: Iterable[Mapping[str, str]]) -> Sentence:
    counts = [say("{} {}/{}", tip.name, kept, bore) for tip, (kept, bore) in tips_kept(labels).items() if bore]
    return say("Tips kept: {}.", joined(counts, ", ")) if counts else BLANK


def habit(errors: Sequence[Decision], label: str = "To work on") -> Sentence:
    """The play whose errors cost most, and where to practise it."""
    costs: dict[Play, float] = {}
    for error in errors:
        if error.play:
            costs[error.play] = costs.get(error.play, 0) + error.cost
    if not costs:
        return (
            say("{}: the plays that no tip settles. `whist drill mistakes` brings yours back.", label)
            if errors
            else BLANK
        )
    play = max(costs, key=costs.__getitem__)
    lecture = say(play.lecture) if isinstance(play, Tip) else BLANK
    where = say("Try `whist {} {}`.", "drill" if play.drill else "practice", play.id)
    return say("{}: {}.", label, say(play.summary.lower())) + lecture + where


def against_par(review: Review) -> Sentence:
    """The gap is given in whole tricks, so that its parts add up."""
    if review.par is None:
        return BLANK
    tricks, won, trumps = review.par
    gap, lost = round(tricks) - won, round(sum(error.loss for error in review.errors))
    held = say(", with {} of the 13 trumps", trumps) if trumps is not None and trumps not in _USUAL_TRUMPS else BLANK
    text = say("Your side took {:trick}, and par is {}{}.", won, round(tricks), held)
    if lost:
        text += say("Your errors cost about {:trick}.", lost)
    if rest := gap - lost:
        template = "Partner's and the opponents' cards {} about {:trick}."
        text += say(template, "cost" if rest > 0 else "gave you", abs(rest))
    return text


def summary(review: Review, listed: bool = True) -> Iterator[Sentence]:
    """One habit to take away, par, the best play and the one to look at. Every error that is counted is named."""
    own, errors = review.own, review.errors
    yield from filter(None, (habit(errors), against_par(review)))
    if errors:
        named = [say("{} at trick {} ({} was better)", each.card, each.trick, each.hint) for each in errors]
        yield say("Review: {:error} in {:choice}{}.", len(errors), len(own), say(": {}", named) if listed else BLANK)
    elif own:
        yield say("Review: no errors in {:choice}.", len(own))
    elif review.decisions:
        yield say("Review: `auto` made every choice, so there is nothing of yours to judge.")
    elif not review.gaps:
        yield say("Review: you had no choice to make.")
    best = say("Your best play was the {} at trick {}.", review.best.card, review.best.trick) if review.best else BLANK
    worst = say("Try `retry {}`.", errors[0].trick) if errors and listed else BLANK
    if best or worst:
        yield best + worst
    if not listed and (line := tips_line(each.tips for each in review.own)):
        yield line


def _decision(decision: Decision, retry: bool) -> Iterator[Sentence]:
    view = decision.view
    after = say(" after {}", as_entered(view.trick)) if view.trick.cards else BLANK
    verb = "played" if view.trick.cards else "led"
    yield say("{:bold} {} {} {}{}.", f"Trick {decision.trick}.", view.seat, verb, decision.card, after)
    yield say("Hand: {:hand}", view.hand).indented()
    again = say("(`retry {}`)", decision.trick) if retry and decision.is_error else BLANK
    yield (decision.comment + again).indented()
    if decision.hindsight:
        yield say("Hindsight: {}", decision.hindsight).indented()


def full_review(review: Review, retry: bool) -> Iterator[Sentence]:
    yield from summary(review, listed=False)
    shown = [each for each in review.own if each.is_error or each.hindsight]
    for decision in shown:
        yield from _decision(decision, retry)
    rest = [each for each in review.own if each not in shown]
    against = [each for each in rest if Status.BROKEN in each.tips.values()]
    groups = {
        "Against a tip, at little or no cost": against,
        "Playable": [each for each in rest if each.verdict is Verdict.PLAYABLE and each not in against],
        "Good": [each for each in rest if each.verdict is Verdict.GOOD],
        "Played by `auto`": [each for each in review.decisions if each.auto],
    }
    for label, group in groups.items():
        if group:
            yield say("{}: {}.", say(label), [say("{} at trick {}", each.card, each.trick) for each in group])
    if review.gaps:
        yield review.gaps
