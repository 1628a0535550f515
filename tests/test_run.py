"""run.py deletes nothing, and explains itself on an old Python."""

import ast
import runpy
import sys
import venv

import pytest

from tests.helpers import ROOT, write
from tools import checkout


@pytest.fixture
def ran(tmp_path, monkeypatch):
    """The modules that would be run in a .venv in the test's own folder."""
    monkeypatch.setattr(checkout, "PYTHON", tmp_path / checkout.PYTHON.relative_to(ROOT))
    monkeypatch.setattr(checkout, "VENV", tmp_path / ".venv")
    modules = []
    monkeypatch.setattr(checkout, "_run", lambda module, *_: modules.append(module))
    return modules


def test_an_environment_with_no_pip_is_given_one_and_keeps_its_files(ran):
    venv.create(checkout.VENV)
    mine = write(checkout.VENV / "mine", "precious")
    checkout.install("")
    assert (ran, mine.read_text()) == (["ensurepip", "pip"], "precious")


def test_a_folder_with_no_python_is_left_alone(ran):
    checkout.VENV.mkdir()
    mine = write(checkout.VENV / "mine", "precious")
    with pytest.raises(SystemExit, match="Move it or delete it"):
        checkout.install("")
    assert (ran, list(checkout.VENV.iterdir())) == ([], [mine])


def test_an_old_python_gets_as_far_as_the_message(monkeypatch):
    nodes = list(ast.walk(ast.parse((ROOT / "run.py").read_text())))
    assert not [node for node in nodes if isinstance(node, ast.JoinedStr | ast.arg | ast.AnnAssign | ast.Starred)]
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", (2, 7, 18))
        with pytest.raises(SystemExit, match=r"needs Python 3\.11"):
            runpy.run_path(str(ROOT / "run.py"))


@pytest.mark.parametrize("module", ["venv", "ensurepip"])
def test_a_python_without_venv_is_told_what_to_install(ran, monkeypatch, module):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(SystemExit, match="python3-venv"):
        checkout.install("")
    assert ran == []
