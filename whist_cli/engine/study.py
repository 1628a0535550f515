"""One view, measured. The network gives the figures, and any criticism needs a second opinion."""

from functools import cache, cached_property, partial
from typing import NamedTuple

import numpy as np

from whist_cli.engine.bits import Counts, as_cards, as_hand
from whist_cli.engine.evaluation import (
    DOUBTFUL,
    NEGLIGIBLE,
    Evaluation,
    Option,
    representative,
)
from whist_cli.engine.inference import History, likely_layouts
from whist_cli.engine.manners import margin
from whist_cli.engine.network import Network
from whist_cli.engine.objective import CERTAIN, chances
from whist_cli.engine.outlook import Outlook
from whist_cli.engine.playouts import TRICKS, Outcomes, Playouts
from whist_cli.rules.cards import Card, Cards, Hands
from whist_cli.rules.record import PlayedCard
from whist_cli.rules.seats import Seat
from whist_cli.rules.stakes import stakes, sure_tricks
from whist_cli.rules.view import View
from whist_cli.solver.search import best_play

_SOLVED_TRICKS = 5
NOISE = 1.0  # standard errors by which a card must beat the book's, as well as by its margin
UNPROVEN = DOUBTFUL - 0.01  # the most that a card is said to lose, unless both opinions are against it
TIE_BREAK = 0.01  # the chance of the game that a trick is always worth, so that tricks decide when the game is safe
LEAST_CHANCE = 0.03  # a smaller change in the chance of the game never overrules the tricks


class Effort(NamedTuple):
    layouts: int = 2400  # dealt and weighed
    playouts: int = 900  # by the network, shared among the distinct cards
    depth: int = 2  # the tricks that it plays before its value takes over
    solved: int = 100  # layouts searched exactly at the end of a hand, times its tricks
    ending: int = 7  # the tricks left from which it plays to the end, for the reasons


class Scale(NamedTuple):
    """A way to value the final tricks, and how much of that value one trick brings."""

    payoff: Counts
    per_trick: float = 1


