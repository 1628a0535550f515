import pytest

from tests.storage.failing import Disk


@pytest.fixture
def disk(monkeypatch):
    return Disk(monkeypatch)
