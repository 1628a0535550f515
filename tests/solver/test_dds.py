import sys

import pytest

from tests.helpers import random_deal
from whist_cli.solver import dds, search
from whist_cli.solver.dds import installed


def test_the_search_and_the_optional_solver_agree():
    pytest.importorskip("endplay")
    for seed in range(32):
        deal = random_deal(seed, 20 + seed % 8)
        assert dds.best_play(deal.view(), deal.unplayed) == search.best_play(deal.view(), deal.unplayed)


def test_a_missing_solver_is_noticed(monkeypatch):
    for name in ("endplay", "endplay.dds"):
        monkeypatch.setitem(sys.modules, name, None)
    assert not installed.__wrapped__()
