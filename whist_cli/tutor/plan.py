"""A plan for the rest of the hand: the tricks needed, the sure ones, where more can come from, and the danger."""

from collections.abc import Iterator

from whist_cli.engine.evaluation import Evaluation, Forecast
from whist_cli.rules.cards import Card, Cards, Suit
from whist_cli.rules.scoring import UNSCORED_TRICKS
from whist_cli.rules.stakes import stakes, sure_trumps
from whist_cli.rules.view import View
from whist_cli.tutor import facts
from whist_cli.tutor.reasons.score import target
from whist_cli.words.sentence import BLANK, Sentence, joined, say

_FAIR = 0.3  # the least chance of a trick that is worth planning for


def plan(evaluation: Evaluation) -> Iterator[Sentence]:
    view = evaluation.view
    (forecast,) = evaluation.evidence.forecasts(evaluation.hint)
    sure = sure_trumps(view, view.holding(view.trump))
    masters = tuple(card for card in facts.plain_masters(view) if facts.is_master(view, card))
    yield _needed(view)
    yield _winners(view, sure, masters)
    more = sorted(_more(view, forecast, {*sure, *masters}), key=lambda each: -each[0])[:3]
    yield (
        say("More can come from {}.", joined((text for _, text in more), "; "))
        if more
        else say("No other trick is likely for your side.")
    )
    yield _danger(view, forecast)


def _needed(view: View) -> Sentence:
    stake, record = stakes(view), view.record
    won, left = record.won.of(view.seat.team), record.length - len(record.finished)
    targets = [(stake.to_save, "save the game"), (stake.to_win, target(view))]
    if stake.to_save == stake.to_win:
        del targets[0]
    if not record.earlier and not stake.is_goal and UNSCORED_TRICKS + 1 not in (stake.to_save, stake.to_win):
        targets.append((UNSCORED_TRICKS + 1, "score"))
    open_still = sorted(
        (needed - won, aim) for needed, aim in targets if needed is not None and 0 < needed - won <= left
    )
    standing = say("Your side has {:trick}, with {} to play.", won, left)
    if stake.to_win is not None and won >= stake.to_win:
        return standing + say("That is enough to {} already.", target(view))
    if not open_still:
        return standing + say("Take as many as you can.")
    return standing + say("You need {}.", [say("{} more to {}", more, aim) for more, aim in open_still])


def _winners(view: View, trumps: Cards, masters: Cards) -> Sentence:
    safe = not facts.they_may_have_trumps(view)
    if trumps and not any(map(view.higher_out, trumps)):
        text = say("Sure: your {}.", trumps)
    else:
        text = say("Sure: {:trick} in trumps.", len(trumps)) if trumps else BLANK
    if masters:
        text += say("Your {0} {0:wins|win} {1}.", masters, "if you get the lead" if safe else "unless ruffed")
    return text or say("You have no sure winners.")


def _more(view: View, forecast: Forecast, counted: set[Card]) -> Iterator[tuple[float, Sentence]]:
    seat, partner = view.seat, view.seat.partner
    for suit in Suit:
        held = [card for card in view.holding(suit) if card not in counted and view.higher_out(card)]
        hopes = sum(forecast.card_wins[card] for card in held)
        if suit is view.trump:
            hopes -= sum(forecast.ruffs[seat, each] for each in Suit)
        if held and hopes >= _FAIR:
            higher = view.higher_out(held[0])
            if len(higher) <= 2:
                yield hopes, say("your {}, once the {} {:has|have} gone", held[0], higher, higher)
            elif len(view.holding(suit)) > 1:
                yield hopes, say("your {}, once the others run short of them", suit)
        for who in (seat, partner):
            if (ruffs := forecast.ruffs[who, suit]) >= 2 * _FAIR:
                yield ruffs, say("ruffing {}" if who is seat else "partner ruffing {}", suit)
    best = max(Suit, key=lambda suit: forecast.suit_tricks[partner, suit])
    if (tricks := forecast.suit_tricks[partner, best]) >= 2 * _FAIR:
        yield (
            tricks / 2,
            say("partner's {}", best) if best in facts.opened_by(view, partner) else say("partner's high cards"),
        )


def _danger(view: View, forecast: Forecast) -> Sentence:
    dangers = []
    for suit in (suit for suit in Suit if suit is not view.trump):
        ruffs = sum(forecast.ruffs[seat, suit] for seat in view.opponents)
        if ruffers := [seat for seat in facts.ruffers(view, suit) if view.shown_out(seat, suit)]:
            dangers.append((ruffs * 3, say("{}, and may ruff them.", facts.showed_out(view, ruffers[0], suit))))
        elif view.holding(suit):
            dangers.append(
                (
                    ruffs * 1.5,
                    say("they may ruff your {}, with {} still out.", suit, say("{:trump}", len(view.out(view.trump)))),
                )
            )
    for suit in Suit:
        master = facts.master_of(view, suit)
        if master in view.unseen:
            tricks = sum(forecast.suit_tricks[seat, suit] for seat in view.opponents)
            dangers.append((tricks, say("they may win tricks in {}, where the {} is still out.", suit, master)))
    size, danger = max(dangers, key=lambda each: each[0], default=(0, BLANK))
    return say("The danger: {}", danger) if size >= _FAIR else say("There is little danger.")
