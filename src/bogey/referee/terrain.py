"""Keeping a battle in step with its terrain: drift, and where that leaves each unit."""

from bogey.referee.battle import Battle
from bogey.rules.terrain.edges import outside_bodies
from bogey.rules.terrain.events import PutOnEdge
from bogey.rules.terrain.space import Terrain
from bogey.rules.units import Unit


def drift(battle: Battle) -> None:
    """Terrain moves just before the ships do."""
    field = battle.field
    space = field.space.on_turn(field.turn)
    if space is not field.space:
        field.space = space
        for plot in battle.umpire.plots:
            plot.picture.space = space


def settle(battle: Battle, unit: Unit) -> None:
    """Put a unit that is inside a body on its edge, and note whether it is in dust."""
    field = battle.field
    body = field.space.body_at(unit.x, unit.y)
    if body is not None:
        table = battle.scenario.book.table
        x, y = unit.x, unit.y
        unit.x, unit.y = outside_bodies(field.space, table, x, y, unit.course)
        if field.log.kept and (unit.x != x or unit.y != y):
            field.log.record(unit.side, "move", PutOnEdge(str(body), unit.x, unit.y), unit.name)
    unit.in_dust = field.space.is_dusty(unit.x, unit.y)


def settle_all(battle: Battle) -> None:
    if isinstance(battle.field.space, Terrain):
        for fleet in battle.field.fleets:
            for ship in fleet.line:
                settle(battle, ship)
            for craft in [*fleet.aloft(), *fleet.salvoes] if fleet.groups or fleet.salvoes else []:
                settle(battle, craft)
