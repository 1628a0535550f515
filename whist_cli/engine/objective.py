"""What each final number of tricks is worth: the chance of winning the game, or of making a set goal."""

from functools import cache, lru_cache

import numpy as np

from whist_cli.engine.bits import Counts, Holding, bit, count
from whist_cli.rules.cards import JACK
from whist_cli.rules.scoring import GAME, Tally, score_hand
from whist_cli.rules.stakes import honors_seen, plays_to_score, result_for
from whist_cli.rules.view import View

CERTAIN = 4096
# How often the dealer's side takes 0 to 13 tricks, in a thousand hands of the policy against itself.
_DEALERS_TRICKS = (1, 6, 21, 48, 77, 118, 152, 161, 154, 121, 81, 43, 13, 3)


@cache
def game_chance(ours: int, theirs: int, we_deal: bool) -> float:
    """Between equal sides, from this score. Honors in later hands are left out."""
    if max(ours, theirs) >= GAME:
        return 1 if ours >= GAME else 0
    chance = 0.0
    for tricks, times in enumerate(_DEALERS_TRICKS if we_deal else _DEALERS_TRICKS[::-1]):
        score = score_hand(Tally(ours, theirs), Tally(tricks, 13 - tricks)).score
        chance += times * game_chance(*score, not we_deal)
    return chance / sum(_DEALERS_TRICKS)


def chances(view: View, hands: Holding) -> Counts | None:
    """For 0 to 13 tricks in each layout, (14, N) or (14, 1), out of `CERTAIN`. None when only tricks count."""
    if goal := view.terms.goal:
        return np.where(np.arange(14)[:, None] >= goal.of(view.seat.team), CERTAIN, 0)
    if not plays_to_score(view):
        return None
    if not view.honors_count:
        return _by_honors(view)
    partners = count(hands[view.seat.partner - 1, 0] // bit(JACK))
    return np.take(_by_honors(view), honors_seen(view).of(view.seat.team) + partners, axis=1)


@lru_cache(maxsize=16)
def _by_honors(view: View) -> Counts:
    """By the side's tricks, and by its honors if they count."""
    team = view.seat.team
    we_deal_next = view.record.dealer.left.team is team

    def chance(tricks: int, honors: int) -> int:
        result = result_for(view, tricks, honors)
        if result.winner:
            return CERTAIN if result.winner is team else 0
        return round(CERTAIN * game_chance(result.score.of(team), result.score.of(team.other), we_deal_next))

    possible = range(5) if view.honors_count else [0]
    return np.array([[chance(tricks, honors) for honors in possible] for tricks in range(14)])
