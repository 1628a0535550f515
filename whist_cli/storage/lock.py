"""Taking turns with other copies of the program."""

import errno
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

PATIENCE = 1.0  # seconds; a save holds the lock for a few thousandths of one


@contextmanager
def locked(subject: Path, wait: bool = True) -> Iterator[None]:
    """Lock a file or a folder, by way of a file beside it. One that stays held is an OSError, like any failed save."""
    import filelock  # slow to import, and not needed until something is saved

    lock = filelock.FileLock(subject.absolute().with_suffix(".lock"))
    with ExitStack() as held:
        try:
            held.enter_context(lock.acquire(timeout=PATIENCE if wait else 0, poll_interval=0.01))
        except filelock.Timeout:
            raise OSError(errno.EBUSY, "another copy of whist has it locked") from None
        except OSError as error:
            if error.errno not in (errno.ENOLCK, errno.ENOTSUP):  # some network disks have no locks at all
                raise
        yield
