"""Advisors for tests."""

from whist_cli.engine.study import Effort
from whist_cli.tutor.advisor import Advisor

REAL = Advisor()
# The tests of modes need an advisor that answers, not one that is right, so no seed or sample size can fail them.
QUICK = Advisor(Effort(layouts=200, playouts=120, depth=1, solved=10))
