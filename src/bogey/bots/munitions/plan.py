"""One turn's plan for a side's munitions, which is made as its ships choose their moves."""

from typing import Final

from bogey.bots.firepower import firepower_of
from bogey.bots.foes import Foe
from bogey.bots.munitions.aiming import Barrage
from bogey.bots.munitions.launchers import Tube, has_tubes, own_tubes
from bogey.bots.munitions.odds import ramp
from bogey.bots.munitions.shrouds import can_shroud, gunfire, shroud_pays
from bogey.bots.munitions.stakes import Stakes, Station
from bogey.bots.munitions.targets import Point, Target, targets_among
from bogey.bots.munitions.threats import Bombardment, batteries_of
from bogey.bots.munitions.wings import Wing, is_spent
from bogey.referee.verbs import JUMP
from bogey.referee.view import View
from bogey.rules.bolts import charged
from bogey.rules.cloaks import CLOAK
from bogey.rules.fighters import ATTACK_REACH, LAUNCH, SECONDARY_MOVE, ready_groups
from bogey.rules.geometry import TOLERANCE, east, length, north, within
from bogey.rules.mines import SWEEPER, first_within
from bogey.rules.movement import Path
from bogey.rules.orders import Clause, Move, UnitOrders, counted
from bogey.rules.scoring import beam_table
from bogey.rules.shrouds import SHROUD
from bogey.rules.terrain.route import NEVER, Route
from bogey.rules.units import Group, Ship

_LAUNCH: Final = Clause(LAUNCH.name)
_SHROUD: Final = Clause(SHROUD.name)
_A_LAUNCH: Final = 6.0
_A_LANDING: Final = 2.0
"""What it is worth to hold course and speed, for each group."""
_REARMING: Final = 3
"""The turns from a landing to the group's next attack."""
_STRIKE: Final = 24.0 + SECONDARY_MOVE + ATTACK_REACH
_CARRIER_RANGE: Final = 48.0
_LIGHTLY_ARMED: Final = 0.15
"""A carrier keeps back if its guns do less than this for each of its fighters."""
_WARINESS: Final = 3.0
"""Damage from a mine is certain, and so outweighs as much that is only foreseen."""


def munitions_for(view: View, foes: list[Foe]) -> "Munitions | None":
    """None if nothing but guns is known to be in the battle."""
    if not view.line:
        return None
    if view.groups or view.picture.mines:
        return Munitions(view, foes)
    for ship in view.ships:
        if ship.design.has_ordnance() or has_tubes(ship.design):
            return Munitions(view, foes)
    for contact in view.picture.contacts:
        if not contact.is_ship or (contact.design is not None and has_tubes(contact.design)):
            return Munitions(view, foes)
    return None


