"""Every limit in docs/limits.md, and how a game's cost grows: `python -m proofs.limits`.

It all runs in 1 GB of address space. Input at a limit must be accepted. Input just past it, and
input far past it, must each be refused by name within a second of CPU.
"""

import argparse
import time

from support.caps import cap_memory
from support.growth import ORDERS, Cost, cost_of
from support.limits import LIMITS, Limit
from support.served_limits import served_limits

SECOND = 1.0
SLACK = 1.5
"""How far a measured ratio may pass the one that the job needs."""
GROWTH = {
    "12 to 120 ships": ((120, 12), Cost(time=100, memory=10, file=10)),
    "12 to 120 turns": ((12, 120), Cost(time=10, memory=1, file=10)),
}
"""Ships and turns, and what the job needs: each ship looks at each enemy, and each turn is kept."""


def holds(limit: Limit) -> bool:
    timings, faults = [], []
    for size in (limit.most, limit.most + 1, limit.far):
        given = limit.make(size)
        start = time.process_time()
        refusal = limit.refusal(given)
        timings.append(time.process_time() - start)
        if size == limit.most:
            faults += [f"refused at the limit: {refusal}"] if refusal else []
        elif limit.words not in refusal or timings[-1] > SECOND:
            faults.append(f"at {size:,}: {refusal or 'accepted'}")
    figures = "".join(f"{1000 * seconds:8.0f}" for seconds in timings)
    print(f"{limit.name:32}{limit.most:12,}{figures}", *faults, sep="\n  FAULT: ", flush=True)
    return not faults


def limits_hold() -> bool:
    print(f"{'Milliseconds of CPU':32}{'Limit':>12}{'At it':>8}{'Past':>8}{'Far':>8}")
    results = [holds(limit) for limit in LIMITS]
    with served_limits() as served:
        results += [holds(limit) for limit in served]
    print(f"{sum(results)} of {len(results)} limits hold.")
    return all(results)


def growth_holds(sensors: str) -> bool:
    cost_of(sensors, 2, 1)  # Imports and caches are no part of a game's cost.
    base = cost_of(sensors, 12, 12)
    sizes = f"{base.memory / 1000:,.0f} kB of memory, a file of {base.file / 1000:,.0f} kB"
    print(f"{sensors}, 12 ships for 12 turns: {base.time:.2f} s of CPU, {sizes}", flush=True)
    held = True
    for name, (size, needed) in GROWTH.items():
        ratios = cost_of(sensors, *size).over(base)
        parts = zip(Cost._fields, ratios, needed, strict=True)
        figures = [f"{part} x{ratio:.1f} (the job, x{need})" for part, ratio, need in parts]
        print(f"  {name}: {', '.join(figures)}", flush=True)
        held &= max(ratios.over(needed)) <= SLACK
    return held


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["limits", "growth"])
    only = parser.parse_args().only
    cap_memory()
    results = [] if only == "limits" else [growth_holds(sensors) for sensors in ORDERS]
    results += [] if only == "growth" else [limits_hold()]
    if not all(results):
        raise SystemExit("A limit does not hold, or a cost grows too fast.")


if __name__ == "__main__":
    main()
