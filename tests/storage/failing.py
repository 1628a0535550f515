"""A disk that fails when it is told to."""

import errno
import os


class Killed(BaseException):
    """The program is gone, so nothing that it tries after this has any effect."""


class Disk:
    """Counts each write, rename, sync and truncation. `fails` is asked about each, by its number and its name."""

    def __init__(self, monkeypatch):
        self.mend()
        self._write, self._unlink = os.write, os.unlink
        for name in ("write", "replace", "truncate"):
            monkeypatch.setattr(os, name, self._failing(name, getattr(os, name)))
        monkeypatch.setattr(os, "fsync", self._failing("fsync", lambda _: None))
        monkeypatch.setattr(os, "unlink", self._remove)

    def mend(self):
        self.break_down(lambda number, name: False)

    def fill(self):
        self.break_down(lambda number, name: name == "write")

    def break_down(self, fails, kill=False):
        self.fails, self.kill, self.calls, self.failed = fails, kill, 0, False

    def _remove(self, path, **options):
        if not (self.kill and self.failed):
            self._unlink(path, **options)

    def _failing(self, name, real):
        def call(*arguments):
            self.calls += 1
            if not self.fails(self.calls, name):
                return real(*arguments)
            self.failed = True
            if name == "write":
                self._write(arguments[0], arguments[1][:3])  # part of it lands
            raise Killed if self.kill else OSError(errno.ENOSPC, "No space left on device")

        return call
