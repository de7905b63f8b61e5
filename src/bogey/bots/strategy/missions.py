"""The task that goals give to a ship: to run, stay alive, scout, head off a runner, or escort."""

from typing import Final

from bogey.bots.strategy.aims import Aims
from bogey.bots.strategy.ambush import hide_from_unseen, is_in_cover
from bogey.bots.strategy.leaving import can_jump, is_clear_to_jump, leave_now, nearest_exit
from bogey.bots.strategy.routes import EDGE_COURSES, Chase, Dash, Flight, Parting, to_edge
from bogey.bots.strategy.search import Search
from bogey.bots.strategy.situation import Situation
from bogey.bots.strategy.task import Task, fighting, jumping, running
from bogey.bots.strategy.threats import Threat, punch_of
from bogey.bots.strategy.travel import fly_to, stop_at
from bogey.bots.strategy.withdrawal import may_leave
from bogey.referee.view import View
from bogey.rules.geometry import FAR, TOLERANCE, east, length, north
from bogey.rules.units import Ship
from bogey.sensors.estimates import likely_mass
from bogey.sensors.picture import Contact

_CLOSE_LOOK: Final = 26.0
_SCOUTING_SPEED: Final = 16
_WARNING: Final = 3
"""A ship that must live leaves when it could be under fire in so many turns."""
_POST: Final = 30.0
"""How far inside an edge its guards wait, to have room to turn and run with a runner."""
_WATCH: Final = 12.0
"""How far to each side of its post a guard can stop a runner."""
_SUSPECT: Final = 0.3
_ILL_ARMED: Final = 0.04
"""Damage in a turn, for each of a ship's mass. A warship does more than twice this."""
_RUNNING: Final = 9
"""The speed from which a quarry must be headed off, and not merely fought."""


def mission(situation: Situation, aims: Aims, ship: Ship) -> Task | None:
    edge = aims.exit_for(ship)
    if edge is not None and not (aims.scouting and _has_time(situation, ship, edge)):
        return _run(situation, ship, edge)
    spare = aims.wards.get(ship.name)
    task = None if spare is None else _stay_alive(situation, aims, ship, spare)
    if task is not None and not task.fights():
        return task
    if aims.scouting:
        return _scout(situation, ship) or task
    if aims.hunts and punch_of(ship).close:
        return _hunt(situation, aims, ship) or task
    return task if situation.foes else _escort(situation.view, aims, ship)


def _has_time(situation: Situation, ship: Ship, edge: str) -> bool:
    """Whether a scout can stay another turn and still get home."""
    view = situation.view
    turns = 2.0 if not edge and can_jump(view, ship) else nearest_exit(view, ship, edge)[1]
    return turns + 2.0 < situation.turns_left and 3 * ship.hull > 2 * ship.design.hull


def _run(situation: Situation, ship: Ship, edge: str) -> Task | None:
    view = situation.view
    if not edge:
        leaving = leave_now(view, ship)
        if leaving is not None or can_jump(view, ship):
            return leaving or _stand_clear(situation, ship)
        edge = nearest_exit(view, ship, edge)[0]
    return (
        running(ship, Dash(view, ship, situation.threats_to(ship), edge).move()) if edge else None
    )


def _stand_clear(situation: Situation, ship: Ship) -> Task:
    """A jump from among other ships is a risk worth taking only to escape a worse one."""
    if situation.danger(ship, 2) > 1.5 * (ship.hull + ship.armour):
        return jumping()
    return running(ship, Parting(situation.view, ship, situation.threats_to(ship)).move())


def _stay_alive(situation: Situation, aims: Aims, ship: Ship, spare: int) -> Task | None:
    """A ward fights while it is sound, if it can be spared or its guns are needed to win.

    Otherwise it keeps away, and leaves when danger nears: a ship that has left is not destroyed.
    """
    view, search = situation.view, situation.search
    sound = ship.hull > (0.45 if spare else 0.7) * ship.design.hull
    if sound and punch_of(ship).close and not ship.design.merchant:
        if aims.must_kill or aims.scouting or aims.lead <= 0:
            return None if spare else fighting(2.0)
        if spare > 1 or situation.odds().likely > 2.0:
            return fighting(1.0 if spare else 2.0)
    if can_jump(view, ship) and may_leave(situation) and not is_clear_to_jump(view, ship):
        return _stand_clear(situation, ship)
    if search is not None and not situation.danger(ship, _WARNING):
        return hide_from_unseen(view, ship, search)
    if situation.danger(ship, min(_WARNING, situation.turns_left)) and may_leave(situation):
        leaving = leave_now(view, ship)
        if leaving is not None:
            return leaving
        edge, turns = nearest_exit(view, ship, "")
        if turns < _WARNING:
            return running(ship, Dash(view, ship, situation.threats_to(ship), edge).move())
    return running(ship, Flight(view, ship, situation.threats_to(ship)).move())


