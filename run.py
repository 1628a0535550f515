"""Run whist, or its tests, from a checkout, installing what they need into .venv the first time.

python run.py            the greeting
python run.py play       any whist command
python run.py test       the tests; further arguments go to pytest
"""

import os
import runpy
import sys

# Any Python, however old, must be able to parse this file, so the work is in another.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("whist needs Python 3.11 or later, and this is " + sys.version.split()[0] + ". Run it with a newer one.")

runpy.run_path(os.path.join(os.path.dirname(__file__), "tools", "checkout.py"), run_name=__name__)
