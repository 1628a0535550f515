"""Checking scenarios and lessons."""

import os
from collections.abc import Generator, Iterator, Sequence
from pathlib import Path

from whist_cli.course.lessons.lesson import Lesson
from whist_cli.course.lessons.proof import Checked, Objection, other_cards_passed, prove_lesson, prove_scenario
from whist_cli.course.problems.scenario import Scenario
from whist_cli.formats.bundled import LESSONS, SCENARIOS
from whist_cli.formats.lesson import parse_lesson
from whist_cli.formats.pbn.reading import NO_CHOICE, Choice, pbn_lines, read_boards
from whist_cli.formats.scenario import KEYS, is_lesson, parse_scenario
from whist_cli.formats.set_deals import board_as_scenario
from whist_cli.formats.yaml_text import Node, read_yaml
from whist_cli.modes.mode import Complaint, Output, Working
from whist_cli.rules.errors import WhistError
from whist_cli.tutor.advisor import Advisor
from whist_cli.words.errors import FileError, located, message
from whist_cli.words.sentence import say


def files_to_check(names: Sequence[str]) -> list[tuple[Path, str]]:
    """Each file, and what to call it. A folder stands for its YAML and PBN files, and nothing for the bundled ones."""
    if not names:
        paths = [*LESSONS.paths.values(), *SCENARIOS.paths.values()]
        return [(path, f"{path.parent.name}/{path.name}") for path in paths]
    return [found for name in names for found in _expanded(name)]


def _expanded(name: str) -> Iterator[tuple[Path, str]]:
    path = Path(name)
    if not os.path.isdir(path):
        yield path if os.path.exists(path) else (SCENARIOS.paths | LESSONS.paths).get(name, path), name
        return
    found = sorted(each for each in path.rglob("*") if each.suffix.lower() in (".yaml", ".yml", ".pbn"))
    if not found:
        raise WhistError("{}: There are no .yaml or .pbn files in this folder. Name a file, or another folder.", name)
    yield from ((each, str(each)) for each in found)


def _check_boards(lines: Sequence[str], name: str, choice: Choice) -> Checked:
    """Every board is read. Its content is the first, if that can be played."""
    checked = Checked(name)
    for place, board in enumerate(read_boards(lines, name, choice)):
        if isinstance(board, FileError):
            checked.errors.append(message(board))
        elif board.trump is not None:
            found = board_as_scenario(board)
            checked.warnings += found.warnings
            if place == 0:
                checked.content = found.scenario
    return checked


def check_file(advisor: Advisor, path: Path, name: str, choice: Choice = NO_CHOICE) -> Checked:
    checked = Checked(name)
    try:
        if (lines := pbn_lines(path, name)) is not None:
            return _check_boards(lines, name, choice)
        root = read_yaml(path, name)
        content = checked.content = parse_lesson(root, name) if is_lesson(root) else parse_scenario(root)
    except FileError as error:
        checked.errors.append(message(error))
        return checked
    checked.warnings += root.source.warnings
    ours = LESSONS.name_of(path) or SCENARIOS.name_of(path)
    if isinstance(content, Lesson):
        # The bundled lessons mean to pass every good card.
        objections = [*prove_lesson(advisor, content), *(() if ours else other_cards_passed(advisor, content))]
    else:
        objections = list(prove_scenario(advisor, content))
    for objection in objections:
        # A teacher may know better than the engine; our own content may not disagree with it.
        if ours or objection.certain:
            checked.errors.append(located(name, _line(root, objection), objection.cause))
        else:
            checked.warnings.append(located(name, _line(root, objection), say("warning: {}", objection.cause)))
    return checked


def _line(root: Node, objection: Objection) -> int:
    return objection.where if isinstance(objection.where, int) else root.fields(KEYS)[objection.where].line


def check(
    advisor: Advisor, files: Sequence[tuple[Path, str]], quiet: bool, choice: Choice = NO_CHOICE
) -> Generator[Output, None, list[Checked]]:
    results = []
    for done, (path, name) in enumerate(files):
        yield Working("Checking" if len(files) > 1 else "", done, len(files))
        results.append(checked := check_file(advisor, path, name, choice))
        yield from map(Complaint, checked.errors + checked.warnings)
        if not checked.errors and not quiet:
            yield say("{}: ok", name)
            filled = checked.content.filled if isinstance(checked.content, Scenario) else {}
            yield from (say("Filled in at random for {}: {:row}", *each).indented() for each in filled.items())
    if len(files) > 1 and not quiet:
        yield say("{:file} checked, {} with errors.", len(files), sum(bool(each.errors) for each in results))
    return results
