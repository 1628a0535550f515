"""What can be said for a card when no play gains anything by it: what it does to the trick, or that it is a guess."""

from whist_cli.engine.evaluation import NEGLIGIBLE
from whist_cli.rules.cards import JACK, TEN, Suit
from whist_cli.rules.seats import FOURTH
from whist_cli.tutor import facts
from whist_cli.tutor.aims.aim import against_leading, by_its_length, nothing_to_lose
from whist_cli.tutor.claims import MakesLater, Takes, Trial
from whist_cli.tutor.measures import EVEN, LONG, POSSIBLE
from whist_cli.tutor.reasons import rivals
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
        return _discard(trial) if not trial.winners else state + _discard(trial)
    return state + (say("Keep your higher {}.", trial.suit) if trial.is_low else BLANK)


def _discard(trial: Trial) -> Sentence:
    view, other = trial.view, Trial.of(trial.evaluation, rivals(trial.evaluation, trial.card)[0])
    throw = say("You have no {}, so throw the card that you will miss least.", trial.led)
    if len(view.higher_out(trial.held[0])) >= len(trial.held) and trial.out:
        above = view.higher_out(trial.held[0])[: max(2, len(trial.held))]
        return throw + say("Your {0} {0:is|are} too low to outlast the {1}.", trial.held, above)
    if len(trial.held) > LONG and trial.is_low:
        return throw + say("You have {}, so you can spare the lowest.", facts.so_many(len(trial.held), trial.suit))
    if other.suit is trial.suit or other.is_trump:
        return throw
    if other.evaluation.option(other.card).cost <= NEGLIGIBLE:
        return say("You have no {}. It matters little whether you throw this or the {}.", trial.led, other.card)
    if other.suit in facts.partners_suits(view) and not other.kept:
        return throw + say("Keep the {}, to lead back partner's suit.", other.card)
    hope = trial.tell("Keep your {} together: {}.", other.suit, MakesLater(other.held[:2])) if other.kept else BLANK
    return throw + (hope or trial.tell("Kept back, {}.", MakesLater((other.card,))))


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
        hope = trial.tell("Lead low, and {}.", MakesLater(trial.held[:1]))
        return only + (hope or say("None of them is likely to win, so the choice matters little."))
    against = [against_leading(trial, suit) for suit in others]
    if len(others) < 3 and all(against) and not trial.ruffers:
        return joined(against) + say("That leaves {}.", "trumps" if trial.is_trump else trial.suit)
    level = next((each.card for each in options if each.cost <= NEGLIGIBLE and each.card.suit is not trial.suit), None)
    close = say("It is a close guess between this and the {}.", level) if level else BLANK
    why = by_its_length(trial) or nothing_to_lose(trial) or _what_it_does(trial)
    if not why and not trial.ruffers and trial.held[0].rank < JACK:
        why = say(
            "Your {} are all small, so you lose no high card by leading one.",
            "trumps" if trial.is_trump else trial.suit,
        )
    return close + next(filter(None, against), BLANK) + why or say("It gives least away.")


def _what_it_does(trial: Trial) -> Sentence:
    view = trial.view
    if trial.ruffers and trial.out:
        sign = facts.has_none(view, trial.ruffers[0], trial.suit)
        return say("{}, so it may be ruffed, but no lead is safe, and this one risks only the {}.", sign, trial.card)
    if len(trial.held) == 2 and trial.is_top and trial.higher and trial.card.rank >= TEN:
        return say("From a short suit, lead the top card: it may force out a higher one, and so help partner's.")
    if len(trial.higher) == 1 < len(trial.equals):
        return say("Only the {} is above your {}, so one of them can drive it out.", trial.higher, trial.equals[:2])
    if 0 < len(trial.higher) <= 2:
        needs = say("The {0} {0:is|are} still out above it", trial.higher)
        return trial.tell("{}, but {}.", needs, Takes(trial.partner), least=POSSIBLE) or say(
            "{}, so this gives up the lead.", needs
        )
    return trial.tell("After the {}, {}.", trial.card, Takes(trial.partner), least=EVEN)
