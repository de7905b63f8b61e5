"""The lab, tried on questions whose answers are known: `python -m proofs.lab_checks`.

A 95% interval misses one time in twenty, so a single check is passed by any result within
`SURE` standard errors of the truth, and the intervals themselves are checked by counting.
"""

import argparse
import math
import time
from collections.abc import Callable, Iterator
from importlib import import_module
from itertools import chain
from typing import Any

from support.bot_play import mirrored

from bogey.bots.bot import Bot, play
from bogey.bots.lookahead import LookaheadBot
from bogey.bots.roster import bot_named
from bogey.formats.scenarios import load_scenario
from bogey.lab.playtests.arms import arms_for
from bogey.lab.playtests.study import Playtest
from bogey.lab.prices.inquiry import Inquiry
from bogey.lab.prices.purchases import BEAM
from bogey.lab.prices.questions import suite
from bogey.lab.prices.study import PriceStudy, proving_ground
from bogey.lab.reports.figures import Figure, percent, signed_percent, tenths
from bogey.lab.trials.stats import Estimate, wilson
from bogey.lab.trials.variations import all_of
from bogey.lab.trials.workers import WorkerPool, cores
from bogey.lab.worth.study import OptionWorth, WorthStudy
from bogey.referee.scenario import Scenario
from bogey.referee.sequence import start
from bogey.referee.view import View
from bogey.rules.orders import Orders
from bogey.sensors.catalogue import sensor_systems

SURE = 3.0
BEAM_POINTS_PER_MASS = 3.0
STRONG_SHARE = 0.65
SWITCHED_OFF: list[tuple[str, dict[str, object], list[str]]] = [
    ("line-locks", {"reach_step": 0, "boost_step": 0, "ecm_step": 0}, ["reach", "boost", "ecm"]),
    ("line-suites", {"fire_shifts": [0] * 3, "screen_shifts": [0] * 3}, ["protect", "expose"]),
    ("hunt", {"sensor_shifts": [0] * 3, "disguise_shifts": [0] * 3}, ["hide", "disguise"]),
]
"""A scenario, and rulings under which some options do nothing."""
NEXT_TO_NOTHING = 0.03


def mirror_match(
    pool: WorkerPool, battles: int, seed: str, sensors: str = "suites"
) -> Estimate | None:
    """Blue's share of the decided battles between like fleets that do not swap sides."""
    scenario = proving_ground().varied(sensors=sensors)
    return Playtest(scenario, battles, seed).run(pool).arms[0].share("subject of decided")


def unused_suite(pool: WorkerPool, battles: int, seed: str, bot: str = "silent") -> Estimate | None:
    """The worth of a class 1 that is never switched on."""
    return _priced(PriceStudy(None, [suite(1)], battles, seed, doctrine=bot), pool).worth()


def beam_against_beams(
    pool: WorkerPool, battles: int, seed: str, bot: str = "silent"
) -> Estimate | None:
    """On like ships the rival's first beams go one to a ship, so the list price is exactly fair."""
    ground = proving_ground()
    cruisers = all_of(ground, ground.ships[1].design)
    study = PriceStudy(cruisers, [BEAM], battles, seed, against="beams", doctrine=bot)
    return _priced(study, pool).fair_points_per_mass()


def beam_against_the_usual(pool: WorkerPool, battles: int, seed: str) -> Estimate | None:
    """One more beam, priced just as a suite is."""
    return _priced(PriceStudy(None, [BEAM], battles, seed), pool).fair_points_per_mass()


def _priced(study: PriceStudy, pool: WorkerPool) -> Inquiry:
    return study.run(pool).plain[0]


def worth_checks(pool: WorkerPool, battles: int) -> Iterator[tuple[bool, str]]:
    for name, rules, options in SWITCHED_OFF:
        scenario = load_scenario(name).varied(rules=rules)
        for option in WorthStudy(scenario, battles, "checks", options=options).run(pool).options:
            gain = Figure(option.gain, signed_percent)
            yield is_worthless(option), f"{option.option}, switched off in {name}, gains {gain}"


def is_worthless(option: OptionWorth) -> bool:
    gain = option.gain
    return gain is not None and gain.holds(0) and abs(gain.value) < NEXT_TO_NOTHING


def local_cluster(workers: int) -> Any:
    """A Dask cluster of processes, on loopback ports of the system's choosing."""
    return import_module("distributed").LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    )


