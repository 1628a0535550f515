"""A scenario laid out to print."""

from whist_cli.course.scenario import Scenario
from whist_cli.formats.scenario import read_scenario
from whist_cli.modes.mode import Complaint, Lines
from whist_cli.rules.cards import Cards
from whist_cli.rules.seats import SEATS, Seat
from whist_cli.words.blocks import Diagram
from whist_cli.words.play import all_hands, as_entered, dealing, past_trick, past_tricks
from whist_cli.words.scores import tally
from whist_cli.words.sentence import BLANK, say


def show_scenario(name: str, seat: Seat | None, solution: bool) -> Lines:
    scenario, root = read_scenario(name)
    yield from map(Complaint, root.source.warnings)
    deal, record = scenario.deal, scenario.deal.record
    yield from filter(None, (scenario.title, scenario.about if seat in (None, scenario.you) else BLANK))
    if scenario.difficulty:
        yield say("Difficulty: {}.", scenario.difficulty)
    if scenario.source:
        yield say("From: {}", scenario.source)
    score = say("Score: {}.", tally(scenario.score)) if any(scenario.score) else BLANK
    yield dealing(record) + say("{} leads.", record.leader or record.dealer.left) + score
    yield BLANK
    yield all_hands({seat: deal.dealt(seat)}) if seat else Diagram({each: deal.dealt(each) for each in SEATS})
    yield BLANK
    yield from past_tricks(record)
    if record.trick.cards:
        yield say("Trick {} so far: {}.", record.trick_number, as_entered(record.trick)).indented()
    you = seat or scenario.you
    if goal := scenario.goal_for(you):
        yield say("Goal: {:trick} for {} and {}.", goal, you, you.partner)
    if solution:
        yield from _stored_lines(scenario)


def _stored_lines(scenario: Scenario) -> Lines:
    if not scenario.solution:
        yield say("No solution is stored.")
    for title, cards in (("Solution", scenario.solution), ("The tempting error", scenario.tempting)):
        if cards:
            yield from _line(title, scenario, cards)
    if scenario.moral:
        yield scenario.moral


def _line(title: str, scenario: Scenario, cards: Cards) -> Lines:
    record, you = scenario.deal.play(*cards).record, scenario.you
    taken = say(" ({:trick} for {:'s} side)", record.won.of(you.team), you) if record.over else BLANK
    yield say("{}{}:", title, taken)
    for number in range(scenario.deal.record.trick_number, len(record.tricks) + 1):
        yield past_trick(record, number, winner=number <= len(record.finished)).indented()
