"""Writing so that a failure or a crash leaves the old file or the new one, and never part of either."""

import errno
import itertools
import os
import shutil
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


def write_synced(descriptor: int, data: bytes) -> None:
    while data:
        data = data[os.write(descriptor, data) :]
    os.fsync(descriptor)


def sync_folder(folder: Path) -> None:
    """A file's name belongs to its folder, so a new file is not safe until that is on disk too."""
    if sys.platform == "win32":  # where a folder cannot be opened
        return
    try:
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
    except OSError as error:
        if error.errno not in (errno.EACCES, errno.EINVAL, errno.ENOTSUP):  # this folder can never be synced
            raise


def make_folder(folder: Path) -> None:
    for missing in reversed([each for each in (folder, *folder.parents) if not each.exists()]):
        missing.mkdir(exist_ok=True)
        sync_folder(missing.parent)


def free_name(path: Path) -> Path:
    """This name, or the next like it that no file has."""
    others = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))
    return next(each for each in itertools.chain([path], others) if not os.path.lexists(each))


@contextmanager
def removed_on_failure(path: Path) -> Iterator[None]:
    try:
        yield
    except BaseException:
        with suppress(OSError):
            path.unlink()
        raise


def create(path: Path, data: bytes, like: Path | None = None) -> None:
    """A new file, with the mode of another if one is given."""
    file = path.open("xb", buffering=0)
    with removed_on_failure(path), file:  # closed first, as Windows cannot remove a file that is open
        if like:
            with suppress(FileNotFoundError, PermissionError):  # some disks have no modes
                shutil.copymode(like, path)
        write_synced(file.fileno(), data)


def remove_drafts(folder: Path) -> None:
    """Those that a kill left behind. The caller holds the lock, so that none is in use."""
    for draft in folder.glob(".whist-*.tmp"):
        with suppress(OSError):
            draft.unlink()


def replace(path: Path, data: bytes) -> None:
    """Put a whole file in the place of any that is there, which keeps its mode and any symbolic links to it.

    click's `open_file(atomic=True)` will not do: it puts its draft in place even when the write has failed.
    """
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".whist-{zlib.crc32(os.fsencode(target.name)):08x}.tmp")
    if os.path.lexists(draft):  # from a try that was killed
        draft.unlink()
    create(draft, data, like=target)
    with removed_on_failure(draft):
        os.replace(draft, target)
