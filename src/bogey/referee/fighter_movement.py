"""Fighter groups launch and fly their missions. When ships move, they keep station or land."""

from typing import Final

from bogey.referee.battle import Battle
from bogey.referee.dogfights import fire_at_fighters
from bogey.referee.missions import GroupTarget, free_bay, home_of, mission_of, ward_of
from bogey.referee.ship_movement import COAST, move_of
from bogey.referee.terrain import settle
from bogey.rules.events import Happened, Landed
from bogey.rules.field import Fleet
from bogey.rules.fighters import CONTACT, LAUNCH, SCREEN_REACH, fly_towards, ready_groups, rearm
from bogey.rules.geometry import length, within
from bogey.rules.orders import Clause, covers
from bogey.rules.units import FOR_GOOD, Group, Ship

_SCRAMBLE: Final = 48.0
"""Standing orders launch when a plotted enemy ship is this near."""
_STAND_OFF: Final = 2.0
NOT_LAUNCHED: Final = "it has not been launched"


def move_fighters(battle: Battle) -> None:
    """One group each in turn, the initiative's loser first, and launching groups before others."""
    if not any(fleet.groups for fleet in battle.field.fleets):
        return
    fleets = [battle.field.fleets[side] for side in reversed(battle.order)]
    aloft = [fleet.aloft() for fleet in fleets]
    launched = [_launch(battle, fleet) for fleet in fleets]
    chasers: dict[str, list[Group]] = {}
    for group in in_turn(battle, launched):
        battle.umpire.enter(group)  # Nobody sees it before its own move.
        _fly_mission(battle, group, chasers)
    for group in in_turn(battle, aloft):
        _fly_mission(battle, group, chasers)


def in_turn(battle: Battle, sides: list[list[Group]]) -> list[Group]:
    """The order in which groups act: one from each side in turn.

    Where groups can be hidden each side goes whole, or the alternation would count them (G6).
    """
    if not battle.scenario.book.sensors.public:
        return [group for groups in sides for group in groups]
    longest = max(len(groups) for groups in sides)
    return [groups[turn] for turn in range(longest) for groups in sides if turn < len(groups)]


def _launch(battle: Battle, fleet: Fleet) -> list[Group]:
    """The groups that launch, in the fleet's own order, which their labels will follow (G3)."""
    launched: set[str] = set()
    carried, turn = fleet.groups_by_carrier(), battle.field.turn
    for ship in fleet.line:
        if not ship.design.fitted("hangar"):
            continue
        chosen = _ordered_out(battle, ship, ready_groups(ship, carried.get(ship, []), turn))
        if chosen:
            ship.move = COAST
        for group in chosen:
            group.become("flying")
            group.x, group.y, group.course = ship.x, ship.y, ship.course
            launched.add(group.name)
            fleet.tally("launch")
            battle.field.happened(ship, "launch", "group launched", group.name)
    for group in fleet.groups:
        for clause in group.clauses if group.state == "aboard" else []:
            if clause not in group.standing:
                battle.field.skipped(group, clause, NOT_LAUNCHED)
    return [group for group in fleet.groups if group.name in launched]


def _ordered_out(battle: Battle, ship: Ship, ready: list[Group]) -> list[Group]:
    able = ship.in_command() and not ship.jumping and not ship.silenced()
    if not covers(ship.clauses, LAUNCH.topic):
        if not ready:
            return []
        enemy = battle.umpire.plots[ship.side].picture.nearest_ship(ship.x, ship.y)
        near = enemy is not None and within(enemy.range_from(ship.x, ship.y), _SCRAMBLE)
        steady = able and near and move_of(battle, ship).is_coasting()
        return ready if steady else []
    able = able and (ship.move is None or ship.move.is_coasting())
    chosen: list[Group] = []
    for clause in ship.clauses:
        if clause.verb == LAUNCH.name:
            named = [g for g in ready if not clause.targets or g.name in clause.targets]
            if not named or not able:
                why = "it is not holding its course" if named else "no such group is ready"
                battle.field.skipped(ship, clause, ship.silenced() or why)
            else:
                battle.field.carried_out(ship, clause, None)
                chosen += [group for group in named if group not in chosen]
    return chosen


