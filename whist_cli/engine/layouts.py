"""Ways the unseen cards might lie. Every deal that fits the voids and the turn-up is equally likely."""

import numpy as np

from whist_cli.engine.bits import Holding, Weights, as_hand, bit, count, row
from whist_cli.rules.seats import Seat
from whist_cli.rules.view import View


def _fractions(stream: np.random.PCG64, rows: int, columns: int) -> Weights:
    """Numbers in [0, 1). numpy keeps `random_raw` fixed between versions, unlike `Generator`."""
    raw = np.asarray(stream.random_raw((rows * columns + 3) // 4), "<u8").view("<u2")
    return np.asarray(raw[: rows * columns].reshape(rows, columns) * np.float32(2**-16))


def deal_one(view: View, seat: Seat, layouts: int, stream: np.random.PCG64) -> Holding:
    """One hidden hand, (4, layouts), each as often as there are ways to deal the other two round it."""
    second, third = (other for other in view.others if other is not seat)
    # ways[a * 15 + b] counts the deals of the cards to come, with room for a - 1 and b - 1 in the first two hands.
    ways = np.zeros(15 * 15)
    ways[16] = 1
    # For each card, those of the ways in which it goes to the seat, to either of the first two, and to anyone.
    counted = np.zeros((len(view.unseen), 3, len(ways)))
    for card, (to_seat, to_either, to_anyone) in zip(view.unseen, counted, strict=True):
        owners = view.owners(card)
        if second in owners:
            to_either[1:] = ways[:-1]
            to_either[::15] = 0
        if seat in owners:
            to_seat[15:] = ways[:-15]
            to_either += to_seat
        ways = to_anyone[:] = to_either + ways if third in owners else to_either
    cuts = (counted[:, :2] / np.maximum(counted[:, 2:], 1)).astype(np.float32)

    hand = np.zeros((4, layouts), np.uint16)
    room = np.full(layouts, (view.room[seat] + 1) * 15 + view.room[second] + 1, np.intp)
    draws = _fractions(stream, len(cuts), layouts)
    for draw, card, (cut, either_cut) in zip(draws, view.unseen[::-1], cuts[::-1], strict=True):
        gets = draw < cut.take(room)
        room -= gets * np.uint8(14) + (draw < either_cut.take(room))
        hand[row(card.suit, view.trump)] |= gets * np.uint16(bit(card.rank))
    return hand


def share_out(view: View, rest: Holding, seat: Seat, other: Seat, stream: np.random.PCG64) -> Holding:
    """One seat's share of the cards that the last two hold between them."""
    free = [card for card in view.unseen if view.owners(card) >= {seat, other}]
    hand = rest & as_hand((card for card in view.unseen if other not in view.owners(card)), view.trump)
    room = view.room[seat] - count(hand).sum(axis=0, dtype=np.uint8)
    left = count(rest & as_hand(free, view.trump)).sum(axis=0, dtype=np.uint8)
    for draw, card in zip(_fractions(stream, len(free), rest.shape[-1]), free, strict=True):
        suit, rank = row(card.suit, view.trump), np.uint16(bit(card.rank))
        there = (rest[suit] & rank) != 0
        gets = there & (draw * left < room)
        hand[suit] |= gets * rank
        room -= gets
        left -= there
    return hand
