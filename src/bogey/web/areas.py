"""The app's parts: each package under `web/` that has a `routes.py`."""

from pathlib import Path

WEB = Path(__file__).parent
AREAS = sorted(routes.parent.name for routes in WEB.glob("*/routes.py"))
