"""Every tip that bears on a card."""

from whist_cli.rules.cards import Card
from whist_cli.rules.seats import LEAD
from whist_cli.rules.view import View
from whist_cli.tutor import following, leading, ruffing
from whist_cli.tutor.tips import Finding, Status, Tip


def findings(view: View, card: Card) -> list[Finding]:
    """The most telling first. A forced card has none."""
    if len(view.legal) == 1:
        return []
    kind = leading if view.place == LEAD else following if card.suit is view.trick.led else ruffing
    return sorted(kind.findings(view, card), key=lambda finding: finding.aside)


def finding_on(tip: Tip, view: View, card: Card) -> Finding | None:
    return next((finding for finding in findings(view, card) if finding.tip is tip), None)


def follows(tip: Tip, view: View, card: Card) -> bool:
    finding = finding_on(tip, view, card)
    return finding is not None and finding.status is Status.FOLLOWED
