"""The twin test at length, and planted leaks for it to catch: `python -m proofs.twins`.

Every pair is compared on Blue's encoded view, from which all its outputs are made. One pair in
`THOROUGH` is also compared on the outputs themselves.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor

from support.planted_leaks import PLANTED
from support.random_play import VARIANTS
from support.twins import encoded, everything, first_to_catch, play_twins

THOROUGH = 51


def play_pair(seed: int) -> tuple[int, bool]:
    shown = encoded if seed % THOROUGH else everything
    moments, controlled = play_twins(seed, *VARIANTS[seed % len(VARIANTS)], shown)
    return moments, controlled


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=10_000)
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    for leak, sensors, movement in PLANTED:
        seed = first_to_catch(leak, sensors, movement)
        if seed is None:
            raise SystemExit(f"The planted leak {leak.__name__} was not caught.")
        print(f"Planted leak {leak.__name__}: caught by pair {seed + 1}.", flush=True)
    moments = controls = 0
    with ProcessPoolExecutor(options.workers) as pool:
        results = pool.map(play_pair, range(options.pairs), chunksize=50)
        for pairs, (compared, controlled) in enumerate(results, 1):
            moments, controls = moments + compared, controls + controlled
            if pairs % 250 == 0 or pairs == options.pairs:
                alike = f"{pairs:,} pairs alike at all {moments:,} moments compared"
                print(f"{alike}; {controls:,} differed once the secret was earned.", flush=True)


if __name__ == "__main__":
    main()
