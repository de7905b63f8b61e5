"""Adding the use of sensors to a turn's orders, under any system."""

from bogey.bots.assessment import Assessment
from bogey.bots.bans import within_bans
from bogey.bots.doctrine import Doctrine
from bogey.bots.sensing.classic import has_work, use_classic
from bogey.bots.sensing.firecons import FireConPlan
from bogey.bots.sensing.ranges import contests_fire
from bogey.bots.sensing.stakes import Friend, Stakes
from bogey.bots.sensing.stealth import lower_stealth
from bogey.bots.sensing.suites import SuitePlan
from bogey.rules.cloaks import CLOAK, working_cloak
from bogey.rules.orders import Orders, UnitOrders, counted
from bogey.rules.units import Ship
from bogey.sensors.classic import Classic
from bogey.sensors.locks.system import Locks
from bogey.sensors.suites.system import Suites


def with_sensors(
    assessment: Assessment,
    doctrine: Doctrine,
    ships: list[Ship],
    lines: list[UnitOrders],
    dark: list[Ship],
) -> Orders:
    """The side's orders, once its moves are chosen. `dark` ships are not to give themselves away.

    `lines` begins with one for each of `ships`, and each line has a list of clauses of its own.
    """
    view, foes = assessment.view, assessment.foes
    sensors = view.book.sensors
    busy = contests_fire(sensors) or (isinstance(sensors, Classic) and has_work(view, doctrine))
    friends = []
    for place, ship in enumerate(ships):
        senses = busy or ship.can_mask or ship.design.has_electronics()
        if senses and not (ship.can_mask and _is_blind(doctrine, ship, lines[place])):
            friends.append(Friend(view, ship, lines[place], bool(dark) and ship in dark))
    if isinstance(sensors, Suites):
        SuitePlan(view, sensors, doctrine, Stakes(view, friends, foes)).give_orders()
    elif isinstance(sensors, Locks):
        FireConPlan(view, sensors, doctrine, Stakes(view, friends, foes)).give_orders()
    else:
        if isinstance(sensors, Classic):
            use_classic(view, sensors, doctrine, friends)
        for friend in friends:
            if friend.ship.can_mask:
                lower_stealth(view, doctrine, friend)
    if doctrine.banned:
        for line in lines[: len(ships)]:
            line.clauses = within_bans(doctrine.banned, sensors, line.clauses)
    # Whoever rolls last sees which enemies have given themselves away, and loses nothing (L8).
    return Orders(lines, initiative="last" if sensors.by_turns else "")


def _is_blind(doctrine: Doctrine, ship: Ship, line: UnitOrders) -> bool:
    """Whether it will be under a cloaking field when the turn's fire comes (F13)."""
    if ship.cloak == "field":
        return ship.cloak_turns > 1
    cloaks = doctrine.allows(CLOAK.name) and counted(line.clauses, CLOAK.name) > 1
    return cloaks and working_cloak(ship) == "field"
