"""What a host may choose as a game starts, in place of what its scenario says."""

from bogey.formats.muster.offers import check_affordable
from bogey.referee.scenario import Scenario, Zone
from bogey.rules.movement import Table
from bogey.rules.refusals import Illegal
from bogey.rules.terrain.features import MOST_TERRAIN


def with_options(scenario: Scenario, points: int | None, scatter: int | None = None) -> Scenario:
    """`points` are for each side that musters. Where either is None, the scenario's own stands."""
    if points is not None:
        if not scenario.public_points:
            raise Illegal(f"points: no side of {scenario.name} musters; leave them out")
        forces = [f.replace(points=points) if f.points else f for f in scenario.forces]
        scenario = scenario.replace(forces=forces)
    if scatter is not None:
        if scatter and scenario.table is None:
            raise Illegal("scatter: terrain is scattered over a table, and this is open space")
        if scatter + len(scenario.terrain) > MOST_TERRAIN:
            raise Illegal(f"scatter: a game has at most {MOST_TERRAIN:,} pieces of terrain in all")
        scenario = scenario.replace(scatter=scatter)
    check_affordable(scenario)
    return scenario


def with_zones_for(scenario: Scenario, table: Table) -> Scenario:
    """The zone of each side that musters, stretched to be the same part of another table."""
    own = scenario.table
    if own is None or not scenario.public_points:
        return scenario
    wide, deep = table.width / own.width, table.height / own.height
    forces = [
        force.replace(zone=Zone(z.left * wide, z.bottom * deep, z.right * wide, z.top * deep))
        if force.points and (z := force.zone)
        else force
        for force in scenario.forces
    ]
    return scenario.replace(forces=forces)
