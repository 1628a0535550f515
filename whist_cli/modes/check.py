"""Checking scenarios and lessons."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from whist_cli.course.lesson import Lesson
from whist_cli.course.proof import Objection, prove_lesson, prove_scenario
from whist_cli.course.scenario import Scenario
from whist_cli.formats.bundled import LESSONS, SCENARIOS
from whist_cli.formats.lesson import parse_lesson
from whist_cli.formats.scenario import KEYS, is_lesson, parse_scenario
from whist_cli.formats.yaml_text import Node, read_yaml
from whist_cli.modes.mode import Complaint, Lines, Working
from whist_cli.rules.cards import Card, in_order
from whist_cli.rules.errors import WhistError
from whist_cli.rules.seats import SEATS
from whist_cli.words.errors import FileError, located, message
from whist_cli.words.render import Renderer
from whist_cli.words.sentence import Sentence, say


@dataclass
class Checked:
    name: str
    content: Scenario | Lesson | None = None
    errors: list[Sentence] = field(default_factory=list)
    warnings: list[Sentence] = field(default_factory=list)


def files_to_check(names: Sequence[str]) -> list[tuple[Path, str]]:
    """Each file, and what to call it. A folder stands for its YAML files, and nothing for the bundled ones."""
    if not names:
        paths = [*LESSONS.paths.values(), *SCENARIOS.paths.values()]
        return [(path, f"{path.parent.name}/{path.name}") for path in paths]
    return [found for name in names for found in _expanded(name)]


def _expanded(name: str) -> Iterator[tuple[Path, str]]:
    path = Path(name)
    if not os.path.isdir(path):
        yield path if os.path.exists(path) else (SCENARIOS.paths | LESSONS.paths).get(name, path), name
        return
    found = sorted(each for each in path.rglob("*") if each.suffix.lower() in (".yaml", ".yml"))
    if not found:
        raise WhistError("{}: There are no .yaml files in this folder. Name a file, or another folder.", name)
    yield from ((each, str(each)) for each in found)


def check_file(path: Path, name: str) -> Checked:
    checked = Checked(name)
    try:
        root = read_yaml(path, name)
        content = checked.content = parse_lesson(root, name) if is_lesson(root) else parse_scenario(root)
    except FileError as error:
        checked.errors.append(message(error))
        return checked
    checked.warnings += root.source.warnings
    ours = LESSONS.name_of(path) or SCENARIOS.name_of(path)
    for objection in prove_lesson(content) if isinstance(content, Lesson) else prove_scenario(content):
        # A teacher may know better than the engine; our own content may not disagree with it.
        if ours or objection.certain:
            checked.errors.append(located(name, _line(root, objection), objection.cause))
        else:
            checked.warnings.append(located(name, _line(root, objection), say("warning: {}", objection.cause)))
    return checked


def _line(root: Node, objection: Objection) -> int:
    return objection.where if isinstance(objection.where, int) else root.fields(KEYS)[objection.where].line


def check(files: Sequence[tuple[Path, str]], results: list[Checked], quiet: bool) -> Lines:
    """Adds to `results` as it goes."""
    for done, (path, name) in enumerate(files):
        yield Working("Checking" if len(files) > 1 else "", done, len(files))
        results.append(checked := check_file(path, name))
        yield from map(Complaint, checked.errors + checked.warnings)
        if not checked.errors and not quiet:
            yield say("{}: ok", name)
            filled = checked.content.filled if isinstance(checked.content, Scenario) else {}
            yield from (say("Filled in at random for {}: {:row}", *each).indented() for each in filled.items())
    if len(files) > 1 and not quiet:
        yield say("{:file} checked, {} with errors.", len(files), sum(bool(each.errors) for each in results))


def _codes(cards: Iterable[Card]) -> list[str]:
    return [card.code for card in cards]


def _file_as_json(checked: Checked) -> dict[str, object]:
    text, content = Renderer().line, checked.content
    about: dict[str, object] = {}
    if isinstance(content, Lesson):
        about = {"kind": "lesson", "title": text(content.title), "steps": len(content.steps)}
    elif content:
        record = content.deal.record
        about = {
            "kind": "scenario",
            "title": text(content.title),
            "about": text(content.about),
            "dealer": record.dealer,
            "trump": record.trump.letter,
            "turn_up": record.turn_up.code if record.turn_up else None,
            "leader": record.leader or record.dealer.left,
            "you": content.you,
            "hands": {f"{seat:d}": _codes(in_order(content.deal.dealt(seat))) for seat in SEATS},
            "filled": {f"{seat:d}": _codes(cards) for seat, cards in content.filled.items()},
            "played": _codes(record.cards),
            "score": content.score,
            "goal": content.goal,
        }
    problems = {"errors": list(map(text, checked.errors)), "warnings": list(map(text, checked.warnings))}
    return {"ok": not checked.errors, **about, **problems}


def as_json(results: Sequence[Checked], one_file: bool) -> dict[str, object]:
    if one_file:
        return {"format": 1, **_file_as_json(results[0])}
    files = [{"file": checked.name, **_file_as_json(checked)} for checked in results]
    return {"format": 1, "ok": not any(checked.errors for checked in results), "files": files}
