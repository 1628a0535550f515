"""A plan for the rest of the hand: the tricks needed, the aim now and the next one, and any real danger."""

from collections.abc import Iterator
from typing import NamedTuple

from whist_cli.engine.evaluation import Evaluation
from whist_cli.engine.tricks import EVER, LATER, Tricks
from whist_cli.rules.cards import Cards, Suit
from whist_cli.rules.scoring import UNSCORED_TRICKS
from whist_cli.rules.seats import FOURTH
from whist_cli.rules.stakes import plays_to_score, stakes, sure_trumps
from whist_cli.rules.view import View
from whist_cli.tutor import facts
from whist_cli.tutor.aims.choice import aim_of
from whist_cli.tutor.claims import Cashes, MakesLater, Ruffs, Takes, Trial
from whist_cli.tutor.measures import EVEN, LIKELY, LONG, MANY_TRUMPS
from whist_cli.tutor.plays.agreements import target
from whist_cli.tutor.plays.endplays import Endplay
from whist_cli.tutor.reasons import explanation
from whist_cli.words.sentence import BLANK, Sentence, say

_WORTH_PLANNING = 0.35  # tricks


class Project(NamedTuple):
    """A source of later tricks, which the hand shows and the play-outs bear out."""

    tricks: float
    suit: Suit
    step: Sentence
    needs_the_lead: bool = True


def plan(evaluation: Evaluation) -> Iterator[Sentence]:
    view, trial = evaluation.view, Trial.of(evaluation, evaluation.hint)
    yield needed(view)
    given = explanation(evaluation, trial.card) if len(view.choices) > 1 else []
    if endplay := next((each for each in given if isinstance(each.play, Endplay)), None):
        yield endplay.purpose
        return
    yield _steps(trial)
    if danger := next(filter(None, _dangers(trial)), None):
        yield danger


def _steps(trial: Trial) -> Sentence:
    aim = aim_of(trial.evaluation, trial.card) if trial.leads else None
    now = aim.step if aim else _now(trial)
    if aim and aim.settles_it:
        return say("{}.", now).capitalized()
    if aim and aim.follow_up:
        return say("{}.", now).capitalized() + aim.follow_up
    projects = sorted(
        (each for each in _projects(trial) if each.tricks >= _WORTH_PLANNING), key=lambda each: -each.tricks
    )
    projects = [each for each in projects if not (aim and each.suit in (trial.suit, aim.waits_in))]
    if drawing := [each for each in projects if each.suit is trial.view.trump and each.needs_the_lead]:
        projects.sort(key=lambda each: each not in drawing)  # trumps are drawn before the winners are cashed
    text = say("{}.", now).capitalized()
    if not projects:
        return text if aim and aim.waits_in is not None else text + _without_a_project(trial)
    first, *rest = projects
    keeps_the_lead = Takes(trial.me).chance(trial) >= LIKELY
    opening = "Then" if keeps_the_lead or not first.needs_the_lead else "When you get the lead,"
    text += say("{} {}.", say(opening), first.step)
    second = next((each for each in rest if each.suit is not first.suit), None)
    return text + say("After that, {}.", second.step) if second and not aim else text


def _now(trial: Trial) -> Sentence:
    if trial.leads:
        return say("cash the {}" if trial.is_master else "give up the lead with the {}", trial.card)
    if trial.ruffs:
        return say("ruff this trick")
    if trial.beats and Takes(trial.me).chance(trial) >= EVEN:
        return say(
            "try to win this trick with the {}"
            if trial.higher and trial.view.place != FOURTH
            else "take this trick with the {}",
            trial.card,
        )
    if trial.beats and not trial.is_low:
        return say("play the {}, to make them pay for this trick", trial.card)
    return say("leave this trick to partner" if trial.view.partner_winning else "spend nothing on this trick")


def _without_a_project(trial: Trial) -> Sentence:
    kept = tuple(card for card in trial.view.hand if card != trial.card)
    if trumps := sure_trumps(trial.view, tuple(card for card in trial.trumps if card != trial.card)):
        return say("After that, your trumps are sure of {:trick}.", len(trumps))
    hope = max(kept, key=lambda card: (MakesLater((card,)).chance(trial), card.rank), default=None)
    if hope and MakesLater((hope,)).chance(trial) >= _WORTH_PLANNING:
        return say("Your best hope of a later trick is the {}, so keep it.", hope)
    return say("After that, your side's tricks depend on partner.") if kept else BLANK


