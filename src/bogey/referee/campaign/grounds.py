"""Fitting any scenario to take a campaign's survivors."""

from typing import Final

from bogey.referee.scenario import MOST_INCHES, Force, Scenario, Zone
from bogey.rules.movement import Table

_MARGIN: Final = 4.0


def with_zones(scenario: Scenario) -> Scenario:
    """Each side that has no zone gets the ground on which its ships start, and their speed."""
    forces = [_with_zone(scenario, force) for force in scenario.forces]
    return scenario.replace(forces=forces, lessons=())


def bare(scenario: Scenario) -> Scenario:
    """Only its table, terrain, rules and zones, and what is on sale."""
    forces = [
        Force(f.name, zone=f.zone, own_designs=f.own_designs, speed=f.speed)
        for f in with_zones(scenario).forces
    ]
    return scenario.replace(ships=[], forces=forces, about="", lessons=(), campaign=None)


def _with_zone(scenario: Scenario, force: Force) -> Force:
    own = [ship for ship in scenario.ships if ship.side == force.name]
    ships = [ship for ship in own if not ship.arrives] or own
    if not ships:
        return force
    speed = force.speed or min([ship.speed for ship in ships if ship.design.thrust] or [0])
    zone = force.zone or _zone_around([ship.extent() for ship in ships], scenario.table)
    return force.replace(zone=zone, speed=speed)


def _zone_around(areas: list[Zone], table: Table | None) -> Zone:
    xs = [x for area in areas for x in (area.left, area.right)]
    ys = [y for area in areas for y in (area.bottom, area.top)]
    far = float(MOST_INCHES)
    least, right, top = (-far, far, far) if table is None else (0.0, table.width, table.height)
    return Zone(
        max(least, min(xs) - _MARGIN),
        max(least, min(ys) - _MARGIN),
        min(right, max(xs) + _MARGIN),
        min(top, max(ys) + _MARGIN),
    )
