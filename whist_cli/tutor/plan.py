"""A plan for the rest of the hand: the tricks needed, the sure ones, a line, and what it hangs on."""

from collections.abc import Iterable, Iterator
from itertools import islice

from whist_cli.engine.evaluation import Evaluation
from whist_cli.engine.tricks import EVER, NOW, LeadInLine, Tricks
from whist_cli.rules.cards import Card, Cards, Suit
from whist_cli.rules.scoring import UNSCORED_TRICKS
from whist_cli.rules.stakes import stakes, sure_trumps
from whist_cli.rules.view import View
from whist_cli.tutor import facts
from whist_cli.tutor.claims import Cashes, Claim, MakesLater, Ruffs, Trial
from whist_cli.tutor.measures import LIKELY, POSSIBLE, about, odds
from whist_cli.tutor.plays.agreements import target
from whist_cli.tutor.plays.endplays import Endplay
from whist_cli.tutor.reasons import explanation
from whist_cli.words.sentence import BLANK, Sentence, joined, say

_MOST_HOPES, _MOST_STEPS = 2, 4
_AGREEING = 0.3  # the share of the play-outs that must make a lead, for it to be a step
_WORTH_KNOWING = 0.4  # tricks


def plan(evaluation: Evaluation) -> Iterator[Sentence]:
    view, trial = evaluation.view, Trial.of(evaluation, evaluation.hint)
    sure, masters = _winners(view)
    yield needed(view)
    yield sure_winners(view)
    endplays = (
        (each for each in explanation(evaluation, trial.card) if isinstance(each.play, Endplay))
        if len(view.choices) > 1
        else iter(())
    )
    if endplay := next(endplays, None):
        yield endplay.purpose
    else:
        yield from _line(trial, {*sure, *masters})
    if hinge := _hinge(trial):
        yield hinge
    if not endplay and (dangers := _likeliest(trial, _dangers(trial))):
        yield trial.tell("The danger: {}.", dangers[0])


def _line(trial: Trial, counted: set[Card]) -> Iterator[Sentence]:
    """The steps that most play-outs share. Where they soon part, what to hope for instead."""
    outlook = trial.outlook
    now = (Tricks(trial.me, NOW), Tricks(trial.partner, NOW, ruffed=True))
    steps = [_step(trial, LeadInLine(trial.card, 1, *map(outlook.chance, now)))]
    for step in islice(outlook.usual_leads(_AGREEING), _MOST_STEPS - 1):
        opening = (
            say("Then")
            if step.at_once >= LIKELY
            else say("When you get the lead again," if trial.leads or steps[1:] else "When you get the lead,")
        )
        steps.append(opening + _step(trial, step))
    kept = _likeliest(trial, (MakesLater((card,)) for card in trial.view.hand if card != trial.card))
    if len(steps) == 1 and kept and isinstance(kept[0], MakesLater):
        steps.append(say("Keep your {} for a later trick", kept[0].cards))
    yield say("The line: {}.", steps[0]) + joined(say("{}.", step) for step in steps[1:])
    hopes = _likeliest(trial, _hopes(trial, counted))[: _MOST_HOPES if len(steps) < 3 else 0]
    if hopes:
        yield joined(trial.tell("For more: {}." if claim is hopes[0] else "Also, {}.", claim) for claim in hopes)


def _step(trial: Trial, step: LeadInLine) -> Sentence:
    card = step.card
    if card == trial.card and not trial.leads:
        if trial.ruffs:
            return say("ruff with the {}", card)
        return say("throw the {}" if trial.discards else "play the {}", card)
    if step.partner_ruffs >= LIKELY:
        return say("lead the {} for partner to ruff", card)
    if step.wins >= LIKELY:
        return say("cash the {}", card)
    return say("lead the {}", card)


def _hinge(trial: Trial) -> Sentence:
    view = trial.view
    tops = tuple(card for suit in Suit for card in view.out(suit)[:2])
    for among in (view.opponents, view.others):  # which opponent has a card tells more than that partner might
        hinge = trial.outlook.hinge(tops, among, POSSIBLE / 2)
        if hinge and hinge.gain >= _WORTH_KNOWING:
            other = say(" rather than {}", hinge.seat.partner) if len(among) == 2 else BLANK
            template = "It hangs on the {}: your side takes {} more if {}{} has it ({})."
            return say(template, hinge.card, about(hinge.gain), hinge.seat, other, odds(hinge.chance))
    return BLANK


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
