"""Hands played by the players of players.py, one kind to a seat, as the tutor would meet them."""

import numpy as np

from whist_cli.engine.bits import decode
from whist_cli.engine.inference import History, Layouts
from whist_cli.engine.playouts import play_on
from whist_cli.game.deal import Deal
from whist_cli.rules.cards import NO_TRUMPS
from whist_cli.rules.seats import SEATS


def seated(players, random):
    """One player for the whole table, from one for each seat."""

    def play(deals):
        cards = {player: player(deals, random) for player in dict.fromkeys(players)}
        return np.choose((deals.leader + deals.place) & 3, [cards[player] for player in players])

    return play


def copies(deal, times):
    view = deal.view()
    return History(view).deals.with_layouts(np.tile(Layouts.certain(view, deal.unplayed).hands, times))


def played(players, random, *seed, trumps=True):
    """A whole hand."""
    deal = Deal.from_seed(SEATS[seed[-1] % 4], *seed)
    deal = deal if trumps else deal.with_trumps(NO_TRUMPS)
    codes = play_on(copies(deal, 1), seated(players, random), 13, 13)[2:, :, 0].T.ravel()
    return deal.play(*(decode(int(code), deal.record.trump) for code in codes))
