"""What a hand's tricks are worth to one side: the game, saving it, or a set goal. And which tricks are certain."""

from functools import lru_cache
from typing import NamedTuple

from whist_cli.rules.cards import JACK, Card, Cards, Trumps, of_suit
from whist_cli.rules.scoring import Result, Tally, count_honors, score_hand
from whist_cli.rules.seats import FROM_LEADER, LEAD
from whist_cli.rules.view import View


class Stakes(NamedTuple):
    """Each is a number of tricks over the whole hand, or None if this hand cannot bring it about or threaten it."""

    to_win: int | None = None  # the game or the goal, however the honors lie
    to_save: int | None = None
    winnable: bool = False  # with luck in the honors, if they count
    is_goal: bool = False

    def decisive(self, won: int) -> int | None:
        """The tricks to make sure of: the game's, or those that save it. Once it is saved, every point counts again."""
        if self.winnable:
            return self.to_win
        return self.to_save if self.to_save and won < self.to_save else None


def plays_to_score(view: View) -> bool:
    """An ending does not say who won the earlier tricks, so the score can mean nothing in it."""
    return view.terms.score is not None and not view.record.earlier


def result_for(view: View, tricks: int, honors: int) -> Result:
    """If the view's side ends the hand with so many of each."""
    team = view.seat.team
    held = Tally().plus(team, honors).plus(team.other, 4 - honors) if view.honors_count else None
    return score_hand(view.terms.score or Tally(), Tally().plus(team, tricks).plus(team.other, 13 - tricks), held)


def honors_seen(view: View) -> Tally:
    """Those that have been played, and those in the view's hand."""
    held = [(play.seat, play.card) for play in view.record.plays] + [(view.seat, card) for card in view.hand]
    return count_honors(held, view.trump)


def _possible_honors(view: View) -> range:
    team, least = view.seat.team, honors_seen(view).of(view.seat.team)
    owners = [{seat.team for seat in view.owners(card)} for card in view.out(view.trump) if card.rank >= JACK]
    return range(least + owners.count({team}), least + sum(team in teams for teams in owners) + 1)


@lru_cache(maxsize=16)
def stakes(view: View) -> Stakes:
    team = view.seat.team
    most = view.record.won.of(team) + view.record.length - len(view.record.finished)
    if goal := view.terms.goal:
        return Stakes(goal.of(team), None, goal.of(team) <= most, is_goal=True)
    if not plays_to_score(view):
        return Stakes()
    possible = _possible_honors(view) if view.honors_count else [0]
    winners = [{result_for(view, tricks, honors).winner for honors in possible} for tricks in range(14)]
    to_win = next((tricks for tricks in range(14) if winners[tricks] == {team}), None)
    to_save = next((tricks for tricks in range(14) if team.other not in winners[tricks]), None)
    return Stakes(to_win, to_save or None, team in winners[most])


@lru_cache(maxsize=16)
def _enemy_cards(view: View, suit: Trumps) -> Cards:
    return tuple(card for card in view.out(suit) if view.owners(card) & set(view.opponents))


def sure_trumps(view: View, trumps: Cards) -> Cards:
    """Of these trumps of ours, as many as must win. Each enemy trump can beat only one."""
    threats, winners = list(_enemy_cards(view, view.trump)), []
    for card in sorted(trumps):
        if higher := [threat for threat in threats if threat > card]:
            threats.remove(higher[-1])
        else:
            winners.append(card)
    return tuple(sorted(trumps, reverse=True)[: len(winners)])


def surely_wins_trick(view: View, card: Card) -> bool:
    """Whether our side takes the trick in progress after this card, however the cards lie."""
    trick = view.trick.with_cards((card,), view.trump)
    holder, best = trick.best(view.trump)
    led, later = trick.cards[0].suit, FROM_LEADER[trick.leader][len(trick.cards) :]
    for seat in (seat for seat in later if seat in view.opponents):
        possible = [other for other in view.unseen if seat in view.owners(other)]
        must_follow = sum(other.suit is not led for other in possible) < view.room[seat] or any(
            view.owners(other) == {seat} for other in view.out(led)
        )
        if any(other.beats(best, view.trump) and (other.suit is led or not must_follow) for other in possible):
            return False
    return holder.team is view.seat.team


def sure_tricks(view: View, card: Card) -> int:
    """Tricks that our side is certain to have at the end of the hand, after this card. There may be more."""
    kept, won = view.hand - {card}, view.record.won.of(view.seat.team)
    trumps = of_suit(kept, view.trump)
    later = len(sure_trumps(view, trumps))
    if not surely_wins_trick(view, card):
        if card.suit is view.trump and (view.place == LEAD or view.beats_trick(card)):
            return won + max(later, len(sure_trumps(view, (card, *trumps))))
        return won + later
    ours = view.place == LEAD or view.beats_trick(card)
    top_trumps = sum(not view.higher_out(trump) for trump in trumps)
    if view.place == LEAD and card.suit is view.trump:
        top_trumps += 1
    if ours and top_trumps >= len(_enemy_cards(view, view.trump)):
        # We keep the lead, draw their trumps, and cash every master.
        later = len(trumps) + sum(each.suit is not view.trump and not view.higher_out(each) for each in kept)
    return won + 1 + later
