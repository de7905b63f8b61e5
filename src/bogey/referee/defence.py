"""Point defence against fighters and salvoes. All of it is allocated before any is rolled."""

from collections.abc import Iterable
from typing import Final

from bogey.referee.battle import Battle
from bogey.referee.casualties import called, kill_fighters
from bogey.rules.events import FiredOnCraft
from bogey.rules.geometry import within
from bogey.rules.orders import DECLINE, SELECTORS, Clause, covers
from bogey.rules.point_defence import ADFC_REACH, COVER, DEFEND, defensive_fire, light_beams
from bogey.rules.scoring import Throw
from bogey.rules.systems import System
from bogey.rules.units import Craft, Group, Ship
from bogey.rules.weapon import weapons

_STANDING: Final = Clause(DEFEND.name)
_SALVO_MISSILES: Final = 3.5
"""The missiles that a salvo can expect to have on target."""


class Raid:
    """A group or salvo that is attacking a ship, and the mounts that are turned on it."""

    def __init__(self, craft: Craft, victim: Ship) -> None:
        self.craft = craft
        self.victim = victim
        self.mounts: list[tuple[Ship, System]] = []
        self.shot_down = 0

    def menace(self) -> float:
        """What one more mount can expect to save, as the defender can judge it."""
        spoken_for = 0.8 * len(self.mounts) + self.shot_down
        if isinstance(self.craft, Group):
            return 1.5 * min(1.0, (self.craft.strength - spoken_for) / 2)
        return 3.5 * min(1.0, (_SALVO_MISSILES + 1.5 - spoken_for) / 5)


def point_defence(battle: Battle, raids: list[Raid]) -> None:
    for fleet in battle.field.fleets:
        against = [raid for raid in raids if raid.victim.side == fleet.side]
        for ship in fleet.line if against or battle.field.explains() else []:
            if against or covers(ship.clauses, DEFEND.topic) or covers(ship.clauses, COVER.topic):
                _allocate(battle, ship, against)
    for raid in raids:
        _roll(battle, raid)


def _covered(battle: Battle, ship: Ship, raids: list[Raid]) -> list[Ship]:
    """The friends under attack that the ship's ADFCs take up, one each."""
    adfcs = 0 if ship.jumping else ship.count("adfc")
    if not adfcs and not covers(ship.clauses, COVER.topic):
        return []
    near = _in_reach(battle, ship, dict.fromkeys([raid.victim for raid in raids]))
    if not covers(ship.clauses, COVER.topic):
        return sorted(near, key=lambda friend: -friend.design.mass)[:adfcs]
    chosen: list[Ship] = []
    for clause in ship.clauses:
        if clause.verb == COVER.name:
            named = _named(clause, [friend for friend in near if friend not in chosen])
            if named and len(chosen) < adfcs:
                chosen.append(named[0])
                battle.field.carried_out(ship, clause, named[0])
            elif len(chosen) >= adfcs:
                battle.field.skipped(ship, clause, "it has no ADFC free")
            elif _named(clause, _in_reach(battle, ship, battle.field.fleets[ship.side].line)):
                battle.field.skipped(ship, clause, 'no such friend within 6" is under attack', True)
            else:
                battle.field.skipped(ship, clause, f'no such friend is within {ADFC_REACH:g}"')
    return chosen


def _in_reach(battle: Battle, ship: Ship, friends: Iterable[Ship]) -> list[Ship]:
    """Those that the ship could cover."""
    return [f for f in friends if f is not ship and within(battle.field.sight(ship, f), ADFC_REACH)]


def _named(clause: Clause, friends: list[Ship]) -> list[Ship]:
    """Those that the clause's targets can mean, in the order written."""
    return [f for word in clause.targets for f in friends if word == f.name or word in SELECTORS]


