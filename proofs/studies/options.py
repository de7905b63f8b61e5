"""What each option is worth over a spread, and the least change of rule that makes it pay."""

from collections.abc import Sequence
from typing import Final

from bogey.lab.trials.stats import ZERO
from bogey.lab.trials.workers import WorkerPool
from bogey.lab.worth.study import OptionWorth, WorthStudy
from bogey.referee.scenario import Scenario
from bogey.rules.log import joined
from proofs.studies.figures import Gain, Options, Remedy, Rules

VALUING: Final = 7800
"""Battles for each option: just enough for both sides to search under its ban in five scenarios."""
TRYING: Final = 2000
"""Battles for each change of rule, which are too few for a search."""

Change = dict[str, Rules]
"""One or more changes of rule, each by its words."""

_QUIET: Final[Change] = {"an active ship is seen no further off": {"active_multiplier": 1}}
_UNSEEN_FIRE: Final[Change] = {"firing gives nothing away": {"firing_reveals": False}}
_DEEP_COVER: Final[Change] = {'one hit shifts sensor range 96"': {"sensor_shifts": [96, 96, 192]}}
_SHORT_BANDS: Final[Change] = {'a sensor band is 6"': {"band_width": 6}}
_NO_SCANS: Final[Change] = {"there are no scans": {"scans_per_firecon": 0}}
_SIZE_ONLY: Final[Change] = {
    "basic sensors show no more than size": {"passive_bands": [0, 2, 3], "scan_all_range": 0}
}
_NO_SCREENS: Final[Change] = {"dice add no screens": {"screen_cap": 0}}

CHANGES: Final[dict[str, list[Change]]] = {
    "scan": [{'a sensor band is 12"': {"band_width": 12}}, _SHORT_BANDS],
    "hide": [_DEEP_COVER, _DEEP_COVER | _QUIET, _DEEP_COVER | _QUIET | _UNSEEN_FIRE],
    "reveal": [_SHORT_BANDS | _NO_SCANS, _SHORT_BANDS | _NO_SCANS | _QUIET | _UNSEEN_FIRE],
    "disguise": [_QUIET, _SIZE_ONLY],
    "as": [_NO_SCREENS],
    "lock": [{"fire on a passive lock has no penalty": {"fire_penalty": 0}}],
    "boost": [
        {"each FireCon adds 2 to a roll": {"boost_step": 2}},
        {"a paint needs a 6": {"paint_roll": 6}},
    ],
    "ecm": [
        {"each FireCon takes 2 off a roll": {"ecm_step": 2}},
        {"each FireCon takes 3 off a roll": {"ecm_step": 3, "modifier_cap": 3}},
    ],
    "reach": [
        {'each FireCon adds 24"': {"reach_step": 24}},
        {'a paint reaches 18"': {"active_range": 18}},
    ],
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
    for number, change in enumerate(CHANGES[option]):
        rules = {key: value for each in change.values() for key, value in each.items()}
        changed = [scenario.varied(rules=rules) for scenario in spread]
        study = WorthStudy(changed, battles, f"{seed}/{number}", options=[option]).run(pool)
        tried.append(Remedy(joined(list(change)), rules, _gain(study, study.options[0])))
        if tried[-1].gain.pays():
            break
    return tried


def _gain(study: WorthStudy, worth: OptionWorth) -> Gain:
    within = {each.name: worth.within(each).gain for each in study.scenarios}
    measured = {name: found for name, found in within.items() if found}
    return Gain(worth.gain or ZERO, measured)
