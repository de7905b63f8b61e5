"""Fuzz orders, mail, scenarios, rosters, ship files and share links: `python -m proofs.parsers`.

The targets run side by side, each in a process of 1 GB at most. An input is made from its seed
alone, so `python -m proofs.parsers scenarios --seed 17 --inputs 1` repeats a fault.
"""

import argparse
import time
import traceback
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count
from pathlib import Path

from support.caps import Overtime, cap_memory, cpu_cap
from support.fuzzing import TARGETS

HANG = 10
"""Seconds of CPU for one input, with the turns that are played on it."""


def fuzz(options: argparse.Namespace, name: str) -> int:
    """Prints each fault once, and gives the number of inputs that met one."""
    accepted = faults = 0
    slowest = (0.0, 0)
    places = set()
    for inputs, seed in enumerate(count(options.seed), 1):
        target, before = TARGETS[name](seed), time.process_time()
        try:
            with cpu_cap(HANG):
                accepted += target.run()
        except (Exception, Overtime) as fault:
            faults += 1
            frame = traceback.extract_tb(fault.__traceback__)[-2 if type(fault) is Overtime else -1]
            if (place := (frame.filename, frame.lineno)) not in places:
                places.add(place)
                print(f"FAULT: {name} --seed {seed}\n{traceback.format_exc()[-3000:]}", flush=True)
                if options.keep:
                    options.keep.mkdir(parents=True, exist_ok=True)
                    (options.keep / f"{name}-{seed}").write_bytes(target.data)
        slowest = max(slowest, (time.process_time() - before, seed))
        if inputs == options.inputs or time.process_time() > 60 * options.minutes:
            break
    print(
        f"{name}: {inputs:,} inputs, {accepted:,} accepted, {faults:,} faults in "
        f"{time.process_time():.0f} s of CPU; "
        f"the slowest, seed {slowest[1]}, took {slowest[0]:.2f} s",
        flush=True,
    )
    return faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", help=f"of {', '.join(TARGETS)}; default all")
    parser.add_argument("--minutes", type=float, default=10, help="of CPU time, for each")
    parser.add_argument("--inputs", type=int, help="stop after this many of each")
    parser.add_argument("--seed", type=int, default=0, help="of the first input")
    parser.add_argument("--keep", type=Path, help="a folder for the inputs that meet faults")
    options = parser.parse_args()
    names = options.targets or list(TARGETS)
    if unknown := set(names) - set(TARGETS):
        parser.error(f"there is no target {min(unknown)}; choose from {', '.join(TARGETS)}")
    with ProcessPoolExecutor(len(names), initializer=cap_memory, max_tasks_per_child=1) as pool:
        faults = sum(pool.map(partial(fuzz, options), names))
    if faults:
        raise SystemExit(f"{faults:,} inputs met a fault.")


if __name__ == "__main__":
    main()
