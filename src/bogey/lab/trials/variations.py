"""A scenario changed in one way: other ends, ships, hulls or table."""

from random import Random
from typing import Final

from bogey.referee.scenario import MinedArea, Placement, Scenario, Zone
from bogey.referee.sequence import accept, start
from bogey.rules.design import Design
from bogey.rules.geometry import clock
from bogey.rules.movement import Table
from bogey.rules.orders import Orders
from bogey.rules.refusals import Illegal
from bogey.rules.systems import System

NUDGE: Final = 3.0
"""Inches by which each seed may shift a ship, so that no figure hangs on one opening's ranges."""


def fleet_of(scenario: Scenario, side: int) -> list[Placement]:
    return [ship for ship in scenario.ships if ship.side == scenario.sides[side]]


def need_two_sides(scenario: Scenario, what: str) -> None:
    if len(scenario.sides) != 2:
        count = len(scenario.sides)
        raise Illegal(f"{scenario.name} has {count} sides; {what} needs a scenario with two")


def random_nudge(chance: Random) -> tuple[float, float]:
    return chance.uniform(-NUDGE, NUDGE), chance.uniform(-NUDGE, NUDGE)


def nudged(ship: Placement, dx: float, dy: float, table: Table | None) -> Placement:
    """The ship moved, and kept on the table."""
    x, y = ship.x + dx, ship.y + dy
    if table is not None:
        x, y = table.nearest_point(x, y)
    area = ship.area and ship.area.shifted(x - ship.x, y - ship.y)
    if area and table:
        low, high = (area.left, area.bottom), (area.right, area.top)
        area = Zone(*table.nearest_point(*low), *table.nearest_point(*high))
    return ship.replace(x=x, y=y, area=area)


def ends_changed(scenario: Scenario) -> Scenario:
    """Each fleet starts where the other did, in its own formation, turned about."""
    need_two_sides(scenario, "changing ends")
    if any(f.zone or f.minefields or any(goal.edge for goal in f.goals) for f in scenario.forces):
        raise Illegal(
            f"{scenario.name} ties its sides to zones or edges, or to minefields, so they cannot "
            "change ends; play it with no swap"
        )
    x = y = 0.0
    for side in (0, 1):
        fleet = fleet_of(scenario, side)
        x += sum(ship.x for ship in fleet) / len(fleet) / 2
        y += sum(ship.y for ship in fleet) / len(fleet) / 2
    return scenario.varied(ships=[turned(ship, x, y, scenario.table) for ship in scenario.ships])


def mustered(scenario: Scenario, seed: str) -> Scenario:
    """Each side that musters is given the fleet that standing orders buy on this seed."""
    if not scenario.public_points:
        return scenario
    battle = start(scenario, seed, logged=False)
    for side, force in enumerate(scenario.forces):
        if force.points:
            accept(battle, side, Orders())
    given = {(ship.side, ship.name) for ship in scenario.ships}
    bought = [
        Placement(
            fleet.name, s.name, s.design, s.x, s.y, course=round(s.course), speed=round(s.speed)
        )
        for fleet in battle.field.fleets
        for s in fleet.ships
        if (fleet.name, s.name) not in given
    ]
    forces = [force.replace(points=0) for force in scenario.forces]
    return scenario.replace(ships=[*scenario.ships, *bought], forces=forces, offers=())


def without_goals(scenario: Scenario) -> Scenario:
    """A plain fight, from the places that the scenario gives."""
    return scenario.replace(forces=[], about="", lessons=())


def with_suite(scenario: Scenario, suite: System | None) -> Scenario:
    """Every ship has this suite, or none, in place of its own."""
    designs = {id(ship.design): resuited(ship.design, suite) for ship in scenario.ships}
    return scenario.varied(ships=[s.refitted(designs[id(s.design)]) for s in scenario.ships])


def resuited(design: Design, suite: System | None) -> Design:
    others = [system for system in design.systems if system.kind != "suite"]
    return design.replace(systems=[*others, suite] if suite and not design.decoy else others)


def all_of(scenario: Scenario, design: Design) -> Scenario:
    """Every ship is of one design."""
    return scenario.varied(
        ships=[ship.replace(design=design, condition=None) for ship in scenario.ships]
    )


def scaled(scenario: Scenario, scale: float) -> Scenario:
    """The table and every distance on it multiplied, with more turns for a longer approach."""
    table = scenario.table

    def grown(area: Zone) -> Zone:
        return Zone(area.left * scale, area.bottom * scale, area.right * scale, area.top * scale)

    return scenario.replace(
        ships=[
            ship.replace(x=ship.x * scale, y=ship.y * scale, area=ship.area and grown(ship.area))
            for ship in scenario.ships
        ],
        forces=[
            force.replace(
                minefields=tuple(MinedArea(grown(f.area), f.mines) for f in force.minefields)
            )
            for force in scenario.forces
        ],
        terrain=tuple(
            each.replace(x=each.x * scale, y=each.y * scale, radius=each.radius * scale)
            for each in scenario.terrain
        ),
        turns=round(scenario.turns * max(1.0, (1 + scale) / 2)),
        table=table and Table(table.width * scale, table.height * scale),
    )


def turned(ship: Placement, x: float, y: float, table: Table | None) -> Placement:
    """The ship after half a turn about a point, kept on the table."""
    moved = nudged(ship, 2 * (x - ship.x), 2 * (y - ship.y), table)
    facing = ship.facing and clock(ship.facing + 6)
    return moved.replace(course=clock(ship.course + 6), facing=facing)
