"""Handouts to print: scenarios, lessons and boards, with any answers apart at the end."""

from collections.abc import Generator, Iterator, Sequence

from whist_cli.coach.commentary import Commentary
from whist_cli.coach.settings import Tutoring
from whist_cli.course.lessons.lesson import Lesson
from whist_cli.course.problems.scenario import Scenario
from whist_cli.formats.bundled import LESSONS, SCENARIOS
from whist_cli.formats.lesson import parse_lesson
from whist_cli.formats.pbn.boards import placed
from whist_cli.formats.pbn.reading import Board, Choice, check_no_choice, pbn_lines, read_boards
from whist_cli.formats.scenario import is_lesson, parse_scenario
from whist_cli.formats.set_deals import board_title
from whist_cli.formats.yaml_text import read_yaml
from whist_cli.modes.learn.quiz import position_shown
from whist_cli.modes.mode import Complaint, Lines, Output, Sitting, Speaker
from whist_cli.rules.cards import Cards
from whist_cli.rules.notation import folded, parse_seat
from whist_cli.rules.seats import SEATS, Seat
from whist_cli.words.errors import FileError, message
from whist_cli.words.pictures.grid import TrickGrid
from whist_cli.words.pictures.hands import Diagram
from whist_cli.words.play import all_hands, dealing, trumps_are
from whist_cli.words.render import Voice
from whist_cli.words.scores import tally
from whist_cli.words.sentence import BLANK, Sentence, say

Handout = Scenario | Lesson | Board


def read_handouts(names: Sequence[str], seed: int | None, choice: Choice) -> Generator[Output, None, list[Handout]]:
    """Complains of each faulty board, and goes on to the others."""
    handouts: list[Handout] = []
    for name in names:
        is_bundled_lesson = name in LESSONS.paths and name not in SCENARIOS.paths
        path = (LESSONS if is_bundled_lesson else SCENARIOS).find(name)
        if (lines := pbn_lines(path, name)) is not None:
            boards = read_boards(lines, name, choice)
            yield from (Complaint(message(fault)) for fault in boards if isinstance(fault, FileError))
            handouts += [board for board in boards if isinstance(board, Board)]
        else:
            check_no_choice(choice, name)
            root = read_yaml(path, name)
            handouts.append(parse_lesson(root, name) if is_lesson(root) else parse_scenario(root, seed))
            yield from map(Complaint, root.source.warnings)
    return handouts


def deals_in(handouts: Sequence[Handout], whose: str | None) -> Iterator[tuple[Scenario | Board, Seat | None]]:
    for handout in handouts:
        tasks = [step.task for step in handout.steps] if isinstance(handout, Lesson) else [handout]
        yield from ((task, _seat_shown(task, whose)) for task in tasks if isinstance(task, Scenario | Board))


def show(sitting: Sitting, handouts: Sequence[Handout], whose: str | None, answers: bool) -> Lines:
    if len(handouts) == 1 and isinstance(only := handouts[0], Scenario):
        yield from _scenario(only, only.title, _seat_shown(only, whose))
        if answers:
            yield from _stored_lines(only, with_hands=whose is not None and not only.open_hands)
        return
    headed = [(_heading(handout, number, len(handouts)), handout) for number, handout in enumerate(handouts, start=1)]
    for place, (heading, handout) in enumerate(headed):
        if place:
            yield BLANK
        if isinstance(handout, Scenario):
            yield from _scenario(handout, heading, _seat_shown(handout, whose))
        elif isinstance(handout, Lesson):
            yield from _lesson(handout, heading)
        else:
            yield from _board(handout, heading, _seat_shown(handout, whose))
    if answers:
        yield from (BLANK, say("-" * 36), say("{:bold}", "Answers"))
        for heading, handout in headed:
            yield from (BLANK, heading)
            yield from _answers(sitting, handout)


def _seat_shown(handout: Scenario | Board, whose: str | None) -> Seat | None:
    """None stands for all four."""
    if whose is None:
        return None
    if folded(whose) == "you":
        return handout.you if isinstance(handout, Scenario) else Seat.NORTH
    return parse_seat(whose)