def _projects(trial: Trial) -> Iterator[Project]:
    view, outlook = trial.view, trial.outlook
    for suit in Suit:
        held = tuple(card for card in view.holding(suit) if card != trial.card)
        won = outlook.count(Tricks(trial.me, LATER, suit, ruffed=False))
        if suit is view.trump:
            strong = len(held) >= MANY_TRUMPS or (
                held and not view.higher_out(held[0]) and len(held) >= len(view.out(suit))
            )
            if strong and facts.their_trumps(view) and len(held) < len(view.hand) - 1:
                yield Project(won, suit, say("draw trumps"))
            continue
        ruffs = outlook.count(Tricks(trial.me, LATER, suit, ruffed=True))
        if not held:
            yield Project(ruffs, suit, say("ruff {} when they are led", suit), needs_the_lead=False)
            continue
        masters = tuple(card for card in held if facts.is_master(view, card))
        if masters and len(masters) * 2 >= len(view.out(suit)) and len(held) > 2 and not facts.ruffers(view, suit):
            yield Project(won, suit, say("run the {}", suit))
        elif len(held) >= LONG and not facts.ruffers(view, suit):
            yield Project(won, suit, say("set up your {}", suit))
        elif facts.tenace(view, suit) == held[:2] and held[1:]:
            yield Project(won, suit, say("wait for {} to be led up to your {}", suit, held[:2]), needs_the_lead=False)
        elif masters:
            yield Project(won, suit, say("cash the {}", masters[:3]))
        elif len(held) > 1 and len(view.higher_out(held[0])) == len(view.higher_out(held[1])) == 1:
            yield Project(won, suit, say("drive out the {}", view.higher_out(held[0])))
        elif len(view.holding(suit)) == 1 and len(trial.trumps) < MANY_TRUMPS:
            yield Project(ruffs, suit, say("get rid of your {}, to ruff {} later", held, suit))
        if view.shown_out(view.seat.partner, suit):
            given = outlook.count(Tricks(trial.partner, LATER, suit, ruffed=True))
            yield Project(given, suit, say("lead a {:one} for partner to ruff", suit))
        elif suit in facts.partners_suits(view) and not facts.ruffers(view, suit):
            partners = outlook.count(Tricks(trial.partner, LATER, suit, ruffed=False))
            yield Project(partners, suit, say("return partner's {}", suit))


def _dangers(trial: Trial) -> Iterator[Sentence]:
    """Only those with a sign that the table has seen."""
    view = trial.view
    for suit in Suit:
        ours = any(facts.is_master(view, card) for card in view.holding(suit) if card != trial.card)
        meant = trial.leads and suit is trial.suit  # then the ruff is the aim, or its price
        for ruffer in facts.ruffers(view, suit) if ours and view.out(suit) and not meant else ():
            sign = facts.has_none(view, ruffer, suit)
            yield trial.tell("The danger: {}, so {}.", sign, Ruffs((ruffer,), suit, EVER), least=EVEN)
        opened = [seat for seat in view.opponents if suit in facts.opened_by(view, seat)]
        unstopped = not view.out(view.trump) and not trial.trumps and facts.master_of(view, suit) in view.unseen
        at_stake = any(facts.is_master(view, card) for card in view.hand)
        if opened and unstopped and at_stake and trial.outlook.count(Tricks(trial.them, LATER, suit)) >= 2:
            yield trial.tell(
                "The danger is {:'s} {}, which you cannot stop: {}.", opened[0], suit, Cashes(trial.them, suit)
            )


def needed(view: View) -> Sentence:
    stake, record = stakes(view), view.record
    won, left = record.won.of(view.seat.team), record.length - len(record.finished)
    targets = [(stake.to_save, "save the game"), (stake.to_win, target(view))]
    if stake.to_save == stake.to_win:
        del targets[0]
    if plays_to_score(view) and not stake.is_goal and UNSCORED_TRICKS + 1 not in (stake.to_save, stake.to_win):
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
