"""A plan for the rest of the hand: the tricks needed, the sure ones, where more can come from, and the danger."""

from collections.abc import Iterable, Iterator

from whist_cli.engine.evaluation import Evaluation
from whist_cli.engine.tricks import EVER
from whist_cli.rules.cards import Card, Cards, Suit
from whist_cli.rules.scoring import UNSCORED_TRICKS
from whist_cli.rules.stakes import stakes, sure_trumps
from whist_cli.rules.view import View
from whist_cli.tutor import facts
from whist_cli.tutor.claims import Cashes, Claim, MakesLater, Ruffs, Trial
from whist_cli.tutor.plays.agreements import target
from whist_cli.words.sentence import BLANK, Sentence, joined, say

_MOST_HOPES = 2


def plan(evaluation: Evaluation) -> Iterator[Sentence]:
    view, trial = evaluation.view, Trial.of(evaluation, evaluation.hint)
    sure, masters = _winners(view)
    yield needed(view)
    yield sure_winners(view)
    hopes = _likeliest(trial, _hopes(trial, {*sure, *masters}))[:_MOST_HOPES]
    yield joined(trial.tell("For more: {}." if claim is hopes[0] else "Also, {}.", claim) for claim in hopes) or say(
        "No other trick is likely for your side."
    )
    dangers = _likeliest(trial, _dangers(trial))
    yield trial.tell("The danger: {}.", dangers[0]) if dangers else say("There is little danger.")


def needed(view: View) -> Sentence:
    stake, record = stakes(view), view.record
    won, left = record.won.of(view.seat.team), record.length - len(record.finished)
    targets = [(stake.to_save, "save the game"), (stake.to_win, target(view))]
    if stake.to_save == stake.to_win:
        del targets[0]
    if not record.earlier and not stake.is_goal and UNSCORED_TRICKS + 1 not in (stake.to_save, stake.to_win):
        targets.append((UNSCORED_TRICKS + 1, "score"))
    open_still = sorted(
        (tricks - won, aim) for tricks, aim in targets if tricks is not None and 0 < tricks - won <= left
    )
    standing = say("Your side has {:trick}, with {} to play.", won, left)
    if stake.to_win is not None and won >= stake.to_win:
        return standing + say("That is enough to {} already.", target(view))
    if not open_still:
        return standing + say("Take as many as you can.")
    return standing + say("You need {}.", [say("{} more to {}", more, aim) for more, aim in open_still])


def _winners(view: View) -> tuple[Cards, Cards]:
    """Trumps that must win, and plain masters."""
    masters = tuple(card for card in facts.plain_masters(view) if facts.is_master(view, card))
    return sure_trumps(view, view.holding(view.trump)), masters


def sure_winners(view: View) -> Sentence:
    trumps, masters = _winners(view)
    safe = not facts.they_may_have_trumps(view)
    if trumps and not any(map(view.higher_out, trumps)):
        text = say("Sure: your {}.", trumps)
    else:
        text = say("Sure: {:trick} in trumps.", len(trumps)) if trumps else BLANK
    if masters:
        text += say("Your {0} {0:wins|win} {1}.", masters, "if you get the lead" if safe else "unless ruffed")
    return text or say("You have no sure winners.")


def _likeliest(trial: Trial, claims: Iterable[Claim]) -> list[Claim]:
    return sorted(
        (claim for claim in claims if claim.chance(trial) >= claim.least), key=lambda claim: -claim.chance(trial)
    )


def _hopes(trial: Trial, counted: set[Card]) -> Iterator[Claim]:
    view = trial.view
    for suit in Suit:
        if held := tuple(card for card in view.holding(suit) if card not in counted and card != trial.card):
            yield MakesLater(held)
        yield Ruffs(trial.partner, suit, EVER)
        if suit in facts.opened_by(view, view.seat.partner):
            yield Cashes(trial.partner, suit)


def _dangers(trial: Trial) -> Iterator[Claim]:
    """A ruff of a suit in which we hold the master, or a trick in a suit that they have led or hold the master of."""
    view = trial.view
    for suit in Suit:
        if facts.master_of(view, suit) in view.unseen:
            yield Cashes(trial.them, suit)
        if view.holding(suit):
            yield Ruffs(trial.them, suit, EVER)
