"""One turn's plan for a side's munitions, which is made as its ships choose their moves."""

from typing import Final

from mypy_extensions import mypyc_attr

from bogey.bots.firepower import firepower_of
from bogey.bots.foes import Foe
from bogey.bots.munitions.aiming import Barrage
from bogey.bots.munitions.launchers import Tube, fittings_of, has_tubes
from bogey.bots.munitions.odds import is_near, ramp
from bogey.bots.munitions.shrouds import can_shroud, gunfire, shroud_pays
from bogey.bots.munitions.stakes import ShipStakes, Station
from bogey.bots.munitions.targets import Point, Target, targets_among
from bogey.bots.munitions.threats import Bombardment, batteries_of
from bogey.bots.munitions.wings import Wing, is_spent
from bogey.referee.verbs import JUMP
from bogey.referee.view import View
from bogey.rules.bolts import charged
from bogey.rules.cloaks import CLOAK
from bogey.rules.fighters import ATTACK_REACH, LAUNCH, SECONDARY_MOVE, ready_groups
from bogey.rules.geometry import TOLERANCE
from bogey.rules.mines import SWEEPER, first_within
from bogey.rules.movement import Path
from bogey.rules.orders import Clause, Move, UnitOrders, counted
from bogey.rules.scoring import beam_table
from bogey.rules.shrouds import SHROUD
from bogey.rules.terrain.route import NEVER, Route
from bogey.rules.units import Group, SalvoKind, Ship
from bogey.rules.weapon import ready_guns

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


@mypyc_attr(acyclic=True)
class Loadout:
    """What a ship has to launch and to defend itself with, and then what it has settled on."""

    def __init__(self, view: View, ship: Ship) -> None:
        fittings = fittings_of(ship.design, view.book.rules)
        self.ship = ship
        self.tubes = fittings.loaded_tubes(ship)
        self.defence = fittings.point_defence(ship.status)
        self.groups: list[Group] = []
        self.station: Station | None = None
        self.shrouds = False
        self.line: UnitOrders | None = None


