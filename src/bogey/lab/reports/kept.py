"""The files that a study leaves in its folder when it is run for the Lab page."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Final

if TYPE_CHECKING:
    from bogey.lab.reports.results import Results

REPORT: Final = "report.html"
CSV: Final = "figures.csv"
FIGURES: Final = "figures.json"
REPLAY: Final = "battle.html"
PANEL: Final = "panel.html"
"""The report with no page around it."""
OUTCOME: Final = "outcome.json"


@dataclass
class Outcome:
    """How a run ended, in brief. One that was `refused` has nothing else but `warnings`."""

    verdict: str = ""
    rulings: str = ""
    command: str = ""
    stopped: bool = False
    refused: str = ""
    warnings: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, data: dict[str, Any], results: "Results") -> "Outcome":
        """From a study's JSON and its report."""
        stopped, repeat = data["interrupted"], results.repeat
        verdict = " ".join(results.verdict[: 2 if stopped else 1])
        return cls(verdict, repeat["Rulings"], repeat["Command"], stopped)

    @classmethod
    def kept_in(cls, folder: Path) -> "Outcome":
        try:
            return cls(**json.loads((folder / OUTCOME).read_bytes()))
        except (OSError, ValueError, TypeError):
            return cls(refused="it was cut off before it had any results; run it again")

    def save(self, folder: Path) -> None:
        (folder / OUTCOME).write_text(json.dumps(asdict(self)), "utf-8")
