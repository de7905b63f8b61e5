"""Bots fight among the fleets of a ship file: `python -m proofs.fleet_battles presets.json`.

Under each sensor system, every battle must finish with no error and no invariant broken, and every
weapon that the fleets carry must be seen to fire and to hit.
"""

import argparse
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import repeat
from pathlib import Path

from support.fleet_battles import fight, weapons_of

from bogey.formats.fleets import Fleet
from bogey.formats.ship_files import ShipFile
from bogey.rules.refusals import Refusal

SENSORS = ("suites", "locks", "classic", "open")


@cache
def fleets_in(files: tuple[Path, ...]) -> list[Fleet]:
    return [fleet for path in files for fleet in ShipFile.at(path).fleets()]


def battle(
    files: tuple[Path, ...], sensors: str, number: int
) -> tuple[Counter[str], Counter[str], str]:
    """Its shots and hits by weapon, or else what went wrong."""
    try:
        count = fight(fleets_in(files), sensors, number)
    except Exception:
        return Counter(), Counter(), f"battle {number}: {traceback.format_exc()}"
    return count.shots, count.hits, ""


def holds(files: tuple[Path, ...], sensors: str, battles: int, pool: ProcessPoolExecutor) -> bool:
    shots: Counter[str] = Counter()
    hits: Counter[str] = Counter()
    errors = []
    results = pool.map(battle, repeat(files), repeat(sensors), range(battles), chunksize=10)
    for fired, scored, error in results:
        shots += fired
        hits += scored
        errors += [error] if error else []
    print("FAIL" if errors else "ok  ", f"{sensors}: {battles:,} battles, {len(errors)} errors")
    print("".join(errors[:3]), end="")
    carried = sorted(weapons_of(fleets_in(files)))
    for name in carried:
        figures = f"{shots[name]:>11,} shots {hits[name]:>11,} hits"
        print("ok  " if hits[name] else "FAIL", f"  {name:26}{figures}", flush=True)
    return not errors and all(hits[name] for name in carried)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, help="any file that `bogey ship` reads")
    parser.add_argument("--battles", type=int, default=10_000, help="under each sensor system")
    parser.add_argument("--sensors", action="append", choices=SENSORS)
    parser.add_argument("--workers", type=int)
    asked = parser.parse_args()
    files = tuple(asked.files)
    try:
        fleets = fleets_in(files)
    except Refusal as refusal:
        parser.error(str(refusal))
    print(f"{len(fleets)} fleets, {sum(len(fleet.designs) for fleet in fleets)} designs")
    with ProcessPoolExecutor(asked.workers) as pool:
        held = [holds(files, sensors, asked.battles, pool) for sensors in asked.sensors or SENSORS]
    raise SystemExit(not all(held))


if __name__ == "__main__":
    main()