def cluster_check(pool: WorkerPool, battles: int) -> Iterator[tuple[bool, str]]:
    def figures(on: WorkerPool) -> list[object]:
        option = WorthStudy(load_scenario("first-locks"), battles, "checks", options=["sight"])
        return [
            option.run(on).json(),
            PriceStudy(None, [suite(2)], battles, "checks").run(on).json(),
        ]

    with local_cluster(2) as cluster, WorkerPool(scheduler=cluster.scheduler_address) as remote:
        yield figures(remote) == figures(pool), "worth and price give the same figures on Dask"


def six_a_side(sensors: str) -> Scenario:
    line = load_scenario("line-locks" if sensors == "locks" else "line-suites")
    mirror: Scenario = mirrored(line)
    return mirror.varied(sensors=sensors)


def strong_against_default(pool: WorkerPool, battles: int, scenario: Scenario) -> Estimate | None:
    """The strong bot's share of the decided battles, with the sides swapped."""
    test = Playtest(scenario, battles, "checks", arms_for(scenario, ["strong", "default"]))
    return test.run(pool).arms[0].share("subject of decided")


class TimedStrongBot(Bot):
    """The strong bot, and the most CPU seconds that it has taken over a turn."""

    slowest = 0.0

    def plot(self, view: View) -> Orders:
        started = time.process_time()
        orders = LookaheadBot().plot(view)
        self.slowest = max(self.slowest, time.process_time() - started)
        return orders


def bot_checks(pool: WorkerPool, battles: int) -> Iterator[tuple[bool, str]]:
    for sensors in sensor_systems():
        scenario, timed = six_a_side(sensors), TimedStrongBot()
        play(start(scenario, "checks"), [timed, bot_named("default")])
        share = strong_against_default(pool, battles, scenario)
        passed = share is not None and share.value >= STRONG_SHARE and timed.slowest < 1
        won = f"strong beats default under {sensors}: {Figure(share, percent)}"
        yield passed, f"{won}; in one battle, its slowest turn took {timed.slowest:.2f} s"


def agrees(found: Estimate | None, truth: float) -> bool:
    return found is not None and abs(found.value - truth) <= SURE * found.error()


def coverage(
    measure: Callable[[WorkerPool, int, str], Estimate | None],
    truth: float,
    pool: WorkerPool,
    battles: int,
    runs: int,
) -> Estimate:
    """The share of runs whose interval holds the truth. "Cannot tell" counts as a miss."""
    found = (measure(pool, battles, f"coverage-{number}") for number in range(runs))
    return wilson(sum(each is not None and each.holds(truth) for each in found) / runs, runs)


def checks(pool: WorkerPool, battles: int, runs: int) -> Iterator[tuple[bool, str]]:
    for sensors in sensor_systems():
        share = mirror_match(pool, battles, "checks", sensors)
        yield agrees(share, 0.5), f"mirror fleets under {sensors}: {Figure(share, percent)}"
    worth = unused_suite(pool, battles, "checks")
    yield agrees(worth, 0), f"an unused class 1 is worth {Figure(worth, tenths)} points"
    fair = beam_against_beams(pool, battles, "checks")
    yield agrees(fair, BEAM_POINTS_PER_MASS), f"a beam, in beams: {Figure(fair, tenths)} a mass"
    fair = beam_against_the_usual(pool, battles, "checks")
    sensible = fair is not None and 1 < fair.value < 2 * BEAM_POINTS_PER_MASS
    yield sensible, f"a beam, in beams and hull: {Figure(fair, tenths)} a mass"
    for measure, truth, each in (
        (mirror_match, 0.5, 60),
        (unused_suite, 0.0, 200),
        (beam_against_beams, BEAM_POINTS_PER_MASS, 200),
    ):
        held = coverage(measure, truth, pool, each, runs)
        what = f"{runs} runs of {measure.__name__} at {each} battles"
        # A count's error is taken at the share that is claimed, not at the one that was found.
        about_right = abs(held.value - 0.95) <= SURE * math.sqrt(0.95 * 0.05 / runs)
        yield about_right, f"{what} hold the truth: {Figure(held, percent)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=2000, help="for each single check")
    parser.add_argument("--runs", type=int, default=200, help="for each count of coverage")
    parser.add_argument("--strong", type=int, default=200, help="battles under each system")
    parser.add_argument("--workers", type=int, default=cores())
    asked = parser.parse_args()
    failed = False
    with WorkerPool(asked.workers) as pool:
        lines = chain(
            checks(pool, asked.battles, asked.runs),
            worth_checks(pool, 2 * asked.battles),
            cluster_check(pool, asked.battles),
            bot_checks(pool, asked.strong),
        )
        for passed, said in lines:
            if pool.interrupted:
                raise SystemExit("interrupted")
            print("ok    " if passed else "FAILED", said, flush=True)
            failed |= not passed
    raise SystemExit(failed)


if __name__ == "__main__":
    main()
