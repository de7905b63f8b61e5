"""The long proofs, each run as `python -m proofs.NAME`. They share the tests' `support` package."""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "tests"))
