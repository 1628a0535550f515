"""Why one card does better than another, from what differs in their play-outs."""

from collections.abc import Iterator
from typing import NamedTuple

from whist_cli.engine.evaluation import Evaluation, Forecast
from whist_cli.rules.cards import Card, Suit
from whist_cli.rules.seats import FOURTH, LEAD, Seat
from whist_cli.rules.view import View
from whist_cli.tutor import facts
from whist_cli.words.sentence import Sentence, say

CLEAR = 0.15  # the least difference worth a sentence, as a share of deals or in tricks


class Difference(NamedTuple):
    size: float
    sentence: Sentence


def odds(chance: float) -> str:
    tenths = round(chance * 10)
    if tenths in (0, 10):
        return "almost always" if tenths else "almost never"
    return "1 time in 10" if tenths == 1 else f"{tenths} times in 10"


def mechanisms(evaluation: Evaluation, better: Card, worse: Card) -> list[Sentence]:
    """The clear differences, the easiest to see first. There may be none."""
    if evaluation.evidence is None:
        return []
    tried = [evaluation.option(card).card for card in (better, worse)]
    good, bad = map(evaluation.evidence.forecast, tried)
    contrast = _Contrast(
        evaluation.view, better, worse, _renamed(good, tried[0], better), _renamed(bad, tried[1], worse)
    )
    kinds = [*contrast.this_trick(), *contrast.own_cards(), *contrast.drawing()], contrast.ruffs(), contrast.suits()
    return [each.sentence for kind in kinds for each in sorted(kind, key=lambda each: -each.size) if each.size >= CLEAR]


def _renamed(forecast: Forecast, tried: Card, card: Card) -> Forecast:
    """The forecast for a card that is equal to the one tried."""
    wins = forecast.card_wins
    return forecast._replace(card_wins={**wins, tried: wins[card], card: wins[tried]})


def _tricks(mean: float) -> str:
    return "almost none" if mean < 0.05 else f"only {mean:.1f}"


class _Contrast(NamedTuple):
    view: View
    better: Card
    worse: Card
    good: Forecast
    bad: Forecast

    def this_trick(self) -> Iterator[Difference]:
        view, better, worse, good, bad = self
        gain = good.wins_trick - bad.wins_trick
        ruffed = [sum(each.trick_ruffed_by[seat] for seat in view.opponents) for each in (good, bad)]
        by_partner = [each.trick_ruffed_by[view.seat.partner] for each in (good, bad)]
        dearer = view.beats_trick(worse) and worse.beats(better, view.trump)
        if dearer and good.wins_trick >= 0.6 and abs(gain) < CLEAR:
            often = "" if view.place == FOURTH else f" {odds(good.wins_trick)}"
            template = "With the {} your side still wins this trick{}, and you keep the {} for another."
            yield Difference(good.wins_trick, say(template, better, often, worse))
        elif view.place == LEAD and ruffed[1] - ruffed[0] >= 2 * CLEAR:
            yield Difference(ruffed[1] - ruffed[0], say("The {} gives them a ruff {}.", worse, odds(ruffed[1])))
        elif by_partner[0] - by_partner[1] >= 2 * CLEAR:
            sentence = say("After the {}, partner wins the trick with a ruff {}.", better, odds(by_partner[0]))
            yield Difference(by_partner[0] - by_partner[1], sentence)
        elif view.place == FOURTH:
            yield Difference(gain, say("The {} wins this trick, and the {} loses it.", better, worse))
        else:
            template = "With the {} your side wins this trick {}; with the {}, {}."
            # On lead, a trick taken now is often just one taken sooner.
            size = gain / 2 if view.place == LEAD else gain
            yield Difference(size, say(template, better, odds(good.wins_trick), worse, odds(bad.wins_trick)))

    def own_cards(self) -> Iterator[Difference]:
        view, better, worse, good, bad = self
        for suit in Suit:
            gains = {card: good.card_wins[card] - bad.card_wins[card] for card in view.holding(suit)}
            card = max(gains, key=lambda card: gains[card], default=None)
            if card is None or (card == better and view.place > LEAD):
                continue
            often, seldom = odds(good.card_wins[card]), odds(bad.card_wins[card])
            if card == worse:
                sentence = say("Kept for later, the {} wins a trick {}; played now, {}.", card, often, seldom)
            elif card == better:
                sentence = say("Led now, the {} wins a trick {}; kept, {}.", card, often, seldom)
            else:
                verb = "sets up" if suit is better.suit and view.higher_out(card) and view.place == LEAD else "helps"
                template = "The {} {} your {}, which then wins a trick {}; after the {}, {}."
                sentence = say(template, better, verb, card, often, worse, seldom)
            # Equal cards trade wins among themselves, so the whole suit has to gain too.
            yield Difference(min(gains[card], 2 * sum(gains.values())), sentence)

    def drawing(self) -> Iterator[Difference]:
        view, better, worse, good, bad = self
        if view.place == LEAD and better.suit is view.trump is not worse.suit and facts.they_may_have_trumps(view):
            fewer, more = (sum(each.ruffs[seat] for seat in view.opponents) for each in (good, bad))
            what = "the last trump" if len(view.out(view.trump)) == 1 else "trumps"
            template = "The {} draws {}: after the {} they win {:.1f} later tricks by ruffing; after the {}, {}."
            yield Difference(more - fewer, say(template, better, what, worse, more, better, _tricks(fewer)))

    def ruffs(self) -> Iterator[Difference]:
        view = self.view
        for who, seats, (card, forecast), (other, lesser) in self._gainers():
            if seats == view.opponents and next(self.drawing(), None):
                continue
            more, fewer = (sum(each.ruffs[seat] for seat in seats) for each in (forecast, lesser))
            led = sum(forecast.suit_tricks[seat, view.trump] - lesser.suit_tricks[seat, view.trump] for seat in seats)
            template = "After the {}, {} {:.1f} later tricks by ruffing; after the {}, {}."
            # A trump that ruffs instead of winning a trump trick is no gain.
            size = min(more - fewer, 2 * (more - fewer + led))
            yield Difference(size, say(template, card, who, more, other, _tricks(fewer)))

    def suits(self) -> Iterator[Difference]:
        view = self.view
        # Of two suits that might be led, the one led now has a round fewer to come, which explains nothing.
        in_question = (
            {self.better.suit, self.worse.suit} if view.place > LEAD else {self.better.suit} & {self.worse.suit}
        )
        for suit in sorted(in_question - {view.trump}):
            for who, seats, (card, forecast), (other, lesser) in self._gainers()[1:]:
                more, fewer = (sum(each.suit_tricks[seat, suit] for seat in seats) for each in (forecast, lesser))
                template = "After the {}, {} {:.1f} later tricks in {}; after the {}, {}."
                yield Difference(more - fewer, say(template, card, who, more, suit, other, _tricks(fewer)))

    def _gainers(self) -> list[tuple[str, tuple[Seat, ...], tuple[Card, Forecast], tuple[Card, Forecast]]]:
        """Who might gain, with the card that would help them and the card that would not."""
        view, better, worse = self.view, (self.better, self.good), (self.worse, self.bad)
        return [
            ("you win", (view.seat,), better, worse),
            ("partner wins", (view.seat.partner,), better, worse),
            ("they win", view.opponents, worse, better),
        ]
