"""Moving the unseen cards of a problem, so that a poor card does not get away with it."""

from whist_cli.game.deal import Deal
from whist_cli.rules.cards import Card, Hands
from whist_cli.tutor.advisor import Advisor
from whist_cli.tutor.verdict import Judgement

_LAYOUTS = 24


def moved_against(advisor: Advisor, judgement: Judgement, before: Deal, goal: int | None) -> Deal | None:
    """After the card, a deal that fits all the play, on which it fails and the hint does not. The nearest is taken."""
    evaluation, card = judgement.evaluation, judgement.card

    def tricks_on(hands: Hands) -> dict[Card, int]:
        lines = advisor.play_out(evaluation.view, hands, (card, evaluation.hint))
        return {first: line.won.of(evaluation.view.seat.team) for first, line in lines.items()}

    def fails(hands: Hands) -> bool:
        tricks = tricks_on(hands)
        return tricks[card] < (goal or tricks[evaluation.hint]) <= tricks[evaluation.hint]

    def moves(hands: Hands) -> int:
        return sum(len(hand - held) for hand, held in zip(hands, before.unplayed, strict=True))

    if not judgement.verdict.is_error or (goal and tricks_on(before.unplayed)[card] < goal):
        return None
    layouts = sorted(dict.fromkeys([before.unplayed, *evaluation.evidence.likely_hands(_LAYOUTS)]), key=moves)
    hands = next(filter(fails, layouts), before.unplayed)
    if hands == before.unplayed:
        return None
    return before.with_unplayed(hands).play(card)
