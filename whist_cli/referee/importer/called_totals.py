"""A list of the totals that the players of a drive have called out."""

from whist_cli.referee.drive.events import TotalGiven
from whist_cli.referee.importer.jotting import Jotting, people_in
from whist_cli.referee.importer.reading import Reading
from whist_cli.referee.importer.score_cards import enter_as_headed
from whist_cli.referee.language.draft import Draft
from whist_cli.rules.errors import WhistError

_MAY_LABEL = {"row", "total", "listed", "plays as", "hands"}
_TRICKS_A_HAND = 26  # between its four players


def are_totals(reading: Reading, said: Jotting) -> bool:
    """Below a table's hands, such numbers are only checked."""
    ledger, notes = reading.sheet.ledger, {*reading.place, *reading.deal, *said.notes}
    if notes - _MAY_LABEL or reading.waiting or (ledger.latest and not ledger.drive.entrants):
        return False
    if said.fits("[NP]") and [figure.kind for figure in said.figures] == ["#"]:
        return True
    called = said.fits("(?:[NP]#)+") and not said.figures
    return bool(called) and (min(said.numbers) > 13 or "total" in notes or bool(reading.totals))


def enter_totals(reading: Reading, draft: Draft, said: Jotting) -> None:
    hands = said.notes["hands"].value if "hands" in said.notes else None
    for side, total in zip(said.sides, said.figures or said.of("#"), strict=True):
        enter_as_headed(draft, said._replace(core=[side]))
        for name in people_in(side):
            draft.enter(TotalGiven(draft.ledger.drive.as_entered(name), total.value or 0, hands), quiet=True)
    reading.totals.append(said)


def is_their_sum(reading: Reading, said: Jotting) -> bool:
    numbers = [*said.numbers, *(figure.value for figure in said.figures)]
    cards = reading.sheet.ledger.drive.cards.values()
    return bool(reading.totals) and not said.sides and numbers == [sum(card.total or 0 for card in cards)]


def check_they_are_totals(reading: Reading) -> None:
    """With nothing to say that this is a drive, the numbers must show it."""
    drive = reading.sheet.ledger.drive
    if not reading.totals or drive.entrants or drive.length or reading.faults:
        return
    totals = [card.total for card in drive.cards.values() if card.total is not None]
    headed = all(said.notes.keys() & {"listed", "total"} for said in reading.totals)
    if len(totals) < 4 or (not headed and sum(totals) % _TRICKS_A_HAND):
        template = (
            "From here, the numbers are not a hand's tricks, and do not add up as the totals of a drive. "
            "If they are its totals, put its length above them: `rounds 24`."
        )
        reading.fault(reading.totals[0].line, WhistError(template))