def _destination(battle: Battle, group: Group, mission: Clause) -> tuple[float, float] | None:
    fleet, picture = battle.field.fleets[group.side], battle.umpire.plots[group.side].picture
    if mission.verb == "goto":
        return mission.place
    if mission.verb in ("attack", "intercept"):
        contact = GroupTarget(group, picture, mission.verb == "attack").first(mission.targets)
        if contact is None or not contact.is_ship:
            return None if contact is None else (contact.x, contact.y)
        dx, dy = contact.next_x() - group.x, contact.next_y() - group.y
        share = 1.0 - _STAND_OFF / max(_STAND_OFF, length(dx, dy))
        return (group.x + dx * share, group.y + dy * share)
    if mission.verb == "screen":
        ward = ward_of(group, fleet, mission)
        return None if ward is None else (ward.x, ward.y)
    home = home_of(group, fleet, mission)
    if home is None:
        return None
    path = battle.scenario.book.movement.path(home, move_of(battle, home))
    return (path.x, path.y)


def _fly_mission(battle: Battle, group: Group, chasers: dict[str, list[Group]]) -> None:
    field, plot = battle.field, battle.umpire.plots[group.side]
    mission = mission_of(group, plot.picture)
    place = _destination(battle, group, mission)
    group.escorting = None
    group.speed = 0
    if place is None:
        if mission in group.clauses:
            field.skipped(group, mission, "there is no such target")
        place = (group.x, group.y)
    else:
        field.carried_out(group, mission, None)
    if not within(length(place[0] - group.x, place[1] - group.y), CONTACT):
        _flee(battle, group, chasers.get(group.roller) or [])
    if not group.flying:
        return
    fly(battle, group, place[0], place[1], group.type().move, mission)
    if mission.verb == "screen":
        ward = ward_of(group, field.fleets[group.side], mission)
        if ward is not None and within(field.range(group, ward), SCREEN_REACH):
            group.escorting = ward
    elif mission.verb == "intercept":
        contact = GroupTarget(group, plot.picture, False, CONTACT).first(mission.targets)
        if contact is not None:
            chasers.setdefault(plot.by_label[contact.label].unit.roller, []).append(group)


def fly(
    battle: Battle, group: Group, x: float, y: float, most: float, mission: Clause | None
) -> None:
    """Move a group towards a point, but not off the table. A secondary move has no `mission`."""
    table, start = battle.scenario.book.table, (group.x, group.y)
    if table is not None:
        x, y = table.nearest_point(x, y)
    fly_towards(group, x, y, most)
    if battle.field.log.kept and start != (group.x, group.y):
        flight = Happened("flew", str(mission)) if mission else Happened("secondary move")
        path = [start, (group.x, group.y)]
        battle.field.log.record(group.side, "move", flight, group.name, "", path)
    settle(battle, group)
    battle.umpire.craft_moved(group)


def _flee(battle: Battle, group: Group, chasers: list[Group]) -> None:
    """A group that is caught before it has moved takes a free volley, unless it is faster."""
    for chaser in chasers:
        caught = chaser.flying and within(battle.field.range(chaser, group), CONTACT)
        if caught and group.flying and chaser.type().move >= group.type().move:
            fire_at_fighters(battle, [(chaser, [group])])


def follow_ships(battle: Battle, fleet: Fleet, moved_from: dict[str, tuple[float, float]]) -> None:
    """Screening groups keep their places by their ships, and returning groups land."""
    landed: dict[str, int] = {}
    picture = battle.umpire.plots[fleet.side].picture
    for group in fleet.aloft():
        ward = group.escorting
        if ward is not None and ward.flying:
            x, y = moved_from[ward.name]
            group.x, group.y = group.x + ward.x - x, group.y + ward.y - y
            group.course, group.speed = ward.course, ward.speed
            continue
        mission = mission_of(group, picture)
        home = home_of(group, fleet, mission) if mission.verb == "return" else None
        if home is not None and within(battle.field.range(group, home), CONTACT):
            if home.silenced():
                why = f"{home.name} can recover nothing: {home.silenced()}"
                battle.field.skipped(group, mission, why)
            elif home.move is not None and not home.move.is_coasting():
                battle.field.skipped(group, mission, f"{home.name} is not holding its course")
            elif landed.get(home.name, 0) >= max(1, home.count("hangar") // 2):
                battle.field.skipped(group, mission, f"{home.name} can recover no more this turn")
            else:
                landed[home.name] = landed.get(home.name, 0) + 1
                _land(battle, fleet, group, home)


def _land(battle: Battle, fleet: Fleet, group: Group, home: Ship) -> None:
    group.bay = free_bay(fleet, home, group) or group.bay
    group.carrier = home
    group.become("aboard")
    die = battle.field.dice.cup(group.roller, "re-arm").roll()
    rearm(group, battle.field.turn, die)
    if battle.field.log.kept:
        landing = Landed(home.name, die, None if group.ready == FOR_GOOD else group.ready)
        battle.field.log.record(group.side, "launch", landing, group.name)
    battle.umpire.slips_away(group, "lands")