def _allocate(battle: Battle, ship: Ship, raids: list[Raid]) -> None:
    if not ship.in_command():
        for clause in ship.clauses:
            if clause.verb in (DEFEND.name, COVER.name):
                battle.field.skipped(ship, clause, "it is out of control")
        return
    own = [raid for raid in raids if raid.victim is ship]
    friends = _covered(battle, ship, raids)
    reachable = own + [raid for raid in raids if raid.victim in friends]
    if not reachable and not covers(ship.clauses, DEFEND.topic):
        return
    pds, beams = ship.working("pds"), light_beams(ship)
    for clause in ship.clauses:
        if clause.verb == DEFEND.name:
            _as_ordered(battle, ship, clause, reachable, pds, beams)
        elif clause.verb == DECLINE and clause.topic == DEFEND.topic:
            return
    for mount in pds if reachable else []:
        _turn_on(battle, max(reachable, key=Raid.menace), ship, _STANDING, mount)
    enemy = battle.umpire.plots[ship.side].picture.nearest_ship(ship.x, ship.y)
    for mount in beams if own else []:
        reach = weapons()[mount.kind].reach(mount)
        if enemy is None or not within(enemy.range_from(ship.x, ship.y), reach):
            _turn_on(battle, max(own, key=Raid.menace), ship, _STANDING, mount)


def _as_ordered(
    battle: Battle,
    ship: Ship,
    clause: Clause,
    raids: list[Raid],
    pds: list[System],
    beams: list[System],
) -> None:
    attacked = False
    for word in clause.targets:
        named = [
            r for r in raids if word in SELECTORS or called(battle, ship.side, r.craft) == word
        ]
        if named:
            attacked = True
            raid = min(named, key=lambda raid: ship.nearness(raid.craft.x, raid.craft.y))
            mounts = _mounts_named(clause, pds + beams if raid.victim is ship else pds)
            for mount in mounts:
                (pds if mount.kind == "pds" else beams).remove(mount)
                _turn_on(battle, raid, ship, clause, mount)
            if mounts:
                return
    if attacked:
        battle.field.skipped(ship, clause, "no such mount is free to fire on it")
    else:
        who = "nothing is" if clause.targets[0] in SELECTORS else f"{clause.targets[0]} is not"
        battle.field.skipped(ship, clause, f"{who} attacking it, or a ship that it covers", True)


def _mounts_named(clause: Clause, free: list[System]) -> list[System]:
    """One for each system named, and then more of those kinds until there are `xN`."""
    words = clause.systems or ("pds",)
    mounts: list[System] = []
    for word in words:
        mounts += [mount for mount in free if mount.is_called(word) and mount not in mounts][:1]
    more = [m for m in free if m not in mounts and any(m.is_called(word) for word in words)]
    return mounts + more[: max(0, clause.count - len(mounts))]


def _turn_on(battle: Battle, raid: Raid, ship: Ship, clause: Clause, mount: System) -> None:
    battle.field.carried_out(ship, clause, raid.craft, mount)
    raid.mounts.append((ship, mount))
    ship.used.append(mount.index)


def _roll(battle: Battle, raid: Raid) -> None:
    craft, field = raid.craft, battle.field
    screen = craft.type().screen if isinstance(craft, Group) else 0
    kills = 0
    for ship, mount in raid.mounts:
        thrown = defensive_fire(mount, screen, field.dice.cup(ship.roller, "defence"))
        kills += thrown.total()
        if field.log.kept:
            _tell_of_fire(battle, ship, mount, craft, thrown)
    if isinstance(craft, Group):
        kill_fighters(battle, craft, kills, "point defence", raid.victim.side)
    else:
        raid.shot_down += kills


def _tell_of_fire(battle: Battle, ship: Ship, mount: System, craft: Craft, thrown: Throw) -> None:
    """A sensor system may leave an attacker unplotted, and then its place is not drawn."""
    contact = battle.umpire.plots[ship.side].contact_of(craft)
    label, path = "", [(ship.x, ship.y)]
    if contact is not None:
        label, path = contact.label, [*path, (craft.x, craft.y)]
    fire = FiredOnCraft([called(battle, ship.side, craft)], thrown.rolled(), mount.label)
    battle.field.log.record(ship.side, "shot", fire, ship.name, label, path, thrown.total())
