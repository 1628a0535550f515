"""An analysis, laid out."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from whist_cli.coach.analysis import Outcome, Point, Position, Turn
from whist_cli.coach.open_figures import REAL_GAP
from whist_cli.rules.cards import Card
from whist_cli.rules.notation import as_typed
from whist_cli.rules.seats import Team
from whist_cli.words.blocks import Block, Columns
from whist_cli.words.pictures.plot import Plot
from whist_cli.words.sentence import BLANK, Sentence, joined, say


def _figure(tricks: float, exact: bool) -> str:
    return f"{tricks:.0f}" if exact else f"~{tricks:.1f}"


def _amount(tricks: float, exact: bool) -> Sentence:
    return say("{:trick}", round(tricks)) if exact else say("about {:.1f} tricks", tricks)


def _marked(outcome: Outcome) -> Sentence:
    return say("{:bad}" if outcome in (Outcome.ERROR, Outcome.ESCAPE) else "{}", outcome.value)


def figures(here: Position, played: Card | None, label: str) -> Iterator[Block]:
    """Every legal card, the best first. The one that was played gets the label."""
    view, (tricks, exact) = here.fair.view, here.open
    rows = []
    for option in sorted(here.fair.options, key=lambda each: (-round(tricks[each.card], 1), -each.tricks)):
        notes = [say("the hint")] if option.card == here.fair.hint and len(view.choices) > 1 else []
        if played and played in option.equals:
            notes.append(say("{} {}", played, label) if len(option.equals) > 1 else say("{}", label))
            if outcome := here.outcome(played):
                notes.append(_marked(outcome))
        both = _figure(tricks[option.card], exact), f"{option.tricks:.1f}"
        rows.append((say("{:row}", option.equals), *both, joined(notes, "; ")))
    estimated = BLANK if exact else say(" (~ marks an estimate)")
    yield say("Tricks for {} over the whole hand{}:", view.seat.team, estimated).indented()
    yield Columns(rows, ("Card", "Open", "Fair", ""))


def cost_of(here: Position, card: Card) -> Sentence:
    """For a card that is played on the board."""
    outcome, hint = here.outcome(card), here.fair.hint
    if outcome is None:
        return BLANK
    if outcome is Outcome.WORKED:
        gain = _amount(here.gain(card), here.open.exact)
        return say("The hint was the {}, but as the cards lie this brings {} more.", hint, gain)
    if outcome is Outcome.ESCAPE:
        costs = "nothing" if here.open.exact else "little or nothing"
        return say("{:bad} The {} was better, but as the cards lie it costs {}.", "An error.", hint, costs)
    loss = _amount(here.open.loss(card), here.open.exact)
    if outcome is Outcome.ERROR:
        return say("{:bad} As the cards lie, the {} brings {} more.", "An error.", here.best, loss)
    return say("Sound, but unlucky. As the cards lie, the {} brings {} more.", here.best, loss)


def open_comparison(here: Position, card: Card) -> Sentence:
    """The figures alone, for where the tutor has no reason to give."""
    tricks, exact = here.open
    brings = say("The {} brings your side {}", card, _amount(tricks[card], exact))
    if _figure(here.open.most, exact) == _figure(tricks[card], exact):
        return say("{}, and no card does better.", brings)
    return say("{}, and the {} {}.", brings, here.best, _amount(here.open.most, exact))


def chart(points: Sequence[Point], team: Team) -> Iterator[Block]:
    """A step for the start and for each trick, and under it each card that moved the line."""
    steps = [list(group) for _, group in groupby(points, key=lambda point: (point.cards + 3) // 4)]
    ends = [step[-1] for step in steps]
    moves = [say("{} at the start", _figure(ends[0].tricks, ends[0].exact))]
    for number, (before, now) in enumerate(pairwise(ends), start=1):
        if abs(now.tricks - before.tricks) >= REAL_GAP:
            moves.append(say("{} after trick {}", _figure(now.tricks, now.exact), number))
    turned = {number: [each.turn for each in step if each.turn] for number, step in enumerate(steps)}
    estimated = [number for number, point in enumerate(ends) if not point.exact]
    rough = say("Up to trick {} it is an estimate.", estimated[-1] + 1) if estimated else BLANK
    yield say("The tricks that {} could expect after each trick, with all hands open.", team) + rough
    labels, marked = [str(number) for number in range(len(ends))], {number for number in turned if turned[number]}
    yield Plot([point.tricks for point in ends], labels, [say("{}.", moves)], 0.5 if estimated else 1, marked)
    if marked:
        yield Columns([(f"Trick {number}", joined(map(_turn, turned[number]))) for number in sorted(marked)])
    if turns := [point.turn for point in points if point.turn]:
        worst = max(turns, key=lambda turn: (turn.outcome is Outcome.ERROR, turn.size)).play
        yield say("Look first at {:'s} {}: `go {}`.", worst.seat, worst.card, as_typed(worst.card))
    elif len(points) > 1:
        yield say("No card cost its side a trick." if points[0].exact else "No card clearly cost its side a trick.")


def _turn(turn: Turn) -> Sentence:
    seat, card = turn.play.seat, turn.play.card
    if turn.outcome is Outcome.WORKED:
        return say("{:'s} {} {} the hint, the {}.", seat, card, "beat" if turn.exact else "seems to beat", turn.other)
    was = say("{:bad}", "an error") if turn.outcome is Outcome.ERROR else say("unlucky")
    return say("{:'s} {} was {}: the {} {} better.", seat, card, was, turn.other, "does" if turn.exact else "looks")
