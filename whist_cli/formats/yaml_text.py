"""YAML read as text with line numbers, so that `4:3`, `072` and `no` stay as typed."""

import re
from collections.abc import Callable, Collection, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

import yaml

from whist_cli.rules.errors import WhistError, quoted
from whist_cli.rules.notation import folded, parse_number
from whist_cli.storage.text import read_bytes, straightened, text_lines
from whist_cli.words.errors import FileError, NewerFormatError, blaming, did_you_mean, located, message
from whist_cli.words.sentence import Sentence, say

# 2 added `move_cards`, `say_after`, `seats` and `topic`; 3 no trumps, `choices`, `play: FILE` and `read-the-cards`.
FORMAT = 3
LARGEST_FILE = 128 * 1024
MOST_VALUES = 5000  # an alias counts as all that it stands for
MOST_ALIASES = 100
DEEPEST = 20

T = TypeVar("T")
_SPELLINGS = {"turnup": "turn_up", "turn": "turn_up", "trumps": "trump", "honours": "honors"}
_YES_NO = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}


@dataclass
class Source:
    name: str
    folder: Path  # in which to look for the files that it names
    warnings: list[Sentence] = field(default_factory=list)


@dataclass
class Node:
    source: Source
    line: int
    value: "str | list[Node] | list[tuple[Node, Node]]"
    is_mapping: bool = False
    lost: str = ""  # what followed a `#` that was probably meant as text

    def blame(self) -> AbstractContextManager[None]:
        return blaming(self.source.name, self.line)

    def error(self, template: str, *values: object) -> FileError:
        return FileError(self.source.name, self.line, template, *values)

    def warn(self, template: str, *values: object) -> None:
        self.source.warnings.append(located(self.source.name, self.line, say("warning: {}", say(template, *values))))

    @property
    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.error("One value is needed here, not a list or keys. If it is text, put it in quotes.")
        return self.value.strip()

    @property
    def prose(self) -> str:
        if self.lost:
            self.warn("{} is read as a comment, and lost. Put the whole text in quotes to keep it.", quoted(self.lost))
        return self.text

    @property
    def items(self) -> "list[Node]":
        """A list, or one value as a list of one."""
        if self.is_mapping:
            raise self.error("A list is needed here, not keys. Start each item with `- `.")
        return [self] if isinstance(self.value, str) else [each for each in self.value if isinstance(each, Node)]

    @property
    def pairs(self) -> "list[tuple[Node, Node]]":
        if not self.is_mapping:
            raise self.error("Keys are needed here, each as `key: value` with a space after the colon.")
        return [each for each in self.value if isinstance(each, tuple)]

    @property
    def line_of_cards(self) -> str:
        return " ".join(each.text for item in self.items for each in item.items)

    def read(self, parse: Callable[[str], T]) -> T:
        with self.blame():
            return parse(self.text)

    def keyed(self, parse: Callable[[str], T]) -> "dict[T, Node]":
        """The values, by what each key means. No meaning may come twice."""
        found: dict[T, Node] = {}
        lines: dict[T, int] = {}
        for key, value in self.pairs:
            meaning = key.read(parse)
            if meaning in found:
                raise key.error("{} is given twice, here and on line {}. Keep one.", quoted(key.text), lines[meaning])
            found[meaning], lines[meaning] = value, key.line
        return found

    def fields(self, known: Collection[str]) -> "dict[str, Node]":
        """The keys that have a value."""

        def parse_key(text: str) -> str:
            key = re.sub("[- ]", "_", folded(text))
            if (key := _SPELLINGS.get(key, key)) in known:
                return key
            mend = did_you_mean(key, known) or f"The keys are {', '.join(known)}."
            raise WhistError("{} is not a key here. {}", quoted(text), mend)

        # A newer format may have keys that we do not know, so it is looked for first.
        for key, value in self.pairs:
            if folded(key.text) == "format" and (number := value.number(1, 10**9, "`format`")) > FORMAT:
                raise value.error("{}", message(NewerFormatError(number)))
        found = self.keyed(parse_key)
        return {key: node for key, node in found.items() if node.value not in ("", "~", "null") or node.lost}

    def number(self, least: int, most: int, what: str) -> int:
        return self.read(lambda text: parse_number(text, least, most, what))

    def choice(self, known: Collection[str]) -> str:
        if (word := folded(self.text).removesuffix(".")) not in known:
            raise self.error("{} will not do here. Write {:or}.", quoted(self.text), list(known))
        return word

    @property
    def yes(self) -> bool:
        return _YES_NO[self.choice(_YES_NO)]


def read_yaml(path: Path, name: str) -> Node:
    return parse_yaml(read_bytes(path, name, LARGEST_FILE), name, path.parent)


