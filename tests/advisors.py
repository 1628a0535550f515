"""Advisors for tests."""

from whist_cli.engine.study import Effort
from whist_cli.tutor.advice import make_advisor

REAL = make_advisor()
# The tests of modes need an advisor that answers, not one that is right, so no seed or sample size can fail them.
QUICK = make_advisor(Effort(layouts=200, playouts=120, depth=1, solved=10, forecasts=24))