class Munitions:
    """`begin` each ship, weigh its moves by their `worth` and `settle` on one. Then `complete`.

    Worth is in points of damage.
    """

    def __init__(self, view: View, foes: list[Foe]) -> None:
        self.view = view
        self.known = foes
        self.foes: list[Target] = targets_among(view, foes)
        self.batteries = batteries_of(view, self.foes)
        self.splashes = Bombardment(view, self.batteries).splashes
        self.tubes = {ship.name: own_tubes(ship, view.book.rules) for ship in view.line}
        self.craft = [contact for contact in view.picture.contacts if not contact.is_ship]
        self.stations: list[Station] = []
        self.settled: dict[str, Station] = {}
        self.shrouded: set[str] = set()
        self._stakes: Stakes | None = None
        self._steadiness = 0.0

    def stand_off(self, ship: Ship) -> float:
        """The range at which a ship would fight with these; 0 if it has none to fight with."""
        fighters = 0
        for group in self.view.groups:
            if group.carrier is ship and (group.flying or group.state == "aboard"):
                fighters += group.strength
        if firepower_of(ship).close < _LIGHTLY_ARMED * fighters:
            return _CARRIER_RANGE
        reach = 0.0
        for tube in self.tubes[ship.name]:
            if tube.mount.equipment().best_range(ship, tube.mount):
                reach = max(reach, tube.reach)
        return reach

    def begin(self, ship: Ship) -> None:
        view = self.view
        stakes = self._stakes = Stakes(view, ship, self.tubes[ship.name])
        near = [c for c in self.craft if within(c.range_from(ship.x, ship.y), _STRIKE)]
        stakes.face(self.splashes, self.batteries, len(near) / len(view.line))
        stakes.hunt(self.foes)
        stakes.join(self.stations)
        self._steadiness = self._flight_deck(ship) if view.groups else 0.0

    def _flight_deck(self, ship: Ship) -> float:
        """What a carrier gains by holding its course and speed."""
        view = self.view
        worth = _A_LAUNCH * len(ready_groups(ship, view.groups, view.turn))
        for group in view.groups if view.turn + _REARMING <= view.turns else []:
            if group.flying and group.carrier is ship and is_spent(group):
                x = ship.x + ship.speed * east(ship.course) - group.x
                y = ship.y + ship.speed * north(ship.course) - group.y
                if within(length(x, y), group.type().move):
                    worth += _A_LANDING * group.strength / 2
        return worth

    def worth(self, move: Move, path: Path) -> float:
        """What the ship that has begun gains by a move, less what it loses."""
        stakes = self._stakes
        assert stakes is not None
        worth = stakes.worth(path)
        if self._steadiness and move.is_coasting():
            worth += self._steadiness
        return worth - self._mined(stakes.ship, path) if self.view.picture.mines else worth

    def _mined(self, ship: Ship, path: Path) -> float:
        """A sweeper flies on."""
        book, met = self.view.book, 0
        route, radius = Route(ship.x, ship.y, path, book.vector), book.rules.mine_radius
        for mine in () if ship.count(SWEEPER) else self.view.picture.mines:
            near = within(length(mine.x - ship.x, mine.y - ship.y), route.length() + radius)
            if near and first_within(route, mine.x, mine.y, radius) != NEVER:
                met += 1
        return _WARINESS * met * book.rules.mine_dice * beam_table(ship.screens).mean

    def settle(self, path: Path, given: float, taken: float) -> None:
        """The ship's move ends so, where its guns will have `given` and it `taken` so much."""
        stakes = self._stakes
        assert stakes is not None
        ship, station = stakes.ship, stakes.settle(path)
        self.settled[ship.name] = station
        if station.lends or station.peril or stakes.blast:
            self.stations.append(station)
        exposed = can_shroud(ship) and not self.craft
        if exposed and shroud_pays(stakes, self.known, path, given, taken):
            self.shrouded.add(ship.name)

    def settle_unaided(self, ship: Ship, path: Path) -> None:
        """As `settle`, for a move that was chosen with no thought of gunfire."""
        given, taken = gunfire(ship, self.known, path) if can_shroud(ship) else (0.0, 0.0)
        self.settle(path, given, taken)

    def complete(self, lines: list[UnitOrders]) -> None:
        """Add to the ships' lines what they launch, and after them the groups' missions."""
        view, by_name = self.view, {line.name: line for line in lines}
        able = [ship for ship in view.line if _can_launch(ship, by_name.get(ship.name))]
        groups = [group for group in view.groups if group.flying and not is_spent(group)]
        for ship in able if view.groups else []:
            line, ready = by_name[ship.name], ready_groups(ship, view.groups, view.turn)
            if ready and line.move is not None and line.move.is_coasting():
                line.clauses = [*line.clauses, _LAUNCH]
                groups += ready
        if self.foes:
            self._bombard([ship for ship in able if self.tubes[ship.name]], by_name, groups)
        for ship in able if self.shrouded else []:
            line = by_name[ship.name]
            if ship.name in self.shrouded and not SHROUD.conflict(line.clauses):
                line.clauses = [*line.clauses, _SHROUD]
        if groups:
            lines += Wing(view, self.foes, groups).missions(self._most_imperilled())

    def _bombard(
        self, ships: list[Ship], lines: dict[str, UnitOrders], groups: list[Group]
    ) -> None:
        """Salvoes go first, so that no bolt burns them up.

        With small craft about or a friend in FTL, bolts are left to standing orders, which know
        better where those will be.
        """
        if not ships:
            return
        view = self.view
        barrage = Barrage(view, self.foes, [self._end_of(s, lines.get(s.name)) for s in view.line])
        salvoes = [[t for t in self.tubes[ship.name] if t.kind == "salvo"] for ship in ships]
        for ship, tubes in zip(ships, salvoes, strict=True):
            barrage.count_on(ship, tubes)
        for ship, tubes in zip(ships, salvoes, strict=True):
            self._launch(barrage, ship, tubes, lines[ship.name])
        crowded = bool(groups or self.craft) or any(group.flying for group in view.groups)
        unsure = any(s.jumping or (s.state == "due" and s.arrives == view.turn) for s in view.ships)
        unsure = unsure or any(counted(line.clauses, JUMP.name) for line in lines.values())
        for ship in [] if crowded or unsure else ships:
            ready = charged(ship)
            bolts = [tube for tube in self.tubes[ship.name] if tube.mount in ready]
            self._launch(barrage, ship, bolts, lines[ship.name])

    def _launch(self, barrage: Barrage, ship: Ship, tubes: list[Tube], line: UnitOrders) -> None:
        """A ship is less patient the less it can expect to live to fire all that it has."""
        if tubes:
            spare_turns = self.view.turns - self.view.turn + 1.0 - tubes[0].rounds
            station = self.settled.get(ship.name)
            danger = 0.0 if station is None else 8.0 * station.peril / (ship.hull + ship.armour)
            patience = ramp(spare_turns, 0.0, 2.0) * max(0.4, 1.0 - 0.5 * danger)
            line.clauses = [*line.clauses, *barrage.launches(ship, tubes, patience)]

    def _end_of(self, ship: Ship, line: UnitOrders | None) -> Point:
        path = self.view.book.movement.path(ship, (None if line is None else line.move) or Move())
        return Point(path.x, path.y)

    def _most_imperilled(self) -> Ship | None:
        ward: Ship | None = None
        most = 0.0
        for ship in self.view.line:
            station = self.settled.get(ship.name)
            if station is not None and station.peril * ship.design.mass > most + TOLERANCE:
                ward, most = ship, station.peril * ship.design.mass
        return ward


def _can_launch(ship: Ship, line: UnitOrders | None) -> bool:
    if line is None or not ship.in_command() or ship.jumping or ship.cloak:
        return False
    return not (counted(line.clauses, CLOAK.name) or counted(line.clauses, JUMP.name))
