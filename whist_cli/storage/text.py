"""The one door by which text comes in, whatever saved it, and the one by which a user's file goes out."""

import io
import os
import unicodedata
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import BinaryIO

from whist_cli.rules.errors import WhistError
from whist_cli.storage import disk
from whist_cli.words.errors import FileError, blaming

LONGEST_LINE = 2000  # characters
_CHUNK = 1 << 16  # bytes; one read reserves all that it asks for
_MOST_WAITING = 1 << 22  # bytes of a pipe, with no line's end in sight
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # the likeliest first
_ANY_TEXT = 100.0

_SPACES = dict.fromkeys(map(ord, "\xa0\u2002\u2003\u2007\u2009\u202f\u3000\x0c"), " ")
_UNSEEN = dict.fromkeys(map(ord, "\ufeff\u200b\x1a"))
_EVENED = _SPACES | _UNSEEN
_CURLY = str.maketrans("\u2018\u2019\u201c\u201d\u201e", '\'\'"""')


def cause_of(error: OSError | ValueError) -> str:
    return (getattr(error, "strerror", None) or str(error)).lower()


def straightened(text: str) -> str:
    """With the curly quotes of a word processor made plain."""
    return text if text.isascii() else text.translate(_CURLY)


def _decoded_lines(data: bytes) -> list[str]:
    """Bytes that are no text give a line of NUL. A line that is too long is cut just past the limit."""
    from charset_normalizer import from_bytes  # slow to import, and a table's prompt should not wait for it

    possible = from_bytes(data, cp_isolation=_ENCODINGS, threshold=_ANY_TEXT, preemptive_behaviour=False)
    # Its own `best` goes by how like a language the text looks, which a row of suit signs is not.
    text = str(min(possible, key=lambda each: _ENCODINGS.index(each.encoding), default="\0"))
    lines = (line.removesuffix("\n") for line in io.StringIO(text, newline=None))
    return [
        line[: LONGEST_LINE + 1] if len(line) > LONGEST_LINE else unicodedata.normalize("NFC", line.translate(_EVENED))
        for line in lines
    ]


def stream_lines(stream: io.BufferedIOBase) -> Iterator[str]:
    """Lines as they arrive."""
    data = b""
    while chunk := stream.read1(_CHUNK):
        data += chunk
        if data.endswith(b"\n") or len(data) > _MOST_WAITING:
            yield from _decoded_lines(data)
            data = b""
    yield from _decoded_lines(data) if data else ()


def check_length(line: str) -> None:
    if len(line) > LONGEST_LINE:
        raise WhistError("This line is over {} characters long. Split it into shorter ones.", LONGEST_LINE)


def read_bytes(source: Path | BinaryIO, name: str, limit: int) -> bytes:
    try:
        with source.open("rb") if isinstance(source, Path) else source as stream:
            data = b"".join(islice(iter(lambda: stream.read(_CHUNK), b""), limit // _CHUNK + 1))
    except (OSError, ValueError) as error:
        raise FileError(name, None, "It cannot be read ({}). Check the name and the folder.", cause_of(error)) from None
    if len(data) > limit:
        raise FileError(
            name, 1, "This file is over the limit of {} KB. Split it, or check that it is the right one.", limit // 1024
        )
    return data


def text_lines(data: bytes, name: str) -> list[str]:
    lines = _decoded_lines(data)
    for number, line in enumerate(lines, start=1):
        if "\0" in line:
            raise FileError(name, number, "This is not a text file. Save it as plain text (UTF-8).")
        if len(line) > LONGEST_LINE:
            with blaming(name, number):
                check_length(line)
    return lines


def write_new(path: Path, text: str, overwrite: bool) -> None:
    """Write a file for the user: all of it or none, and over another only when asked."""
    data = text.replace("\n", os.linesep).encode(errors="replace")
    try:
        if path.exists() and not path.is_file():
            raise WhistError("{} is a folder or a device. Give the name of a file.", str(path))
        if overwrite:
            disk.replace(path, data)
        else:
            disk.create(path, data)
    except FileExistsError:
        raise WhistError(
            "{} exists. Give another name, or put `anyway` after the name to replace it.", str(path)
        ) from None
    except (OSError, ValueError) as error:
        raise WhistError("{} cannot be written ({}). Try another name or folder.", str(path), cause_of(error)) from None
    try:
        disk.sync_folder(Path(os.path.realpath(path)).parent)
    except OSError as error:
        template = "{} is written, but may not outlast a power cut ({}). Write a copy to another disk."
        raise WhistError(template, str(path), cause_of(error)) from None
