"""The share of a seeded sample of mutants that the tests kill: `python -m proofs.mutants`.

It needs `pip install mutmut`, whose settings are in pyproject.toml. mutmut keeps its work in
`mutants/`, where `mutmut show NAME` finds what a survivor changed.
"""

import argparse
import subprocess
import sys
from collections import Counter
from random import Random

from bogey.lab.reports.figures import Figure, percent
from bogey.lab.trials.stats import wilson

MUTMUT = [sys.executable, "-m", "mutmut"]
ANY_ONE = "bogey.rules.armour.x_layered__mutmut_1"
"""mutmut makes its mutants only when it is asked to run some."""


def fates() -> dict[str, str]:
    listed = subprocess.check_output([*MUTMUT, "results", "--all", "true"], text=True)
    return dict(line.strip().split(": ") for line in listed.splitlines())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sample", type=int, default=300)
    parser.add_argument("--seed", default="mutants")
    options = parser.parse_args()
    subprocess.run([*MUTMUT, "run", ANY_ONE], check=True)
    names = sorted(fates())
    sample = Random(options.seed).sample(names, options.sample)
    subprocess.run([*MUTMUT, "run", *sample], check=True)
    found = fates()
    tally = Counter(found[name] for name in sample)
    print(f"{len(sample):,} of {len(names):,} mutants:", end=" ")
    print(", ".join(f"{count:,} {fate}" for fate, count in tally.most_common()))
    print(f"Killed: {Figure(wilson(tally['killed'] / len(sample), len(sample)), percent)}")


if __name__ == "__main__":
    main()
