import sys
from unittest.mock import Mock

import pytest

from whist_cli.shell import screen


@pytest.mark.parametrize(("plain", "asked"), [(False, 1), (True, 0)])
def test_a_windows_console_is_asked_to_read_escapes_before_any_are_sent(monkeypatch, plain, asked):
    monkeypatch.setitem(sys.modules, "colorama", colorama := Mock())
    monkeypatch.setattr(screen, "can_redraw", lambda stream: True)
    monkeypatch.setattr(sys, "platform", "win32")
    screen.Screen(plain)
    assert colorama.just_fix_windows_console.call_count == asked
