"""Play the studies, save their figures, and write the findings page and the README's summary."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, Final

from bogey.lab.trials.workers import WorkerPool, cores
from bogey.referee.rulebook import RULES_VERSION
from proofs.studies.doctrines import doctrines
from proofs.studies.figures import SAVED, Figures
from proofs.studies.options import options
from proofs.studies.page import page, with_summary
from proofs.studies.prices import prices
from proofs.studies.rolls import rolls
from proofs.studies.spread import convention, locks_spread, suites_spread

SEED: Final = "findings"
ROOT: Final = Path(__file__).parents[1]
LEAST_EFFORT: Final = 0.02
"""With less, some scenario would go unplayed."""

STUDIES: Final[dict[str, Callable[[WorkerPool, float], object]]] = {
    "prices": lambda pool, effort: prices(pool, SEED, effort),
    "suites": lambda pool, effort: options(pool, suites_spread(), SEED, effort),
    "locks": lambda pool, effort: options(pool, locks_spread(), SEED, effort),
    "doctrines": lambda pool, effort: doctrines(pool, locks_spread(), SEED, effort),
    "rolls": lambda pool, effort: rolls(pool, [*locks_spread(), convention()], SEED, effort),
}
"""By the field of `Figures` that each fills."""


def played(study: str, workers: int, effort: float) -> tuple[object, int]:
    """A study's figures, and the battles that it took."""
    batches: list[int] = []
    with WorkerPool(workers, progress=batches.append) as pool:
        found = STUDIES[study](pool, effort)
    if pool.interrupted:
        raise KeyboardInterrupt
    return found, sum(batches)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m proofs.findings", description=__doc__)
    parser.add_argument(
        "--only",
        nargs="*",
        choices=STUDIES,
        help="play these, and keep the rest of the saved figures; name none to reword the page",
    )
    parser.add_argument("--effort", type=float, default=1.0, help="times the usual battles")
    parser.add_argument("--workers", type=int, default=cores())
    asked = parser.parse_args()
    if not asked.effort >= LEAST_EFFORT:
        parser.error(f"--effort must be at least {LEAST_EFFORT}")
    kept = {} if asked.only is None else dict(Figures.model_validate_json(SAVED.read_bytes()))
    fields: dict[str, Any] = {"battles": {}, **kept, "seed": SEED}
    chosen = list(STUDIES) if asked.only is None else asked.only
    unplayed = [study for study in STUDIES if study not in chosen]
    if chosen and unplayed and kept["rules_version"] != RULES_VERSION:
        print(
            f"The page will give rules version {RULES_VERSION}, but these were played under "
            f"version {kept['rules_version']}; play them too: {', '.join(unplayed)}",
            file=sys.stderr,
        )
    for study in chosen:
        print(f"Playing {study}", file=sys.stderr)
        fields[study], fields["battles"][study] = played(study, asked.workers, asked.effort)
        fields["rules_version"] = RULES_VERSION
    figures = Figures.model_validate(fields)
    SAVED.write_text(figures.model_dump_json() + "\n", "utf-8")
    readme, findings = ROOT / "README.md", ROOT / "docs" / "findings.md"
    findings.write_text(page(figures), "utf-8")
    readme.write_text(with_summary(readme.read_text("utf-8"), figures), "utf-8")
    print(f"Wrote {findings}")


if __name__ == "__main__":
    main()
