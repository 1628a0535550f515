"""The layouts of a hand's tricks on one line."""

from whist_cli.referee.importer.headings import go_to_place, new_number, start_hand
from whist_cli.referee.importer.jotting import Jotting, people_in
from whist_cli.referee.importer.reading import Reading
from whist_cli.referee.importer.sides import facing, find_team, team_of
from whist_cli.referee.importer.totals import agrees, check_figures, check_total, check_winner
from whist_cli.referee.language.draft import Draft
from whist_cli.referee.language.result_lines import go_to_own_table
from whist_cli.referee.language.results import enter_result
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import folded
from whist_cli.rules.scoring import Tally
from whist_cli.rules.seats import Team
from whist_cli.words.errors import FileError
from whist_cli.words.sentence import say

BOTH_SIDES = "_#[VWL]?_#|_#V?#_|_X_|_[VWL]?_(?:X|##)|(?:X|##)_V_|_[WL]_#"
ONE_SIDE = "_[WL](?:X|##?)|(?:X|##)(?:[WF]_|_[WL])|[WLF]_[X#]|_X|X_"
RESULT = f"{BOTH_SIDES}|{ONE_SIDE}|X+|##"
WINNER = "[WLF]_|_[WL]"


def enter_line(reading: Reading, draft: Draft, said: Jotting) -> None:
    """One hand, several, or a total."""
    numbers, labels = said.numbers, {key for key, token in said.notes.items() if token.line == said.line}
    numbered, hands = bool(labels & {"hand", "row"}), [numbers[at : at + 2] for at in range(0, len(numbers), 2)]
    a_winners = len(numbers) == 1 and numbers[0] <= 13 and "standing" not in labels and not said.fits("[WL]N#")
    if "total" in said.notes or not (numbered or a_winners or (hands and all(sum(each) == 13 for each in hands))):
        check_total(reading, draft.ledger, said)
    elif not numbers:
        raise WhistError("This does not say how many tricks were taken. Write it as `Ann & Cat 8, Bob & Dan 5`.")
    elif not numbered and ("standing" in labels or _may_sum_up(reading, draft, said)):
        raise WhistError("This could be a hand, or the score in points. Put `Hand N:` before it, or `# `.")
    elif len(hands) > 1 and (numbered or labels & {"suit", "turn-up", "dealer"}):
        raise WhistError("This gives one hand two results. Leave only the right one.")
    else:
        for hand in hands:
            enter_hand(reading, draft, said, hand)
            said = said._replace(notes={key: said.notes[key] for key in ("game", "round") if key in said.notes})


def _may_sum_up(reading: Reading, draft: Draft, said: Jotting) -> bool:
    """`We won 7-6`, after hands that make just that many points."""
    team = find_team(reading, draft.ledger, said.sides[0]) if said.fits("_W(?:X|##)") else None
    if (
        not team
        or draft.ledger.coming.serial < 4
        or agrees(draft.ledger._replace(closed=None), {team: max(said.numbers)})
    ):
        return False
    return agrees(draft.ledger, {team: max(said.numbers), team.other: min(said.numbers)})


def enter_hand(reading: Reading, draft: Draft, said: Jotting, numbers: list[int]) -> None:
    if heading := said.notes.get("plays as"):
        raise FileError("", heading.line, "This heads score cards or totals, and hands follow. Put `# ` before it.")
    go_to_place(reading, draft, said.notes)
    if len(said.sides) == 2:
        team = facing(reading, draft, *said.sides)
    elif said.sides:
        go_to_own_table(draft, people_in(said.sides[0])[0])
        team = team_of(reading, draft.ledger, said.sides[0])
    else:
        team = reading.first
    first, second = _in_order(
        said, numbers if len(numbers) == 2 else [numbers[0], 13 - numbers[0]], team is reading.first
    )
    tricks = Tally().plus(team, first).plus(team.other, second)
    if _is_repeated(reading, draft, said, tricks):
        reading.receipt.append((said.line, say("This repeats a result above, and counts once.")))
        return
    if not draft.ledger.drive.entrants:
        draft.told = draft.told._replace(table=None)  # a table may play several hands in a round
    start_hand(reading, draft, said.notes, of_cards=False)
    enter_result(draft, tricks)
    check_figures(reading, draft.ledger, said.figures, team)
    if "winner" in said.notes:
        check_winner(reading, draft.ledger, said.notes["winner"])


def _in_order(said: Jotting, numbers: list[int], comes_first: bool) -> list[int]:
    """With the tricks of the first side that is named before the others."""
    verb, rising = said.of("WLF"), numbers[0] < numbers[1]
    if verb and said.fits("_#[WL]_#|[^#X]*#") and rising != (verb[0].kind == "L"):
        raise WhistError(
            "{} cannot have {} with {:trick}. Correct it.",
            said.sides[0].text,
            "lost" if not rising else "won",
            numbers[0],
        )
    # `Bob 8-5` and `4-9 for Bob` may give his tricks first, or only name the dealer or the winner.
    named_only = said.fits("[ND]X|X[ND]") and not comes_first
    unsure = rising and (
        said.fits("X_") or (said.fits("_X") and not comes_first) or (verb and folded(verb[0].text) == "for")
    )
    if named_only or unsure:
        raise WhistError("Did {0} take {1} or {2}? Write `{0} {1}` or `{0} {2}`.", said.sides[0].text, *numbers)
    return sorted(numbers, reverse=verb[0].kind != "L") if verb else numbers


def _is_repeated(reading: Reading, draft: Draft, said: Jotting, tricks: Tally) -> bool:
    """The same four in the same place have played one hand, however often it is written."""
    coming, number, game = draft.ledger.coming, new_number(reading, said.notes), said.notes.get("game")
    result = frozenset((frozenset(folded(coming.side(team)).split(" & ")), tricks.of(team)) for team in Team)
    place = (game and game.value, coming.round, coming.table, number, frozenset(map(folded, coming.names)))
    before, reading.given[place] = reading.given.get(place), result
    if before is None or (number == coming.number and not coming.drive) or "nth" in said.notes:
        return False
    if number is not None or (coming.round and coming.table):
        if before != result:
            raise WhistError("That hand has another result above. Leave only the right one, or number the hands.")
        return True
    if coming.round and before == result and len(said.of("P")) == 2:
        question = say("These four have that result already in round {}.", coming.round)
        return draft.is_the_same(question, say("If it is the same hand, leave this out. If not, put `Hand N:` first."))
    return False
