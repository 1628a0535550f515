"""Line editing, history and completion on a terminal that can do them."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import is_done
from prompt_toolkit.history import FileHistory
from prompt_toolkit.input.typeahead import get_typeahead, store_typeahead
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import ConditionalContainer, FormattedTextControl, HSplit, Layout, VerticalAlign, Window
from prompt_toolkit.shortcuts import CompleteStyle

from whist_cli.words.printable import printable
from whist_cli.words.render import columns_of

Completions = Callable[[str | None], Iterable[str]]


class _History(FileHistory):
    """History is a convenience, so a disk that refuses it is no reason to stop."""

    def load_history_strings(self) -> Iterable[str]:
        with suppress(OSError):
            return list(super().load_history_strings())
        return []

    def store_string(self, string: str) -> None:
        with suppress(OSError, UnicodeError):
            Path(os.fsdecode(self.filename)).parent.mkdir(parents=True, exist_ok=True)
            super().store_string(string)


class _Words(Completer):
    def __init__(self, completions: Completions) -> None:
        self.completions = completions

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        first, space, rest = document.text_before_cursor.lstrip().partition(" ")
        words = list(self.completions(first.lower() if space else None))
        typed = rest if space else first
        # A word may have spaces in it, so the longest ending that begins one is taken.
        for start in (0, *(gap.end() for gap in re.finditer(r"[\s,&]+", typed))):
            if fitting := [word for word in words if word.lower().startswith(typed[start:].lower())]:
                yield from (Completion(printable(word), start - len(typed)) for word in fitting)
                return


class Editor:
    def __init__(self, history: Path, completions: Completions, colour: bool) -> None:
        # The toolbar of prompt-toolkit must ask the terminal where its cursor is, and some never answer. So the status
        # is a second row of the prompt's own.
        os.environ.setdefault("PROMPT_TOOLKIT_NO_CPR", "1")
        self.session: PromptSession[str] = PromptSession(
            history=_History(history),
            completer=_Words(completions),
            complete_style=CompleteStyle.READLINE_LIKE,
            complete_while_typing=False,
        )
        self.status: Sequence[str] = ()
        row = Window(FormattedTextControl(self._status_row, style="reverse" if colour else ""), height=1)
        layout = self.session.app.layout
        with_status = HSplit([layout.container, ConditionalContainer(row, ~is_done)], align=VerticalAlign.TOP)
        self.session.app.layout = Layout(with_status, layout.current_window)

    def _status_row(self) -> str:
        """Asked for at each redrawing, so that it follows a resize."""
        room, parts = self.session.app.output.get_size().columns - 1, list(self.status)
        while columns_of(row := f" {' | '.join(parts)} ") > room and len(parts) > 1:
            parts.pop()
        return row

    def read(self, prompt: str, status: Sequence[str]) -> str:
        self.status = status
        return self.session.prompt(prompt)

    def ctrl_c_is_waiting(self) -> bool:
        """One that came while a line was being read is only a key, and waits behind all that was pasted."""
        keys = get_typeahead(self.session.input)
        store_typeahead(self.session.input, keys)
        return any(press.key == Keys.ControlC for press in keys)

    def drop_typed_ahead(self) -> bool:
        """Returns whether it held a whole line."""
        return any(press.key in (Keys.Enter, Keys.ControlJ) for press in get_typeahead(self.session.input))