def parse_yaml(data: bytes, name: str, folder: Path = Path()) -> Node:
    lines = text_lines(data, name)
    for number, line in enumerate(lines, start=1):
        if re.match(r" *\t\s*[^\s#]", line):
            raise FileError(name, number, "This line is indented with a tab, which YAML forbids. Use spaces.")
    lines = ["" if line.startswith("```") else line for line in lines]  # copied from a web page, fence and all
    lines = [re.sub("^( *)[\u2013\u2014] ", r"\1- ", re.sub("[\t\x85\u2028\u2029]", " ", line)) for line in lines]
    plain = [straightened(line) for line in lines]
    try:
        return _Reader(Source(name, folder), plain).document()
    except FileError:
        if plain == lines:
            raise
        return _Reader(Source(name, folder), lines).document()  # the curly quotes were inside straight ones


class _Reader:
    def __init__(self, source: Source, lines: list[str]) -> None:
        self.source, self.lines = source, lines
        self.events: Iterator[Any] = yaml.parse("\n".join(lines), yaml.SafeLoader)
        self.anchors: dict[str, tuple[Node, int]] = {}
        self.values = self.aliases = 0

    def document(self) -> Node:
        try:
            roots = [self._node(event, 0) for event in self.events if isinstance(event, yaml.NodeEvent)]
        except yaml.reader.ReaderError as error:
            line = "\n".join(self.lines).count("\n", 0, error.position) + 1
            raise self._error(
                line, "There is a control character (code {}) here. Delete it.", error.character
            ) from None
        except yaml.MarkedYAMLError as error:
            raise self._syntax_error(error) from None
        except (ValueError, OverflowError):
            line = next((number for number, text in enumerate(self.lines, start=1) if "\\U" in text), 1)
            raise self._error(line, "A number or escape here is out of range. Write the character itself.") from None
        roots = [root for root in roots if root.value != ""]
        if not roots:
            raise self._error(1, "The file is empty. A scenario needs `hands` and `turn_up`; a lesson needs `steps`.")
        if len(roots) > 1:
            raise roots[1].error("A second document starts here. Keep one scenario or lesson to a file.")
        return roots[0]

    def _error(self, line: int, template: str, *values: object) -> FileError:
        return FileError(self.source.name, line, template, *values)

    def _node(self, event: Any, depth: int) -> Node:
        line, before = event.start_mark.line + 1, self.values
        self.values += 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self._error(
                    line, "{} names no earlier anchor. If it is text, put it in quotes.", quoted(f"*{event.anchor}")
                )
            node, size = self.anchors[event.anchor]
            self.values, self.aliases = before + size, self.aliases + 1
        if self.values > MOST_VALUES or self.aliases > MOST_ALIASES:
            template = "The file is over the limit of {} values or {} aliases. Split it, or repeat less."
            raise self._error(line, template, MOST_VALUES, MOST_ALIASES)
        if isinstance(event, yaml.AliasEvent):
            return node
        if depth > DEEPEST:
            raise self._error(line, "This is nested more than {} deep. Take out some brackets or indents.", DEEPEST)
        if event.tag:
            raise self._error(
                line, "A value that starts with `!` is a YAML tag, and none is used here. Put it in quotes."
            )
        node = (
            self._scalar(event, line) if isinstance(event, yaml.ScalarEvent) else self._collection(event, line, depth)
        )
        if event.anchor:
            self.anchors[event.anchor] = node, self.values - before
        return node

    def _scalar(self, event: Any, line: int) -> Node:
        end = event.end_mark
        after = self.lines[end.line][end.column :] if end.line < len(self.lines) and not event.style else ""
        lost = re.match(r" #.*| +#\S.*", after)
        return Node(self.source, line, event.value, lost=lost[0].strip() if lost else "")

    def _collection(self, start: Any, line: int, depth: int) -> Node:
        children = []
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            children.append(self._node(event, depth + 1))
        if isinstance(start, yaml.MappingStartEvent):
            return Node(self.source, line, list(zip(children[::2], children[1::2], strict=True)), is_mapping=True)
        return Node(self.source, line, children)

    def _syntax_error(self, error: yaml.MarkedYAMLError) -> FileError:
        problem, context = error.problem or "", error.context or ""
        unclosed = "flow" in context or "quoted" in context or "simple key" in context
        mark = (error.context_mark if unclosed else None) or error.problem_mark
        line = min(mark.line + 1, len(self.lines)) if mark else 1
        first = next((n for n, text in enumerate(self.lines, start=1) if not re.match(r"\s*(#|---|$)", text)), 1)
        if not re.search(r":(\s|$)", self.lines[first - 1]):
            return self._error(
                first, "This line is not `key: value`. If it is a heading, put `#` or `title: ` before it."
            )
        if "sequence entries" in problem:
            cause = 'A `-` after the colon starts a list. For a void write "-" in quotes, or nothing'
        elif "mapping values" in problem:
            cause = (
                "This colon starts a key where none can be. Line the key up with the others, or put the text in quotes"
            )
        elif "simple key" in context:
            cause = "This line is not `key: value`. Add the colon and a space after it, or indent the line"
        elif unclosed:
            cause = "A bracket or quote opened here is not closed properly. Close it, or put the whole text in quotes"
        else:
            cause = f"This is not valid YAML ({problem}). Line it up with its neighbours, or put the text in quotes"
        return self._error(line, "{}.", cause)
