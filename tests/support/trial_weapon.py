"""A pytest plugin that has the trial's one file found as if it were in `bogey/rules/equipment`."""

from pathlib import Path

from bogey.rules import equipment

equipment.__path__.append(str(Path(__file__).parents[1] / "equipment" / "trial"))
