"""What a new game of either mode starts from: a seed, and a file that is filled in memory."""

import json
import os

from bogey.referee.rulebook import RULES_VERSION
from bogey.referee.scenario import Scenario
from bogey.rules.legibility import is_legible
from bogey.rules.refusals import Illegal
from bogey.store.file import GameFile
from bogey.store.views import Views

LONGEST_SEED = 1000
_SEED_BYTES = 32


def chosen_seed(seed: str | None) -> str:
    """The one that was asked for, or else a random one."""
    if seed is None:
        return os.urandom(_SEED_BYTES).hex()
    if not 0 < len(seed) <= LONGEST_SEED or not is_legible(seed):
        cure = "leave it out for a random one"
        raise Illegal(f"a seed is one line of 1 to {LONGEST_SEED:,} characters; {cure}")
    return seed


def empty_file(mode: str, scenario: Scenario) -> tuple[Views, Scenario]:
    """A file in memory with no battle yet, and the copy of the scenario to start one from."""
    file = GameFile.new(mode)
    file.put("sides", json.dumps(scenario.sides))
    file.put("rules version", str(RULES_VERSION))
    views = Views(file)
    return views, views.keep_scenario(scenario)


def moved(file: GameFile, path: str | os.PathLike[str] | None) -> GameFile:
    """A finished file on the disk or, with no `path`, still in memory."""
    if path is None:
        return file
    with file:
        file.save_as(path)
    return GameFile.open(path)