@mypyc_attr(acyclic=True)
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
        self.loadouts = [Loadout(view, ship) for ship in view.line]
        self._by_name = {loadout.ship.name: loadout for loadout in self.loadouts}
        for group in view.groups:
            loadout = self._by_name.get(group.carrier.name)
            if loadout is not None:
                loadout.groups.append(group)
        self.craft = [contact for contact in view.picture.contacts if not contact.is_ship]
        self.stations: list[Station] = []
        self._stakes: ShipStakes | None = None
        self._steadiness = 0.0

    def stand_off(self, ship: Ship) -> float:
        """The range at which a ship would fight with these; 0 if it has none to fight with."""
        loadout, fighters = self._by_name[ship.name], 0
        for group in loadout.groups:
            if group.flying or group.state == "aboard":
                fighters += group.strength
        if fighters and firepower_of(ship).close < _LIGHTLY_ARMED * fighters:
            return _CARRIER_RANGE
        reach = 0.0
        for tube in loadout.tubes:
            # A ship with guns fights at their range, and launches bolts and missiles on the way in.
            if tube.reach > reach and (tube.kind == "salvo" or not ready_guns(ship)):
                reach = tube.reach
        return reach

    def begin(self, ship: Ship) -> None:
        view, loadout, near = self.view, self._by_name[ship.name], 0
        stakes = self._stakes = ShipStakes(view, ship, loadout.tubes, loadout.defence)
        for craft in self.craft:
            near += is_near(craft.x - ship.x, craft.y - ship.y, _STRIKE)
        stakes.face(self.splashes, self.batteries, near / len(view.line))
        stakes.hunt(self.foes)
        stakes.join(self.stations)
        self._steadiness = self._flight_deck(stakes, loadout.groups) if loadout.groups else 0.0

    def _flight_deck(self, carrier: ShipStakes, groups: list[Group]) -> float:
        """What a carrier gains by holding its course and speed."""
        view = self.view
        worth = _A_LAUNCH * float(len(ready_groups(carrier.ship, groups, view.turn)))
        for group in groups:
            wants_to = group.flying and view.turn + _REARMING <= view.turns and is_spent(group)
            if wants_to and is_near(carrier.x - group.x, carrier.y - group.y, group.type().move):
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
            near = is_near(mine.x - ship.x, mine.y - ship.y, route.length() + radius)
            if near and first_within(route, mine.x, mine.y, radius) != NEVER:
                met += 1
        return _WARINESS * met * book.rules.mine_dice * beam_table(ship.screens).mean

    def settle(self, path: Path, given: float, taken: float) -> None:
        """The ship's move ends so, where its guns will have `given` and it `taken` so much."""
        stakes = self._stakes
        assert stakes is not None
        ship, station = stakes.ship, stakes.settle(path)
        loadout = self._by_name[ship.name]
        loadout.station = station
        if station.lends or station.peril or stakes.blast:
            self.stations.append(station)
        if not self.craft and can_shroud(ship):
            loadout.shrouds = shroud_pays(stakes, self.known, path, given, taken)

    def settle_unaided(self, ship: Ship, path: Path) -> None:
        """As `settle`, for a move that was chosen with no thought of gunfire."""
        given, taken = gunfire(ship, self.known, path) if can_shroud(ship) else (0.0, 0.0)
        self.settle(path, given, taken)

    def complete(self, lines: list[UnitOrders]) -> None:
        """Add to the ships' lines what they launch, and after them the groups' missions.

        Each line must have a list of clauses of its own.
        """
        view = self.view
        groups = [group for group in view.groups if group.flying and not is_spent(group)]
        able: list[tuple[Loadout, UnitOrders]] = []
        for line in lines:
            loadout = self._by_name[line.name]
            loadout.line = line
            if _can_launch(loadout.ship, line):
                able.append((loadout, line))
        for loadout, line in able:
            if loadout.groups and line.move is not None and line.move.is_coasting():
                ready = ready_groups(loadout.ship, loadout.groups, view.turn)
                if ready:
                    line.clauses.append(_LAUNCH)
                    groups += ready
        if self.foes:
            # Salvoes go first, so that no bolt burns them up.
            spared: list[Point] = []
            self._bombard(able, "salvo", spared)
            if self._places_bolts(lines, groups):
                self._bombard(able, "bolt", spared + [self._end_of(s) for s in self.loadouts])
        for loadout, line in able:
            if loadout.shrouds and not SHROUD.conflict(line.clauses):
                line.clauses.append(_SHROUD)
        if groups:
            lines += Wing(view, self.foes, groups).missions(self._most_imperilled())

    def _places_bolts(self, lines: list[UnitOrders], groups: list[Group]) -> bool:
        """With small craft about or a friend in FTL, they are left to standing orders, which know
        better where those will be."""
        view, has_bolts = self.view, False
        for loadout in self.loadouts:
            for tube in loadout.tubes:
                has_bolts = has_bolts or tube.kind == "bolt"
        if not has_bolts or groups or self.craft or any(group.flying for group in view.groups):
            return False
        if any(s.jumping or (s.state == "due" and s.arrives == view.turn) for s in view.ships):
            return False
        return not any(counted(line.clauses, JUMP.name) for line in lines)

    def _bombard(
        self, able: list[tuple[Loadout, UnitOrders]], kind: SalvoKind, spared: list[Point]
    ) -> None:
        """A ship with no foe near gets no clause, so standing orders meet what is plotted later."""
        barrage: Barrage | None = None
        volleys: list[tuple[Loadout, UnitOrders, list[Tube], list[Target]]] = []
        for loadout, line in able:
            tubes = [tube for tube in loadout.tubes if tube.kind == kind]
            if tubes and kind == "bolt":
                ready = charged(loadout.ship)
                tubes = [tube for tube in tubes if tube.mount in ready]
            if tubes:
                barrage = barrage or Barrage(self.view, self.foes, spared)
                volleys.append((loadout, line, tubes, barrage.in_reach(loadout.ship, tubes)))
        for loadout, line, tubes, foes in volleys:
            if barrage is not None and foes:
                patience = self._patience(loadout, tubes[0])
                line.clauses += barrage.launches(loadout.ship, tubes, foes, patience)

    def _patience(self, loadout: Loadout, tube: Tube) -> float:
        """A ship is less patient the less it can expect to live to fire all that it has."""
        ship, station = loadout.ship, loadout.station
        spare_turns = self.view.turns - self.view.turn + 1.0 - tube.rounds
        danger = 0.0 if station is None else 8.0 * station.peril / (ship.hull + ship.armour)
        return ramp(spare_turns, 0.0, 2.0) * max(0.4, 1.0 - 0.5 * danger)

    def _end_of(self, loadout: Loadout) -> Point:
        move = None if loadout.line is None else loadout.line.move
        path = self.view.book.movement.path(loadout.ship, move or Move())
        return Point(path.x, path.y)

    def _most_imperilled(self) -> Ship | None:
        ward: Ship | None = None
        most = 0.0
        for loadout in self.loadouts:
            ship, station = loadout.ship, loadout.station
            if station is not None and station.peril * ship.design.mass > most + TOLERANCE:
                ward, most = ship, station.peril * ship.design.mass
        return ward


def _can_launch(ship: Ship, line: UnitOrders) -> bool:
    if not ship.in_command() or ship.jumping or ship.cloak:
        return False
    return not (counted(line.clauses, CLOAK.name) or counted(line.clauses, JUMP.name))
