"""When the game, or a set goal, is the reason."""

from dataclasses import replace

from whist_cli.rules.cards import Card
from whist_cli.rules.stakes import stakes, surely_wins_trick
from whist_cli.rules.view import View
from whist_cli.tutor.reasons.reason import Case, Kind, Reason, odds
from whist_cli.words.sentence import say


def target(view: View, saving: bool = False) -> str:
    """A set goal is called the game where it is just that."""
    stake = stakes(view)
    if stake.is_goal:
        game = stakes(replace(view, terms=view.terms._replace(goal=None)))
        if stake.to_win not in (game.to_win, game.to_save):
            return "reach the goal"
        saving = stake.to_win != game.to_win
    return "save the game" if saving else "win the game"


def makes_sure(case: Case) -> Reason | None:
    """The card is certain to bring the tricks that count, and some other card is not."""
    evaluation, view, card = case.evaluation, case.view, case.card
    stake, sure = stakes(view), [option.sure for option in evaluation.options]
    needed = stake.decisive(view.record.won.of(view.seat.team))
    if needed is None or not evaluation.option(card).sure or all(sure):
        return None
    more = needed - view.record.won.of(view.seat.team)
    need = say("Your side needs {} more {:trick|tricks} to {}.", more, more, target(view, not stake.winnable))
    if more == 1 and surely_wins_trick(view, card):
        how = say("The {} makes sure of this one.", card)
    else:
        how = say("After the {}, you have {} for certain.", card, "it" if more == 1 else "them")
    return Reason(Kind.WIN_GAME if stake.winnable else Kind.SAVE_GAME, need + how)


def better_chance(case: Case, other: Card) -> Reason | None:
    """The card brings the tricks that count more often than the other."""
    evaluation, view = case.evaluation, case.view
    if not evaluation.for_the_game:
        return None
    stake, tried = stakes(view), [evaluation.option(card).card for card in (case.card, other)]
    won, reasons = view.record.won.of(view.seat.team), []
    for needed, kind in ((stake.to_win, Kind.WIN_GAME), (stake.to_save, Kind.SAVE_GAME)):
        if needed is None or needed <= won:
            continue
        good, bad = (evaluation.evidence.chance_of(card, needed) for card in tried)
        need = say(
            "Your side needs {0} more {0:trick|tricks} to {1}.", needed - won, target(view, kind is Kind.SAVE_GAME)
        )
        if odds(good) == odds(bad):
            how = say("The {} gets there a little more often than the {}.", case.card, other)
        else:
            how = say("The {} gets there {}, and the {} {}.", case.card, odds(good), other, odds(bad))
        reasons.append(Reason(kind, need + how, size=good - bad))
    return max((each for each in reasons if each.size >= 0.02), key=lambda each: each.size, default=None)
