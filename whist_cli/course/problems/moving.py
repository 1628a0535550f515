"""Moving the unseen cards of a problem, so that a poor card does not get away with it."""

from dataclasses import replace

from whist_cli.game.deal import Deal
from whist_cli.rules.cards import Hands
from whist_cli.rules.seats import SEATS
from whist_cli.tutor.advisor import Advisor
from whist_cli.tutor.verdict import Judgement

_LAYOUTS = 24


def moved_against(advisor: Advisor, judgement: Judgement, before: Deal, goal: int | None) -> Deal | None:
    """After the card, a deal that fits all the play, on which it fails and the hint does not. The nearest is taken."""
    evaluation, card = judgement.evaluation, judgement.card

    def fails(hands: Hands) -> bool:
        tricks = advisor.play_out(evaluation.view, hands)
        return tricks[card] < (goal or tricks[evaluation.hint]) <= tricks[evaluation.hint]

    def moves(hands: Hands) -> int:
        return sum(len(hand - held) for hand, held in zip(hands, before.unplayed, strict=True))

    if not judgement.verdict.is_error or (goal and advisor.play_out(evaluation.view, before.unplayed)[card] < goal):
        return None
    layouts = sorted(dict.fromkeys([before.unplayed, *evaluation.evidence.likely_hands(_LAYOUTS)]), key=moves)
    hands = next(filter(fails, layouts), before.unplayed)
    if hands == before.unplayed:
        return None
    dealt = tuple(hands[seat - 1].union(before.record.played_by(seat)) for seat in SEATS)
    return replace(before, hands=dealt).play(card)
