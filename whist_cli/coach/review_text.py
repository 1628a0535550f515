"""Reviews, laid out."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from whist_cli.coach.review import Decision, Review, tips_kept
from whist_cli.game.played_hand import PlayedHand
from whist_cli.rules.record import Record
from whist_cli.rules.seats import Seat
from whist_cli.tutor.marks import Status
from whist_cli.tutor.plays.play import Play, Tip
from whist_cli.tutor.wording import in_verdicts_colour
from whist_cli.words.blocks import Block
from whist_cli.words.pictures.grid import TrickGrid
from whist_cli.words.pictures.plot import MARK, Plot
from whist_cli.words.play import as_entered
from whist_cli.words.scores import tally
from whist_cli.words.sentence import BLANK, Sentence, joined, say

_USUAL_TRUMPS = range(5, 9)  # for a side
_WORTH_A_PLOT = 4  # choices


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
    if review.par is None:
        return BLANK
    tricks, won, trumps = review.par
    gap, lost = round(tricks) - won, round(sum(error.loss for error in review.errors))
    held = say(", with {} of the 13 trumps", trumps) if trumps is not None and trumps not in _USUAL_TRUMPS else BLANK
    text = say("Your side took {:trick}. A strong player in your seat would expect {}{}.", won, round(tricks), held)
    if lost:
        text += say("Your errors cost about {:trick}.", lost)
    if gap > lost:
        text += say("The {} was luck: how the other three happened to play.", "rest" if lost else "gap")
    elif gap < lost:
        text += say("Luck was on your side.")
    return text


def luck_or_fault(review: Review) -> Sentence:
    if not review.errors:
        blame = say("It was not your fault: the tutor found no error in your play.")
    else:
        worst = review.errors[0]
        template = "Your play had a part in it, with {:error}. The costliest was the {} at trick {}."
        blame = say(template, len(review.errors), worst.card, worst.trick)
    return blame + against_par(review)


def outcome(hand: PlayedHand, you: Seat) -> Sentence:
    ours, theirs = (hand.won.of(team) for team in (you.team, you.team.other))
    how = "won" if ours > theirs else "lost" if ours < theirs else "drew"
    text = say("Your side {} the last hand, by {:trick} to {}.", say(how), ours, theirs)
    if not hand.result or not hand.deal.terms.score or hand.record.earlier:
        return text
    if hand.result.winner:
        return text + say("{} won the game.", "Your side" if hand.result.winner is you.team else "They")
    return text + say("The game goes on: {}.", tally(hand.result.score, you.team))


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


def _mark(decision: Decision) -> Sentence:
    if decision.auto:
        return say("{:dim}", "auto")
    verdict = in_verdicts_colour(decision.verdict, decision.verdict.value)
    return say("{}, against a tip", verdict) if Status.BROKEN in decision.tips.values() else verdict


def _course(review: Review, record: Record) -> Iterator[Block]:
    """What the side could expect after each of the seat's choices, by what that seat could see."""
    decisions = review.decisions
    values = [decisions[0].expected[0], *(each.expected[1] for each in decisions)]
    labels = ["", *(str(each.trick) for each in decisions)]
    words = say("About {:.0f} at trick {}", values[0], decisions[0].trick)
    words = say("{}, and {:.0f} at trick {}.", words, values[-1], decisions[-1].trick)
    if record.over:
        values, labels = [*values, record.won.of(review.seat.team)], [*labels, "end"]
    marked = {place for place, each in enumerate(decisions, start=1) if each.is_error and not each.auto}
    yield say("The tricks that your side could expect, at each choice{}:", f" ({MARK} is an error)" if marked else "")
    yield Plot(values, labels, [words], 0.5, marked)


def full_review(review: Review, retry: bool) -> Iterator[Block]:
    yield from summary(review, listed=False)
    if (record := review.record) and review.decisions:
        yield TrickGrid(record.tricks, review.seat, notes={each.trick: _mark(each) for each in review.decisions})
        if len(review.decisions) >= _WORTH_A_PLOT:
            yield from _course(review, record)
    for decision in review.own:
        if decision.is_error or decision.hindsight:
            yield from _decision(decision, retry)
    if review.gaps:
        yield review.gaps
