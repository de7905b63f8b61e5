"""What each option is worth over a spread, and the least change of rule that makes it pay."""

from collections.abc import Sequence
from typing import Final

from bogey.lab.trials.stats import ZERO
from bogey.lab.trials.workers import WorkerPool
from bogey.lab.worth.study import OptionWorth, WorthStudy
from bogey.referee.scenario import Scenario
from proofs.studies.figures import Gain, Options, Remedy, Rules

VALUING: Final = 7800
"""Battles for each option: just enough for both sides to search under its ban in five scenarios."""
TRYING: Final = 2000
"""Battles for each change of rule, which are too few for a search."""

_UNSEEN_FIRE: Final[Rules] = {"firing_reveals": False}
_QUIET: Final[Rules] = {"active_multiplier": 1}
_DEEP_COVER: Final[Rules] = {"sensor_shifts": [96, 96, 192]}
_SHORT_SIGHT: Final[Rules] = {"band_width": 6, "scans_per_firecon": 0}

CHANGES: Final[dict[str, list[Rules]]] = {
    "scan": [{"band_width": 12}, {"band_width": 6}],
    "hide": [_DEEP_COVER, _DEEP_COVER | _QUIET, _DEEP_COVER | _QUIET | _UNSEEN_FIRE],
    "reveal": [_SHORT_SIGHT, _SHORT_SIGHT | _QUIET],
    "disguise": [_QUIET, {"passive_bands": [0, 2, 3], "scan_all_range": 0}],
    "as": [{"screen_cap": 0}, {"screen_cap": 0, "fire_shifts": [12, 12, 24]}],
    "boost": [{"boost_step": 2}, {"paint_roll": 6}],
    "ecm": [{"ecm_step": 2}],
    "reach": [{"reach_step": 24}, {"active_range": 18}],
}
"""For each option, the changes to try if it does not pay, from the smallest."""


def options(pool: WorkerPool, spread: Sequence[Scenario], seed: str, effort: float) -> Options:
    study = WorthStudy(spread, int(VALUING * effort), seed).run(pool)
    gains = {it.option: _gain(study, it) for it in study.options}
    remedies = {
        option: _remedies(pool, spread, option, f"{seed}/{option}", int(TRYING * effort))
        for option, gain in gains.items()
        if option in CHANGES and not gain.pays()
    }
    return Options(gains, remedies, study.still_to_gain)


def _remedies(
    pool: WorkerPool, spread: Sequence[Scenario], option: str, seed: str, battles: int
) -> list[Remedy]:
    tried = []
    for number, rules in enumerate(CHANGES[option]):
        changed = [scenario.varied(rules=rules) for scenario in spread]
        study = WorthStudy(changed, battles, f"{seed}/{number}", options=[option]).run(pool)
        tried.append(Remedy(rules, _gain(study, study.options[0])))
        if tried[-1].gain.pays():
            break
    return tried


def _gain(study: WorthStudy, worth: OptionWorth) -> Gain:
    within = {each.name: worth.within(each).gain for each in study.scenarios}
    measured = {name: found for name, found in within.items() if found}
    return Gain(worth.gain or ZERO, measured, worth.still_to_gain)
