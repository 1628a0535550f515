"""One view, measured. The network gives the figures, and any criticism needs a second opinion."""

from collections.abc import Callable
from functools import cache, cached_property, partial
from typing import NamedTuple

import numpy as np

from whist_cli.engine.bits import Counts, Flags, as_cards, as_hand
from whist_cli.engine.evaluation import (
    DOUBTFUL,
    MISTAKE,
    Evaluation,
    Option,
    representative,
)
from whist_cli.engine.inference import WARY, Dealing, History, Layouts
from whist_cli.engine.manners import OPENING, margin
from whist_cli.engine.network import Network
from whist_cli.engine.objective import CERTAIN, chances
from whist_cli.engine.outlook import Outlook
from whist_cli.engine.playouts import TRICKS, Gain, Outcomes, Playouts, finished
from whist_cli.rules.cards import Card, Cards, Hands
from whist_cli.rules.record import PlayedCard
from whist_cli.rules.seats import Seat
from whist_cli.rules.stakes import stakes, sure_tricks
from whist_cli.rules.view import View
from whist_cli.solver.ending import Ending

_ENDING = 5  # tricks left, which the network plays to the end and the exact search checks
_FEWEST_LAYOUTS = 6  # from which a gain is worth telling
NOISE = 1.0  # standard errors by which a card must beat the book's, as well as by its margin
UNPROVEN = DOUBTFUL - 0.01  # the most that a card is said to lose, unless both opinions are against it
LEAST_PROVED = 0.2  # a smaller loss is too often one that another judge cannot see
TIE_BREAK = 0.01  # the chance of the game that a trick is always worth, so that tricks decide when the game is safe
SHORT_OF_SURE = 0.99  # the best chance of the game that play-outs alone can show
LEAST_CHANCE = 0.03  # a smaller change in the chance of the game never overrules the tricks


def proved_loss(loss: float, error: float, second: float) -> float:
    """What a card is taken to lose, from the first opinion, its standard error, and the second opinion.

    The second plays by the book, which cannot follow a plan. So a large loss may outweigh it, but is no mistake.
    """
    if loss < max(LEAST_PROVED, 2 * error) or loss + min(second, 0) < LEAST_PROVED:
        return UNPROVEN
    return loss if second > 0 else min(loss, MISTAKE - 0.01)


class Effort(NamedTuple):
    """Try any cut in a long match. A depth of one looks harmless card by card, and still loses tricks."""

    layouts: int = 2400  # dealt and weighed
    playouts: int = 720  # by the network, shared among the distinct cards
    depth: int = 2  # the tricks that it plays before its value takes over
    solved: int = 60  # layouts searched exactly at the end of a hand, times its tricks


class Scale(NamedTuple):
    """A way to value the final tricks, and how much of that value one trick brings."""

    payoff: Callable[[Layouts], Counts] = lambda _: TRICKS
    per_trick: float = 1


_FOR_TRICKS = Scale()


def _outcomes(playouts: Playouts, scale: Scale) -> Outcomes:
    return playouts.outcomes(scale.payoff(playouts.layouts))


def _game_payoff(view: View, layouts: Layouts) -> Counts:
    return np.asarray(np.arange(14)[:, None] * round(TIE_BREAK * CERTAIN) + np.asarray(chances(view, layouts.hands)))


def _drawn_hands(dealing: Dealing, view: View, layouts: int) -> list[Hands]:
    hands, times, _ = dealing.drawn(layouts)
    distinct = (tuple(as_cards(hand, view.trump) for hand in each) for each in hands.transpose(2, 0, 1))
    return [layout for layout, count in zip(distinct, times, strict=True) for _ in range(count)]


