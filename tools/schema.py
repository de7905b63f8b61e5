"""Writes the manual's copy of the scenario schema: `python -m tools.schema`."""

import json
from pathlib import Path

from bogey.formats.model import scenario_schema

if __name__ == "__main__":
    path = Path(__file__).parents[1] / "docs" / "scenario.schema.json"
    path.write_text(json.dumps(scenario_schema(), indent=2) + "\n", "utf-8")
