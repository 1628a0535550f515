"""What each card would bring with all four hands open, as the networks judge it."""

from whist_cli.engine.inference import History, Layouts
from whist_cli.engine.network import Network
from whist_cli.engine.playouts import Playouts
from whist_cli.rules.cards import Card, Hands
from whist_cli.rules.view import View

_TRICKS_PLAYED = 1  # by the policy, before the value network takes over


def estimate(network: Network, view: View, hands: Hands) -> dict[Card, float]:
    """For each legal card, the tricks that the player's side is expected to end the hand with."""
    cards = tuple(equals[-1] for equals in view.choices)
    outcomes = Playouts.of(History(view), cards, [Layouts.certain(view, hands)], network, _TRICKS_PLAYED)[0].outcomes()
    return {card: outcomes.mean(equals[-1]) for equals in view.choices for card in equals}
