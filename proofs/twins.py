"""The twin test at length, and planted leaks for it to catch: `python -m proofs.twins`.

A pair is two battles that differ only in Red's secrets. The pairs take every sensor system, way of
moving and pace in turn. They are compared byte for byte:

- At every moment, before each answer of either side: Blue's whole view, and who is waited for.
- For the first `--in-full` pairs, at one seeded moment, up to which both are played again as
  stored games: all of Blue's notices and stream events so far; its mail folder; what
  `bogey status`, `report` and `orders` print; the game page, every GET route of the game's API,
  the desk, the print kit, refusals and a receipt.

Before the pairs come the declared secrets: each piece of equipment, verb, scenario key and saved
field, and each secret that is staged in `support.secrets.staged`. Each has twins of its own, which
are compared in all that is drawn from Blue's view, and a planted leak.

The outputs are listed by name at the end. Files are made and deleted in TMPDIR.
"""

import argparse
import gc
import itertools
import re
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from support.outputs import office
from support.planted_leaks import PLANTED, first_to_catch
from support.random_play import VARIANTS
from support.secrets.declared import KINDS
from support.twins import compare_outputs, play_twins

BATCH = 100


def play_batch(in_full: int, numbers: range) -> tuple[Counter[str], set[str]]:
    """A tally, and the names of the outputs. Only the first `in_full` pairs are asked for those."""
    tally: Counter[str] = Counter()
    names: set[str] = set()
    with office() as asked:
        gc.freeze()
        for number in numbers:
            variant = VARIANTS[number % len(VARIANTS)]
            # If Blue has the secret from the start there is nothing to compare, so deal again.
            dealt = (play_twins(seed, *variant) for seed in itertools.count(number, 10**6))
            pair = next(pair for pair in dealt if pair.moments)
            outputs = compare_outputs(pair, asked) if number < in_full else {}
            tally.update(pairs=1, moments=pair.moments, earned=pair.earned, outputs=len(outputs))
            tally.update(in_full=bool(outputs))
            names.update(re.sub(r"-?\d+", "N", name) for name in outputs)
    return tally, names


def catch_planted_leaks() -> None:
    with office() as asked:
        for leak in PLANTED:
            caught = first_to_catch(leak, asked)
            if caught is None:
                raise SystemExit(f"The planted leak {leak.__name__} was not caught.")
            print(f"Planted leak {leak.__name__}: caught by pair {caught[0]}, in {caught[1][0]}.")


def check_declared_secrets() -> None:
    for kind, secrets in KINDS.items():
        checked = [secret.check() for secret in secrets()]
        print(f"{kind.capitalize()}: {len(checked)} pairs alike, and as many planted leaks caught.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--pairs", type=int, default=5000)
    parser.add_argument(
        "--in-full", type=int, default=1200, help="pairs whose outputs are compared too; it is slow"
    )
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    check_declared_secrets()
    catch_planted_leaks()
    numbers = range(options.pairs)
    batches = [numbers[first : first + BATCH] for first in numbers[::BATCH]]
    total: Counter[str] = Counter()
    names: set[str] = set()
    with ProcessPoolExecutor(options.workers) as pool:
        for tally, named in pool.map(partial(play_batch, options.in_full), batches):
            total.update(tally)
            names |= named
            print(
                f"{total['pairs']:,} pairs alike in the view at all {total['moments']:,} moments, "
                f"and {total['in_full']:,} in all {total['outputs']:,} outputs at one moment each; "
                f"{total['earned']:,} differed once the secret was earned.",
                flush=True,
            )
    print("The outputs:", *sorted(names), sep="\n  ")


if __name__ == "__main__":
    main()