def _scout(situation: Situation, ship: Ship) -> Task | None:
    """Close on the nearest ship of unknown class, or else on a marker."""
    view, least = situation.view, FAR
    unknown: Contact | None = None
    for foe in situation.foes:
        contact = foe.contact
        distance = contact.range_from(ship.x, ship.y)
        if contact.class_name is None and contact.beats(unknown, least - distance, ship.x, ship.y):
            unknown, least = contact, distance
    if unknown is None:
        return Task(Search(view, [ship]).move(ship)) if view.picture.markers else None
    x, y = unknown.next_x(), unknown.next_y()
    gap = length(x - ship.x, y - ship.y) - _CLOSE_LOOK
    if gap < -TOLERANCE and view.space.is_clear(ship.x, ship.y, x, y):
        return None
    speed = min(_SCOUTING_SPEED, 4 + int(max(0.0, gap) / 3.0 + TOLERANCE))
    return Task(fly_to(view, ship, x, y, speed))


def _hunt(situation: Situation, aims: Aims, ship: Ship) -> Task | None:
    """Head off a ship that is known to be running for an exit, or wait for it by its edge."""
    goal, most = aims.their_exit, 0.0
    if goal is None:
        return None
    quarry: Threat | None = None
    for threat in situation.threats() if situation.foes else []:
        contact, rival = threat.contact, None if quarry is None else quarry.contact
        if aims.suspicion(contact) > _SUSPECT:
            merit = aims.wanted(contact) / (contact.range_from(ship.x, ship.y) + 30.0)
            if contact.beats(rival, merit - most, ship.x, ship.y):
                quarry, most = threat, merit
    if quarry is not None:
        punch = punch_of(ship)
        chases = is_running(aims, quarry) and punch.guns.close > punch.launched
        return Task(Chase(situation.view, ship, quarry).move()) if chases else None
    if not goal.edge or situation.turns_left < 3 or situation.danger(ship, 1):
        return None
    return _guard(situation.view, ship, goal.edge)


def is_running(aims: Aims, quarry: Threat) -> bool:
    """Whether a quarry is going fast, and has an edge to reach or little to fight with."""
    ill_armed = quarry.punch.close < _ILL_ARMED * likely_mass(quarry.contact)
    return quarry.contact.speed >= _RUNNING and (aims.their_exit is not None or ill_armed)


def _guard(view: View, ship: Ship, edge: str) -> Task | None:
    """Keep a post inside an edge, and shift along it towards a clue. One in cover stays there."""
    table, out, clue = view.book.table, EDGE_COURSES[edge], Search(view, [ship])
    if table is None or (not clue.has_clue and not ship.speed and is_in_cover(view.space, ship)):
        return None
    onward = to_edge(table, edge, ship.x, ship.y) - _POST
    x, y = ship.x + onward * east(out), ship.y + onward * north(out)
    if clue.has_clue:
        aside = (clue.x - x) * north(out) - (clue.y - y) * east(out)
        aside -= max(-_WATCH, min(_WATCH, aside))
        x, y = x + aside * north(out), y - aside * east(out)
    return Task(stop_at(view, ship, x, y, out + 6.0))


def _escort(view: View, aims: Aims, ship: Ship) -> Task | None:
    """With nothing to fight, keep ahead of the runners."""
    for runner in view.line:
        edge = aims.runners.get(runner.name)
        if edge:
            out, ahead = EDGE_COURSES[edge], 12.0 + 3.0 * runner.speed
            x, y = runner.x + ahead * east(out), runner.y + ahead * north(out)
            return Task(fly_to(view, ship, x, y, min(12, runner.speed + 2)))
    return None
