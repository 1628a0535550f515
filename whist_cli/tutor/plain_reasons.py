"""What can be said for a card when no play gains anything by it: what it does to the trick, or that it is a guess."""

from whist_cli.engine.evaluation import NEGLIGIBLE
from whist_cli.rules.cards import Suit
from whist_cli.rules.seats import FOURTH
from whist_cli.tutor import facts
from whist_cli.tutor.claims import Takes, Trial
from whist_cli.tutor.measures import POSSIBLE
from whist_cli.words.sentence import BLANK, Sentence, joined, say


def plain_reason(trial: Trial) -> Sentence:
    return _of_a_lead(trial) if trial.leads else _in_following(trial)


def _in_following(trial: Trial) -> Sentence:
    view, best = trial.view, trial.best
    whose = "partner's" if view.partner_winning else "their"
    if trial.ruffs:
        ruff = say("You have no {}, so ruff {} {}.", trial.led, whose, best)
        return ruff + trial.tell("{}.", Takes(trial.me))
    if trial.beats:
        wins = trial.tell("{}.", Takes(trial.me, "it"))
        pays = say("To beat it, {} must spend a higher card.", view.seat.left) if view.place != FOURTH else BLANK
        cheap = " at the least cost" if trial.is_cheapest_winner and len(trial.winners) > 1 else ""
        return say("The {} beats {} {}{}.", trial.card, whose, best, cheap) + (wins or pays)
    if view.partner_winning:
        state = say("Partner's {} is winning so far, so a high card is not needed.", best)
    elif trial.winners:
        state = say("Beating their {} would gain nothing here.", best)
    else:
        state = say("You cannot beat their {}.", best)
    if trial.discards:
        return state + say("Throw the {}, which you will miss least.", trial.card)
    return state + (say("Keep your higher {}.", trial.suit) if trial.is_low else BLANK)


def _against_leading(trial: Trial, suit: Suit) -> Sentence:
    view = trial.view
    if ruffers := facts.ruffers(view, suit):
        return say("{}, and could ruff one.", facts.has_none(view, ruffers[0], suit)) if view.out(suit) else BLANK
    if suit is view.trump and facts.their_trumps(view) and len(view.holding(suit)) * 2 <= len(view.out(suit)):
        return say("You have too few trumps to draw theirs.")
    return BLANK


def _of_a_lead(trial: Trial) -> Sentence:
    view, options = trial.view, trial.evaluation.options
    others = [suit for suit in Suit if suit is not trial.suit and view.holding(suit)]
    if not others:
        only = say("You have only {} left.", "trumps" if trial.is_trump else trial.suit)
        if trial.is_top:
            return only + (
                trial.tell("Lead the highest: {}.", Takes(trial.me, "it"))
                or say("Lead the highest, to make them pay most for the trick.")
            )
        return only + say("Lead low, and keep the {} for a later trick, when you may play last.", trial.held[0])
    against = [_against_leading(trial, suit) for suit in others]
    if others and all(against) and not _against_leading(trial, trial.suit):
        return joined(against) + say("That leaves {}.", "trumps" if trial.is_trump else trial.suit)
    level = any(option.cost <= NEGLIGIBLE and trial.card not in option.equals for option in options)
    guess = say("It is a guess: nothing that you have seen shows which lead is best." if level else "")
    if trial.higher and len(trial.higher) <= 2:
        needs = say("The {0} {0:is|are} still out above it", trial.higher)
        hope = trial.tell("{}, but {}.", needs, Takes(trial.partner), least=POSSIBLE)
        return guess + (hope or say("{}, so this gives up the lead.", needs))
    return guess + (
        trial.tell("After the {}, {}.", trial.card, Takes(trial.partner)) or say("This one gives least away.")
    )
