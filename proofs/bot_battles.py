"""Bots play every built-in scenario, with invariants checked: `python -m proofs.bot_battles`.

Either side of a two-sided scenario must win from 25% to 75% of the decided battles, and the
default bot at least 65% of its mirror battles against the charger.
"""

import argparse
from collections.abc import Iterator

from support.bot_play import share_against_charger, winners

from bogey.formats.built_ins import built_in_scenarios
from bogey.formats.scenarios import load_scenario


def findings(battles: int) -> Iterator[tuple[str, bool]]:
    names = [built_in.name for built_in in built_in_scenarios()]
    each = -(-battles // len(names))
    for name in names:
        scenario = load_scenario(name)
        wins = winners(scenario, each)
        shares = {side: wins[side] / (each - wins[None]) for side in scenario.sides}
        told = ", ".join(f"{side} {share:.0%}" for side, share in shares.items())
        fair = len(shares) > 2 or max(shares.values()) <= 0.75
        yield f"{name}: {each} battles, {wins[None]} drawn; {told}", fair
    for sensors in ("suites", "locks", "classic", "open"):
        share = share_against_charger(sensors, each)
        yield f"default bot against the charger, {sensors}: {share:.0%} of {each}", share >= 0.65


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=10_000)
    failed = False
    for finding, passed in findings(parser.parse_args().battles):
        print("ok  " if passed else "FAIL", finding, flush=True)
        failed = failed or not passed
    raise SystemExit(failed)


if __name__ == "__main__":
    main()
