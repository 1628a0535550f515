"""Results as JSON, for other programs. Keys may be added, but none may change."""

from whist_cli.game.played_hand import PlayedHand
from whist_cli.referee.ledger import Ledger

FORMAT = 1
Json = dict[str, object]


def sheet_json(ledger: Ledger) -> Json:
    return {"format": FORMAT, "hands": [_hand_json(hand) for hand in ledger.hands]}


def _hand_json(hand: PlayedHand) -> Json:
    result, setting = hand.result, hand.setting
    return {
        "game": setting.game,
        "dealer": setting.dealer,
        "trump": None if hand.trump is None else hand.trump.letter,
        "winners": [trick.winner for trick in hand.tricks if trick.winner],
        "tricks": hand.won,
        "revokes": [{"trick": revoke.trick, "seat": revoke.seat} for revoke in hand.revokes],
        "score": result.score if result else None,
        "winner": result.winner if result else None,
        "players": setting.names,
        "penalties": hand.penalties,
        "honors": hand.honors,
    }
