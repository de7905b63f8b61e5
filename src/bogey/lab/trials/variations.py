"""A scenario changed in one way: other ends, ships, hulls or table."""

from bogey.referee.scenario import Placement, Scenario
from bogey.rules.design import Design
from bogey.rules.geometry import clock
from bogey.rules.movement import Table
from bogey.rules.refusals import Illegal
from bogey.rules.systems import System


def fleet_of(scenario: Scenario, side: int) -> list[Placement]:
    return [ship for ship in scenario.ships if ship.side == scenario.sides[side]]


def need_two_sides(scenario: Scenario, what: str) -> None:
    if len(scenario.sides) != 2:
        count = len(scenario.sides)
        raise Illegal(f"{scenario.name} has {count} sides; {what} needs a scenario with two")


def nudged(ship: Placement, dx: float, dy: float, table: Table | None) -> Placement:
    """The ship moved, and kept on the table."""
    x, y = ship.x + dx, ship.y + dy
    if table is not None:
        x, y = table.nearest_point(x, y)
    return ship.replace(x=x, y=y)


def ends_changed(scenario: Scenario) -> Scenario:
    """Each fleet starts where the other did, in its own formation, turned about."""
    need_two_sides(scenario, "changing ends")
    if any(force.zone or any(goal.edge for goal in force.goals) for force in scenario.forces):
        raise Illegal(
            f"{scenario.name} ties its sides to zones or edges, so they cannot change ends; "
            "leave out --swap"
        )
    x = y = 0.0
    for side in (0, 1):
        fleet = fleet_of(scenario, side)
        x += sum(ship.x for ship in fleet) / len(fleet) / 2
        y += sum(ship.y for ship in fleet) / len(fleet) / 2
    return scenario.varied(ships=[turned(ship, x, y, scenario.table) for ship in scenario.ships])


def without_goals(scenario: Scenario) -> Scenario:
    """A plain fight, from the places that the scenario gives."""
    if scenario.public_points:
        problem = f"{scenario.name} has fleets that are mustered, and this study refits given ships"
        raise Illegal(f"{problem}; choose a scenario that lists every side's ships")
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
    return scenario.replace(
        ships=[ship.replace(x=ship.x * scale, y=ship.y * scale) for ship in scenario.ships],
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
