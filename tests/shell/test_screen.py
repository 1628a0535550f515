import errno
import io
import os
import sys
from unittest.mock import Mock

import pytest

from whist_cli.shell import screen
from whist_cli.shell.program import running


@pytest.mark.parametrize(("plain", "asked"), [(False, 1), (True, 0)])
def test_a_windows_console_is_asked_to_read_escapes_before_any_are_sent(monkeypatch, plain, asked):
    monkeypatch.setitem(sys.modules, "colorama", colorama := Mock())
    monkeypatch.setattr(screen, "can_redraw", lambda stream: True)
    monkeypatch.setattr(sys, "platform", "win32")
    screen.Screen(plain)
    assert colorama.just_fix_windows_console.call_count == asked


@pytest.mark.parametrize(("value", "plain"), [("screenreader", True), ("1", True), ("0", False)])
def test_any_word_in_the_environment_asks_for_plain_output(whist, monkeypatch, value, plain):
    monkeypatch.setenv("WHIST_PLAIN", value)
    assert ("7 of hearts" in whist("referee", lines=["7h"]).flat.replace("seven", "7")) == plain


def test_on_windows_redirected_output_keeps_any_name(monkeypatch):
    stream = io.TextIOWrapper(io.BytesIO(), "cp1252")
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    screen._style(stream, plain=False)
    assert stream.encoding == "utf-8"


def test_on_windows_a_closed_pipe_is_no_error(monkeypatch, capfd):
    monkeypatch.setattr(os, "dup2", lambda *_: None)
    with running(plain=True, make_advisor=None, make_menu=None):
        monkeypatch.setattr(sys, "platform", "win32")
        raise OSError(errno.EINVAL, "Invalid argument")
    assert not capfd.readouterr().err
