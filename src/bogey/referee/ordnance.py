"""Where shrouds, heavy missiles, plasma bolts and mines come into the turn."""

from bogey.referee.battle import Battle
from bogey.referee.bolt_launch import launch_bolts
from bogey.referee.minefield import Minefield
from bogey.referee.minelaying import Drop, lay_mines
from bogey.referee.missile_flight import fly_missiles
from bogey.referee.ship_movement import path_of
from bogey.rules.bolts import Bolt
from bogey.rules.field import Fleet
from bogey.rules.movement import Path
from bogey.rules.orders import covers
from bogey.rules.shrouds import GLAND, SHROUD
from bogey.rules.terrain.route import Route
from bogey.rules.units import Salvo, Ship
from bogey.sensors.umpire import NOBODY


def raise_shrouds(battle: Battle) -> None:
    """At the start of the turn, as ordered. Standing orders shroud a ship that is disarmed."""
    for fleet in battle.field.fleets:
        if not fleet.has_ordnance:
            continue
        for ship in fleet.line:
            able = ship.count(GLAND) > 0 and ship.in_command() and not ship.concealed
            ordered = [clause for clause in ship.clauses if clause.verb == SHROUD.name]
            if able and (ordered or _is_better_shrouded(battle, ship)):
                set_shroud(battle, ship, True)
                battle.field.happened(ship, "launch", "shroud raised")
                fleet.tally("shroud")
            elif ordered:
                why = (
                    "it is out of control, or cloaked" if ship.count(GLAND) else "its shroud is out"
                )
                battle.field.skipped(ship, ordered[0], why)


def _is_better_shrouded(battle: Battle, ship: Ship) -> bool:
    """Whether it has lost all means of attack, and sees enemy ships but no craft to fire at."""
    if covers(ship.clauses, SHROUD.topic) or SHROUD.conflict(ship.clauses):
        return False
    arms = [part for part in ship.design.systems if part.equipment().armament]
    aimless = not ship.firecons and bool(ship.design.firecons())
    ready = [p for p in arms if ship.works(p) and not (aimless and p.equipment().arcs)]
    contacts = battle.umpire.plots[ship.side].picture.contacts
    return bool(arms) and not ready and bool(contacts) and all(c.is_ship for c in contacts)


def set_shroud(battle: Battle, ship: Ship, raised: bool) -> None:
    ship.shrouded = raised
    if ship.flying:
        battle.umpire.changed(ship)


def point_bolts(battle: Battle) -> None:
    """Before salvoes: the bolts whose place is given."""
    for fleet in battle.field.fleets:
        if fleet.has_ordnance:
            launch_bolts(battle, fleet, True)


def launch_ordnance(battle: Battle) -> list[Drop]:
    """After salvoes: missiles fly, the other bolts are placed, and mines are laid.

    No side sees another's bolts and missiles until all have chosen.
    """
    placed: list[Salvo] = []
    drops: list[Drop] = []
    for side in reversed(battle.order):
        fleet = battle.field.fleets[side]
        if fleet.has_ordnance:
            placed += fly_missiles(battle, fleet)
            launch_bolts(battle, fleet, False)
            lay_mines(battle, fleet, drops)
            for bolt in [salvo for salvo in fleet.salvoes if isinstance(salvo, Bolt)]:
                battle.umpire.enter(bolt)
                placed.append(bolt)
    for marker in placed:
        battle.umpire.craft_moved(marker)
    return drops


def minefield(battle: Battle) -> Minefield | None:
    """What the moves that are about to be made will meet, if any mine is laid."""
    if not any(fleet.mines for fleet in battle.field.fleets):
        return None
    routes: list[tuple[Ship, Route]] = []
    for fleet in battle.field.fleets:
        if any(other.mines for other in battle.field.fleets if other is not fleet):
            routes += [(ship, route_of(battle, ship)) for ship in fleet.line]
    return Minefield(battle, routes) if routes else None


def route_of(battle: Battle, ship: Ship) -> Route:
    """A ship that is leaving by FTL goes half its move."""
    route = Route(ship.x, ship.y, path_of(battle, ship), battle.scenario.book.vector)
    if ship.jumping != 2:
        return route
    x, y = route.point(route.length() / 2)
    return Route(ship.x, ship.y, Path(x, y, x, y, ship.course, ship.speed, ship.facing), True)


def recharge(battle: Battle, fleet: Fleet) -> None:
    """At the end of the turn shrouds fall, and launchers that have rested are ready again."""
    for ship in fleet.ships:
        ship.recharging, ship.discharged = ship.discharged, ()
        if ship.shrouded:
            set_shroud(battle, ship, False)


def stand_down(battle: Battle, fleet: Fleet) -> None:
    """A side that concedes takes its missiles and mines with it."""
    fleet.mines = ()
    for salvo in fleet.salvoes:
        if salvo.stays():
            salvo.become("left")
            battle.umpire.gone(salvo, "withdraws", NOBODY)
