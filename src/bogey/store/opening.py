"""Starting a game, and opening one of either mode."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from bogey.bots.bot import Bot
from bogey.formats.plugins import find_sensor_system
from bogey.formats.scenarios import load_scenario
from bogey.referee.scenario import Scenario
from bogey.store.file import TABLE, GameFile
from bogey.store.game import Game
from bogey.store.migrations import FORMAT_VERSION


def new_game(
    scenario: Scenario | str | Path,
    path: str | os.PathLike[str] | None = None,
    *,
    seed: str | None = None,
    pace: str = "turn",
    bots: Mapping[str, str | Bot] | Iterable[str] = (),
    sensors: str | None = None,
    campaign: bool = False,
) -> Game:
    """Start a game of a scenario, a scenario file or a built-in's name, as `Game.create` does.

    If it begins a `campaign`, its secrets are kept until that is closed.
    """
    if not isinstance(scenario, Scenario):
        scenario = load_scenario(scenario)
    if sensors:
        scenario = scenario.varied(sensors=find_sensor_system(sensors.lower()).name)
    if campaign:
        scenario = scenario.in_campaign()
    return Game.create(path, scenario, seed, pace, bots)


open_game = Game.open


def open_copy(path: str | os.PathLike[str]) -> Game:
    """A game of either mode, in memory. Its file is not written to, even to upgrade it."""
    with GameFile.open(path, as_it_is=True) as file:
        copy = file.upgraded_copy()
    return _game_in(copy)


def open_to_read(path: str | os.PathLike[str]) -> Game:
    """As `open_copy`, but only a file of an older format is copied."""
    file = GameFile.open(path, as_it_is=True)
    if file.version == FORMAT_VERSION:
        return _game_in(file)
    with file:
        return _game_in(file.upgraded_copy())


def _game_in(file: GameFile) -> Game:
    """If it cannot be read, the file is closed."""
    with file.closed_on_failure():
        return _class_for(file.mode)(file)


def _class_for(mode: str) -> type[Game]:
    if mode != TABLE:
        return Game
    from bogey.store.table.game import TableGame  # A screen game has no need of all this.

    return TableGame


def open_any(path: str | os.PathLike[str]) -> Game:
    """Open a game, whether it is played on screen or at a table."""
    return _game_in(GameFile.open(path))