def _heading(handout: Handout, number: int, among: int) -> Sentence:
    if isinstance(handout, Board):
        return board_title(handout)
    return say("{:bold}", f"{number}.") + handout.title if among > 1 else handout.title


def _answers(sitting: Sitting, handout: Handout) -> Lines:
    if isinstance(handout, Scenario):
        yield from _stored_lines(handout)
    elif isinstance(handout, Lesson):
        commentary = Commentary(sitting.advisor, Tutoring.FULL)
        for number, step in enumerate(handout.steps, start=1):
            task = step.task
            if isinstance(task, Scenario):
                yield say("Question {}.", number)
                yield from _stored_lines(task)
            else:
                yield Speaker(Voice(task.view.seat if task.view else None))
                yield say("Question {}.", number) + task.solution(commentary)
                yield Speaker(Voice())
    else:
        yield say("No solution is stored.")


def _lesson(lesson: Lesson, heading: Sentence) -> Lines:
    yield heading
    for number, step in enumerate(lesson.steps, start=1):
        task = step.task
        yield from (BLANK, *step.intro)
        label = say("{:bold}", f"Question {number}.")
        if isinstance(task, Scenario):
            yield from _scenario(task, label + (task.title or say("Play this hand.")), task.you)
            continue
        _, *choices = task.wording()
        if task.view:
            yield from (label, Speaker(Voice(task.view.seat)))
            yield from position_shown(task)
            yield from (task.prompt.indented(), *choices, Speaker(Voice()))
        else:
            yield from (label + task.prompt, *choices)
    if lesson.closing:
        yield from (BLANK, *lesson.closing)


def _board(board: Board, heading: Sentence, seat: Seat | None) -> Lines:
    """Only what the file gives."""
    trumps = say("Trumps are not given.") if board.trump is None else trumps_are(board.trump)
    turned = say(" and turns up the {}", board.turn_up) if board.turn_up else BLANK
    dealt = say("{} deals{}. {} leads.", board.dealer, turned, board.dealer.left) if board.dealer else BLANK
    yield from (heading, trumps + dealt, BLANK)
    hands = placed(board) if len(board.hands) >= 3 else board.hands
    shown = {each: hands[each] for each in SEATS if each in hands and seat in (None, each)}
    if shown:
        yield Diagram(shown) if len(shown) == 4 else all_hands(shown)
    if missing := [each for each in SEATS if each not in hands and seat in (None, each)]:
        yield say("No hand is given for {:or}.", missing).indented()
    if board.tricks:
        tricks = [trick._replace(winner=None) if board.trump is None else trick for trick in board.tricks]
        yield from (BLANK, TrickGrid(tricks))


def _scenario(scenario: Scenario, heading: Sentence, seat: Seat | None) -> Lines:
    deal, record = scenario.deal, scenario.deal.record
    yield from filter(None, (heading, scenario.about if seat in (None, scenario.you) else BLANK))
    if scenario.difficulty:
        yield say("Difficulty: {}.", scenario.difficulty)
    if scenario.source:
        yield say("From: {}", scenario.source)
    score = say("Score: {}.", tally(scenario.score)) if any(scenario.score) else BLANK
    yield dealing(record) + say("{} leads.", record.leader or record.dealer.left) + score
    yield BLANK
    if record.cards:
        yield from (TrickGrid(record.tricks), BLANK, say("The cards left:"))
    yield (
        all_hands({seat: deal.held(seat)})
        if seat and not scenario.open_hands
        else Diagram({each: deal.held(each) for each in SEATS})
    )
    yield BLANK
    you = seat or scenario.you
    if goal := scenario.goal_for(you):
        yield say("Goal: {:trick} for {} and {}.", goal, you, you.partner)


def _stored_lines(scenario: Scenario, with_hands: bool = True) -> Lines:
    if with_hands:
        yield from (Diagram({seat: scenario.deal.held(seat) for seat in SEATS}), BLANK)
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
    first = scenario.deal.record.trick_number
    yield TrickGrid(record.tricks[first - 1 :], first_number=first)