class Study:
    def __init__(self, view: View, network: Network, effort: Effort) -> None:
        self.view, self.network, self.effort = view, network, effort
        self.history, self._ending = History(view), len(view.hand) <= _ENDING
        self.book_card, self.rule = self.history.book_card()
        self.cards = tuple(representative(view, equals, self.book_card) for equals in view.choices)
        self.dealing = Dealing(self.history, effort.layouts)
        draws = effort.playouts // max(3, len(self.cards))
        if self._ending:
            draws = draws * 2 // 3  # each is longer, and they differ less
        self.layouts = self.dealing.drawn(draws)
        self._depth = 13 if self._ending else effort.depth
        self._wary = self.dealing.drawn(draws // 2, WARY)  # a check needs fewer than a figure does
        # In an ending both opinions are the network's, and they share most of their layouts.
        drawn = [self.layouts, self._wary] if self._ending else [self.layouts]
        self.playouts, *self._second = Playouts.of(self.history, self.cards, drawn, network, self._depth)
        # These do not refer to the study, so that its arrays are freed as soon as it is dropped.
        self._outcomes = cache(partial(_outcomes, self.playouts))
        self._likely_hands = cache(partial(_drawn_hands, self.dealing, view))
        self._after = cache(lambda hands, card: Ending.of(view, hands).play(card))
        self._outlooks: dict[Card, Outlook] = {}
        self.tricks = self._outcomes(_FOR_TRICKS)

    # The score

    @cached_property
    def _chances(self) -> Counts | None:
        return chances(self.view, self.layouts.hands)

    @cached_property
    def _game(self) -> Scale | None:
        if self._chances is None:
            return None
        steps = np.diff(_game_payoff(self.view, self.layouts), axis=0)
        slopes = self.playouts.outcomes(np.vstack([steps[:1], steps]) + np.vstack([steps, steps[-1:]]))
        return Scale(partial(_game_payoff, self.view), max(map(slopes.mean, self.cards)) / 2)

    @cached_property
    def _sure(self) -> Cards:
        view, stake = self.view, stakes(self.view)
        needed = stake.decisive(view.record.won.of(view.seat.team))
        return tuple(card for card in self.cards if needed is not None and sure_tricks(view, card) >= needed)

    # The last few tricks

    @cached_property
    def _open_layouts(self) -> list[Hands]:
        return list(dict.fromkeys(self.likely_hands(self.effort.solved // len(self.view.hand))))

    def _never_worse(self, card: Card, other: Card) -> bool:
        """With all hands open. Then whatever the other gains comes only from errors in the play-outs."""
        if not self._ending:
            return False
        return all(self._after(each, card).takes(self._after(each, other).tricks) for each in self._open_layouts)

    # The choice

    def _margin(self, card: Card) -> float:
        return margin(self.view, card, self.book_card, self.rule.id)

    def _choice(self, scale: Scale, cards: Cards, usual: Card) -> Card:
        outcomes = self._outcomes(scale)

        def surplus(card: Card) -> float:
            gain, error = (each / scale.per_trick for each in outcomes.gain(card, usual))
            needed = max(self._margin(card), NOISE * error)
            return 0 if card == usual else gain - needed

        best = max(cards, key=lambda card: (surplus(card), -card.rank))
        if usual in cards and (surplus(best) <= 0 or self._never_worse(usual, best)):
            return usual
        return best

    @cached_property
    def hint_for_tricks(self) -> Card:
        return self._choice(_FOR_TRICKS, self.cards, self.book_card)

    @cached_property
    def hint(self) -> Card:
        usual = self.hint_for_tricks
        if self._game is None or self._chances is None:
            return usual
        game = self.playouts.outcomes(self._chances)
        if self._sure and usual not in self._sure:
            # Not left to the figures: the play-outs' opponents play for tricks, and real ones would grab the game.
            return self._choice(_FOR_TRICKS, self._sure, self.book_card)
        if usual in self._sure:
            return usual
        if game.ahead(self.book_card, usual) >= LEAST_CHANCE:
            usual = self.book_card
        better = tuple(card for card in self.cards if game.ahead(card, usual) >= LEAST_CHANCE)
        best = self._choice(self._game, (usual, *better), usual)
        # Better odds of the game are hard to teach, so they need both opinions behind them.
        return best if self._cost(self._game, usual, best) >= DOUBTFUL else usual

    @property
    def strongest(self) -> Card:
        """Whatever the book says, unless signals are on: then an odd card would tell partner something false."""
        cards = self._sure if self._sure and stakes(self.view).winnable else self.cards
        if self.view.terms.signals:
            cards = tuple(card for card in cards if card == self.hint or self._margin(card) < OPENING)
        outcomes = self._outcomes(self._game or _FOR_TRICKS)
        return max(cards, key=lambda card: (outcomes.mean(card), card == self.book_card, -card.rank))

    # The figures

    @cached_property
    def _finished(self) -> Playouts:
        return finished(self.playouts)[0]

    @cached_property
    def _second_outcomes(self) -> Callable[[Scale], Outcomes]:
        """The second opinion both places the cards and plays them another way."""
        second = self._second or Playouts.of(self.history, self.cards, [self._wary], None, self._depth)
        self._finished, wary = finished(self.playouts, *second)  # two take little longer than one
        return cache(partial(_outcomes, wary))

    def _cost(self, scale: Scale, card: Card, hint: Card) -> float:
        outcomes = self._outcomes(scale)
        if (cost := outcomes.ahead(hint, card) / scale.per_trick) <= UNPROVEN:
            return max(cost, 0)
        if self._never_worse(card, hint):
            return 0
        second = self._second_outcomes(scale).ahead(hint, card) / scale.per_trick
        return proved_loss(cost, outcomes.gain(hint, card).error / scale.per_trick, second)

    def _costs(self, scale: Scale, hint: Card) -> dict[Card, float]:
        return {card: self._cost(scale, card, hint) for card in self.cards}

    def evaluate(self) -> Evaluation:
        hint = self.hint
        losses, best = self._costs(_FOR_TRICKS, hint), self.tricks.mean(hint)
        options = []
        for equals, card in zip(self.view.choices, self.cards, strict=True):
            loss, behind = losses[card], best - self.tricks.mean(card)
            options.append(Option(equals, card, best - loss, loss, loss, sure=card in self._sure, behind=behind))
        return Evaluation(
            self.view,
            self._to_the_score(tuple(options), hint),
            hint,
            self.book_card,
            self.rule.play,
            self.hint_for_tricks,
            self,
            self.rule.id,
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
            chance = 1 if wins else min(SHORT_OF_SURE, best - max(0, min(drop, cost * self._game.per_trick)))
            scored.append(option._replace(cost=cost, chance=chance))
        if changed:
            return tuple(scored)
        excused = max((option.loss for option in options if option.sure and certain), default=0)
        return tuple(each._replace(cost=min(each.loss, UNPROVEN)) if each.loss <= excused else each for each in options)

    # The evidence

    @cached_property
    def likely(self) -> Layouts:
        return self.dealing.drawn(self.effort.layouts)

    def outlook(self, card: Card) -> Outlook:
        if card not in self._outlooks:
            self._outlooks[card] = self._finished.outlook(card)
        return self._outlooks[card]

    def chance_of(self, card: Card, tricks: int) -> float:
        return self.playouts.outcomes(np.where(np.arange(14)[:, None] >= tricks, CERTAIN, 0)).mean(card)

    def likely_hands(self, layouts: int) -> list[Hands]:
        return self._likely_hands(layouts)

    def clue(self, seat: Seat, card: Card) -> PlayedCard | None:
        return self.history.clue(self.likely, seat, card)

    def chance_holds(self, seats: tuple[Seat, ...], cards: Cards) -> float:
        return self.likely.mean(self._holds(self.likely, seats, cards))

    def tried(self, card: Card) -> Card:
        """The one of its equals that was played out."""
        return next(each for each in self.cards if each in self.view.equals(card))

    def gain_if(self, card: Card, over: Card, seats: tuple[Seat, ...], cards: Cards, held: bool) -> Gain:
        """In those layouts alone in which one of the seats holds one of the cards, or in which none does."""
        times = self.layouts.times * (self._holds(self.layouts, seats, cards) == held)
        if np.count_nonzero(times) < _FEWEST_LAYOUTS:
            return Gain(0, 0)
        return self.tricks._replace(layouts=self.layouts._replace(times=times)).gain(self.tried(card), self.tried(over))

    def _holds(self, layouts: Layouts, seats: tuple[Seat, ...], cards: Cards) -> Flags:
        hands = layouts.hands[[seat - 1 for seat in seats]]
        return np.asarray((hands & as_hand(cards, self.view.trump)).any(axis=(0, 1)))
