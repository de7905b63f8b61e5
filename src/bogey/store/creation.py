"""Setting up a new game in memory: its tables, its seats and its first decision."""

import json
import os
from collections.abc import Mapping

from bogey.bots.bot import Bot
from bogey.referee import sequence
from bogey.referee.rulebook import RULES_VERSION
from bogey.referee.scenario import Scenario
from bogey.rules.legibility import is_legible
from bogey.rules.refusals import Illegal
from bogey.store import alerts, journal, seats, views
from bogey.store.commands import Command
from bogey.store.file import BATTLE, GameFile
from bogey.store.seating import Tokens, lay_out
from bogey.store.transaction import Transaction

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


def empty_file(mode: str, scenario: Scenario) -> tuple[GameFile, views.Views, Scenario]:
    """A file in memory with no battle yet, and the copy of the scenario to start one from."""
    file = GameFile.new(mode)
    for table in (*views.TABLES, *journal.TABLES, *seats.TABLES, *alerts.TABLES):
        file.rows(table)
    file.put("sides", json.dumps(scenario.sides))
    file.put("rules version", str(RULES_VERSION))
    stored = views.Views(file)
    return file, stored, stored.keep_scenario(scenario)


def moved(file: GameFile, path: str | os.PathLike[str] | None) -> GameFile:
    """A finished file on the disk or, with no `path`, still in memory."""
    if path is None:
        return file
    with file:
        file.save_as(path)
    return GameFile.open(path)


def new_file(
    scenario: Scenario, seed: str, pace: str, bots: Mapping[str, str], guests: Mapping[str, Bot]
) -> tuple[GameFile, Tokens]:
    """By side, `bots` names Bogey's own bots and `guests` holds the caller's."""
    file, stored, scenario = empty_file(BATTLE, scenario)
    battle = sequence.start(scenario, seed, pace, watcher=stored)
    tokens = lay_out(seats.Seats(file), scenario, bots)
    transaction = Transaction(stored, battle, guests)
    transaction.match_seats()
    transaction.run(Command(), journal.START, "", f"{scenario.name}, at {pace} pace")
    transaction.run_bots()
    transaction.save()
    return file, tokens
