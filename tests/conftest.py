import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the program does; more threads only fight the other workers

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from tests.advisors import QUICK
from whist_cli.cli import main
from whist_cli.solver import dds

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.register_profile("long", parent=settings.get_profile("seeded"), max_examples=3000, derandomize=False)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has its own stored data and working folder."""
    monkeypatch.setenv("WHIST_HOME", str(tmp_path / "home"))
    for name in ("WHIST_PLAIN", "NO_COLOR", "COLUMNS", "LINES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture
def whist():
    """Run a command with these lines piped in. Anything but a clean exit with this status fails the test."""

    def run(*arguments, lines=(), status=0, charset="utf-8", advisor=QUICK):
        typed = lines if isinstance(lines, bytes) else "".join(f"{line}\n" for line in lines).encode()
        result = CliRunner(charset=charset).invoke(
            main,
            list(map(str, arguments)),
            typed,
            catch_exceptions=False,
            obj=advisor if callable(advisor) else lambda: advisor,
        )
        assert result.exit_code == status, result.output
        result.flat = " ".join(result.output.split())
        return result

    return run


@pytest.fixture(autouse=True)
def without_the_optional_solver(monkeypatch):
    """So that the tests give the same results with it and without. Those of the solver itself call it directly."""
    monkeypatch.setattr(dds, "installed", lambda: False)
