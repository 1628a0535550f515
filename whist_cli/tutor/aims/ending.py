"""The last tricks, counted."""

from dataclasses import dataclass

from whist_cli.engine.evaluation import NEGLIGIBLE
from whist_cli.engine.tricks import Tricks
from whist_cli.rules.cards import Cards
from whist_cli.rules.errors import WhistError
from whist_cli.tutor import facts
from whist_cli.tutor.aims.aim import Aim
from whist_cli.tutor.cashing_out import cashing_order
from whist_cli.tutor.claims import Claim, Trial
from whist_cli.tutor.measures import ENDING, Hedge
from whist_cli.words.sentence import BLANK, Sentence, say

_SETTLED = 0.9


def the_rest_are_yours(trial: Trial) -> Aim | None:
    view = trial.view
    if not trial.is_master:
        return None
    try:
        order = cashing_order(view)
    except WhistError:
        return None
    theirs = facts.their_trumps(view)
    if theirs and order[0] not in trial.equals:
        return None
    if len(trial.trumps) == len(view.hand):
        why = say("you have only trumps left, and they cannot beat one")
    elif theirs:
        why = say("draw the last {:trump|trumps}, and then nothing can beat your other cards", theirs)
    elif view.record.has_trumps:
        why = say("they have no trumps, and you hold the top cards of each of your suits")
    else:
        why = say("you hold the top cards of each of your suits")
    step = say("draw trumps, and the rest are yours" if theirs else "cash your winners, for the rest are yours")
    return Aim("cash", say("The rest are yours: {}.", why), step, settles_it=True)


@dataclass(frozen=True)
class Whichever(Claim):
    """After any lead, these cards of ours win their tricks, and the others do not."""

    winners: Cards
    least = _SETTLED

    def chance(self, trial: Trial) -> float:
        outlook, ours = trial.outlook, Tricks(trial.me)
        if not self.winners:
            return 1 - outlook.chance(ours)
        all_win = outlook.chance(ours._replace(won_with=self.winners), len(self.winners))
        return all_win - outlook.chance(ours, len(self.winners) + 1)

    def words(self, trial: Trial, hedge: Hedge) -> Sentence:
        losers = tuple(card for card in trial.view.legal if card not in self.winners)
        if not self.winners:
            return say("you {} win no more tricks yourself", hedge.will)
        fail = say(", and your {} will not", losers) if losers else BLANK
        return say("your {} {} win{}", self.winners, hedge.will, fail)


def it_comes_to_the_same(trial: Trial) -> Aim | None:
    view, options = trial.view, trial.evaluation.options
    if len(view.hand) >= ENDING or any(option.cost > NEGLIGIBLE for option in options):
        return None
    winners = tuple(card for card in view.legal if trial.outlook.chance(Tricks(trial.me, won_with=(card,))) > 0.5)
    same = Whichever(winners)
    if any(same.chance(Trial.of(trial.evaluation, option.card)) < _SETTLED for option in options):
        return None
    words = (
        say("It makes no difference now.")
        + _what_is_against(trial, winners)
        + trial.tell("Whichever you lead, {}.", same)
    )
    return Aim(
        "cash" if winners else "give-up-the-lead",
        words,
        say("lead any card, for it all comes to the same"),
        settles_it=True,
    )


def _what_is_against(trial: Trial, winners: Cards) -> Sentence:
    view = trial.view
    trumps = view.out(view.trump)
    if trumps and len(owners := {seat for card in trumps for seat in view.owners(card)}) == 1:
        return say(
            "{} has the last {}.", owners.pop(), say("trump") if len(trumps) == 1 else say("{} trumps", len(trumps))
        )
    losers = [card for card in view.legal if card not in winners]
    shown = [(seat, card.suit) for card in losers for seat in facts.ruffers(view, card.suit)]
    if shown and len({card.suit for card in losers}) == 1:
        return say("{}, and can ruff.", facts.has_none(view, *shown[0])) if view.out(shown[0][1]) else BLANK
    if losers and all(map(view.higher_out, losers)):
        above = tuple(dict.fromkeys(higher for card in losers for higher in view.higher_out(card)))[:4]
        return say("The {0} {0:is|are} still out.", above)
    return say("{0:trump} {0:is|are} still out.", len(trumps)) if trumps else BLANK
