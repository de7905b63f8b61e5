"""Laying mines along the paths that ships are about to fly."""

from typing import Final

from bogey.referee.battle import Battle
from bogey.referee.cloaking import will_vanish
from bogey.referee.launching import cannot_launch, launch_orders
from bogey.referee.ship_movement import path_of
from bogey.rules.events import Happened
from bogey.rules.field import Fleet
from bogey.rules.geometry import FAR, TOLERANCE, east, length, north, within
from bogey.rules.log import plural
from bogey.rules.mines import LAYER, MINE, MOST_MINES, first_within, loaded_layers, nearest_on
from bogey.rules.orders import Clause
from bogey.rules.systems import System
from bogey.rules.terrain.route import Route
from bogey.rules.units import Mine, Ship, Unit
from bogey.sensors.picture import Contact

_STANDING: Final = Clause(MINE.name)
_CLOSE: Final = 18.0
"""Standing orders lay a mine with an enemy this near, whichever way it is heading."""
_IN_ITS_WAY: Final = 6.0
"""Or else if the mine will lie this near the enemy's track."""
_TURNS_AHEAD: Final = 4
"""How far that track is followed."""
_STEPS: Final = 12
_ON_ROUTE: Final = 0.001


class Drop:
    """A mine that is put down before ships move, and stays if its ship gets so far on its route."""

    def __init__(self, ship: Ship, mine: Mine, route: Route) -> None:
        self.ship = ship
        self.mine = mine
        self.route = route

    def confirm(self, battle: Battle) -> None:
        """Once ships have moved. One that was destroyed on the way stands where that happened."""
        ship, mine, field = self.ship, self.mine, battle.field
        if not ship.hull and self._along(ship) + TOLERANCE < self._along(mine):
            fleet = field.fleets[ship.side]
            fleet.mines = tuple([other for other in fleet.mines if other is not mine])
        elif field.log.kept:
            place = [(mine.x, mine.y)]
            field.log.record(ship.side, "launch", Happened("mine laid"), ship.name, "", place)

    def _along(self, unit: Unit) -> float:
        return first_within(self.route, unit.x, unit.y, _ON_ROUTE)


def lay_mines(battle: Battle, fleet: Fleet, drops: list[Drop]) -> None:
    picture = battle.umpire.plots[fleet.side].picture
    for ship in fleet.line:
        layers = loaded_layers(ship)
        for clause in launch_orders(ship, picture, _STANDING, len(layers)):
            why = _cannot_lay(ship) or _lay(battle, ship, clause, layers, drops)
            if why and clause is _STANDING:
                break
            if why:
                battle.field.skipped(ship, clause, why)


def _cannot_lay(ship: Ship) -> str:
    """Mines are laid during the move, by when a cloaking field is up."""
    return "it cloaks as its move starts" if will_vanish(ship) else cannot_launch(ship)


def _lay(
    battle: Battle, ship: Ship, clause: Clause, layers: list[System], drops: list[Drop]
) -> str:
    """Lay one mine from one of the `layers` that have yet to lay this turn, or say why not."""
    field, fleet = battle.field, battle.field.fleets[ship.side]
    named = [layer for layer in layers if layer.is_among(clause.systems)]
    if not named:
        return "no such minelayer has a mine to lay this turn"
    if len(fleet.mines) >= MOST_MINES:
        return f"its side has {plural(MOST_MINES, 'mine')} laid, which is the limit"
    route = Route(ship.x, ship.y, path_of(battle, ship), battle.scenario.book.vector)
    if clause.place is None:
        point = _best_point(battle, ship, route, clause is _STANDING)
    else:
        point = nearest_on(route, clause.place[0], clause.place[1])
    if point is None or not _is_open(battle, point[0], point[1]):
        return "that point of its path is off the table, or inside a body"
    layer = named[0]
    layers.remove(layer)
    ship.salvoes_fired[layer.label] = ship.salvoes_fired.get(layer.label, 0) + 1
    ship.changes += 1
    number = sum([ship.salvoes_fired.get(each.label, 0) for each in ship.design.fitted(LAYER)])
    while f"{ship.name}'s mine {number}" in [laid.name for laid in fleet.mines]:
        number += 1  # The referee has refilled the layer.
    mine = Mine(ship.side, fleet.name, f"{ship.name}'s mine {number}", *point, field.turn)
    fleet.mines += (mine,)
    fleet.tally("mine")
    field.carried_out(ship, clause, mine, layer)
    drops.append(Drop(ship, mine, route))
    return ""


def _is_open(battle: Battle, x: float, y: float) -> bool:
    table = battle.scenario.book.table
    on_table = table is None or table.holds(x, y)
    return on_table and battle.field.space.body_at(x, y) is None


def _best_point(
    battle: Battle, ship: Ship, route: Route, thrifty: bool
) -> tuple[float, float] | None:
    """The point nearest the track of the nearest enemy, clear of the side's other mines.

    With no enemy plotted it is the end of the path. If `thrifty`, a mine that is unlikely to be
    met is kept.
    """
    end_x, end_y = route.end_x, route.end_y
    enemy = battle.umpire.plots[ship.side].picture.nearest_ship(end_x, end_y)
    inches = route.length()
    if thrifty and (enemy is None or not _may_meet(enemy, end_x, end_y, inches)):
        return None
    radius = battle.field.rules.mine_radius
    reach = inches + radius
    laid = battle.field.fleets[ship.side].mines
    others = [mine for mine in laid if within(length(mine.x - end_x, mine.y - end_y), reach)]
    best: tuple[float, float] | None = None
    least = FAR
    for step in range(_STEPS, -1, -1):
        x, y = route.point(inches * step / _STEPS)
        crowd = len([mine for mine in others if within(length(mine.x - x, mine.y - y), radius)])
        off = crowd * radius + (0.0 if enemy is None else _off_track(enemy, x, y))
        close = enemy is not None and not crowd and within(enemy.range_from(x, y), _CLOSE)
        wanted = not thrifty or close or within(off, _IN_ITS_WAY)
        if wanted and off < least - TOLERANCE and _is_open(battle, x, y):
            best, least = (x, y), off
    return best


def _may_meet(enemy: Contact, x: float, y: float, inches: float) -> bool:
    """Whether any point within so many inches of this one could be worth a mine."""
    close = within(enemy.range_from(x, y), _CLOSE + inches)
    return close or within(_off_track(enemy, x, y), _IN_ITS_WAY + inches)


def _off_track(enemy: Contact, x: float, y: float) -> float:
    """How near a point an enemy that flies straight on will pass, once a mine there is live."""
    dx, dy = x - enemy.next_x(), y - enemy.next_y()
    ahead = dx * east(enemy.course) + dy * north(enemy.course)
    along = max(0.0, min(float(_TURNS_AHEAD * enemy.speed), ahead))
    return length(dx - along * east(enemy.course), dy - along * north(enemy.course))