class Study:
    def __init__(self, view: View, network: Network, effort: Effort) -> None:
        self.view, self.network, self.effort = view, network, effort
        self.history = History(view)
        self.book_card, self.rule = self.history.book_card()
        self.cards = tuple(representative(view, equals, self.book_card) for equals in view.choices)
        self.likely = likely_layouts(self.history, effort.layouts, effort.layouts // 2)
        if self.likely.variety < effort.layouts // 100:  # odd play has ruled out nearly all of them
            self.likely = likely_layouts(self.history, 4 * effort.layouts, effort.layouts // 2)
        self.layouts = self.likely.fewer(effort.playouts // max(3, len(self.cards)))
        self.playouts = Playouts(self.history, self.cards, self.layouts, network, effort.depth)
        self.tricks = self.playouts.outcomes()
        self._solved = cache(partial(best_play, view))

    # The score

    @cached_property
    def _chances(self) -> Counts | None:
        return chances(self.view, self.layouts.hands)

    @cached_property
    def _game(self) -> Scale | None:
        if self._chances is None:
            return None
        payoff = self._chances + np.arange(14)[:, None] * round(TIE_BREAK * CERTAIN)
        steps = np.diff(payoff, axis=0)
        slopes = self.playouts.outcomes(np.vstack([steps[:1], steps]) + np.vstack([steps, steps[-1:]]))
        return Scale(payoff, max(map(slopes.mean, self.cards)) / 2)

    @cached_property
    def _sure(self) -> Cards:
        view, stake = self.view, stakes(self.view)
        needed = stake.decisive(view.record.won.of(view.seat.team))
        return tuple(card for card in self.cards if needed is not None and sure_tricks(view, card) >= needed)

    # The last few tricks

    @cached_property
    def _open_layouts(self) -> list[Hands]:
        hands = self.layouts.fewer(self.effort.solved // len(self.view.hand)).hands
        return [tuple(as_cards(hand, self.view.trump) for hand in layout) for layout in hands.transpose(2, 0, 1)]

    def _never_worse(self, card: Card, other: Card) -> bool:
        """With all hands open. Then whatever the other gains comes only from errors in the play-outs."""
        if len(self.view.hand) > _SOLVED_TRICKS:
            return False
        return all(tricks[card] >= tricks[other] for tricks in map(self._solved, self._open_layouts))

    # The choice

    def _choice(self, scale: Scale, cards: Cards, usual: Card) -> Card:
        outcomes = self.playouts.outcomes(scale.payoff)

        def surplus(card: Card) -> float:
            gain, error = (each / scale.per_trick for each in outcomes.gain(card, usual))
            needed = max(margin(self.view, card, self.book_card, self.rule.id), NOISE * error)
            return 0 if card == usual else gain - needed

        best = max(cards, key=lambda card: (surplus(card), -card.rank))
        if usual in cards and (surplus(best) <= 0 or self._never_worse(usual, best)):
            return usual
        return best

    @cached_property
    def hint_for_tricks(self) -> Card:
        return self._choice(Scale(TRICKS), self.cards, self.book_card)

    @cached_property
    def hint(self) -> Card:
        usual = self.hint_for_tricks
        if self._game is None or self._chances is None:
            return usual
        game = self.playouts.outcomes(self._chances)
        if self._sure and usual not in self._sure:
            # Not left to the figures: the play-outs' opponents play for tricks, and real ones would grab the game.
            return self._choice(Scale(TRICKS), self._sure, self.book_card)
        if usual in self._sure:
            return usual
        if game.gain(self.book_card, usual).mean >= LEAST_CHANCE:
            usual = self.book_card
        better = tuple(card for card in self.cards if game.gain(card, usual).mean >= LEAST_CHANCE)
        best = self._choice(self._game, (usual, *better), usual)
        # Better odds of the game are hard to teach, so they need both opinions behind them.
        return (
            best
            if self._cost(self._game, self.playouts.outcomes(self._game.payoff), usual, best) >= DOUBTFUL
            else usual
        )

    @property
    def strongest(self) -> Card:
        """Whatever the book says."""
        outcomes = self.playouts.outcomes(self._game.payoff) if self._game else self.tricks
        cards = self._sure if self._sure and stakes(self.view).winnable else self.cards
        return max(cards, key=lambda card: (outcomes.mean(card), card == self.book_card, -card.rank))

    # The figures

    @cached_property
    def _second_opinion(self) -> Playouts:
        return Playouts(self.history, self.cards, self.layouts)

    def _cost(self, scale: Scale, outcomes: Outcomes, card: Card, hint: Card) -> float:
        cost, error = (each / scale.per_trick for each in outcomes.gain(hint, card))
        if cost <= UNPROVEN:
            return max(cost, 0)
        if len(self.view.hand) <= _SOLVED_TRICKS:
            if self._never_worse(card, hint):
                return 0
        elif self._second_opinion.outcomes(scale.payoff).gain(hint, card).mean / scale.per_trick < NEGLIGIBLE:
            return UNPROVEN
        return cost if cost >= 2 * error else UNPROVEN

    def _costs(self, scale: Scale, hint: Card) -> dict[Card, float]:
        outcomes = self.playouts.outcomes(scale.payoff)
        return {card: self._cost(scale, outcomes, card, hint) for card in self.cards}

    @cached_property
    def evaluation(self) -> Evaluation:
        hint = self.hint
        losses, best = self._costs(Scale(TRICKS), hint), self.tricks.mean(hint)
        options = tuple(
            Option(equals, card, best - losses[card], losses[card], losses[card], sure=card in self._sure)
            for equals, card in zip(self.view.choices, self.cards, strict=True)
        )
        return Evaluation(
            self.view,
            self._to_the_score(options, hint),
            hint,
            self.book_card,
            self.rule.play,
            self.hint_for_tricks,
            self,
        )

    def _to_the_score(self, options: tuple[Option, ...], hint: Card) -> tuple[Option, ...]:
        """The same, unless the score changes the hint, clears an error or makes one."""
        if self._game is None or self._chances is None:
            return options
        game, costs = self.playouts.outcomes(self._chances), self._costs(self._game, hint)
        certain = stakes(self.view).winnable
        best = 1 if hint in self._sure and certain else game.mean(hint)
        changed, scored = hint != self.hint_for_tricks, []
        for option in options:
            cost, drop = costs[option.card], best - game.mean(option.card)
            wins = option.sure and certain  # merely saving the game excuses no trick, since each still scores
            changed |= option.loss >= DOUBTFUL and not wins and drop < self._game.per_trick * DOUBTFUL / 4
            if wins or (drop < LEAST_CHANCE and option.loss < DOUBTFUL):
                cost = min(cost, UNPROVEN)
            changed |= option.loss < DOUBTFUL <= cost / 2
            chance = 1 if wins else best - max(0, min(drop, cost * self._game.per_trick))
            scored.append(option._replace(cost=cost, chance=chance))
        if changed:
            return tuple(scored)
        excused = max((option.loss for option in options if option.sure and certain), default=0)
        return tuple(each._replace(cost=min(each.loss, UNPROVEN)) if each.loss <= excused else each for each in options)

    # The evidence

    @cached_property
    def _outlooks(self) -> dict[Card, Outlook]:
        """The book finishes the play-outs, since it is quick; but it plays an ending too poorly to explain one."""
        return self.playouts.outlooks(self.network if len(self.view.hand) <= self.effort.ending else None)

    def outlook(self, card: Card) -> Outlook:
        return self._outlooks[card]

    def chance_of(self, card: Card, tricks: int) -> float:
        return self.playouts.outcomes(np.where(np.arange(14)[:, None] >= tricks, CERTAIN, 0)).mean(card)

    def clue(self, seat: Seat, card: Card) -> PlayedCard | None:
        return self.history.clue(self.likely, seat, card)

    def chance_holds(self, seats: tuple[Seat, ...], cards: Cards) -> float:
        hands = self.likely.hands[[seat - 1 for seat in seats]]
        return self.likely.mean(np.asarray((hands & as_hand(cards, self.view.trump)).any(axis=(0, 1))))
