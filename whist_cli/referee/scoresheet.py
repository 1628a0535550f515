"""An evening's results, by hand, by game and by person."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from whist_cli.game.played_hand import PlayedHand
from whist_cli.referee.ledger import Ledger
from whist_cli.rules.scoring import Tally
from whist_cli.rules.seats import SEATS, Team
from whist_cli.words.blocks import Block, Cell, Columns
from whist_cli.words.sentence import BLANK, say


def _row(hand: PlayedHand, names: list[str]) -> list[Cell]:
    result = hand.result
    notes = [
        f"revoke by {names[revoke.seat - 1]}" + (f" ({hand.penalties[place]})" if place < len(hand.penalties) else "")
        for place, revoke in enumerate(hand.revokes)
    ]
    if result and any(result.honor_points):
        notes.append(f"{max(result.honor_points)} for honors")
    if not hand.ended:
        notes.append("in play")
    trump = "not given" if hand.trump is None else hand.trump.word
    score = result.score.dashed() if result else "to come"
    return [str(hand.setting.number), names[hand.setting.dealer - 1], trump, hand.won.dashed(), score, "; ".join(notes)]


def scoresheet(ledger: Ledger) -> Iterator[Block]:
    if not ledger.hands:
        yield say("No hand has been played yet.")
        return
    played, won, points = Counter[str](), Counter[str](), Counter[str]()
    for game, group in groupby(ledger.hands, key=lambda hand: hand.setting.game):
        hands = list(group)
        last, names = hands[-1], list(hands[-1].setting.names)
        teams = {team: " & ".join(names[seat - 1] for seat in team.seats) for team in Team}
        winner = last.result.winner if last.result else None
        ending = f"Won by {teams[winner]}" if winner else "In play" if game == ledger.coming.game else "Abandoned"
        yield say("Game {}: {} against {}. {}.", game, teams[Team.ONE], teams[Team.TWO], ending)
        rows = [_row(hand, names) for hand in hands]
        heads = ["Hand", "Dealer", "Trumps", "Tricks", "Score", "Notes"]
        kept = len(heads) if any(row[-1] for row in rows) else -1
        yield Columns([row[:kept] for row in rows], heads[:kept])
        score: Tally = last.result.score if last.result else last.setting.score
        for seat, name in zip(SEATS, names, strict=True):
            played[name] += 1 if winner else 0
            won[name] += 1 if winner is seat.team else 0
            points[name] += score.of(seat.team)
    yield BLANK
    ranked = sorted(played, key=lambda name: (-won[name], -points[name]))
    yield Columns(
        [(name, f"{won[name]} of {played[name]}", str(points[name])) for name in ranked],
        ("Player", "Games won", "Points"),
    )
