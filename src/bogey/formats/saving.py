"""Writing scenarios and fleets as the TOML that people write by hand."""

from collections.abc import Iterable
from typing import Any

import tomlkit

from bogey.formats.design_table import DesignTables, TomlTable, without_defaults
from bogey.formats.fleets import Fleet, fleet_table
from bogey.referee.scenario import Force, Goal, Placement, Scenario
from bogey.rules.design import Design

_LINE = 88


def _numbers(*numbers: float) -> list[float]:
    return [int(number) if float(number).is_integer() else number for number in numbers]


def _goal_table(goal: Goal) -> TomlTable:
    table: TomlTable = {
        "kind": goal.kind,
        "ships": list(goal.ships),
        "count": goal.count,
        "edge": goal.edge,
        "side": goal.side,
        "points": goal.points,
        "public": goal.public,
    }
    return without_defaults(table, points=1)


def _side_table(force: Force) -> TomlTable:
    zone = force.zone
    return without_defaults(
        {
            "briefing": force.briefing,
            "zone": zone and _numbers(zone.left, zone.bottom, zone.right, zone.top),
            "goals": [_goal_table(goal) for goal in force.goals],
        }
    )


def _ship_table(ship: Placement, designs: DesignTables) -> TomlTable:
    return without_defaults(
        {
            "side": ship.side,
            "name": ship.name,
            "design": designs.heading(ship.design),
            "at": _numbers(ship.x, ship.y),
            "course": ship.course,
            "speed": ship.speed,
            "facing": ship.facing,
            "arrives": ship.arrives,
            "player": ship.player,
        }
    )


def scenario_table(scenario: Scenario, spares: Iterable[Design] = ()) -> TomlTable:
    """What `read_scenario` reads. Every design is written out, so it needs no other file.

    `spares` are designs to keep although no ship is built to them.
    """
    designs = DesignTables()
    ships = [_ship_table(ship, designs) for ship in scenario.ships]
    for design in spares:
        designs.heading(design)
    table = scenario.table
    return without_defaults(
        {
            "name": scenario.name,
            "about": scenario.about,
            "sensors": scenario.sensors,
            "movement": scenario.movement,
            "table": table and _numbers(table.width, table.height),
            "turns": scenario.turns,
            "rules": scenario.rules,
            "side": without_defaults({force.name: _side_table(force) for force in scenario.forces}),
            "design": designs.tables,
            "ship": ships,
            "lesson": [{"turn": lesson.turn, "text": lesson.text} for lesson in scenario.lessons],
        }
    )


def _laid_out(value: Any) -> Any:
    """Prose keeps its lines, and a long list takes a line for each item."""
    if isinstance(value, dict):
        return {key: _laid_out(item) for key, item in value.items()}
    if isinstance(value, str) and "\n" in value:
        return tomlkit.string(value, multiline=True)
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return [_laid_out(item) for item in value]
    if isinstance(value, list) and len(repr(value)) > _LINE:
        array = tomlkit.array()
        array.extend(value)
        return array.multiline(True)
    return value


def scenario_toml(scenario: Scenario, spares: Iterable[Design] = ()) -> str:
    return tomlkit.dumps(_laid_out(scenario_table(scenario, spares)))


def fleet_toml(fleet: Fleet) -> str:
    return tomlkit.dumps(_laid_out(fleet_table(fleet)))
